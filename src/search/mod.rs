//! Finds the entry that does what an intent asks, or says that there is none.
//!
//! ```text
//! build time   vocabulary -> compile -> lexicon;  entries -> build, deeds -> index
//! run time     text -> spelling -> lexicon -> action, intent
//!                   -> filter, rank -> evidence, conflict -> hits or a miss
//! ```

mod action;
mod build;
mod compile;
mod conflict;
mod deeds;
mod evidence;
mod explain;
mod filter;
mod index;
mod intent;
mod lexicon;
mod rank;
mod spelling;
mod tables;
mod text;
mod token;
mod vocabulary;

pub use build::build_index;
pub use explain::Explanation;
pub use filter::{EmptyFilter, Filter};
pub use vocabulary::vocabulary_faults;

use evidence::{ANSWER, Evidence};
use index::ArchivedTables;
use intent::Intent;

#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    pub intent: &'a str,
    pub filter: Filter<'a>,
    pub include_mutations: bool,
    pub limit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// The best first, and equal ones by id. On a miss they are only the nearest.
    pub hits: Vec<Hit>,
    pub miss: Option<Miss>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// A position in the entries that the index was built from.
    pub entry: usize,
    /// From 0 to 1. An answer has at least 0.5.
    pub score: f32,
}

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    NoAnswer,
    /// A mutation would have answered.
    HiddenMutation,
    EmptyFilter(EmptyFilter),
}

/// A search index, read in place.
#[derive(Clone, Copy)]
pub struct Index<'a> {
    tables: &'a ArchivedTables,
}

/// A search with its working.
struct Search {
    intent: Intent,
    hits: Vec<Judged>,
    miss: Option<Miss>,
}

struct Judged {
    entry: u32,
    evidence: Evidence,
    score: f32,
}

impl<'a> Index<'a> {
    /// Opens what [`build_index`] wrote, at any alignment.
    pub fn open(bytes: &'a [u8]) -> Result<Self, rkyv::rancor::Error> {
        rkyv::access(bytes).map(|tables| Self { tables })
    }

    pub fn search(&self, query: &Query<'_>) -> Outcome {
        let Search { hits, miss, .. } = self.run(query);
        let hits = hits.iter().map(|hit| Hit { entry: hit.entry as usize, score: hit.score });
        Outcome { hits: hits.collect(), miss }
    }

    pub fn explain(&self, query: &Query<'_>) -> Explanation {
        Explanation::new(self.tables, &self.run(query))
    }

    /// Every entry that passes `filter`, mutations and deprecated entries too.
    pub fn browse(&self, filter: &Filter<'_>) -> Result<Vec<usize>, EmptyFilter> {
        Ok(match filter.select(self.tables)? {
            Some(passing) => passing.into_iter().map(|entry| entry as usize).collect(),
            None => (0..self.tables.entry_count()).collect(),
        })
    }

    fn run(&self, query: &Query<'_>) -> Search {
        let tables = self.tables;
        let intent = Intent::read(tables, query.intent);
        let passing = match query.filter.select(tables) {
            Ok(passing) => passing,
            Err(empty) => {
                return Search { intent, hits: Vec::new(), miss: Some(Miss::EmptyFilter(empty)) };
            }
        };
        let judge = |entry| {
            let evidence = Evidence::gather(tables, &intent, entry);
            Judged { entry, evidence, score: evidence.score() }
        };
        let mut hits: Vec<Judged> =
            rank::shortlist(tables, &intent, passing.as_deref()).map(judge).collect();
        if let Some(entry) = self.named_entry(query.intent, passing.as_deref()) {
            hits.retain(|hit| hit.entry != entry);
            hits.push(Judged { score: 1.0, ..judge(entry) });
        }
        hits.sort_unstable_by(|a, b| b.score.total_cmp(&a.score).then(a.entry.cmp(&b.entry)));

        let is_hidden = |hit: &Judged| !query.include_mutations && tables.is_write(hit.entry);
        let miss = match hits.first().filter(|best| best.score >= ANSWER) {
            None => Some(Miss::NoAnswer),
            Some(best) => is_hidden(best).then_some(Miss::HiddenMutation),
        };
        hits.retain(|hit| !is_hidden(hit));
        hits.truncate(query.limit);
        Search { intent, hits, miss }
    }

    /// The entry whose id the intent is, if a search may return it.
    fn named_entry(&self, intent: &str, passing: Option<&[u32]>) -> Option<u32> {
        let id = intent.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let entry = self.tables.ids.find(&id)?;
        let passes = passing.is_none_or(|passing| passing.binary_search(&entry).is_ok());
        (passes && !self.tables.is_deprecated(entry)).then_some(entry)
    }
}
