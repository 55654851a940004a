//! Tune Sleuth, played by ear.

use crate::support::ear::{Sound, listen, transcribe, typed};
use crate::support::plays::{all_games, give_up, tap_in};
use crate::support::*;

fn file_ids(message: &Message) -> Vec<u64> {
    message.attachments.iter().map(|file| file.id).collect()
}

#[tokio::test]
async fn all_twelve_levels_are_won_from_the_audio_alone() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut board = ada.command("tunesleuth", &[("mode", "Classic")]).await.public();
    for level in 1..=12 {
        board.has(&format!("**Level {level}**"));
        assert_eq!(board.rows().iter().map(Vec::len).collect::<Vec<_>>(), [5; 5]);
        let rows = listen(&board, [4, 8, 16, 16][(level - 1) / 3]);
        board = match level % 2 {
            0 => ada.type_in(&board, &typed(&rows)).await.redrawn(),
            _ => tap_in(&ada, board, &rows).await,
        };
        assert_eq!(board.attachments.len(), if level < 12 { 2 } else { 1 });
    }
    board.has("🏆 **Ada**");
    parlor
        .until("the picture", |world| {
            (world.messages[&board.id].attachments.len() == 2).then_some(())
        })
        .await;
    assert_eq!(
        parlor.requests("").iter().map(|each| each.files).sum::<usize>(),
        25,
        "only a new level uploads, and the end its picture"
    );
    ada.leaderboard("Tune Sleuth").await.has("🥇 Ada · **12 levels** · 0 hints");
    ada.in_server(77 << 22).leaderboard("Tune Sleuth").await.has("Nobody is here yet");
}

#[tokio::test]
async fn the_keyboard_is_prefilled_and_a_mistake_loses_nothing() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let start = ada.command("tunesleuth", &[("mode", "Classic")]).await.public();
    parlor.restart().await;
    let board = ada.type_in(&start, "５—１").await.redrawn();
    assert_eq!(file_ids(&board), file_ids(&start));
    ada.type_in(&board, "12x").await.private().has("“x”").has("You typed: 12x");
    ada.type_in(&board, " ").await.says_privately("Nothing was typed");
    ada.type_in(&board, "1 2 3 4 5")
        .await
        .says_privately("5 notes and dots. This board has room for 4");
    assert_eq!(
        ada.press(&board, "⌨️").await.modal.unwrap()["components"][0]["components"][0]["value"],
        "5..1"
    );
    ben.press(&board, "⌨️").await.says_privately("isn't your game");
    ben.press(&board, "🔊").await.says_privately("isn't your game");
}

#[tokio::test]
async fn the_aid_plays_the_tune_slowly_and_hints_count_on_the_leaderboard() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let board = ada.command("tunesleuth", &[("mode", "Classic")]).await.public();
    let rows = listen(&board, 4);
    let board = ada.type_in(&board, &typed(&rows[..2])).await.redrawn();
    let aid = ada.press(&board, "🔊").await.private();
    assert_eq!((listen(&aid, 4), Sound::named(&aid, "tune-").seconds()), (rows.clone(), 4.0));

    for _ in 0..2 {
        let hinted = ada.press(&aid, "💡").await.redrawn();
        assert_eq!(
            file_ids(hinted.has(&format!("Column 3 is **row {}**", rows[2]))),
            file_ids(&aid)
        );
    }
    let next = ada.type_in(&board, &typed(&rows)).await.redrawn();
    ada.leaderboard("Tune Sleuth").await.has("**1 level** · 1 hint");
    for _ in 1..20 {
        ada.press(&next, "🔊").await.private().has("Listen slowly");
    }
    parlor
        .until("older copies to go", |world| {
            let aids = world.messages.values().filter(|each| each.text().contains("Listen slowly"));
            (aids.count() == 1).then_some(())
        })
        .await;
    ada.press(&next, "🔊").await.says_privately("20 times a minute");
}

#[tokio::test]
async fn a_new_run_or_a_lost_level_up_gets_the_right_audio() {
    let mut parlor = Parlor::start().await;
    parlor.may_drop_answers = true;
    let ada = parlor.player("Ada");
    let first = ada.command("tunesleuth", &[("mode", "Classic")]).await.public();
    let board = ada.press(&give_up(&ada, &first).await, "🔁").await.redrawn();

    let opened = ada.press(&board, "⌨️").await.interaction;
    parlor.inject("callback", 1, Effect::Fail(404, 10062));
    parlor.sandbox.with(|world| world.submit(opened, &[&typed(&listen(&board, 4))])).unwrap();
    parlor.bot().logged("not delivered").await;
    let second = ada.press(&board, "⬜").await.redrawn();
    ada.type_in(second.has("Level 2"), &typed(&listen(&second, 4))).await.redrawn().has("Level 3");
}

