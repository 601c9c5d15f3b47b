//! Finds the entries that an intent names outright, and does not describe.

use super::index::ArchivedTables;
use super::judge;
use super::sentence::{Importance, Sentence};
use super::text::Role;

/// The entries that the intent names outright, by an id or by a benchmark's control.
pub fn entries(
    tables: &ArchivedTables,
    intent: &str,
    sentence: &Sentence,
    passing: Option<&[u32]>,
) -> Option<Vec<u32>> {
    let id = intent.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let mut cited =
        match tables.ids.find(&id).map(|entry| vec![entry]).or(tables.controls.named(&id)) {
            Some(entries) => entries,
            None => {
                // Where a control is also told in words, those decide: its number may be another
                // version's.
                let tells_more = sentence.mentions.iter().any(|mention| {
                    mention.importance == Importance::Essential
                        && matches!(mention.role, Role::Service | Role::Resource | Role::Quality)
                });
                if tells_more || sentence.request.is_change() {
                    return None;
                }
                let mut entries = tables.controls.cited_by(intent)?;
                entries.retain(|&entry| judge::is_for_provider(tables, sentence, entry));
                // Each provider's benchmark uses the same numbers for other controls.
                let is_provider_known = !sentence.providers.is_empty() || passing.is_some();
                if !is_provider_known && tables.controls.has_several_benchmarks() {
                    entries.clear();
                }
                entries
            }
        };
    cited.retain(|entry| {
        passing.is_none_or(|passing| passing.binary_search(entry).is_ok())
            && !tables.entry(*entry).is_deprecated()
    });
    cited.sort_unstable();
    cited.dedup();
    Some(cited)
}
