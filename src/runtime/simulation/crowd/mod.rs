//! A game for fifty, which shows that a game needs no code outside its own folder.
//!
//! Each player is dealt a secret number, and then keeps it or swaps it for a ten.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::engine::*;
use crate::text::Text;
use crate::time::MINUTE;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Crowd {
    stage: u8,
    /// By seat: the number, and whether its player has chosen.
    hands: Vec<(i64, bool)>,
}

#[derive(Serialize, Deserialize)]
enum Action {
    Join,
    Start,
    Choose { swap: bool },
}

const DEALT: std::ops::Range<i64> = 100_000..1_000_000;

impl Game for Crowd {
    const KIND: &'static str = "crowd";
    const LEADERBOARDS: &'static [Leaderboard] = &[
        Leaderboard { key: "number", name: Self::name, ranking: Ranking::Points },
        Leaderboard { key: "choosing", name: Self::name, ranking: Ranking::Unranked },
    ];

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        "Crowd".into()
    }

    fn status(&self) -> Status {
        let scores = (0..).map(Seat).zip(&self.hands).flat_map(|(seat, &(points, has_chosen))| {
            let outcome = if has_chosen { Outcome::Win } else { Outcome::Loss };
            let marks = [Mark::Run(Run { points, ..Run::default() }), Mark::Outcome(outcome)];
            let score = move |(leaderboard, mark)| Score::new(seat, leaderboard, mark);
            Self::LEADERBOARDS.iter().zip(marks).map(score)
        });
        let is_over = self.stage >= 2;
        Status {
            stage: Stage::over_if(is_over),
            clock: Some(Clock::for_phase(self.stage.into(), MINUTE)),
            scores: if is_over { scores.collect() } else { Vec::new() },
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        match (action, actor, self.stage) {
            (Action::Join, None, 0) => {
                cx.seat_actor();
                self.hands.push((cx.dice.random_range(DEALT), false));
                return Ok(Reply::Open(None));
            }
            (Action::Join, Some(_), _) => return Ok(Reply::Open(None)),
            (Action::Start, Some(Seat::HOST), 0) => self.stage = 1,
            (Action::Choose { swap }, Some(seat), 1) => {
                let hand = &mut self.hands[seat.index()];
                *hand = (if swap { 10 } else { hand.0 }, true);
            }
            _ => return Err(Refusal::NotYourTurn),
        }
        Ok(Reply::Board)
    }

    fn on(&mut self, event: Event<()>, _: &mut Context) {
        if let Event::TimedOut { .. } = event {
            self.stage += 1;
        }
    }

    fn view(&self, audience: Audience, _: &ViewContext) -> Screen {
        let screen = Screen::new(Self::name()).line(format!("stage {}", self.stage));
        let button = |action, emoji| Button::action(&action).emoji(emoji);
        let Audience::Seat(seat) = audience else {
            let chosen = self.hands.iter().filter(|(_, has_chosen)| *has_chosen).count();
            let screen = screen.line(format!("{chosen} of {}", self.hands.len()));
            return screen.row([button(Action::Join, "✋"), button(Action::Start, "▶️")]);
        };
        let screen = screen.line(format!("yours is {}", self.hands[seat.index()].0));
        screen.row([
            button(Action::Choose { swap: false }, "✅"),
            button(Action::Choose { swap: true }, "🔟"),
        ])
    }
}

mod tests;
