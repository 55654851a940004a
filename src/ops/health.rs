//! `/healthz` and `/metrics`, and the client behind `parlor health`.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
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

/// Starts serving in the background.
pub async fn serve(address: SocketAddr, metrics: Arc<Metrics>) -> Result<()> {
    let listener = TcpListener::bind(address).await.map_err(|error| {
        anyhow!("cannot listen on {address}: {error}. Set PARLOR_HTTP to another address or port.")
    })?;
    tracing::info!("serving /healthz and /metrics on http://{}", listener.local_addr()?);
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
            connections.push_back(tokio::spawn(converse(stream, Arc::clone(&metrics))));
        }
    });
    Ok(())
}

async fn converse(stream: TcpStream, metrics: Arc<Metrics>) {
    let service = service_fn(|request| {
        std::future::ready(Ok::<_, Infallible>(answer(request.uri().path(), &metrics)))
    });
    let serving =
        http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
    let _ = timeout(CONNECTION_TIME, serving).await;
}

fn answer(path: &str, metrics: &Metrics) -> Response<String> {
    let ((status, body), kind) = match path {
        "/healthz" => (health(metrics), PLAIN_TEXT),
        "/metrics" => ((StatusCode::OK, metrics.text()), OPEN_METRICS),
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
        format!("nothing answers at {address}. Is parlor running, with the same PARLOR_HTTP?")
    })?;
    let (status, report) = (response.status(), response.text().await?);
    ensure!(status.is_success(), "unhealthy ({})", report.trim());
    Ok(report.trim().into())
}
