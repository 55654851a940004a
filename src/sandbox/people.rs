//! What people do, as Discord's client sends it: commands, presses and forms.

use serde::Serialize;
use serde_json::{Map, Value, json};
use tokio::time::Instant;

use super::buckets::Bucket;
use super::interactions::{TOKEN_WINDOW, token_for};
use super::messages::Wire;
use super::validate::items;
use super::world::{Channel, Interaction, Kind, World, permission};
use super::{BOT_ID, Message};

/// Older ones are forgotten, so that a long benchmark stays small.
const INTERACTIONS_MAX: usize = 50_000;

#[derive(Clone, Debug, Default)]
pub struct Person {
    pub id: u64,
    /// Their display name.
    pub name: String,
    pub manages_server: bool,
    pub manages_messages: bool,
    pub is_bot: bool,
    pub membership: Membership,
    /// `en-US` if there is none.
    pub locale: Option<&'static str>,
    /// More fields for their user object.
    pub extras: Map<String, Value>,
}

/// How someone who is named in an option stands in the channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Membership {
    #[default]
    Full,
    Stranger,
    CannotSee,
    TimedOut,
}

impl Person {
    pub fn new(id: u64, name: &str) -> Self {
        Self { id, name: name.into(), ..Self::default() }
    }

    fn user(&self) -> Value {
        let mut user = json!({ "id": self.id.to_string(), "username": "user", "global_name": self.name, "bot": self.is_bot });
        for (field, value) in &self.extras {
            user[field] = value.clone();
        }
        user
    }

    fn named_member(&self) -> Option<Value> {
        let permissions =
            if self.membership == Membership::CannotSee { 0 } else { permission::USUAL };
        let silenced_until =
            (self.membership == Membership::TimedOut).then_some("2999-01-01T00:00:00+00:00");
        let member = json!({ "roles": [], "permissions": permissions.to_string(), "communication_disabled_until": silenced_until });
        (self.membership != Membership::Stranger).then_some(member)
    }
}

/// An interaction's id, or why Discord's client would not have sent it.
type Sent = Result<u64, String>;

/// Reads an integer option, within the range that the bot has declared for it.
fn whole_number(option: &Value, text: &str) -> Result<i64, String> {
    let least = option["min_value"].as_f64().unwrap_or(f64::MIN);
    let most = option["max_value"].as_f64().unwrap_or(f64::MAX);
    let number =
        text.parse().ok().filter(|&number: &i64| (least..=most).contains(&(number as f64)));
    let name = option["name"].as_str().unwrap_or_default();
    number.ok_or_else(|| format!("{name} must be a whole number from {least} to {most}."))
}

#[derive(Serialize)]
struct Event<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Wire<'a>>,
    #[serde(flatten)]
    rest: Value,
}

