//! How long a player waits for a job.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::world::World;
use crate::engine::testing::body;
use crate::engine::*;
use crate::games::GAMES;
use crate::games::connect_four::{Colour, ConnectFour, Level};
use crate::text::Text;

/// A game that is over once its one background job is done.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Chore(bool);

impl Game for Chore {
    const KIND: &'static str = "chore";
    type Action = ();
    type Finding = ();

    fn name() -> Text {
        "Chore".into()
    }

    fn status(&self) -> Status {
        Status { stage: Stage::over_if(self.0), ..Status::default() }
    }

    fn act(&mut self, _: Actor, (): (), _: &mut Context) -> Result<Reply, Refusal> {
        Ok(Reply::Board)
    }

    fn on(&mut self, event: Event<()>, _: &mut Context) {
        self.0 |= matches!(event, Event::Found(()));
    }

    fn view(&self, _: Audience, _: &ViewContext) -> Screen {
        Screen::new(Self::name())
    }

    fn job(&self) -> Option<Job<()>> {
        (!self.0).then(|| Job::new(Effort::Background, |_| Ok(())))
    }
}

#[test]
fn a_strangers_job_does_not_wait_behind_all_of_one_players() {
    let mut world = World::new(1, Registry(const { &[Listing::of::<Chore>()] }));
    let starts = [1, 1, 1, 1, 1, 1, 1, 1, 2].map(|user| world.start(user, None, |_| Chore(false)));
    let [ref others @ .., strangers] = starts.map(|start| world.finish(start).unwrap());
    while !world.stored(strangers).status().is_over() {
        assert!(world.elapsed() < Duration::from_secs(10), "the job was never done");
        world.wait(Duration::from_millis(10));
    }
    assert!(others.iter().filter(|&&id| world.stored(id).status().is_over()).count() <= 2);
}

#[test]
fn a_reply_is_drawn_with_the_move_unless_it_takes_over_a_quarter_of_a_second() {
    let (mut world, mut together) = (World::new(1, GAMES), 0);
    for user in 1..=12 {
        let start = world.start(user, None, |cx| {
            ConnectFour::against_computer(Level::Easy, Some(Colour::Red), cx)
        });
        let board = world.stored(world.finish(start).unwrap()).place().unwrap().message;
        let pressed = world.elapsed();
        world.press(user, board, "4️⃣").unwrap();
        let answer = world.message(board).history[1].clone();
        let is_thinking = body(&answer.screen).contains("thinking");
        assert_eq!(is_thinking, answer.at - pressed >= Duration::from_millis(250));
        together += usize::from(!is_thinking);
    }
    assert!((1..12).contains(&together));
}
