//! Each shard's signs of life, by which clocks run.

use std::sync::Arc;

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{Notify, watch};

use crate::clock::{Span, Timestamp};
use crate::ids::{GuildId, Shard, Shards};
use crate::ops::Metrics;

#[derive(Clone)]
pub struct Pulse {
    pub shard: Shard,
    /// From when the shard could take presses until its latest frame. None while it cannot.
    life: watch::Sender<Option<Span>>,
    proof_wanted: Arc<Notify>,
    connected: Gauge,
}

impl Pulse {
    pub fn life(&self) -> Option<Span> {
        *self.life.borrow()
    }

    pub async fn alive_after(&self, moment: Timestamp) {
        // This holds a sender, so the channel cannot close.
        let _ = self
            .life
            .subscribe()
            .wait_for(|life| life.is_some_and(|life| life.until >= moment))
            .await;
    }

    /// Has a heartbeat sent early. A quiet gateway would otherwise show no life for 40 s.
    pub fn ask_for_proof(&self) {
        self.proof_wanted.notify_one();
    }

    /// Disowns whatever part of the current life has not been stored.
    pub fn start_afresh(&self) {
        self.life.send_modify(|life| *life = life.map(|_| this_instant()));
    }

    pub(super) async fn proof_wanted(&self) {
        self.proof_wanted.notified().await;
    }

    pub(super) fn start(&self) {
        if self.life.send_replace(Some(this_instant())).is_none() {
            self.connected.inc();
        }
    }

    pub(super) fn beat(&self) {
        self.life
            .send_modify(|life| *life = life.map(|life| Span { until: Timestamp::now(), ..life }));
    }

    pub(super) fn lost(&self) {
        if self.life.send_replace(None).is_some() {
            self.connected.dec();
        }
    }
}

fn this_instant() -> Span {
    Span::starting(Timestamp::now(), std::time::Duration::ZERO)
}

/// One for each shard of this process.
pub struct Pulses(Vec<Pulse>);

impl Pulses {
    pub fn new(shards: Shards, metrics: &Metrics) -> Self {
        let connected = &metrics.shards_connected;
        let pulse = |shard| Pulse {
            shard,
            life: watch::Sender::new(None),
            proof_wanted: Arc::default(),
            connected: connected.clone(),
        };
        let pulses: Vec<Pulse> = shards.iter().map(pulse).collect();
        metrics.shards.set(pulses.len() as i64);
        Self(pulses)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Pulse> {
        self.0.iter()
    }

    /// None if another process serves `guild`.
    pub fn of(&self, guild: GuildId) -> Option<&Pulse> {
        self.iter().find(|pulse| guild.shard_index(pulse.shard.count) == pulse.shard.index)
    }
}
