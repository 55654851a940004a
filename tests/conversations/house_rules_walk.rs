//! Tries every command, and every button that the tour shows or that follows from one, under each house rule.
//!
//! It names no command and no button, so one that is added later is tried too.

use std::collections::{BTreeMap, VecDeque};

use serde_json::Value;

use crate::support::plays::{flip, moderate, set_up};
use crate::support::*;

/// How often buttons that look alike are tried. One of them may be spent, as a 📣 is once it has shared.
const TRIES: usize = 2;
const SWITCHES: [&str; 7] = ["📨", "🎉", "🏟️", "🎹", "📣", "🏷️", "🔔"];

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    None,
    OnlyElsewhere,
    AllSwitchedOff,
    Barred,
}

/// A public message that a command or a press has led to.
struct Post {
    /// The command, or the button's emoji.
    cause: String,
    message: Message,
}

impl Post {
    /// The switch that forbids it, as far as a reader can tell.
    fn switch(&self) -> Option<&'static str> {
        let says = |words: &[&str]| words.iter().any(|word| self.message.text().contains(word));
        match () {
            () if says(&["** challenges **", "** dares **"]) => Some("📨"),
            () if says(&["Party"]) => Some("🎉"),
            () if says(&["tournament", "Arena", "Swiss"]) => Some("🏟️"),
            () if says(&["wrote a tune"]) => Some("🎹"),
            () => (self.cause == "📣").then_some("📣"),
        }
    }
}

struct Walk {
    parlor: Parlor,
    rule: Rule,
    walkers: [Player; 3],
    manager: Player,
    /// Messages whose buttons are yet to be tried.
    queue: VecDeque<Message>,
    tries: BTreeMap<String, usize>,
    /// Each interaction that was sent, and its cause.
    sent: Vec<(u64, String)>,
}

impl Walk {
    async fn under(rule: Rule) -> Vec<Post> {
        let parlor = Parlor::start().await;
        let players = parlor.players(["Ada", "Ben", "Cleo"]);
        tour::explore(&parlor, &players).await;
        let (manager, walkers) = (parlor.player("Dana"), players.map(|player| player.as_admin()));
        manager.as_admin().press(&set_up(&manager, &[]).await, "🧹").await.redrawn();
        let queue = parlor.sandbox.with(|world| world.shown.iter().rev().cloned().collect());
        let mut walk = Self {
            parlor,
            rule,
            walkers,
            manager,
            queue,
            tries: BTreeMap::new(),
            sent: Vec::new(),
        };
        walk.impose().await;
        let boards = async |walk: &Walk| {
            let public = "boards JOIN matches ON id = match_id WHERE audience = -1 AND origin NOT LIKE '% %'";
            walk.parlor.database.query(&format!("SELECT CAST(MAX(id) AS TEXT) FROM {public}")).await
        };
        let newest_board = boards(&walk).await;

        walk.try_buttons().await;
        walk.tries.clear();
        // Each has a channel of its own, since a channel has room for one party.
        for ((path, options), channel) in walk.commands().into_iter().zip(CHANNEL_ID + 100..) {
            let options = Vec::from_iter(options.iter().map(|(name, value)| (&**name, &**value)));
            let (walker, other) = (walk.walkers[0].in_channel(channel), walk.walkers[1].clone());
            let send = || walker.send_command(&path, &options, std::slice::from_ref(&other.person));
            // Otherwise the limit on flooding could make its answer private.
            walk.parlor.pass(MINUTE).await;
            walk.note(format!("/{path}"), send).await;
            walk.try_buttons().await;
        }
        // A game that takes over an old message makes no new one.
        assert_eq!(
            boards(&walk).await == newest_board,
            matches!(rule, Rule::OnlyElsewhere | Rule::Barred)
        );
        // A follow-up may have come well after its first answer.
        let posts = walk.sent.iter().flat_map(|(id, cause)| {
            let pressed = walk.parlor.sandbox.with(|world| world.interactions[id].pressed);
            let is_post = move |message: &Message| {
                message.private_to.is_none() && Some(message.id) != pressed
            };
            walk.shown_by(*id)
                .into_iter()
                .filter(is_post)
                .map(|message| Post { cause: cause.clone(), message })
        });
        posts.collect()
    }

    /// The answers to an interaction, each as it first looked.
    fn shown_by(&self, interaction: u64) -> Vec<Message> {
        self.parlor.sandbox.with(|world| {
            let sent = &world.interactions[&interaction];
            let follow_ups = sent
                .follow_ups
                .iter()
                .filter_map(|id| world.shown.iter().find(|message| message.id == *id));
            sent.first_shown.iter().map(|(_, first)| &**first).chain(follow_ups).cloned().collect()
        })
    }

    async fn impose(&self) {
        match self.rule {
            Rule::None => {}
            Rule::OnlyElsewhere => {
                let games = self.manager.in_channel(CHANNEL_ID + 1).channel.to_string();
                set_up(&self.manager, &[("only_in", &games)]).await;
            }
            Rule::AllSwitchedOff => drop(flip(&self.manager, &SWITCHES).await),
            Rule::Barred => {
                for walker in &self.walkers {
                    moderate(&self.manager, walker, "⛔").await;
                }
            }
        }
    }

