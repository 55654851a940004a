//! The choices that commands offer. Discord sends a choice's position, so new ones go last.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice};

use crate::text::{Language, Text};

type Localizations = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

/// A type whose values a player picks from a list. It keeps poise out of the games.
pub trait Listed: Copy {
    fn listed() -> Vec<(Text, Self)>;
}

/// An option that takes one of `T`'s values.
pub struct Pick<T>(pub T);

impl<T: Listed> ChoiceParameter for Pick<T> {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let choice = |(name, _): (Text, T)| CommandParameterChoice {
            name: name.to_string().into(),
            localizations: localizations(|language| Some(language.word(&name))),
            __non_exhaustive: (),
        };
        T::listed().into_iter().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        T::listed().get(index).map(|&(_, value)| Self(value))
    }

    // poise asks for names only for prefix commands, of which parlor has none.
    fn from_name(_: &str) -> Option<Self> {
        None
    }

    fn name(&self) -> &'static str {
        ""
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}

/// Lists the values of an enum that has a `name`.
macro_rules! listed {
    ($type:ty: $($value:ident),*) => {
        impl $crate::discord::invocation::choices::Listed for $type {
            fn listed() -> Vec<($crate::text::Text, Self)> {
                vec![$((Self::$value.name(), Self::$value)),*]
            }
        }
    };
}
pub(in crate::discord) use listed;

/// What `word` gives for every language but English.
pub fn localizations(word: impl Fn(Language) -> Option<String>) -> Localizations {
    let worded = |language: Language| Some((language.locale().into(), word(language)?.into()));
    Language::all().skip(1).filter_map(worded).collect()
}
