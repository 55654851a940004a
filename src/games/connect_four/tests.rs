use std::time::Duration;

use proptest::prelude::*;
use rand::seq::IteratorRandom;

use super::board::{Column, lined_up};
use super::moves::Moves;
use super::{Colour, ConnectFour, Level, Position, Puzzle, TimeControl};
use crate::engine::testing::*;
use crate::engine::{Again, DailyPuzzle, Event, Mark, Outcome, Seat, Stage};
use crate::time::{DAY, HOUR, MINUTE};

type Cell = (i8, i8);

fn all_lines() -> Vec<[Cell; 4]> {
    let starts = (0..7).flat_map(|column| (0..6).map(move |row| (column, row)));
    let lines = starts.flat_map(|(column, row)| {
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .map(|(across, up)| [0, 1, 2, 3].map(|step| (column + across * step, row + up * step)))
    });
    lines.filter(|[.., (column, row)]| *column < 7 && (0..6).contains(row)).collect()
}

fn column(index: i8) -> Column {
    Column::try_from(index as u8 + 1).unwrap()
}

fn bits(cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells.into_iter().fold(0, |bits, (index, row)| bits | column(index).cell(row as u8))
}

/// A duel in which Ada, the host, is red.
pub(super) fn duel(clock: TimeControl) -> Bench {
    let mut games =
        (0..).map(|seed| Bench::new(seed, |cx| ConnectFour::challenge(false, clock, cx)));
    let mut game = games.find(|game| game.peek()["red"] == "host").unwrap();
    game.press(GUEST, "✅").unwrap();
    game
}

pub(super) fn play(game: &mut Bench, moves: &str) {
    for digit in moves.chars() {
        let mover = [HOST, GUEST][game.peek()["moves"].as_str().unwrap().len() % 2];
        game.press(mover, &format!("{digit}\u{fe0f}\u{20e3}")).unwrap();
    }
}

fn outcomes(game: &Bench) -> Vec<Mark> {
    game.play.status().scores.iter().map(|score| score.mark).collect()
}

const HOST_WINS: [Mark; 2] = [Mark::Outcome(Outcome::Win), Mark::Outcome(Outcome::Loss)];
const GUEST_WINS: [Mark; 2] = [Mark::Outcome(Outcome::Loss), Mark::Outcome(Outcome::Win)];

/// Finds a legal game that `winner` (0 for red) ends by completing `line` at `last`.
fn game_ending_in(
    line: [Cell; 4],
    last: Cell,
    winner: usize,
    dice: &mut crate::engine::Dice,
) -> Moves {
    loop {
        let mut moves = Moves::default();
        loop {
            let (position, is_winners_turn) = (moves.position(), moves.count() % 2 == winner);
            let is_ready = bits(line) & !position.taken == bits([last])
                && position.landings() & bits([last]) != 0;
            if is_winners_turn && is_ready {
                moves.play(column(last.0)).unwrap();
                return moves;
            }
            let forbidden =
                if is_winners_turn { bits([last]) } else { bits(line) } | position.wins();
            let Some(column) = Position::columns_of(position.landings() & !forbidden).choose(dice)
            else {
                break;
            };
            moves.play(column).unwrap();
        }
    }
}

#[test]
fn all_69_lines_win_for_either_player_wherever_the_last_disc_falls() {
    assert_eq!(all_lines().len(), 69);
    let mut dice = dice(1);
    let mut games = 0;
    for line in all_lines() {
        let is_vertical = line[0].0 == line[1].0;
        for (&last, winner) in
            line[if is_vertical { 3 } else { 0 }..].iter().flat_map(|last| [(last, 0), (last, 1)])
        {
            let moves = game_ending_in(line, last, winner, &mut dice);
            assert_eq!(lined_up(moves.position().theirs()) & bits(line), bits(line));
            let mut game = duel(TimeControl::Day);
            play(&mut game, &String::from(moves));
            assert_eq!(outcomes(&game), [HOST_WINS, GUEST_WINS][winner]);
            games += 1;
        }
    }
    assert_eq!(games, 2 * (48 * 4 + 21));
}

#[test]
fn games_that_are_easy_to_get_wrong_end_rightly() {
    for (moves, stage, expected) in [
        ("557353756357262164721166463253473447421112", Stage::Over, &GUEST_WINS[..]),
        (
            "257771314744647214154617633623313656555222",
            Stage::Over,
            &[Mark::Outcome(Outcome::Draw); 2],
        ),
        ("23736732167253327711", Stage::Playing, &[]),
    ] {
        let mut game = duel(TimeControl::Day);
        play(&mut game, moves);
        assert_eq!((game.play.status().stage, &outcomes(&game)[..]), (stage, expected), "{moves}");
    }
}

