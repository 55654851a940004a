//! `/setup`, the daily post, streaks and seasons. The clock starts at 08:30 UTC on 25 December.

use crate::support::plays::{Duel, beat, give_up, score_in_simon, set_up, solve_daily};
use crate::support::*;

fn holders(parlor: &Parlor) -> Vec<u64> {
    parlor.sandbox.with(|world| {
        world.servers[&GUILD_ID]
            .holders
            .iter()
            .filter(|(_, role)| *role == PRIZE)
            .map(|&(user, _)| user)
            .collect()
    })
}

#[tokio::test]
async fn setup_is_for_managers_finds_zones_and_turns_each_setting_off() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    ada.command("setup", &[("hour", "9")]).await.says_privately("Manage Server");
    set_up(&ada, &[]).await.has("08:00").has("`UTC`");
    set_up(&ada, &[("timezone", "東京"), ("hour", "9")])
        .await
        .has("the time on your clock")
        .has("09:00")
        .has("`UTC`");
    let question = set_up(&ada, &[("timezone", "EST")]).await;
    ada.press(question.has("`UTC`"), "🕒").await.says_privately("Manage Server");
    ada.as_admin()
        .press(&question, "🕒 03:3")
        .await
        .redrawn()
        .has("`America/New_York`")
        .lacks("❌");
    let typing = parlor
        .sandbox
        .with(|world| world.type_option(&ada.person, CHANNEL_ID, "setup", ("timezone", "são p")))
        .unwrap();
    assert_eq!(
        parlor.sandbox.first_answer(typing).await.unwrap().suggestions[0],
        "America/Sao_Paulo"
    );

    parlor.channel(|channel| channel.permissions &= !(1 << 11));
    let options = [
        ("channel", &*CHANNEL_ID.to_string()),
        ("timezone", "UTC-3"),
        ("hour", "23"),
        ("tidy", "true"),
    ];
    let mut settings = set_up(&ada, &options).await;
    ada.press(settings.has("UTC-03:00").has("23:00").has("**Send Messages**"), "☀️")
        .await
        .says_privately("Manage Server");
    for mark in ["☀️", "🌍", "⏰", "🧹"] {
        settings = ada.as_admin().press(&settings, mark).await.redrawn();
    }
    settings.has("no daily post").has("08:00").has("`UTC`").lacks("⚠️");
    assert!(settings.rows().concat().iter().all(|button| button["label"] != "Off"));
}

#[tokio::test]
async fn the_daily_post_comes_once_a_local_day_counts_solvers_and_rests() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    set_up(&ada, &[("channel", &CHANNEL_ID.to_string()), ("timezone", "são paulo"), ("hour", "5")])
        .await;
    let post = parlor.posted("☀️ Daily puzzles · 2026-12-25").await;
    let tune = ben.press(&post, "🎵").await.private();
    ben.press(&ben.type_in(&tune, "11111111").await.redrawn(), "✔️").await;
    solve_daily(&ben).await;
    // It is 22:30 there, and already the 26th in UTC.
    parlor.pass(HOUR * 17).await;
    solve_daily(&ada).await.has("2026-12-25");
    parlor.pass(SECOND * 3).await;
    assert!(parlor.shows(&post, "Played today: Ada, Ben").await.pings.is_empty());
    ada.command("daily", &[])
        .await
        .private()
        .has("✅ solved")
        .has("not played yet")
        .has("Streak: 1 day");

    ada.press(&post, "📊").await.private().has("`1.` Ada · 🎵 1\n`2.` Ben · 🎵 2");
    parlor.pass(HOUR * 7).await;
    parlor.posted("2026-12-26").await.has("Nobody has played yet").has("**2**/7");
    parlor.stop().await;
    parlor.pass(DAY * 3).await;
    parlor.restart().await;
    parlor.posted("2026-12-29").await.has("Last week");
    parlor.pass(DAY * 12).await;
    parlor.outbox_done().await;
    assert_eq!(parlor.posts("☀️").len(), 3);
    score_in_simon(&ada, 1).await;
    parlor.pass(DAY).await;
    parlor.posted("2027-01-11").await;
}

