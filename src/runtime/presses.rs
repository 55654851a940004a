//! Applies a press, and carries out the referee's ruling on it.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::boards::sync::Synced;
use super::{Error, Message, Responder, Result, Runtime};
use crate::engine::{Audience, Placement, Refusal, Reply, Seat, Tap, UptimeRecord};
use crate::ids::MatchId;
use crate::referee::{Caller, Input, Request, Response, Ruling};
use crate::time::Span;
use crate::{house_rules, store};

/// A press that has this many ahead of it is in a crowd.
const CROWD: usize = 4;
/// A press in a crowd is acknowledged after this long. That seldom costs another HTTP call, since one
/// draw shows many presses.
const CROWD_WAIT: Duration = Duration::from_millis(400);

impl Runtime {
    /// As with [`Self::apply`], the press takes its place in line at this call. It returns the match
    /// that the press has posted, if any.
    pub fn press(
        self: &Arc<Self>,
        responder: Arc<dyn Responder>,
        caller: Caller,
        id: MatchId,
        mut request: Request,
    ) -> impl Future<Output = Result<Option<Arc<store::Match>>>> + use<> {
        let (runtime, arrived) = (Arc::clone(self), self.now());
        let times = [arrived, caller.interaction.created_at()];
        if responder.pressed().is_some_and(|pressed| {
            self.swaps.is_misled(pressed.place.message, caller.user, &request.press, times)
        }) {
            request.tap = Tap::Quick { after: None };
        }
        let is_in_crowd = self.lanes.length(id) >= CROWD;
        let synced = self.boards.of(id);
        let applying = self.apply(id, self.press_input(&caller, id, request));
        let acknowledge_at = Instant::now() + CROWD_WAIT;
        async move {
            let missed =
                || runtime.missed_presses.record(id, Span { from: arrived, until: runtime.now() });
            let mut answering = pin!(async {
                let ruling = applying.await.inspect_err(|error| {
                    if matches!(error, Error::Busy | Error::Store(_)) {
                        missed();
                    }
                })?;
                Box::pin(runtime.answer(&*responder, &caller, &synced, ruling)).await.inspect_err(
                    |error| {
                        // Until Discord took the answer, a player on a private board was left waiting.
                        let is_private =
                            responder.pressed().is_some_and(|pressed| pressed.is_private);
                        if is_private && matches!(error, Error::Chat(_)) {
                            missed();
                        }
                    },
                )
            });
            if !is_in_crowd {
                return answering.await;
            }
            match timeout_at(acknowledge_at, &mut answering).await {
                Ok(answered) => answered,
                // If the acknowledgement fails, so does the answer, which reports that.
                Err(_) => tokio::join!(answering, responder.acknowledge()).0,
            }
        }
    }

    /// A press, with the record of when its match could be played.
    pub(super) fn press_input(&self, caller: &Caller, id: MatchId, request: Request) -> Input {
        let (now, spans) = (self.now(), self.uptime.spans_until_now(caller.shard_key));
        let uptime =
            UptimeRecord { spans: self.playable_spans(id, caller.scope, spans), known_until: now };
        Input::Press(caller.clone(), request, uptime, now)
    }

