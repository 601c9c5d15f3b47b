//! Finds the entry that does what an intent asks, or says that there is none.
//!
//! Shared words only show that an entry is *near* an intent. An answer has to be *established*: the
//! intent asks for the entry's whole job, and the entry accounts for the whole intent.
//!
//! # Glossary
//!
//! | Word | Meaning | Module |
//! | --- | --- | --- |
//! | intent | What a caller asks for, in words | `intent` |
//! | term | One meaning: "VM" and "virtual machines" are one term | `text` |
//! | token | A word or phrase, with its term and its role in a sentence | `text` |
//! | request | Whether a sentence asks to read, to check or to change | `sentence` |
//! | label | Words such as "(AWS KMS key)" that say what the rows are to be | `sentence` |
//! | aside | Background or a reason, which needs no account | `sentence` |
//! | mention | A term that a sentence uses, negated or not | `sentence` |
//! | doubt | A reason not to make a change whose verb and object agree | `sentence` |
//! | job | What an entry declares that it does | [`crate::catalog::Job`] |
//! | wording | One complete way to ask for a job, with the terms that it requires | `index` |
//! | facts | The terms that an entry can account for, such as its columns | `index` |
//! | candidate | An entry that is near enough to be judged | `index` |
//! | difference | Why a candidate is not the answer | `judge` |
//! | promise | How likely such a candidate is to be of use all the same | `order` |
//!
//! # One query
//!
//! "Which AWS disks are encrypted" is split into the tokens *which*, *aws*, *disk*, *are* and
//! *encryption*. As a sentence it is a read, for AWS, whose subject is *disk* and which mentions
//! *encryption* without negating it. The postings of those terms make the EBS entries candidates.
//!
//! The audit `{action: find, thing: EBS volume, condition: not encrypted}` has a wording that
//! requires *ebs*, *volume* and negated *encryption*. "Disk" stands for the first two, but the
//! third has the other direction, so the audit differs as [`Difference::Opposite`]. The plain list
//! of volumes requires only *ebs* and *volume*. If it has an `encrypted` column, that accounts for
//! the last mention and the list is the answer. If not, the search is a miss with both as its hits.

mod cited;
mod explain;
mod flat;
mod hits;
mod index;
mod intent;
mod judge;
mod lint;
mod order;
mod sentence;
mod text;

pub use explain::Explanation;
pub use index::build_index;
pub use index::filter::{EmptyFilter, Filter};
pub use judge::Difference;
pub use lint::{Finding, lint};
pub use order::{Signal, Signals};
pub use sentence::Doubt;

use index::ArchivedTables;

#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    pub intent: &'a str,
    pub filter: Filter<'a>,
    pub include_mutations: bool,
    /// With none, the hits are only those that do the job or are really near.
    pub limit: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// The best first, and equal ones by id. Unless it is a miss, the first is the answer.
    pub hits: Vec<Hit>,
    pub miss: Option<Miss>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    /// A position in the entries that the index was built from.
    pub entry: usize,
    /// From 0 to 1. An answer has at least 0.5, and the hits of a miss have less.
    pub score: f32,
    /// Every hit but the answer has one.
    pub difference: Option<Difference>,
    /// What placed it, unless it does the job.
    pub signals: Option<Signals>,
}

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    NoAnswer,
    /// A mutation would have answered.
    HiddenMutation,
    /// The intent names no provider, and could be meant for any of these.
    SeveralProviders(Vec<String>),
    EmptyFilter(EmptyFilter),
}

/// A search index, read in place.
#[derive(Clone, Copy)]
pub struct Index<'a> {
    tables: &'a ArchivedTables,
}

impl<'a> Index<'a> {
    /// Opens what [`build_index`] wrote, at any alignment.
    pub fn open(bytes: &'a [u8]) -> Result<Self, rkyv::rancor::Error> {
        rkyv::access(bytes).map(|tables| Self { tables })
    }

    pub fn search(&self, query: &Query<'_>) -> Outcome {
        match query.filter.select(self.tables) {
            Ok(passing) => hits::find(self.tables, query, passing.as_deref()),
            Err(empty) => Outcome { hits: Vec::new(), miss: Some(Miss::EmptyFilter(empty)) },
        }
    }

    pub fn explain(&self, query: &Query<'_>) -> Explanation {
        Explanation::new(self.tables, query.intent, &self.search(query))
    }

    /// Every entry that passes `filter`, mutations and deprecated entries too.
    pub fn browse(&self, filter: &Filter<'_>) -> Result<Vec<usize>, EmptyFilter> {
        Ok(match filter.select(self.tables)? {
            Some(passing) => passing.into_iter().map(|entry| entry as usize).collect(),
            None => (0..self.tables.entry_count()).collect(),
        })
    }
}