    /// Each command with no option, with each choice of each option, and with a person wherever it takes one.
    fn commands(&self) -> Vec<(String, Vec<(String, String)>)> {
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        let name = |value: &Value| value["name"].as_str().unwrap().to_owned();
        let mut definitions = self.parlor.sandbox.with(|world| world.commands.clone());
        let mut uses = vec![(
            "schedule".into(),
            vec![("day".into(), "Sunday".into()), ("time".into(), "7:00".into())],
        )];
        while let Some(command) = definitions.pop() {
            let (subcommands, options): (Vec<_>, Vec<_>) =
                list(&command["options"]).into_iter().partition(|option| option["type"] == 1);
            if subcommands.is_empty() && options.iter().all(|option| option["required"] != true) {
                uses.push((name(&command), Vec::new()));
            }
            for mut subcommand in subcommands {
                subcommand["name"] = format!("{} {}", name(&command), name(&subcommand)).into();
                definitions.push(subcommand);
            }
            for option in options {
                let person = (option["type"] == 6).then(|| self.walkers[1].person.id.to_string());
                let values =
                    list(&option["choices"]).into_iter().map(|choice| name(&choice)).chain(person);
                uses.extend(values.map(|value| (name(&command), vec![(name(&option), value)])));
            }
        }
        uses
    }

    async fn try_buttons(&mut self) {
        while let Some(message) = self.queue.pop_front() {
            let title = message.embeds[0]["title"].as_str().unwrap_or_default().to_owned();
            // These would lift the rule, or erase what the walk has yet to try.
            let undoes_the_walk = ["Server setup", "Features", "Moderate a member", "Forget me"]
                .iter()
                .any(|its| title.starts_with(its));
            let is_in_server = |world: &mut World| {
                world.messages.contains_key(&message.id)
                    && world.channels[&message.channel].guild == GUILD_ID
            };
            if undoes_the_walk || !self.parlor.sandbox.with(is_in_server) {
                continue;
            }
            for button in
                message.rows().concat().into_iter().filter(|button| button["disabled"] != true)
            {
                let Some(id) = button["custom_id"].as_str() else { continue };
                let kind = format!("{title} {id}")
                    .replace(|symbol: char| symbol.is_ascii_digit() || symbol == '-', "");
                let tries = self.tries.entry(kind).or_default();
                *tries += 1;
                if *tries > TRIES {
                    continue;
                }
                let cause = button["emoji"]["name"].as_str().unwrap_or(id);
                let can_see = |walker: &Player| {
                    message.private_to.is_none_or(|user| user == walker.person.id)
                };
                for walker in self.walkers.clone().into_iter().filter(can_see) {
                    self.note(cause.into(), || walker.tap_id(&message, id)).await;
                }
            }
        }
    }

    /// Sends an interaction, and queues whatever it shows.
    async fn note(&mut self, cause: String, send: impl Fn() -> u64) {
        loop {
            let id = send();
            if self.parlor.sandbox.first_answer(id).await.is_none() {
                // The bot deletes a private message that a newer one replaces, even as it is pressed.
                let was_deleted = |world: &mut World| {
                    let pressed = world.interactions.remove(&id).and_then(|sent| sent.pressed);
                    pressed.is_some_and(|message| !world.messages.contains_key(&message))
                };
                return assert!(self.parlor.sandbox.with(was_deleted), "{cause} had no answer");
            }
            self.parlor.settled().await;
            self.sent.push((id, cause.clone()));
            let shown = self.shown_by(id);
            // A limit must not stand in for the rule.
            let is_refused_for = |limit: &str| {
                shown
                    .iter()
                    .any(|message| message.rows().is_empty() && message.text().contains(limit))
            };
            if let Some((_, wait)) = [(" a minute", MINUTE), (" games open", DAY)]
                .into_iter()
                .find(|(limit, _)| is_refused_for(limit))
            {
                self.parlor.pass(wait).await;
                continue;
            }
            return self.queue.extend(shown);
        }
    }
}

fn describe<'a>(posts: impl IntoIterator<Item = &'a Post>) -> String {
    posts.into_iter().map(|post| format!("{}: {}\n", post.cause, post.message.text())).collect()
}

#[tokio::test]
async fn with_no_rule_the_walk_finds_every_kind_of_post_that_a_rule_forbids() {
    let posts = Walk::under(Rule::None).await;
    for cause in ["/party", "/schedule", "/leaderboard", "🔁", "📌", "📣", "⚔️", "🎯"] {
        assert!(posts.iter().any(|post| post.cause == cause), "{cause} posted nothing");
    }
    for switch in &SWITCHES[..5] {
        assert!(posts.iter().any(|post| post.switch() == Some(switch)), "nothing needs {switch}");
    }
}

#[tokio::test]
async fn nothing_is_posted_outside_the_games_channel() {
    assert_eq!(describe(&Walk::under(Rule::OnlyElsewhere).await), "");
}

#[tokio::test]
async fn nothing_is_posted_for_a_barred_member() {
    assert_eq!(describe(&Walk::under(Rule::Barred).await), "");
}

#[tokio::test]
async fn nothing_is_posted_that_is_switched_off() {
    let posts = Walk::under(Rule::AllSwitchedOff).await;
    assert!(posts.len() > 20);
    // 📌 moves a game that is under way.
    assert_eq!(
        describe(posts.iter().filter(|post| post.cause != "📌" && post.switch().is_some())),
        ""
    );
}
