//! `/scores`, `/forget-me`, and servers that remove the bot.

use serde_json::json;

use crate::support::plays::{Duel, beat, score_in_simon, solve_daily, train};
use crate::support::*;

#[tokio::test]
async fn a_member_without_manage_server_is_refused_by_the_bot_itself() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    score_in_simon(&ada, 1).await;
    ada.command("scores export", &[]).await.says_privately("Manage Server");
    for (command, option) in
        [("scores reset", ("game", "Simon")), ("scores remove", ("name", "Ada"))]
    {
        ada.command(command, &[option]).await.says_privately("Manage Server");
        let question = ada.as_admin().command(command, &[option]).await.private();
        ada.press(&question, "✅").await.says_privately("Manage Server");
        ada.press(&question, "❌").await.redrawn().has("Nothing was changed");
    }
    ada.leaderboard("Simon").await.has("🥇 Ada");
}

#[tokio::test]
async fn remove_and_reset_touch_only_what_they_name() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo, twin] = parlor.players(["Ada", "Ben", "Cleo", "cleo"]);
    let (admin, elsewhere) = (ada.as_admin(), ben.in_server(77 << 22));
    beat(&ada, &ben).await;
    for player in [&ben, &cleo, &twin, &ada, &elsewhere] {
        score_in_simon(player, 1).await;
        parlor.pass(MOMENT).await;
    }
    let confirm = async |question: Answer| admin.press(&question.private(), "✅").await.redrawn();
    confirm(admin.command_on("scores remove", ("player", &ben.person), &[]).await).await;
    ada.leaderboard("Connect Four").await.has("Ada · **1662?**").lacks("Ben");

    admin
        .command("scores remove", &[("name", "Dora")])
        .await
        .says_privately("Nobody called “Dora”");
    admin
        .command("scores remove", &[("name", "CLEO")])
        .await
        .says_privately(&twin.person.id.to_string());
    confirm(admin.command("scores remove", &[("name", &twin.person.id.to_string())]).await).await;
    ada.leaderboard("Simon").await.has("🥇 Cleo").has("🥈 Ada").lacks("🥉");

    confirm(admin.command("scores reset", &[("game", "Simon")]).await).await;
    ada.leaderboard("Simon").await.lacks("Cleo").lacks("Ada");
    ada.leaderboard("Connect Four").await.has("Ada");
    elsewhere.leaderboard("Simon").await.has("🥇 Ben");
}

#[tokio::test]
async fn an_export_too_large_for_one_upload_is_split_and_whole() {
    let parlor = Parlor::start().await;
    let [formula, chinese] = parlor.players(["=1+1", "小明"]);
    beat(&formula, &chinese).await;
    let bulk: Vec<String> =
        (1..=5000).map(|id| format!("({GUILD_ID}, 'simon', {id}, 9, 0, {id}, 0, 0)")).collect();
    let columns = "scope_id, leaderboard, match_id, user_id, recorded_at, points, hints, millis";
    parlor
        .database
        .query(&format!("INSERT INTO results ({columns}) VALUES {}", bulk.join(",")))
        .await;
    parlor.sandbox.with(|world| world.attachment_size_limit = 70_000);

    formula.as_admin().command("scores export", &[]).await;
    let parts = parlor
        .until("the last part", |world| {
            let parts: Vec<Message> = world
                .messages
                .values()
                .filter(|each| !each.attachments.is_empty())
                .cloned()
                .collect();
            parts.last()?.content.starts_with("5004 results").then_some(parts)
        })
        .await;
    assert!(parts.len() > 5 && parts.iter().all(|part| part.private_to.is_some()));
    let rows: Vec<_> = parts
        .iter()
        .flat_map(|part| csv::Reader::from_reader(&part.attachments[0].bytes[..]).into_records())
        .map(Result::unwrap)
        .collect();
    assert_eq!(rows.len(), 5004);
    let rows =
        Vec::from_iter(rows.into_iter().filter(|row| row.iter().all(|cell| cell != "Overall")));
    assert_eq!(rows.len(), 5002);
    assert_eq!(
        [&rows[0][3], &rows[0][4], &rows[0][5], &rows[1][4]],
        [&format!("'{}", formula.person.id), "'=1+1", "win", "小明"]
    );
}

