//! Discord's rules for messages, modals and commands. Lengths count UTF-16 units.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::{Attachment, markdown};

type Checked<T = ()> = Result<T, String>;

fn require(holds: bool, rule: &str) -> Checked {
    if holds { Ok(()) } else { Err(rule.into()) }
}

/// The length of a text field, which may be left out only if it may be empty.
fn text(parent: &Value, field: &str, allowed: RangeInclusive<usize>) -> Checked<usize> {
    let length = match &parent[field] {
        Value::Null => 0,
        Value::String(text) => text.encode_utf16().count(),
        _ => return Err(format!("{field} must be text")),
    };
    allowed
        .contains(&length)
        .then_some(length)
        .ok_or_else(|| format!("{field} has length {length}, outside {allowed:?}"))
}

/// As [`text`], for a field in which Discord reads markdown.
fn markdown(parent: &Value, field: &str, allowed: RangeInclusive<usize>) -> Checked<usize> {
    let source = parent[field].as_str().unwrap_or_default();
    // A node takes at least two bytes, so most texts need no counting.
    let fits =
        source.len() <= 2 * markdown::NODES_MAX || markdown::nodes(source) <= markdown::NODES_MAX;
    require(fits, "a phone would cut off this much markdown")?;
    text(parent, field, allowed)
}

fn list<'a>(
    parent: &'a Value,
    field: &str,
    allowed: RangeInclusive<usize>,
) -> Checked<&'a [Value]> {
    require(parent[field].is_null() || parent[field].is_array(), "a list must be an array")?;
    let items = items(&parent[field]);
    allowed
        .contains(&items.len())
        .then_some(items)
        .ok_or_else(|| format!("{field} has {} items, outside {allowed:?}", items.len()))
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Discord ignores a misspelt key. The sandbox does not, so that the mistake is seen.
fn only(object: &Value, keys: &[&str]) -> Checked {
    let object = object.as_object().ok_or("expected an object")?;
    object
        .keys()
        .find(|key| !keys.contains(&key.as_str()))
        .map_or(Ok(()), |key| Err(format!("the sandbox does not know {key}")))
}

pub fn message(body: &Value, flags_allowed: u64) -> Checked {
    let fields = "content embeds components attachments allowed_mentions flags nonce enforce_nonce";
    only(body, &Vec::from_iter(fields.split(' ')))?;
    markdown(body, "content", 0..=2000)?;
    text(body, "nonce", 0..=25)?;
    require(
        body["flags"].as_u64().unwrap_or(0) & !flags_allowed == 0,
        "that flag cannot be set here",
    )?;
    for attachment in list(body, "attachments", 0..=10)? {
        text(attachment, "description", 0..=1024)?;
    }
    let embedded = list(body, "embeds", 0..=10)?.iter().map(embed).sum::<Checked<usize>>()?;
    require(embedded <= 6000, "embeds hold more than 6000 characters in all")?;

    let mut ids = HashSet::new();
    for row in list(body, "components", 0..=5)? {
        require(row["type"] == 1, "a top-level component must be an action row")?;
        for each in list(row, "components", 1..=5)? {
            button(each)?;
            require(
                each["custom_id"].as_str().is_none_or(|id| ids.insert(id)),
                "COMPONENT_CUSTOM_ID_DUPLICATED",
            )?;
        }
    }
    let mentions = &body["allowed_mentions"];
    for kind in ["users", "roles"] {
        let is_parsed = items(&mentions["parse"]).iter().any(|parsed| parsed == kind);
        require(
            list(mentions, kind, 0..=100)?.is_empty() || !is_parsed,
            "allowed_mentions both parses and lists a kind",
        )?;
    }
    Ok(())
}

pub fn voice(body: &Value, files: &[&Attachment], revision: u32) -> Checked {
    require(revision == 0, "a voice message cannot be edited")?;
    text(body, "content", 0..=0)?;
    list(body, "embeds", 0..=0).and(list(body, "components", 0..=0))?;
    let is_ogg = matches!(files, [file] if file.media_type == "audio/ogg" && file.bytes.starts_with(b"OggS"));
    require(is_ogg, "a voice message is one Ogg file")?;
    let listed = &list(body, "attachments", 1..=1)?[0];
    require(listed["duration_secs"].as_f64() > Some(0.0), "a voice message needs its duration")?;
    let waveform = BASE64_STANDARD.decode(listed["waveform"].as_str().unwrap_or_default());
    require(
        waveform.is_ok_and(|bytes| (1..=256).contains(&bytes.len())),
        "a waveform is 1 to 256 bytes, in base64",
    )
}

