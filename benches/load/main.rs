//! The release binary against the sandbox on loopback, beside a bot that does the least possible.
//!
//! `cargo bench --bench load` runs every part, and `cargo bench --bench load -- NAME...` only some.
//! It reads `/proc`, so it needs Linux.

mod floor;
mod large;
mod moves;
mod rig;
mod thinking;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let wants = |part: &str| asked.is_empty() || asked.iter().any(|name| name == part);
    if let [role, origin] = &asked[..]
        && role == floor::ROLE
    {
        return floor::run(origin);
    }
    if wants("floor") {
        moves::beside_the_floor().await?;
    }
    if wants("rush") {
        moves::rush().await?;
    }
    if wants("large") {
        large::run().await?;
    }
    if wants("thinking") {
        thinking::run().await?;
    }
    if wants("puzzles") {
        thinking::puzzles().await?;
    }
    if wants("soak") {
        moves::soak().await?;
    }
    Ok(())
}
