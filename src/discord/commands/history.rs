//! 📜: a player's finished games of Connect Four, newest first.

use super::lists::numbered;
use super::open_games::load;
use crate::discord::invocation::Invocation;
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Game, Owner, Screen};
use crate::games::connect_four::ConnectFour;
use crate::ids::MatchId;
use crate::runtime::Result;
use crate::store::Cursor;
use crate::text::{Text, text};

const PAGE_GAMES: usize = 5;

pub async fn page(invocation: &Invocation, cursor: Cursor) -> Result<Screen> {
    let (mut games, has_more) = find(invocation, cursor).await?;
    let (has_newer, has_older) = match cursor {
        Cursor::Before(_) => (cursor != Cursor::NEWEST, has_more),
        Cursor::After(_) => {
            games.reverse();
            (has_more, true)
        }
    };
    let (screen, back) = (
        Screen::new(text!(history_title)),
        Button::new(&Menu::Games).emoji("🎮").label(text!(games_back)),
    );
    let (Some(&(newest, ..)), Some(&(oldest, ..))) = (games.first(), games.last()) else {
        return Ok(screen.line(text!(history_none)).row([back]));
    };
    let lines = games.iter().zip(1..).map(|((id, line, _), number)| {
        numbered(number, [line.clone(), Text::date(id.created_at())])
    });
    let reviews = games
        .iter()
        .zip(1usize..)
        .map(|((id, _, review), number)| review.clone().owned_by(Owner::Match(*id)).label(number));
    Ok(screen.lines(lines).row(reviews).row([
        Button::new(&Menu::History(Cursor::After(newest))).emoji("⬅️").disabled_if(!has_newer),
        Button::new(&Menu::History(Cursor::Before(oldest))).emoji("➡️").disabled_if(!has_older),
        back,
    ]))
}

/// A page of games, nearest to the cursor first, and whether there are more. Challenges that were
/// never played are passed over.
async fn find(
    invocation: &Invocation,
    mut cursor: Cursor,
) -> Result<(Vec<(MatchId, Text, Button)>, bool)> {
    let (caller, mut games) = (&invocation.caller, Vec::new());
    loop {
        let ids = invocation
            .store()
            .finished_matches(caller.scope, caller.user, ConnectFour::KIND, cursor)
            .await?;
        let Some(&furthest) = ids.last() else { return Ok((games, false)) };
        for id in ids {
            let Some((_, summary)) = load(invocation, id).await? else { continue };
            let Some(review) = summary.review else { continue };
            if games.len() == PAGE_GAMES {
                return Ok((games, true));
            }
            games.push((id, summary.line, review));
        }
        let (Cursor::Before(id) | Cursor::After(id)) = &mut cursor;
        *id = furthest;
    }
}
