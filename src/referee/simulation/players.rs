//! What the simulated players choose to start and to press.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};

use super::{Known, World};
use crate::games::connect_four::{Clock, ConnectFour, Level, Puzzle};
use crate::games::simon::{Mode, Simon};
use crate::games::tune_sleuth::{DailyTune, TuneSleuth};
use crate::games::{Name, Press, Step};
use crate::ids::{GuildId, MatchId, UserId};
use crate::referee::{Caller, Error, Request};

impl World {
    pub async fn start(&mut self) {
        let (user, guild) =
            (UserId(self.dice.random_range(1..=5)), GuildId(self.dice.random_range(1..=2)));
        let caller = self.caller(user, guild);
        let (referee, now) = (&self.referee, self.now);
        let clock =
            *[Clock::ThirtySeconds, Clock::FiveMinutes, Clock::Day].choose(&mut self.dice).unwrap();
        let guest = (UserId(user.0 % 5 + 1), Name::new("Guest"));
        let challenge = |open| move |step: &mut Step| ConnectFour::challenge(open, clock, step);
        let computer = |step: &mut Step| ConnectFour::against_computer(Level::Easy, step);
        let started = match self.dice.random_range(0..10) {
            0 | 1 => referee.start(&caller, Some(guest), challenge(false), now).await,
            2 => referee.start(&caller, None, challenge(true), now).await,
            3 => referee.start(&caller, None, computer, now).await,
            4 => referee.start(&caller, None, TuneSleuth::new, now).await,
            5 => referee.daily::<DailyTune>(&caller, now).await,
            6 => referee.daily::<Puzzle>(&caller, now).await,
            number => {
                let mode = [Mode::Flash, Mode::Replay, Mode::Reverse][number - 7];
                referee.start(&caller, None, |_| Simon::new(mode), now).await
            }
        };
        match started {
            Ok(game) => self.learn(game).await,
            Err(error) => assert!(matches!(error, Error::Refused(_)), "{error}"),
        }
    }

    /// Usually a sensible move on the newest screen; sometimes any button, on any screen, by anyone.
    pub fn intention(&mut self, id: MatchId) -> Option<(Caller, Request)> {
        let Known { game, screens, .. } = &self.matches[&id];
        let screen = if self.dice.random_ratio(1, 8) {
            screens.choose(&mut self.dice)?
        } else {
            screens.last()?
        };
        let buttons = screen.rows.iter().flatten().filter(|button| button.emoji != Some("🔍"));
        let button = buttons
            .filter(|button| button.emoji != Some("🏳️") || self.interactions % 5 == 0)
            .choose(&mut self.dice)?;
        let mut press: Press = serde_json::from_str(&button.request).unwrap();

        let state = serde_json::from_str::<Value>(&game.play.state()).unwrap()["game"].take();
        let typed = state["sequencer"]["tune"].as_str().unwrap_or_default().into();
        let skill = self.dice.random_range(0..100);
        if let (Some(entered), Some(pads), 0..85) =
            (state["phase"]["entering"]["entered"].as_u64(), state["sequence"].as_array(), skill)
        {
            let index = if state["mode"] == "reverse" {
                pads.len() - 1 - entered as usize
            } else {
                entered as usize
            };
            press = Press::Do(json!({ "pad": [pads.len(), pads[index]] }));
        } else if let (Some(cleared), 0..50) = (state["cleared"].as_u64(), skill) {
            press = Press::Do(json!({ "edit": [cleared + 1, "typed"] }));
        } else if let (Some(checks), 0..70) = (state["checks"].as_array(), skill) {
            press = Press::Do(if skill < 45 {
                json!({ "edit": "typed" })
            } else {
                json!({ "check": checks.len() })
            });
        }
        let seated = game
            .players
            .iter()
            .flatten()
            .copied()
            .choose(&mut self.dice)
            .filter(|_| self.dice.random_ratio(9, 10));
        let (user, guild) = (seated.unwrap_or(UserId(self.dice.random_range(1..=5))), game.guild);
        Some((self.caller(user, guild), Request { id, press, typed, public_message: None }))
    }
}
