//! Discord's HTTP API: reading requests, and routing them.

use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::buckets::Bucket;
use super::faults::{self, Effect, Refusal};
use super::messages::Upload;
use super::world::{Exchange, World, bot_user};
use super::{Attachment, BOT_ID, Shared, TOKEN};

pub(super) struct Reply {
    pub body: Option<Value>,
    pub bucket: Option<Bucket>,
}

impl Reply {
    pub fn json(body: Value) -> Self {
        Self { body: Some(body), bucket: None }
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let headers = self.bucket.as_ref().map(Bucket::headers);
        (headers, self.body.map(Json).ok_or(StatusCode::NO_CONTENT)).into_response()
    }
}

pub(super) async fn handle(State(shared): State<Shared>, request: Request) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let is_bot = request
        .headers()
        .get(header::AUTHORIZATION)
        .is_some_and(|value| *value == format!("Bot {TOKEN}"));
    let line = format!("{method} {}", uri.path());
    let is_named = names_its_client(request.headers());
    let upload = read(request).await.and_then(|upload| {
        if is_named { Ok(upload) } else { Err(Refusal::invalid("the User-Agent is not a bot's")) }
    });

    let (effect, delay, sending, logged) = shared.change(|world| {
        world.requests += 1;
        let logged = world.recording.then(|| {
            let (body, files) = upload
                .as_ref()
                .map_or((Value::Null, 0), |upload| (upload.json.clone(), upload.files.len()));
            let (method, path) = (method.to_string(), uri.path().into());
            world.exchanges.push(Exchange {
                at: Instant::now(),
                method,
                path,
                body,
                files,
                status: 0,
            });
            world.exchanges.len() - 1
        });
        let bytes: usize =
            upload.iter().flat_map(|upload| &upload.files).map(|(_, file)| file.bytes.len()).sum();
        let sending = world
            .uplink_bits_a_second
            .map_or(Duration::ZERO, |rate| Duration::from_secs_f64(8.0 * bytes as f64 / rate));
        (faults::strike(&mut world.faults, &line), world.one_way_delay, sending, logged)
    });
    travel(delay + sending).await;
    if let Some(Effect::Hold(release)) = &effect {
        release.cancelled().await;
    }
    let response = shared.change(|world| {
        let outcome = match effect {
            Some(Effect::Drop) => return dropped_connection(),
            Some(Effect::Fail(status, code)) => {
                Err(Refusal::new(status, code, "Arranged by a test"))
            }
            Some(Effect::RateLimit { wait, global }) => Err(Refusal::RateLimit { wait, global }),
            Some(Effect::Ban) => {
                Err(Refusal::new(429, 0, "You are being blocked from accessing our API"))
            }
            Some(Effect::MessageLimit(code, wait)) => Err(Refusal::CodedLimit(code, wait)),
            Some(Effect::Block(status, wait)) => Err(Refusal::Block(status, wait)),
            _ => upload
                .and_then(|upload| world.route(method.as_str(), &uri, is_bot, upload))
                .inspect_err(|refusal| {
                    if let Some(why) = refusal.violation() {
                        eprintln!("the sandbox refused a request: {why}");
                        world.violations.push(format!("{line}: {why}"));
                    }
                }),
        };
        let mut response = match effect {
            Some(Effect::FailAfterwards(status, code)) => {
                Refusal::new(status, code, "Arranged by a test").into_response()
            }
            Some(Effect::NoContent) => {
                outcome.map(|reply| Reply { body: None, ..reply }).into_response()
            }
            _ => outcome.into_response(),
        };
        if method == "GET" {
            response.headers_mut().extend(world.date().map(|date| (header::DATE, date)));
        }
        world.rate_limited += u64::from(response.status() == StatusCode::TOO_MANY_REQUESTS);
        if let Some(exchange) = logged.and_then(|index| world.exchanges.get_mut(index)) {
            exchange.status = response.status().as_u16();
        }
        if matches!(effect, Some(Effect::LoseReply)) { dropped_connection() } else { response }
    });
    travel(if let Some(Effect::SlowReply(wait)) = effect { wait } else { delay }).await;
    response
}

/// Discord asks for a User-Agent that begins `DiscordBot ($url, $version)`.
pub(super) fn names_its_client(headers: &HeaderMap) -> bool {
    let agent = headers.get(header::USER_AGENT).and_then(|value| value.to_str().ok());
    agent.is_some_and(|agent| agent.starts_with("DiscordBot (https://") && agent.contains(", "))
}

async fn travel(delay: Duration) {
    if !delay.is_zero() {
        sleep(delay).await;
    }
}