#[tokio::test]
async fn all_twelve_melody_levels_are_won_from_the_audio_alone() {
    let mut parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut board = ada.command("tunesleuth", &[("mode", "Melody")]).await.public();
    for level in 1..=12 {
        let rows =
            listen(board.has(&format!("**Level {level}**")), [4, 8, 16, 16][(level - 1) / 3]);
        board = match level % 2 {
            0 => ada.type_in(&board, &typed(&rows)).await.redrawn(),
            _ => tap_in(&ada, board, &rows).await,
        };
        if level == 6 {
            parlor.restart().await;
        }
        board = ada.press(&board, "✔️").await.redrawn();
    }
    board.has("🏆 **Ada**");
    ada.leaderboard("Tune Sleuth Melody").await.has("🥇 Ada · **12 levels**");
    ada.leaderboard("Tune Sleuth").await.has("Nobody is here yet");
}

#[tokio::test]
async fn classic_offers_melody_which_is_given_up_from_the_aid() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let practice = ada.command("tunesleuth", &[("level", "7")]).await.public();
    let end = give_up(&ada, practice.has("**Level 7** · practice")).await;
    let melody = ada.press(end.has("your board").has("the tune"), "🎵").await.public();
    let aid = ada.press(melody.has("Melody"), "🔊").await.private();
    let question = ada.press(&aid, "🏳️").await.private();
    ada.press(&question, "✅").await.redrawn();
    parlor.shows(&melody, "stopped at level 1").await;
}

#[tokio::test]
async fn a_voice_message_that_discord_refuses_points_to_the_files() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let aid = ada
        .press(&ada.command("tunesleuth", &[("mode", "Classic")]).await.public(), "🔊")
        .await
        .private();
    assert!(ada.press(&aid, "📱").await.private().attachments[0].bytes.starts_with(b"OggS"));
    parlor.inject("callback", 1, Effect::Fail(400, 50160));
    ada.press(&aid, "📱").await.says_privately("download the **tune** file");
}

#[tokio::test]
#[ignore = "needs opusdec, from opus-tools"]
async fn another_decoder_hears_the_tune_in_the_voice_message() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    for (mode, level, columns) in [("Melody", "1", 4), ("Melody", "8", 16), ("Classic", "5", 8)] {
        let board = ada.command("tunesleuth", &[("mode", mode), ("level", level)]).await.public();
        let voice = ada.press(&ada.press(&board, "🔊").await.private(), "📱").await.private();
        let [ogg, wav] = ["voice.ogg", "voice.wav"].map(|name| parlor.folder.path().join(name));
        std::fs::write(&ogg, &voice.attachments[0].bytes).unwrap();
        let mut opusdec = tokio::process::Command::new("opusdec");
        opusdec.args([&ogg, &wav]);
        assert!(!Process::spawn(opusdec).success().await.to_lowercase().contains("warning"));

        // The tune, the scale and the tune slowly, with a pause between them.
        let heard = Sound::of_wav(&std::fs::read(wav).unwrap());
        let [tune, scale] = ["tune-", "scale-"].map(|name| Sound::named(&board, name).seconds());
        let slow = heard.between(tune + scale + 1.5, heard.seconds());
        let scale = heard.between(tune + 0.75, tune + 0.75 + scale);
        assert!(slow.seconds() > 1.4 * tune);
        for part in [heard.between(0.0, tune), slow] {
            assert_eq!(transcribe(&part, &scale, columns), listen(&board, columns));
        }
    }
}

#[tokio::test]
async fn with_no_mode_and_from_help_it_offers_both_modes() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let choice = ada.command("tunesleuth", &[]).await.private();
    ada.press(choice.has("real tunes").has("random notes"), "🎵").await.public().has("Melody");
    let choice = ada.command("tunesleuth", &[("private", "true")]).await.private();
    ada.press(&choice, "🎲").await.private().has("Level 1").lacks("Melody");
    let choice = ada.press(&all_games(&ada).await, "🎵").await.private();
    ada.press(&choice, "🎲").await.public().has("Level 1");
}

#[tokio::test]
async fn every_board_points_to_its_tools_and_an_old_listening_message_still_works() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let board = ada.command("tunesleuth", &[("mode", "Melody"), ("level", "9")]).await.public();
    board.has("🔊 Help");
    let form = ada.press(&board, "⌨️").await.modal.unwrap();
    assert_eq!(form["components"][0]["components"][0]["value"], "");

    let aid = ada.press(&board, "🔊").await.private();
    aid.has("A silent beat");
    let filled = ada.type_in(&board, &typed(&listen(&board, 16))).await.redrawn();
    ada.press(&filled, "✔️").await.redrawn().has("Level 10");
    assert!(ada.press(&aid, "📱").await.private().attachments[0].filename.contains("level10"));
    ada.press(&aid, "💡").await.redrawn().has("Level 10").has("💡 Column");

    let daily = ada.command("daily", &[("game", "Tune Sleuth")]).await.private();
    let aid = ada.press(daily.has("🔊 Help"), "🔊").await.private();
    let question = ada.press(&aid, "🏳️").await.private();
    ada.press(question.has("can't try this puzzle again"), "❌").await.redrawn();
    assert_eq!(parlor.message(aid.id).attachments.len(), aid.attachments.len());
    ada.press(&ada.press(&aid, "🏳️").await.private(), "✅").await.redrawn();
    parlor.shows(&daily, "You ended this puzzle").await;
}
