//! Times every command and every kind of press in the tour, on a new database and on an old one.
//!
//! It runs on PostgreSQL if `PARLOR_TEST_POSTGRES` names a server.

use std::collections::BTreeMap;
use std::time::Duration;

use parlor::sandbox::{Interaction, Person};

use crate::support::plays::{beat, solve_daily};
use crate::support::{DAY, Database, Looks, Parlor, Player, START, tour};
use crate::times::Times;
use crate::{Result, history};

const ROUNDS: usize = 9;
/// Only the kinds that are at least this much slower on the old database are listed.
const RATIO_LISTED: f64 = 1.25;

pub async fn run() -> Result<()> {
    let models = [model(false).await?, model(true).await?];
    let mut times = BTreeMap::<String, [Times; 2]>::new();
    for _ in 0..ROUNDS {
        for (age, model) in models.iter().enumerate() {
            for (kind, each) in tour_on_a_copy(model).await? {
                // A median here would hide a press that is slow for one player in three.
                let mean = each.iter().sum::<Duration>() / each.len() as u32;
                times.entry(kind).or_default()[age].0.push(mean);
            }
        }
    }
    // The two tours differ a little, as when a rank is shown in one and not in the other.
    times.retain(|_, ages| ages.iter().all(|times| times.0.len() > ROUNDS / 2));
    let mut rows = Vec::from_iter(times.into_iter().map(|(kind, ages)| {
        let [new, old] = ages.map(|times| times.percentile(50));
        (old.div_duration_f64(new), new, old, kind)
    }));
    rows.sort_by(|first, second| second.0.total_cmp(&first.0));
    println!(
        "{} kinds of command and press; median ratio {:.2}",
        rows.len(),
        rows[rows.len() / 2].0
    );
    for (ratio, new, old, kind) in rows.iter().filter(|row| row.0 >= RATIO_LISTED) {
        println!("  {ratio:5.2} times: {new:8.2?} new, {old:8.2?} old: {kind}");
    }
    Ok(())
}

fn players(parlor: &Parlor) -> [Player; 3] {
    history::VETERANS.map(|(id, name)| Player::new(&parlor.sandbox, Person::new(id, name)))
}

async fn installation() -> Parlor {
    let mut parlor = Parlor::prepare().await;
    parlor.settings.push(("RUST_LOG", "info".into()));
    parlor
}

/// A stopped bot whose three players played yesterday, and for three years before if it `is_old`.
async fn model(is_old: bool) -> Result<Parlor> {
    let mut parlor = installation().await;
    parlor.set_time(START - DAY.as_millis() as u64);
    parlor.restart().await;
    let players = players(&parlor);
    beat(&players[0], &players[1]).await;
    parlor.stop().await;
    if is_old {
        parlor.database.load(&history::script()?).await;
        let results = parlor.database.count("results").await;
        println!("the old database has {results} results");
    }
    parlor.restart().await;
    for player in &players {
        solve_daily(player).await;
    }
    parlor.settled().await;
    parlor.stop().await;
    Ok(parlor)
}

async fn tour_on_a_copy(model: &Parlor) -> Result<BTreeMap<String, Vec<Duration>>> {
    let mut parlor = installation().await;
    match (&model.database, &parlor.database) {
        (Database::Sqlite(from), Database::Sqlite(to)) => {
            std::fs::copy(from, to)?;
            std::fs::File::open(to)?.sync_all()?;
        }
        _ => parlor.database = Database::copy_of_postgres(&model.database).await,
    }
    parlor.restart().await;
    tour::play(&parlor, &players(&parlor)).await;
    parlor.stop().await;
    parlor.database.remove().await;
    let mut times = BTreeMap::<_, Vec<_>>::new();
    parlor.sandbox.with(|world| {
        for (kind, time) in world.interactions.values().filter_map(timed) {
            times.entry(kind).or_default().push(time);
        }
    });
    Ok(times)
}

/// What was asked for and which screen answered it, and how long that screen took to come.
fn timed(interaction: &Interaction) -> Option<(String, Duration)> {
    let (at, message) = interaction.first_shown.as_ref()?;
    let request = match &interaction.command {
        Some(command) => format!("/{command}"),
        None => words(interaction.custom_id.as_ref()?),
    };
    let title = words(message.embeds[0]["title"].as_str().unwrap_or_default());
    let stars = if message.text().contains('⭐') { ", with ⭐" } else { "" };
    Some((format!("{request} → {title}{stars}"), *at - interaction.created))
}

/// Leaves out numbers and punctuation, which tell apart presses of one kind.
fn words(text: &str) -> String {
    let words = text.split(|symbol: char| !symbol.is_alphabetic() && symbol != '_');
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}
