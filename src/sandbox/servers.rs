//! A server's roles, and who holds them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::faults::Refusal;
use super::rest::Reply;
use super::world::{Channel, permission};
use super::{BOT_ID, World};

#[derive(Clone, Debug, Default)]
pub struct Server {
    pub owner: u64,
    pub roles: BTreeMap<u64, Role>,
    /// Each member, and a role that they hold.
    pub holders: BTreeSet<(u64, u64)>,
    pub departed: BTreeSet<u64>,
    /// The name of each role that the bot has made.
    pub made_roles: BTreeMap<u64, String>,
    /// What `@everyone` may do.
    pub everyones_permissions: u64,
    /// By channel and role: what is allowed there, and what is denied.
    pub overwrites: BTreeMap<(u64, u64), (u64, u64)>,
    pub channel_names: BTreeMap<u64, &'static str>,
    /// The server's language, which only a Community server can choose.
    pub locale: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Role {
    pub position: u16,
    pub permissions: u64,
    pub is_managed: bool,
}

impl Server {
    fn wire_channel(&self, id: u64) -> Value {
        let overwrites = self.overwrites.range((id, 0)..=(id, u64::MAX)).map(|((_, role), (allow, deny))| {
            json!({ "id": role.to_string(), "type": 0, "allow": allow.to_string(), "deny": deny.to_string() })
        });
        let name = self.channel_names.get(&id).map_or("general", |name| name);
        json!({ "id": id.to_string(), "type": 0, "name": name, "permission_overwrites": Vec::from_iter(overwrites) })
    }

    pub(super) fn roles_of(&self, member: u64) -> impl Iterator<Item = u64> {
        self.holders
            .iter()
            .filter(move |(holder, role)| *holder == member && self.roles.contains_key(role))
            .map(|&(_, role)| role)
    }
}

impl Role {
    pub(super) fn wire(self, id: u64, name: Option<&String>) -> Value {
        json!({ "id": id.to_string(), "name": name.map_or("role", String::as_str), "position": self.position, "permissions": self.permissions.to_string(), "managed": self.is_managed })
    }
}

impl World {
    /// `path` is what follows `/guilds/{guild}`.
    pub(super) fn in_server(
        &mut self,
        method: &str,
        guild: &str,
        path: &[&str],
        body: &Value,
    ) -> Result<Reply, Refusal> {
        let id = |text: &str| text.parse::<u64>().map_err(Refusal::invalid);
        let guild = id(guild)?;
        self.require_member(guild)?;
        let new_id = self.next_id();
        let server = self.servers.entry(guild).or_default();
        let may_manage = server
            .roles_of(BOT_ID)
            .any(|own| server.roles[&own].permissions & permission::MANAGE_ROLES != 0);
        if let ["members", member, ..] = path
            && server.departed.contains(&id(member)?)
        {
            return Err(Refusal::new(404, 10007, "Unknown Member"));
        }
        match (method, path) {
            ("GET", []) => {
                let everyone =
                    Role { permissions: server.everyones_permissions, ..Role::default() };
                let roles = server.roles.iter().chain([(&guild, &everyone)]);
                let roles = Vec::from_iter(
                    roles.map(|(&id, role)| role.wire(id, server.made_roles.get(&id))),
                );
                Ok(Reply::json(
                    json!({ "id": guild.to_string(), "owner_id": server.owner.max(1).to_string(), "roles": roles }),
                ))
            }
            ("GET", ["channels"]) => {
                let is_listed =
                    |channel: &Channel| channel.guild == guild && channel.parent.is_none();
                let channels = self.channels.iter().filter(|(_, channel)| is_listed(channel));
                Ok(Reply::json(channels.map(|(&id, _)| server.wire_channel(id)).collect()))
            }
            ("POST", ["roles"]) if !may_manage => {
                Err(Refusal::new(403, 50013, "Missing Permissions"))
            }
            ("POST", ["roles"]) => {
                let asked = body["permissions"].as_str().map(id).transpose()?;
                let role = Role {
                    permissions: asked.unwrap_or(server.everyones_permissions),
                    ..Role::default()
                };
                server.roles.insert(new_id, role);
                server
                    .made_roles
                    .insert(new_id, body["name"].as_str().unwrap_or("new role").into());
                Ok(Reply::json(role.wire(new_id, server.made_roles.get(&new_id))))
            }
            ("GET", ["members", member]) => Ok(Reply::json(
                json!({ "roles": Vec::from_iter(server.roles_of(id(member)?).map(|role| role.to_string())) }),
            )),
            ("PUT" | "DELETE", ["members", member, "roles", role]) => {
                let holding = (id(member)?, id(role)?);
                let role = server
                    .roles
                    .get(&holding.1)
                    .ok_or_else(|| Refusal::new(404, 10011, "Unknown Role"))?;
                let own = || server.roles_of(BOT_ID).map(|id| (id, server.roles[&id]));
                // Of two roles at one position, the older ranks higher.
                let is_above =
                    |(id, own): (u64, Role)| (own.position, holding.1) > (role.position, id);
                if role.is_managed || !may_manage || !own().any(is_above) {
                    return Err(Refusal::new(403, 50013, "Missing Permissions"));
                }
                if method == "PUT" {
                    server.holders.insert(holding);
                } else {
                    server.holders.remove(&holding);
                }
                Ok(Reply { body: None, bucket: None })
            }
            _ => Err(Refusal::new(405, 0, "the sandbox has no such route")),
        }
    }

    pub(super) fn require_member(&self, guild: u64) -> Result<(), Refusal> {
        if self.gateway.guilds.contains(&guild) {
            Ok(())
        } else {
            Err(Refusal::new(403, 50001, "Missing Access"))
        }
    }
}
