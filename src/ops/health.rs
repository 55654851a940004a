//! `PARLOR_HTTP` and `PORT`, and the client behind `parlor health`.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::Metrics;

/// Idle connections must not use up the descriptors that presses need. Past this many, the oldest
/// is dropped, so they cannot keep a real check out either.
const CONNECTIONS_MAX: usize = 32;
const CONNECTION_TIME: Duration = Duration::from_secs(4);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

/// Who can reach a listener.
#[derive(Clone, Copy)]
enum Visitors {
    Operator,
    /// A hosting platform puts its `PORT` on the internet.
    Anyone,
}

/// Starts serving in the background, at the operator's `address` and on a platform's `port`.
pub async fn serve(
    address: Option<SocketAddr>,
    port: Option<u16>,
    metrics: &Arc<Metrics>,
) -> Result<()> {
    if let Some(port) = port {
        // Where one socket takes both kinds of address, the second is refused. A host may also lack IPv6.
        let six = TcpListener::bind((Ipv6Addr::UNSPECIFIED, port)).await;
        let port = six.as_ref().map_or(Ok(port), |six| six.local_addr().map(|at| at.port()))?;
        let listeners = match (six, TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)).await) {
            (Err(_), Err(error)) => {
                bail!(
                    "cannot listen on port {port}: {error}. Set PORT to another, or leave it out."
                )
            }
            (six, four) => six.into_iter().chain(four),
        };
        for listener in listeners {
            tracing::info!("serving / and /healthz on port {}", listener.local_addr()?.port());
            accept(listener, Visitors::Anyone, Arc::clone(metrics));
        }
    }
    match address {
        Some(address) if address.port() != 0 && Some(address.port()) == port => {
            tracing::warn!("PARLOR_HTTP has the same port as PORT, so /metrics is not served");
        }
        Some(address) => {
            let listener = TcpListener::bind(address).await.map_err(|error| {
                anyhow!(
                    "cannot listen on {address}: {error}. Set PARLOR_HTTP to another address or port."
                )
            })?;
            tracing::info!("serving /healthz and /metrics on http://{}", listener.local_addr()?);
            accept(listener, Visitors::Operator, Arc::clone(metrics));
        }
        None => {}
    }
    Ok(())
}

fn accept(listener: TcpListener, visitors: Visitors, metrics: Arc<Metrics>) {
    tokio::spawn(async move {
        let mut connections: VecDeque<JoinHandle<()>> = VecDeque::new();
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                sleep(Duration::from_secs(1)).await;
                continue;
            };
            connections.retain(|connection| !connection.is_finished());
            if connections.len() >= CONNECTIONS_MAX
                && let Some(oldest) = connections.pop_front()
            {
                oldest.abort();
                let _ = oldest.await;
            }
            connections.push_back(tokio::spawn(converse(stream, visitors, Arc::clone(&metrics))));
        }
    });
}

async fn converse(stream: TcpStream, visitors: Visitors, metrics: Arc<Metrics>) {
    let service = service_fn(|request| {
        std::future::ready(Ok::<_, Infallible>(answer(request.uri().path(), visitors, &metrics)))
    });
    let serving =
        http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
    let _ = timeout(CONNECTION_TIME, serving).await;
}

fn answer(path: &str, visitors: Visitors, metrics: &Metrics) -> Response<String> {
    let ((status, body), kind) = match (path, visitors) {
        ("/healthz", _) => (health(metrics), PLAIN_TEXT),
        ("/", Visitors::Anyone) => ((StatusCode::OK, "parlor is running\n".into()), PLAIN_TEXT),
        ("/metrics", Visitors::Operator) => ((StatusCode::OK, metrics.text()), OPEN_METRICS),
        _ => ((StatusCode::NOT_FOUND, String::new()), PLAIN_TEXT),
    };
    let mut response = Response::new(body);
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(kind));
    response
}

/// Good exactly while every shard's clocks are running.
fn health(metrics: &Metrics) -> (StatusCode, String) {
    let gateway =
        metrics.shards.get() > 0 && metrics.shards_connected.get() == metrics.shards.get();
    let database = metrics.writes_failing.get() == 0;
    let word = |good: bool| if good { "ok" } else { "down" };
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {}, database: {}\n", word(gateway), word(database)))
}

/// Asks the bot that listens on `address` how it is.
pub async fn check_health(mut address: SocketAddr) -> Result<String> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(CONNECTION_TIME).build()?;
    let response = client.get(format!("http://{address}/healthz")).send().await.ok();
    let response = response.with_context(|| {
        format!(
            "nothing answers at {address}. Is parlor running, with the same PARLOR_HTTP or PORT?"
        )
    })?;
    let (status, report) = (response.status(), response.text().await?);
    ensure!(status.is_success(), "unhealthy ({})", report.trim());
    Ok(report.trim().into())
}
