//! A member who floods and harasses, and those who make and keep the house rules.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::players::{self, PLAYERS};
use super::random::Run;
use super::world::{SERVER, World};
use crate::engine::testing::as_text;
use crate::games::connect_four::{ConnectFour, TimeControl};
use crate::games::dare::{Contest, Dare};
use crate::games::simon::{Mode, Simon};
use crate::house_rules::{POSTS_A_MINUTE, Switch};
use crate::ids::{ChannelId, ScopeId, UserId};
use crate::store::{Measure, SettingChange, Target};

/// The only one who is ever barred, so that everyone else's results must all be there.
pub const HARASSER: UserId = UserId(9);

impl Run {
    pub fn harass(&mut self) -> &'static str {
        self.settle();
        let before = self.world.public_matches();
        for _ in 0..20 {
            let victim = Some(self.dice.random_range(1..=PLAYERS));
            let starting = match self.dice.random_range(0..3) {
                0 => self.world.start(HARASSER.0, victim, |cx| {
                    ConnectFour::challenge(false, TimeControl::ThirtySeconds, cx)
                }),
                1 => self.world.start(HARASSER.0, victim, |cx| {
                    Dare::new(Contest::Simon(Mode::Flash), true, cx)
                }),
                _ => self.world.start(HARASSER.0, None, |_| Simon::new(Mode::Flash)),
            };
            drop(self.world.finish(starting));
        }
        let is_barred = self
            .world
            .real
            .block_on(self.world.truth.is_barred(ScopeId::server(SERVER), HARASSER))
            .unwrap();
        let posted = self.world.public_matches().difference(&before).count();
        assert!(
            posted <= if is_barred { 0 } else { POSTS_A_MINUTE },
            "one member posted {posted} games at once"
        );
        if is_barred { "barred harasser" } else { "harasser" }
    }

    /// Hides anyone's name, bars the harasser, or lifts one of those.
    pub fn sanction(&mut self) -> &'static str {
        self.settle();
        let (user, measure) = match self.dice.random() {
            true => (HARASSER, Measure::Bar(self.dice.random_ratio(2, 3))),
            false => {
                (UserId(self.dice.random_range(1..=PLAYERS)), Measure::Hide(self.dice.random()))
            }
        };
        self.memory.hidden_since.remove(&user);
        let deciding = self.world.command(1, async move |runtime, _, caller| {
            runtime.moderate(&caller, Target::Member(user), measure).await
        });
        self.world.finish(deciding).unwrap();
        self.settle();
        if matches!(measure, Measure::Bar(true) | Measure::Hide(true)) {
            self.memory.hidden_since.insert(user, self.world.elapsed());
        }
        "sanction"
    }

    /// For a while, in the middle of whatever is being played, something is off or games belong elsewhere.
    pub fn change_the_rules(&mut self) -> &'static str {
        let switch = *Switch::ALL.choose(&mut self.dice).unwrap();
        let is_moved = self.dice.random();
        let [imposed, lifted] = match is_moved {
            true => [Some(ChannelId(7)), None].map(SettingChange::OnlyIn),
            false => [false, true].map(|is_on| SettingChange::Switch(switch, is_on)),
        };
        self.apply_setting(1, imposed);
        let before = self.world.public_matches();
        for _ in 0..8 {
            players::start(&mut self.world, &mut self.dice);
            (0..3).for_each(|_| self.press());
            self.pass(Duration::from_secs(1));
        }
        self.settle();
        for id in self.world.public_matches().difference(&before) {
            let stored = self.world.stored(crate::ids::MatchId(id.parse().unwrap()));
            let is_off = Switch::of_game(stored.play.listing().kind) == Some(switch);
            assert!(
                !is_moved && !is_off,
                "a game began against the rules: {}",
                stored.play.state()
            );
        }
        self.apply_setting(1, lifted);
        "new rules"
    }

    /// No public message is drawn with the name of someone who is hidden.
    pub fn check_no_hidden_name_is_drawn(&self) {
        let state = self.world.channel.state.lock();
        for (user, &since) in &self.memory.hidden_since {
            let public = state.messages.values().filter(|posted| posted.private_to.is_none());
            for shown in public
                .map(|posted| posted.shown())
                .filter(|shown| shown.at > since.max(self.checked_at))
            {
                let (text, name) = (as_text(&shown.screen), format!("Player {user}"));
                let is_whole = |(at, _): (usize, &str)| {
                    !text[at + name.len()..].starts_with(|next: char| next.is_ascii_digit())
                };
                assert!(!text.match_indices(&name).any(is_whole), "{name} is hidden: {text}");
            }
        }
    }
}

impl World {
    /// Those that a member has started in the server.
    fn public_matches(&self) -> BTreeSet<String> {
        let from = "matches JOIN boards ON match_id = id WHERE scope_id = 1 AND audience = -1 AND origin NOT LIKE '% %'";
        self.lines("id", from).into_iter().collect()
    }
}
