use super::earnings::{Facts, Finish};
use super::export::{Export, as_text as cell_as_text, result_cells};
use super::leaderboard::{Entry, LeaderboardPage};
use super::*;
use crate::engine::testing::{START, as_text};
use crate::engine::{Button, Mark, Outcome, Run, Score, Seat};
use crate::games::GAMES;
use crate::ids::{MatchId, ScopeId, Tables, UserId};
use crate::text::Name;
use crate::time::{Day, Timestamp};

use crate::engine::OVERALL;
use crate::games::connect_four::ConnectFour;

use proptest::prelude::*;

use crate::calendar::Calendar;
use crate::engine::testing::seeded;
use crate::engine::{Feat, Stars};

const SERVER: Tables = Tables::Shared(ScopeId(1));

fn record(key: &str, mark: Mark, at: i64) -> Record {
    let leaderboard = GAMES.leaderboard(key).unwrap();
    Record {
        leaderboard,
        match_id: MatchId(1),
        user: UserId(400_000_000_000_000_001),
        at: Timestamp(at),
        mark,
        opponent: None,
        is_early: false,
        is_capped: false,
        duel: None,
    }
}

/// Against opponents who are rated 1500, and settled.
fn rated(outcomes: &[Outcome]) -> (Standing, Vec<Record>) {
    let (mut standing, mut records) = (Standing::default(), Vec::new());
    for &outcome in outcomes {
        let opponent_rating = Rating { deviation: 50.0, ..Rating::default() };
        let duel = Duel {
            ordinal: standing.games() + 1,

            rating_before: standing.rating.rating,
            rating_after: standing.rating_after(outcome, &opponent_rating, Timestamp(0)).rating,
            opponent_rating,
        };
        records
            .push(Record { duel: Some(duel), ..record("connect_four", Mark::Outcome(outcome), 0) });
        standing = standing.with(records.last().unwrap(), Window::AllTime);
    }
    (standing, records)
}

#[test]
fn a_first_win_between_newcomers_moves_162_points() {
    let after = |outcome| Standing::default().rating_after(outcome, &Rating::default(), START);
    assert_eq!(
        [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|outcome| after(outcome).rating.round()),
        [1662.0, 1500.0, 1338.0]
    );
    assert_eq!(after(Outcome::Win).deviation.round(), 290.0);
}

/// The results of a win by the first of `users`, who has had `earlier` results against the other today.
fn win(tables: Tables, users: [i64; 2], ended_early: bool, earlier: &[Record]) -> Vec<Record> {
    let score = |(seat, outcome): (Seat, _)| Score {
        opponent: Some(seat.other()),
        ..Score::new(seat, ConnectFour::RATED, Mark::Outcome(outcome))
    };
    let scores = [(Seat::HOST, Outcome::Win), (Seat::GUEST, Outcome::Loss)].map(score).into();
    let users = users.map(|id| Some(UserId(id))).into();
    let finish = Finish {
        puzzle_day: None,
        match_id: MatchId(1),
        users,
        scores,
        earlier_scores: Vec::new(),
        feats: Vec::new(),
        earlier_feats: Vec::new(),
        is_retraction: false,
        ended_early,
        at: START,
    };
    let mut all: Vec<Facts> = (finish.records(START.day()).into_iter())
        .map(|record| Facts { record, all_time: Standing::default(), meetings_today: Vec::new() })
        .collect();
    all[0].meetings_today = earlier.into();
    earnings::rate(&all, tables)
}

#[test]
fn three_wins_a_day_over_one_opponent_count_and_all_are_rated() {
    let mut wins = Vec::new();
    for _ in 0..5 {
        wins.push(win(SERVER, [1, 2], false, &wins).remove(0));
    }
    assert_eq!(
        Vec::from_iter(wins.iter().map(Record::is_counted_win)),
        [true, true, true, false, false]
    );
    assert!(
        wins.iter()
            .all(|win| win.opponent == Some(UserId(2)) && win.duel.unwrap().rating_after > 1600.0)
    );
}

#[test]
fn an_early_ending_counts_for_no_week_and_is_rated_once_a_day() {
    let first = win(SERVER, [1, 2], true, &[]);
    assert!(first.iter().all(|record| record.duel.is_some() && !record.is_counted_win()));
    assert_eq!(earnings::windows(&first[0], SERVER, START.day()), []);
    assert_eq!(win(SERVER, [1, 2], true, &first[..1]), []);

    let whole = win(SERVER, [1, 2], false, &first[..1]);
    assert_eq!(earnings::windows(&whole[0], SERVER, START.day()).len(), 2);
}

#[test]
fn a_result_outside_a_server_names_its_opponent_and_is_not_rated() {
    let loss = win(Tables::Personal, [1, 2], false, &[]).remove(1);
    assert_eq!((loss.opponent, loss.duel), (Some(UserId(1)), None));
    assert_eq!(earnings::windows(&loss, Tables::Personal, START.day()), []);
}