impl World {
    /// Runs a registered command, such as `scores reset`. An option's value is a choice's name,
    /// the id of one of `others`, or text.
    pub fn command(
        &mut self,
        person: &Person,
        channel: u64,
        path: &str,
        given: &[(&str, &str)],
        others: &[Person],
    ) -> Sent {
        let named = |list: &[Value], name: &str| {
            let found = list.iter().find(|each| each["name"] == name);
            found.cloned().ok_or(format!("There is no /{path}."))
        };
        let (name, subcommand) =
            path.split_once(' ').map_or((path, None), |(name, rest)| (name, Some(rest)));
        let command = named(&self.commands, name)?;
        let kind = self.channels.get(&channel).ok_or("That channel is closed.")?.kind;
        let (context, install) = kind.context_and_install();
        let lists = |field: &str, value: u8| {
            command[field].is_null() || items(&command[field]).contains(&value.into())
        };
        if !lists("contexts", context) || !lists("integration_types", install) {
            return Err(format!("There is no /{path} here."));
        }
        let leaf = subcommand.map_or(Ok(command.clone()), |subcommand| {
            named(items(&command["options"]), subcommand)
        })?;
        let declared = items(&leaf["options"]);
        let is_missing = |option: &&Value| {
            option["required"] == true && !given.iter().any(|(name, _)| option["name"] == *name)
        };
        if let Some(missing) = declared.iter().find(is_missing) {
            return Err(format!("/{path} needs {}.", missing["name"]));
        }

        let ([mut users, mut members, mut channels, mut roles], mut options) =
            ([(); 4].map(|()| Map::new()), Vec::new());
        for &(name, text) in given {
            let option =
                named(declared, name).map_err(|_| format!("/{path} has no option {name}."))?;
            let value = match (items(&option["choices"]), option["type"].as_u64()) {
                ([], Some(6)) => {
                    let other = others
                        .iter()
                        .find(|other| other.id.to_string() == text)
                        .ok_or("There is no such user.")?;
                    users.insert(text.into(), other.user());
                    if context == 0
                        && let Some(member) = other.named_member()
                    {
                        members.insert(text.into(), member);
                    }
                    text.into()
                }
                ([], Some(7)) => {
                    let named = text.parse().ok().and_then(|id| self.channels.get(&id));
                    let named = named.ok_or("There is no such channel.")?;
                    channels.insert(text.into(), json!({ "id": text, "type": 0, "app_permissions": named.permissions.to_string() }));
                    text.into()
                }
                ([], Some(8)) => {
                    let id = text.parse().map_err(|_| "There is no such role.")?;
                    let role =
                        self.servers.values().find_map(|server| server.roles.get(&id).copied());
                    roles.insert(text.into(), role.unwrap_or_default().wire(id, None));
                    text.into()
                }
                ([], Some(3)) => text.into(),
                ([], Some(4)) => whole_number(&option, text)?.into(),
                ([], _) => serde_json::from_str(text)
                    .map_err(|_| format!("{text} is no value for {name}."))?,
                (choices, _) => named(choices, text)
                    .map_err(|_| format!("{text} is no choice for {name}."))?["value"]
                    .clone(),
            };
            options.push(json!({ "name": name, "type": option["type"], "value": value }));
        }
        if let Some(subcommand) = subcommand {
            options = vec![json!({ "name": subcommand, "type": 1, "options": options })];
        }
        let resolved =
            json!({ "users": users, "members": members, "channels": channels, "roles": roles });
        let data = json!({ "id": command["id"], "name": name, "type": 1, "options": options, "resolved": resolved });
        let id = self.next_id();
        self.interact(id, 2, person, channel, data, None)?;
        self.interactions.entry(id).and_modify(|sent| sent.command = Some(path.into()));
        Ok(id)
    }

    /// Types in an option that is autocompleted.
    pub fn type_option(
        &mut self,
        person: &Person,
        channel: u64,
        command: &str,
        (option, typed): (&str, &str),
    ) -> Sent {
        let commands = self.commands.iter().filter(|each| each["name"] == command);
        let declared = commands.flat_map(|each| items(&each["options"]));
        if !declared.into_iter().any(|each| each["name"] == option && each["autocomplete"] == true)
        {
            return Err(format!("{option} is not autocompleted."));
        }
        let id = self.next_id();
        let options = json!([{ "name": option, "type": 3, "value": typed, "focused": true }]);
        self.interact(
            id,
            4,
            person,
            channel,
            json!({ "name": command, "type": 1, "options": options }),
            None,
        )
    }

    /// Whether a person's last press on a message still waits for its answer.
    pub fn is_pending(&self, person: &Person, message: &Message) -> bool {
        let last = self.last_presses.get(&(person.id, message.id));
        let last = last.and_then(|id| self.interactions.get(id));
        last.is_some_and(Interaction::is_pending)
    }

    /// Presses a button as a phone does, which sends nothing while its last press there is pending.
    /// `message` may be an outdated copy.
    pub fn press(&mut self, person: &Person, message: &Message, custom_id: &str) -> Sent {
        if self.is_pending(person, message) {
            return Err("The last press there has not been answered.".into());
        }
        let id = self.press_from_another_device(person, message, custom_id)?;
        self.last_presses.insert((person.id, message.id), id);
        Ok(id)
    }

    /// As [`Self::press`], but it does not wait for the answer to any earlier press.
    pub fn press_from_another_device(
        &mut self,
        person: &Person,
        message: &Message,
        custom_id: &str,
    ) -> Sent {
        let id = self.next_id();
        self.press_as(id, person, message, custom_id)
    }

    /// As [`Self::press_from_another_device`], with an id, and so a time, of the caller's choosing.
    pub fn press_as(
        &mut self,
        id: u64,
        person: &Person,
        message: &Message,
        custom_id: &str,
    ) -> Sent {
        if message.private_to.is_some_and(|addressee| addressee != person.id) {
            return Err("That message is someone else's.".into());
        }
        self.interact(
            id,
            3,
            person,
            message.channel,
            json!({ "custom_id": custom_id, "component_type": 2 }),
            Some(message),
        )
    }

