//! The bot's token, kept out of logs.

use std::fmt;
use std::str::FromStr;

#[cfg(feature = "sandbox")]
pub(super) const MISSING: &str = "DISCORD_TOKEN is not set. Run `parlor init`, which asks for it and saves it in .env.\n\
    To play without Discord, run: parlor demo";
#[cfg(not(feature = "sandbox"))]
pub(super) const MISSING: &str = "DISCORD_TOKEN is not set. Set it to the token from the Bot page of your application \
    at https://discord.com/developers/applications";

#[derive(Clone)]
pub struct Token {
    secret: String,
    /// Whether the token came from the environment while `.env` has a different one.
    hides_another: bool,
}

impl Token {
    /// Takes a token alone, or the whole line that sets it.
    pub fn pasted(text: &str) -> Result<Self, &'static str> {
        let setting = text.split_once('=').filter(|(name, _)| name.contains("DISCORD_TOKEN"));
        super::unquoted(setting.map_or(text, |(_, value)| value)).parse()
    }
    pub fn secret(&self) -> &str {
        &self.secret
    }

    pub(super) fn hiding_another(self, hides_another: bool) -> Self {
        Self { hides_another, ..self }
    }

    /// What to tell an operator whose token Discord has refused.
    pub fn rejection(&self) -> String {
        if self.hides_another {
            return "Discord rejected the DISCORD_TOKEN that is set in the environment, which hides the different one in .env. Remove it from the environment.".into();
        }
        // Discord does not promise a format, so the shape is only ever used as a hint.
        let hint = match self.secret.split('.').count() {
            3 => "It may have been reset.",
            _ => {
                "A token has three parts joined by dots: this may be cut short, or be the client secret or public key."
            }
        };
        format!(
            "Discord rejected DISCORD_TOKEN. {hint} Get a new one with Reset Token, on the Bot page of the Developer Portal."
        )
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let token = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => super::unquoted(rest),
            _ => text,
        };
        if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(
                "has a space or a stray character in it. Copy it again from the Bot page of the Developer Portal",
            );
        }
        Ok(Self { secret: token.into(), hides_another: false })
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}
