//! Screens as a phone draws them, measured in a browser.

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;

use crate::support::page::{Page, browse};
use crate::support::plays::{Duel, Simon, give_up, score_in_simon};
use crate::support::*;

/// Whom the page plays as when it opens.
const VISITOR: u64 = 400_000_000_000_000_001;

#[derive(Debug, Deserialize, PartialEq)]
struct Layout {
    height: u32,
    /// The top left corner of each button.
    buttons: Vec<(i32, i32)>,
}

/// What stays the same between the screens that must share a layout, if this is one of those.
fn steady_group(screen: &Message) -> Option<String> {
    let asks_for =
        |action: &str| screen.components.to_string().contains(&format!("{{\\\"{action}\\\":"));
    let lines = if asks_for("seek") { 5 } else { 0 };
    let is_steady = ["drop", "pad", "edit", "answer", "seek"].into_iter().any(asks_for);
    // A review's first lines grow until it has its verdict, and each question has a layout of its own.
    let mut top: String = screen.text().lines().take(lines).collect();
    if asks_for("answer") {
        // A daily post changes its height when another event is next.
        let text = screen.text();
        top =
            format!("{} {:?}", screen.button(""), text.lines().find(|line| line.starts_with("📅")));
    }
    // A name that a moderator has taken off a board may leave a line shorter.
    let names: String =
        screen.text().lines().take(3).filter(|line| line.starts_with("🔴 **")).collect();
    is_steady.then(|| {
        // The day's question belongs to no match.
        let owner = screen.button("").split(':').nth(1).unwrap().to_owned();
        format!("{} {owner} {} {names} {top}", screen.id, screen.embeds[0]["title"])
    })
}

