//! Connect Four moves on a fixed schedule, so that a stall shows in the percentiles.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::future::try_join_all;
use parlor::sandbox::{CHANNEL_ID, Message, Person};
use tokio::time::{Instant, sleep_until};

use crate::Result;
use crate::rig::{Rig, text};
use crate::times::Times;

const GAMES: usize = 500;
/// A game that fills the board, and ends in a draw.
const MOVES: &[u8] = b"257771314744647214154617633623313656555222";

pub struct Table {
    /// Red first.
    players: [Person; 2],
    board: Message,
    played: usize,
}

impl Table {
    async fn new(rig: &Rig) -> Result<Self> {
        static PEOPLE: AtomicU64 = AtomicU64::new(400_000_000_000_000_000);
        let mut players =
            ["Ada", "Ben"].map(|name| Person::new(PEOPLE.fetch_add(1, Ordering::Relaxed), name));
        let guest = players[1].id.to_string();
        let (challenge, _) = rig
            .ask(|world| {
                world.command(
                    &players[0],
                    CHANNEL_ID,
                    "connect4",
                    &[("opponent", &guest)],
                    &players[1..],
                )
            })
            .await?;
        let (board, _) = rig.press(&players[1], &challenge, 0).await?;
        if text(&board).contains("**Ben** to move") {
            players.reverse();
        }
        Ok(Self { players, board, played: 0 })
    }

    async fn play(&mut self, rig: &Rig) -> Result<()> {
        let column = usize::from(MOVES[self.played] - b'1');
        let (board, _) = rig.press(&self.players[self.played % 2], &self.board, column).await?;
        if board.id != self.board.id || board.revision == self.board.revision {
            return Err(format!("a move was not drawn: {}", text(&board)).into());
        }
        self.board = board;
        self.played += 1;
        Ok(())
    }
}

/// Opens games at different stages, so that they do not all end together.
pub async fn open_tables(rig: &Rig, count: usize, stages: usize) -> Result<Vec<Table>> {
    let mut tables = Vec::new();
    while tables.len() < count {
        let open = async |index: usize| {
            let mut table = Table::new(rig).await?;
            for _ in 0..index % stages {
                table.play(rig).await?;
            }
            Result::Ok(table)
        };
        tables.extend(try_join_all((tables.len()..count).take(50).map(open)).await?);
    }
    Ok(tables)
}

pub struct Measured {
    /// From when each press was due, to its new board.
    pub times: Times,
    pub cpu_a_move: Duration,
    pub calls_a_move: f64,
    /// Less than was asked for, if the schedule could not be kept.
    pub moves_a_second: f64,
}

/// Plays `rate` moves a second in all. A finished game is replaced by a new one.
pub async fn play(rig: &Rig, tables: &mut [Table], rate: u32, seconds: u32) -> Result<Measured> {
    let (cpu, calls) = (rig.cpu()?, rig.sandbox.with(|world| world.requests));
    let (start, count, total) = (Instant::now(), tables.len(), rate * seconds);
    let play_table = async |(first, table): (u32, &mut Table)| {
        let mut times = Vec::new();
        for turn in (first..total).step_by(count) {
            if table.played == MOVES.len() {
                rig.sandbox.with(|world| world.messages.remove(&table.board.id));
                *table = Table::new(rig).await?;
            }
            let due = start + Duration::from_secs(1) * turn / rate;
            sleep_until(due).await;
            table.play(rig).await?;
            times.push(due.elapsed());
        }
        Result::Ok(times)
    };
    let times = Times(try_join_all((0..).zip(tables).map(play_table)).await?.concat());
    let calls = rig.sandbox.with(|world| world.requests) - calls;
    Ok(Measured {
        times,
        cpu_a_move: (rig.cpu()? - cpu) / total,
        calls_a_move: calls as f64 / f64::from(total),
        moves_a_second: f64::from(total) / start.elapsed().as_secs_f64(),
    })
}

/// Enough moves to measure, and too few for any game to end.
pub async fn steady(rig: &Rig, name: &str) -> Result<Measured> {
    let mut tables = open_tables(rig, GAMES, 1).await?;
    rig.sandbox.with(|world| world.one_way_delay = Duration::from_millis(25));
    let measured = play(rig, &mut tables, 500, 20).await?;
    rig.sandbox.with(|world| world.one_way_delay = Duration::ZERO);
    println!(
        "{name}: {:.2} calls a move; 50 ms round trip: {}",
        measured.calls_a_move, measured.times
    );
    println!("  CPU a move {:.2?}; {:.1} MB", measured.cpu_a_move, rig.megabytes()?);
    Ok(measured)
}

pub async fn beside_the_floor() -> Result<()> {
    let floor = steady(&Rig::floor().await?, "floor, 500 games").await?;
    let parlor = steady(&Rig::parlor().await?, "parlor, 500 games").await?;
    let time = parlor.times.percentile(50).div_duration_f64(floor.times.percentile(50));
    println!(
        "  against the floor: {time:.2} times the time, {:.1} times the CPU",
        parlor.cpu_a_move.div_duration_f64(floor.cpu_a_move)
    );
    Ok(())
}

/// Ever more moves a second, until more than one in a hundred takes a second.
pub async fn rush() -> Result<()> {
    for rate in [200, 2000].into_iter().chain((3000..).step_by(1000)) {
        if at_rate(&Rig::parlor().await?, rate, 20).await? > Duration::from_secs(1) {
            break;
        }
    }
    Ok(())
}

pub async fn on_postgres() -> Result<()> {
    for (rate, seconds) in [(200, 15), (1000, 30), (20_000, 2)] {
        at_rate(&Rig::parlor_on_postgres().await?, rate, seconds).await?;
    }
    Ok(())
}

/// Returns the 99th percentile of a move's time.
async fn at_rate(rig: &Rig, rate: u32, seconds: u32) -> Result<Duration> {
    let mut tables = open_tables(rig, GAMES, MOVES.len()).await?;
    let Measured { times, cpu_a_move, moves_a_second, .. } =
        play(rig, &mut tables, rate, seconds).await?;
    println!("{rate} moves a second asked for, {moves_a_second:.0} played: {times}");
    println!("  CPU a move {cpu_a_move:.2?}; {:.1} MB", rig.megabytes()?);
    Ok(times.percentile(99))
}

pub async fn soak() -> Result<()> {
    let rig = Rig::parlor().await?;
    let mut tables = open_tables(&rig, GAMES, MOVES.len()).await?;
    for tenth in 1..=10 {
        let Measured { times, .. } = play(&rig, &mut tables, 2000, 50).await?;
        println!("after {} moves: {:.1} MB; {times}", tenth * 100_000, rig.megabytes()?);
        if tenth == 2 {
            play(&rig, &mut tables, 20_000, 1).await?;
            println!("  after a burst of more than can be kept up: {:.1} MB", rig.megabytes()?);
        }
    }
    Ok(())
}

/// How much of the database a finished game takes.
pub async fn growth() -> Result<()> {
    let mut rig = Rig::parlor().await?;
    let mut tables = open_tables(&rig, 2000, 1).await?;
    for batch in tables.chunks_mut(GAMES) {
        play(&rig, batch, 3000, (GAMES * MOVES.len() / 3000) as u32).await?;
    }
    rig.stop().await?;
    rig.load("SELECT 1").await;
    println!(
        "a finished game between two new players: {} bytes",
        rig.file().metadata()?.len() / 2000
    );
    Ok(())
}
