//! Every translation against the English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use sha2::{Digest, Sha256};

use super::language::LOCALES;
use super::*;

/// What a translation must keep.
#[derive(Debug, Default, PartialEq)]
struct Skeleton {
    arguments: BTreeSet<String>,
    /// Emoji, and whatever stands between backticks.
    marks: BTreeSet<String>,
    /// The asterisks, angle brackets and line breaks, in the variant that has most.
    markdown: [usize; 3],
}

/// Each way in which a pattern can come out, with its arguments left blank.
fn variants(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) -> Vec<String> {
    pattern.elements.iter().fold(vec![String::new()], |heads, element| {
        let tails = match element {
            PatternElement::TextElement { value } => vec![value.to_string()],
            PatternElement::Placeable { expression } => {
                let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) =
                    expression;
                if let InlineExpression::VariableReference { id } = inline {
                    arguments.insert(id.name.into());
                }
                match (expression, inline) {
                    (Expression::Select { variants: all, .. }, _) => {
                        all.iter().flat_map(|variant| variants(&variant.value, arguments)).collect()
                    }
                    (_, InlineExpression::StringLiteral { value }) => vec![value.to_string()],
                    (
                        _,
                        InlineExpression::MessageReference { .. }
                        | InlineExpression::TermReference { .. },
                    ) => {
                        panic!(
                            "a message is parsed alone, so it cannot refer to another: {inline:?}"
                        )
                    }
                    _ => vec![String::new()],
                }
            }
        };
        heads
            .iter()
            .flat_map(|head| tails.iter().map(move |tail| format!("{head}{tail}")))
            .collect()
    })
}

fn skeletons(source: &str) -> BTreeMap<&str, Skeleton> {
    let mut skeletons = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let mut skeleton = Skeleton::default();
        let variants = variants(message.value.as_ref().unwrap(), &mut skeleton.arguments);
        let counts = BTreeSet::from_iter(
            variants.iter().map(|text| ['*', '<', '\n'].map(|symbol| text.matches(symbol).count())),
        );
        assert_eq!(counts.len(), 1, "the variants of {} differ in their markdown", message.id.name);
        skeleton.markdown = *counts.first().unwrap();
        for text in &variants {
            let emoji = text
                .chars()
                .filter(|symbol| matches!(symbol, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..))
                // Some languages spell sharps and flats with letters.
                .filter(|symbol| !"♯♭".contains(*symbol));
            skeleton.marks.extend(
                emoji.map(String::from).chain(text.split('`').skip(1).step_by(2).map(String::from)),
            );
        }
        let id = message.id.name;
        assert!(skeletons.insert(id, skeleton).is_none(), "{id} is there twice");
    }
    skeletons
}

fn differences(english: &str, other: &str) -> Vec<String> {
    let (english, other) = (skeletons(english), skeletons(other));
    let ids = BTreeSet::from_iter(english.keys().chain(other.keys()));
    ids.into_iter()
        .filter(|&id| english.get(id) != other.get(id))
        .map(|id| format!("{id}: {:?}, for {:?}", other.get(id), english.get(id)))
        .collect()
}

#[test]
fn every_language_has_the_english_messages_with_their_arguments_marks_and_markdown() {
    let english = "won = 🏆 **{ $player }** `/help`\n";
    for faulty in [
        "",
        "won = 🏆 **{ $name }** `/help`\n",
        "won = **{ $player }** `/help`\n",
        "won = 🏆 { $player } `/help`\n",
        "won = 🏆 **{ $player }** `/hilfe`\n",
    ] {
        assert_eq!(differences(english, faulty).len(), 1, "{faulty}");
    }
    assert_eq!(differences(english, &format!("{english}spare = x\n")).len(), 1);

    assert!(LOCALES.len() >= 8);
    let source =
        |messages: &[(&str, &str)]| String::from_iter(messages.iter().map(|&(_, source)| source));
    let faults = LOCALES.iter().flat_map(|(locale, messages)| {
        differences(&source(LOCALES[0].1), &source(messages))
            .into_iter()
            .map(move |fault| format!("{locale} {fault}\n"))
    });
    let faults = String::from_iter(faults);
    assert!(faults.is_empty(), "{faults}");
}

/// A line for each message: its id, and a digest of its text. Comments are no part of that.
fn digests(messages: &[(&str, &str)]) -> String {
    let line = |&(id, source): &(&str, &str)| {
        let digest = Sha256::digest(source);
        format!("{id} {:02x}{:02x}{:02x}\n", digest[0], digest[1], digest[2])
    };
    messages.iter().map(line).collect()
}

/// The ids whose `english` is not what a language was `translated_from`.
fn stale<'a>(english: &'a str, translated_from: &str) -> Vec<&'a str> {
    let known = BTreeSet::from_iter(translated_from.lines());
    english
        .lines()
        .filter(|line| !known.contains(line))
        .filter_map(|line| line.split(' ').next())
        .collect()
}

/// `PARLOR_TRANSLATED=de,fr` records that those languages now say what the English does.
#[test]
fn no_translation_is_stale() {
    let before = digests(&[("won", "You win"), ("lost", "You lose")]);
    assert_eq!(
        stale(&digests(&[("won", "You win"), ("lost", "You lose a point")]), &before),
        ["lost"]
    );

    let (english, checked) =
        (digests(LOCALES[0].1), std::env::var("PARLOR_TRANSLATED").unwrap_or_default());
    let mut faults = String::new();
    for (locale, _) in &LOCALES[1..] {
        let record = format!("{}/locales/{locale}/translated-from.txt", env!("CARGO_MANIFEST_DIR"));
        if checked.split(',').any(|each| each == *locale) {
            std::fs::write(&record, &english).unwrap();
        }
        let ids = stale(&english, &std::fs::read_to_string(record).unwrap_or_default());
        faults.extend((!ids.is_empty()).then(|| format!("{locale}: {}\n", ids.join(", "))));
    }
    assert!(
        faults.is_empty(),
        "The English of these messages has changed since they were translated. See docs/translating.md.\n{faults}"
    );
}

#[test]
fn each_language_has_its_own_plurals_and_thousands() {
    let russian = [1i64, 2, 5, 21].map(|days| Language::of("ru").word(&text!(days, days)));
    assert_eq!(russian, ["**1 день**", "**2 дня**", "**5 дней**", "**21 день**"]);
    let amounts = ["en-GB", "de", "es-419", "fr", "xx"]
        .map(|locale| Language::of(locale).word(&Text::amount(12_050)));
    assert_eq!(amounts, ["12,050", "12.050", "12\u{202f}050", "12\u{202f}050", "12,050"]);
}
