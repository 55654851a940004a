//! The computer and reviews, and what they cost everyone else.

use std::time::Duration;

use futures_util::future::try_join_all;
use parlor::sandbox::{Message, Person};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use tokio::time::{Instant, timeout};

use crate::rig::{Rig, buttons, text};
use crate::times::Times;
use crate::{Result, moves};

const WAIT_MAX: Duration = Duration::from_secs(120);

pub async fn run() -> Result<()> {
    let rig = Rig::parlor().await?;
    let mut replies = Times::default();
    let mut finished = Vec::new();
    for player in 1..=100 {
        let (board, times) = play(&rig, player, "Perfect").await?;
        replies.0.extend(times);
        finished.extend((player <= 6).then_some(board));
    }
    println!("Perfect's reply, over 100 games: {replies}");

    let mut tables = moves::open_tables(&rig, 100, 1).await?;
    let crowd = try_join_all((1..=50).map(async |seat| {
        for round in 1.. {
            play(&rig, round * 1000 + seat, "Perfect").await?;
        }
        Result::Ok(())
    }));
    tokio::select! {
        others = moves::play(&rig, &mut tables, 100, 15) => println!("other games while 50 people play Perfect: {}", others?.times),
        failed = crowd => drop(failed?),
    }

    for player in 201..=214 {
        finished.push(play(&rig, player, if player % 2 == 0 { "Easy" } else { "Medium" }).await?.0);
    }
    reviews(&rig, &finished).await
}

pub async fn when(rig: &Rig, message: &Message, holds: impl Fn(&str) -> bool) -> Result<Message> {
    let changed = rig
        .sandbox
        .until(|world| world.messages.get(&message.id).filter(|now| holds(&text(now))).cloned());
    Ok(timeout(WAIT_MAX, changed).await?)
}

/// Plays a game as a casual player would: any move that does not lose at once, nearer the centre for choice.
async fn play(rig: &Rig, player: u64, level: &str) -> Result<(Message, Vec<Duration>)> {
    let (person, mut dice) = (Person::new(player, "Ada"), ChaCha8Rng::seed_from_u64(player));
    let has_replied = |text: &str| !text.contains("thinking");
    let mut board =
        when(rig, &rig.command(&person, "connect4", &[("computer", level)]).await?.0, has_replied)
            .await?;
    let mut times = Vec::new();
    while text(&board).contains("to move") {
        let position = position(&text(&board))?;
        let weight = |&column: &usize| {
            let mut after = position;
            after.play(column);
            let sense = if position.is_winning_move(column) {
                1e6
            } else {
                f64::from(u8::from(!after.can_win_next())) + 1e-6
            };
            sense * (4 - column.abs_diff(3)) as f64
        };
        let open: Vec<usize> = (0..7).filter(|&column| position.is_playable(column)).collect();
        let (column, start) = (*open.choose_weighted(&mut dice, weight)?, Instant::now());
        board = when(rig, &rig.press(&person, &board, column).await?.0, has_replied).await?;
        times.push(start.elapsed());
    }
    Ok((board, times))
}

pub fn position(text: &str) -> Result<connect_four_ai::Position> {
    let own = if text.contains("🔴 **Ada**") { "🔴🟥" } else { "🟡🟨" };
    let cell =
        |disc: char| if disc == '⚪' { '.' } else { ['o', 'x'][usize::from(own.contains(disc))] };
    let cells: String = text.lines().skip(2).take(6).flat_map(str::chars).map(cell).collect();
    Ok(connect_four_ai::Position::from_board_string(&cells)?)
}

async fn reviews(rig: &Rig, finished: &[Message]) -> Result<()> {
    let (mut deciding, mut whole, mut unsolved) = (Times::default(), Times::default(), 0);
    for board in finished {
        let start = Instant::now();
        let (review, _) =
            rig.press(&Person::new(1, "Ada"), board, buttons(board).count() - 1).await?;
        when(rig, &review, |text| text.contains("💥") || !text.contains('⏳')).await?;
        deciding.0.push(start.elapsed());
        unsolved += usize::from(
            text(&when(rig, &review, |text| !text.contains('⏳')).await?)
                .contains("I couldn't check"),
        );
        whole.0.push(start.elapsed());
    }
    println!(
        "review, to its verdict: {deciding}\nreview, finished: {whole}; {unsolved} had a move left unsolved"
    );
    Ok(())
}
