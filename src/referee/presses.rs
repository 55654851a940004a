//! Applying a player's press to a stored match.

use serde_json::Value;

use super::draft::Draft;
use super::{Caller, Referee, Response, Result, Ruling, SOUNDS_A_MINUTE, retrying};
use crate::clock::Timestamp;
use crate::games::{Answer, Event, Press, Refusal, Screen, Seat, Step};
use crate::ids::{MatchId, MessageId};
use crate::store::{Match, Place};

/// A press of one of a match's buttons, or the submission of one of its forms.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: MatchId,
    pub press: Press,
    pub typed: String,
    /// The message that was pressed, if everyone can see it.
    pub public_message: Option<MessageId>,
}

impl Referee {
    pub async fn press(
        &self,
        caller: &Caller,
        request: &Request,
        now: Timestamp,
    ) -> Result<Ruling> {
        retrying(|| self.try_press(caller, request, now)).await
    }

    async fn try_press(
        &self,
        caller: &Caller,
        request: &Request,
        now: Timestamp,
    ) -> Result<Ruling> {
        let mut game = self.load(request.id, Some(caller.guild)).await?;
        if game.guild != caller.guild && !game.is_private() {
            return Err(Refusal::Gone.into());
        }
        if game.recent.covers(caller.interaction) {
            return Ok(Ruling { game, response: Response::Repeat });
        }
        self.locate(&mut game, caller, request.public_message).await?;

        let actor = game.seat_of(caller.user);
        let mut draft = Draft::new(game);
        let mut step = Step { typed: request.typed.clone(), ..self.step(now) };
        let answer = draft.game.play.step(Event::Press(actor, request.press.clone()), &mut step);
        let response = match (answer, actor.and(draft.game.successor)) {
            (Ok(Answer::Fresh(_)) | Err(Refusal::Over), Some(successor)) => {
                Response::Superseded(successor)
            }
            (Err(refusal), _) => Response::Refused(refusal),
            (Ok(Answer::Fresh(play)), _) => {
                return Box::pin(self.play_again(draft, play, caller, now)).await;
            }
            (Ok(Answer::Rematch(play)), _) => {
                return Box::pin(self.rematch(draft, play, caller, now)).await;
            }
            (Ok(Answer::Board), _) => Response::Board,
            (Ok(Answer::Form(form)), _) => Response::Form(form),
            (Ok(Answer::Announce(subject)), _) => Response::Announce(aside(&draft.game, &subject)?),
            (Ok(Answer::AsideAgain(subject)), _) => {
                Response::Aside { screen: aside(&draft.game, &subject)?, subject, replaces: true }
            }
            (Ok(Answer::Aside(subject)), _) => {
                let screen = aside(&draft.game, &subject)?;
                if !screen.sounds.is_empty() && !self.sounds.admit(caller.user, now) {
                    return Err(Refusal::TooOften("ask for sounds", SOUNDS_A_MINUTE).into());
                }
                Response::Aside { screen, subject, replaces: false }
            }
        };
        if matches!(response, Response::Refused(_)) || !draft.is_changed() {
            return Ok(Ruling { game: draft.game, response });
        }
        if actor.is_none() && draft.has_started_play() {
            draft.game.players[Seat::Guest.index()] = Some(caller.user);
        }
        self.save_for(caller, vec![draft.revise_by(caller, now)]).await?;
        Ok(Ruling { game: draft.saved(self, Some(caller.guild)).await?, response })
    }

    /// Refuses a press on an older copy of the board, and learns the place of a newer one.
    async fn locate(
        &self,
        game: &mut Match,
        caller: &Caller,
        pressed: Option<MessageId>,
    ) -> Result<()> {
        let Some(message) = pressed else { return Ok(()) };
        if game.message > pressed {
            return Err(Refusal::Moved.into());
        }
        if game.message < pressed {
            self.store.set_place(game.id, Place { channel: caller.channel, message }).await?;
            (game.channel, game.message) = (caller.channel, pressed);
        }
        Ok(())
    }
}

fn aside(game: &Match, subject: &Value) -> std::result::Result<Screen, Refusal> {
    game.play.aside(subject, &game.scene).ok_or(Refusal::UnknownButton)
}
