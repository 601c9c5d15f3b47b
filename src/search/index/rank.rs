//! Picks the *candidates*: the entries that share the most with an intent, to be judged one by one.

use std::cmp::Reverse;

use super::ArchivedTables;
use super::postings::rarity;
use crate::search::sentence::{Importance, Request, Sentence};
use crate::search::text::Term;

/// How many entries of the kind asked for, reads or writes, are judged.
const CANDIDATES: usize = 20;
/// How many of the other kind are. They can be near, but seldom the answer.
const OTHER_CANDIDATES: usize = 6;
/// What being of the intent's provider adds to the nearness by which candidates are picked.
const PROVIDER_BONUS: u32 = NEAREST / 2;
/// What a term keeps of its weight when an answer need not account for it.
const OPTIONAL_WEIGHT: f32 = 0.5;
const VERB_WEIGHT: f32 = 0.25;
/// What a term keeps when it is only part of a name.
const VALUE_WEIGHT: f32 = 0.15;
/// How much of nearness is the share of the entry's names that the intent has. The rest is the
/// share of the intent that the entry has.
const FOCUS: f32 = 0.3;
/// Nearness is summed as integers, which is faster. The weights add up to this.
const WHOLE: u32 = 1 << 16;
const NEAREST: u32 = WHOLE * u8::MAX as u32;

/// An intent as weighted terms.
pub struct Ranker<'a> {
    tables: &'a ArchivedTables,
    sentence: &'a Sentence,
    terms: Vec<(Term, f32)>,
    /// The weight of the terms, and of the words that no entry has.
    total: f32,
}

impl<'a> Ranker<'a> {
    pub fn new(tables: &'a ArchivedTables, sentence: &'a Sentence) -> Self {
        let mut ranker = Self { tables, sentence, terms: Vec::new(), total: 0.0 };
        for mention in &sentence.mentions {
            let is_optional = mention.importance <= Importance::Optional;
            let weight = mention.role.weight() * if is_optional { OPTIONAL_WEIGHT } else { 1.0 };
            ranker.add(mention.term, weight, is_optional);
        }
        if let Request::Change(verb) = sentence.request {
            ranker.add(verb.term, VERB_WEIGHT, true);
        }
        for &term in &sentence.in_values {
            ranker.add(Some(term), VALUE_WEIGHT * tables.lexicon.role(term).weight(), true);
        }
        ranker
    }

    fn add(&mut self, term: Option<Term>, weight: f32, is_optional: bool) {
        let entries_with = term.map_or(0, |term| self.tables.postings.get(term.0).len());
        let is_repeated = self.terms.iter().any(|&(known, _)| Some(known) == term);
        if weight > 0.0 && !is_repeated && !(is_optional && entries_with == 0) {
            let weight = weight * rarity(entries_with, self.tables.entry_count());
            self.total += weight;
            self.terms.extend(term.map(|term| (term, weight)));
        }
    }

    /// The nearest reads and the nearest writes among `passing`, kept apart so that neither crowds
    /// the other out. Each comes with its nearness, from 0 to 1.
    pub fn candidates(&self, passing: Option<&[u32]>) -> impl Iterator<Item = (u32, f32)> + use<> {
        let tables = self.tables;
        let mut overlaps = vec![Overlap::default(); tables.entry_count()];
        for &(term, weight) in &self.terms {
            let weight = (weight / self.total * (1.0 - FOCUS) * WHOLE as f32) as u32;
            for posting in tables.postings.get(term.0) {
                let overlap = &mut overlaps[posting.entry.to_native() as usize];
                overlap.of_intent += weight * u32::from(posting.strength);
                overlap.of_names += u32::from(posting.share);
            }
        }
        let wants_write = self.sentence.request.is_change();
        let mut best = [Best::new(OTHER_CANDIDATES), Best::new(CANDIDATES)];
        let bonus = if self.sentence.providers.is_empty() { 0 } else { PROVIDER_BONUS };
        // An entry that is no nearer than this cannot be kept, whatever its provider.
        let mut floor = 0;
        for (entry, overlap) in (0..).zip(&overlaps) {
            if overlap.of_intent == 0 || overlap.nearness() <= floor {
                continue;
            }
            let info = tables.entry(entry);
            let is_of_provider = self.sentence.providers.contains(&info.provider.get());
            let score = overlap.nearness() + bonus * u32::from(is_of_provider);
            let kind = usize::from(info.is_write() == wants_write);
            let rank = (score, Reverse(entry));
            if rank > best[kind].rank_to_beat
                && !info.is_deprecated()
                && passing.is_none_or(|passing| passing.binary_search(&entry).is_ok())
            {
                best[kind].keep(rank);
                floor = best[0].rank_to_beat.0.min(best[1].rank_to_beat.0).saturating_sub(bonus);
            }
        }
        best.into_iter().flat_map(|best| best.kept).map(move |(_, Reverse(entry))| {
            (entry, overlaps[entry as usize].nearness() as f32 / NEAREST as f32)
        })
    }
}

/// What one entry shares with an intent.
#[derive(Clone, Copy, Default)]
struct Overlap {
    /// The weighted strengths of the intent's terms in the entry.
    of_intent: u32,
    /// The shares of the entry's names that those terms make up.
    of_names: u32,
}

impl Overlap {
    /// From 0 to [`NEAREST`].
    fn nearness(self) -> u32 {
        self.of_intent + self.of_names.min(u8::MAX.into()) * (FOCUS * WHOLE as f32) as u32
    }
}

/// The [strength](super::postings::Posting) of a term in an entry, from 0 to 1.
pub fn strength(tables: &ArchivedTables, term: Term, entry: u32) -> f32 {
    let postings = tables.postings.get(term.0);
    let found = postings.binary_search_by_key(&entry, |posting| posting.entry.into());
    found.map_or(0.0, |at| f32::from(postings[at].strength) / f32::from(u8::MAX))
}

/// A score and its entry. Of equal scores, the earlier entry ranks higher.
type Rank = (u32, Reverse<u32>);

/// The highest ranks so far, in order.
struct Best {
    kept: Vec<Rank>,
    size: usize,
    rank_to_beat: Rank,
}

impl Best {
    fn new(size: usize) -> Self {
        Self { kept: Vec::with_capacity(size + 1), size, rank_to_beat: Rank::default() }
    }

    fn keep(&mut self, rank: Rank) {
        self.kept.insert(self.kept.partition_point(|&kept| kept > rank), rank);
        self.kept.truncate(self.size);
        self.rank_to_beat = self.kept.get(self.size - 1).copied().unwrap_or_default();
    }
}