    async fn answer(
        self: &Arc<Self>,
        responder: &dyn Responder,
        caller: &Caller,
        synced: &Arc<Synced>,
        ruling: Ruling,
    ) -> Result<Option<Arc<store::Match>>> {
        let Ruling { stored, changed, response, .. } = &ruling;
        let is_public = responder.pressed().is_some_and(|pressed| !pressed.is_private);
        // One draw will show this press together with the crowd that is behind it.
        if *changed
            && is_public
            && matches!(response, Response::Reply(Reply::Board))
            && self.lanes.length(stored.id) >= CROWD
        {
            self.redraw_all(synced, None);
            return responder.acknowledge().await.map(|()| None);
        }
        if *changed {
            let draws_own = matches!(
                response,
                Response::Reply(Reply::Board | Reply::Turn(_) | Reply::OpenChild(_))
                    | Response::Declined(_)
            );
            self.redraw_all(synced, draws_own.then_some((!is_public).then_some(caller.user)));
        }
        // The rarer answers are boxed, so that an ordinary press is a small task.
        match response {
            Response::Reply(Reply::Board) => {
                self.redraw_pressed(responder, caller, synced, &ruling, None).await?
            }
            Response::Declined(host) => {
                Box::pin(self.redraw_pressed(responder, caller, synced, &ruling, None)).await?;
                let offer =
                    house_rules::offer_to_block(*host, &stored.players[Seat::HOST.index()].name);
                responder
                    .send(Message::screen(offer, caller.language, None).private_if(true))
                    .await?;
            }
            Response::Reply(Reply::Turn(page)) => {
                Box::pin(self.redraw_pressed(responder, caller, synced, &ruling, Some(*page)))
                    .await?
            }
            Response::Reply(Reply::Open(page)) => {
                Box::pin(self.open_private(responder, caller, synced, *page)).await?
            }
            Response::Reply(Reply::OpenChild(key)) => {
                Box::pin(self.open_child(responder, caller, synced, &ruling, *key)).await?
            }
            Response::Reply(Reply::Announce(page)) => {
                let screen =
                    Box::pin(self.static_view(stored, Audience::Public, Some(*page))).await?;
                let language = Box::pin(self.referee.public_language(caller)).await?;
                responder.send(Message::screen(screen, language, Some(stored.id))).await?;
            }
            Response::Reply(Reply::Static(screen, placement)) => {
                Box::pin(self.show_static(responder, caller, stored, screen.clone(), *placement))
                    .await?
            }
            Response::Reply(Reply::Show(page)) => {
                let audience = stored.audience(Some(caller.user), false);
                let screen = Box::pin(self.static_view(stored, audience, Some(*page))).await?;
                Box::pin(self.show_static(responder, caller, stored, screen, Placement::InPlace))
                    .await?
            }
            Response::Reply(Reply::Voice(voice)) => {
                Box::pin(self.speak(responder, caller, voice.clone())).await?
            }
            Response::Reply(Reply::Form(form)) => responder.open(form.clone(), stored.id).await?,
            Response::Reply(Reply::Ignore) => responder.acknowledge().await?,
            Response::Moved(place) => self.point_to(responder, stored, *place).await?,
            Response::Refused(refusal) => {
                // Only a press can bring a board that is out of the bot's reach up to date.
                let is_behind =
                    stored.board.as_ref().is_some_and(|board| board.drawn_version < stored.version);
                if is_public
                    && is_behind
                    && stored.redraw_at.is_none()
                    && stored.successor.is_none()
                {
                    Box::pin(self.redraw_pressed(responder, caller, synced, &ruling, None)).await?;
                }
                return Err(refusal.clone().into());
            }
            Response::Superseded(id) | Response::Started { id, in_place: true } => {
                // A draw of the old match must not land on top of the new one.
                drop(synced.board((!is_public).then_some(caller.user)).state.lock().await);
                Box::pin(self.draw_successor(responder, caller, *id)).await?;
            }
            Response::Started { id, in_place: false } => {
                return Box::pin(self.post_new(responder, caller, *id, None)).await.map(Some);
            }
        }
        Ok(None)
    }

    /// The parent is drawn first, since a press may be the only way to bring its board up to date.
    async fn open_child(
        self: &Arc<Self>,
        responder: &dyn Responder,
        caller: &Caller,
        synced: &Arc<Synced>,
        parent: &Ruling,
        key: usize,
    ) -> Result<()> {
        // During a ban, Discord takes only the press's first answer, and the child needs that.
        if self.chat.are_tokens_banned() {
            self.redraw_all(synced, None);
        } else {
            self.redraw_pressed(responder, caller, synced, parent, None).await?;
        }
        let origin = store::Parent { id: parent.stored.id, key }.origin();
        let id = self.store.started_by(parent.stored.scope, &origin).await?.ok_or(Refusal::Gone)?;
        let child = self.apply_for_boards(id, Input::Resume).await?;
        self.open_private(responder, caller, &child, None).await
    }

    /// Draws the match that now owns the pressed message.
    async fn draw_successor(
        self: &Arc<Self>,
        responder: &dyn Responder,
        caller: &Caller,
        mut id: MatchId,
    ) -> Result<()> {
        loop {
            let synced = self.boards.of(id);
            let ruling = self.apply(id, Input::Look).await?;
            match ruling.stored.successor {
                Some(successor) => id = successor,
                None => {
                    return self.redraw_pressed(responder, caller, &synced, &ruling, None).await;
                }
            }
        }
    }
}
