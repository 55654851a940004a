//! `/healthz` and `/metrics`, and the client behind `parlor health`.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use tokio::net::TcpListener;

use super::Metrics;
use crate::store::Store;

const DATABASE_WAIT: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Starts serving in the background.
pub async fn serve(address: SocketAddr, metrics: Arc<Metrics>, store: Store) -> Result<()> {
    let listener = TcpListener::bind(address).await.map_err(|error| {
        anyhow!("cannot listen on {address}: {error}. Set PARLOR_HTTP to another address or port.")
    })?;
    tracing::info!("serving /healthz and /metrics on http://{}", listener.local_addr()?);
    let figures = Arc::clone(&metrics);
    let routes = Router::new()
        .route("/healthz", get(move || health(metrics, store)))
        .route("/metrics", get(async move || ([(CONTENT_TYPE, OPEN_METRICS)], figures.text())));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

async fn health(metrics: Arc<Metrics>, store: Store) -> (StatusCode, String) {
    let gateway =
        metrics.shards.get() > 0 && metrics.shards_connected.get() == metrics.shards.get();
    let readable = matches!(tokio::time::timeout(DATABASE_WAIT, store.ping()).await, Ok(Ok(())));
    let database = readable && metrics.writes_failing.get() == 0;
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
    let client = reqwest::Client::builder().no_proxy().timeout(DATABASE_WAIT * 2).build()?;
    let response = client.get(format!("http://{address}/healthz")).send().await.ok();
    let response = response.with_context(|| {
        format!("nothing answers at {address}. Is parlor running, with the same PARLOR_HTTP?")
    })?;
    let (status, report) = (response.status(), response.text().await?);
    ensure!(status.is_success(), "unhealthy ({})", report.trim());
    Ok(report.trim().into())
}
