//! The tour: three people use every command and every kind of button.
//!
//! Tests read what it shows, and the load benchmark times it. A new feature joins both by joining the tour.

use parlor::sandbox::Membership;

use super::ear::{listen, typed};
use super::plays::{
    Duel, Simon, answer_all, beat, compose, dare_to_level, flip, forget, give_up, moderate,
    score_in_simon, set_up, train,
};
use super::*;

/// Afterwards the sandbox has a record of all that was shown, and the first player has been erased.
pub async fn play(parlor: &Parlor, players: &[Player; 3]) {
    explore(parlor, players).await;
    wind_down(parlor, &players[0]).await;
}

/// The part of the tour that people do. It leaves games of every kind open.
pub async fn explore(parlor: &Parlor, [ada, ben, cleo]: &[Player; 3]) {
    connect_four(parlor, ada, ben, cleo).await;
    parlor.pass(MINUTE).await;
    simon(parlor, ada).await;
    tune_sleuth(ada, ben).await;
    cleo.command("train", &[]).await.private();
    for game in ["Connect Four", "Tune Sleuth", "Simon"] {
        train(parlor, cleo, game, &[1, 3, 5, 9]).await;
    }
    parlor.pass(MINUTE).await;
    dares(parlor, ada, ben, cleo).await;
    house_rules(parlor, ada, ben, cleo).await;
    commands(ada, ben, cleo).await;
    daily_post(parlor, ada, ben, cleo).await;
    parlor.pass(MINUTE).await;
    events(parlor, ada, ben).await;
    compose(ben, "12345432").await;
}

async fn wind_down(parlor: &Parlor, ada: &Player) {
    for time in [MINUTE * 3, MINUTE * 60 * 25] {
        let before = parlor.sandbox.with(|world| world.shown.len());
        parlor.pass(time).await;
        parlor
            .until("a notice or an end", |world| (world.shown.len() > before).then_some(()))
            .await;
    }
    eventually("every game to end", async || {
        parlor.pass(MINUTE).await;
        parlor.database.count("matches WHERE ended_at IS NULL").await == 0
    })
    .await;
    parlor.settled().await;
    parlor.channel(|channel| channel.permissions = 0);
    ada.command("tunesleuth", &[("mode", "Classic")]).await.private();
    ada.follow_up(ada.command("connect4", &[]).await.interaction).await;
    forget(ada).await;
}

async fn connect_four(parlor: &Parlor, ada: &Player, ben: &Player, cleo: &Player) {
    ada.challenge(ada, &[]).await;
    ada.challenge(ben, &[("computer", "Easy")]).await;
    for membership in [Membership::Stranger, Membership::CannotSee, Membership::TimedOut] {
        ada.command_on("connect4", ("opponent", &Person { membership, ..ben.person.clone() }), &[])
            .await;
    }
    let challenge = ada.challenge(ben, &[]).await.public();
    for player in [ada, cleo] {
        player.press(&challenge, "✅").await.private();
    }
    ben.press(&challenge, "❌").await.redrawn();
    ada.press(&ada.command("connect4", &[]).await.public(), "❌").await.redrawn();
    ada.command("connect4", &[]).await.public();

    let mut duel = Duel::start(ada, ben, &[]).await;
    let board = duel.play("444444").await.clone();
    cleo.press(&board, "📖").await.private();
    for player in [&duel.red, &duel.yellow, cleo] {
        player.press(&board, "4").await.private();
    }
    // A sound opening keeps the review quick, even with no optimisation.
    let end = duel.play("1212122233571").await.clone();
    let mut review = cleo.press(&end, "🔍").await.private();
    parlor
        .until("the review", |world| {
            (!world.messages[&review.id].text().contains('⏳')).then_some(())
        })
        .await;
    for face in ["⬅️", "⏭️", "➡️", "⏭️"] {
        review = cleo.press(&review, face).await.redrawn();
    }
    cleo.press(&review, "📣").await.public();
    let retry = cleo.press(&review, "🎯").await.public();
    for face in ["↩️", "📖"] {
        cleo.press(&retry, face).await.private();
    }
    cleo.press(&cleo.press(&retry, "💡").await.redrawn(), "🏳️").await.redrawn();
    let streak = parlor.lacks(&cleo.command("puzzle", &[]).await.public(), "⏳").await;
    cleo.press(&streak, "📖").await.private();
    give_up(cleo, &cleo.press(&streak, "⏭️").await.redrawn()).await;
    let mut quick = Duel::start(ben, cleo, &[("clock", "30 seconds")]).await;
    give_up(ben, quick.play("12").await).await;
    ada.press(&end, "🔁").await.redrawn();
    ben.press(&end, "🔁").await.public();
    Duel::start(ben, cleo, &[]).await.play("257771314744647214154617633623313656555222").await;
    beat(cleo, ada).await;
    Duel::under_way(cleo, ben).await;
    for (level, player) in
        ["Easy", "Medium", "Hard", "Perfect", "Adaptive"].into_iter().zip([cleo, ben].repeat(3))
    {
        let board = player.command("connect4", &[("computer", level)]).await.public();
        give_up(player, &player.press(&board, "4").await.redrawn()).await;
    }
    let mut puzzle = ada.command("daily", &[("game", "Connect Four")]).await.private();
    ada.press(&puzzle, "📖").await.private();
    while !puzzle.components.to_string().contains("📣") {
        let column = puzzle.grid()[0].iter().position(|&cell| cell == '⚪').unwrap() + 1;
        puzzle = ada.press(&puzzle, &column.to_string()).await.redrawn();
    }
    ada.press(&puzzle, "📣").await.public();
    ada.press(&puzzle, "📣").await.private();
}

