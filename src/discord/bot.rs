//! What every command shares. None of it is a game's state: losing all of it loses no move.

use std::sync::Arc;

use reqwest::Url;
use tokio::sync::Semaphore;

use super::messages::DiscordChat;
use crate::ids::{GuildId, UserId};

use crate::runtime::{Lanes, Runtime};

/// How many exports may run at once. Each holds one file in memory.
const EXPORTS_MAX: usize = 2;

pub struct Bot {
    pub user: UserId,
    pub invite_link: String,
    pub privacy_url: Option<Url>,
    pub runtime: Arc<Runtime>,
    pub chat: DiscordChat,

    pub exports: Semaphore,
    /// A server's presses of 👑 take turns, so that they make one role.
    pub role_making: Lanes<GuildId>,
}

impl Bot {
    pub fn new(
        user: UserId,
        invite_link: String,
        privacy_url: Option<Url>,
        runtime: Arc<Runtime>,
        chat: DiscordChat,
    ) -> Self {
        Self {
            user,
            invite_link,
            privacy_url,
            runtime,
            chat,
            exports: Semaphore::new(EXPORTS_MAX),
            role_making: Lanes::default(),
        }
    }
}