async fn every_screen_fits_and_live_boards_are_steady(locale: &'static str) {
    let names =
        ["Wilhelmina", "Maximilian", "Bartholomew"].map(|name| format!("{name} Featherstonehaugh"));
    let mut parlor = Parlor::start_with_own_emoji().await;
    tour::play(&parlor, &names.map(|name| parlor.player(&name).speaking(locale))).await;
    parlor.kill().await;
    let screens = parlor.sandbox.with(|world| {
        let on_page = |(screen, id): (&Message, u64)| {
            let mut copy = screen.clone();
            (copy.id, copy.channel, copy.thread) = (id, CHANNEL_ID, None);
            copy.private_to = screen.private_to.and(Some(VISITOR));
            (id, copy)
        };
        world.messages = world.shown.iter().zip(1..).map(on_page).collect();
        world.shown.clone()
    });
    browse(&parlor.sandbox.origin(), async |page| {
        page.wait(&format!("document.querySelectorAll('article').length === {}", screens.len())).await;
        page.wait("[...document.images].every((picture) => picture.complete)").await;
        assert_eq!(page.run("return new FontFace('test', 'local(Roboto)').load().then(() => true, () => false)").await, true, "needs Roboto");
        let measure = "return [channel.clientHeight, [...document.querySelectorAll('article')].map((article) => ({
            height: article.offsetHeight,
            buttons: [...article.querySelectorAll('.row button')].map((each) => each.getBoundingClientRect())
                .map(({ x, y }) => [x, y - article.getBoundingClientRect().y].map(Math.round)),
        }))]";
        let (room, layouts): (u32, Vec<Layout>) = serde_json::from_value(page.run(measure).await).unwrap();
        let (mut faults, mut first_of_group) = (BTreeSet::new(), HashMap::new());
        for (screen, layout) in screens.iter().zip(&layouts) {
            // `/games` and `/stats` grow with all that a player has played, and have nothing to press in time.
            let may_scroll = screen.components.to_string().contains("📌") || screen.text().contains("☀️") && screen.rows().is_empty();
            if screen.text().contains("****") {
                faults.insert(format!("bold inside bold:\n{}", screen.text()));
            }
            if layout.height > room && !may_scroll {
                faults.insert(format!("{} px too tall:\n{}", layout.height - room, screen.text()));
            }
            let Some(group) = steady_group(screen) else { continue };
            let (first_screen, first): (&Message, &Layout) = *first_of_group.entry(group).or_insert((screen, layout));
            // A finished board has other buttons in its last row, of other widths.
            let has_same_buttons = first.buttons.len() == layout.buttons.len();
            let has_moved = |(old, new): (&(i32, i32), &(i32, i32))| old.1 != new.1 || has_same_buttons && old.0 != new.0;
            if first.height != layout.height || first.buttons.iter().zip(&layout.buttons).any(has_moved) {
                faults.insert(format!("{} px:\n{}\nbecame {} px:\n{}", first.height, first_screen.text(), layout.height, screen.text()));
            }
        }
        let mut wordings = BTreeSet::new();
        let wording = |screen: &Message| {
            BTreeSet::from_iter(screen.text().split(|each: char| !each.is_alphabetic()).filter(|word| word.chars().count() > 3).map(String::from))
        };
        // Each of these screens has a word that no earlier one had.
        let novel = (0..screens.len()).filter(|&at| wording(&screens[at]).into_iter().filter(|word| wordings.insert(word.clone())).count() > 0);
        page.contact_sheets(&format!("tour-{locale}"), &Vec::from_iter(novel)).await;
        assert!(first_of_group.len() > 20);
        assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n\n"));
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver, Roboto and an emoji font"]
async fn english_screens_fit_and_are_steady() {
    every_screen_fits_and_live_boards_are_steady("en-US").await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver, Roboto and an emoji font"]
async fn german_screens_fit_and_are_steady() {
    every_screen_fits_and_live_boards_are_steady("de").await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver, Roboto and an emoji font"]
async fn russian_screens_fit_and_are_steady() {
    every_screen_fits_and_live_boards_are_steady("ru").await;
}

struct DoubleTapper<'a> {
    parlor: &'a Parlor,
    page: &'a Page,
    /// The interactions of the second taps that reached the bot.
    second_taps: Vec<(u64, String)>,
}

impl DoubleTapper<'_> {
    /// `open` brings up the screen, at first and whenever a tap has turned it into another.
    async fn tap_every_button(&mut self, open: impl AsyncFn() -> Message) {
        let parlor = self.parlor;
        let on_a_new_day = async || {
            parlor.pass_unsettled(DAY + MINUTE).await;
            open().await
        };
        let mut screen = on_a_new_day().await;
        let faces =
            |screen: &Message| {
                Vec::from_iter(screen.rows().concat().iter().map(|button| {
                    button["emoji"]["name"].as_str().unwrap_or("").replace('🔵', "⬜")
                }))
            };
        let wanted = faces(&screen);
        for (index, face) in wanted.iter().enumerate() {
            screen = parlor.message(screen.id);
            if faces(&screen) != wanted {
                screen = on_a_new_day().await;
            }
            let sent = self.tap_twice(&screen, index).await;
            let turns_pages = ["⬅️", "➡️"].contains(&face.as_str())
                || screen.rows().concat()[index].to_string().contains("next_mistake");
            let label = format!("{face} on {}", screen.text());
            self.second_taps.extend(sent.get(1).filter(|_| !turns_pages).map(|&id| (id, label)));
        }
    }

    /// Taps a button, and then whatever is at the same point once that is answered.
    async fn tap_twice(&self, screen: &Message, index: usize) -> Vec<u64> {
        let move_clock =
            |millis: i64| self.parlor.sandbox.with(|world| world.clock_ahead_millis += millis);
        move_clock(1000);
        let below = self.parlor.player("Cleo").leaderboard("Simon").await;
        self.page.wait(&format!("document.getElementById('m{}')", below.id)).await;
        // Ids never go back, so with the clock put back both taps have one time, however slow this machine is.
        move_clock(-600_000);
        self.page
            .run(&format!(
                "const article = document.getElementById('m{}');
                const button = article.querySelectorAll('.row button')[{index}];
                button.scrollIntoView({{ block: 'center' }});
                const {{ x, y, width, height }} = button.getBoundingClientRect();
                const tap = async () => {{
                    document.elementFromPoint(x + width / 2, y + height / 2).closest('.row button')?.click();
                    while (document.querySelector('.pending')) await new Promise(requestAnimationFrame);
                }};
                const fromEnd = channel.scrollHeight - channel.scrollTop;
                return tap().then(() => {{
                    // A chat grows upward, unless it has scrolled to a new message.
                    if (messages.lastChild === newest) channel.scrollTop = channel.scrollHeight - fromEnd;
                    return tap();
                }}).then(() => modal.close());",
                screen.id
            ))
            .await;
        move_clock(601_000);
        self.parlor.sandbox.with(|world| {
            world.messages.remove(&below.id);
            world.interactions.range(below.id..).map(|(&id, _)| id).collect()
        })
    }
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn a_double_tap_on_any_button_acts_once() {
    let parlor = Parlor::start().await;
    let (ada, ben) =
        (Player::new(&parlor.sandbox, Person::new(VISITOR, "Ada")), parlor.player("Ben"));
    let against_computer = async || {
        let board =
            ada.command("connect4", &[("computer", "Easy"), ("colour", "Red")]).await.public();
        parlor.lacks(&ada.press(&board, "4").await.redrawn(), "hinking").await
    };
    let finished = async || {
        give_up(&ben, Duel::start(&ada, &ben, &[]).await.play("4444441212122").await).await
    };
    browse(&parlor.sandbox.origin(), async |page| {
        let mut tapper = DoubleTapper { parlor: &parlor, page, second_taps: Vec::new() };
        tapper
            .tap_every_button(async || ada.press(&against_computer().await, "💡").await.redrawn())
            .await;
        tapper.tap_every_button(async || give_up(&ada, &against_computer().await).await).await;
        tapper.tap_every_button(async || ben.challenge(&ada, &[]).await.public()).await;
        tapper.tap_every_button(async || Duel::under_way(&ada, &ben).await.board).await;
        tapper.tap_every_button(finished).await;
        tapper
            .tap_every_button(async || {
                parlor.lacks(&ada.press(&finished().await, "🔍").await.private(), "⏳").await
            })
            .await;
        tapper
            .tap_every_button(async || {
                parlor.lacks(&ada.command("puzzle", &[]).await.public(), "⏳").await
            })
            .await;
        tapper.tap_every_button(async || ada.command("simon", &[]).await.public()).await;
        tapper.tap_every_button(async || Simon::start(&ada, "Flash").await.board).await;
        tapper.tap_every_button(async || score_in_simon(&ada, 1).await).await;
        for mode in ["Classic", "Melody"] {
            let board = async || {
                ada.command("tunesleuth", &[("mode", mode), ("level", "4")]).await.public()
            };
            tapper.tap_every_button(board).await;
            tapper.tap_every_button(async || ada.press(&board().await, "🔊").await.private()).await;
        }
        for game in ["Connect Four", "Tune Sleuth"] {
            tapper
                .tap_every_button(async || ada.command("daily", &[("game", game)]).await.private())
                .await;
        }
        tapper
            .tap_every_button(async || {
                against_computer().await;
                ada.command("games", &[]).await.private()
            })
            .await;
        let lobby = async |command| {
            eventually("the last one to end", async || {
                parlor.pass_unsettled(HOUR).await;
                parlor.database.count("matches WHERE slot IS NOT NULL").await == 0
            })
            .await;
            let options: &[_] = if command == "party" { &[("game", "Connect Four")] } else { &[] };
            ben.press(&ada.command(command, options).await.public(), "✋").await.redrawn()
        };
        tapper.tap_every_button(async || lobby("party").await).await;
        tapper
            .tap_every_button(async || {
                parlor.shows(&ada.press(&lobby("party").await, "▶️").await.redrawn(), "Which").await
            })
            .await;
        tapper.tap_every_button(async || lobby("tournament").await).await;

        assert!(
            tapper.second_taps.len() > 80,
            "only {} second taps hit a button",
            tapper.second_taps.len()
        );
        parlor.sandbox.with(|world| {
            for (id, label) in &tapper.second_taps {
                let sent = &world.interactions[id];
                assert_eq!(
                    (sent.callback.unwrap().0, sent.edits, sent.follow_ups.len()),
                    (6, 0, 0),
                    "{label}"
                );
            }
        });
    })
    .await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_demo_shows_every_piece_and_no_two_are_alike_without_colour() {
    let parlor = Parlor::start_with_own_emoji().await;
    let ids =
        parlor.sandbox.with(|world| Vec::from_iter(world.emoji.keys().rev().map(u64::to_string)));
    browse(&parlor.sandbox.origin(), async |page| {
        page.resize((1300, 900)).await;
        let sheet = format!(
            "document.body.replaceChildren();
            document.body.style = 'display: block';
            for (const look of ['background: #fff', 'background: #313338', 'background: #313338; filter: grayscale(1)']) {{
                const panel = document.body.appendChild(document.createElement('div'));
                panel.style = `padding: 12px; ${{look}}`;
                for (const size of [48, 22]) {{
                    const row = panel.appendChild(document.createElement('div'));
                    for (const id of {ids:?}) {{
                        const piece = row.appendChild(Object.assign(new Image(size, size), {{ src: `/emojis/${{id}}` }}));
                        piece.style = 'display: inline; border-radius: 0; margin: 2px';
                    }}
                }}
            }}"
        );
        page.run(&sheet).await;
        page.wait("[...document.images].every((piece) => piece.naturalWidth === 128)").await;
        page.save("pieces").await;
        // For each pair at 22 px, in grey on grey: how many pixels differ plainly.
        let least_difference = format!(
            "const greys = [...document.images].slice(0, {EMOJI}).map((piece) => {{
                const canvas = new OffscreenCanvas(22, 22).getContext('2d');
                Object.assign(canvas, {{ fillStyle: '#444', imageSmoothingQuality: 'high' }}).fillRect(0, 0, 22, 22);
                canvas.filter = 'grayscale(1)';
                canvas.drawImage(piece, 0, 0, 22, 22);
                return canvas.getImageData(0, 0, 22, 22).data.filter((_, at) => at % 4 === 0);
            }});
            const difference = (one, other) => one.filter((level, at) => Math.abs(level - other[at]) > 32).length;
            return Math.min(...greys.flatMap((one, at) => greys.slice(0, at).map((other) => difference(one, other))))"
        );
        let least = page.run(&least_difference).await;
        assert!(least.as_u64().unwrap() >= 6, "two pieces differ in only {least} pixels");
    })
    .await;
}
