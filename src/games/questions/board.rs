//! Connect Four's questions: which is the one best column?

use std::time::Duration;

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{Asking, Choice, Kind};
use crate::engine::{Button, Dice, Screen};
use crate::games::connect_four::{Column, Discs, Drill, Goal, TRAP_MOVES};
use crate::text::{Text, text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardQuestion {
    drill: Drill,
    /// Wrong columns that are taken away, to make a trap easy enough for a beginner.
    ruled_out: Vec<Column>,
}

fn column(choice: Choice) -> Option<Column> {
    Column::all().nth(choice.into())
}

impl From<Drill> for BoardQuestion {
    fn from(drill: Drill) -> Self {
        Self { drill, ruled_out: Vec::new() }
    }
}

impl BoardQuestion {
    pub(super) fn win(difficulty: u8, dice: &mut Dice) -> Self {
        Drill::win(difficulty, dice).into()
    }

    pub(super) fn block(difficulty: u8, dice: &mut Dice) -> Self {
        Drill::block(difficulty, dice).into()
    }

    pub(super) fn escape(difficulty: u8, dice: &mut Dice) -> Self {
        let drill = Drill::escape(difficulty, dice);
        let wrong =
            || Column::all().filter(|&column| column != drill.key && drill.has_room(column));
        let offered = if difficulty <= 3 { usize::from(difficulty) } else { wrong().count() };
        Self { ruled_out: wrong().sample(dice, wrong().count().saturating_sub(offered)), drill }
    }
}

impl Asking for BoardQuestion {
    fn kind(&self) -> Kind {
        match self.drill.goal {
            Goal::Win(_) => Kind::Win,
            Goal::Block => Kind::Block,
            Goal::Escape => Kind::Escape,
        }
    }

    fn answer(&self) -> Choice {
        self.drill.key.number() - 1
    }

    fn is_choice(&self, choice: Choice) -> bool {
        column(choice)
            .is_some_and(|column| self.drill.has_room(column) && !self.ruled_out.contains(&column))
    }

    fn time(&self) -> Duration {
        Duration::from_secs(if matches!(self.drill.goal, Goal::Win(3..) | Goal::Escape) {
            30
        } else {
            20
        })
    }

    fn ask(&self, screen: Screen, shapes: bool, button: &dyn Fn(Choice) -> Button) -> Screen {
        let discs = Discs::new(shapes);
        let [disc, other] =
            [0, 1].map(|later| discs.of_mover_after(self.drill.moves.count() + later));
        let lines = match self.drill.goal {
            Goal::Win(moves) => [text!(question_win), text!(puzzle_goal, disc, moves)],
            Goal::Block => [text!(question_block, other), text!(question_you_are, disc)],
            Goal::Escape => [
                text!(question_escape, other),
                text!(question_others_lose, disc, moves = TRAP_MOVES),
            ],
        };
        let mut buttons = (0..).zip(Column::all()).map(|(choice, column)| {
            button(choice).emoji(column.keycap()).disabled_if(!self.is_choice(choice))
        });
        screen
            .lines(lines)
            .lines(discs.grid(&self.drill.moves))
            .row(buttons.by_ref().take(4))
            .row(buttons)
    }

    fn explain(&self, screen: Screen, shapes: bool) -> Screen {
        let answer = text!(question_column, column = self.drill.key.number());
        screen.line(answer).lines(self.drill.explanation(Discs::new(shapes)))
    }

    fn face(&self, choice: Choice, _: bool) -> Text {
        column(choice).map_or("", Column::keycap).into()
    }
}
