//! Hints, the steps of a review, puzzles, replays and the list of finished games.

use std::collections::HashSet;

use parlor::sandbox::{Message, Person};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use tokio::time::Instant;

use crate::Result;
use crate::large::IDS;
use crate::rig::{Rig, buttons, text};
use crate::support::numbers;
use crate::thinking::{position, when};
use crate::times::Times;

// Buttons, by their places.
const HINT: usize = 7;
const BACK: usize = 0;
const FORWARD: usize = 1;

pub async fn run() -> Result<()> {
    for goal in 1..=5 {
        println!(
            "making a win in {goal}: {}",
            Times::of(1000, |seed| parlor::bench::puzzle(goal, seed))
        );
    }
    for (name, draw) in parlor::bench::pictures(1) {
        println!("{name}, {} kB: {}", draw().len() / 1000, Times::of(100, |_| draw()));
    }
    let replay =
        || parlor::bench::replay("557353756357262164721166463253473447421112").unwrap_or_default();
    println!(
        "a replay of 42 moves, {} kB: {}",
        replay().len() / 1000,
        Times::of(100, |_| replay())
    );

    let (mut rig, person) = (Rig::parlor().await?, Person::new(IDS, "Ada"));
    let (mut hints, mut steps, mut unsolved) = (Times::default(), Times::default(), [0; 2]);
    for seed in 0..10 {
        let board = play_strongly(&rig, &person, seed, &mut hints, &mut unsolved[0]).await?;
        let is_done = |text: &str| !text.contains('⏳');
        let mut review =
            when(&rig, &rig.press(&person, &board, buttons(&board).count() - 1).await?.0, is_done)
                .await?;
        let mut seen = HashSet::new();
        for place in [BACK, FORWARD] {
            while buttons(&review).nth(place).is_some_and(|button| button["disabled"] != true) {
                seen.insert(text(&review));
                let start = Instant::now();
                review = when(&rig, &rig.press(&person, &review, place).await?.0, is_done).await?;
                // A board that has been shown before costs nothing.
                if !seen.contains(&text(&review)) {
                    steps.0.push(start.elapsed());
                    unsolved[1] += usize::from(text(&review).contains('❔'));
                }
            }
        }
    }
    println!(
        "a hint: {hints}; {} unsolved\na step of a review: {steps}; {} had a column unsolved",
        unsolved[0], unsolved[1]
    );

    rig.stop().await?;
    rig.load(&format!(
        "{each} INSERT INTO matches (id, scope_id, origin, shard_key, game, format, state, version, clock_version, recent)
        SELECT {IDS} + n, scope_id, CAST(n AS TEXT), shard_key, game, format, state, 1, 1, ''
        FROM numbers, (SELECT * FROM matches LIMIT 1) AS model;
        {each} INSERT INTO seats SELECT {IDS} + n, 0, {IDS}, 'over' FROM numbers",
        each = numbers(20_000)
    )).await;
    rig.start().await?;
    let (list, _) = rig.command(&person, "games", &[]).await?;
    let (mut page, mut times) = (rig.press(&person, &list, 0).await?.0, Times::default());
    for _ in 0..500 {
        let (older, time) = rig.press(&person, &page, buttons(&page).count() - 2).await?;
        page = older;
        times.0.push(time);
    }
    println!("a page of 20,000 finished games: {times}");
    Ok(())
}

/// Plays a best move against Perfect, by another solver, after asking for a hint each time.
async fn play_strongly(
    rig: &Rig,
    person: &Person,
    seed: u64,
    hints: &mut Times,
    unsolved: &mut usize,
) -> Result<Message> {
    let (mut solver, mut dice) = (connect_four_ai::Solver::new(), ChaCha8Rng::seed_from_u64(seed));
    let has_replied = |text: &str| !text.contains("hinking");
    let options = [("computer", "Perfect"), ("colour", ["Red", "Yellow"][seed as usize % 2])];
    let mut board =
        when(rig, &rig.command(person, "connect4", &options).await?.0, has_replied).await?;
    while text(&board).contains("to move") {
        // A hint marks cells, so the board is read first.
        let position = position(&text(&board))?;
        let start = Instant::now();
        board = when(rig, &rig.press(person, &board, HINT).await?.0, has_replied).await?;
        hints.0.push(start.elapsed());
        *unsolved += usize::from(text(&board).contains('❔'));

        let scores = solver.get_all_move_scores(&position);
        let best: Vec<usize> =
            (0..7).filter(|&column| Some(&scores[column]) == scores.iter().max()).collect();
        board = when(
            rig,
            &rig.press(person, &board, *best.choose(&mut dice).ok_or("no move")?).await?.0,
            has_replied,
        )
        .await?;
    }
    Ok(board)
}