#[tokio::test]
async fn a_missed_day_is_forgiven_and_a_change_of_zone_breaks_no_streak_and_gives_no_second_attempt()
 {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    solve_daily(&ada).await;
    parlor.pass(DAY * 2).await;
    solve_daily(&ada).await.has("Streak: 2 days · a missed day was forgiven");
    // Then, at 23:30 on the 27th, a second change takes it straight to the 29th.
    set_up(&ada, &[("timezone", "UTC-11")]).await;
    ada.command("daily", &[("game", "Tune Sleuth")]).await.private().has("2026-12-27").has("🏆");
    parlor.pass(HOUR * 26).await;
    set_up(&ada, &[("timezone", "Kiritimati")]).await;
    ada.leaderboard("Daily streaks").await.has("Ada · **2 days**");
    solve_daily(&ada).await.has("2026-12-29").has("Streak: 3 days");
}

#[tokio::test]
async fn in_two_servers_a_day_apart_each_date_has_one_attempt_and_answers_cost_it() {
    let parlor = Parlor::start().await;
    let [west, ben] = parlor.players(["Ada", "Ben"]);
    let east = west.in_server(77 << 22);
    set_up(&west, &[("timezone", "UTC-10")]).await;
    set_up(&east, &[("timezone", "Kiritimati")]).await;
    parlor.pass(HOUR * 3).await;
    solve_daily(&west).await.has("2026-12-25");
    solve_daily(&east).await.has("2026-12-26").has("Streak: 2 days");

    let ben_east = ben.in_server(77 << 22);
    let table =
        ben_east.press(&ben_east.command("daily", &[]).await.private(), "📊").await.private();
    ben_east
        .press(table.has("Ada · 🎵 1").lacks("the tune").lacks("solution"), "✅")
        .await
        .redrawn()
        .has("the tune")
        .has("The solution");
    ben.command("daily", &[("game", "Connect Four")])
        .await
        .private()
        .has("2026-12-25")
        .has("You ended this puzzle");

    parlor.pass(DAY).await;
    west.command("daily", &[("game", "Tune Sleuth")])
        .await
        .private()
        .has("2026-12-26")
        .has("🏆")
        .has("Streak: 2 days");
    solve_daily(&east).await.has("Streak: 3 days");
}

#[tokio::test]
async fn early_endings_are_rated_once_a_day_and_count_for_no_month() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    for says in ["too short to count for the week", "isn't rated", "isn't rated"] {
        give_up(&ben, &Duel::under_way(&ada, &ben).await.board).await.has(says);
    }
    ada.leaderboard("Connect Four").await.has("🥇 Ada · **1662?** · 1W").lacks("🥈");
    ada.command("leaderboard", &[("period", "This month")])
        .await
        .public()
        .has("Nobody is here yet");
    parlor.pass(DAY).await;
    give_up(&ben, &Duel::under_way(&ada, &ben).await.board).await.has("rating");
}

#[tokio::test]
async fn a_server_that_has_never_run_setup_has_a_champion_too() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    beat(&ada, &ben).await;
    parlor.pass(DAY * 7).await;
    parlor.outbox_done().await;
    ada.command("stats", &[]).await.public().has("👑 Champion ×1: 2026-12");
    ben.command("stats", &[]).await.public().lacks("👑");
    assert_eq!(parlor.posts("👑 Results").len(), 0);
}

