//! The record of when players could move: the gateway was alive, and the database was taking writes.
//!
//! Any doubt ends the current span at the last moment that is known to have been good. The gap
//! that this leaves counts against nobody.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Notify;

use crate::ids::{Shard, ShardKey, Shards};
use crate::ops::Metrics;
use crate::runtime::TimeSource;
use crate::time::{Span, Timestamp, millis};

/// When the time of day moves this much more or less than steady time, the host's clock was set.
const JUMP_MIN_MILLIS: i64 = 1000;
/// The most spans that are remembered. Forgetting an older one can only give a player time back.
const SPANS_MAX: usize = 4096;

pub struct Uptime {
    time: Arc<dyn TimeSource>,
    shards: Shards,
    state: Mutex<State>,
    extended: Notify,
    /// For each shard, a signal to send a heartbeat early.
    proof_wanted: Vec<Notify>,
    connected: Gauge,
    writes_failing: Gauge,
}

struct State {
    /// The time of day less steady time, as last seen.
    offset_millis: i64,
    /// For each shard, from when it could take presses until its latest frame.
    gateways: Vec<(Shard, Option<Span>)>,
    /// From the first to the latest of an unbroken run of timely writes.
    writes: Option<Span>,
    ended: Vec<Ended>,
    /// How far the host's clock has been put back since the store last heard.
    put_back: Duration,
}

struct Ended {
    shard: Shard,
    span: Span,
    is_saved: bool,
}

/// What the store has yet to hear.
pub(super) struct Unsaved {
    pub spans: Vec<(Shard, Span)>,
    pub put_back: Duration,
}

impl Uptime {
    /// `recorded` is what earlier processes stored, however many shards there were at the time.
    pub(in crate::runtime) fn new(
        shards: Shards,
        recorded: Vec<(Shard, Span)>,
        time: Arc<dyn TimeSource>,
        metrics: &Metrics,
    ) -> Self {
        let is_anothers = |shard: Shard| {
            shard.count == shards.count && !(shards.first..=shards.last).contains(&shard.index)
        };
        let ended = recorded.into_iter().filter(|&(shard, _)| !is_anothers(shard));
        let (now, steady) = time.read();
        let mut state = State {
            offset_millis: now.0 - millis(steady),
            gateways: shards.iter().map(|shard| (shard, None)).collect(),
            writes: None,
            ended: ended.map(|(shard, span)| Ended { shard, span, is_saved: true }).collect(),
            put_back: Duration::ZERO,
        };
        state.put_back =
            state.ended.iter().map(|ended| ended.span.until.since(now)).max().unwrap_or_default();
        state.cut_back_to(now);
        metrics.shards.set(state.gateways.len() as i64);
        Self {
            time,
            shards,
            state: Mutex::new(state),
            extended: Notify::new(),
            proof_wanted: shards.iter().map(|_| Notify::new()).collect(),
            connected: metrics.shards_connected.clone(),
            writes_failing: metrics.writes_failing.clone(),
        }
    }

    /// The gateway has sent a frame on a session that can take presses. Call this after handing on
    /// any press in it, so that a deadline is never judged ahead of a press that beat it.
    pub fn heard(&self, shard: Shard) {
        let (mut state, now) = self.observe();
        let gateway = &mut state.gateways[self.position(shard)].1;
        if gateway.is_none() {
            self.connected.inc();
        }
        *gateway = Some(Span { from: gateway.map_or(now, |span| span.from), until: now });
        self.extended.notify_waiters();
    }

    /// The gateway is down or silent.
    pub fn lost(&self, shard: Shard) {
        let (mut state, _) = self.observe();
        if let Some(span) = state.current(self.position(shard)) {
            state.end(shard, span);
        }
        if state.gateways[self.position(shard)].1.take().is_some() {
            self.connected.dec();
        }
    }

    /// Completes when a heartbeat should be sent early. A quiet gateway shows no life for 40 s.
    pub async fn proof_wanted(&self, shard: Shard) {
        self.proof_wanted[self.position(shard)].notified().await;
    }

    /// A write has been committed in good time.
    pub(in crate::runtime) fn wrote(&self) {
        let (mut state, now) = self.observe();
        state.writes = Some(Span { from: state.writes.map_or(now, |span| span.from), until: now });
        if self.writes_failing.set(0) == 1 {
            tracing::info!("the database is taking writes again, so clocks run");
        }
        self.extended.notify_waiters();
    }

    /// A move may not have been possible at any time since `moment`.
    pub(super) fn record_outage_since(&self, moment: Timestamp, why: &dyn Display) {
        self.observe().0.cut_back_to(moment);
        if self.writes_failing.set(1) == 0 {
            tracing::error!(
                "clocks are stopped until the database takes writes in good time: {why}"
            );
        }
    }

