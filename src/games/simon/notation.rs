//! Reads a sequence of pads that a player has typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::pad::Pad;
use super::pieces::Lamp;
use crate::text::{Language, Text, escaped, text};

/// Takes numbers, emoji, names in any language, and initials in the player's own. Initials cannot be
/// shared: `R` is purple in Portuguese, and `Y` is green in Turkish.
pub fn read(typed: &str, language: Language) -> Result<Vec<Pad>, Text> {
    let (spellings, typed, mut pads) = (spellings(language), folded(typed), Vec::new());
    for word in typed.split(is_separator) {
        let mut rest = word;
        while !rest.is_empty() {
            let found = spellings
                .iter()
                .find_map(|(spelling, pad)| Some((*pad, rest.strip_prefix(spelling)?)));
            let (pad, after) =
                found.ok_or_else(|| text!(simon_typed_unknown, word = escaped(word)))?;
            pads.push(pad);
            rest = after;
        }
    }
    Ok(pads)
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol.is_ascii_punctuation() || "、。・–—→".contains(symbol)
}

/// Without case or accents, and with plain digits for wide ones and keycaps.
fn folded(text: &str) -> String {
    let plain: String = text.nfkd().filter(|&symbol| !is_combining_mark(symbol)).collect();
    plain.to_lowercase().replace('ı', "i")
}

/// Every way to write a pad, longest first.
fn spellings(own: Language) -> Vec<(String, Pad)> {
    let name = |pad: Pad, language: Language| folded(&language.word(&pad.colour()));
    let mut spellings = Vec::new();
    for (pad, number) in Pad::ALL.into_iter().zip(1..) {
        // Where two names begin alike, as Gelb and Grün do, an initial is as long as it must be.
        let own_name = name(pad, own);
        let is_unique = |start: &&str| {
            Pad::ALL.iter().all(|&other| other == pad || !name(other, own).starts_with(start))
        };
        let initial =
            own_name.char_indices().skip(1).map(|(end, _)| &own_name[..end]).find(is_unique);
        let marks = [number.to_string(), pad.emoji().into(), pad.lamp(Lamp::Cue).standard.into()];
        let names = Language::all().map(|language| name(pad, language));
        let all = marks.into_iter().chain(names).chain(initial.map(String::from));
        spellings.extend(all.map(|spelling| (spelling, pad)));
    }
    spellings.sort_by_key(|(spelling, _)| std::cmp::Reverse(spelling.len()));
    spellings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pads_are_read_as_people_of_each_language_type_them() {
        for (locale, typed) in [
            ("en-US", "1234"),
            ("en-US", " 1, 2-3 4."),
            ("en-US", "RYGP"),
            ("en-US", "red Yellow green,purple"),
            ("en-US", "🔴🟨 3️⃣🟣"),
            ("de", "r ge gr l"),
            ("de", "Rot gelb grun purple"),
            ("es-ES", "ravm"),
            ("fr", "rj vert vi"),
            ("ja", "赤黄、緑４"),
            ("pt-BR", "vermelho a verde r"),
            ("ru", "к желтый З ф"),
            ("tr", "KIRMIZI s y m"),
        ] {
            assert_eq!(read(typed, Language::of(locale)), Ok(Pad::ALL.into()), "{typed}");
        }
    }

    #[test]
    fn a_word_that_is_no_pad_or_could_be_two_is_named() {
        for (locale, typed, word) in [
            ("en-US", "1 5", "5"),
            ("en-US", "r blue", "blue"),
            ("de", "r g", "g"),
            ("fr", "v", "v"),
        ] {
            assert!(
                read(typed, Language::of(locale))
                    .unwrap_err()
                    .to_string()
                    .contains(&format!("“{word}”"))
            );
        }
    }
}
