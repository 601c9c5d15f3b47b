//! The index: what [`build_index`] writes at build time, and a search reads in place.
//!
//! It serves two steps. The *postings* say which entries use a term and how prominently, and
//! [`rank`] uses them to pick the entries that are near an intent. The *wordings* and *facts* say
//! what each entry's job is, and judging uses them to decide whether a near entry does that job.

mod build;
pub mod controls;
mod facts;
pub mod filter;
mod postings;
pub mod rank;
mod reader;
mod wordings;

pub use build::build_index;
pub use facts::Facts;
use rkyv::{Archive, Serialize};
pub use wordings::{ArchivedWording, Sign, Source};

use super::flat::{Dictionary, Lists};
use super::text::{Actions, Lexicon, Spelling, Term};

#[derive(Archive, Serialize)]
pub struct Tables {
    pub lexicon: Lexicon,
    /// The catalog's stems that the vocabulary lacks. Their terms follow the vocabulary's.
    pub stems: Dictionary,
    pub spelling: Spelling,
    /// By term, in order of entry.
    pub postings: Lists<postings::Posting>,
    /// By entry.
    pub ids: Dictionary,
    /// By entry.
    pub entries: Vec<EntryInfo>,
    /// By entry.
    pub wordings: Lists<wordings::Wording>,
    /// By [`wordings::Wording::requirements`].
    pub requirements: Lists<wordings::Requirement>,
    /// By entry, in order of term.
    pub facts: Lists<facts::TermFacts>,
    /// What filters select by, such as `tag:security`.
    pub facets: Dictionary,
    /// By facet, in order.
    pub facet_entries: Lists<u32>,
    pub controls: controls::Controls,
}

/// Plain numbers, since opening the index would have to validate each `bool` or enum.
#[derive(Archive, Serialize)]
pub struct EntryInfo {
    /// The family of its first provider.
    pub provider: Term,
    flags: u8,
}

const WRITES: u8 = 1;
const DEPRECATED: u8 = 2;
const DECLARES_JOB: u8 = 4;
const HAS_CONDITION: u8 = 8;
const TAKES_ONE: u8 = 16;

impl ArchivedEntryInfo {
    pub fn is_write(&self) -> bool {
        self.flags & WRITES != 0
    }

    pub fn is_deprecated(&self) -> bool {
        self.flags & DEPRECATED != 0
    }

    pub fn declares_job(&self) -> bool {
        self.flags & DECLARES_JOB != 0
    }

    /// Whether it is about one named thing or parent.
    pub fn takes_one(&self) -> bool {
        self.flags & TAKES_ONE != 0
    }

    /// Whether it returns only the things that meet a condition.
    pub fn is_audit(&self) -> bool {
        self.flags & HAS_CONDITION != 0
    }
}

impl ArchivedTables {
    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub fn entry(&self, entry: u32) -> &ArchivedEntryInfo {
        &self.entries[entry as usize]
    }

    /// What the entry's first wording is about.
    pub fn thing_of(&self, entry: u32) -> Option<Term> {
        self.job_of(entry).map(|wording| wording.head.get())
    }

    /// The entry's first wording, which is its job as declared.
    pub fn job_of(&self, entry: u32) -> Option<&ArchivedWording> {
        self.wordings.get(entry).first()
    }

    /// Whether the entry's job has one of `actions`.
    pub fn does(&self, entry: u32, actions: Actions) -> bool {
        self.job_of(entry).is_some_and(|job| job.actions.get().overlaps(actions))
    }

    /// How few entries have the term, from 0.3 to 1.
    pub fn rarity(&self, term: Term) -> f32 {
        postings::rarity(self.postings.get(term.0).len(), self.entry_count())
    }

    pub fn term_of_stem(&self, stem: &str) -> Option<Term> {
        Some(Term(self.lexicon.term_count() + self.stems.find(stem)?))
    }

    /// The vocabulary's name for a term, or else its stem.
    pub fn name(&self, term: Term) -> &str {
        match term.0.checked_sub(self.lexicon.term_count()) {
            Some(stem) => self.stems.key(stem),
            None => self.lexicon.name(term),
        }
    }

    pub fn facts_of(&self, entry: u32, term: Term) -> Facts {
        self.term_facts(entry, term).map_or(Facts::NONE, |facts| facts.get())
    }

    /// A bit for each of the entry's columns that has the term.
    pub fn columns_with(&self, entry: u32, term: Term) -> u32 {
        self.term_facts(entry, term).map_or(0, |facts| facts.columns.to_native())
    }

    fn term_facts(&self, entry: u32, term: Term) -> Option<&facts::ArchivedTermFacts> {
        let all = self.facts.get(entry);
        all.binary_search_by_key(&term, |facts| facts.term.get()).ok().map(|at| &all[at])
    }
}
