//! Parties and tournaments.

use std::time::Duration;

use futures_util::future::try_join_all;
use parlor::sandbox::{CHANNEL_ID, GUILD_ID, Message, Person};
use tokio::time::{Instant, sleep, sleep_until};

use crate::Result;
use crate::rig::{Rig, buttons, text};
use crate::thinking::when;
use crate::times::Times;

const ONE_WAY: Duration = Duration::from_millis(25);
const LOOK_EVERY: Duration = Duration::from_millis(500);

pub async fn run() -> Result<()> {
    println!(
        "pairing a Swiss round of 64: {}",
        Times((0..20).flat_map(parlor::bench::swiss_pairings).collect())
    );
    // The second is 100 parties whose rounds fall at different moments, as they would.
    for (count, spread) in [(1, 0), (100, 10), (100, 0)] {
        parties(count, Duration::from_secs(spread)).await?;
    }
    round_of_boards(&Rig::parlor().await?, "Swiss").await?;
    arena_beside_a_party().await
}

/// In one channel. One guest never answers, so every round of the party runs its whole clock.
async fn arena_beside_a_party() -> Result<()> {
    let (rig, host) = (Rig::parlor().await?, Person::new(101, "Ada"));
    let (lobby, _) = rig.command(&host, "party", &[("game", "Connect Four")]).await?;
    try_join_all((102..=150).map(|guest| press(&rig, guest, &lobby, 0))).await?;
    rig.press(&host, &lobby, 1).await?;
    let party = async {
        loop {
            let round = when(&rig, &lobby, |text| text.contains("Which")).await?;
            try_join_all((102..=150).map(|guest| press(&rig, guest, &round, open_place(&round))))
                .await?;
            when(&rig, &lobby, |text| !text.contains("Which")).await?;
        }
    };
    println!("beside a party of 50:");
    tokio::select! {
        ended = round_of_boards(&rig, "Arena") => ended,
        failed = party => failed,
    }
}

/// The place of a button that can be pressed, since a question may rule some columns out.
fn open_place(round: &Message) -> usize {
    buttons(round).position(|button| button["disabled"] != true).unwrap_or(0)
}

/// Presses a button by its place, and returns how long any answer took.
async fn press(
    rig: &Rig,
    player: u64,
    message: &Message,
    place: usize,
) -> Result<Option<Duration>> {
    let id = buttons(message)
        .nth(place)
        .and_then(|button| button["custom_id"].as_str())
        .ok_or("no such button")?;
    let sent = rig.sandbox.with(|world| world.press(&Person::new(player, "Ada"), message, id))?;
    Ok(rig
        .sandbox
        .first_answer(sent)
        .await
        .and_then(|answer| Some(answer.callback?.1 - answer.created)))
}

async fn parties(count: u64, spread: Duration) -> Result<()> {
    let (rig, mut lobbies) = (Rig::parlor().await?, Vec::new());
    for party in 0..count {
        let (channel, host) = (CHANNEL_ID + party, Person::new(party * 100 + 1, "Ada"));
        rig.sandbox.with(|world| world.add_channel(GUILD_ID, channel));
        let (lobby, _) = rig
            .ask(|world| world.command(&host, channel, "party", &[("game", "Connect Four")], &[]))
            .await?;
        try_join_all((1..50).map(|guest| press(&rig, host.id + guest, &lobby, 0))).await?;
        lobbies.push((host, lobby));
    }
    let mut rounds = Vec::new();
    for (host, lobby) in &lobbies {
        rounds.push((
            host.id,
            when(&rig, &rig.press(host, lobby, 1).await?.0, |text| text.contains("Which")).await?,
        ));
    }

    // A host who answered right after ▶️ would be making a double tap.
    sleep(LOOK_EVERY).await;
    let before = rig.sandbox.with(|world| {
        world.one_way_delay = ONE_WAY;
        world.requests
    });
    let start = Instant::now();
    let answer = async |party: u32, guest: u32| {
        let (host, round) = &rounds[party as usize];
        sleep_until(start + spread * party / count as u32 + Duration::from_secs(1) * guest / 50)
            .await;
        press(&rig, host + u64::from(guest), round, open_place(round)).await
    };
    let answers = try_join_all(
        (0..count as u32).flat_map(|party| (0..50).map(move |guest| answer(party, guest))),
    );
    // A reveal is brief, so each is looked for while other parties are still answering.
    let reveals = try_join_all(rounds.iter().map(async |(_, round)| {
        loop {
            sleep(LOOK_EVERY).await;
            let now = rig.sandbox.with(|world| world.messages.get(&round.id).cloned());
            let now = now.ok_or("a party's message has gone")?;
            if text(&now).contains("Right answers") {
                return Result::Ok(now);
            }
        }
    }));
    let (answers, reveals) = tokio::try_join!(answers, reveals)?;
    let (calls, limited) = rig.sandbox.with(|world| (world.requests - before, world.rate_limited));
    let times = Times(answers.iter().flatten().copied().collect());
    let whole = reveals.iter().filter(|reveal| text(reveal).contains("of 50")).count();
    println!("{count} × 50 answers, each party's within a second, over {spread:?}: {times}");
    println!(
        "  {whole} parties counted all 50; {:.2} calls an answer; {limited} of 429; {:.1} MB",
        calls as f64 / answers.len() as f64,
        rig.megabytes()?
    );
    Ok(())
}

async fn round_of_boards(rig: &Rig, format: &str) -> Result<()> {
    let host = Person::new(1, "Ada");
    let (lobby, _) = rig.command(&host, "tournament", &[("format", format)]).await?;
    try_join_all((1..=64).map(|player| press(rig, player, &lobby, 0))).await?;
    rig.sandbox.with(|world| world.one_way_delay = ONE_WAY);
    let start = Instant::now();
    rig.press(&host, &lobby, 2).await?;
    let last = rig
        .sandbox
        .until(|world| {
            world.messages.values().filter(|message| message.channel == lobby.id).nth(31).cloned()
        })
        .await;
    let (took, posted) = (start.elapsed(), Instant::now());
    when(rig, &last, |text| text.contains("ran out")).await?;
    let limited = rig.sandbox.with(|world| world.rate_limited);
    println!(
        "{format}: 32 boards posted in {took:.1?}, at 5 in 5 s, with {limited} of 429; the last timed out {:.1?} later",
        posted.elapsed()
    );
    Ok(())
}
