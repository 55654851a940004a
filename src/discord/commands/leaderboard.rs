//! `/leaderboard`, and the buttons that lead from one table to any other.

use crate::discord::invocation::choices::{Listed, Pick, listed};
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Leaderboard, OVERALL, Refusal, Screen};
use crate::games::GAMES;
use crate::runtime::{Message, Responder, Result};
use crate::scores::leaderboard::{Destination, PAGE_LINES};
use crate::scores::{self, Period};
use crate::store::Ladder;
use crate::text::{Language, Text, text};

listed!(Period: AllTime, Month, Week, LastMonth, LastWeek);

impl Listed for &'static Leaderboard {
    fn listed() -> Vec<(Text, Self)> {
        GAMES.ranked().map(|leaderboard| ((leaderboard.name)(), leaderboard)).collect()
    }
}

/// The leaderboard that a button names.
pub fn find(key: &str) -> Result<&'static Leaderboard> {
    Ok(GAMES.ranked().find(|leaderboard| leaderboard.key == key).ok_or(Refusal::UnknownButton)?)
}

#[poise::command(slash_command, interaction_context = "Guild|PrivateChannel")]
pub async fn leaderboard(
    ctx: OfflineContext<'_>,
    game: Option<Pick<&'static Leaderboard>>,
    period: Option<Pick<Period>>,
    private: Option<bool>,
) -> Result<()> {
    let invocation = ctx.data();
    invocation.require_tables()?;
    let leaderboard = game.map_or(&OVERALL, |game| game.0);
    let usual_period = if *leaderboard == OVERALL { Period::Week } else { Period::AllTime };
    let permit = invocation.permit_scores(private).await?;
    let view = View {
        leaderboard,
        period: period.map_or(usual_period, |period| period.0),
        language: permit.language,
    };
    invocation.show_with(permit, view.page(invocation, 0).await?).await
}

/// What a leaderboard's message shows. It keeps its language, whoever presses it.
#[derive(Clone, Copy)]
pub struct View {
    leaderboard: &'static Leaderboard,
    period: Period,
    language: Language,
}

impl View {
    /// Rebuilds the view from the parts of a button's id.
    pub fn read(locale: &str, key: &str, period: Period) -> Result<Self> {
        Ok(Self { leaderboard: find(key)?, period, language: Language::of(locale) })
    }

    fn button(self, destination: Destination) -> Button {
        let (locale, key) = (self.language.locale().into(), self.leaderboard.key.into());
        Button::new(&match destination {
            Destination::Page(page) => Menu::PageIn(locale, key, self.period, page as i32),
            Destination::Table(leaderboard, period) => {
                Menu::Table(locale, leaderboard.key.into(), period)
            }
            Destination::ListOfTables => Menu::ListOfTables(locale, key, self.period),
            Destination::ListOfPeriods => Menu::ListOfPeriods(locale, key, self.period),
        })
    }

    async fn page(self, invocation: &Invocation, number: i32) -> Result<Screen> {
        let (store, caller, leaderboard) =
            (invocation.store(), &invocation.caller, self.leaderboard);
        store.expire_ratings(caller.scope, invocation.bot.runtime.now()).await?;
        let window =
            self.period.window(leaderboard.ranking, invocation.bot.runtime.today(caller).await?);
        let ladder = Ladder { scope: caller.scope, leaderboard, window };
        let places_on =
            |number: i64| store.leaderboard_page(ladder, number * PAGE_LINES, PAGE_LINES);
        let mut number = i64::from(number.max(0));
        let name = invocation.own_name().await?;
        let (mut places, own) =
            tokio::try_join!(places_on(number), store.rank_of(ladder, caller.user, &name))?;
        // The leaderboard may have shrunk since the button was drawn.
        if places.entries.is_empty() && number > 0 {
            number = 0;
            places = places_on(0).await?;
        }
        Ok(scores::leaderboard::page(&places, self.period, number, (&name, own.as_ref()), |to| {
            self.button(to)
        }))
    }

    async fn show(self, invocation: &Invocation, screen: Screen) -> Result<()> {
        invocation.responder.update(Message::screen(screen, self.language, None)).await.map(drop)
    }

    pub async fn show_page(self, invocation: &Invocation, number: i32) -> Result<()> {
        self.show(invocation, self.page(invocation, number).await?).await
    }

    pub async fn show_tables(self, invocation: &Invocation) -> Result<()> {
        let mut tables = Vec::from_iter(
            GAMES.ranked().map(|leaderboard| ((leaderboard.name)(), leaderboard, self.period)),
        );
        tables.sort_by_key(|&(_, leaderboard, _)| *leaderboard != OVERALL);
        self.show_list(invocation, text!(leaderboard_which_game), tables).await
    }

    pub async fn show_periods(self, invocation: &Invocation) -> Result<()> {
        let tables = Period::ALL.map(|period| (period.name(), self.leaderboard, period));
        self.show_list(invocation, text!(leaderboard_which_period), tables.into()).await
    }

    async fn show_list(
        self,
        invocation: &Invocation,
        question: Text,
        tables: Vec<(Text, &'static Leaderboard, Period)>,
    ) -> Result<()> {
        self.show(
            invocation,
            scores::leaderboard::list(question, tables, (self.leaderboard, self.period), |to| {
                self.button(to)
            }),
        )
        .await
    }
}