async fn simon(parlor: &Parlor, ada: &Player) {
    score_in_simon(ada, 3).await;
    let mut run = Simon::start(ada, "Flash").await;
    run.clear(11).await;
    ada.press(&run.board, "📖").await.private();
    for typed in ["?", "1"] {
        ada.type_in(&run.board, typed).await.private();
    }
    // Leaves out one pad, in a hurry.
    let lost = (1..11).find(|&at| run.sequence[at] != run.sequence[at + 1]).unwrap();
    let mut last = 0;
    for pad in &run.sequence[..lost] {
        last = ada.press(&run.board, pad).await.interaction;
    }
    let paused =
        ada.answer(ada.tap_after(last, 450, &run.board, run.sequence[lost + 1])).await.redrawn();
    give_up(ada, paused.has("🐢")).await;
    give_up(ada, &Simon::start(ada, "Reverse").await.board).await;
    let replay = Simon::start(ada, "Replay").await.board;
    let has_pads =
        |world: &World| (world.messages[&replay.id].rows()[0][0]["disabled"] != true).then_some(());
    parlor.passing(SECOND / 4, parlor.until("the pads", has_pads)).await;
}

async fn tune_sleuth(ada: &Player, ben: &Player) {
    let mut board = ada.press(&ada.command("tunesleuth", &[]).await.private(), "🎲").await.public();
    ada.type_in(&board, "?").await.private();
    ada.type_in(&board, "123451").await.private();
    for level in 0..12 {
        if level % 4 == 0 {
            ada.press(&ada.press(&board, "🔊").await.private(), "💡").await.redrawn();
        }
        board =
            ada.type_in(&board, &typed(&listen(&board, [4, 8, 16, 16][level / 3]))).await.redrawn();
    }
    give_up(ben, &ben.command("tunesleuth", &[("mode", "Classic")]).await.public()).await;
    let mut melody =
        ben.command("tunesleuth", &[("mode", "Melody"), ("level", "4")]).await.public();
    ben.press(&melody, "✔️").await.private();
    ben.press(&ben.press(&melody, "🔊").await.private(), "🏳️").await.private();
    for guess in [typed(&listen(&melody, 8)), "1".repeat(8)] {
        melody = ben.press(&ben.type_in(&melody, &guess).await.redrawn(), "✔️").await.redrawn();
    }

    let long = ben
        .command("tunesleuth", &[("mode", "Melody"), ("level", "12"), ("private", "true")])
        .await
        .private();
    let mut long = ben.type_in(&long, &"1234".repeat(4)).await.redrawn();
    for face in ["🎧", "✔️", "➡️", "⬜"] {
        long = ben.press(&long, face).await.redrawn();
    }
    for (player, is_right) in [(ada, true), (ben, false)] {
        let mut daily = player.command("daily", &[("game", "Tune Sleuth")]).await.private();
        player.press(&daily, "🔊").await.private();
        let answer = typed(&listen(&daily, 8));
        for guess in
            ["11111111", "22222222", "33333333", if is_right { &answer } else { "44444444" }]
        {
            daily =
                player.press(&player.type_in(&daily, guess).await.redrawn(), "✔️").await.redrawn();
        }
        player.press(&daily, "📣").await.public();
    }
}

