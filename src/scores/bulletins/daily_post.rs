//! The daily post: the day's question, who has played, the week's goal and last week's results.

use super::{Request, table_button};
use crate::engine::{Button, Daily, Screen, Tone};
use crate::games::GAMES;
use crate::games::questions::DailyQuestion;
use crate::ids::{ChannelId, ScheduleId};
use crate::scores::goal::Goal;
use crate::scores::leaderboard::Entry;
use crate::text::{Name, Text, text};
use crate::time::{Day, Timestamp};

/// The most players whom the post names.
pub const NAMED_MAX: usize = 5;

/// Their names may take about two lines of a phone, and one under last week's results.
const NAMES_LENGTH_MAX: usize = 40;
const NAMES_LENGTH_BESIDE_A_RECAP: usize = 16;

/// All that a daily post tells.
pub struct DailyNews {
    pub today: Day,
    pub question: DailyQuestion,
    pub players: Players,
    pub goal: Goal,
    /// Last week's results, which only the week's first post has.
    pub last_week: Option<Recap>,
    pub event: Option<EventNews>,
    pub offers_nudge: bool,
}

/// Those who have played a day's question or puzzles in a server.
pub struct Players {
    /// The newest first.
    pub latest: Vec<Name>,
    pub total: i64,
}

pub struct Recap {
    pub leaders: Vec<Entry>,
    pub mention: Option<Mention>,
}

/// Someone who is named beside a week's leaders.
#[derive(Debug, PartialEq)]
pub enum Mention {
    /// With their ⭐.
    Newcomer(Name, i64),
    /// With the ⭐ that they earned beyond those of their week before.
    Improved(Name, i64),
}

/// What the post says of a server's scheduled events.
pub enum EventNews {
    Next {
        id: ScheduleId,
        name: Text,
        channel: ChannelId,
        starts: Timestamp,
    },
    /// The event of this name has begun to rest.
    Resting(Text),
}

impl Players {
    /// It names whoever fits in `room` characters, and counts the rest.
    fn line(&self, mut room: usize) -> Text {
        let mut names = Vec::new();
        for name in self.latest.iter().filter(|name| name.is_shown()).map(Name::shortened) {
            let length = name.unescaped().chars().count() + ", ".len();
            if length > room && !names.is_empty() {
                break;
            }
            room = room.saturating_sub(length);
            names.push(Text::from(&name));
        }
        let count = self.total - names.len() as i64;
        match (names.len(), count) {
            (0, 0) => text!(bulletin_nobody_played),
            (0, _) => text!(bulletin_played_count, count),
            (_, 0) => text!(bulletin_played, names = Text::joined(names, ", ")),
            _ => text!(bulletin_played_and_more, names = Text::joined(names, ", "), count),
        }
    }
}

impl Recap {
    fn lines(&self) -> Vec<Text> {
        let place = |(medal, entry): (&'static str, &Entry)| {
            Text::Joined(vec![medal.into(), "\u{a0}".into(), (&entry.name.shortened()).into()])
        };
        let podium =
            Text::joined(["🥇", "🥈", "🥉"].into_iter().zip(&self.leaders).map(place), " ");
        let mention = self.mention.as_ref().map(|mention| match mention {
            Mention::Newcomer(name, stars) => {
                text!(recap_newcomer, player = &name.shortened(), stars = *stars)
            }
            Mention::Improved(name, stars) => {
                text!(recap_improved, player = &name.shortened(), stars = *stars)
            }
        });
        let leaders = (!self.leaders.is_empty()).then(|| text!(recap_leaders, podium));
        leaders.into_iter().chain(mention).collect()
    }
}

pub fn daily_post(news: DailyNews) -> Screen {
    let DailyNews { today, question, players, goal, last_week, event, offers_nudge } = news;
    let recap = last_week.map_or(Vec::new(), |recap| recap.lines());
    let room = if recap.is_empty() { NAMES_LENGTH_MAX } else { NAMES_LENGTH_BESIDE_A_RECAP };
    let nudge = offers_nudge.then(|| Button::new(&Request::Nudge).emoji("🔔"));
    let (event_line, reminder) = match event {
        Some(EventNews::Next { id, name, channel, starts }) => {
            let (when, channel) = (Text::date_and_time(starts), channel.mention());
            let line = text!(bulletin_next_event, event = name, when, channel);
            (Some(line), Some(Button::new(&Request::Remind(id)).emoji("📅")))
        }
        Some(EventNews::Resting(event)) => (Some(text!(bulletin_event_resting, event)), None),
        None => (None, None),
    };
    let screen = Screen::new(text!(bulletin_title, date = today.iso())).tone(Tone::Yellow);
    question
        .ask(screen, false)
        .lines([players.line(room), goal.line()])
        .lines(recap)
        .lines(event_line)
        .row(GAMES.dailies().map(Daily::button))
        .row([table_button()].into_iter().chain(nudge).chain(reminder))
}