#[tokio::test]
async fn forget_me_leaves_no_id_or_name_and_opponents_keep_their_results() {
    let parlor = Parlor::start().await;
    let [zelda, ben] = parlor.players(["Zelda Quill", "Ben"]);
    beat(&zelda, &ben).await;
    score_in_simon(&zelda.in_server(77 << 22), 3).await;
    zelda.command("daily", &[("game", "Connect Four")]).await;
    zelda.command("preferences", &[("discs", "Colors")]).await;
    let (open, invitation) =
        (Duel::under_way(&ben, &zelda).await, ben.challenge(&zelda, &[]).await.public());

    let traces = async || {
        let id = zelda.person.id;
        let stored = match &parlor.database {
            Database::Sqlite(_) => parlor.files(),
            database => {
                let dump = "SELECT CAST(query_to_xml('SELECT * FROM ' || tablename, true, false, '') AS TEXT) FROM pg_tables WHERE schemaname = 'public'";
                database.query(dump).await.concat().into_bytes()
            }
        };
        let forms = [
            &id.to_be_bytes()[..],
            &id.wrapping_neg().to_be_bytes(),
            id.to_string().as_bytes(),
            b"Zelda",
        ]
        .map(Vec::from);
        forms.iter().filter(|form| stored.windows(form.len()).any(|window| window == *form)).count()
    };
    let question = zelda.command("forget-me", &[]).await.private();
    assert!(traces().await >= 2);
    zelda.press(&question, "✅").await.redrawn().has("are erased");
    let end = parlor.shows(&open.board, "**Ben** wins").await;
    assert_eq!(end.lacks("Zelda").text().matches("rating").count(), 1);
    parlor.shows(&invitation, "declined").await;
    assert_eq!(traces().await, 0);
    ben.leaderboard("Connect Four").await.has("1W 1L 0D").lacks("Zelda");
    ben.command("stats", &[]).await.public().has("L W");
    ben.press(&end, "🔁").await.says_privately("no longer playing");
}

#[tokio::test]
async fn a_removal_starts_the_thirty_days_and_an_outage_does_not() {
    let mut parlor = Parlor::start().await;
    let [down, returns, leaves, leaves_unseen] = [1, 2, 3, 4].map(|number: u64| number << 22);
    for guild in [down, returns, leaves, leaves_unseen] {
        score_in_simon(&parlor.player("Ada").in_server(guild), 1).await;
    }
    parlor.sandbox.with(|world| {
        world.gateway.dispatch(
            down,
            "GUILD_DELETE",
            &json!({ "id": down.to_string(), "unavailable": true }),
        );
        world.gateway.leave(returns);
        world.gateway.join(returns);
        world.gateway.leave(leaves);
    });
    let database = parlor.database.clone();
    let removed = async |guilds: &[u64]| {
        let expected: Vec<String> = guilds.iter().map(u64::to_string).collect();
        let query =
            "SELECT CAST(id AS TEXT) FROM scopes WHERE removed_at IS NOT NULL ORDER BY scopes.id";
        eventually("removals to be noted", async || database.query(query).await == expected).await;
    };
    removed(&[leaves]).await;
    parlor.stop().await;
    parlor.sandbox.with(|world| world.gateway.leave(leaves_unseen));
    parlor.pass(DAY).await;
    parlor.restart().await;
    removed(&[leaves, leaves_unseen]).await;

    parlor.stop().await;
    parlor.pass(DAY * 29).await;
    parlor.restart().await;
    parlor.bot().logged("erased the data of 1 server").await;
    for table in ["matches", "results", "standings", "members"] {
        let in_guild =
            async |guild| database.count(&format!("{table} WHERE scope_id = {guild}")).await;
        assert!(in_guild(leaves).await == 0 && in_guild(leaves_unseen).await > 0, "{table}");
    }
}

#[tokio::test]
async fn a_server_that_has_only_the_commands_is_kept_and_told_how_to_add_the_bot() {
    let mut parlor = Parlor::start().await;
    let ada = parlor.player("Ada").in_server(77 << 22);
    parlor.sandbox.with(|world| world.gateway.leave(77 << 22));
    parlor.restart().await;
    let advice = ada.follow_up(ada.command("simon", &[]).await.interaction).await;
    advice.has("not fully installed").has("scope=bot").lacks("View Channel");
    score_in_simon(&ada, 2).await;
    for _ in 0..2 {
        parlor.stop().await;
        parlor.pass(DAY * 31).await;
        parlor.restart().await;
        ada.leaderboard("Simon").await.has("🥇 Ada");
    }
    assert_eq!(parlor.database.count("scopes WHERE removed_at IS NULL").await, 1);
}

