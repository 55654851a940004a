//! A Discord on loopback, for `parlor demo`, the tests and the benchmarks.
//!
//! It speaks the wire protocol and shares no code with the bot, so it can catch the bot's mistakes.
//! It refuses what Discord is documented to refuse, and where Discord's behaviour is unknown it
//! takes the stricter reading. It is scaffolding, not an interface for other crates.

mod application;
mod buckets;
mod channels;
mod commands;
mod emoji;
mod faults;
mod gateway;
mod interactions;
mod markdown;
mod messages;
mod page;
mod people;
mod rest;
mod servers;
mod validate;
mod world;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;

pub use emoji::Emoji;
pub use faults::{Effect, Fault};
pub use gateway::{Arrival, Disturbance, Gateway};
pub use messages::{Attachment, Message};
pub use page::senses::pitches;
pub use page::skips::Skip;
pub use page::{quiz, standard};
pub use people::{Membership, Person};
pub use servers::{Role, Server};
pub use world::{Channel, Exchange, Interaction, Kind, World};

/// The only token that the sandbox accepts.
pub const TOKEN: &str = "sandbox.bot.token-that-opens-nothing";
pub const BOT_ID: u64 = 100_000_000_000_000_001;
/// The server that exists from the start, and its one channel.
pub const GUILD_ID: u64 = 200_000_000_000_000_001;
pub const CHANNEL_ID: u64 = 300_000_000_000_000_001;

/// Discord's limit on a request that carries files.
const REQUEST_BYTES_MAX: usize = 25 << 20;

/// Stops listening when the last clone is dropped.
#[derive(Clone)]
pub struct Sandbox {
    shared: Shared,
    _server: Arc<JoinSet<io::Result<()>>>,
}

#[derive(Clone)]
struct Shared {
    address: SocketAddr,
    world: Arc<Mutex<World>>,
    changed: watch::Sender<()>,
}

impl Shared {
    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world.lock());
        self.changed.send_replace(());
        outcome
    }

    async fn first_answer(&self, id: u64) -> Option<Interaction> {
        let (waiter, answered) = oneshot::channel();
        let deadline = {
            let mut world = self.world.lock();
            let interaction = world.interactions.get(&id)?;
            if interaction.callback.is_some() {
                return Some(interaction.clone());
            }
            let deadline = interaction.created + interactions::CALLBACK_TIME;
            world.waiters.insert(id, waiter);
            deadline
        };
        let _ = tokio::time::timeout_at(deadline, answered).await;
        let mut world = self.world.lock();
        world.waiters.remove(&id);
        world.interactions.get(&id).filter(|interaction| interaction.callback.is_some()).cloned()
    }
}

impl Sandbox {
    /// Listens on a loopback port; any free one if `port` is 0.
    pub async fn start(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind(("127.0.0.1", port)).await?;
        let address = listener.local_addr()?;
        let shared = Shared {
            address,
            world: Arc::new(Mutex::new(World::new(address))),
            changed: watch::Sender::new(()),
        };
        let routes = page::routes()
            .route("/api/{*rest}", any(rest::handle))
            .route("/gateway", get(gateway::upgrade))
            .route("/silent", get(gateway::say_nothing))
            .layer(DefaultBodyLimit::max(REQUEST_BYTES_MAX))
            .layer(middleware::from_fn_with_state(address, refuse_foreigners))
            .with_state(shared.clone());
        let mut server = JoinSet::new();
        server.spawn(
            axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes)
                .into_future(),
        );
        Ok(Self { shared, _server: Arc::new(server) })
    }

    pub fn origin(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    /// Reads or changes the world, and wakes whoever waits on it.
    pub fn with<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        self.shared.change(change)
    }

    /// Sets this Discord's clock, in milliseconds since 1970.
    pub fn set_clock(&self, millis: i64) {
        self.with(|world| world.clock_ahead_millis += millis - world.now().cast_signed());
    }

    /// How far this Discord's clock is ahead of the host's.
    pub fn clock_ahead_millis(&self) -> i64 {
        self.shared.world.lock().clock_ahead_millis
    }

    /// Waits until `look` finds something.
    pub async fn until<T>(&self, mut look: impl FnMut(&World) -> Option<T>) -> T {
        let mut changes = self.shared.changed.subscribe();
        loop {
            if let Some(found) = look(&self.shared.world.lock()) {
                return found;
            }
            // `self` holds the sender, so the channel cannot close.
            let _ = changes.changed().await;
        }
    }

    pub async fn connected(&self, shards: usize) {
        self.until(|world| (world.gateway.connected() == shards).then_some(())).await;
    }

    /// An interaction once it has had its first answer; none if its 3 s ran out.
    pub async fn first_answer(&self, interaction: u64) -> Option<Interaction> {
        self.shared.first_answer(interaction).await
    }
}

/// A page on another site could otherwise reach this one, directly or by rebinding its own name.
async fn refuse_foreigners(
    State(address): State<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let is_own = |authority: &str| {
        let (host, port) = authority.split_once(':').unwrap_or((authority, "80"));
        matches!(host, "127.0.0.1" | "localhost") && port.parse() == Ok(address.port())
    };
    let headers = request.headers();
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let own_origin = text(header::ORIGIN)
        .is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_own));
    if text(header::HOST).is_some_and(is_own) && own_origin {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, format!("Open http://{address} directly.")).into_response()
    }
}
