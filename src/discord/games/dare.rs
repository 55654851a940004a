//! `/dare` and `/compose`.

use futures_util::FutureExt;
use serde::Deserialize;
use serenity::all::User;

use super::entry::{Entry, Needs, Topic, start_button};
use crate::discord::interactions::permissions;
use crate::discord::invocation::choices::{Listed, Pick};
use crate::discord::invocation::starts::{guest, start};
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::engine::Game;
use crate::games::dare::{Contest, Dare, Launch};
use crate::games::simon::{Mode, Simon};
use crate::games::tune_sleuth::Composition;
use crate::house_rules::Switch;
use crate::runtime::Result;
use crate::text::{Text, text};

const USUAL_CONTEST: Contest = Contest::Simon(Mode::Flash);
const USUAL_LENGTH: Length = Length(8);

pub const DARE: Entry = Entry {
    command: dare,
    topic: Some(|| {
        let start =
            start_button(&Launch::Dare(Simon::LEADERBOARDS[0].key.into()), "⚔️", text!(dare));
        Topic { needs: Needs::Company, ..Topic::new(text!(dare), text!(help_dare), [start]) }
    }),
    launch: |invocation, request| {
        let Launch::Dare(key) = Launch::deserialize(request).ok()?;
        Some(start_dare(invocation, Contest::like(&key)?, None).boxed())
    },
};

pub const COMPOSITION: Entry = Entry {
    command: compose,
    topic: Some(|| {
        let start = start_button(&"compose", "🎹", text!(compose));
        Topic {
            needs: Needs::Company,
            switch: Some(Switch::ComposedTunes),
            ..Topic::new(text!(compose), text!(help_compose), [start])
        }
    }),
    launch: |invocation, request| {
        (request == "compose").then(|| start_composing(invocation, USUAL_LENGTH).boxed())
    },
};

impl Listed for Contest {
    fn listed() -> Vec<(Text, Self)> {
        vec![
            (text!(simon), USUAL_CONTEST),
            (text!(tune_sleuth), Self::Melody),
            (text!(puzzles), Self::Puzzles),
            (text!(quiz), Self::Quiz { has_sound: true }),
        ]
    }
}

/// A tune's columns.
#[derive(Clone, Copy)]
struct Length(usize);

impl Listed for Length {
    fn listed() -> Vec<(Text, Self)> {
        [4, 8, 16].map(|columns| (columns.into(), Self(columns))).into()
    }
}

#[poise::command(slash_command)]
async fn dare(
    ctx: OfflineContext<'_>,
    game: Option<Pick<Contest>>,
    opponent: Option<User>,
) -> Result<()> {
    start_dare(ctx.data(), game.map_or(USUAL_CONTEST, |game| game.0), opponent).await
}

async fn start_dare(
    invocation: &Invocation,
    contest: Contest,
    opponent: Option<User>,
) -> Result<()> {
    invocation.require_public()?;
    let contest = match (contest, permissions::require_uploads(&invocation.responder.interaction)) {
        (Contest::Quiz { .. }, uploads) => Contest::Quiz { has_sound: uploads.is_ok() },
        (_, Err(refusal)) if contest.needs_files() => return Err(refusal.into()),
        _ => contest,
    };
    let opponent = match opponent {
        Some(user) => Some(guest(invocation, &user).await?),
        None => None,
    };
    let is_duel = opponent.is_some();
    start(invocation, opponent, |cx| Dare::new(contest, is_duel, cx)).await
}

#[poise::command(slash_command, ephemeral)]
async fn compose(ctx: OfflineContext<'_>, notes: Option<Pick<Length>>) -> Result<()> {
    start_composing(ctx.data(), notes.map_or(USUAL_LENGTH, |notes| notes.0)).await
}

async fn start_composing(invocation: &Invocation, Length(columns): Length) -> Result<()> {
    invocation.caller.require_company()?;
    invocation.require_public()?;
    permissions::require_uploads(&invocation.responder.interaction)?;
    start(&invocation.private_if(true), None, |cx| Composition::new(columns, cx)).await
}
