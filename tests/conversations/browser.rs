//! Playing in the demo, as a visitor on a phone.

use serde_json::json;

use crate::support::ear::typed;
use crate::support::page::{ENTER, PHONE, Page, browse, pad_name};
use crate::support::plays::{PADS, lit};
use crate::support::*;

async fn in_the_demo(play: impl AsyncFnOnce(&Page)) {
    let folder = tempfile::tempdir().unwrap();
    let demo = Process::spawn(binary(folder.path(), &["demo", "--at", &START.to_string()]));
    browse(&demo.address("Open").await, async |page| {
        page.wait("newest?.innerText.includes('Thanks for adding me')").await;
        play(page).await;
    })
    .await;
    let ended = demo.terminate().await;
    assert_eq!(ended.output.lines().count(), 1, "{}", ended.output);
}

async fn skip_to(page: &Page, button: &str) {
    page.click("//button[@popovertarget='menu']").await;
    page.click(&format!("//button[@id='{button}']")).await;
}

/// Waits for a message that has `text`, and moves it to the end, where the page no longer expects it.
async fn find(page: &Page, text: &str) {
    page.wait(&format!(
        "(window.found = [...messages.children].findLast((each) => each.innerText.includes('{text}')))"
    ))
    .await;
    page.run("messages.append(found)").await;
}

async fn press_the_first_button(page: &Page) -> String {
    page.pause().await;
    page.changing(page.click("//article[last()]//div[@class='row']/button[@aria-disabled='false']"))
        .await
}

async fn connect_four(page: &Page) {
    page.command("connect4", &[("opponent", "Ben")]).await;
    page.look("connect4-1-challenge").await;
    page.be("Ben").await;
    let mut text = page.press("✅").await;
    page.look("connect4-2-start").await;
    for (count, column) in "43545563667".chars().enumerate() {
        page.be(if text.contains("Ada to move") { "Ada" } else { "Ben" }).await;
        text = page.press(&column.to_string()).await;
        if count == 7 {
            page.look("connect4-3-middle").await;
            page.be("Cleo").await;
            assert!(page.press("1").await.contains("isn't your game"));
            page.be("Ada").await;
            page.wait("!document.body.innerText.includes(\"isn't your game\")").await;
        }
    }
    assert!(text.contains("🏆"), "{text}");
    page.look("connect4-4-end").await;
    page.press("🔍").await;
    page.wait("!newest.innerText.includes('⏳')").await;
    page.look("connect4-5-review").await;
    page.dismiss().await;
    // Either of them may have won, and what follows is for Ada, the admin.
    page.be("Ada").await;
}

async fn simon(page: &Page) {
    page.command("simon", &[]).await;
    page.look("simon-1-start").await;
    let mut text = page.press("▶").await;
    let mut sequence = Vec::new();
    for _ in 0..3 {
        sequence.push(lit(&text).unwrap());
        for pad in &sequence {
            text = page.press(pad).await;
        }
    }
    assert!(text.contains("Level 4"));
    page.look("simon-2-middle").await;
    sequence.push(lit(&text).unwrap());
    while sequence.windows(2).skip(1).all(|pair| pair[0] == pair[1]) {
        sequence.extend(lit(&page.type_in(&sequence.concat()).await));
    }
    // The connection drops the second of two quick taps.
    let lost = (1..sequence.len() - 1).find(|&at| sequence[at] != sequence[at + 1]).unwrap();
    for pad in &sequence[..lost - 1] {
        page.press(pad).await;
    }
    let tap =
        |pad: &str| format!("newest.querySelector('button img[alt^={}]').click();", pad_name(pad));
    let once_answered = format!(
        "new MutationObserver((_, watcher) => {{
        if (newest.classList.contains('pending')) return;
        watcher.disconnect();
        {} }}).observe(newest, {{ attributes: true }});",
        tap(sequence[lost + 1])
    );
    page.pause().await;
    page.run(&[tap(sequence[lost - 1]), tap(sequence[lost]), once_answered].concat()).await;
    page.wait("newest.innerText.includes('🐢')").await;
    page.look("simon-3-slow").await;
    page.press("▶").await;
    assert!(
        page.press(PADS.into_iter().find(|&pad| pad != sequence[0]).unwrap()).await.contains("💥")
    );
    page.look("simon-4-end").await;
}

