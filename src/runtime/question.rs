//! The day's question: showing it, and taking each person's one answer.

use std::sync::Arc;

use super::{Result, Runtime};
use crate::engine::{self, Audience, Daily, Refusal, Screen, Seat};
use crate::games::GAMES;
use crate::games::questions::{Choice, DailyQuestion};
use crate::ids::MatchId;
use crate::referee::{Caller, Input};
use crate::scores::bulletins::Answers;
use crate::text::{Text, text};
use crate::time::Day;

const QUESTION: &Daily = DailyQuestion::DAILY;

impl Runtime {
    /// Today's question, or the caller's result if they have answered it.
    pub async fn question(self: &Arc<Self>, caller: &Caller) -> Result<Screen> {
        let today = self.today(caller).await?;
        if let Some(id) = self.referee.attempt_at(QUESTION, today, caller.user).await? {
            return self.result_of_question(caller, id, today).await;
        }
        if self.referee.sits_out(caller, QUESTION, today).await? {
            return Err(Refusal::Rule(text!(daily_sat_out)).into());
        }
        let question: DailyQuestion = self.read_puzzle(QUESTION, today, Daily::read).await?;
        Ok(question.ask(question.screen(), self.store.shapes(caller.user).await?))
    }

    /// Takes the caller's answer to the question of `day`, if it is their first and that is today. An earlier
    /// day's answer is never shown, since it is still that date further west.
    pub async fn answer_question(
        self: &Arc<Self>,
        caller: &Caller,
        day: Day,
        choice: Choice,
    ) -> Result<Screen> {
        let under = |note: Text, mut screen: Screen| {
            screen.lines.insert(0, note);
            screen
        };
        if day != self.today(caller).await? {
            return Ok(under(text!(daily_question_closed), self.question(caller).await?));
        }
        if let Some(id) = self.referee.attempt_at(QUESTION, day, caller.user).await? {
            return Ok(under(
                text!(daily_question_answered),
                self.result_of_question(caller, id, day).await?,
            ));
        }
        let question: DailyQuestion = self.read_puzzle(QUESTION, day, Daily::read).await?;
        let (answered, now) = (question.answered(choice)?, self.now());
        let id =
            self.referee.daily(caller, QUESTION, engine::start(answered, now), day, now).await?;
        self.result_of_question(caller, id, day).await
    }

    /// The answer counts where the caller is from now on, as a daily puzzle does.
    async fn result_of_question(
        self: &Arc<Self>,
        caller: &Caller,
        id: MatchId,
        day: Day,
    ) -> Result<Screen> {
        let stored = self.apply(id, Input::Enter(caller.clone())).await?.stored;
        let screen = self.static_view(&stored, Audience::Seat(Seat::HOST), None).await?;
        let Answers { right, total } = self.store.answers(caller.scope, day).await?;
        let has_post = self.store.setup(caller.scope).await?.settings.channel.is_some();
        Ok(screen
            .lines((total > 0).then(|| text!(daily_question_tally, right, total)))
            .lines((total > 0 && has_post).then(|| text!(goal_rule)))
            .line(text!(daily_question_more))
            .row(GAMES.dailies().map(Daily::button)))
    }
}
