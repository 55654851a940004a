//! A person in a channel, and what they can see of a message.

use parlor::sandbox::standard;
use serde_json::Value;

use super::{CHANNEL_ID, GUILD_ID, Kind, Message, Person, Sandbox, World, soon};

#[derive(Clone)]
pub struct Player {
    pub person: Person,
    pub channel: u64,
    pub sandbox: Sandbox,
}

/// How the bot answered.
#[derive(Debug)]
pub struct Answer {
    pub interaction: u64,
    pub callback: u8,
    pub modal: Option<Value>,
    message: Option<Message>,
}

impl Answer {
    fn of(self, callback: u8) -> Message {
        assert_eq!(self.callback, callback, "{:?}", self.message.as_ref().map(Looks::text));
        self.message.unwrap()
    }

    /// A new message that everyone sees.
    pub fn public(self) -> Message {
        let message = self.of(4);
        assert!(message.private_to.is_none(), "{}", message.text());
        message
    }

    pub fn private(self) -> Message {
        let message = self.of(4);
        assert!(message.private_to.is_some(), "{}", message.text());
        message
    }

    /// A new message, public or not. A player's fourth look at scores in a minute is private.
    pub fn any_new(self) -> Message {
        self.of(4)
    }

    /// The pressed message, redrawn.
    pub fn redrawn(self) -> Message {
        self.of(7)
    }

    pub fn says_privately(self, text: &str) {
        self.private().has(text);
    }
}

impl Player {
    pub fn new(sandbox: &Sandbox, person: Person) -> Self {
        Self { person, channel: CHANNEL_ID, sandbox: sandbox.clone() }
    }

    /// The same person in a channel of another server.
    pub fn in_server(&self, guild: u64) -> Self {
        self.sandbox.with(|world| world.add_channel(guild, guild + 1));
        Self { channel: guild + 1, ..self.clone() }
    }

    /// The same person in another channel of the first server.
    pub fn in_channel(&self, channel: u64) -> Self {
        self.sandbox.with(|world| world.add_channel(GUILD_ID, channel));
        Self { channel, ..self.clone() }
    }

    /// The same person somewhere that the bot is no member of.
    pub fn in_place(&self, channel: u64, kind: Kind) -> Self {
        let guild = if matches!(kind, Kind::Visited { .. }) { channel + (1 << 22) } else { 0 };
        self.sandbox.with(|world| world.add_place(guild, channel, kind));
        Self { channel, ..self.clone() }
    }

    pub fn speaking(&self, locale: &'static str) -> Self {
        Self { person: Person { locale: Some(locale), ..self.person.clone() }, ..self.clone() }
    }

    pub fn as_admin(&self) -> Self {
        Self { person: Person { manages_server: true, ..self.person.clone() }, ..self.clone() }
    }

    pub fn as_moderator(&self) -> Self {
        Self { person: Person { manages_messages: true, ..self.person.clone() }, ..self.clone() }
    }

    pub async fn answer(&self, interaction: u64) -> Answer {
        let answered = self
            .sandbox
            .first_answer(interaction)
            .await
            .expect("the bot did not answer within 3 s");
        let message = self.sandbox.with(|world| world.messages.get(&answered.original?).cloned());
        Answer {
            interaction,
            callback: answered.callback.unwrap().0,
            modal: answered.modal,
            message,
        }
    }

    /// As [`Self::answer`], but it waits out an acknowledgement for whatever follows it.
    pub async fn full_answer(&self, interaction: u64) -> Answer {
        let first = self.answer(interaction).await;
        if !matches!(first.callback, 5 | 6) {
            return first;
        }
        let follows = |world: &World| {
            let sent = &world.interactions[&interaction];
            match (sent.edits, first.callback) {
                (0, _) => Some((4, world.messages[sent.follow_ups.first()?].clone())),
                (_, 5) => Some((4, world.messages[&sent.original?].clone())),
                _ => Some((7, world.messages[&sent.original?].clone())),
            }
        };
        let (callback, message) =
            soon("what follows an acknowledgement", self.sandbox.until(follows)).await;
        Answer { callback, message: Some(message), ..first }
    }

    pub fn send_command(&self, path: &str, options: &[(&str, &str)], others: &[Person]) -> u64 {
        self.sandbox
            .with(|world| world.command(&self.person, self.channel, path, options, others))
            .unwrap()
    }

    pub async fn command(&self, path: &str, options: &[(&str, &str)]) -> Answer {
        self.full_answer(self.send_command(path, options, &[])).await
    }

    /// A command whose option `name` is another person.
    pub async fn command_on(
        &self,
        path: &str,
        (name, other): (&str, &Person),
        options: &[(&str, &str)],
    ) -> Answer {
        let id = other.id.to_string();
        self.full_answer(self.send_command(
            path,
            &[&[(name, id.as_str())], options].concat(),
            std::slice::from_ref(other),
        ))
        .await
    }

    pub async fn challenge(&self, other: &Player, options: &[(&str, &str)]) -> Answer {
        self.command_on("connect4", ("opponent", &other.person), options).await
    }

    /// Presses without waiting for the answer.
    pub fn tap(&self, message: &Message, face: &str) -> u64 {
        self.tap_id(message, &message.button(face))
    }

