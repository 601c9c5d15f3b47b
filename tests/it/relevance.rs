//! How often search is right on our own catalog, on the model-labelled intents in `tests/intents`.
//!
//! Search was tuned on these intents, so the figures only guard against regressions. A label holds
//! for the entries that there were when it was made, so the intents are run on those alone.

mod reads;
mod writes;

use std::collections::BTreeSet;

use once_cell::sync::Lazy;
use querylib::catalog::{Catalog, Entry, Status};
use querylib::search::{Difference, Filter, Index, Query, build_index};
use serde::Deserialize;

use crate::support::sound;

/// Intents, and the ids of the entries that they were labelled against.
struct Set {
    intents: &'static str,
    ids: &'static str,
}

const CORE: Set = Set {
    intents: include_str!("../intents/catalog.jsonl"),
    ids: include_str!("../intents/labelled-ids.txt"),
};
/// Many voices, and many near misses.
const WHOLE: Set = Set {
    intents: include_str!("../intents/whole-catalog.jsonl"),
    ids: include_str!("../intents/whole-catalog-ids.txt"),
};
/// Changes alone, half of them near misses.
const CHANGES: Set = Set { intents: include_str!("../intents/changes.jsonl"), ids: WHOLE.ids };

static CATALOG: Lazy<Catalog> =
    Lazy::new(|| sound(concat!(env!("CARGO_MANIFEST_DIR"), "/vendor-catalog")));

#[derive(Deserialize)]
struct Case {
    intent: String,
    provider: Option<String>,
    /// Any of these answers it. None means that it should be a miss.
    relevant: Vec<String>,
}

impl Set {
    fn cases(&self) -> impl Iterator<Item = Case> {
        self.intents.lines().map(|line| serde_json::from_str(line).unwrap())
    }

    fn ids(&self) -> BTreeSet<&'static str> {
        self.ids.lines().collect()
    }
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    CATALOG.entries.iter().map(|compiled| &compiled.entry)
}

fn is_deprecated(id: &str) -> bool {
    CATALOG.get(id).is_some_and(|compiled| compiled.entry.status == Status::Deprecated)
}

#[derive(Default)]
struct Tally {
    answerable: usize,
    answers: usize,
    right: usize,
    among_hits: usize,
    wrong_writes: usize,
}

#[test]
fn intents_on_the_core_entries_get_right_answers() {
    let [right, answered, among_hits] = measure(&CORE);
    assert!(right >= 95.0 && answered >= 75.0 && among_hits >= 96.0);
}

#[test]
fn intents_on_the_whole_catalog_get_right_answers() {
    let [right, answered, among_hits] = measure(&WHOLE);
    assert!(right >= 95.0 && answered >= 75.0 && among_hits >= 96.0);
}

#[test]
fn changes_get_the_right_write_or_none() {
    let [right, answered, among_hits] = measure(&CHANGES);
    assert!(right >= 95.0 && answered >= 60.0 && among_hits >= 95.0);
}

/// The percentages of answers that are right, of answerable intents that are answered, and of those
/// whose entry is among the hits. A wrong write fails at once.
fn measure(set: &Set) -> [f64; 3] {
    let ids = set.ids();
    let labelled = entries().filter(|entry| ids.contains(entry.id.as_str()));
    let labelled: Vec<&Entry> = labelled.collect();
    let bytes = build_index(&labelled, &CATALOG.vocabulary);
    let index = Index::open(&bytes).unwrap();

    let mut tally = Tally::default();
    for Case { intent, provider, relevant } in set.cases() {
        if relevant.iter().any(|id| is_deprecated(id)) {
            continue;
        }
        let filter = Filter { provider: provider.as_deref(), ..Filter::default() };
        let outcome =
            index.search(&Query { intent: &intent, filter, include_mutations: true, limit: None });
        let hits: Vec<&Entry> = outcome.hits.iter().map(|hit| labelled[hit.entry]).collect();
        let is_relevant = |entry: &Entry| relevant.iter().any(|id| id == entry.id.as_str());
        tally.answerable += usize::from(!relevant.is_empty());
        tally.among_hits += usize::from(hits.iter().any(|entry| is_relevant(entry)));
        match hits.first().filter(|_| outcome.miss.is_none()) {
            Some(answer) if is_relevant(answer) => {
                tally.answers += 1;
                tally.right += 1;
            }
            Some(answer) => {
                tally.answers += 1;
                tally.wrong_writes += usize::from(answer.verb().is_mutation());
                println!("{intent:?} gave {}, not {relevant:?}", answer.id);
            }
            None => {}
        }
    }

    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
    let right = percent(tally.right, tally.answers);
    let answered = percent(tally.right, tally.answerable);
    let among_hits = percent(tally.among_hits, tally.answerable);
    println!(
        "answers right {right:.1}%, answerable answered {answered:.1}%, among the hits {among_hits:.1}%"
    );
    assert_eq!(tally.wrong_writes, 0, "a wrong answer is a write");
    [right, answered, among_hits]
}

#[test]
fn every_label_names_a_labelled_entry() {
    for set in [CORE, WHOLE, CHANGES] {
        let ids = set.ids();
        let is_known = |id: &String| ids.contains(id.as_str()) && CATALOG.get(id).is_some();
        let labels = set.cases().flat_map(|case| case.relevant);
        let unknown: Vec<_> = labels.filter(|id| !is_known(id)).collect();
        assert!(unknown.is_empty(), "{unknown:?}");
    }
}

#[test]
fn every_entry_declares_a_job() {
    let without: Vec<_> = entries().filter(|entry| entry.job.is_none()).map(|it| &it.id).collect();
    assert!(without.is_empty(), "{without:?}");
}

static INDEX: Lazy<Vec<u8>> =
    Lazy::new(|| build_index(&entries().collect::<Vec<_>>(), &CATALOG.vocabulary));

/// The hits for `intent` in the whole catalog, and whether they are a miss.
fn search(intent: &str) -> (Vec<(&'static str, Option<Difference>)>, bool) {
    let query = Query { intent, filter: Filter::default(), include_mutations: true, limit: None };
    let outcome = Index::open(&INDEX).unwrap().search(&query);
    let hits = outcome.hits.into_iter();
    let hits = hits.map(|hit| (CATALOG.entries[hit.entry].entry.id.as_str(), hit.difference));
    (hits.collect(), outcome.miss.is_some())
}

/// The id of the entry that answers `intent`.
fn answer(intent: &str) -> Option<&'static str> {
    let (hits, is_miss) = search(intent);
    (!is_miss).then(|| hits[0].0)
}

#[track_caller]
fn finds(intent: &str, id: &str) {
    assert_eq!(answer(intent), Some(id), "{intent}");
}

#[track_caller]
fn avoids(intent: &str, id: &str) {
    assert!(CATALOG.get(id).is_some(), "{id} is no entry");
    assert_ne!(answer(intent), Some(id), "{intent}");
}