    /// How far the record of a shard is complete. None while its clocks are stopped.
    pub(in crate::runtime) fn known_until(&self, shard: Shard) -> Option<Timestamp> {
        let (state, _) = self.observe();
        Some(state.gateways[self.position(shard)].1?.until.min(state.writes?.until))
    }

    /// Waits until the record of a shard is complete up to `moment`.
    pub(super) async fn learn_until(&self, shard: Shard, moment: Timestamp) {
        if self.observe().0.gateways[self.position(shard)].1.is_some_and(|span| span.until < moment)
        {
            self.proof_wanted[self.position(shard)].notify_one();
        }
        loop {
            let extended = self.extended.notified();
            if self.known_until(shard) >= Some(moment) {
                return;
            }
            extended.await;
        }
    }

    /// When a match with this key could be played.
    pub(super) fn spans(&self, key: ShardKey) -> Vec<Span> {
        let (state, _) = self.observe();
        let ended = state.ended.iter().map(|ended| (ended.shard, ended.span));
        let all = ended.chain(state.currents());
        all.filter(|(shard, _)| shard.serves(key)).map(|(_, span)| span).collect()
    }

    /// As [`Self::spans`], for a press that has just arrived, and so shows that the gateway is alive now.
    pub(in crate::runtime) fn spans_until_now(&self, key: ShardKey) -> Vec<Span> {
        let (state, now) = self.observe();
        let ended = state.ended.iter().map(|ended| (ended.shard, ended.span));
        let running = state.gateways.iter().filter_map(|&(shard, gateway)| {
            Some((shard, Span { from: gateway?.from.max(state.writes?.from), until: now }))
        });
        ended.chain(running).filter(|(shard, _)| shard.serves(key)).map(|(_, span)| span).collect()
    }

    pub(super) fn unsaved(&self) -> Unsaved {
        let (state, _) = self.observe();
        let ended = state.ended.iter().filter(|ended| !ended.is_saved);
        let ended = ended.map(|ended| (ended.shard, ended.span));
        Unsaved { spans: ended.chain(state.currents()).collect(), put_back: state.put_back }
    }

    pub(super) fn saved(&self, spans: &[(Shard, Span)]) {
        for ended in &mut self.state.lock().ended {
            ended.is_saved |= spans.contains(&(ended.shard, ended.span));
        }
    }

    pub(super) fn timers_advanced(&self, by: Duration) {
        let mut state = self.state.lock();
        state.put_back = state.put_back.saturating_sub(by);
    }

    fn position(&self, shard: Shard) -> usize {
        (shard.index - self.shards.first) as usize
    }

    /// The state and the time, once any jump of the host's clock has been allowed for.
    fn observe(&self) -> (MutexGuard<'_, State>, Timestamp) {
        let mut state = self.state.lock();
        let (now, steady) = self.time.read();
        let offset_millis = now.0 - millis(steady);
        let jump = offset_millis - std::mem::replace(&mut state.offset_millis, offset_millis);
        if jump.abs() >= JUMP_MIN_MILLIS {
            tracing::warn!(
                "the host's clock has jumped by {:+} s, which counts against no player",
                jump / 1000
            );
            state.cut_back_to(now);
            state.put_back += Timestamp(0).since(Timestamp(jump));
            for span in state.gateways.iter_mut().filter_map(|(_, gateway)| gateway.as_mut()) {
                *span = Span { from: now, until: now };
            }
        }
        (state, now)
    }
}

impl State {
    /// Where a shard's two records overlap.
    fn current(&self, position: usize) -> Option<Span> {
        let (gateway, writes) = (self.gateways[position].1?, self.writes?);
        let span =
            Span { from: gateway.from.max(writes.from), until: gateway.until.min(writes.until) };
        (span.from < span.until).then_some(span)
    }

    fn currents(&self) -> impl Iterator<Item = (Shard, Span)> {
        self.gateways
            .iter()
            .enumerate()
            .filter_map(|(position, &(shard, _))| Some((shard, self.current(position)?)))
    }

    fn end(&mut self, shard: Shard, span: Span) {
        self.ended.push(Ended { shard, span, is_saved: false });
        self.ended.drain(..self.ended.len().saturating_sub(SPANS_MAX));
    }

    /// Ends every span, at `moment` at the latest. The next begins with the next timely write.
    fn cut_back_to(&mut self, moment: Timestamp) {
        for (shard, span) in Vec::from_iter(self.currents()) {
            self.end(shard, span);
        }
        self.writes = None;
        for ended in
            self.ended.iter_mut().filter(|ended| ended.span.until > moment.max(ended.span.from))
        {
            ended.span.until = moment.max(ended.span.from);
            ended.is_saved = false;
        }
    }
}
