//! Reading a stored state that an earlier release may have written, wherever it is kept.

use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::Game;

/// A game's state that carries its own format: inside another game's state, or as a day's puzzle.
///
/// It is stored as the state's own fields and one more, such as `"simon_format": 2`. A state without
/// that field is in format 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Versioned<G>(pub G);

impl<G: Game> Versioned<G> {
    /// Reads a state whose `format` is known.
    pub(super) fn read(format: i64, state: Value) -> serde_json::Result<G> {
        if format > G::FORMAT {
            let why = format!("this parlor does not know format {format} of {}", G::KIND);
            return Err(serde::de::Error::custom(why));
        }
        G::deserialize(if format < G::FORMAT { G::upgrade(format, state)? } else { state })
    }

    /// Named for the game, so that a state which is flattened into another keeps its own.
    fn format_field() -> String {
        format!("{}_format", G::KIND)
    }
}

impl<G: Game> Serialize for Versioned<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Value::Object(mut fields) = serde_json::to_value(&self.0).map_err(S::Error::custom)?
        else {
            return Err(S::Error::custom("a game's state must be a struct"));
        };
        fields.insert(Self::format_field(), G::FORMAT.into());
        fields.serialize(serializer)
    }
}

impl<'de, G: Game> Deserialize<'de> for Versioned<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = Map::deserialize(deserializer)?;
        let format = fields.remove(&Self::format_field()).map_or(Ok(1), i64::deserialize);
        let game = format.and_then(|format| Self::read(format, fields.into()));
        game.map(Self).map_err(D::Error::custom)
    }
}

impl<G> std::ops::Deref for Versioned<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.0
    }
}

impl<G> std::ops::DerefMut for Versioned<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::engine::*;
    use crate::text::Text;

    /// Format 1 counted in tens.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Counter {
        count: i64,
    }

    impl Game for Counter {
        const KIND: &'static str = "counter";
        const FORMAT: i64 = 2;
        type Action = ();
        type Finding = ();

        fn name() -> Text {
            Text::BLANK
        }

        fn status(&self) -> Status {
            Status::default()
        }

        fn act(&mut self, _: Actor, (): (), _: &mut Context) -> Result<Reply, Refusal> {
            Ok(Reply::Board)
        }

        fn on(&mut self, _: Event<()>, _: &mut Context) {}

        fn view(&self, _: Audience, _: &ViewContext) -> Screen {
            Screen::new(Text::BLANK)
        }

        fn upgrade(_: i64, state: Value) -> serde_json::Result<Value> {
            Ok(json!({ "count": state["tens"].as_i64().unwrap() * 10 }))
        }
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Holder {
        nested: Versioned<Counter>,
        #[serde(flatten)]
        flattened: Versioned<Counter>,
    }

    #[test]
    fn a_state_inside_another_is_upgraded_once_and_a_newer_one_is_refused() {
        let old = Holder::deserialize(json!({ "nested": { "tens": 2 }, "tens": 3 })).unwrap();
        assert_eq!((old.nested.count, old.flattened.count), (20, 30));

        let mut saved = json!(old);
        assert_eq!(Holder::deserialize(&saved).unwrap(), old);

        saved["nested"]["counter_format"] = 3.into();
        assert!(Holder::deserialize(&saved).unwrap_err().to_string().contains("format 3"));
    }
}