#[test]
fn the_numbers_of_positions_are_the_published_ones() {
    let mut positions = vec![Position::default()];
    for expected in [7, 49, 238, 1120, 4263, 16422, 54859, 184275] {
        let open = positions.iter().filter(|position| !position.is_over());
        positions = open
            .flat_map(|&position| position.open_columns().map(move |column| position.after(column)))
            .collect();
        positions.sort_by_key(|position| position.key());
        positions.dedup();
        assert_eq!(positions.len(), expected);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_bitboards_agree_with_a_plain_scan(columns in prop::collection::vec(0..7i8, 60)) {
        let (mut moves, mut grid) = (Moves::default(), vec![Vec::new(); 7]);
        for index in columns {
            let mover = moves.count() % 2;
            let wins = moves.position().wins() & column(index).cells() != 0;
            prop_assert_eq!(moves.play(column(index)).is_ok(), grid[index as usize].len() < 6);
            if grid[index as usize].len() == 6 {
                continue;
            }
            grid[index as usize].push(mover);
            let owned = |&(column, row): &Cell| grid[column as usize].get(row as usize) == Some(&mover);
            let scanned = bits(all_lines().into_iter().filter(|line| line.iter().all(owned)).flatten());
            prop_assert_eq!(lined_up(moves.position().theirs()), scanned);
            prop_assert_eq!((wins, moves.position().is_won()), (scanned != 0, scanned != 0));
            if moves.position().is_over() {
                break;
            }
        }
    }

    #[test]
    fn any_text_is_a_game_or_names_the_bad_move(text in "\\PC*|[0-8]{0,50}") {
        match text.parse::<Moves>() {
            Ok(moves) => prop_assert_eq!(String::from(moves), text),
            Err(why) => prop_assert!(why.to_string().contains("move ")),
        }
    }
}

#[test]
fn screens() {
    let mut screens =
        vec![Bench::new(1, |cx| ConnectFour::challenge(true, TimeControl::Hour, cx)).snapshot()];
    let mut game = duel(TimeControl::FiveMinutes);
    play(&mut game, "444444232");
    game.press(GUEST, "🏳️").unwrap();
    screens.push(game.snapshot());
    play(&mut game, "32");
    game.players[0].shapes = true;
    screens.push(game.snapshot());
    play(&mut game, "12");
    game.players[0].shapes = false;
    let rated =
        |after| crate::engine::SeatResult { rating: Some((1500.0, after)), ..Default::default() };
    game.figures.results = vec![rated(1662.3), rated(1337.7)];
    for seat in [GUEST, HOST] {
        game.press(seat, "🔁").unwrap();
        screens.push(game.snapshot());
    }
    screens
        .push(as_text(&Bench::new(1, |_| Puzzle::set(START.day(), daily_dice(1))).private(None)));
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn only_the_right_people_answer_a_challenge() {
    let mut direct = Bench::new(1, |cx| ConnectFour::challenge(false, TimeControl::Day, cx));
    assert!(direct.press(HOST, "✅").is_err());
    assert!(direct.press(None, "✅").is_err() && direct.press(None, "❌").is_err());
    assert_eq!(direct.play.turn().deadline.unwrap().length(), DAY);
    direct.press(GUEST, "❌").unwrap();
    assert!(direct.body().contains("declined"));

    let mut open = Bench::new(1, |cx| ConnectFour::challenge(true, TimeControl::ThirtySeconds, cx));
    assert_eq!(open.play.turn().deadline.unwrap().length(), MINUTE * 10);
    assert!(open.press(None, "🤖").is_err());
    open.press(HOST, "🤖").unwrap();
    assert!(open.body().contains("Computer (Adaptive)"));
}

#[test]
fn a_game_is_void_until_both_have_moved() {
    for (moves, expected) in [("", &[][..]), ("4", &[]), ("44", &GUEST_WINS), ("444", &HOST_WINS)] {
        let mut game = duel(TimeControl::ThirtySeconds);
        play(&mut game, moves);
        game.wait(Duration::from_secs(30));
        assert!(game.play.status().is_over(), "{moves}");
        assert_eq!(outcomes(&game), expected, "{moves}");
    }
    let mut game = Bench::new(1, |cx| ConnectFour::against_computer(Level::Easy, None, cx));
    game.wait(DAY);
    assert_eq!((game.play.status().stage, outcomes(&game).len()), (Stage::Over, 0));
}

#[test]
fn a_rematch_needs_both_within_ten_minutes_and_swaps_colours() {
    let mut game = duel(TimeControl::Hour);
    play(&mut game, "1212121");
    let again = game.button("🔁");
    let mut press = |seat, after| {
        game.wait(after);
        game.send(seat, again.clone()).unwrap().again
    };
    assert!(matches!(
        [press(HOST, MINUTE), press(HOST, MINUTE), press(GUEST, MINUTE * 11)],
        [Again::Wait, Again::Wait, Again::Wait]
    ));
    let Again::Rematch(rematch) = press(HOST, MINUTE * 9) else { panic!("no rematch") };
    assert!(matches!(
        [press(HOST, Duration::ZERO), press(GUEST, Duration::ZERO)],
        [Again::Wait, Again::Wait]
    ));
    assert!(game.with_state(&rematch.state()).unwrap().body().contains("🔴 **Ben** to move"));
    assert_eq!(rematch.turn().deadline.unwrap().length(), HOUR);
}

#[test]
fn a_turn_notice_is_due_when_its_clock_says() {
    for (clock, wait) in [
        (TimeControl::FiveMinutes, Duration::from_secs(150)),
        (TimeControl::Hour, MINUTE),
        (TimeControl::Day, MINUTE),
    ] {
        let mut game = duel(clock);
        assert_eq!(
            (game.play.turn().notice_at, game.play.turn().notified),
            (Some(START + wait), None)
        );
        game.wait(wait);
        assert_eq!(game.play.turn().notified.unwrap(), Seat::HOST);
        play(&mut game, "4");
        assert_eq!(game.play.turn().notified, None);
    }
    assert_eq!(duel(TimeControl::ThirtySeconds).play.turn().notice_at, None);

    let mut late =
        Bench::new(1, |cx| ConnectFour::challenge(false, TimeControl::ThirtySeconds, cx));
    late.wait(MINUTE * 2);
    late.press(GUEST, "✅").unwrap();
    assert!(late.play.turn().notified.is_some());
}

#[test]
fn a_rematch_that_is_accepted_late_pings_as_a_late_challenge_does() {
    for (after, pings) in [(Duration::from_secs(59), false), (Duration::from_secs(79), true)] {
        let mut game = duel(TimeControl::ThirtySeconds);
        play(&mut game, "1212121");
        game.press(GUEST, "🔁").unwrap();
        game.wait(after);
        let Again::Rematch(rematch) = game.press(HOST, "🔁").unwrap().again else {
            panic!("no rematch")
        };
        assert_eq!(rematch.turn().notified, pings.then_some(Seat::GUEST));
    }
}

#[test]
fn a_hint_or_a_take_back_keeps_a_game_out_of_the_record() {
    for help in [None, Some("💡"), Some("↩️")] {
        let mut game = Bench::new(1, |cx| {
            ConnectFour::against_computer(Level::Perfect, Some(Colour::Red), cx)
        });
        assert!(game.press(HOST, "↩️").is_err());
        for _ in 0..2 {
            game.press(HOST, "4️⃣").unwrap();
            game.work();
        }
        if let Some(button) = help {
            assert!(game.press(None, button).is_err());
            let press = game.button(button);
            (0..2).for_each(|_| drop(game.send(HOST, press.clone()).unwrap()));
            game.work();
        }
        assert_eq!(
            game.peek()["moves"].as_str().unwrap().len(),
            if help == Some("↩️") { 2 } else { 4 }
        );
        assert_eq!(game.body().contains("is best"), help == Some("💡"));
        game.event(Event::GaveUp(Seat::HOST)).unwrap();
        assert_eq!(outcomes(&game).len(), usize::from(help.is_none()));

        let Again::Fresh(next) = game.press(HOST, "🔁").unwrap().again else {
            panic!("no new game")
        };
        assert!(game.with_state(&next.state()).unwrap().body().ends_with("🔴 **Ada** to move"));
    }
}

#[test]
fn practice_from_the_empty_board_says_so_and_earns_nothing() {
    let mut game = Bench::new(1, |_| ConnectFour::retry(Moves::default()).unwrap());
    assert!(
        game.body().contains("practice") && !game.body().contains("had help"),
        "{}",
        game.body()
    );
    for column in ["1️⃣", "7️⃣", "2️⃣"] {
        game.press(HOST, column).unwrap();
        game.work();
    }
    game.event(Event::GaveUp(Seat::HOST)).unwrap();
    assert!(game.play.status().feats.is_empty() && outcomes(&game).is_empty());
}

#[test]
fn a_cancelled_game_says_so_once() {
    let mut game = duel(TimeControl::Day);
    game.event(Event::GaveUp(Seat::HOST)).unwrap();
    assert_eq!(game.body().matches("canceled").count(), 1, "{}", game.body());
}