fn embed(embed: &Value) -> Checked<usize> {
    only(embed, &["type", "title", "description", "color", "fields", "footer", "author"])?;
    require(
        !embed["title"].as_str().is_some_and(|title| title.contains("<:")),
        "a title shows no custom emoji",
    )?;
    let mut length = text(embed, "title", 0..=256)? + markdown(embed, "description", 0..=4096)?;
    length += text(&embed["footer"], "text", 0..=2048)? + text(&embed["author"], "name", 0..=256)?;
    for field in list(embed, "fields", 0..=25)? {
        length += text(field, "name", 1..=256)? + text(field, "value", 1..=1024)?;
    }
    require(length > 0, "an embed is empty")?;
    Ok(length)
}

fn button(button: &Value) -> Checked {
    require(button["type"] == 2, "the sandbox knows only buttons")?;
    only(button, &["type", "style", "label", "emoji", "custom_id", "url", "disabled"])?;
    match button["style"].as_u64() {
        Some(1..=4) => text(button, "custom_id", 1..=100).and(text(button, "url", 0..=0))?,
        Some(5) => text(button, "url", 1..=512).and(text(button, "custom_id", 0..=0))?,
        _ => return Err("a button's style is 1 to 5".into()),
    };
    if button["emoji"].is_null() {
        return text(button, "label", 1..=80).map(drop);
    }
    let name = button["emoji"]["name"].as_str().unwrap_or_default();
    require(
        button["emoji"]["id"].is_string()
            || emojis::get(name).is_some_and(|emoji| emoji.as_str() == name),
        "BUTTON_COMPONENT_INVALID_EMOJI",
    )?;
    text(button, "label", 0..=80).map(drop)
}

/// Returns their values.
pub fn suggestions(body: &Value) -> Checked<Vec<String>> {
    only(body, &["choices"])?;
    let value = |choice: &Value| {
        text(choice, "name", 1..=100).and(text(choice, "value", 1..=100))?;
        Ok(choice["value"].as_str().unwrap_or_default().into())
    };
    list(body, "choices", 0..=25)?.iter().map(value).collect()
}

pub fn thread(body: &Value) -> Checked {
    only(body, &["name", "auto_archive_duration"])?;
    text(body, "name", 1..=100)?;
    require(
        matches!(body["auto_archive_duration"].as_u64(), None | Some(60 | 1440 | 4320 | 10_080)),
        "no thread is archived after that long",
    )
}

pub fn modal(modal: &Value) -> Checked {
    only(modal, &["custom_id", "title", "components"])?;
    text(modal, "custom_id", 1..=100)?;
    text(modal, "title", 1..=45)?;
    for row in list(modal, "components", 1..=5)? {
        let input = &list(row, "components", 1..=1)?[0];
        require(
            row["type"] == 1 && input["type"] == 4,
            "the sandbox knows only text inputs in action rows",
        )?;
        require(matches!(input["style"].as_u64(), Some(1 | 2)), "a text input's style is 1 or 2")?;
        let longest = input["max_length"].as_u64().unwrap_or(4000) as usize;
        require((1..=4000).contains(&longest), "max_length is 1 to 4000")?;
        text(input, "custom_id", 1..=100)?;
        text(input, "label", 1..=45)?;
        text(input, "placeholder", 0..=100)?;
        text(input, "value", 0..=longest)?;
    }
    Ok(())
}

pub fn commands(body: &Value) -> Checked {
    let commands = body.as_array().ok_or("expected a list of commands")?;
    require(commands.len() <= 100, "more than 100 commands")?;
    require(
        commands.iter().all(|command| longest_wording(command) <= 8000),
        "a command has more than 8000 characters",
    )?;
    siblings(commands, 0)
}

/// The length of a field in its longest language.
fn translated(parent: &Value, field: &str) -> Checked<usize> {
    const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

    let translations = &parent[format!("{field}_localizations")];
    translations.as_object().into_iter().flatten().try_fold(
        text(parent, field, 1..=100)?,
        |longest, (locale, _)| {
            require(LOCALES.split(' ').any(|known| known == locale), "Discord has no such locale")?;
            Ok(text(translations, locale, 1..=100)
                .map_err(|why| format!("{}: {why}", parent[field]))?
                .max(longest))
        },
    )
}

fn longest_wording(definition: &Value) -> usize {
    let own: usize =
        ["name", "description"].into_iter().flat_map(|field| translated(definition, field)).sum();
    let parts = ["options", "choices"].into_iter().flat_map(|list| items(&definition[list]));
    own + parts.map(longest_wording).sum::<usize>()
}

