//! Commands that look for a match in their channel before they start one take turns, so that two
//! at once cannot both find nothing. A channel's commands all reach one process.

use std::sync::Arc;

use super::lanes::Ticket;
use super::{Error, Result, Runtime};
use crate::engine::{Press, Tap};
use crate::ids::{ChannelId, MatchId};
use crate::referee::{Caller, Request, Ruling};

impl Runtime {
    /// The matches in a slot of the caller's channel, and a turn that lasts until it is dropped.
    pub async fn look_in_slot(
        &self,
        caller: &Caller,
        slot: &str,
    ) -> Result<(Vec<MatchId>, Ticket<ChannelId>)> {
        let turn = self.slots.join(caller.channel).ok_or(Error::Busy)?.turn().await;
        Ok((self.store.in_slot(caller.channel, slot).await?, turn))
    }

    /// Makes `press` for the caller on each of `ids` in turn, and returns the first that takes it.
    pub async fn press_first_that_accepts(
        self: &Arc<Self>,
        caller: &Caller,
        ids: Vec<MatchId>,
        press: Press,
    ) -> Result<Option<Ruling>> {
        for id in ids {
            let request = Request {
                press: press.clone(),
                tap: Tap::Single,
                typed: String::new(),
                public_message: None,
            };
            match self.apply(id, self.press_input(caller, id, request)).await {
                Ok(ruling) if ruling.changed => return Ok(Some(ruling)),
                Ok(_) | Err(Error::Refused(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok(None)
    }
}
