//! A server's roles, and who holds them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::faults::Refusal;
use super::rest::Reply;
use super::world::permission;
use super::{BOT_ID, World};

#[derive(Clone, Debug, Default)]
pub struct Server {
    pub owner: u64,
    pub roles: BTreeMap<u64, Role>,
    /// Each member, and a role that they hold.
    pub holders: BTreeSet<(u64, u64)>,
    pub departed: BTreeSet<u64>,
    /// Only a Community server can choose one.
    pub locale: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Role {
    pub position: u16,
    pub permissions: u64,
    pub is_managed: bool,
}

impl Server {
    pub(super) fn roles_of(&self, member: u64) -> impl Iterator<Item = u64> {
        self.holders
            .iter()
            .filter(move |(holder, role)| *holder == member && self.roles.contains_key(role))
            .map(|&(_, role)| role)
    }
}

impl Role {
    pub(super) fn wire(self, id: u64) -> Value {
        json!({ "id": id.to_string(), "name": "role", "position": self.position, "permissions": self.permissions.to_string(), "managed": self.is_managed })
    }
}

impl World {
    /// `path` is what follows `/guilds/{guild}`.
    pub(super) fn in_server(
        &mut self,
        method: &str,
        guild: &str,
        path: &[&str],
    ) -> Result<Reply, Refusal> {
        let id = |text: &str| text.parse::<u64>().map_err(Refusal::invalid);
        let guild = id(guild)?;
        self.require_member(guild)?;
        let server = self.servers.entry(guild).or_default();
        if let ["members", member, ..] = path
            && server.departed.contains(&id(member)?)
        {
            return Err(Refusal::new(404, 10007, "Unknown Member"));
        }
        match (method, path) {
            ("GET", []) => {
                let roles = server
                    .roles
                    .iter()
                    .chain([(&guild, &Role { position: 0, permissions: 0, is_managed: false })]);
                let roles: Vec<Value> = roles.map(|(&id, role)| role.wire(id)).collect();
                Ok(Reply::json(
                    json!({ "id": guild.to_string(), "owner_id": server.owner.to_string(), "roles": roles }),
                ))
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
                if role.is_managed
                    || !own().any(|(_, own)| own.permissions & permission::MANAGE_ROLES != 0)
                    || !own().any(is_above)
                {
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
