use super::super::state::Hint;
use super::super::tests::{duel, play};
use super::super::{Level, TimeControl, coaching, computer};
use super::*;
use crate::engine::testing::*;
use crate::engine::{Audience, Event, Reply, Screen, Seat, Workspace};

const DRAWN_GAME: &str = "257771314744647214154617633623313656555222";

fn finished(mut review: Review, moves: &Moves) -> Review {
    let mut workspace = Workspace::new(dice(1));
    while let Some(job) = review.job(moves, review.turning_point(moves)) {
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

fn reviewed(moves: &str, loser: Seat) -> Bench {
    let mut game = duel(TimeControl::Day);
    play(&mut game, moves);
    let _ = game.event(Event::GaveUp(loser));
    game.press(None, "🔍").unwrap();
    game
}

fn page(game: &Bench, page: Page) -> Screen {
    game.view(Audience::Bystander { shapes: false }, Some(page))
}

#[test]
fn screens() {
    let mut game = reviewed("44444355662", Seat::GUEST);
    let waiting = page(&game, FRONT);
    game.work();
    let mut screens = vec![waiting, page(&game, FRONT)];
    let Reply::Turn(next) = game.send(None, request(&screens[1], "⏭️")).unwrap().reply else {
        panic!("no page")
    };
    game.work();
    screens.push(game.view(Audience::Bystander { shapes: true }, Some(next)));
    screens[2].drop_pictures();
    let Reply::Announce(shared) = game.send(None, request(&screens[1], "📣")).unwrap().reply
    else {
        panic!("no post")
    };
    screens.push(game.view(Audience::Public, Some(shared)));
    insta::assert_snapshot!(screens.iter().map(as_text).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_short_loss_to_perfect_play_has_its_mistakes_named() {
    let mut game = reviewed("4141414", Seat::GUEST);
    game.work();
    assert!(body(&page(&game, 5)).contains("Played 1, but column **4** lasted longer"));
    assert!(body(&page(&game, FRONT)).contains("💥"));
}

#[test]
fn the_front_page_gets_its_columns_whoever_gave_up_and_whenever() {
    for moves in ["414141", "4141415", "41414152", "44444355662"] {
        for loser in [Seat::HOST, Seat::GUEST] {
            let mut game = reviewed(moves, loser);
            game.work();
            assert!(!body(&page(&game, FRONT)).contains('⏳'), "{moves}");
        }
    }
}

#[test]
fn whoever_gave_up_a_won_game_is_not_told_that_a_move_decided_it() {
    let mut game = reviewed("414141", Seat::HOST);
    game.work();
    let text = body(&page(&game, FRONT));
    assert!(text.contains("Ada gave up") && text.contains("could still have forced a win"));
    assert!(!text.contains("decided"));
}

#[test]
#[ignore = "slow: an independent solver checks 24 games, or PARLOR_TEST_REVIEWS"]
fn worths_mistakes_and_hints_agree_with_an_independent_solver() {
    let (mut yardstick, mut workspace) = (connect_four_ai::Solver::new(), Workspace::new(dice(1)));
    let (mut worths, mut unsolved, mut faults) = (0, 0, Vec::new());
    for seed in 0..std::env::var("PARLOR_TEST_REVIEWS").map_or(24, |games| games.parse().unwrap()) {
        // Every fourth game is cut short, as by giving up or running out of time.
        let levels = [Level::Perfect, Level::Easy, Level::Medium, Level::Hard];
        let (mut moves, length) =
            (Moves::default(), if seed % 4 == 3 { 6 + seed * 7 % 20 } else { 42 });
        while !moves.position().is_over() && moves.count() < length {
            let level = levels[[seed % 3, 1 + seed / 3 % 3][moves.count() % 2]];
            moves
                .play(computer::job(level, 0, moves.position()).run(&mut workspace).unwrap())
                .unwrap();
        }
        let (line, mut review) = (String::from(moves.clone()), finished(Review::default(), &moves));
        for count in (0..moves.count()).rev() {
            let (position, played) = (moves.first(count).position(), moves.columns()[count]);
            let scores = yardstick.get_all_move_scores(
                &connect_four_ai::Position::from_moves(&line[..count]).unwrap(),
            );
            let score = |column: Column| scores[usize::from(column.number() - 1)].map(Score::from);
            let (best, got) =
                (Column::all().filter_map(score).max().unwrap(), score(played).unwrap());

            let mistake = review.mistake(&moves, count);
            match mistake {
                Some(Mistake { kind: MistakeKind::LostSooner, better }) => {
                    assert!(score(better).unwrap() >= got + 4 && got < 0)
                }
                Some(Mistake { kind, better }) => {
                    assert!(
                        score(better).unwrap().signum() == best.signum()
                            && got.signum() < best.signum()
                    );
                    assert_eq!(kind == MistakeKind::MissedWin, best > 0);
                }
                None => {
                    let is_solved = [count, count + 1]
                        .map(|count| review.note(&moves, count).unwrap().prospect.is_some());
                    assert!(
                        is_solved != [true; 2] || got.signum() == best.signum(),
                        "move {} of {line}",
                        count + 1
                    );
                }
            }
            faults.extend(mistake.map(|mistake| mistake.kind));
            if (count + seed) % 4 != 0 {
                continue;
            }
            review.ask_about(count);
            review =
                review.job(&moves, None).map_or(review, |job| job.run(&mut workspace).unwrap());
            for column in position.open_columns() {
                let worth = review.worths[&count][usize::from(column.number() - 1)];
                assert!(
                    worth.is_none() || worth == score(column).map(Prospect::of),
                    "{column} after {count} of {line}"
                );
                worths += 1;
                unsolved += usize::from(worth.is_none());
            }
            if let Hint::Best(column) = coaching::hint(position).run(&mut workspace).unwrap() {
                assert_eq!(score(column), Some(best));
            }
        }
    }
    println!("{} mistakes; {unsolved} of {worths} worths were left unsolved", faults.len());
    let kinds = [MistakeKind::MissedWin, MistakeKind::MissedDraw, MistakeKind::LostSooner];
    assert!(kinds.iter().all(|kind| faults.contains(kind)) && unsolved * 4 < worths);
}

#[test]
fn a_mistake_that_fits_no_pattern_gets_the_solvers_reason() {
    let mut game = reviewed("135423746215", Seat::HOST);
    game.work();
    let pages = Vec::from_iter((0..12).map(|count| body(&page(&game, count))));
    let mistakes = Vec::from_iter(pages.iter().filter(|text| text.contains("💥")));
    assert!(
        mistakes
            .iter()
            .any(|text| text.contains("Played 7") && text.contains("That win starts in column"))
    );
    assert!(
        mistakes.iter().all(|text| !text.lines().last().unwrap().contains("💥")),
        "{mistakes:#?}"
    );
}

#[test]
fn a_review_opens_at_a_mistake_that_the_board_shows() {
    let mut game = reviewed("5141613", Seat::GUEST);
    game.work();
    let text = body(&page(&game, FRONT));
    assert!(text.contains("**Move 4** ·") && text.contains("two threats"), "{text}");
}

#[test]
fn a_review_from_before_there_were_proofs_gets_them() {
    let moves: Moves = "135423746215".parse().unwrap();
    let whole = finished(Review::default(), &moves);
    let old = Review { proofs: BTreeMap::new(), ..whole.clone() };
    assert!(
        !old.is_finished(&moves) && finished(old, &moves).proofs.keys().eq(whole.proofs.keys())
    );
}

#[test]
#[ignore = "slow: an independent solver checks 12 casual losses, or PARLOR_TEST_REVIEWS"]
fn every_mistake_of_a_casual_loss_has_a_reason_that_an_independent_solver_confirms() {
    let wanted = std::env::var("PARLOR_TEST_REVIEWS").map_or(12, |games| games.parse().unwrap());
    let (mut yardstick, mut workspace) = (connect_four_ai::Solver::new(), Workspace::new(dice(2)));
    let (mut losses, mut patterns, mut proofs, mut exact, mut plain_fronts) = (0, 0, 0, 0, 0);
    while losses < wanted {
        let (mut moves, casual) = (Moves::default(), losses % 2);
        while !moves.position().is_over() {
            let level = if moves.count() % 2 == casual { Level::Easy } else { Level::Adaptive };
            let job = computer::job(level, 2 + (losses % 7) as u8, moves.position());
            moves.play(job.run(&mut workspace).unwrap()).unwrap();
        }
        if !moves.position().is_won() || moves.count() % 2 != casual {
            continue;
        }
        losses += 1;
        let (line, review) = (String::from(moves.clone()), finished(Review::default(), &moves));
        plain_fronts +=
            usize::from(review.pattern(&moves, review.turning_point(&moves).unwrap()).is_some());
        for count in review.mistakes(&moves) {
            // `reasons/tests.rs` checks each pattern on a plain grid.
            if review.pattern(&moves, count).is_some() {
                patterns += 1;
                continue;
            }
            let ForcedWin { was_missed, moves: claimed, column } = review.proofs[&count];
            let start = count + usize::from(!was_missed);
            let mut position = connect_four_ai::Position::from_moves(&line[..start]).unwrap();
            position.play(usize::from(column.number() - 1));
            // A winner scores 22 less the discs that they have played at the end.
            let score = -i32::from(yardstick.solve(&position));
            let needed = 22 - score - start as i32 / 2;
            assert!(
                score > 0 && needed <= claimed.into() && claimed >= 2,
                "move {} of {line}",
                count + 1
            );
            proofs += 1;
            exact += usize::from(needed == i32::from(claimed));
        }
    }
    println!(
        "{patterns} patterns and {proofs} proofs, {exact} exact; {plain_fronts} of {losses} open at a pattern"
    );
    assert!(patterns > 0 && proofs > 0);
}
