//! A button's `custom_id`: `1:MATCH:REQUEST`, where `1` is this format's version, `MATCH` is `-`
//! for a button outside any match, and `REQUEST` is JSON.
//!
//! Posted buttons outlive releases, so `1:MATCH:` never changes. The request may: a match's button
//! that cannot be read redraws its board, and any other says which command to use.

use super::menu::Menu;
use crate::engine::Press;
use crate::ids::MatchId;

#[derive(Clone, Debug, PartialEq)]
pub enum ButtonId {
    Match(MatchId, Press),
    Menu(Menu),
}

pub fn write(id: Option<MatchId>, request: &str) -> String {
    match id {
        Some(id) => format!("1:{id}:{request}"),
        None => format!("1:-:{request}"),
    }
}

impl ButtonId {
    pub fn read(text: &str) -> Option<Self> {
        let (owner, request) = text.strip_prefix("1:")?.split_once(':')?;
        if owner == "-" {
            return serde_json::from_str(request).ok().map(Self::Menu);
        }
        let press = serde_json::from_str(request).unwrap_or(Press::Unreadable);
        Some(Self::Match(MatchId(owner.parse().ok()?), press))
    }

    pub fn match_id(&self) -> Option<MatchId> {
        match self {
            Self::Match(id, _) => Some(*id),
            Self::Menu(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_id_gives_its_match_and_request_or_as_much_of_them_as_can_be_read() {
        let of_match = |press| Some(ButtonId::Match(MatchId(7), press));
        for (text, expected) in [
            (r#"1:7:{"do":{"drop":[6,4]}}"#, of_match(Press::Do(json!({ "drop": [6, 4] })))),
            (r#"1:7:"again""#, of_match(Press::Again)),
            (r#"1:7:"arm""#, of_match(Press::Unreadable)),
            (r#"1:7:{"do":"#, of_match(Press::Unreadable)),
            (r#"1:-:{"help":2}"#, Some(ButtonId::Menu(Menu::Help(2)))),
            (r#"1:-:{"help":-2}"#, None),
            (r#"1:-:"again""#, None),
            (r#"2:7:"again""#, None),
            (r#"1:99999999999999999999:"again""#, None),
            ("", None),
        ] {
            assert_eq!(ButtonId::read(text), expected, "{text}");
        }
    }
}
