//! Judges whether one entry does the job that an intent asks for.

use super::action::Ask;
use super::index::{ArchivedTables, Posting, Traits};
use super::intent::{Intent, Need};

/// An entry that scores this or more is an answer.
pub const ANSWER: f32 = 0.5;

// The log-odds that an entry is the answer, fitted by logistic regression.
const BIAS: f32 = -6.4;
const MATCHED: f32 = 8.9;
const FOCUS: f32 = 8.0;
const MISSING: f32 = -3.5;
const OFF_SUBJECT: f32 = -3.5;

/// From this strength up, an entry has a term and does not just touch on it.
const PRESENT: f32 = 0.7;
/// With this much missing, focus counts for nothing: "buckets without replication" names all of
/// "list buckets", but what it asks for is the rest.
const MISSING_THAT_VOIDS_FOCUS: f32 = 1.4;
/// The log-odds at which a score is halfway from [`ANSWER`] to 1.
const SOFTNESS: f32 = 3.0;
/// What is left of a score after a conflict: too little for an answer.
const AFTER_CONFLICT: f32 = 0.25;

/// Why an entry is no answer, however many words it shares with the intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Conflict {
    OtherProvider,
    OtherAction,
    UnaskedWrite,
}

/// What speaks for and against an entry.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Evidence {
    /// How much of the intent the entry has. Rare terms and prominent ones count for more.
    pub matched: f32,
    /// How much of the intent it lacks.
    pub missing: f32,
    /// How far the intent's subject is from being prominent in it.
    pub off_subject: f32,
    /// From 0 to 1: how much of the entry's own subject the intent mentions.
    pub focus: f32,
    pub conflict: Option<Conflict>,
}

/// The strength and share of a need in an entry.
pub fn presence(tables: &ArchivedTables, need: &Need, entry: u32) -> (f32, f32) {
    let posting = need.token.term.and_then(|term| tables.posting(term, entry));
    posting.map_or((0.0, 0.0), |posting| {
        (f32::from(posting.strength) / Posting::FULL, f32::from(posting.share) / Posting::FULL)
    })
}

impl Evidence {
    pub fn gather(tables: &ArchivedTables, intent: &Intent, entry: u32) -> Self {
        let (mut matched, mut missing, mut off_subject, mut focus) =
            (0.0, intent.overflow, 0.0, 0.0);
        for need in &intent.needs {
            let (strength, share) = presence(tables, need, entry);
            matched += need.worth * strength;
            focus += share;
            missing += need.weight * (1.0 - strength / PRESENT).max(0.0);
            if need.is_subject {
                off_subject = (1.0 - strength) * intent.strictness;
            }
        }
        // Square roots, because the first term for or against says the most.
        let missing = missing.sqrt() * intent.strictness;
        Self {
            matched: f32::sqrt(matched),
            focus: f32::min(focus, 1.0) * (1.0 - missing / MISSING_THAT_VOIDS_FOCUS).max(0.0),
            missing,
            off_subject,
            conflict: conflict(tables, intent, entry),
        }
    }

    /// From 0 to 1. A conflict keeps it under [`ANSWER`].
    pub fn score(&self) -> f32 {
        let odds = BIAS
            + MATCHED * self.matched
            + MISSING * self.missing
            + OFF_SUBJECT * self.off_subject
            + FOCUS * self.focus;
        // Softer than the logistic curve, which would round every good hit to 1.
        let score = 0.5 + 0.5 * odds / (odds.abs() + SOFTNESS);
        if self.conflict.is_some() { score * AFTER_CONFLICT } else { score }
    }
}

fn conflict(tables: &ArchivedTables, intent: &Intent, entry: u32) -> Option<Conflict> {
    let is_of = |&provider| tables.posting(provider, entry).is_some();
    if !intent.providers.is_empty() && !intent.providers.iter().any(is_of) {
        return Some(Conflict::OtherProvider);
    }
    let traits = &tables.entries[entry as usize];
    let does = |actions| traits.actions.to_native() & actions != 0;
    match intent.ask {
        Ask::Change { actions, .. } if !does(actions) => Some(Conflict::OtherAction),
        Ask::Read | Ask::Check if traits.is(Traits::WRITES) => Some(Conflict::UnaskedWrite),
        Ask::Unstated { mentioned } if traits.is(Traits::WRITES) && !does(mentioned) => {
            Some(Conflict::UnaskedWrite)
        }
        _ => None,
    }
}
