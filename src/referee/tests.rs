//! The referee and the store together, on a fake clock.

use std::sync::atomic::{AtomicI64, Ordering};

use serde_json::{Value, json};

use super::*;
use crate::engine::testing::{START, dice, request};
use crate::engine::{self, Audience, Daily, DailyPuzzle, Press, Tap, UptimeRecord};
use crate::games::GAMES;
use crate::games::connect_four::{ConnectFour, TimeControl};
use crate::games::simon::{Mode, Simon};
use crate::games::tune_sleuth::DailyTune;
use crate::scores::{Period, Standing};
use crate::store::Ladder;
use crate::store::testing::Scratch;
use crate::time::DAY;

const ADA: i64 = 1;
const BEN: i64 = 2;

struct Parlor {
    referee: Referee,
    _scratch: Scratch,
}

fn caller(user: i64, guild: i64) -> Caller {
    static INTERACTIONS: AtomicI64 = AtomicI64::new(1);
    let interaction = InteractionId(INTERACTIONS.fetch_add(1, Ordering::Relaxed));
    Caller {
        interaction,
        scope: ScopeId(guild),
        shard_key: ShardKey(0),
        server_language: None,
        has_bot: true,
        is_moderator: false,
        is_in_group: false,
        is_private: false,
        language: Language::ENGLISH,
        channel: ChannelId(1),
        parent_channel: None,
        user: UserId(user),
        name: Name::new(&format!("Player {user}")),
    }
}

impl Parlor {
    async fn new() -> Self {
        let scratch = Scratch::new().await;
        Self { referee: Referee::new(scratch.open().await, dice(1)), _scratch: scratch }
    }

    async fn press(
        &self,
        caller: Caller,
        game: &Match,
        press: Press,
        typed: &str,
        now: Timestamp,
    ) -> Result<Arc<Match>> {
        let request =
            Request { press, tap: Tap::Single, typed: typed.into(), public_message: None };
        Ok(self
            .referee
            .apply(game.id, Input::Press(caller, request, UptimeRecord::default(), now), now)
            .await?
            .stored)
    }

    async fn challenge(&self, host: i64, guest: i64, now: Timestamp) -> Result<Arc<Match>> {
        let guests = vec![(UserId(guest), Name::new(&format!("Player {guest}")))];
        let set_up = |cx: &mut Context| ConnectFour::challenge(false, TimeControl::Day, cx);
        self.referee
            .load(self.referee.start(&caller(host, 1), guests, set_up, now).await?, None)
            .await
            .map(Arc::new)
    }

    /// A duel that has gone on long enough to count.
    async fn duel(&self, host: i64, guest: i64, now: Timestamp) -> MatchId {
        let mut game = self.challenge(host, guest, now).await.unwrap();
        let moves = [host, guest].into_iter().cycle().zip(["1️⃣", "2️⃣", "3️⃣"].into_iter().cycle());
        for (user, emoji) in [(guest, "✅")].into_iter().chain(moves.take(9)) {
            game = self.press(caller(user, 1), &game, button(&game, emoji), "", now).await.unwrap();
        }
        game.id
    }

    async fn beat(&self, winner: i64, loser: i64, now: Timestamp) {
        self.referee
            .apply(self.duel(winner, loser, now).await, Input::GiveUp(UserId(loser)), now)
            .await
            .unwrap();
    }

    async fn open_daily(&self, user: i64, guild: i64, now: Timestamp) -> Arc<Match> {
        let caller = caller(user, guild);
        let (game, day) = (Daily::of::<DailyTune>(), now.day());
        let play = engine::start(DailyTune::set(day, engine::testing::daily_dice(1)), now);
        let id = self.referee.daily(&caller, &game, play, day, now).await.unwrap();
        self.referee.apply(id, Input::Enter(caller), now).await.unwrap().stored
    }

    async fn solve(&self, game: &Match, guild: i64, now: Timestamp) {
        let user = game.users[0].unwrap().0;
        for action in [json!({ "edit": "typed" }), json!({ "check": 0 })] {
            self.press(caller(user, guild), game, Press::Do(action), &tune(game), now)
                .await
                .unwrap();
        }
    }

