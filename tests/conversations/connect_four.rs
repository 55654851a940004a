//! Connect Four between two people.

use parlor::sandbox::{BOT_ID, Membership};

use crate::support::plays::{Duel, give_up};
use crate::support::*;

#[tokio::test]
async fn a_game_is_played_to_its_end_at_one_call_a_move_and_ranked_in_its_own_server_only() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::start(&ada, &ben, &[]).await;
    let calls_before = parlor.requests("").len();
    let end = duel.play("4455667").await.clone();
    parlor.settled().await;
    assert_eq!(parlor.requests("").len() - calls_before, 7);

    let trophy = end.text().lines().find(|line| line.contains('🏆')).unwrap().to_owned();
    assert!(trophy.contains(&duel.red.person.name) && !trophy.contains(&duel.yellow.person.name));
    assert_eq!(String::from_iter(&end.grid()[5]), "⚪⚪⚪🟥🟥🟥🟥");
    end.has("rating 1662 (+162)");
    ada.leaderboard("Connect Four")
        .await
        .has(&format!("🥇 {} · **1662?** · 1W 0L 0D", duel.red.person.name));
    ada.in_server(77 << 22).leaderboard("Connect Four").await.has("Nobody is here yet");
}

#[tokio::test]
async fn every_refusal_is_private_and_changes_nothing() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    ada.challenge(&ada, &[]).await.says_privately("yourself");
    ada.challenge(&ben, &[("computer", "Easy")]).await.says_privately("not both");
    let robot = Person { is_bot: true, ..Person::new(5, "Robot") };
    ada.command_on("connect4", ("opponent", &robot), &[]).await.says_privately("Bots can't");
    ada.command_on("connect4", ("opponent", &Person { id: BOT_ID, ..robot }), &[])
        .await
        .public()
        .has("Computer (Adaptive)");

    let mut duel = Duel::start(&ada, &ben, &[]).await;
    let board = duel.play("111111").await.clone();
    assert_eq!(board.rows()[0][0]["disabled"], true);
    cleo.press(&board, "2").await.says_privately("isn't your game");
    cleo.press(&board, "🏳️").await.says_privately("isn't your game");
    duel.yellow.press(&board, "2").await.says_privately("not your turn");
    duel.red.press(&board, "1").await.says_privately("Column 1 is full");
    for id in ["", "tune:guess", "2:1:\"again\""] {
        ada.answer(ada.tap_id(&board, id)).await.says_privately("too old for me to read");
    }
    ada.answer(ada.tap_id(&board, "1:0:\"arm\"")).await.says_privately("no longer have this game");
    assert_eq!(parlor.message(board.id).revision, board.revision);

    give_up(&ada, &board).await;
    duel.red.press(&board, "2").await.says_privately("over");
    ben.press(&board, "🏳️").await.says_privately("over");
}

#[tokio::test]
async fn a_double_click_drops_one_disc_resigns_nothing_and_wins_once() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::start(&ada, &ben, &[]).await;
    for (face, discs) in
        [("🏳️", 0), ("1", 1), ("2", 2), ("1", 3), ("2", 4), ("1", 5), ("2", 6), ("1", 7)]
    {
        for click in [(); 2].map(|()| duel.mover().click(&duel.board, face)) {
            ada.answer(click).await;
        }
        duel.board = parlor
            .until("the board", |world| {
                Some(world.messages[&duel.board.id].clone()).filter(|now| now.discs() == discs)
            })
            .await;
        assert_eq!(duel.board.text().contains('🏆'), discs == 7);
    }
    ada.leaderboard("Connect Four").await.has("1W 0L 0D").has("0W 1L 0D");
    assert_eq!(parlor.database.count(GAME_RESULTS).await, 2);
}

#[tokio::test]
async fn old_buttons_and_timers_leave_a_game_as_it_is() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let challenge = ada.command("connect4", &[]).await.public();
    let empty = ben.press(&challenge, "✅").await.redrawn();
    let mut duel =
        Duel { board: empty.has("🔴 **Ada**").clone(), red: ada.clone(), yellow: ben.clone() };
    let board = duel.play("44").await.clone();
    for (player, message, face) in [
        (&ben, &challenge, "✅"),
        (&ada, &challenge, "❌"),
        (&ada, &challenge, "🤖"),
        (&duel.red, &empty, "7"),
    ] {
        assert_eq!(player.press(message, face).await.redrawn().text(), board.text());
    }
    cleo.press(&challenge, "✅").await.says_privately("accepted that challenge first");

    let end = give_up(&ada, &board).await;
    let lapsing = cleo.command("connect4", &[]).await.public();
    parlor.pass(MINUTE * 11).await;
    parlor.shows(&lapsing, "expired").await;
    assert_eq!(parlor.message(end.id).revision, end.revision);
    ben.press(&lapsing, "✅").await.says_privately("over");
}

#[tokio::test]
async fn two_games_share_a_channel_and_go_on_after_a_restart() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let (mut first, mut second) =
        (Duel::start(&ada, &ben, &[]).await, Duel::start(&ada, &ben, &[]).await);
    tokio::join!(first.play("1212"), second.play("776"));
    parlor.restart().await;
    first.play("121").await.has("🏆");
    assert_eq!(second.play("6").await.lacks("🏆").discs(), 4);
}

#[tokio::test]
async fn running_out_of_time_loses() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::start(&ada, &ben, &[("clock", "30 seconds")]).await;
    duel.play("444").await.has("in 30 seconds");
    parlor.pass(MINUTE / 2).await;
    parlor
        .shows(&duel.board, &format!("🏆 🔴 **{}** wins", duel.red.person.name))
        .await
        .has("ran out of time");
}