/// Commands at depth 0, and below them their options.
fn siblings(all: &[Value], depth: u8) -> Checked {
    let mut names = HashSet::new();
    let mut optional_seen = false;
    for each in all {
        text(each, "name", 1..=32)?;
        translated(each, "description")?;
        let name = each["name"].as_str().unwrap_or_default();
        let is_plain = name.chars().all(|symbol| {
            (symbol.is_alphanumeric() && !symbol.is_uppercase()) || "-_'".contains(symbol)
        });
        require(
            is_plain && names.insert(name),
            "a name must be lower case, without spaces, and unique",
        )?;
        require(
            !(optional_seen && each["required"] == true),
            "a required option follows an optional one",
        )?;
        optional_seen |= each["required"] != true;

        require(
            each["type"] != 4
                || !["min_value", "max_value"].iter().any(|bound| each[bound].is_f64()),
            "the bounds of an integer option must be integers",
        )?;

        let choices = list(each, "choices", 0..=25)?;
        require(
            choices.is_empty() || matches!(each["type"].as_u64(), Some(3 | 4 | 10)),
            "that type has no choices",
        )?;
        choices.iter().try_for_each(|choice| translated(choice, "name").map(drop))?;
        let may_nest = depth == 0 || (depth < 3 && matches!(each["type"].as_u64(), Some(1 | 2)));
        siblings(list(each, "options", 0..=if may_nest { 25 } else { 0 })?, depth + 1)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn rows(buttons: Vec<Vec<Value>>) -> Value {
        json!({ "components": buttons.iter().map(|row| json!({ "type": 1, "components": row })).collect::<Vec<_>>() })
    }

    fn labelled(id: impl ToString) -> Value {
        json!({ "type": 2, "style": 1, "custom_id": id.to_string(), "label": "x" })
    }

    fn with_emoji(name: &str) -> Value {
        rows(vec![vec![
            json!({ "type": 2, "style": 1, "custom_id": "a", "emoji": { "name": name } }),
        ]])
    }

    #[test]
    fn each_limit_passes_and_one_past_it_fails() {
        let embeds = |lengths: [usize; 2]| json!({ "embeds": lengths.map(|length| json!({ "description": "x".repeat(length) })) });
        let column = |count: usize| rows((0..count).map(|id| vec![labelled(id)]).collect());
        let row = |count: usize| rows(vec![(0..count).map(labelled).collect()]);
        for (good, bad) in [
            (json!({ "content": "𝕏".repeat(1000) }), json!({ "content": "𝕏".repeat(1000) + "x" })),
            (json!({ "content": "🙂".repeat(199) }), json!({ "content": "🙂".repeat(200) })),
            (embeds([4096, 1]), embeds([4097, 1])),
            (embeds([3000, 3000]), embeds([3000, 3001])),
            (column(5), column(6)),
            (row(5), row(6)),
            (row(1), row(0)),
            (
                rows(vec![vec![labelled("x".repeat(100))]]),
                rows(vec![vec![labelled("x".repeat(101))]]),
            ),
            (
                rows(vec![vec![labelled(1), labelled(2)]]),
                rows(vec![vec![labelled(1)], vec![labelled(1)]]),
            ),
            (with_emoji("1\u{fe0f}\u{20e3}"), with_emoji("1\u{20e3}")),
            (with_emoji("🏳\u{fe0f}"), with_emoji("white_flag")),
            (
                with_emoji("🔴"),
                rows(vec![vec![json!({ "type": 2, "style": 1, "custom_id": "a" })]]),
            ),
            (json!({ "flags": 64 }), json!({ "flags": 8192 })),
            (json!({ "embeds": [] }), json!({ "embed": [] })),
            (
                json!({ "allowed_mentions": { "users": ["1"] } }),
                json!({ "allowed_mentions": { "parse": ["users"], "users": ["1"] } }),
            ),
        ] {
            assert_eq!(message(&good, 64), Ok(()));
            assert!(message(&bad, 64).is_err(), "{bad}");
        }
    }

    #[test]
    fn commands_need_plain_names_and_required_options_first() {
        let option = |name, required| json!({ "type": 3, "name": name, "description": "d", "required": required });
        let command = |name, options: &[Value]| {
            commands(&json!([{ "name": name, "description": "d", "options": options }]))
        };
        assert_eq!(command("forget-me", &[option("a", true), option("b", false)]), Ok(()));
        assert!(command("Play", &[]).is_err());
        assert!(command("two words", &[]).is_err());
        assert!(command("play", &[option("a", false), option("b", true)]).is_err());
        assert!(command("play", &[option("a", false), option("a", false)]).is_err());
    }
}
