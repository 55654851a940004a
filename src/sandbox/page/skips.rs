//! Moving the demo's clock on, to whatever the visitor would rather not wait for.

use serde::Deserialize;

use crate::sandbox::Shared;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skip {
    /// To the next nudge.
    Evening,
    Tomorrow,
    Monday,
    /// To the next scheduled event's lobby or, if that is open, to its start.
    Event,
}

/// `time_of` is given the time now, and knows the time of each skip. Both are in milliseconds since 1970.
pub async fn serve(shared: &Shared, time_of: impl AsyncFn(Skip, i64) -> Option<i64>) -> ! {
    let mut changes = shared.changed.subscribe();
    loop {
        let (wanted, now) = {
            let mut world = shared.world.lock();
            (world.wanted_skip.take(), world.now().cast_signed())
        };
        if let Some(skip) = wanted
            && let Some(time) = time_of(skip, now).await
        {
            skip_ahead(shared, (time - now).max(0)).await;
        }
        // The sender lives as long as `shared`.
        let _ = changes.changed().await;
    }
}

/// Waits until no interaction is on its way, as one would reach the bot late by the whole skip.
async fn skip_ahead(shared: &Shared, millis: i64) {
    while let Some(id) = shared.change(|world| {
        let pending = world.interactions.values().find(|sent| sent.is_pending());
        let pending = pending.map(|sent| sent.id);
        if pending.is_none() {
            world.clock_ahead_millis += millis;
        }
        pending
    }) {
        shared.first_answer(id).await;
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use serde_json::json;

    use super::*;
    use crate::sandbox::page::cast;
    use crate::sandbox::{CHANNEL_ID, Sandbox};

    #[tokio::test(start_paused = true)]
    async fn a_skip_waits_for_an_interaction_that_is_on_its_way() {
        let sandbox = Sandbox::start(0).await.unwrap();
        sandbox.with(|world| {
            world.commands.push(json!({ "name": "help" }));
            world.command(&cast::people()[0], CHANNEL_ID, "help", &[], &[]).unwrap()
        });
        let mut skip = Box::pin(skip_ahead(&sandbox.shared, 60_000));
        assert!((&mut skip).now_or_never().is_none());
        assert_eq!(sandbox.clock_ahead_millis(), 0);
        skip.await;
        assert_eq!(sandbox.clock_ahead_millis(), 60_000);
    }
}