    /// Submits the modal that answered interaction `opened_by`, with one value for each input.
    pub fn submit(&mut self, opened_by: u64, values: &[&str]) -> Sent {
        let opener = self.interactions.get(&opened_by).cloned();
        let Some(Interaction { person, channel, pressed, modal: Some(modal), .. }) = opener else {
            return Err("No form is open.".into());
        };
        let row = |(row, value): (&Value, &&str)| json!({ "type": 1, "components": [{ "type": 4, "custom_id": row["components"][0]["custom_id"], "value": value }] });
        let rows: Vec<Value> = items(&modal["components"]).iter().zip(values).map(row).collect();
        let message = pressed.and_then(|id| self.messages.get(&id)).cloned();
        let id = self.next_id();
        self.interact(
            id,
            5,
            &person,
            channel,
            json!({ "custom_id": modal["custom_id"], "components": rows }),
            message.as_ref(),
        )
    }

    /// The fields of an interaction that depend on where it happens.
    fn describe_place(&self, event: &mut Value, person: &Person, place: Channel) {
        let (context, install) = place.kind.context_and_install();
        let owner = if install == 1 { person.id } else { place.guild };
        // Where the bot is no member it has no role.
        let is_member = self.gateway.guilds.contains(&place.guild);
        let app_permissions = if is_member {
            place.permissions
        } else {
            permission::EMBED_LINKS | permission::ATTACH_FILES
        };
        event["context"] = context.into();
        event["authorizing_integration_owners"] = json!({ install.to_string(): owner.to_string() });
        event["app_permissions"] = app_permissions.to_string().into();
        if context != 0 {
            event["user"] = person.user();
            return;
        }

        let extras = [
            (person.manages_server, permission::MANAGE_GUILD),
            (person.manages_messages, permission::MANAGE_MESSAGES),
            (place.kind != Kind::Visited { allows_apps: false }, permission::USE_EXTERNAL_APPS),
        ];
        let permissions = extras
            .iter()
            .filter(|(holds, _)| *holds)
            .fold(permission::USUAL, |all, (_, bit)| all | bit);
        let server = self.servers.get(&place.guild);
        let roles = server.into_iter().flat_map(|server| server.roles_of(person.id));
        let roles: Vec<String> = roles.map(|role| role.to_string()).collect();
        let locale = server.and_then(|server| server.locale);
        event["guild_id"] = place.guild.to_string().into();
        event["guild"] = json!({ "id": place.guild.to_string(), "features": Vec::from_iter(locale.map(|_| "COMMUNITY")) });
        event["guild_locale"] = locale.unwrap_or("en-US").into();
        event["member"] = json!({
            "user": person.user(), "roles": roles, "joined_at": "2020-01-01T00:00:00+00:00",
            "deaf": false, "mute": false, "flags": 0, "permissions": permissions.to_string(),
        });
    }

    fn interact(
        &mut self,
        id: u64,
        kind: u8,
        person: &Person,
        channel: u64,
        data: Value,
        message: Option<&Message>,
    ) -> Sent {
        self.reopen(channel);
        let place = self.open_channel(channel).map_err(|_| "That channel is closed.")?;
        let mut rest = json!({
            "id": id.to_string(), "application_id": BOT_ID.to_string(), "type": kind, "token": token_for(id), "version": 1,
            "channel_id": channel.to_string(), "channel": { "id": channel.to_string(), "type": place.parent.map_or(0, |_| 11), "parent_id": place.parent.map(|id| id.to_string()) },
            "locale": person.locale.unwrap_or("en-US"), "entitlements": [], "attachment_size_limit": self.attachment_size_limit,
        });
        self.describe_place(&mut rest, person, place);
        let custom_id = data["custom_id"].as_str().map(String::from);
        rest["data"] = data;
        let mut event = Event { message: message.map(|message| message.wire(self.address)), rest };
        if self.interactions.len() >= INTERACTIONS_MAX {
            self.interactions.pop_first();
        }
        if let Some(field) = self.omitted_field {
            for path in ["", "/user", "/member/user"] {
                event
                    .rest
                    .pointer_mut(path)
                    .and_then(Value::as_object_mut)
                    .map(|object| object.remove(field));
            }
        }
        let interaction = Interaction {
            id,
            token: token_for(id),
            kind,
            person: person.clone(),
            channel,
            created: Instant::now(),
            expired: false,
            callback: None,
            pressed: message.map(|message| message.id),
            original: None,
            follow_ups: Vec::new(),
            modal: None,
            suggestions: Vec::new(),
            command: None,
            custom_id,
            first_shown: None,
            edits: 0,
            bucket: Bucket::new("webhook", TOKEN_WINDOW),
        };
        self.interactions.insert(id, interaction);
        // Which shard hears of a visited server is not documented, so this takes the odder reading.
        let guild = if place.kind == Kind::Server { place.guild } else { 0 };
        self.gateway.dispatch(guild, "INTERACTION_CREATE", &event);
        Ok(id)
    }
}
