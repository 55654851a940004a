//! Puts what a member asks for to the house rules, with what is stored and what they have done lately.

use super::{Caller, Referee, Result};
use crate::engine::Refusal;
use crate::house_rules::{
    Act, DECLINES_MAX, Member, PAUSE_AFTER_DECLINES, PEOPLE_PINGED_MAX, PING_WINDOW,
    POSTS_A_MINUTE, SCORE_POSTS_A_MINUTE, Visibility,
};
use crate::ids::{ScopeId, UserId};
use crate::limiter::{Limiter, Reservation};
use crate::store::Invitation;
use crate::text::{Language, Name, Text, text};
use crate::time::{MINUTE, Span, Timestamp};

type MemberKey = (ScopeId, UserId);

/// What each member has done lately. It is kept only in memory, so a restart forgets it.
pub(super) struct Limits {
    posts: Limiter<MemberKey>,
    score_posts: Limiter<MemberKey>,
    people_pinged: Limiter<MemberKey>,
    /// By host and guest.
    pings: Limiter<(UserId, UserId)>,
}

/// Leave to go ahead. It counts towards the limits on flooding only if it is kept.
#[must_use]
pub struct Permit<'a> {
    pub is_private: bool,
    /// The language of whoever will read the message.
    pub language: Language,
    reservations: Vec<Reservation<'a, MemberKey>>,
}

/// Why an invitation may not ping its guest.
pub enum NoPing {
    PingedLately,
    /// The host has pinged too many people, and must wait this out.
    TooMany(Span),
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            posts: Limiter::new(POSTS_A_MINUTE, MINUTE),
            score_posts: Limiter::new(SCORE_POSTS_A_MINUTE, MINUTE),
            people_pinged: Limiter::new(PEOPLE_PINGED_MAX, PING_WINDOW),
            pings: Limiter::new(1, PING_WINDOW),
        }
    }
}

impl Permit<'_> {
    /// Call this once nothing can refuse the request any more.
    pub fn keep(self) {
        self.reservations.into_iter().for_each(Reservation::keep);
    }
}

impl NoPing {
    pub fn text(&self, guest: &Name) -> Text {
        match *self {
            Self::PingedLately => text!(challenge_not_pinged, guest),
            Self::TooMany(wait) => {
                text!(
                    rules_too_many_pings,
                    guest,
                    people = PEOPLE_PINGED_MAX,
                    when = Text::time_of_day(wait)
                )
            }
        }
    }
}

impl Referee {
    pub async fn permit(&self, caller: &Caller, act: Act, now: Timestamp) -> Result<Permit<'_>> {
        let private =
            Permit { is_private: true, language: caller.language, reservations: Vec::new() };
        if caller.is_private && act.can_be_private() {
            return Ok(private);
        }
        let settings = self.store.setup(caller.scope).await?.settings;
        if act.can_be_private() && settings.is_tidy && settings.channel != Some(caller.channel) {
            return Ok(private);
        }
        let is_barred = self.store.is_barred(caller.scope, caller.user).await?;

        let is_counted = act.makes_a_message() && caller.scope != ScopeId::dm(caller.channel);
        let limiters = [&self.limits.posts]
            .into_iter()
            .chain((act == Act::Scores).then_some(&self.limits.score_posts));
        let reserved: std::result::Result<Vec<_>, _> = limiters
            .filter(|_| is_counted)
            .map(|limiter| limiter.reserve((caller.scope, caller.user), now))
            .collect();
        let flood_wait = reserved.as_ref().err().copied();
        let member = Member {
            channel: caller.channel,
            parent_channel: caller.parent_channel,
            is_barred,
            flood_wait,
        };
        if settings.house_rules.judge(member, act)? == Visibility::Private || caller.is_private {
            return Ok(private);
        }
        let language = caller.public_language(settings.language);
        Ok(Permit { is_private: false, language, reservations: reserved.unwrap_or_default() })
    }

    /// Refuses if the guest has blocked the caller, takes no invitations or is barred, and does not say which.
    /// Returns how many invitations in a row the guest has declined, and when.
    pub(super) async fn require_welcome(
        &self,
        caller: &Caller,
        guest: UserId,
        name: &Name,
    ) -> Result<Option<(i64, Timestamp)>> {
        let reception = self.store.reception(Invitation { host: caller.user, guest }).await?;
        if reception.is_closed || self.store.is_barred(caller.scope, guest).await? {
            return Err(Refusal::Rule(text!(rules_not_invitable, guest = name)).into());
        }
        Ok(reception.declined)
    }

    pub(super) async fn admit_invitation(
        &self,
        caller: &Caller,
        guest: UserId,
        name: &Name,
        now: Timestamp,
    ) -> Result<()> {
        match self.require_welcome(caller, guest, name).await? {
            Some((DECLINES_MAX.., at)) if now < at + PAUSE_AFTER_DECLINES => {
                let when = Text::date_and_time(at + PAUSE_AFTER_DECLINES);
                Err(Refusal::Rule(text!(rules_declined_twice, guest = name, when)).into())
            }
            _ => Ok(()),
        }
    }

    /// Counts a ping of `guest` by the caller's invitation, if there may be one.
    pub fn admit_ping(
        &self,
        caller: &Caller,
        guest: UserId,
        now: Timestamp,
    ) -> std::result::Result<(), NoPing> {
        let ping = self
            .limits
            .pings
            .reserve((caller.user, guest), now)
            .map_err(|_| NoPing::PingedLately)?;
        let person = self.limits.people_pinged.reserve((caller.scope, caller.user), now);
        person.map_err(|wait| NoPing::TooMany(Span::starting(now, wait)))?.keep();
        ping.keep();
        Ok(())
    }
}