#[tokio::test]
async fn a_month_ends_with_its_champion_and_the_role_moves_only_among_those_it_was_given_to() {
    let mut parlor = Parlor::start().await;
    let [ada, ben, cleo, dev] = parlor.players(["Ada", "Ben", "Cleo", "Dev"]);
    parlor.add_roles(&ada);
    parlor.sandbox.with(|world| {
        world.servers.get_mut(&GUILD_ID).unwrap().holders.insert((dev.person.id, PRIZE))
    });
    set_up(
        &ada,
        &[
            ("channel", &CHANNEL_ID.to_string()),
            ("champion", &PRIZE.to_string()),
            ("timezone", "UTC-3"),
        ],
    )
    .await;
    // Ben has more wins, but only 6 ⭐ a day count, and Ada plays on two days.
    for (winner, loser) in
        [(&ada, &ben), (&ada, &cleo), (&ben, &cleo), (&ben, &cleo), (&ben, &dev), (&ben, &dev)]
    {
        beat(winner, loser).await;
    }
    parlor.pass(DAY * 6 + HOUR * 16).await;
    beat(&ada, &dev).await;
    score_in_simon(&ada, 2).await;
    parlor.pass(HOUR * 3).await;
    parlor
        .posted("👑 Results for 2026-12")
        .await
        .has("🏆 **Ada**")
        .has("🥇 Ada · **7** ⭐")
        .has("🥈 Ben · **6** ⭐")
        .has("🥇 Connect Four: Ben");
    parlor.restart().await;
    parlor.outbox_done().await;
    assert_eq!(
        (holders(&parlor), parlor.posts("👑 Results").len()),
        (vec![ada.person.id, dev.person.id], 1)
    );
    ada.command("stats", &[]).await.public().has("👑 Champion ×1: 2026-12");
    ada.command("leaderboard", &[("game", "Connect Four"), ("period", "Last month")])
        .await
        .public()
        .has("🥈 Ada · **3 wins**");
    ada.command("leaderboard", &[("game", "Connect Four"), ("period", "Last week")])
        .await
        .public()
        .has("🥈 Ada · **2 wins**");

    for loser in [&ada, &ben, &dev] {
        beat(&cleo, loser).await;
    }
    parlor
        .sandbox
        .with(|world| world.servers.get_mut(&GUILD_ID).unwrap().departed.insert(cleo.person.id));
    parlor.pass(DAY * 31).await;
    parlor.posted("Results for 2027-01").await.has("🏆 **Cleo**");
    eventually("the fault", async || {
        parlor.database.count("setups WHERE role_fault IS NOT NULL").await == 1
    })
    .await;
    assert_eq!(holders(&parlor), [dev.person.id]);
    set_up(&ada, &[]).await.has("has left the server");
}

#[tokio::test]
async fn an_unfit_role_is_refused_and_a_deleted_channel_or_role_is_named_and_not_retried() {
    let parlor = Parlor::start().await;
    let [owner, manager] = parlor.players(["Ada", "Ben"]);
    parlor.add_roles(&owner);
    parlor.sandbox.with(|world| {
        let roles = &mut world.servers.get_mut(&GUILD_ID).unwrap().roles;
        roles.extend([
            (1, Role { position: 1, permissions: 1 << 2, is_managed: false }),
            (2, Role { position: 9, ..Role::default() }),
        ]);
    });
    for (player, role, reason) in [
        (&owner, 1, "can moderate"),
        (&owner, 2, "I can't give"),
        (&owner, BOT_ROLE, "Nobody can give"),
        (&owner, GUILD_ID, "Nobody can give"),
        (&manager, PRIZE, "couldn't give that role yourself"),
    ] {
        set_up(player, &[("champion", &role.to_string())]).await.has(reason);
    }

    let options =
        [("champion", "1"), ("timezone", "India"), ("language", "Deutsch"), ("tidy", "true")];
    let saved = set_up(&owner, &options).await;
    saved
        .has("`champion` wasn't saved")
        .has("gets no role")
        .has("Asia/Kolkata")
        .has("Deutsch")
        .has("`tidy` is on");
    owner.as_admin().press(&saved, "🌍").await.redrawn();

    let other = owner.in_channel(CHANNEL_ID + 1);
    set_up(
        &owner,
        &[("channel", &other.channel.to_string()), ("champion", &PRIZE.to_string()), ("hour", "9")],
    )
    .await
    .lacks("⚠️");
    parlor.sandbox.with(|world| {
        (
            world.channels.remove(&other.channel),
            world.servers.get_mut(&GUILD_ID).unwrap().roles.remove(&PRIZE),
        )
    });
    parlor.pass(HOUR).await;
    parlor.outbox_done().await;
    set_up(&manager, &[]).await.has("channel has been deleted").has("role has been deleted");
    parlor.outbox_done().await;
    assert_eq!(parlor.requests("POST /channels").len(), 1);
}

