//! What a button outside any match asks for.

use serde::{Deserialize, Serialize};

use crate::calendar::Zone;
use crate::games::questions::Choice;
use crate::house_rules::Switch;
use crate::ids::{ChannelId, MatchId, ScheduleId, UserId};
use crate::scores::Period;
use crate::store::{Cursor, Measure, Target};
use crate::time::Day;

/// A menu's JSON is part of its button's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Menu {
    /// A page of a leaderboard: the locale that the message keeps whoever turns its pages, the
    /// leaderboard's key, a period, and a page number from 0.
    PageIn(String, String, Period, i32),
    /// As `PageIn`, for the first page of another leaderboard or period.
    Table(String, String, Period),
    /// The lists of leaderboards and of periods, as seen from one leaderboard in one period.
    ListOfTables(String, String, Period),
    ListOfPeriods(String, String, Period),
    Games,
    History(Cursor),
    Repost(MatchId),
    AskToGiveUp(MatchId),
    /// Gives up a match. The number is a digest of the cost that the question stated.
    GiveUp(MatchId, u32),
    Forget,
    Remove(UserId),
    Reset(String),
    Cancel,
    /// Starts a game. The game's entry reads the request.
    Launch(serde_json::Value),
    /// Starts a game that only its player sees.
    LaunchPrivately(serde_json::Value),
    /// Opens the first page after the front of `/help`.
    HowToPlay,
    /// The page of `/help` that has a button for every game.
    AllGames,
    /// A page of `/help`, from 0 for its front.
    Help(usize),
    /// How the presser stands on today's puzzles.
    Dailies,
    /// Today's table of solvers.
    Today,
    /// The answers to a day's puzzles, whose attempts are given up.
    Answers(Day),
    /// Today's question.
    Question,
    /// The presser's answer to a day's question.
    Answer(Day, Choice),
    /// Turns the presser's nudge on or off.
    Nudge,
    StopNudge,
    FirstStep(FirstStep),
    /// Makes this the channel of the daily post, and posts today's.
    PostDailiesHere,
    Schedules,
    /// Turns the presser's reminder for an event on or off.
    Remind(ScheduleId),
    StopReminder(ScheduleId),
    AskToUnschedule(ScheduleId),
    Unschedule(ScheduleId),
    Wake(ScheduleId),
    Unset(Setting),
    /// Has parlor make a role for the champion.
    MakeChampionRole,
    /// The answer to `/setup`'s question about a time zone.
    Zone(Zone),
    /// The front of `/setup`.
    Setup,
    Switches,
    /// Turns a switch on or off.
    Switch(Switch, bool),
    /// A page of those who are hidden or barred, from 0.
    Sanctions(usize),
    /// One member's card.
    Moderate(Target),
    Sanction(Target, Measure),
    /// `/preferences`, with this page of the presser's blocks.
    Preferences(usize),
    Block(UserId),
    /// Lifts the block that has this digest, and shows this page again.
    Unblock(i64, usize),
}

/// A button of the answer to ☀️, with which a server is set up without a command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstStep {
    Front,
    /// A page of the server's channels, from 0.
    Channels(usize),
    Channel(ChannelId),
    /// Asks for the hour on the manager's clock.
    Hours,
    /// The cities in which it is this hour.
    Cities(u8),
    Zone(Zone),
    WeeklyDare,
}

/// One of `/setup`'s options.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Channel,
    Timezone,
    Hour,
    Language,
    Champion,
    Tidy,
    OnlyIn,
}

impl Menu {
    /// Whether the button turns a page, which people do in quick succession on purpose.
    pub fn is_paging(&self) -> bool {
        match self {
            // 📜 opens the newest page, and is no arrow.
            Self::History(cursor) => *cursor != Cursor::NEWEST,
            _ => matches!(
                self,
                Self::PageIn(..)
                    | Self::Help(_)
                    | Self::Preferences(_)
                    | Self::Sanctions(_)
                    | Self::FirstStep(FirstStep::Channels(1..))
            ),
        }
    }
}
