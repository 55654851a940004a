//! Gathers the [`Figures`] for a screen that is about to be drawn.

use super::{Referee, Result};
use crate::engine::{Audience, Figures, Seat, ViewContext};
use crate::store::Match;
use crate::time::Timestamp;

impl Referee {
    /// A game in play reads nothing, unless its status asks for a figure.
    pub async fn figures(
        &self,
        stored: &Match,
        audience: Audience,
        now: Timestamp,
    ) -> Result<Figures> {
        let status = stored.status();
        if !status.is_over() && status.rivalry.is_none() && status.puzzle_day.is_none() {
            return Ok(Figures::default());
        }
        let viewer = if let Audience::Seat(seat) = audience { Some(seat) } else { None };
        let mut figures = Box::pin(self.store.figures(stored, viewer, now)).await?;
        if status.is_over() {
            Box::pin(self.add_from_other_matches(stored, &mut figures)).await?;
        }
        Ok(figures)
    }

    async fn add_from_other_matches(&self, stored: &Match, figures: &mut Figures) -> Result<()> {
        let (status, Some(host)) = (stored.status(), stored.user(Seat::HOST)) else {
            return Ok(());
        };
        if let Some((streak, day)) = figures.streak.zip(status.puzzle_day) {
            figures.streak = Some(self.with_outlook(streak, host, day).await?);
        }
        if let Some(link) = stored.parent.filter(|_| stored.board.is_none())
            && let Some(parent) = self.store.load(link.id, None).await?
        {
            let cx = ViewContext { players: &parent.players, ..ViewContext::default() };
            figures.parent_lines = parent.play.lines_for_child(link.key, status.ending, &cx);
        }
        Ok(())
    }
}