    /// Each player's name, and their points, wins or days.
    async fn board(
        &self,
        guild: i64,
        key: &str,
        period: Period,
        now: Timestamp,
    ) -> Vec<(String, i64)> {
        let leaderboard = GAMES.leaderboard(key).unwrap();
        let window = period.window(leaderboard.ranking, now.day());
        let ladder = Ladder { scope: ScopeId(guild), leaderboard, window };
        let places = self.referee.store.leaderboard_page(ladder, 0, 10).await.unwrap();
        places
            .entries
            .iter()
            .map(|entry| {
                let Standing { best, counted_wins, streak_days, .. } = entry.standing;
                (entry.name.unescaped().into(), best.points + counted_wins + streak_days)
            })
            .collect()
    }

    async fn streak(&self, guild: i64, now: Timestamp) -> Option<i64> {
        self.board(guild, "daily", Period::AllTime, now).await.pop().map(|(_, days)| days)
    }
}

fn button(stored: &Match, emoji: &str) -> Press {
    request(&stored.screen(Audience::Public, None, Default::default(), START).0, emoji)
}

fn tune(game: &Match) -> String {
    serde_json::from_str::<Value>(&game.play.state()).unwrap()["game"]["sequencer"]["tune"]
        .as_str()
        .unwrap()
        .into()
}

#[tokio::test]
async fn streaks_cross_midnight_and_break_on_a_second_missed_day() {
    let parlor = Parlor::new().await;
    let midnight = START.day().next().start();
    parlor.solve(&*parlor.open_daily(ADA, 1, START - DAY).await, 1, START - DAY).await;

    // Begun before midnight and solved after the next day's: it still counts for its own day.
    let late = parlor.open_daily(ADA, 1, midnight - MINUTE).await;
    assert_eq!(parlor.streak(1, midnight - MINUTE).await, Some(1));
    assert_eq!(parlor.streak(1, midnight + DAY).await, None);
    let next = parlor.open_daily(ADA, 1, midnight).await;
    assert_ne!(tune(&late), tune(&next));
    parlor.solve(&next, 1, midnight).await;
    parlor.solve(&late, 1, midnight + MINUTE).await;
    assert_eq!(parlor.streak(1, midnight + DAY * 3 - MINUTE).await, Some(3));
    assert_eq!(parlor.streak(1, midnight + DAY * 3).await, None);

    parlor
        .solve(&*parlor.open_daily(ADA, 1, midnight + DAY * 3).await, 1, midnight + DAY * 3)
        .await;
    assert_eq!(parlor.streak(1, midnight + DAY * 3).await, Some(1));
}

#[tokio::test]
async fn one_attempt_counts_in_each_server_where_it_is_opened() {
    let parlor = Parlor::new().await;
    let attempt = parlor.open_daily(ADA, 1, START).await;
    assert_eq!(parlor.open_daily(ADA, 2, START).await.id, attempt.id);
    assert_eq!(tune(&*parlor.open_daily(BEN, 3, START).await), tune(&attempt));
    parlor.solve(&attempt, 2, START).await;
    for (guild, days) in [(1, Some(1)), (2, Some(1)), (3, None)] {
        assert_eq!(parlor.streak(guild, START).await, days);
    }
    parlor.open_daily(ADA, 3, START).await;
    assert_eq!(parlor.streak(3, START).await, Some(1));
}

#[tokio::test]
async fn weeks_and_months_turn_at_utc_midnight_and_three_wins_a_day_count() {
    let parlor = Parlor::new().await;
    let monday = START.day().monday().start() + DAY * 7;
    let new_year = monday + DAY * 4;
    assert_eq!(new_year.iso(), "2027-01-01T00:00:00Z");
    let last_moment = Duration::from_millis(1);
    for at in
        [monday - last_moment; 4].into_iter().chain([monday, new_year - last_moment, new_year])
    {
        parlor.beat(ADA, BEN, at).await;
    }
    for (period, now, wins) in [
        (Period::Week, monday - last_moment, 3),
        (Period::Week, new_year, 3),
        (Period::Month, monday, 5),
        (Period::Month, new_year, 1),
    ] {
        assert_eq!(parlor.board(1, "connect_four", period, now).await, [("Player 1".into(), wins)]);
    }
    assert_eq!(parlor.board(1, "connect_four", Period::Week, monday + DAY * 7).await, []);
}