async fn dares(parlor: &Parlor, ada: &Player, ben: &Player, cleo: &Player) {
    let duel = ada.command_on("dare", ("opponent", &ben.person), &[]).await.public();
    cleo.press(&duel, "▶️").await.private();
    for (player, level) in [(ada, 2), (ben, 3)] {
        dare_to_level(player, &duel, level).await;
    }
    let puzzles = ben.command("dare", &[("game", "Puzzles")]).await.public();
    for player in [ada, cleo] {
        let board = parlor.lacks(&player.take_up(&puzzles).await, "⏳").await;
        give_up(player, &board).await;
    }
    ben.press(&puzzles, "🏳️").await.private();
    ben.press(&puzzles, "📊").await.private();

    let quiz = ada.command("dare", &[("game", "Quiz")]).await.public();
    answer_all(parlor, ben, ben.take_up(&quiz).await, 8, &[2]).await;

    let mut board = compose(cleo, "1234543.5511.242").await;
    for face in ["🎧", "🔊", "🎺", "✏️"] {
        board = cleo.press(&board, face).await.redrawn();
    }
    let card = cleo.press(&board, "📣").await.public();
    cleo.press(&card, "🏳️").await.private();
    let mut attempt = ada.take_up(&card).await;
    for guess in ["1".repeat(16), typed(&listen(&attempt, 16))] {
        attempt = ada.press(&ada.type_in(&attempt, &guess).await.redrawn(), "✔️").await.redrawn();
    }
    ben.take_up(&card).await;
}

async fn events(parlor: &Parlor, ada: &Player, ben: &Player) {
    let party = ada.command("party", &[("rounds", "3")]).await.public();
    ben.command("party", &[]).await.private();
    ben.press(&party, "✋").await.redrawn();
    ben.press(&party, "▶️").await.private();
    ada.press(&party, "▶️").await.redrawn();
    let with = async |action: &str| {
        eventually(action, async || {
            parlor.pass(MINUTE / 60).await;
            parlor.message(party.id).components.to_string().contains(action)
        })
        .await;
        parlor.message(party.id)
    };
    for _ in 0..3 {
        let board = with("answer").await;
        let choices = board.rows().concat().into_iter().filter(|button| button["disabled"] != true);
        for (player, button) in [ada, ben].into_iter().zip(choices) {
            player.answer(player.tap_id(&board, button["custom_id"].as_str().unwrap())).await;
        }
        ada.press(&with("rank").await, "📊").await.private();
    }

    ada.press(&with("again").await, "🔁").await.public();

    let event =
        ada.command("tournament", &[("rounds", "2"), ("starts", "In 1 day")]).await.public();
    for (player, face) in [(ada, "▶️"), (ada, "✋"), (ben, "✋"), (ben, "🛠️"), (ada, "▶️")]
    {
        player.press(&event, face).await;
    }
    ben.press(&parlor.message(event.id), "🎮").await.private();
    ada.press(&event, "🛠️").await.private();
    let moderator = ada.as_moderator();
    moderator.press(&moderator.press(&event, "🛠️").await.private(), "2").await.redrawn();
}

async fn daily_post(parlor: &Parlor, ada: &Player, ben: &Player, cleo: &Player) {
    let admin = ada.as_admin();
    let mut steps = admin.press(&admin.command("help", &[]).await.private(), "☀️").await.redrawn();
    for face in ["☀️", "⬅️", "🌍", "9", "⬅️", "⬅️", "⚔️"] {
        steps = admin.press(&steps, face).await.redrawn();
    }
    let has_nudge = |each: &&Message| each.components.to_string().contains("nudge");
    let post =
        parlor.until("the post", |world| world.messages.values().rfind(has_nudge).cloned()).await;
    let choices = post.rows()[..2].concat().into_iter().filter(|button| button["disabled"] != true);
    for (player, button) in [ada, ben, cleo, ben].into_iter().zip(choices.cycle()) {
        player
            .full_answer(player.tap_id(&post, button["custom_id"].as_str().unwrap()))
            .await
            .private();
    }
    ben.press(&post, "📅").await.private();
    let newcomer = Player {
        person: Person { id: ben.person.id + (1 << 40), ..ben.person.clone() },
        ..ben.clone()
    };
    newcomer.press(&post, "🔔").await.private();
    newcomer.press(&newcomer.command("daily", &[]).await.private(), "❓").await.redrawn();
    parlor.sandbox.with(|world| {
        world.servers.entry(78 << 22).or_default().locale = ada.person.locale;
        world.add_bot(78 << 22, (78 << 22) + 1)
    });
}

