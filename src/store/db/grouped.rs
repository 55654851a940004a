//! Turns the single-row updates that are waiting, which are mostly moves, into one statement.
//!
//! sqlx hands each SQLite statement to a thread and back, which costs more than the update itself.

use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use super::transactions::Write;
use super::{Conn, Error, ROWS_MAX, Result, Value, sql_for_rows};

pub struct Update {
    template: &'static str,
    id: i64,
    values: Vec<Value>,
    outcome: oneshot::Sender<Result<bool>>,
}

impl Update {
    pub fn new(
        template: &'static str,
        id: i64,
        values: Vec<Value>,
    ) -> (Self, impl Future<Output = Result<bool>>) {
        let (outcome, reported) = oneshot::channel();
        (Self { template, id, values, outcome }, async {
            reported.await.unwrap_or(Err(Error::Closed))
        })
    }
}

#[derive(Default)]
struct Group {
    updates: Vec<Update>,
    changed: Vec<i64>,
}

impl Group {
    /// A statement changes each row only once, so a second update of one needs another.
    fn has_room_for(&self, update: &Update) -> bool {
        let can_share = |other: &Update| other.template == update.template && other.id != update.id;
        self.updates.len() < ROWS_MAX && self.updates.iter().all(can_share)
    }
}

pub fn group(updates: Vec<Update>) -> impl Iterator<Item = Box<dyn Write>> {
    let mut groups: Vec<Group> = Vec::new();
    for update in updates.into_iter().filter(|update| !update.outcome.is_closed()) {
        match groups.last_mut() {
            Some(group) if group.has_room_for(&update) => group.updates.push(update),
            _ => groups.push(Group { updates: vec![update], ..Group::default() }),
        }
    }
    groups.into_iter().map(|group| Box::new(group) as Box<dyn Write>)
}

impl Write for Group {
    fn is_one_statement(&self) -> bool {
        true
    }

    fn is_awaited(&self) -> bool {
        self.updates.iter().any(|update| !update.outcome.is_closed())
    }

    fn run<'a>(&'a mut self, conn: &'a mut Conn<'_>) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let rows: Vec<Vec<Value>> =
                self.updates.iter().map(|update| update.values.clone()).collect();
            self.changed = sql_for_rows(self.updates[0].template, &rows).column(conn, "id").await?;
            Ok(())
        })
    }

    fn report(self: Box<Self>, committed: Result<()>) {
        for update in self.updates {
            let _ = update.outcome.send(match &committed {
                Ok(()) => Ok(self.changed.contains(&update.id)),
                Err(error) => Err(Error::Abandoned(error.to_string())),
            });
        }
    }
}