    /// As [`Self::tap`], but it leaves Discord's clock alone, as one of a crowd must.
    pub fn tap_now(&self, message: &Message, face: &str) -> u64 {
        self.sandbox
            .with(|world| world.press(&self.person, message, &message.button(face)))
            .unwrap()
    }

    pub fn tap_id(&self, message: &Message, custom_id: &str) -> u64 {
        self.sandbox.with(|world| {
            // The player has taken a moment to read the message, as far as the press's id can tell.
            world.clock_ahead_millis += 500;
            world.press(&self.person, message, custom_id).unwrap()
        })
    }

    /// Presses though the last press may be unanswered, as a phone would not.
    pub fn click(&self, message: &Message, face: &str) -> u64 {
        self.sandbox.with(|world| {
            world.clock_ahead_millis += 500;
            world.press_from_another_device(&self.person, message, &message.button(face)).unwrap()
        })
    }

    /// Presses `millis` after the press `earlier`, by Discord's clock.
    pub fn tap_after(&self, earlier: u64, millis: i64, message: &Message, face: &str) -> u64 {
        let id = earlier.strict_add_signed((millis << 22) + 999);
        self.sandbox.with(|world| {
            world.clock_ahead_millis += millis;
            world.press_as(id, &self.person, message, &message.button(face)).unwrap()
        })
    }

    /// Presses `first`, and then at once `second` on the redrawn message, which must be ignored.
    pub async fn double_tap(&self, message: &Message, first: &str, second: &str) -> Message {
        let answer = self.press(message, first).await;
        let (earlier, redrawn) = (answer.interaction, answer.redrawn());
        assert_eq!(self.answer(self.tap_after(earlier, 150, &redrawn, second)).await.callback, 6);
        redrawn
    }

    pub async fn press(&self, message: &Message, face: &str) -> Answer {
        self.full_answer(self.tap(message, face)).await
    }

    /// Presses ▶️ on a dare's card, and returns the private attempt.
    pub async fn take_up(&self, card: &Message) -> Message {
        self.follow_up(self.answer(self.tap(card, "▶️")).await.interaction).await
    }

    /// Presses ⌨️ and submits `text`.
    pub async fn type_in(&self, message: &Message, text: &str) -> Answer {
        let opened = self.press(message, "⌨️").await.interaction;
        self.full_answer(self.sandbox.with(|world| world.submit(opened, &[text])).unwrap()).await
    }

    pub async fn leaderboard(&self, game: &str) -> Message {
        self.command("leaderboard", &[("game", game)]).await.any_new()
    }

    /// Waits for the first follow-up to an interaction.
    pub async fn follow_up(&self, interaction: u64) -> Message {
        let first = |world: &World| {
            world.messages.get(world.interactions[&interaction].follow_ups.first()?).cloned()
        };
        soon("a follow-up", self.sandbox.until(first)).await
    }
}

pub trait Looks {
    /// With standard emoji in place of parlor's own.
    fn text(&self) -> String;
    fn rows(&self) -> Vec<Vec<Value>>;

    /// The id of the first button whose emoji and label start with `face`.
    fn button(&self, face: &str) -> String {
        let shown = |button: &Value| {
            format!(
                "{} {}",
                standard::emoji(button["emoji"]["name"].as_str().unwrap_or("")),
                button["label"].as_str().unwrap_or("")
            )
        };
        let found = self
            .rows()
            .concat()
            .into_iter()
            .find(|button| shown(button).trim_start().starts_with(face));
        found.unwrap_or_else(|| panic!("no {face} button on:\n{}", self.text()))["custom_id"]
            .as_str()
            .unwrap()
            .into()
    }

    fn has(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    fn lacks(&self, text: &str) -> &Self {
        assert!(!self.text().contains(text), "{text:?} is in:\n{}", self.text());
        self
    }

    /// The match that its buttons belong to.
    fn match_id(&self) -> u64 {
        self.button("").split(':').nth(1).unwrap().parse().unwrap()
    }

    /// The rows of a Connect Four board, top first.
    fn grid(&self) -> Vec<Vec<char>> {
        let rows =
            self.text().lines().map(|line| line.chars().collect::<Vec<_>>()).collect::<Vec<_>>();
        rows.into_iter()
            .filter(|row| row.len() == 7 && row.iter().all(|&cell| "⚪🔴🟡🟥🟨⭕".contains(cell)))
            .collect()
    }

    /// The discs on a board that is drawn with these.
    fn discs_of(&self, discs: &str) -> usize {
        let text = self.text();
        let rows = text
            .lines()
            .filter(|row| row.chars().all(|cell| "⚪⭕".contains(cell) || discs.contains(cell)));
        rows.flat_map(str::chars).filter(|&cell| discs.contains(cell)).count()
    }

    fn discs(&self) -> usize {
        self.discs_of("🔴🟡🟥🟨")
    }
}

impl Looks for Message {
    fn text(&self) -> String {
        let embed = &self.embeds[0];
        [Some(self.content.as_str()), embed["title"].as_str(), embed["description"].as_str()]
            .map(|part| standard::text(part.unwrap_or_default()))
            .join("\n")
    }

    fn rows(&self) -> Vec<Vec<Value>> {
        self.components
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row["components"].as_array().unwrap().clone())
            .collect()
    }
}
