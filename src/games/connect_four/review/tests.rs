use super::super::TimeControl;
use super::super::tests::{duel, play};
use super::*;
use crate::engine::testing::*;
use crate::engine::{Audience, Event, Seat, Workspace};

const DRAWN_GAME: &str = "257771314744647214154617633623313656555222";

fn finished(mut review: Review, moves: &Moves) -> Review {
    let mut workspace = Workspace::new(dice(1));
    while let Some(job) = review.job(moves) {
        review = job.run(&mut workspace).unwrap();
    }
    review
}

#[test]
fn notes_agree_with_an_independent_solver_and_the_budget_holds() {
    let moves: Moves = DRAWN_GAME.parse().unwrap();
    let review = finished(Review { nodes: NODES_MAX - 400_000, ..Review::default() }, &moves);
    assert!(review.nodes < NODES_MAX + 10_000);
    assert!(review.notes.iter().any(|note| note.prospect.is_none()));
    assert_eq!(review.note(&moves, 0).unwrap().prospect, Some(Prospect::Win));

    let mut yardstick = connect_four_ai::Solver::empty();
    let mut mistakes = Vec::new();
    for count in (20..42).rev() {
        let scores = yardstick.get_all_move_scores(
            &connect_four_ai::Position::from_moves(&DRAWN_GAME[..count]).unwrap(),
        );
        let after = |column: Column| {
            scores[usize::from(column.number() - 1)].map(|score| Prospect::of(score.into()))
        };
        let note = review.note(&moves, count).unwrap();
        assert_eq!(note.prospect, Column::all().filter_map(after).max());
        assert_eq!(note.better.is_some(), after(moves.columns()[count]) < note.prospect);
        assert!(note.better.is_none_or(|better| after(better) == note.prospect));
        mistakes.extend(note.better.map(|_| count + 1));
    }
    assert_eq!(review.deciding_move(&moves), Some(mistakes[0]));
}

#[test]
fn screens() {
    let mut game = duel(TimeControl::Day);
    play(&mut game, "44444355662");
    game.event(Event::GiveUp(Seat::GUEST)).unwrap();
    game.press(None, "🔍").unwrap();
    let screen = |game: &Bench, page| as_text(&game.view(Audience::Bystander, page));
    let waiting = screen(&game, None);
    let mut workspace = Workspace::new(dice(1));
    while let Some(job) = game.play.job() {
        game.event(Event::Finding(job.run(&mut workspace).unwrap())).unwrap();
    }
    insta::assert_snapshot!([waiting, screen(&game, None), screen(&game, Some(0))].join("\n"));
}
