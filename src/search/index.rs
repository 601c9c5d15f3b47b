//! The layout of the index: what `build` writes and a search reads in place.

use rkyv::{Archive, Serialize};

use super::deeds::Deed;
use super::lexicon::Lexicon;
use super::spelling::Spelling;
use super::tables::{Dictionary, Lists};
use super::token::Term;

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
    /// By entry: [`WRITES`] and [`DEPRECATED`].
    pub flags: Vec<u8>,
    /// By entry.
    pub deeds: Lists<Deed>,
    /// By entry, name by name.
    pub names: Lists<NamePart>,
    /// What filters select by, such as `tag:security`.
    pub facets: Dictionary,
    /// By facet, in order.
    pub facet_entries: Lists<u32>,
}

/// What one term has to do with one entry. Each measure is a [`fraction`].
#[derive(Archive, Serialize)]
pub struct Posting {
    pub entry: u32,
    /// How prominent the term is in the entry.
    pub strength: u8,
    /// How much of the entry's names the term makes up, on average.
    pub share: u8,
}

/// A term of one of an entry's names: its title, its id or an intent phrase.
#[derive(Archive, Serialize)]
pub struct NamePart {
    pub term: Term,
    /// Differs from one name to the next.
    pub name: u8,
    /// How much of the name the term makes up, as a [`fraction`].
    pub share: u8,
}

/// Stores a fraction in a byte. More than 1 becomes 1.
pub fn byte(fraction: f32) -> u8 {
    (fraction * f32::from(u8::MAX)).round() as u8
}

pub fn fraction(byte: u8) -> f32 {
    f32::from(byte) / f32::from(u8::MAX)
}

pub const WRITES: u8 = 1;
pub const DEPRECATED: u8 = 2;

/// BM25's inverse document frequency, scaled so that a term of one entry or none has 1.
pub fn rarity(entries_with_term: usize, entries: usize) -> f32 {
    const FLOOR: f32 = 0.3;
    let idf = |with: usize| ((entries as f32 + 1.0) / (with as f32 + 0.5)).ln();
    FLOOR + (1.0 - FLOOR) * idf(entries_with_term.max(1)) / idf(1)
}

impl ArchivedTables {
    pub fn entry_count(&self) -> usize {
        self.flags.len()
    }

    pub fn is_write(&self, entry: u32) -> bool {
        self.flags[entry as usize] & WRITES != 0
    }

    pub fn is_deprecated(&self, entry: u32) -> bool {
        self.flags[entry as usize] & DEPRECATED != 0
    }

    pub fn term_of_stem(&self, stem: &str) -> Option<Term> {
        Some(self.lexicon.names.len() + self.stems.find(stem)?)
    }

    pub fn posting(&self, term: Term, entry: u32) -> Option<&ArchivedPosting> {
        let postings = self.postings.get(term);
        let at = postings.binary_search_by_key(&entry, |posting| posting.entry.into()).ok()?;
        Some(&postings[at])
    }
}
