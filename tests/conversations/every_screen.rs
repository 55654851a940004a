//! Every screen, in each translation, and in a language that has no ASCII letter and is a third longer than English.
//!
//! Any such letter that gets through was written in the code, and not in the catalogue. The sandbox
//! refuses any screen that has outgrown one of Discord's limits.

use serde_json::Value;

use crate::support::*;

/// The words of a message or a form that a player can read.
fn wording(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(wording).collect(),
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
    let is_zone = word.starts_with("`UTC")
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
    let parlor = Parlor::start().await;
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
        let words: Vec<&str> =
            messages.chain(forms).flatten().flat_map(str::split_whitespace).collect();
        assert!(words.len() > 5000);
        assert!(
            !words.iter().any(|word| word.contains(":R>")),
            "a phone never counts a timestamp down"
        );
        assert_eq!(words.into_iter().filter(|word| is_english(word)).collect::<Vec<_>>(), [""; 0]);
    });
}