#[tokio::test]
async fn a_rematch_is_a_new_message_with_colours_swapped() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::start(&ada, &ben, &[]).await;
    let end = duel.play("1212121").await.clone();
    ada.press(&end, "🔁").await.redrawn().has("Ada asks for a rematch");
    let [first, second] = [(); 2].map(|()| ben.click(&end, "🔁"));
    ben.answer(first).await.public().has(&format!("🔴 **{}** to move", duel.yellow.person.name));
    ben.answer(second).await.redrawn();
    let shrunk = parlor.shows(&end, "rematch is below").await;
    assert!(shrunk.has("🏆").grid().is_empty() && shrunk.rows().concat().len() == 2);
    assert_eq!(parlor.database.count("matches").await, 2);
}

#[tokio::test]
async fn only_a_challenge_pings_and_only_once_in_ten_minutes() {
    let parlor = Parlor::start().await;
    let [everyone, ticks] = parlor.players(["@everyone <@1>", &"`".repeat(32)]);
    let first = everyone.challenge(&ticks, &[]).await.public();
    assert_eq!(first.pings, [ticks.person.id.to_string()]);
    everyone
        .press(&everyone.command("connect4", &[]).await.public(), "❌")
        .await
        .redrawn()
        .has("withdrew");
    let second = everyone.command_on("dare", ("opponent", &ticks.person), &[]).await;
    everyone.follow_up(second.interaction).await.has("didn't ping");
    assert!(second.public().pings.is_empty());
    let board = ticks.press(&first, "✅").await.redrawn();
    board.has(r"**\@everyone \<\@1\>**").has(&format!("**{}**", r"\`".repeat(32)));
    assert_eq!((board.grid().len(), board.content.as_str()), (6, ""));
}

#[tokio::test]
async fn a_deleted_board_can_be_posted_afresh_or_given_up() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::under_way(&ada, &ben).await;
    let old = duel.board.clone();
    let list = ada.command("games", &[]).await.private();
    list.has("**Connect Four** with Ben: ")
        .has("move")
        .has("due at <t:")
        .has(&format!("/channels/{GUILD_ID}/{CHANNEL_ID}/{}", old.id));

    duel.board = ada.press(&list, "📌").await.public();
    assert_eq!(ada.answer(ada.tap(&list, "📌")).await.callback, 6, "a double tap posts once");
    assert_eq!(duel.play("3").await.discs(), 3);
    let link = format!(
        "moved to a newer message: https://discord.com/channels/{GUILD_ID}/{CHANNEL_ID}/{}",
        duel.board.id
    );
    assert!(parlor.shows(&old, &link).await.rows().is_empty());
    duel.yellow.press(&old, "4").await.redrawn().has(&link);

    parlor.sandbox.with(|world| world.messages.remove(&duel.board.id));
    let question = ada.press(&list, "🏳️").await.redrawn();
    question.has("your rating falls");
    ada.press(&question, "✅").await.redrawn().has("You have no open games");
    ben.leaderboard("Connect Four").await.has("🥇 Ben");
}

#[tokio::test]
async fn a_turn_notice_pings_the_player_to_move_and_goes_when_they_do() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::under_way(&ada, &ben).await;
    parlor.pass(MINUTE * 5 / 2).await;
    let notice = parlor
        .until("a notice", |world| {
            world.messages.values().find(|each| each.content.contains("your move")).cloned()
        })
        .await;
    assert_eq!(notice.has(&format!("/{}", duel.board.id)).pings, [duel.red.person.id.to_string()]);
    parlor.settled().await;
    parlor.restart().await;
    duel.play("3").await;
    parlor
        .until("the notice to go", |world| (!world.messages.contains_key(&notice.id)).then_some(()))
        .await;

    // Without Send Messages it tries once, and the game goes on.
    parlor.channel(|channel| channel.permissions &= !(1 << 11));
    parlor.pass(MINUTE * 5 / 2).await;
    parlor
        .until("a refused notice", |world| {
            world.exchanges.iter().find(|each| each.status == 403).map(drop)
        })
        .await;
    parlor.settled().await;
    assert_eq!(duel.play("4").await.discs(), 4);
    assert_eq!(parlor.requests("POST /channels").len(), 2);
    let warning = ada.follow_up(ada.command("connect4", &[]).await.interaction).await;
    warning.has("**Send Messages**").has("can't ping anyone");
}

#[tokio::test]
async fn a_challenge_that_could_never_be_accepted_is_refused_with_the_reason() {
    let parlor = Parlor::start().await;
    let [ada, mut ben] = parlor.players(["Ada", "Ben"]);
    for (membership, reason) in [
        (Membership::Stranger, "Ben isn't in this server"),
        (Membership::CannotSee, "Ben can't see this channel"),
        (Membership::TimedOut, "Ben can't take part"),
    ] {
        ben.person.membership = membership;
        ada.challenge(&ben, &[]).await.says_privately(reason);
    }
    assert_eq!(parlor.database.count("matches").await, 0);
}

#[tokio::test]
async fn a_rematch_that_is_accepted_late_pings_whoever_asked_for_it() {
    let parlor = Parlor::start().await;
    let mut duel =
        Duel::start(&parlor.player("Ada"), &parlor.player("Ben"), &[("clock", "30 seconds")]).await;
    let end = duel.play("1212121").await.clone();
    duel.yellow.press(&end, "🔁").await.redrawn();
    parlor.pass(MINUTE / 60 * 79).await;
    duel.red.press(&end, "🔁").await.public();
    let asker = [duel.yellow.person.id.to_string()];
    let is_notice =
        |message: &&Message| message.content.contains("your move") && message.pings == asker;
    parlor.until("a notice", |world| world.messages.values().find(is_notice).map(drop)).await;
}
