//! Events that a server can schedule: group games that open their own lobby, with no host.

use std::time::Duration;

use super::{Context, Play};
use crate::text::Text;
use crate::time::{MINUTE, Timestamp};

/// How long before its start an event's lobby opens.
pub const LOBBY_TIME: Duration = MINUTE.saturating_mul(10);
/// An event that cannot start within this long of its time is skipped.
pub const LATENESS_MAX: Duration = MINUTE.saturating_mul(10);

#[derive(Debug)]
pub struct Schedulable {
    /// Names the event in the database, and so never changes.
    pub key: &'static str,
    pub name: fn() -> Text,
    /// The slot that its match takes in a channel.
    pub slot: &'static str,
    /// Makes a lobby whose host's seat is empty. Its stage is `Inviting` until it starts.
    pub open: fn(Opening, &mut Context) -> Box<dyn Play>,
}

#[derive(Clone, Copy)]
pub struct Opening {
    pub starts: Timestamp,
    /// The bot may attach files in the event's channel.
    pub may_attach: bool,
}