/// A server whose December has been won by Ada, and is about to end.
async fn won_month(parlor: &Parlor) -> [Player; 2] {
    let [owner, ada, ben, cleo] = parlor.players(["Owner", "Ada", "Ben", "Cleo"]);
    parlor.add_roles(&owner);
    set_up(&owner, &[("champion", &PRIZE.to_string())]).await.lacks("⚠️");
    for loser in [&owner, &ben, &cleo] {
        beat(&ada, loser).await;
    }
    [owner, ada]
}

async fn end_month(parlor: &Parlor) {
    parlor.pass(DAY * 7).await;
    eventually("the title", async || parlor.database.count("champions").await == 1).await;
    parlor.outbox_done().await;
}

fn change_prize(parlor: &Parlor, change: impl FnOnce(&mut Role)) {
    parlor.sandbox.with(|world| {
        change(world.servers.get_mut(&GUILD_ID).unwrap().roles.get_mut(&PRIZE).unwrap())
    });
}

#[tokio::test]
async fn a_role_that_has_gained_powers_is_withheld_and_one_that_a_moderator_removes_stays_off() {
    let parlor = Parlor::start().await;
    let [owner, ada] = won_month(&parlor).await;
    let (administrator, mention_everyone) = (1 << 3, 1 << 17);
    change_prize(&parlor, |role| role.permissions = administrator);
    end_month(&parlor).await;
    for permissions in [administrator, mention_everyone] {
        change_prize(&parlor, |role| role.permissions = permissions);
        set_up(&owner, &[]).await.has("won't give it as a prize");
        parlor.outbox_done().await;
        assert!(holders(&parlor).is_empty());
    }

    // The bot's own role is older, so it ranks higher at the same position.
    change_prize(&parlor, |role| *role = Role { position: 5, ..Role::default() });
    set_up(&owner, &[]).await.lacks("⚠️");
    parlor.outbox_done().await;
    assert_eq!(holders(&parlor), [ada.person.id]);

    parlor.sandbox.with(|world| {
        world.servers.get_mut(&GUILD_ID).unwrap().holders.remove(&(ada.person.id, PRIZE))
    });
    set_up(&owner, &[("hour", "9")]).await;
    parlor.outbox_done().await;
    assert!(holders(&parlor).is_empty());
}

#[tokio::test]
async fn removing_the_champions_scores_takes_the_role_for_good() {
    let parlor = Parlor::start().await;
    let [owner, _] = won_month(&parlor).await;
    end_month(&parlor).await;
    assert_eq!(holders(&parlor).len(), 1);
    let admin = owner.as_admin();
    admin
        .press(&admin.command("scores remove", &[("name", "Ada")]).await.private(), "✅")
        .await
        .redrawn();
    set_up(&owner, &[]).await;
    parlor.outbox_done().await;
    assert!(holders(&parlor).is_empty());
    admin.command("scores remove", &[("name", "Ada")]).await.says_privately("Nobody called");
    let stranger = parlor.player("Zed").person;
    admin
        .command_on("scores remove", ("player", &stranger), &[])
        .await
        .says_privately("nothing to remove");
}

#[tokio::test]
async fn an_erased_champions_role_goes_once_discord_is_back() {
    let mut parlor = Parlor::start().await;
    let [_, ada] = won_month(&parlor).await;
    end_month(&parlor).await;
    parlor.inject("DELETE /roles/", u32::MAX, Effect::Fail(502, 0));
    plays::forget(&ada).await;
    parlor.bot().logged("failed, so the next try").await;
    parlor.restart().await;
    assert_eq!(holders(&parlor), [ada.person.id]);

    parlor.sandbox.with(|world| world.faults.clear());
    eventually("the role to go", async || {
        parlor.pass(MINUTE).await;
        parlor.database.count("role_holders").await == 0
    })
    .await;
    assert!(holders(&parlor).is_empty());
}

#[tokio::test]
async fn a_solve_anywhere_keeps_a_streak_everywhere() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let in_dm = ada.in_place(500_000_000_000_000_001, Kind::BotDm);
    for player in [&ada, &in_dm, &in_dm] {
        solve_daily(player).await;
        parlor.pass(DAY).await;
    }
    ada.leaderboard("Daily streaks").await.has("Ada · **3 days**");
    solve_daily(&ada).await.has("Streak: 4 days");
}
