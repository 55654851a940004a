//! The languages that are built in, and wording a [`Text`] in one of them.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use parking_lot::RwLock;
use serde::{Deserialize, Serialize};

use super::Text;

// `LOCALES`: each folder of `locales/`, as its name and its messages. English is first.
include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// English with every letter changed and a third more of them. Discord never asks for it. It shows
/// up any wording that bypasses the catalogue, and any screen with no room for a longer language.
const PSEUDO: &str = "en-XA";

type Bundle = FluentBundle<FluentResource>;

/// The markup of parlor's own emoji for the piece of this name, if there is one.
pub type OwnEmoji<'a> = &'a dyn Fn(&str) -> Option<&'a str>;

/// A bundle for each of `LOCALES`, and then the pseudo-language's. Each message is parsed into its bundle
/// when it is first used, since all of them would take 6 MB.
static BUNDLES: LazyLock<Vec<RwLock<Bundle>>> = LazyLock::new(|| {
    let mut pseudo = empty_bundle(LOCALES[0].0);
    pseudo.set_transform(Some(disguise));
    LOCALES.iter().map(|(tag, _)| empty_bundle(tag)).chain([pseudo]).map(RwLock::new).collect()
});

fn empty_bundle(tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // `Name` isolates the names that need it. Marks around every argument would break markdown.
    bundle.set_use_isolating(false);
    bundle
}

fn disguise(english: &str) -> Cow<'_, str> {
    let disguised = english.chars().flat_map(|symbol| {
        let times = if "aeiou".contains(symbol) { 2 } else { 1 };
        // Each ASCII letter has a full-width twin at this distance.
        let twin = char::from_u32(u32::from(symbol) + 0xfee0).unwrap_or(symbol);
        std::iter::repeat_n(if symbol.is_ascii_alphabetic() { twin } else { symbol }, times)
    });
    disguised.collect()
}

/// It is stored as its locale, since its number changes when a language is added. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "&'static str")]
pub struct Language(usize);

impl From<String> for Language {
    fn from(locale: String) -> Self {
        Self::of(&locale)
    }
}

impl From<Language> for &'static str {
    fn from(language: Language) -> Self {
        language.locale()
    }
}

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// For one of Discord's locales. `es-419` gets the Spanish that there is, and an unknown one English.
    pub fn of(locale: &str) -> Self {
        let is_kin = |each: &Self| each.locale().split('-').next() == locale.split('-').next();
        let exact = (0..=LOCALES.len()).map(Self).find(|each| each.locale() == locale);
        exact.or_else(|| Self::all().find(is_kin)).unwrap_or(Self::ENGLISH)
    }

    /// The languages that Discord may ask for, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    pub fn locale(self) -> &'static str {
        LOCALES.get(self.0).map_or(PSEUDO, |(tag, _)| tag)
    }

    /// With standard emoji.
    pub fn word(self, text: &Text) -> String {
        self.word_with(text, &|_| None)
    }

    pub fn word_with(self, text: &Text, emoji: OwnEmoji) -> String {
        let mut words = String::new();
        self.write(text, emoji, &mut words);
        words
    }

    /// A message that has no arguments, by an id that is put together at run time.
    pub fn look_up(self, id: &str) -> Option<String> {
        self.message(id, &[], &|_| None)
    }

    fn write(self, text: &Text, emoji: OwnEmoji, words: &mut String) {
        match text {
            Text::Message(id, arguments) => {
                let worded = self.message(id, arguments, emoji);
                words.extend(worded.or_else(|| Self::ENGLISH.message(id, arguments, emoji)));
            }
            Text::Number(number) => words.push_str(&number.to_string()),
            Text::Verbatim(marks) => words.push_str(marks),
            Text::Piece(piece) => words.push_str(emoji(piece.name).unwrap_or(piece.standard)),
            Text::Joined(parts) => parts.iter().for_each(|part| self.write(part, emoji, words)),
        }
    }

    fn parse(self, id: &str) -> Option<()> {
        let (_, messages) = LOCALES.get(self.0).unwrap_or(&LOCALES[0]);
        let (_, source) = messages[messages.binary_search_by_key(&id, |&(id, _)| id).ok()?];
        BUNDLES[self.0]
            .write()
            .add_resource_overriding(FluentResource::try_new(source.into()).ok()?);
        Some(())
    }

    fn message(
        self,
        id: &str,
        arguments: &[(&'static str, Text)],
        emoji: OwnEmoji,
    ) -> Option<String> {
        let value = |text: &Text| match text {
            Text::Number(number) => FluentValue::from(number),
            other => FluentValue::from(self.word_with(other, emoji)),
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, text)| (*name, value(text))).collect();
        if !BUNDLES[self.0].read().has_message(id) {
            self.parse(id)?;
        }
        let bundle = BUNDLES[self.0].read();
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }
}

/// In English, for logs and the command line.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.word(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Name, text};

    #[test]
    fn a_message_follows_its_plural_rule_and_leaves_names_alone() {
        let streak = |days: i64| text!(daily_streak, days).to_string();
        assert_eq!([streak(1), streak(2)], ["🔥 Streak: 1 day", "🔥 Streak: 2 days"]);
        let stopped = text!(simon_stopped, player = &Name::new("{ $Ada }"));
        assert_eq!(Language::of("tlh").word(&stopped), "🏳️ **{ $Ada }** stopped.");
        assert_eq!(Language::of(PSEUDO).word(&stopped), "🏳️ **{ $Ada }** ｓｔｏｏｐｐｅｅｄ.");
    }
}
