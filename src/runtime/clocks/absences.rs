//! When each server was away: Discord reported it as unavailable, or the bot was not in it. Nobody there
//! could move, so that time counts against none of its players, and is no outage for any other server.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::ids::ScopeId;
use crate::store::Absence;
use crate::time::{DAY, Span, Timestamp};

/// Every server is away for a moment at the start of a session. An absence this brief is not kept.
const LENGTH_MIN: Duration = Duration::from_secs(2);
/// Longer than any clock lasts.
const KEPT_FOR: Duration = DAY.saturating_mul(7);

/// By server, oldest first. Only a server's last absence can be going on.
pub struct Absences(Mutex<BTreeMap<ScopeId, Vec<Entry>>>);

struct Entry {
    absence: Absence,
    /// The absence as the store knows it.
    saved: Option<Absence>,
}

impl Absences {
    pub(in crate::runtime) fn new(recorded: Vec<Absence>) -> Self {
        let mut by_server: BTreeMap<ScopeId, Vec<Entry>> = BTreeMap::new();
        for absence in recorded {
            by_server
                .entry(absence.scope)
                .or_default()
                .push(Entry { absence, saved: Some(absence) });
        }
        Self(Mutex::new(by_server))
    }

    pub fn begin(&self, scope: ScopeId, now: Timestamp) {
        let mut by_server = self.0.lock();
        let entries = by_server.entry(scope).or_default();
        if entries.last().is_none_or(|last| last.absence.until.is_some()) {
            entries.push(Entry { absence: Absence { scope, from: now, until: None }, saved: None });
        }
    }

    pub fn end(&self, scope: ScopeId, now: Timestamp) {
        let mut by_server = self.0.lock();
        let Some(entries) = by_server.get_mut(&scope) else { return };
        if let Some(last) = entries.last_mut() {
            last.absence.until.get_or_insert(now);
        }
    }

    /// Since when the server has been away, if it is now.
    pub(super) fn away_since(&self, scope: ScopeId) -> Option<Timestamp> {
        let last = self.0.lock().get(&scope)?.last()?.absence;
        last.until.is_none().then_some(last.from)
    }

    /// The parts of `uptime` in which the server was there.
    pub(super) fn subtract_from(
        &self,
        mut uptime: Vec<Span>,
        scope: ScopeId,
        now: Timestamp,
    ) -> Vec<Span> {
        let by_server = self.0.lock();
        for entry in by_server.get(&scope).into_iter().flatten().filter(|entry| entry.counts(now)) {
            let Absence { from, until, .. } = entry.absence;
            let gap = Span { from, until: until.unwrap_or(Timestamp(i64::MAX)) };
            uptime = uptime.into_iter().flat_map(|span| span.without(gap)).collect();
        }
        uptime
    }

    /// What the store has yet to hear. This also forgets the absences that no longer matter.
    pub(super) fn unsaved(&self, now: Timestamp) -> Vec<Absence> {
        let mut by_server = self.0.lock();
        let matters = |entry: &Entry| {
            entry.absence.until.is_none_or(|until| entry.counts(now) && now.since(until) < KEPT_FOR)
        };
        by_server.retain(|_, entries| {
            entries.retain(matters);
            !entries.is_empty()
        });
        let entries = by_server.values().flatten();
        let unsaved =
            entries.filter(|entry| entry.counts(now) && entry.saved != Some(entry.absence));
        unsaved.map(|entry| entry.absence).collect()
    }

    pub(super) fn saved(&self, absences: &[Absence]) {
        let mut by_server = self.0.lock();
        for &saved in absences {
            let mut entries = by_server.get_mut(&saved.scope).into_iter().flatten();
            if let Some(entry) = entries.find(|entry| entry.absence.from == saved.from) {
                entry.saved = Some(saved);
            }
        }
    }
}

impl Entry {
    fn counts(&self, now: Timestamp) -> bool {
        self.saved.is_some()
            || self.absence.until.unwrap_or(now).since(self.absence.from) >= LENGTH_MIN
    }
}
