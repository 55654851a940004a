//! `parlor stats`: how much the bot is played.

use anyhow::Result;

use super::terminal::say;
use crate::config::Settings;
use crate::store::Usage;
use crate::time::Timestamp;

pub async fn run(as_json: bool, now: Timestamp) -> Result<()> {
    let usage = Usage::read(&Settings::load()?.database()?, now.day()).await?;
    say(if as_json { serde_json::to_string_pretty(&usage)? } else { table(&usage) });
    Ok(())
}

fn table(usage: &Usage) -> String {
    let periods = [&usage.today, &usage.last_7_days, &usage.last_30_days];
    let row = |name: &str, [today, week, month]: [String; 3]| {
        format!("{name:<28}{today:>14}{week:>14}{month:>14}")
    };
    let mut lines = vec![
        format!("Servers: {}", usage.servers),
        format!("Database: {:.1} MB\n", usage.database_bytes as f64 / 1e6),
        row("", ["Today (UTC)", "7 days", "30 days"].map(String::from)),
        row("Players", periods.map(|play| play.players.to_string())),
        row("  back from an earlier day", periods.map(|play| play.came_back.to_string())),
        "\nGames / players".into(),
    ];
    lines.extend(usage.last_30_days.kinds.keys().map(|kind| {
        let counts = periods.map(|play| play.kinds.get(kind).copied().unwrap_or_default());
        row(
            &format!("  {kind}"),
            counts.map(|count| format!("{} / {}", count.games, count.players)),
        )
    }));
    lines.join("\n")
}