async fn tune_sleuth(page: &Page) {
    page.command("tunesleuth", &[]).await;
    page.look("tune-0-modes").await;
    page.press("🎲").await;
    page.wait("newest.querySelector('audio').duration === 2").await;
    page.look("tune-1-start").await;
    for (column, row) in page.listen(4).await.into_iter().enumerate() {
        page.pause().await;
        page.changing(page.click(&format!(
            "//article[last()]//div[@class='row'][{}]/button[{}]",
            6 - row,
            column + 1
        )))
        .await;
    }
    assert!(page.text().await.contains("Level 2"));
    for columns in [4, 4, 8, 8, 8] {
        page.type_in(&typed(&page.listen(columns).await)).await;
    }
    page.type_in(&typed(&page.listen(16).await[..7])).await;
    assert!(page.press("➡").await.contains("Level 7"));
    page.look("tune-2-middle").await;
    page.press("🎧").await;
    page.wait("newest.innerText.includes('your-notes')").await;
    page.look_whole("tune-2-own-notes").await;
    page.press("🔊").await;
    page.press("💡").await;
    page.look("tune-3-aid").await;
    page.dismiss().await;
    page.press("🏳").await;
    page.look("tune-4-armed").await;
    assert!(page.press("🏳").await.contains("6 levels"));
    page.look("tune-5-end").await;
    for (mode, level) in ["Classic", "Melody"]
        .into_iter()
        .flat_map(|mode| ["1", "4", "7", "12"].map(|level| (mode, level)))
    {
        page.be(if mode == "Classic" { "Ben" } else { "Cleo" }).await;
        page.command("tunesleuth", &[("mode", mode), ("level", level)]).await;
        page.look_whole(&format!("tune-6-{mode}-{level}")).await;
    }
    page.type_in(&"1234".repeat(4)).await;
    page.press("✔").await;
    page.look_whole("tune-7-checked").await;
    page.be("Ada").await;
}

