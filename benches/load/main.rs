//! The release binary against the sandbox on loopback, beside a bot that does the least possible.
//!
//! `cargo bench --bench load` runs every part but `postgres`, and `cargo bench --bench load -- NAME...`
//! the ones named. It reads `/proc`, so it needs Linux.

mod arena;
mod audio;
mod coach;
mod daily_posts;
mod dares;
mod database;
mod events;
mod fair_shares;
mod floor;
mod history;
mod large;
mod migration;
mod moves;
mod questions;
mod rig;
mod starts;
#[allow(dead_code, unused_imports, reason = "the benchmark uses only the tour")]
#[path = "../../tests/conversations/support/mod.rs"]
mod support;
mod sweep;
mod thinking;
mod times;
mod weeks;

use rig::Rig;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const PARTS: &[&str] = &[
    "floor",
    "rush",
    "starts",
    "sweep",
    "large",
    "migration",
    "erasures",
    "crowded",
    "growth",
    "audio",
    "thinking",
    "coach",
    "questions",
    "events",
    "arena",
    "dares",
    "weeks",
    "posts",
    "soak",
];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let asked: Vec<&str> =
        arguments.iter().map(String::as_str).filter(|&argument| argument != "--bench").collect();
    let parts = match asked[..] {
        [floor::ROLE, origin] => return floor::run(origin),
        [] => PARTS,
        _ => &asked[..],
    };
    for &part in parts {
        match part {
            "floor" => moves::beside_the_floor().await?,
            "rush" => moves::rush().await?,
            "starts" => starts::run().await?,
            "sweep" => sweep::run().await?,
            "large" => large::run(Rig::parlor).await?,
            "migration" => migration::run().await?,
            "erasures" => fair_shares::erasures().await?,
            "crowded" => fair_shares::crowded_channel().await?,
            "growth" => moves::growth().await?,
            "audio" => audio::run().await?,
            "thinking" => thinking::run().await?,
            "posts" => daily_posts::run().await?,
            "events" => events::run().await?,
            "dares" => dares::run().await?,
            "weeks" => weeks::run().await?,
            "arena" => arena::run().await?,
            "coach" => coach::run().await?,
            "questions" => questions::run(),
            "soak" => moves::soak().await?,
            "postgres" => {
                moves::on_postgres().await?;
                large::run(Rig::parlor_on_postgres).await?;
            }
            _ => return Err(format!("{part} is none of {}, postgres", PARTS.join(", ")).into()),
        }
    }
    Ok(())
}
