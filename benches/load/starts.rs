//! What the house rules add to the start of a game.

use parlor::sandbox::{CHANNEL_ID, GUILD_ID, Person};

use crate::Result;
use crate::rig::Rig;
use crate::support::numbers;
use crate::times::Times;

const STARTS: u64 = 1000;

pub async fn run() -> Result<()> {
    for sanctioned in [0, 1000] {
        let rig = Rig::parlor().await?;
        if sanctioned > 0 {
            rig.load(&format!(
                "{} INSERT INTO sanctions SELECT {GUILD_ID}, n * 7919, n, 'Someone', 1, n % 2, 1, n FROM numbers",
                numbers(sanctioned)
            ))
            .await;
        }
        let (mut runs, mut challenges) = (Times::default(), Times::default());
        for number in 0..STARTS {
            let [host, guest] = [0, 1].map(|seat| Person::new(10_000 + number * 2 + seat, "Ada"));
            runs.0.push(rig.command(&host, "simon", &[]).await?.1);
            let (id, named) = (guest.id.to_string(), [guest]);
            let challenge = rig.ask(|world| {
                world.command(&host, CHANNEL_ID, "connect4", &[("opponent", &id)], &named)
            });
            challenges.0.push(challenge.await?.1);
        }
        println!("with {sanctioned} members hidden or barred");
        println!("  /simon: {runs}");
        println!("  a challenge: {challenges}");
    }
    Ok(())
}