async fn everything_else(page: &Page) {
    assert!(page.command("leaderboard", &[]).await.contains("Overall"));
    page.look("more-1-overall").await;
    page.press("🎮").await;
    page.look("more-1-tables").await;
    assert!(page.line("/leaderboard game:Tune Sleuth").await.contains("6 levels"));
    page.look("more-1-leaderboard").await;
    page.command("preferences", &[("discs", "Shapes")]).await;
    assert!(page.command("daily", &[("game", "Connect Four")]).await.contains("🔷"));
    page.look("more-2-daily-connect4").await;
    page.command("daily", &[("game", "Tune Sleuth")]).await;
    let tune = typed(&page.listen(8).await);
    page.type_in(&format!("{}111", &tune[..5])).await;
    page.press("✔").await;
    page.look_whole("more-3-daily-tune").await;
    page.type_in(&tune).await;
    page.press("✔").await;
    assert!(page.press("📣").await.contains("2 of 4 checks"));
    page.command("stats", &[]).await;
    page.wait("newest.innerText.includes('Daily puzzles solved')").await;
    page.look("more-4-stats").await;

    page.command("puzzle", &[]).await;
    page.wait("newest.innerText.includes('Win in')").await;
    while !page.press("1").await.contains("💥") {
        page.wait("!newest.innerText.includes('⏳')").await;
    }
    page.look_whole("more-5-puzzle").await;

    for game in ["Connect Four", "Tune Sleuth", "Simon"] {
        page.command("train", &[("game", game)]).await;
        for number in 1..=10 {
            page.wait("newest.innerText.includes('❓')").await;
            page.look_whole(&format!("train-{}-{number}", &game[..4])).await;
            if press_the_first_button(page).await.contains("💥 Not") {
                page.look_whole(&format!("train-{}-{number}-why", &game[..4])).await;
                page.press("➡").await;
            }
            if game == "Simon" && number == 3 {
                break;
            }
        }
    }
    page.command("connect4", &[("computer", "Hard")]).await;
    page.wait("newest.innerText.includes('to move')").await;
    page.press("4").await;
    page.look("more-5-computer").await;
    page.command("simon", &[("mode", "Reverse")]).await;
    page.command("simon", &[("mode", "Replay")]).await;
    page.press("▶").await;
    page.wait("newest.innerText.includes('Your turn')").await;
    page.command("games", &[]).await;
    page.look("more-6-games").await;
    page.command("help", &[]).await;
    page.look_whole("more-7-help").await;

    page.command("scores export", &[]).await;
    page.wait("newest.querySelector('a[download$=csv]')").await;
    let markup = "<img src=x> **b** `c`";
    assert!(
        page.command("scores remove", &[("name", markup)]).await.contains(markup),
        "text stays text"
    );
    page.command("scores reset", &[("game", "Tune Sleuth")]).await;
    assert!(page.press("✅").await.contains("is now empty"));
    page.command("forget-me", &[]).await;
    page.look("more-8-forget").await;
    assert!(page.press("✅").await.contains("are erased"));
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn every_game_can_be_played_on_the_demo_page_over_a_slow_connection() {
    in_the_demo(async |page| {
        page.run("slow.click()").await;
        connect_four(page).await;
        simon(page).await;
        tune_sleuth(page).await;
        everything_else(page).await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn the_page_forgives_a_first_visitor() {
    in_the_demo(async |page| {
        page.look("visit-1-welcome").await;
        page.click("//footer//button[. = 'Send']").await;
        page.wait("!suggestions.hidden && messages.children.length === 1 && document.getElementById('command').value === ''").await;
        page.keys("#command", &format!("/simon loudly{ENTER}")).await;
        page.wait("problem.innerText.includes('does not take “loudly”')").await;
        page.keys("#command", &"\u{e003}".repeat(13)).await;
        page.wait("problem.hidden").await;
        page.keys("#command", &format!("/setup{ENTER}")).await;
        page.keys("[name=timezone]", "são").await;
        page.wait("completions.innerHTML.includes('Sao_Paulo')").await;
        page.look("visit-2-options").await;
        page.run("document.getElementById('command').value = ''").await;

        assert!(page.changing(page.click("//button[contains(., 'Tune Sleuth')]")).await.contains("Level 1"));
                page.wait("!newest.querySelector('.row [aria-label]')").await;
        page.resize((320, 480)).await;
        page.press("🔊").await;
        assert!(page.press("📱").await.contains("Voice message"));
        page.wait("newest.querySelector('audio').duration > 1").await;
        page.line("/tunesleuth level: 7").await;
        page.wait("Math.abs(newest.getBoundingClientRect().top - channel.getBoundingClientRect().top) < 10").await;
        page.look("visit-3-narrow").await;
        page.resize(PHONE).await;

        assert!(page.line("/simon replay").await.contains("Replay"));
        assert!(page.line("/simon private").await.contains("Only you"));
        assert!(page.line("/tunesleuth melody 5").await.contains("Level 5"));
        for level in ["2.5", "300"] {
            page.keys("#command", &format!("/tunesleuth level:{level}{ENTER}")).await;
            page.wait("problem.innerText.includes('level must be a whole number from 1 to 12')").await;
        }
        assert!(page.line("/daily game:Connect Four").await.contains("⚪"));
        page.be("Ben").await;
        page.choose("place", "DM").await;
        page.command("simon", &[]).await;
        page.post("refresh", json!({})).await;
        page.wait("document.querySelector('[aria-pressed=true]')?.innerText === 'Ben' && document.querySelectorAll('article').length === 1").await;

        // The socket drops, and the page finds its way back.
        page.run("const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.close() };
            document.querySelector('[aria-pressed=true]').click()").await;
        page.wait("problem.innerText.includes('Reconnecting')").await;
        page.wait("problem.hidden").await;
        assert!(page.press("▶").await.contains("Level 1"));
        for _ in 0..61 {
            page.line("/games").await;
        }
        page.wait("document.querySelector('article').innerText.includes('Level 1')").await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn a_visitor_sees_a_party_a_tournament_and_a_quiz() {
    in_the_demo(async |page| {
        page.line("/party rounds:3").await;
        for party in 1..=2 {
            page.wait("newest.innerText.includes('Players (8)')").await;
            page.press("▶").await;
            for round in 1..=3 {
                page.wait(&format!("/Round {round}[^]*❓[^]*[2-7] answered/.test(newest.innerText)")).await;
                page.look_whole(&format!("demo-party-{party}-{round}-question")).await;
                press_the_first_button(page).await;
                page.wait("newest.innerText.includes('Right answers')").await;
                page.look_whole(&format!("demo-party-{party}-{round}-answer")).await;
            }
            page.wait("newest.innerText.includes('Results') && newest.querySelector('figure img')?.complete").await;
            page.look_whole(&format!("demo-party-{party}-podium")).await;
            if party == 1 {
                assert!(page.press("🔁").await.contains("Parties won so far"));
            }
        }

        page.line("/tournament format:Swiss rounds:2").await;
        page.wait("newest.innerText.includes('Players (7)')").await;
        page.press("✋").await;
        page.press("▶").await;
        page.wait("unread.innerText.includes('your game') && !unread.hidden").await;
        page.look("demo-tournament").await;
        page.click("//button[@id='unread']").await;
        page.wait("place.selectedOptions[0].text.startsWith('🧵') && document.querySelector('article.pinged')").await;
        page.wait("document.querySelector('#messages').innerText.includes('🏆')").await;
        page.look("demo-thread").await;

         page.choose("place", "#general").await;
                page.line("/dare Quiz").await;
        page.wait("/[0-8] of 8 · /.test(newest.innerText)").await;
        page.look_whole("demo-quiz").await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn a_server_goes_from_its_welcome_to_a_fortnight_of_posts_with_no_command() {
    in_the_demo(async |page| {
        page.look_whole("first-1-welcome").await;
        page.press("☀").await;
        find(page, "daily post is on").await;
        page.look_whole("first-2-steps").await;
        page.pause().await;
        page.click("//article//button[starts-with(., '⚔')]").await;
        find(page, "Repeating event: Dare").await;
        find(page, "Played today").await;
        page.look_whole("first-3-post").await;
        page.pause().await;
        page.click("//article[last()]//div[@class='row']/button[@aria-disabled='false']").await;
        find(page, "Right answers here").await;
        page.look_whole("first-4-answer").await;

        page.be("Ben").await;
        find(page, "Played today").await;
        page.click("//article[last()]//button[starts-with(., '🔔')]").await;
        find(page, "3 hours before").await;
        skip_to(page, "evening").await;
        find(page, "still time to play").await;
        page.look_whole("first-5-nudge").await;

        page.be("Cleo").await;
        for date in (26..=31)
            .map(|day| format!("2026-12-{day}"))
            .chain((1..=8).map(|day| format!("2027-01-0{day}")))
        {
            skip_to(page, "tomorrow").await;
            find(page, &format!("Daily puzzles · {date}")).await;
            page.look_whole(&format!("first-6-{date}")).await;
        }
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn the_busiest_screens_fit_a_phone_in_other_languages() {
    in_the_demo(async |page| {
        for (language, name) in [("Deutsch", "de"), ("Русский", "ru"), ("日本語", "ja")] {
            page.choose("locale", language).await;
            page.line("/tunesleuth mode:Melody level:7").await;
            page.type_in(&"1234".repeat(3)).await;
            assert!(!page.press("✔").await.contains("Melody"));
            page.look_whole(&format!("language-{name}-tune")).await;
            for command in
                ["help", "setup tidy:true", "daily game:Connect Four", "tournament format:Arena"]
            {
                page.line(&format!("/{command}")).await;
                page.look(&format!("language-{name}-{}", &command[..4])).await;
            }
            page.press("🏳").await;
            page.press("✅").await;
        }
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn events_fit_a_phone_with_fifty_long_names() {
    // On a clock that stood still, all fifty would share first place.
    let parlor = Parlor::start_on_a_running_clock().await;
    let crowd: Vec<Player> = (0..50)
        .map(|number| parlor.player(&format!("Wilhelmina Featherstonehaugh {number:03}")))
        .collect();
    let join = async |event: &Message| {
        for tap in Vec::from_iter(crowd.iter().map(|player| player.tap_now(event, "✋"))) {
            crowd[0].answer(tap).await;
        }
        parlor.shows(event, "Players (50)").await
    };
    browse(&parlor.sandbox.origin(), async |page| {
        let look = async |text: &str, name: &str| {
            page.wait(&format!("newest?.innerText.includes('{text}')")).await;
            page.look_whole(&format!("event-{name}")).await;
        };
        let party =
            crowd[0].command("party", &[("game", "Connect Four"), ("rounds", "3")]).await.public();
        join(&party).await;
        look("Players (50)", "1-lobby").await;
        crowd[0].press(&party, "▶️").await;
        for round in 1..=3 {
            let (board, [column, _]) =
                plays::question(&parlor, &party, &format!("Round {round} of 3")).await;
            for player in &crowd[1..] {
                player.answer(player.tap_now(&board, &column)).await;
            }
            look("49 answered", "2-round").await;
            crowd[0].answer(crowd[0].tap_now(&board, &column)).await;
            look("Right answers", "3-reveal").await;
            parlor.pass(MINUTE / 8).await;
        }
        page.wait("newest.querySelector('figure img')?.complete").await;
        look("Results", "4-podium").await;

        let tournament = crowd[0].command("tournament", &[]).await.public();
        join(&tournament).await;
        look("Arena", "5-lobby").await;
        crowd[0].press(&tournament, "▶️").await;
        look("Games in play", "6-standings").await;

        // A message that arrives while the visitor is reading leaves the page where it is.
        page.run("channel.scrollTop = 0").await;
        crowd[1].command("simon", &[]).await.public();
        page.wait("!unread.hidden && channel.scrollTop === 0").await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn a_tune_is_composed_solved_by_a_friend_and_taken_up_by_the_pretend_members() {
    in_the_demo(async |page| {
        page.line("/compose notes:8").await;
        page.look_whole("compose-1-empty").await;
        page.type_in("13542.31").await;
        page.look_whole("compose-2-written").await;
        page.press("📣").await;
        page.wait("newest.innerText.includes('wrote a tune')").await;
        page.look_whole("compose-3-card").await;

        page.be("Ben").await;
        page.press("▶").await;
        page.wait("newest.querySelector('audio')").await;
        let heard = typed(&page.listen(8).await);
        assert_eq!(heard, "13542031");
        page.type_in("13544.32").await;
        page.press("✔").await;
        page.look_whole("compose-4-checked").await;
        page.type_in(&heard).await;
        assert!(page.press("✔").await.contains("check 2 of 4"));
        page.look_whole("compose-5-solved").await;
        page.dismiss().await;
        page.wait("newest.innerText.match(/checks? ·|solve it/g)?.length > 2").await;
        page.look_whole("compose-6-standings").await;
        skip_to(page, "tomorrow").await;
        skip_to(page, "tomorrow").await;
        find(page, "wrote this tune").await;
        page.look("compose-7-closed").await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn a_manager_sets_up_a_week_and_a_weak_player_lives_through_it() {
    in_the_demo(async |page| {
        page.line("/help").await;
        page.look_whole("week-1-help").await;
        page.press("☀️ Post").await;
        page.wait("newest.innerText.includes('Daily puzzles ·')").await;
        page.look("week-2-post").await;
        page.line("/schedule day:Every day time:8pm").await;
        page.look_whole("week-3-card").await;

        page.be("Ben").await;
        skip_to(page, "event").await;
        page.wait("newest.innerText.includes('Party · Mix')").await;
        page.press("✋").await;
        page.wait("/Players \\(([2-9])\\)/.test(newest.innerText)").await;
        page.look_whole("week-4-lobby").await;
        skip_to(page, "event").await;
        page.wait("newest.innerText.includes('Round 1')").await;
        page.look_whole("week-5-party").await;

        page.line("/daily Connect Four").await;
        while !page.text().await.contains("⭐") {
            press_the_first_button(page).await;
        }
        page.look_whole("week-6-failed-daily").await;
        assert!(page.command("stats", &[]).await.contains("This week"));
        page.look_whole("week-7-stats").await;
        assert!(page.command("leaderboard", &[]).await.contains("Ben"));
        page.look_whole("week-8-overall").await;
        skip_to(page, "monday").await;
        find(page, "ast week").await;
        page.look("week-9-monday").await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn a_manager_a_moderator_and_a_member_each_keep_order() {
    in_the_demo(async |page| {
        assert!(page.line("/setup only_in:games").await.contains("#games"));
        page.look_whole("rules-1-setup").await;
        page.press("🎛").await;
        page.press("🎉").await;
        page.look_whole("rules-2-switches").await;
        assert!(page.line("/dare opponent:Ben").await.contains("belong in #games"));
        page.look("rules-3-elsewhere").await;

        page.choose("place", "#games").await;
        page.line("/dare opponent:Ben").await;
        page.be("Ben").await;
        page.press("❌").await;
        page.wait("newest.innerText.includes('🚫')").await;
        page.look("rules-4-declined").await;
        page.press("🚫").await;
        assert!(page.command("preferences", &[]).await.contains("Ada"));
        page.look_whole("rules-5-preferences").await;

        page.be("Cleo").await;
        page.line("/moderate player:Ben").await;
        assert!(page.press("⛔").await.contains("Barred by @Cleo"));
        page.look_whole("rules-6-moderate").await;
        page.press("📋").await;
        page.look_whole("rules-7-list").await;
        page.be("Ben").await;
        assert!(page.command("dare", &[]).await.contains("barred you"));
    })
    .await;
}
