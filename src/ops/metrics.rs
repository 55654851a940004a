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
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("parlor");
        let all = &mut registry;
        let seconds = Histogram::new([0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0]);
        Self {
            interactions: Tally(add(
                all,
                "interactions",
                "Commands and presses, by how they ended",
                Family::default(),
            )),
            discord_requests: Tally(add(
                all,
                "discord_requests",
                "HTTP requests to Discord, by answer",
                Family::default(),
            )),
            answer_seconds: add(
                all,
                "answer_seconds",
                "From an interaction's arrival to its first answer",
                seconds,
            ),
            in_flight: add(
                all,
                "interactions_in_flight",
                "Interactions being handled",
                Gauge::default(),
            ),
            shards: add(all, "shards", "Shards that this process runs", Gauge::default()),
            shards_connected: add(
                all,
                "shards_connected",
                "Shards that can take presses",
                Gauge::default(),
            ),
            reconnects: add(
                all,
                "gateway_reconnects",
                "Gateway connections lost",
                Counter::default(),
            ),
            writes_failing: add(
                all,
                "database_writes_failing",
                "1 while the database is not taking writes in good time",
                Gauge::default(),
            ),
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
