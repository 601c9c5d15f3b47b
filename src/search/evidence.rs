//! Judges whether one entry does the job that an intent asks for.

use super::conflict::{Conflict, conflict};
use super::index::{ArchivedNamePart, ArchivedTables, fraction};
use super::intent::{Intent, Need};

/// An entry that scores this or more is an answer.
pub const ANSWER: f32 = 0.5;

// The log-odds that an entry is the answer, fitted by logistic regression.
const BIAS: f32 = -5.1;
const MATCHED: f32 = 9.5;
const FOCUS: f32 = 5.7;
const MISSING: f32 = -3.5;
const OFF_SUBJECT: f32 = -4.0;
const UNASKED: f32 = -2.8;
const CROWDING: f32 = -1.1;

/// The catalog sizes that the fit covers. Beyond them, size makes no further difference.
const SMALL_CATALOG: f32 = 50.0;
const LARGE_CATALOG: f32 = 300.0;
/// From this strength up, an entry has a term and does not just touch on it.
const PRESENT: f32 = 0.85;
/// With this much missing, focus counts for nothing: "buckets without replication" names all of
/// "list buckets", but what it asks for is the rest.
const MISSING_THAT_VOIDS_FOCUS: f32 = 1.4;
/// The log-odds at which a score is halfway from [`ANSWER`] to 1.
const SOFTNESS: f32 = 3.0;
/// What is left of a score after a conflict: too little for an answer.
const AFTER_CONFLICT: f32 = 0.25;

/// What speaks for and against an entry.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Evidence {
    /// How much of the intent the entry has. Rare terms and prominent ones count for more.
    pub matched: f32,
    /// How much of the entry's names, taken together, the intent mentions.
    pub focus: f32,
    /// How much of the intent the entry lacks.
    pub missing: f32,
    /// How far the intent's subject is from being prominent in the entry.
    pub off_subject: f32,
    /// How much of the entry's nearest name the intent did not ask for: "old" in "old snapshots".
    pub unasked: f32,
    /// The more entries there are, the likelier it is that one shares words by chance.
    pub crowding: f32,
    pub conflict: Option<Conflict>,
}

/// The [strength and share](super::index::Posting) of a need in an entry.
pub fn presence(tables: &ArchivedTables, need: &Need, entry: u32) -> (f32, f32) {
    let posting = need.token.term.and_then(|term| tables.posting(term, entry));
    posting.map_or((0.0, 0.0), |posting| (fraction(posting.strength), fraction(posting.share)))
}

impl Evidence {
    pub fn gather(tables: &ArchivedTables, intent: &Intent, entry: u32) -> Self {
        let (mut matched, mut focus, mut missing) = (0.0, 0.0, intent.overflow);
        let (mut off_subject, mut unasked) = (0.0, 0.0);
        for need in &intent.needs {
            let (strength, share) = presence(tables, need, entry);
            matched += need.worth * strength;
            focus += share;
            missing += need.weight * (1.0 - strength / PRESENT).max(0.0);
            if need.is_subject {
                off_subject = (1.0 - strength) * intent.strictness;
                unasked = (1.0 - nearest_name(tables, intent, entry)) * intent.strictness.min(1.0);
            }
        }
        // Square roots, because the first term for or against says the most.
        let missing = missing.sqrt() * intent.strictness;
        let size = (tables.entry_count() as f32).clamp(SMALL_CATALOG, LARGE_CATALOG);
        Self {
            matched: f32::sqrt(matched),
            focus: f32::min(focus, 1.0) * (1.0 - missing / MISSING_THAT_VOIDS_FOCUS).max(0.0),
            missing,
            off_subject,
            unasked,
            crowding: (size / SMALL_CATALOG).ln(),
            conflict: conflict(tables, intent, entry),
        }
    }

    /// From 0 to 1. A conflict keeps it under [`ANSWER`].
    pub fn score(&self) -> f32 {
        let odds = BIAS
            + MATCHED * self.matched
            + FOCUS * self.focus
            + MISSING * self.missing
            + OFF_SUBJECT * self.off_subject
            + UNASKED * self.unasked
            + CROWDING * self.crowding;
        // Softer than the logistic curve, which would round every good hit to 1.
        let score = ANSWER * (1.0 + odds / (odds.abs() + SOFTNESS));
        match self.conflict {
            None => score,
            // It may still be the nearest entry, so it keeps its place among other misses.
            Some(Conflict::OtherObject | Conflict::OtherService) => {
                score.min(ANSWER * (1.0 + score) / 2.0)
            }
            Some(_) => score * AFTER_CONFLICT,
        }
    }
}

/// The most that the intent covers of any one of an entry's names, from 0 to 1.
fn nearest_name(tables: &ArchivedTables, intent: &Intent, entry: u32) -> f32 {
    let is_asked = |part: &&ArchivedNamePart| intent.mentions(part.term.into());
    let names = tables.names.get(entry).chunk_by(|a, b| a.name == b.name);
    let covered =
        names.map(|parts| parts.iter().filter(is_asked).map(|part| fraction(part.share)).sum());
    covered.fold(0.0, f32::max).min(1.0)
}
