//! Keeps a write from answering for a neighbouring kind of thing that only a read knows.
//!
//! A looser word may name a write's object, and an everyday word may go unaccounted for. But where
//! another entry lists GitHub's tags, a "tag" there is no label, and where one lists eligible role
//! assignments, "eligible" is no idle word.

use crate::search::index::{ArchivedTables, ArchivedWording, Facts, Source};
use crate::search::sentence::Sentence;
use crate::search::text::Term;

/// Whether the intent's object is, word for word, the thing of `read` and not that of `write`.
pub fn is_meant_instead(tables: &ArchivedTables, intent: &Sentence, write: u32, read: u32) -> bool {
    let info = tables.entry(read);
    let Some(object) = intent.subject().and_then(|object| object.term) else { return false };
    if info.is_write()
        || info.is_audit()
        || info.provider.get() != tables.entry(write).provider.get()
    {
        return false;
    }
    let has_object = |wording: &ArchivedWording| wording.head.get() == object;
    let is_loose = !tables.wordings.get(write).iter().any(has_object);
    let is_said = |term: Term| intent.mentions.iter().any(|mention| mention.term == Some(term));
    let is_unknown = |term: Term| tables.facts_of(write, term) == Facts::NONE;
    // Only its first wording is sure to name the thing itself.
    let first = tables.job_of(read);
    first.filter(|it| it.source() == Source::Job && has_object(it)).is_some_and(|wording| {
        let requirements = tables.requirements.get(wording.requirements.into());
        let terms = || requirements.iter().map(|requirement| requirement.term.get());
        terms().all(is_said) && (is_loose || terms().any(is_unknown))
    })
}