/// Leaves a row in every table, with Zelda as the champion and the holder of a role.
pub async fn fill_every_table(parlor: &Parlor) -> Player {
    let [zelda, ben, cleo, dev] = parlor.players(["Zelda", "Ben", "Cleo", "Dev"]);
    parlor.add_roles(&zelda);
    zelda
        .as_admin()
        .command("setup", &[("channel", &CHANNEL_ID.to_string()), ("champion", &PRIZE.to_string())])
        .await
        .private();
    for loser in [&ben, &cleo, &dev] {
        beat(&zelda, loser).await;
    }
    parlor.pass(DAY * 7).await;
    parlor
        .until("the role", |world| {
            world.servers[&GUILD_ID].holders.contains(&(zelda.person.id, PRIZE)).then_some(())
        })
        .await;
    let gone = parlor.player("Gone");
    plays::forget(&gone).await;
    solve_daily(&zelda).await;
    train(parlor, &zelda, "Simon", &[]).await;
    let card = zelda
        .as_admin()
        .command("schedule", &[("day", "Monday"), ("time", "20:00")])
        .await
        .public();
    zelda.press(&card, "🔔").await.private();
    let post = parlor.posted("2027-01-01").await;
    zelda.press(&post, "🔔").await.private();
    plays::answer_question(&zelda, &post, true).await;
    zelda.command("preferences", &[("discs", "Shapes")]).await;
    for (host, guest) in [(&zelda, &cleo), (&dev, &zelda)] {
        let declined = guest.press(&host.challenge(guest, &[]).await.public(), "❌").await;
        guest.press(&guest.follow_up(declined.interaction).await, "🚫").await.redrawn();
    }
    plays::moderate(&zelda, &dev, "⛔").await;
    zelda.press(&zelda.command("tournament", &[]).await.public(), "✋").await;

    for is_available in [false, true] {
        parlor.sandbox.with(|world| world.gateway.set_available(GUILD_ID, is_available));
        zelda.in_place(500 << 22, Kind::BotDm).command("help", &[]).await;
        parlor.pass(MINUTE).await;
    }
    eventually("the absence", async || parlor.database.count("absences").await > 0).await;

    let empty = parlor.database.dump().await.into_iter().filter(|(table, rows)| {
        rows.is_empty()
            && !["identifies", "uptime", "overall_fill", "welcomes"].contains(&table.as_str())
    });
    assert_eq!(
        Vec::from_iter(empty.map(|(table, _)| table)),
        [""; 0],
        "a new table needs a row here"
    );
    zelda
}

async fn tables_with(parlor: &Parlor, trace: &str) -> Vec<String> {
    let dump = parlor.database.dump().await;
    dump.into_iter()
        .filter(|(_, rows)| rows.iter().any(|row| row.contains(trace)))
        .map(|(table, _)| table)
        .collect()
}

#[tokio::test]
async fn no_table_is_missed_by_forget_me() {
    let parlor = Parlor::start().await;
    let zelda = fill_every_table(&parlor).await;
    let id = zelda.person.id.to_string();
    assert!(tables_with(&parlor, &id).await.len() >= 8);
    plays::forget(&zelda).await;
    eventually("the role to be taken back", async || {
        parlor.database.count("role_holders").await == 0
    })
    .await;
    assert_eq!(
        [tables_with(&parlor, &id).await, tables_with(&parlor, "Zelda").await].concat(),
        [""; 0]
    );
    assert!(
        parlor
            .sandbox
            .with(|world| !world.servers[&GUILD_ID].holders.contains(&(zelda.person.id, PRIZE)))
    );
}

#[tokio::test]
async fn no_table_is_missed_by_a_servers_erasure() {
    let mut parlor = Parlor::start().await;
    fill_every_table(&parlor).await;
    assert!(tables_with(&parlor, &GUILD_ID.to_string()).await.len() >= 8);
    parlor.sandbox.with(|world| world.gateway.leave(GUILD_ID));
    eventually("the removal", async || {
        parlor.database.count("scopes WHERE removed_at IS NOT NULL").await == 1
    })
    .await;
    parlor.pass(DAY * 31).await;
    parlor.restart().await;
    parlor.bot().logged("erased the data of 1 server").await;
    assert_eq!(tables_with(&parlor, &GUILD_ID.to_string()).await, [""; 0]);
}
