//! 📣, which posts a result once in each channel.

use serde::{Deserialize, Serialize};

use crate::engine::{Context, Page, Refusal, Reply};
use crate::ids::ChannelId;
use crate::text::text;

/// The channels in which a result has been posted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Shares(Vec<ChannelId>);

impl Shares {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn announce(&mut self, page: Page, cx: &Context) -> Result<Reply, Refusal> {
        let channel = cx.channel.filter(|channel| !self.0.contains(channel));
        self.0.push(channel.ok_or(Refusal::Rule(text!(shared_already)))?);
        Ok(Reply::Announce(page))
    }
}