/// A body that fails makes the server cut the connection.
fn dropped_connection() -> Response {
    Response::new(Body::from_stream(futures_util::stream::iter([Err::<Bytes, _>(
        "dropped on purpose",
    )])))
}

async fn read(request: Request) -> Result<Upload, Refusal> {
    // A body that cannot be read was cut short or is too large.
    fn unreadable<E>(_: E) -> Refusal {
        Refusal::new(413, 0, "Request entity too large, or cut short")
    }
    let json = |bytes: &[u8]| {
        serde_json::from_slice(bytes)
            .map_err(|_| Refusal::new(400, 50109, "The request body contains invalid JSON."))
    };
    let content_type = request.headers().get(header::CONTENT_TYPE);
    let content_type = content_type.and_then(|value| value.to_str().ok()).unwrap_or_default();
    let mut upload = Upload::default();
    if content_type.starts_with("application/json") {
        upload.json = json(&Bytes::from_request(request, &()).await.map_err(unreadable)?)?;
    } else if content_type.starts_with("multipart/form-data") {
        let mut parts = Multipart::from_request(request, &()).await.map_err(unreadable)?;
        while let Some(part) = parts.next_field().await.map_err(unreadable)? {
            let (name, filename) =
                (part.name().unwrap_or_default().to_owned(), part.file_name().map(String::from));
            let media_type = part.content_type().unwrap_or_default().into();
            let bytes = part.bytes().await.map_err(unreadable)?;
            match filename {
                Some(filename) => upload.files.push((
                    name,
                    Attachment { filename, media_type, bytes, ..Attachment::default() },
                )),
                None if name == "payload_json" => upload.json = json(&bytes)?,
                None => return Err(Refusal::invalid(format!("{name} has no file name"))),
            }
        }
    }
    Ok(upload)
}

impl World {
    fn date(&self) -> Option<HeaderValue> {
        let now = jiff::Timestamp::from_millisecond(self.now().try_into().ok()?).ok()?;
        now.strftime("%a, %d %b %Y %T GMT").to_string().parse().ok()
    }

    fn route(
        &mut self,
        method: &str,
        uri: &axum::http::Uri,
        is_bot: bool,
        mut upload: Upload,
    ) -> Result<Reply, Refusal> {
        let path = uri.path().strip_prefix("/api/v10/").unwrap_or_default().replace("%40", "@");
        let own = |application: &str| application == BOT_ID.to_string();
        match (method, path.split('/').collect::<Vec<_>>().as_slice()) {
            ("POST", ["interactions", id, token, "callback"]) => {
                self.callback(id, token, upload, uri.query() == Some("with_response=true"))
            }
            (_, ["webhooks", application, token]) if own(application) => {
                self.webhook(method, token, None, &mut upload)
            }
            (_, ["webhooks", application, token, "messages", id]) if own(application) => {
                self.webhook(method, token, Some(id), &mut upload)
            }
            ("GET", ["gateway"]) => Ok(Reply::json(json!({ "url": self.gateway.url }))),
            _ if !is_bot => Err(Refusal::new(401, 0, "401: Unauthorized")),
            ("GET", ["gateway", "bot"]) => Ok(Reply::json(self.gateway.gateway_info())),
            ("GET", ["users", "@me"]) => Ok(Reply::json(bot_user())),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(self.describe_application()),
            ("PATCH", ["applications", "@me"]) => self.edit_application(&upload.json),
            ("GET", ["applications", application, "commands"]) if own(application) => {
                Ok(self.list_commands(uri.query() == Some("with_localizations=true")))
            }
            ("PUT", ["applications", application, "commands"]) if own(application) => {
                self.register(&upload.json)
            }
            ("GET", ["applications", application, "emojis"]) if own(application) => {
                Ok(self.list_emoji())
            }
            ("POST", ["applications", application, "emojis"]) if own(application) => {
                self.upload_emoji(&upload.json)
            }
            (_, ["guilds", guild, rest @ ..]) => self.in_server(method, guild, rest, &upload.json),
            ("GET", ["channels", channel]) => self.describe_channel(channel),
            ("GET", ["channels", channel, "messages"]) => self.history(channel),
            ("POST", ["channels", channel, "messages"]) => {
                self.in_channel(method, channel, None, &mut upload)
            }
            ("POST", ["channels", channel, "messages", id, "threads"]) => {
                self.start_thread(channel, id, &upload.json)
            }
            ("PATCH" | "DELETE", ["channels", channel, "messages", id]) => {
                self.in_channel(method, channel, Some(id), &mut upload)
            }
            _ => Err(Refusal::new(405, 0, "the sandbox has no such route")),
        }
    }
}
