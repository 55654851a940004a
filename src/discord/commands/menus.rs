//! Presses of the buttons on commands' answers.

use super::leaderboard::{self, View};
use super::{
    admin, first_steps, help, history, moderate, open_games, personal, reminders, schedule, setup,
    switches,
};
use crate::discord::games::{ENTRIES, daily};
use crate::discord::invocation::Invocation;
use crate::discord::messages::menu::Menu;
use crate::engine::Screen;
use crate::runtime::{Message, Responder, Result};
use crate::store::SettingChange;

impl Invocation {
    async fn launch(&self, request: &serde_json::Value) -> Result<()> {
        let starting = ENTRIES.iter().find_map(|game| (game.launch)(self, request));
        starting.ok_or_else(|| self.responder.interaction.refuse_old_button())?.await
    }

    pub async fn press(&self, menu: Menu) -> Result<()> {
        self.note_name().await;

        let screen = match menu {
            Menu::Launch(request) => return self.launch(&request).await,
            Menu::LaunchPrivately(request) => return self.private_if(true).launch(&request).await,
            Menu::Repost(id) => return open_games::repost(self, id).await,
            Menu::PageIn(locale, key, period, page) => {
                return View::read(&locale, &key, period)?.show_page(self, page).await;
            }
            Menu::Table(locale, key, period) => {
                return View::read(&locale, &key, period)?.show_page(self, 0).await;
            }
            Menu::ListOfTables(locale, key, period) => {
                return View::read(&locale, &key, period)?.show_tables(self).await;
            }
            Menu::ListOfPeriods(locale, key, period) => {
                return View::read(&locale, &key, period)?.show_periods(self).await;
            }
            Menu::Dailies => daily::overview(self).await?,
            Menu::Question => self.bot.runtime.question(&self.caller).await?,
            Menu::Answer(day, choice) => {
                self.bot.runtime.answer_question(&self.caller, day, choice).await?
            }
            Menu::PostDailiesHere => first_steps::post_dailies_here(self).await?,
            Menu::FirstStep(step) => first_steps::take(self, step).await?,
            Menu::Remind(id) => return reminders::toggle_for_event(self, id).await,
            Menu::StopReminder(id) => return reminders::stop_for_event(self, id).await,
            Menu::Nudge => return reminders::toggle_nudge(self).await,
            Menu::StopNudge => return reminders::stop_nudge(self).await,
            Menu::Schedules => schedule::list(self).await?,
            Menu::AskToUnschedule(id) => schedule::ask_to_remove(self, id).await?,
            Menu::Unschedule(id) => schedule::remove(self, id).await?,
            Menu::Wake(id) => schedule::wake(self, id).await?,
            Menu::Today => return daily::table(self).await,
            Menu::Answers(day) => daily::give_up_for_answers(self, day).await?,
            Menu::HowToPlay => help::page(self, 1).await?,
            Menu::AllGames => help::all_games(self).await?,
            Menu::Help(page) => help::page(self, page).await?,
            Menu::Setup => setup::show(self).await?,
            Menu::Switches => switches::change(self, Vec::new()).await?,
            Menu::Switch(switch, is_on) => {
                switches::change(self, vec![SettingChange::Switch(switch, is_on)]).await?
            }
            Menu::Sanctions(page) => moderate::list(self, page).await?,
            Menu::Moderate(target) => moderate::card(self, target).await?,
            Menu::Sanction(target, measure) => moderate::decide(self, target, measure).await?,
            Menu::Preferences(page) => personal::preferences_page(self, page).await?,
            Menu::Block(host) => personal::block(self, host).await?,
            Menu::Unblock(digest, page) => personal::unblock(self, digest, page).await?,
            Menu::Unset(setting) => setup::unset(self, setting).await?,
            Menu::MakeChampionRole => setup::make_champion_role(self).await?,
            Menu::Zone(zone) => setup::set_zone(self, zone).await?,
            Menu::Games => open_games::list(self).await?,
            Menu::History(cursor) => history::page(self, cursor).await?,
            Menu::AskToGiveUp(id) => open_games::ask_to_give_up(self, id).await?,
            Menu::GiveUp(id, stated) => open_games::give_up(self, id, stated).await?,
            Menu::Forget => personal::erase(self).await?,
            Menu::Remove(user) => admin::remove_confirmed(self, user).await?,
            Menu::Reset(key) => admin::reset_confirmed(self, leaderboard::find(&key)?).await?,
            Menu::Cancel => Screen::cancelled(),
        };
        let message = Message::screen(screen, self.caller.language, None);
        if self.responder.pressed().is_some_and(|pressed| !pressed.is_private) {
            return self.responder.send(message.private_if(true)).await;
        }
        self.responder.update(message).await.map(drop)
    }
}
