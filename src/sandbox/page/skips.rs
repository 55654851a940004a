//! Moving the demo's clock on, to whatever the visitor would rather not wait for.

use serde::Deserialize;

use crate::sandbox::Shared;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skip {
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
            shared.change(|world| world.clock_ahead_millis += (time - now).max(0));
        }
        // The sender lives as long as `shared`.
        let _ = changes.changed().await;
    }
}
