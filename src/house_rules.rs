//! House rules: what a member may start or post in a server, and whether it is public. Pure.
//!
//! Every start and every public post passes [`HouseRules::judge`], by way of `Referee::permit`. No game
//! knows of any of this.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Button, Game, Owner, Refusal, Screen};
use crate::games::party::Party;
use crate::games::tournament::Tournament;
use crate::games::tune_sleuth::Composition;
use crate::ids::{ChannelId, UserId};
use crate::text::{Name, Text, text};
use crate::time::{DAY, MINUTE};

/// The most public messages that one member may cause in a server in a minute.
pub const POSTS_A_MINUTE: usize = 10;
/// The most of those that may be `/leaderboard` or `/stats`.
pub const SCORE_POSTS_A_MINUTE: usize = 3;
/// The most people whom one member's invitations may ping in [`PING_WINDOW`]. Each is pinged once in it.
pub const PEOPLE_PINGED_MAX: usize = 3;
pub const PING_WINDOW: Duration = MINUTE.saturating_mul(10);
/// Whoever is declined so often in a row must wait [`PAUSE_AFTER_DECLINES`] to invite that person again.
pub const DECLINES_MAX: i64 = 2;
pub const PAUSE_AFTER_DECLINES: Duration = DAY;

/// What a server's managers have chosen. The default allows everything, everywhere. It is stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HouseRules {
    /// Public games and posts begin only in this channel and its threads.
    pub only_in: Option<ChannelId>,
    pub off: BTreeSet<Switch>,
}

/// Something that a manager can turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    /// Challenges and dares to a named person.
    Invitations,
    Parties,
    Tournaments,
    ComposedTunes,
    Shares,
    NamesOnPost,
    Nudges,
}

/// What a member asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// A game for one, in a new message.
    Solo,
    /// A game for one, in the message of the last.
    SoloInPlace,
    /// `/leaderboard` or `/stats`.
    Scores,
    /// A new message that is of use only in public.
    Post(Option<Switch>),
    /// Something that makes no message, and is of use only if a post may follow, such as asking for a rematch.
    Prepare(Option<Switch>),
    /// Taking part in a public game that someone else has started.
    Join,
}

/// All that the rules need to know of the member who asks.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub channel: ChannelId,
    /// The channel that `channel` is a thread of.
    pub parent_channel: Option<ChannelId>,
    pub is_barred: bool,
    /// How long until the member may cause another public message of this kind.
    pub flood_wait: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Public,
    Private,
}

impl HouseRules {
    pub fn judge(&self, member: Member, act: Act) -> Result<Visibility, Refusal> {
        if let Act::Post(Some(switch)) | Act::Prepare(Some(switch)) = act
            && !self.is_on(switch)
        {
            return Err(Refusal::Rule(text!(rules_switched_off, feature = switch.name())));
        }
        let is_games_channel =
            |only: &ChannelId| [Some(member.channel), member.parent_channel].contains(&Some(*only));
        let elsewhere = self.only_in.filter(|only| act != Act::Join && !is_games_channel(only));
        let objection = match (elsewhere, member.flood_wait) {
            _ if member.is_barred => text!(rules_barred),
            (Some(only), _) => text!(rules_only_in, channel = only.mention()),
            (None, Some(wait)) => {
                let when = text!(in_seconds, seconds = wait.as_millis().div_ceil(1000) as u32);
                text!(rules_flooding, messages = POSTS_A_MINUTE, when)
            }
            (None, None) => return Ok(Visibility::Public),
        };
        if act.can_be_private() { Ok(Visibility::Private) } else { Err(Refusal::Rule(objection)) }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        !self.off.contains(&switch)
    }

    /// Takes the buttons for whatever is off from a screen of a game of this `kind`.
    pub fn withhold(&self, screen: &mut Screen, kind: &str) {
        for row in &mut screen.rows {
            row.retain(|button| {
                Switch::of_button(button, kind).is_none_or(|switch| self.is_on(switch))
            });
        }
        screen.rows.retain(|row| !row.is_empty());
    }
}

impl Act {
    pub fn can_be_private(self) -> bool {
        matches!(self, Self::Solo | Self::SoloInPlace | Self::Scores)
    }

    pub fn makes_a_message(self) -> bool {
        matches!(self, Self::Solo | Self::Scores | Self::Post(_))
    }
}

impl Switch {
    pub const ALL: [Self; 7] = [
        Self::Invitations,
        Self::Parties,
        Self::Tournaments,
        Self::ComposedTunes,
        Self::Shares,
        Self::NamesOnPost,
        Self::Nudges,
    ];

    /// The switch for the games of a `kind`, and for whatever is started from one.
    pub fn of_game(kind: &str) -> Option<Self> {
        match kind {
            Party::KIND => Some(Self::Parties),
            Tournament::KIND => Some(Self::Tournaments),
            Composition::KIND => Some(Self::ComposedTunes),
            _ => None,
        }
    }

    /// The switch for a button on a screen of a game of this `kind`. A tune that is being written keeps
    /// its 📣, so that no note of it costs a look at the rules.
    pub fn of_button(button: &Button, kind: &str) -> Option<Self> {
        match button.emoji? {
            "📣" if kind != Composition::KIND => Some(Self::Shares),
            "🔁" if button.request == Button::launch(&"compose").request => {
                Some(Self::ComposedTunes)
            }
            "🔁" => Self::of_game(kind),
            _ => None,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Invitations => text!(switch_invitations),
            Self::Parties => text!(switch_parties),
            Self::Tournaments => text!(switch_tournaments),
            Self::ComposedTunes => text!(switch_composed_tunes),
            Self::Shares => text!(switch_shares),
            Self::NamesOnPost => text!(switch_names_on_post),
            Self::Nudges => text!(switch_nudges),
        }
    }
}

/// The private answer to someone who has declined an invitation from `host`.
pub fn offer_to_block(host: UserId, name: &Name) -> Screen {
    let block = Button::new(&serde_json::json!({ "block": host })).owned_by(Owner::Nobody);
    Screen::new(text!(declined_title))
        .line(text!(block_offer, player = name))
        .row([block.emoji("🚫").label(text!(block))])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_can_be_private_is_and_the_rest_is_refused_with_the_reason_that_lasts_longest() {
        let (games, other) = (ChannelId(1), ChannelId(2));
        let rules = HouseRules { only_in: Some(games), off: [Switch::Parties].into() };
        let inside =
            Member { channel: games, parent_channel: None, is_barred: false, flood_wait: None };
        let outside = Member { channel: other, ..inside };
        let flooding = Member { flood_wait: Some(Duration::from_millis(11_200)), ..inside };
        for (member, act, expected) in [
            (inside, Act::Post(Some(Switch::Shares)), "Public"),
            (Member { parent_channel: Some(games), ..outside }, Act::Post(None), "Public"),
            (outside, Act::Join, "Public"),
            (outside, Act::SoloInPlace, "Private"),
            (flooding, Act::Scores, "Private"),
            (Member { is_barred: true, ..inside }, Act::Solo, "Private"),
            (outside, Act::Prepare(None), "<#1>"),
            (Member { channel: other, ..flooding }, Act::Post(None), "<#1>"),
            (flooding, Act::Post(None), "in 12 seconds"),
            (Member { is_barred: true, ..outside }, Act::Join, "A moderator"),
            (outside, Act::Post(Some(Switch::Parties)), "turned off"),
        ] {
            let verdict =
                rules.judge(member, act).map_or_else(|why| why.to_string(), |it| format!("{it:?}"));
            assert!(verdict.contains(expected), "{member:?} {act:?}: {verdict}");
        }
    }
}
