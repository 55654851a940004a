//! A button's `custom_id`: `1:MATCH:REQUEST`, where `1` is this format's version, `MATCH` is `-`
//! for a button outside any match, and `REQUEST` is JSON.
//!
//! Posted buttons outlive releases, so whatever parses today must parse for ever.

use std::str::FromStr;

use super::menu::Menu;
use crate::engine::{Press, Refusal};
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
    pub fn match_id(&self) -> Option<MatchId> {
        match self {
            Self::Match(id, _) => Some(*id),
            Self::Menu(_) => None,
        }
    }
}

impl FromStr for ButtonId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let parse = || match text.strip_prefix("1:")?.split_once(':')? {
            ("-", request) => Some(Self::Menu(serde_json::from_str(request).ok()?)),
            (id, request) => Some(Self::Match(
                MatchId(id.parse().ok()?),
                serde_json::from_str(request).unwrap_or(Press::Unreadable),
            )),
        };
        parse().ok_or(Refusal::UnknownButton)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_released_button_id_still_parses() {
        let ids: Vec<&str> = concat!(
            include_str!("../../../tests/fixtures/format-1/button-ids.txt"),
            include_str!("../../../tests/fixtures/schema-2/button-ids.txt"),
            include_str!("../../../tests/fixtures/schema-10/button-ids.txt")
        )
        .lines()
        .collect();
        assert!(ids.len() > 20);
        for id in ids {
            assert!(id.parse::<ButtonId>().is_ok(), "{id}");
        }
    }

    proptest! {
        #![proptest_config(crate::engine::testing::seeded())]

        #[test]
        fn any_text_is_a_button_or_a_polite_refusal(
            text in r#"\PC*|[12]:(-|-?[0-9]{1,22}):("arm"|"again"|\{"(do|confirm|page|repost)":[\[\]0-9a-z",-]{0,12}\}|\PC*)"#
        ) {
            match text.parse::<ButtonId>() {
                Ok(_) => prop_assert!(text.starts_with("1:")),
                Err(refusal) => prop_assert_eq!(refusal, Refusal::UnknownButton),
            }
        }
    }
}
