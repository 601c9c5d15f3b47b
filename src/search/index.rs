//! The layout of the index: what `build` writes and a search reads in place.

use rkyv::{Archive, Serialize};

use super::lexicon::Lexicon;
use super::spelling::Spelling;
use super::tables::{Dictionary, Lists};
use super::token::{Actions, Term};

#[derive(Archive, Serialize)]
pub struct Tables {
    pub lexicon: Lexicon,
    /// The catalog's stems that the vocabulary lacks. Their terms follow the vocabulary's.
    pub stems: Dictionary,
    pub spelling: Spelling,
    /// By term, in order of entry.
    pub postings: Lists<Posting>,
    /// By entry.
    pub ids: Dictionary,
    pub entries: Vec<Traits>,
    /// What filters select by, such as `tag:security`.
    pub facets: Dictionary,
    /// By facet, in order.
    pub facet_entries: Lists<u32>,
}

/// What one term has to do with one entry. Both measures run from 0 to [`Posting::FULL`].
#[derive(Archive, Serialize)]
pub struct Posting {
    pub entry: u32,
    /// How prominent the term is in the entry.
    pub strength: u8,
    /// How much of the entry's subject the term makes up.
    pub share: u8,
}

impl Posting {
    pub const FULL: f32 = u8::MAX as f32;
}

#[derive(Archive, Serialize)]
pub struct Traits {
    pub actions: Actions,
    pub flags: u8,
}

impl Traits {
    pub const WRITES: u8 = 1;
    pub const DEPRECATED: u8 = 2;
}

impl ArchivedTraits {
    pub fn is(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

/// BM25's inverse document frequency, scaled so that a term of one entry or none has 1.
pub fn rarity(entries_with_term: usize, entries: usize) -> f32 {
    const FLOOR: f32 = 0.3;
    let idf = |with: usize| ((entries as f32 + 1.0) / (with as f32 + 0.5)).ln();
    FLOOR + (1.0 - FLOOR) * idf(entries_with_term.max(1)) / idf(1)
}

impl ArchivedTables {
    pub fn term_of_stem(&self, stem: &str) -> Option<Term> {
        Some(self.lexicon.names.len() + self.stems.find(stem)?)
    }

    pub fn term_name(&self, term: Term) -> &str {
        match term.checked_sub(self.lexicon.names.len()) {
            Some(stem) => self.stems.key(stem),
            None => self.lexicon.names.text(term),
        }
    }

    pub fn posting(&self, term: Term, entry: u32) -> Option<&ArchivedPosting> {
        let postings = self.postings.get(term);
        let at = postings.binary_search_by_key(&entry, |posting| posting.entry.into()).ok()?;
        Some(&postings[at])
    }
}
