//! 📣, which posts a result once in each channel.

use serde::{Deserialize, Serialize};

use crate::engine::{Actor, Context, Page, Refusal, Reply, Seat};
use crate::ids::ChannelId;
use crate::text::text;

/// The channels in which a result has been posted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Shares(Vec<Share>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Share {
    ByPlayer(ChannelId, Seat),
    /// By someone who has no seat, and so no name that the game may keep.
    BySomeone(ChannelId),
}

impl Shares {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn announce(&mut self, page: Page, actor: Actor, cx: &Context) -> Result<Reply, Refusal> {
        let here = cx.channel.ok_or(Refusal::UnknownButton)?;
        let is_here =
            |&&(Share::ByPlayer(channel, _) | Share::BySomeone(channel)): &&Share| channel == here;
        Err(Refusal::Rule(match self.0.iter().find(is_here) {
            None => {
                self.0
                    .push(actor.map_or(Share::BySomeone(here), |seat| Share::ByPlayer(here, seat)));
                return Ok(Reply::Announce(page));
            }
            Some(&Share::ByPlayer(_, seat)) if Some(seat) == actor => text!(shared_already),
            Some(&Share::ByPlayer(_, seat)) => {
                text!(shared_by_player, player = cx.for_view().name(seat))
            }
            Some(Share::BySomeone(_)) => text!(shared_by_someone),
        }))
    }
}
