//! Tune Sleuth, played by ear.

use crate::support::ear::{listen, pitch, samples, typed};
use crate::support::plays::{give_up, tap_in};
use crate::support::*;

fn file_ids(message: &Message) -> Vec<u64> {
    message.attachments.iter().map(|file| file.id).collect()
}

#[tokio::test]
async fn all_twelve_levels_are_won_from_the_audio_alone() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut board = ada.command("tunesleuth", &[]).await.public();
    for level in 1..=12 {
        board.has(&format!("**Level {level}**"));
        assert_eq!(board.rows().iter().map(Vec::len).collect::<Vec<_>>(), [5; 5]);
        let rows = listen(&board, [4, 8, 16, 16][(level - 1) / 3]);
        board = match level % 2 {
            0 => ada.type_in(&board, &typed(&rows)).await.redrawn(),
            _ => tap_in(&ada, board, &rows).await,
        };
        assert_eq!(board.attachments.len(), 2);
    }
    board.has("🏆 **Ada**");
    assert_eq!(
        parlor.requests("").iter().map(|each| each.files).sum::<usize>(),
        24,
        "only a new level uploads"
    );
    ada.leaderboard("Tune Sleuth").await.has("🥇 Ada · **12 levels** · 0 hints");
    ada.in_server(77 << 22).leaderboard("Tune Sleuth").await.has("Nobody is here yet");
}

#[tokio::test]
async fn the_keyboard_is_prefilled_and_a_mistake_loses_nothing() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let start = ada.command("tunesleuth", &[]).await.public();
    parlor.restart().await;
    let board = ada.type_in(&start, "５—１").await.redrawn();
    assert_eq!(file_ids(&board), file_ids(&start));
    ada.type_in(&board, "12x").await.private().has("“x”").has("You typed: 12x");
    ada.type_in(&board, "1 2 3 4 5").await.says_privately("5 symbols, but this board has 4");
    assert_eq!(
        ada.press(&board, "⌨️").await.modal.unwrap()["components"][0]["components"][0]["value"],
        "5..1"
    );
    ben.press(&board, "⌨️").await.says_privately("isn't your game");
    ben.press(&board, "🔊").await.says_privately("isn't your game");
}

#[tokio::test]
async fn the_aid_plays_the_board_slowly_and_hints_count_on_the_leaderboard() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let board = ada.command("tunesleuth", &[]).await.public();
    let rows = listen(&board, 4);
    let board = ada.type_in(&board, &typed(&rows[..2])).await.redrawn();
    let aid = ada.press(&board, "🔊").await.private();
    let (tune, own) = (samples(&aid, "tune-"), samples(&aid, "board-"));
    assert_eq!((listen(&aid, 4), tune.len()), (rows.clone(), 4 * 44_100));
    assert!(own[..88_200] == tune[..88_200] && pitch(&own[88_200..]).is_none());

    for _ in 0..2 {
        let hinted = ada.press(&aid, "💡").await.redrawn();
        assert_eq!(file_ids(hinted.has("Column 3 has a **note**")), file_ids(&aid));
    }
    let next = ada.type_in(&board, &typed(&rows)).await.redrawn();
    ada.leaderboard("Tune Sleuth").await.has("**1 level** · 1 hint");
    for _ in 1..20 {
        ada.press(&next, "🔊").await.private().has("Listen again");
    }
    ada.press(&next, "🔊").await.says_privately("20 times a minute");
}

#[tokio::test]
async fn a_new_run_or_a_lost_level_up_gets_the_right_audio() {
    let mut parlor = Parlor::start().await;
    parlor.may_drop_answers = true;
    let ada = parlor.player("Ada");
    let first = ada.command("tunesleuth", &[]).await.public();
    let board = ada.press(&give_up(&ada, &first).await, "🔁").await.redrawn();

    let opened = ada.press(&board, "⌨️").await.interaction;
    parlor.inject("callback", 1, Effect::Fail(404, 10062));
    parlor.sandbox.with(|world| world.submit(opened, &[&typed(&listen(&board, 4))])).unwrap();
    parlor.bot().logged("not delivered").await;
    let second = ada.press(&board, "⬜").await.redrawn();
    ada.type_in(second.has("Level 2"), &typed(&listen(&second, 4))).await.redrawn().has("Level 3");
}
