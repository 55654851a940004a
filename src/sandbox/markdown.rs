//! How much markdown a text holds, as Discord's phone apps count it.

/// The apps drop whatever follows this many nodes of a content, description or field.
pub const NODES_MAX: usize = 199;

/// Counts emoji, bold text, code, links, mentions and timestamps.
pub fn nodes(text: &str) -> usize {
    let pairs = text.matches("**").count() / 2 + text.matches('`').count() / 2;
    let tags: usize =
        ["<:", "<t:", "<@", "<#", "</", "://"].map(|tag| text.matches(tag).count()).iter().sum();
    let is_emoji = |symbol: char| {
        symbol == KEYCAP
            || (!symbol.is_ascii() && emojis::get(symbol.encode_utf8(&mut [0; 4])).is_some())
    };
    pairs + tags + text.chars().filter(|&symbol| is_emoji(symbol)).count()
}

/// Turns the digit before it into an emoji.
const KEYCAP: char = '\u{20e3}';

#[cfg(test)]
mod tests {
    #[test]
    fn every_kind_of_node_counts_once() {
        let text =
            "🔴⚪ 1️⃣ 🏳️ <:red:1> **Ada** `12` <t:1:t> <@1> </help:1> https://example.org 1 é";
        assert_eq!(super::nodes(text), 11);
    }
}
