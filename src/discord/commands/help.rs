//! `/help`: buttons that start each game, and a page about each.

use serenity::all::Permissions;

use super::Invocation;
use super::invocation::OfflineContext;
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Screen, Style};
use crate::games::{DailyGame, Launch, party};
use crate::runtime::Result;
use crate::text::{Text, text};

#[poise::command(slash_command, ephemeral)]
pub async fn help(ctx: OfflineContext<'_>) -> Result<()> {
    ctx.data().show(page(ctx.data(), 0)).await
}

/// A page's title and text, and the buttons that start what it is about.
struct Topic(Text, Text, Vec<Button>);

fn topics() -> [Topic; 9] {
    let start = |launch: Launch, emoji, label| {
        launch.button().emoji(emoji).label(label).style(Style::Primary)
    };
    let connect_four = vec![
        start(Launch::ConnectFour, "🔴", text!(connect_four)),
        start(Launch::Computer, "🤖", text!(challenge_computer)),
    ];
    let party = Launch::Party(party::Selection::Mix, party::ROUNDS);
    [
        Topic(text!(connect_four), text!(help_connect_four), connect_four),
        Topic(text!(simon), text!(help_simon), vec![start(Launch::Simon, "🟢", text!(simon))]),
        Topic(
            text!(tune_sleuth),
            text!(help_tune_sleuth),
            vec![start(Launch::Melody, "🎵", text!(tune_sleuth))],
        ),
        Topic(
            text!(puzzle_streak),
            text!(help_puzzle),
            vec![start(Launch::Puzzle, "🧩", text!(puzzle_streak))],
        ),
        Topic(text!(party), text!(help_party), vec![start(party, "🎉", text!(party))]),
        Topic(
            text!(tournament),
            text!(help_tournament),
            vec![start(Launch::Tournament, "🏆", text!(help_tournament_button))],
        ),
        Topic(
            text!(help_daily_title),
            text!(help_daily),
            DailyGame::ALL.map(DailyGame::button).into(),
        ),
        Topic(text!(help_every_game_title), text!(help_every_game), Vec::new()),
        Topic(text!(help_data_title), text!(help_data), Vec::new()),
    ]
}

pub fn page(invocation: &Invocation, number: usize) -> Screen {
    let (topics, turn_to) = (topics(), |page: usize| Button::new(&Menu::Help(page)));
    let policy =
        invocation.bot.privacy_url.as_ref().map(|url| text!(help_policy, link = url.to_string()));
    let Some(Topic(title, text, buttons)) =
        number.checked_sub(1).and_then(|index| topics.get(index))
    else {
        // A tournament needs the bot to post its boards.
        let games: Vec<Button> = topics[..5 + usize::from(invocation.caller.has_bot)]
            .iter()
            .flat_map(|topic| topic.2.clone())
            .collect();
        let is_manager = invocation.caller.has_bot
            && invocation.responder.interaction.member_has(Permissions::MANAGE_GUILD);
        let front = Screen::new(text!(help_title))
            .line(text!(help_front))
            .lines(is_manager.then(|| text!(help_manager)))
            .lines(policy);
        let buttons: Vec<Button> =
            games.into_iter().chain([turn_to(1).emoji("📖").label(text!(help_pages))]).collect();
        return buttons.chunks(2).fold(front, |screen, row| screen.row(row.to_vec()));
    };
    let next =
        topics.get(number).map(|Topic(title, ..)| turn_to(number + 1).emoji("➡️").label(title));
    Screen::new(title.clone())
        .line(text)
        .lines(policy.filter(|_| next.is_none()))
        .row(buttons.clone())
        .row([turn_to(number - 1).emoji("⬅️")].into_iter().chain(next))
}
