//! Events that a server can schedule: group games that start by themselves, with no host.

use std::time::Duration;

use super::{Context, Play};
use crate::text::Text;
use crate::time::{Day, MINUTE, Timestamp};

/// The [`Schedulable::lobby_time`] of an event whose players must all be there at once.
pub const LOBBY_TIME: Duration = MINUTE.saturating_mul(10);
/// The [`Schedulable::lateness_max`] of such an event.
pub const LATENESS_MAX: Duration = MINUTE.saturating_mul(10);

#[derive(Debug)]
pub struct Schedulable {
    /// Names the event in the database, and so never changes.
    pub key: &'static str,
    pub name: fn() -> Text,
    /// The slot that its match takes in a channel.
    pub slot: &'static str,
    /// How long before its start it is posted. Zero if it has no lobby, and is played at any time.
    pub lobby_time: Duration,
    /// It is skipped if it cannot start within this long of its time.
    pub lateness_max: Duration,
    /// Makes a match whose host's seat is empty. Its stage is `Inviting` until it is known that anyone has come.
    pub open: fn(Opening, &mut Context) -> Box<dyn Play>,
}

impl Schedulable {
    pub fn has_lobby(&self) -> bool {
        !self.lobby_time.is_zero()
    }
}

#[derive(Clone, Copy)]
pub struct Opening {
    /// The date of the event, in its server.
    pub day: Day,
    pub starts: Timestamp,
    /// The bot may attach files in the event's channel.
    pub may_attach: bool,
}
