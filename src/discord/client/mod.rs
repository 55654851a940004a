//! The two connections to Discord. They know nothing of games or commands.

pub mod gateway;
pub mod rest;
pub mod tls;

/// In the form that Discord asks for: a library's address and version, and then anything else.
fn user_agent() -> String {
    format!("{} parlor/{}", serenity::constants::USER_AGENT, env!("CARGO_PKG_VERSION"))
}

/// Why Discord's JSON could not be read, for the log. serde's other messages quote a value, which may be
/// a token or a player's text.
pub fn misreading(error: &serde_json::Error) -> String {
    let message = error.to_string();
    match message.split_once(", expected ") {
        Some((_, expected)) => format!("a value is not {expected}"),
        None if message.starts_with("missing field") => message,
        None => format!("an error of the kind {:?}", error.classify()),
    }
}