/// It lifts each rule again.
async fn house_rules(parlor: &Parlor, ada: &Player, ben: &Player, cleo: &Player) {
    let dare = ben.command_on("dare", ("opponent", &cleo.person), &[]).await.public();
    ben.command_on("dare", ("opponent", &cleo.person), &[]).await.private();
    let offer = cleo.follow_up(cleo.press(&dare, "❌").await.interaction).await;
    cleo.press(&offer, "🚫").await.redrawn();
    ben.challenge(cleo, &[]).await.private();
    let preferences = cleo.command("preferences", &[("invitations", "Anyone")]).await.private();
    cleo.press(&preferences, "1").await.redrawn();

    let moderator = ada.as_moderator();
    moderator.command("help", &[]).await.private();
    moderate(ada, cleo, "🙈").await;
    let card = moderate(ada, ben, "⛔").await;
    ben.command("party", &[]).await.private();
    let list = moderator.press(&card, "📋").await.redrawn();
    moderator.press(&list, "1").await.redrawn();
    moderate(ada, cleo, "🙈").await;
    moderate(ada, ben, "⛔").await;
    moderator.command("moderate", &[]).await.private();

    flip(ada, &["🎉", "🏟️"]).await;
    let setup =
        set_up(ada, &[("only_in", &ada.in_channel(CHANNEL_ID + 9).channel.to_string())]).await;
    for command in ["party", "connect4"] {
        ben.command(command, &[]).await.private();
    }
    ada.as_admin().press(&setup, "🚪").await.redrawn();
    flip(ada, &["🎉", "🏟️"]).await;
    parlor.pass(MINUTE).await;
}

async fn commands(ada: &Player, ben: &Player, cleo: &Player) {
    for command in ["help", "games", "stats", "preferences", "scores export"] {
        ada.command(command, &[]).await;
        cleo.in_server(77 << 22).command(command, &[]).await;
    }
    ada.command("preferences", &[("discs", "Shapes")]).await;
    ben.command_on("stats", ("player", &ada.person), &[]).await;
    for period in ["All time", "This month", "This week"] {
        ada.command("leaderboard", &[("period", period)]).await;
        for game in ["Connect Four", "Simon", "Simon Replay", "Tune Sleuth", "Daily streaks"] {
            ben.command("leaderboard", &[("game", game), ("period", period)]).await;
        }
    }
    let list = ben.command("games", &[]).await.private();
    ben.press(&list, "📜").await;
    ben.press(&list, "📌").await;
    ben.press(&list, "🏳️").await;
    let admin = ada.as_admin();
    admin.press(&admin.command("help", &[]).await.private(), "🎮").await.redrawn();
    let mut page = admin.press(&admin.command("help", &[]).await.private(), "📖").await.redrawn();
    for _ in 0..12 {
        page = admin.press(&page, "➡️").await.redrawn();
    }
    ben.press(&ben.press(&ben.command("daily", &[]).await.private(), "📊").await.private(), "✅")
        .await
        .redrawn();
    for zone in ["東", "14:30"] {
        admin.command("setup", &[("timezone", zone)]).await;
    }
    admin.command("setup", &[("champion", "5")]).await;
    admin
        .command(
            "setup",
            &[("channel", &CHANNEL_ID.to_string()), ("timezone", "UTC+1"), ("tidy", "true")],
        )
        .await;
    for options in [
        &[][..],
        &[("day", "Monday")],
        &[("day", "Friday"), ("time", "?")],
        &[("day", "Friday"), ("time", "9:45")],
    ] {
        admin.command("schedule", options).await;
    }
    for event in ["Party", "Arena"] {
        let card = admin
            .command("schedule", &[("event", event), ("day", "Saturday"), ("time", "10:42")])
            .await
            .public();
        ben.press(&card, "🔔").await.private();
    }
    admin.press(&admin.command("schedule", &[]).await.private(), "🗑️").await.redrawn();
    let table = ben.command("leaderboard", &[("private", "true")]).await.private();
    for face in ["🎮", "📅"] {
        ben.press(&table, face).await.redrawn();
    }
    admin.command("scores export", &[]).await;
    admin.command("scores remove", &[]).await;
    admin.command("scores remove", &[("name", "?")]).await;
    for (command, option) in [
        ("scores remove", ("name", cleo.person.name.as_str())),
        ("scores reset", ("game", "Simon")),
    ] {
        for answer in ["❌", "✅"] {
            admin.press(&admin.command(command, &[option]).await.private(), answer).await.redrawn();
        }
    }
}
