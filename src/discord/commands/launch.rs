//! Starts what a button asks for.

use super::play::{TuneMode, start_solo, start_tune};
use super::{Invocation, connect_four, daily, events};
use crate::engine::Refusal;
use crate::games::Launch;
use crate::games::connect_four::{ConnectFour, Level, PuzzleStreak};
use crate::games::simon::{Mode, Simon};
use crate::games::tournament::Plan;
use crate::runtime::Result;

impl Invocation {
    pub(super) async fn launch(&self, launch: Launch) -> Result<()> {
        match launch {
            Launch::ConnectFour => connect_four::challenge_anyone(self, None).await,
            Launch::Computer => {
                start_solo(self, None, |cx| ConnectFour::against_computer(Level::Medium, None, cx))
                    .await
            }
            Launch::Puzzle => start_solo(self, None, |_| PuzzleStreak::default()).await,
            Launch::Simon => start_solo(self, None, |_| Simon::new(Mode::Flash)).await,
            Launch::Melody => start_tune(self, TuneMode::Melody, None, None).await,
            Launch::Daily(game) => daily::open(self, game).await,
            Launch::Party(menu, rounds) => events::start_party(self, menu, rounds).await,
            Launch::Tournament => events::start_tournament(self, Plan::default(), None, None).await,
            Launch::Retry(moves) => {
                let game = ConnectFour::retry(moves).ok_or(Refusal::Over)?;
                start_solo(self, None, |_| game).await
            }
        }
    }
}
