//! Discord's messages: making them from screens, reading them back, and sending them unprompted.

pub mod button_id;
pub mod menu;

mod chat;
mod outgoing;
mod posted;
mod typesetter;

pub use chat::DiscordChat;
pub use outgoing::Outgoing;
pub use posted::Posted;
pub use typesetter::Typesetter;
