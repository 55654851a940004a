//! The demo page: a chat server in a browser. Only its extras know anything of the games.

mod attempts;
mod cast;
mod extras;
pub mod quiz;
pub mod senses;
pub mod skips;
pub mod standard;
mod visit;

use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rand::rngs::StdRng;

use super::{Sandbox, Shared};

const POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";

const FILES: [(&str, &str, &str); 9] = [
    ("/", "text/html; charset=utf-8", include_str!("index.html")),
    ("/style.css", "text/css", include_str!("style.css")),
    ("/app.js", "text/javascript", include_str!("app.js")),
    ("/channel.js", "text/javascript", include_str!("channel.js")),
    ("/composer.js", "text/javascript", include_str!("composer.js")),
    ("/connection.js", "text/javascript", include_str!("connection.js")),
    ("/messages.js", "text/javascript", include_str!("messages.js")),
    ("/typing.js", "text/javascript", include_str!("typing.js")),
    ("/markup.js", "text/javascript", include_str!("markup.js")),
];

impl Sandbox {
    /// Furnishes the server for a visitor, and has its extras play, who know `tunes` by heart.
    /// `time_of` says where each skip of the clock leads. Runs for ever.
    pub async fn host_demo(
        &self,
        tunes: &[quiz::Memory],
        dice: StdRng,
        time_of: impl AsyncFn(skips::Skip, i64) -> Option<i64>,
    ) -> ! {
        self.with(cast::furnish);
        tokio::select! {
            never = extras::play(&self.shared, tunes, dice) => never,
            never = skips::serve(&self.shared, time_of) => never,
        }
    }
}

pub(super) fn routes() -> Router<Shared> {
    let file = |routes: Router<Shared>, (path, kind, text): (&str, &'static str, &'static str)| {
        let headers = [(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, POLICY)];
        routes.route(path, get((headers, text)))
    };
    let live = async |State(shared), upgrade: WebSocketUpgrade| {
        upgrade.on_upgrade(|socket| visit::converse(shared, socket))
    };
    let files = FILES.into_iter().fold(Router::new(), file);
    files
        .route("/live", get(live))
        .route("/attachments/{id}", get(attachment))
        .route("/emojis/{id}", get(emoji))
}

async fn emoji(State(shared): State<Shared>, Path(id): Path<u64>) -> Response {
    let png = shared.world.lock().emoji.get(&id).map(|emoji| emoji.png.clone());
    let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=60")];
    png.map(|png| (headers, png)).ok_or(StatusCode::NOT_FOUND).into_response()
}

/// Safari plays audio only from a server that can send part of a file.
async fn attachment(
    State(shared): State<Shared>,
    Path(id): Path<u64>,
    headers: HeaderMap,
) -> Response {
    let world = shared.world.lock();
    let mut files = world.messages.values().flat_map(|message| &message.attachments);
    let found = files.find(|file| file.id == id).cloned();
    let Some(file) = found else { return StatusCode::NOT_FOUND.into_response() };
    let kind = file.media_type.as_str();
    let common = [(header::CONTENT_TYPE, kind), (header::ACCEPT_RANGES, "bytes")];
    let range = || {
        let (first, last) =
            headers.get(header::RANGE)?.to_str().ok()?.strip_prefix("bytes=")?.split_once('-')?;
        let (first, last) = (
            first.parse().ok()?,
            last.parse().unwrap_or(usize::MAX).min(file.bytes.len().checked_sub(1)?),
        );
        (first <= last).then_some((first, last))
    };
    match range() {
        Some((first, last)) => {
            let part =
                [(header::CONTENT_RANGE, format!("bytes {first}-{last}/{}", file.bytes.len()))];
            (StatusCode::PARTIAL_CONTENT, common, part, file.bytes.slice(first..=last))
                .into_response()
        }
        None => (common, file.bytes).into_response(),
    }
}
