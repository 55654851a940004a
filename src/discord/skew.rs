//! Notices when the host's clock disagrees with Discord's.

use std::time::Duration;

use crate::time::Timestamp;

/// More than an answer or an event takes to arrive, and less than the shortest turn.
pub const TOLERANCE: Duration = Duration::from_secs(15);

/// What to tell the operator, if anything.
pub fn complaint(host: Timestamp, discord: Timestamp) -> Option<String> {
    let gap = host.distance_from(discord);
    let side = if host > discord { "ahead of" } else { "behind" };
    (gap > TOLERANCE).then(|| {
        format!("this host's clock is {} s {side} Discord's, so players see wrong deadlines. Set it right, as with `timedatectl set-ntp true`", gap.as_secs())
    })
}
