//! The figures behind `/metrics`.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

/// Counters that are told apart by one label, which comes from a fixed set.
#[derive(Clone, Debug, Default)]
pub struct Tally(Family<[(&'static str, &'static str); 1], Counter>);

impl Tally {
    pub fn count(&self, outcome: &'static str) {
        self.0.get_or_create(&[("outcome", outcome)]).inc();
    }
}

pub struct Metrics {
    registry: Registry,
    pub interactions: Tally,
    pub discord_requests: Tally,
    pub answer_seconds: Histogram,
    pub in_flight: Gauge,
    pub shards: Gauge,
    pub shards_connected: Gauge,
    pub reconnects: Counter,
    pub writes_failing: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
            let metric = M::default();
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("parlor");
        let answer_seconds = Histogram::new([0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0]);
        let help = "From an interaction's arrival to its first answer";
        registry.register("answer_seconds", help, answer_seconds.clone());
        let all = &mut registry;
        Self {
            interactions: Tally(add(all, "interactions", "Commands and presses, by outcome")),
            discord_requests: Tally(add(all, "discord_requests", "HTTP requests, by answer")),
            answer_seconds,
            in_flight: add(all, "interactions_in_flight", "Interactions being handled"),
            shards: add(all, "shards", "Shards that this process runs"),
            shards_connected: add(all, "shards_connected", "Shards that can take presses"),
            reconnects: add(all, "gateway_reconnects", "Gateway connections lost"),
            writes_failing: add(all, "database_writes_failing", "1 while writes fail or are late"),
            registry,
        }
    }
}

impl Metrics {
    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("writing to a string cannot fail");
        text
    }
}
