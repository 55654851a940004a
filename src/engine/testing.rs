//! Plays a game with no referee: by its buttons, as a player would.

use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use serde_json::Value;

use super::*;
use crate::text::{Language, Name};
use crate::time::{Span, Timestamp};

pub const HOST: Option<Seat> = Some(Seat::HOST);
pub const GUEST: Option<Seat> = Some(Seat::GUEST);
/// A Friday morning.
pub const START: Timestamp = Timestamp(1_798_187_400_000);

pub fn seeded() -> Config {
    Config {
        cases: 512,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

pub fn daily_dice(seed: u64) -> super::DailyDice {
    super::DailyDice::new([seed as u8; 32], "")
}

pub struct Bench {
    pub play: Box<dyn Play>,
    pub now: Timestamp,
    pub dice: Dice,
    pub typed: String,
    pub players: Vec<Player>,
    /// The matches that it has spawned so far.
    pub children: Vec<Child>,
    /// The keys of those that it has cancelled.
    pub cancelled: Vec<usize>,
    /// Its levels follow the steps that the game reports.
    pub figures: Figures,
}

/// What came of a step.
pub struct Answer {
    pub reply: Reply,
    pub again: Again<Box<dyn Play>>,
}

impl Bench {
    pub fn new<G: Game>(seed: u64, set_up: impl FnOnce(&mut Context) -> G) -> Self {
        let mut cx = Context::new(START, dice(seed));
        let player = |name| Player { is_present: true, name: Name::new(name), ..Player::default() };
        Self {
            play: start(set_up(&mut cx), START),
            now: START,
            dice: cx.dice,
            typed: String::new(),
            players: vec![player("Ada"), player("Ben")],
            children: Vec::new(),
            cancelled: Vec::new(),
            figures: Figures::default(),
        }
    }

    /// With the host alone, for a game that seats whoever joins.
    pub fn alone(mut self) -> Self {
        self.players.truncate(1);
        self
    }

    /// The same bench, with another state of its game.
    pub fn with_state(&self, state: &str) -> serde_json::Result<Self> {
        Ok(Self {
            play: self.read(state)?,
            now: self.now,
            dice: dice(0),
            typed: String::new(),
            players: self.players.clone(),
            children: Vec::new(),
            cancelled: Vec::new(),
            figures: Figures::default(),
        })
    }

    fn read(&self, state: &str) -> serde_json::Result<Box<dyn Play>> {
        let Listing { read, format, .. } = self.play.listing();
        read(format, state)
    }

    pub fn view(&self, audience: Audience, page: Option<Page>) -> Screen {
        let clock = self.play.turn().deadline.unwrap_or_default();
        let (today, midnight) = (self.now.day(), self.now.day().next().start());
        let cx = ViewContext {
            players: &self.players,
            page,
            now: self.now,
            clock,
            figures: &Figures { today, midnight, ..self.figures.clone() },
            ..ViewContext::default()
        };
        self.play.view(audience, &cx)
    }

    pub fn screen(&self) -> Screen {
        self.view(Audience::Public, None)
    }

    /// A page of the host's private board.
    pub fn private(&self, page: Option<Page>) -> Screen {
        self.view(Audience::Seat(Seat::HOST), page)
    }

    pub fn body(&self) -> String {
        body(&self.screen())
    }

    /// The game's state, secrets and all.
    pub fn peek(&self) -> Value {
        serde_json::from_str::<Value>(&self.play.state()).unwrap()["game"].take()
    }

    pub fn button(&self, emoji: &str) -> Press {
        request(&self.screen(), emoji)
    }

    pub fn press(&mut self, actor: Actor, emoji: &str) -> Result<Answer, Refusal> {
        self.send(actor, self.button(emoji))
    }

    /// Presses a button of the host's private board.
    pub fn press_privately(&mut self, emoji: &str) -> Result<Answer, Refusal> {
        self.send(HOST, request(&self.private(None), emoji))
    }

    pub fn send(&mut self, actor: Actor, press: Press) -> Result<Answer, Refusal> {
        let mut answer = self.step(Step::Press(actor, press, Tap::Single))?;
        if let Reply::Show(page) = answer.reply {
            let audience = actor.map_or(Audience::Bystander { shapes: false }, Audience::Seat);
            answer.reply = Reply::in_place(self.view(audience, Some(page)));
        }
        Ok(answer)
    }

    pub fn event(&mut self, event: Event<AnyFinding>) -> Result<Answer, Refusal> {
        self.step(Step::Event(event))
    }

    /// Stores and reads the state after each step, as the referee does.
    pub fn step(&mut self, step: Step) -> Result<Answer, Refusal> {
        let before = self.play.state();
        let mut cx = Context {
            typed: Typed { text: &self.typed, ..Typed::default() },
            players: &self.players,
            levels: self.figures.levels.clone(),
            channel: Some(crate::ids::ChannelId(1)),
            ..Context::new(self.now, std::mem::replace(&mut self.dice, dice(0)))
        };
        let reply = self.play.step(step, &mut cx);
        let Context { dice, effects, .. } = cx;
        self.dice = dice;
        assert_eq!(effects.has_changed, self.play.state() != before);
        let reply = reply?;
        if effects.seated.is_some() {
            let name = Name::new(&format!("Player {}", self.players.len()));
            self.players.push(Player { is_present: true, name, ..Player::default() });
        }
        if let Some((skill, step)) = effects.level_step {
            let levels = &mut self.figures.levels;
            levels.0.insert(skill.key.into(), levels.progress(skill).after(step, skill));
        }
        self.children.extend(effects.children);
        let cancelled =
            effects.requests.iter().filter(|(_, request)| *request == ChildRequest::Cancel);
        self.cancelled.extend(cancelled.map(|(key, _)| key));
        let read = self.read(&self.play.state()).unwrap();
        assert_eq!(read.status(), self.play.status());
        self.play = read;
        Ok(Answer { reply, again: effects.again })
    }

    /// Runs the jobs that the game asks for.
    pub fn work(&mut self) {
        let mut workspace = Workspace::new(Dice::from_rng(&mut self.dice));
        while let Some(job) = self.play.job() {
            self.event(Event::Found(job.run(&mut workspace).unwrap())).unwrap();
        }
    }

    /// Lets time pass, with the board on show and the bot up throughout.
    pub fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
        let spans = vec![Span { from: START, until: self.now }];
        let evidence = Evidence {
            showing: Showing::Since(START),
            uptime: super::UptimeRecord { spans, known_until: self.now },
            is_board_checked: true,
        };
        self.step(Step::Wake(evidence)).unwrap();
    }

    pub fn snapshot(&self) -> String {
        as_text(&self.screen())
    }
}

pub fn request(screen: &Screen, emoji: &str) -> Press {
    let button = screen.rows.iter().flatten().find(|button| button.emoji == Some(emoji));
    let button = button.unwrap_or_else(|| panic!("no {emoji} in {}", as_text(screen)));
    serde_json::from_str(&button.request).unwrap()
}

pub fn body(screen: &Screen) -> String {
    screen.body(Language::ENGLISH)
}

/// A screen as reviewable text. Disabled buttons are in round brackets.
pub fn as_text(screen: &Screen) -> String {
    let button = |button: &Button| {
        let label = button.label.as_ref().map(ToString::to_string);
        let face: Vec<&str> = [button.emoji, label.as_deref()].into_iter().flatten().collect();
        let face = face.join(" ");
        if button.disabled { format!("({face})") } else { format!("[{face}]") }
    };
    let rows: Vec<String> =
        screen.rows.iter().map(|row| row.iter().map(button).collect()).collect();
    let Screen { title, tone, attachments, .. } = screen;
    let large = screen.large_emoji.as_ref().map_or(String::new(), |emoji| format!("{emoji}\n"));
    format!("== {title} ({tone:?}) {attachments:?}\n{large}{}\n{}\n", body(screen), rows.join("\n"))
}

impl std::fmt::Debug for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.reply.fmt(f)
    }
}