proptest! {
    #![proptest_config(seeded())]

    /// A date can come back only in this test, so it is harder than any change of zone.
    #[test]
    fn no_sequence_of_games_earns_more_than_the_days_limit(games in prop::collection::vec((0..3usize, 0..3i64), 0..60)) {
        let mut earned = Vec::new();
        for &(feat, day) in &games {
            earned.push(stars::earn([Feat::Finished, Feat::Won, Feat::WonLater][feat], Day(day), &earned));
        }
        for day in 0..3 {
            let worth: u32 = games.iter().filter(|game| game.1 == day).map(|game| [1, 2, 1][game.0]).sum();
            let total: u32 = earned.iter().filter(|stars| stars.day == Day(day)).map(|stars| u32::from(stars.count)).sum();
            prop_assert_eq!(total, worth.min(6));
        }
    }
}

#[test]
fn the_dailies_are_outside_the_limit_and_their_tries_break_a_tie() {
    let daily = |tries, is_solved| stars::earn(Feat::Daily { tries, is_solved }, Day(2), &[]);
    let full_day = [Stars { count: 6, day: Day(1), tries: None }];
    assert_eq!(stars::earn(Feat::Daily { tries: 4, is_solved: false }, Day(1), &full_day).count, 1);
    assert_eq!(stars::earn(Feat::Won, Day(1), &[daily(1, true), daily(1, true)]).count, 2);

    let order = |stars, at| {
        let standing =
            Standing::default().with(&record("overall", Mark::Stars(stars), at), Window::AllTime);
        (standing.sort_key, standing.reached_at)
    };
    assert!(
        [
            order(daily(1, true), 8),
            order(daily(1, true), 9),
            order(daily(2, true), 1),
            order(daily(1, false), 0)
        ]
        .is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn stored_results_earn_what_their_games_would_have() {
    let run = |key, points| record(key, Mark::Run(Run { points, ..Run::default() }), 0);
    let outcome = |outcome| record("connect_four", Mark::Outcome(outcome), 0);
    for (result, expected) in [
        (run("simon_reverse", 1), None),
        (run("simon", 2), Some(1)),
        (run("puzzle_streak", 1), Some(1)),
        (run("tune_sleuth", 12), Some(2)),
        (outcome(Outcome::Loss), Some(1)),
        (outcome(Outcome::Win), Some(2)),
        (Record { is_early: true, ..outcome(Outcome::Win) }, None),
        (record("daily", Mark::Solved(Day(0), 2), 0), Some(3)),
        (record("tournament", Mark::Title(Some(Day(0))), 0), None),
    ] {
        let earned = stars::of_results(std::slice::from_ref(&result), &Calendar::default()).pop();
        let count = earned.map(|earned| Standing::default().with(&earned, Window::AllTime).stars);
        assert_eq!(count, expected, "{result:?}");
    }
    assert_eq!(stars::of_results(&vec![outcome(Outcome::Win); 9], &Calendar::default()).len(), 3);
}

#[test]
fn three_party_wins_a_day_count() {
    let (mut wins, mut standing) = (Vec::new(), Standing::default());
    for _ in 0..5 {
        let record = record("party", Mark::Outcome(Outcome::Win), 0);
        let facts = Facts { record, all_time: standing, meetings_today: wins.clone() };
        wins.extend(earnings::rate(&[facts], SERVER));
        standing = standing.with(wins.last().unwrap(), Window::AllTime);
    }
    assert_eq!((standing.counted_wins, wins[2].is_capped, wins[3].is_capped), (3, false, true));
}

#[test]
fn an_idle_rating_is_provisional_again_within_about_a_year_and_moves_further() {
    let (regular, _) = rated(&[Outcome::Win, Outcome::Loss].repeat(100));
    let at = regular.provisional_at().unwrap();
    assert!((250..380).contains(&at.day().0), "{at:?}");
    assert!((regular.rating_at(at).deviation - 110.0).abs() < 0.01);
    let gain =
        |at| regular.rating_after(Outcome::Win, &regular.rating, at).rating - regular.rating.rating;
    assert!(gain(at) > 2.0 * gain(Timestamp(0)));
    assert_eq!(Standing::default().provisional_at(), None);
}

#[test]
fn a_provisional_rating_ranks_below_any_settled_one() {
    let (newcomer, _) = rated(&[Outcome::Win; 3]);
    let (regular, _) = rated(&[Outcome::Loss, Outcome::Draw].repeat(10));
    assert!(newcomer.is_provisional() && !regular.is_provisional());
    assert!(newcomer.rating.rating > regular.rating.rating);
    assert!(regular.sort_key < newcomer.sort_key);
}

#[test]
fn runs_rank_by_levels_then_hints_then_time_and_the_first_to_get_there_keeps_it() {
    let run = |(points, hints, millis), at| {
        record("tune_sleuth", Mark::Run(Run { points, hints, millis }), at)
    };
    let best_first = [(12, 3, 999_999_999), (11, 0, 900), (11, 1, 5), (11, 1, 6), (1, 0, 0)];
    let keys =
        best_first.map(|each| Standing::default().with(&run(each, 0), Window::AllTime).sort_key);
    assert!(keys.is_sorted_by(|a, b| a < b));
    let runs = [run((5, 0, 9), 1), run((5, 0, 9), 2), run((4, 0, 1), 3)];
    let best = runs.iter().fold(Standing::default(), |best, run| best.with(run, Window::AllTime));
    assert_eq!(best.reached_at, Timestamp(1));
}

#[test]
fn wins_add_up_the_same_in_any_order() {
    let [early, late] = [1000, 2000].map(|at| record("party", Mark::Outcome(Outcome::Win), at));
    let sum = |a, b| Standing::default().with(a, Window::AllTime).with(b, Window::AllTime);
    assert_eq!(sum(&late, &early), sum(&early, &late));
    assert_eq!(sum(&late, &early).reached_at, late.at);
}

#[test]
fn a_streak_counts_days_not_puzzles_and_forgives_one_miss_in_seven() {
    for (solved, excused, today, expected) in [
        (&[1, 2, 3, 3][..], &[][..], 4, Some((3, false))),
        (&[1, 2, 3], &[], 5, Some((3, true))),
        (&[1, 2, 3], &[], 6, None),
        (&[1, 3, 4], &[], 5, Some((3, true))),
        (&[1, 3, 4], &[], 6, None),
        (&[1, 3, 4, 5, 6, 7, 9], &[], 9, Some((1, false))),
        (&[1, 3, 4, 5, 6, 7, 8, 10], &[], 10, Some((8, true))),
        (&[1, 3, 6], &[Day(4), Day(5)], 6, Some((3, true))),
        (&[], &[], 1, None),
    ] {
        let solves = solved.iter().map(|&day| (Day(day), Timestamp(day)));
        let mut standings =
            Streak::of(solves, excused.iter().copied().collect()).standings().into_iter();
        let found = standings.find(|(window, _)| *window == Window::Day(Day(today)));
        let found = found.map(|(_, standing)| (standing.streak_days, standing.is_forgiven));
        assert_eq!(found, expected, "{solved:?} on {today}");
    }
}

#[test]
fn screens() {
    use Outcome::{Draw, Loss, Win};
    let (standing, recent) = rated(&[Win, Win, Loss, Draw, Loss, Loss, Win]);
    let (ada, board) = (Name::new("Ada"), recent[0].leaderboard);
    let entry = |rank, name| Entry { rank, user: UserId(rank), name: Name::new(name), standing };
    let places = LeaderboardPage {
        leaderboard: board,
        window: Window::AllTime,
        entries: vec![entry(1, "*Ben*"), entry(2, "@everyone")],
        has_more: true,
    };
    let standings = vec![
        (board, standing),
        (GAMES.leaderboard("daily").unwrap(), Standing::of_streak(4, false, START)),
        (&OVERALL, Standing { stars: 31, ..Standing::default() }),
    ];
    let screens = [
        leaderboard::page(&places, Period::AllTime, 0, (&ada, Some(&entry(12, "Ada"))), |_| {
            Button::new(&())
        }),
        stats::screen(
            &ada,
            &Name::new("Ben"),
            &stats::Stats {
                is_rated: true,
                standings,
                recent,
                streak: 1,
                today: START.day(),
                solved_days: vec![START.day()],
                weekly_stars: vec![0, 24, 7],
                stars_this_week: 7,
                rank_this_week: Some(2),
                dailies: vec![(1, 2), (3, 4)],
                levels: Vec::new(),
                championships: Vec::new(),
                head_to_head: vec![(board, [2, 1, 0])],
            },
        ),
    ];
    insta::assert_snapshot!(screens.each_ref().map(as_text).join("\n"));
}

#[test]
fn a_spreadsheet_is_given_nothing_to_convert() {
    let formulas = ["=1+1", "+1", "-x", "@SUM(A1)", "＝1", "'quoted"];
    let values = ["007", "1e5", "400000000000000001", "TRUE", "Mar 3"];
    for risky in formulas.into_iter().chain(values) {
        assert_eq!(cell_as_text(risky), format!("'{risky}"));
    }
    for plain in ["Ada", "小明", "Žofie", "שלום", "🙂", "May"] {
        assert_eq!(cell_as_text(plain), plain);
    }
}

#[test]
fn a_large_export_is_split_between_lines_and_loses_none() {
    let mut export = Export::new(1000);
    let run = |points| record("simon", Mark::Run(Run { points, ..Run::default() }), 0);
    let named = |record| super::export::NamedRecord {
        record,
        player: Name::new("小明, \"x\""),
        game: None,
    };
    let add = |points| export.add(result_cells(&named(run(points)))).unwrap();
    let mut files: Vec<Vec<u8>> = (0..100).filter_map(add).collect();
    files.push(export.finish());
    assert!(files.iter().all(|file| file.len() <= 1000));
    assert!(files.iter().all(|file| file.starts_with("\u{feff}time_utc,".as_bytes())));
    let rows = files.iter().flat_map(|file| csv::Reader::from_reader(&file[..]).into_records());
    let rows: Vec<_> = rows.map(Result::unwrap).collect();
    assert!(rows.iter().map(|row| row[6].parse::<i64>().unwrap()).eq(0..100));
    assert_eq!((&rows[0][3], &rows[0][4]), ("'400000000000000001", "小明, \"x\""));
}