#[tokio::test]
async fn games_that_end_at_once_all_reach_the_ratings() {
    let parlor = Parlor::new().await;
    let mut games = Vec::new();
    for (host, guest) in [(ADA, BEN), (BEN, ADA)].repeat(4) {
        games.push((parlor.duel(host, guest, START).await, UserId(guest)));
    }
    let give_up = |&(id, loser): &(_, _)| parlor.referee.apply(id, Input::GiveUp(loser), START);
    futures_util::future::try_join_all(games.iter().map(give_up)).await.unwrap();
    let store = &parlor.referee.store;
    let stats = store
        .stats(Tables::Shared(ScopeId(1)), UserId(ADA), UserId(BEN), START.day())
        .await
        .unwrap();
    assert_eq!(
        (stats.standings[0].1.games(), stats.head_to_head),
        (8, vec![(ConnectFour::RATED, [4, 4, 0])])
    );
    let duels = Vec::from_iter(stats.recent.iter().map(|record| record.duel.unwrap()));
    assert!(duels.windows(2).all(|pair| pair[0].rating_after == pair[1].rating_before));
}

#[tokio::test]
async fn a_reset_and_winning_moves_can_race_and_the_standings_still_match_the_results() {
    let parlor = Parlor::new().await;
    let (store, leaderboard) = (&parlor.referee.store, GAMES.leaderboard("connect_four").unwrap());
    for round in 0..10 {
        let now = START + MINUTE * round;
        parlor.beat(ADA, BEN, now).await;
        let games =
            [(parlor.duel(ADA, BEN, now).await, BEN), (parlor.duel(BEN, ADA, now).await, ADA)];
        let [first, second] =
            games.map(|(id, loser)| parlor.referee.apply(id, Input::GiveUp(UserId(loser)), now));
        let (first, reset, second) =
            tokio::join!(first, store.reset_scores(ScopeId(1), leaderboard), second);
        assert!(first.is_ok() && reset.is_ok() && second.is_ok());
        let results = store.results_after(ScopeId(1), None).await.unwrap();
        let results = results
            .iter()
            .filter(|result| result.record.leaderboard.key == leaderboard.key)
            .count();
        let ladder =
            Ladder { scope: ScopeId(1), leaderboard, window: crate::scores::Window::AllTime };
        let standings = store.leaderboard_page(ladder, 0, 10).await.unwrap().entries;
        assert_eq!(
            standings.iter().map(|entry| entry.standing.games()).sum::<i64>(),
            results as i64
        );
    }
}

#[tokio::test]
async fn ten_games_may_be_open_and_challenges_do_not_occupy_their_target() {
    let parlor = Parlor::new().await;
    let simon = async |user, guild| {
        let id = parlor
            .referee
            .start(&caller(user, guild), Vec::new(), |_| Simon::new(Mode::Flash), START)
            .await?;
        parlor.referee.load(id, None).await.map(Arc::new)
    };
    let refusal = |outcome: Result<Arc<Match>>| outcome.err().unwrap().to_string();
    let challenge = parlor.challenge(ADA, BEN, START).await.unwrap();
    for _ in 0..10 {
        simon(BEN, 1).await.unwrap();
    }
    assert!(refusal(simon(BEN, 1).await).contains("have 10 games open"));
    let accept = button(&challenge, "✅");
    assert!(
        refusal(parlor.press(caller(BEN, 1), &challenge, accept, "", START).await)
            .contains("have 10 games open")
    );
    assert_eq!(parlor.referee.load(challenge.id, None).await.unwrap().version, 1);

    for guild in 2..11 {
        simon(BEN, guild).await.unwrap();
    }
    assert!(refusal(simon(BEN, 11).await).contains("20 times a minute"));
}
