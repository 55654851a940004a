//! Every screen, in each translation, and in a language that has no ASCII letter and is a third longer than English.
//!
//! Any such letter that gets through was written in the code, and not in the catalogue. The sandbox
//! refuses any screen that has outgrown one of Discord's limits, and gives emoji the longest ids.

use parlor::sandbox::standard;
use serde_json::Value;

use crate::support::*;

/// The words of a message or a form that a player can read.
fn wording(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(wording).collect(),
        // The label is the name of a channel or of a city.
        Value::Object(button)
            if [r#"{"channel":"#, r#"{"zone":"#].iter().any(|request| {
                button.get("custom_id").is_some_and(|id| id.as_str().unwrap().contains(request))
            }) =>
        {
            Vec::new()
        }
        Value::Object(fields) => {
            let own = ["title", "description", "label", "placeholder"]
                .into_iter()
                .filter_map(|field| fields.get(field)?.as_str());
            own.chain(fields.values().flat_map(wording)).collect()
        }
        _ => Vec::new(),
    }
}

/// Links, timestamps, the names of notes and zones, and a party's four letters are the same in every language.
fn is_english(word: &str) -> bool {
    let is_note = word.starts_with(|first| ('A'..='G').contains(&first))
        && word.ends_with(|last: char| last.is_ascii_digit());
    let is_zone = word.contains("`UTC")
        || word.starts_with(char::is_uppercase) && word.contains('/')
        || (word.starts_with('`') && !word.starts_with("`/") && word.contains('/'));
    let is_letter = ["A", "B", "C", "D"].contains(&word.trim_matches(['*', '.']));
    word.contains(|symbol: char| symbol.is_ascii_alphabetic())
        && !(word.contains("https://")
            || word.contains("<t:")
            || word.contains("<@")
            || is_note
            || is_letter
            || is_zone)
}

/// Plays every screen with the names that take the most room in a message, and no ASCII letter.
async fn play_everything(locale: &'static str) -> Parlor {
    let parlor = Parlor::start_with_own_emoji().await;
    let names = ["Ж", "Щ", "Ю"].map(|letter| format!("{letter}{}", "\u{1d54f}".repeat(31)));
    tour::play(&parlor, &names.map(|name| parlor.player(&name).speaking(locale))).await;
    parlor
}

/// A test for each, so that they run side by side.
macro_rules! fits {
    ($($name:ident: $locale:literal),*) => {$(
        #[tokio::test]
        async fn $name() {
            let parlor = play_everything($locale).await;
            parlor.sandbox.with(|world| assert!(world.shown.iter().all(|message| !message.text().contains("Connect Four"))));
        }
    )*};
}

fits!(german_fits: "de", spanish_fits: "es-419", french_fits: "fr", japanese_fits: "ja", portuguese_fits: "pt-BR", russian_fits: "ru", turkish_fits: "tr");

#[tokio::test]
async fn no_screen_has_english_in_its_code_or_outgrows_a_limit() {
    play_everything("en-XA").await.sandbox.with(|world| {
        let messages = world.shown.iter().flat_map(|each| {
            [vec![each.content.as_str()], wording(&each.embeds), wording(&each.components)]
        });
        let forms = world.interactions.values().filter_map(|each| each.modal.as_ref()).map(wording);
        let texts = Vec::from_iter(messages.chain(forms).flatten().map(standard::text));
        let words = Vec::from_iter(texts.iter().flat_map(|text| text.split_whitespace()));
        assert!(words.len() > 5000);
        assert!(
            !words.iter().any(|word| word.contains(":R>")),
            "a phone never counts a timestamp down"
        );
        assert_eq!(words.into_iter().filter(|word| is_english(word)).collect::<Vec<_>>(), [""; 0]);
    });
}

/// The words of a board's title and text. A question's options are its pieces, and are not counted.
fn words_on(board: &Message) -> usize {
    let is_option = |line: &&str| {
        ["**A** ", "**B** ", "**C** ", "**D** "].iter().any(|letter| line.starts_with(letter))
    };
    let text = board.text();
    let words = text.lines().filter(|line| !is_option(line)).flat_map(str::split_whitespace);
    words.filter(|word| word.contains(char::is_alphabetic) && !word.starts_with("<t:")).count()
}

#[tokio::test]
async fn a_live_board_has_at_most_25_words_and_its_pieces_are_parlors_own() {
    let parlor = Parlor::start_with_own_emoji().await;
    tour::play(&parlor, &parlor.players(["Ada", "Ben", "Cleo"])).await;
    let shown = parlor.sandbox.with(|world| world.shown.clone());
    let asks_for = |screen: &Message, action: &str| {
        let request = format!("{{\"{action}\":");
        screen.rows().concat().iter().any(|button| {
            button["disabled"] != true && button["custom_id"].as_str().unwrap().contains(&request)
        })
    };
    let mut faults = std::collections::BTreeSet::new();
    for action in ["drop", "pad", "edit", "answer", "ready"] {
        let is_simon = |screen: &Message| {
            action == "pad"
                && screen.components.to_string().contains("keyboard")
                && !screen.content.is_empty()
        };
        let boards = Vec::from_iter(
            shown.iter().filter(|screen| asks_for(screen, action) || is_simon(screen)),
        );
        assert!(boards.len() > 5, "{action}");
        for board in boards {
            let all = format!("{} {} {}", board.content, board.embeds, board.components);
            let has_shapes = all.contains(['❌', '🔷']);
            // The daily post has a limit of its own.
            if (words_on(board) > 25 && !all.contains("☀️"))
                || (!has_shapes && all.contains(['⚪', '⬜', '⬛', '🟥', '🟩', '🔵', '⭕']))
            {
                faults.insert(format!("{} words: {}", words_on(board), board.text()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n\n"));
}
