//! Reads a run that was stored in format 1.

use serde_json::Value;

/// Format 1 kept the hint's English words or null, in place of true or false.
pub fn upgrade(mut run: Value) -> Value {
    if let Some(hint) = run.get_mut("hint") {
        *hint = hint.is_string().into();
    }
    run
}
