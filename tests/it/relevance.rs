//! How often search is right about the model-labelled intents in `tests/intents`, on our own catalog.

use once_cell::sync::Lazy;
use querylib::Library;
use querylib::search::{Filter, Query};
use serde::Deserialize;

use crate::support::library;

static LIBRARY: Lazy<Library<'static>> =
    Lazy::new(|| library(concat!(env!("CARGO_MANIFEST_DIR"), "/vendor-catalog")));

#[derive(Deserialize)]
struct Case {
    intent: String,
    provider: Option<String>,
    /// Any of these answers it. None means that it should be a miss.
    relevant: Vec<String>,
}

/// Ranking may be tuned on the odd lines. The even ones are held out: look only at their totals.
fn cases(first_line: usize) -> impl Iterator<Item = Case> {
    let lines = include_str!("../intents/catalog.jsonl").lines();
    lines.skip(first_line - 1).step_by(2).map(|line| serde_json::from_str(line).unwrap())
}

#[derive(Default)]
struct Tally {
    answerable: usize,
    first: usize,
    answered: usize,
    unanswerable: usize,
    missed: usize,
    /// A write was given as the answer, and was not one.
    wrong_writes: usize,
    failures: Vec<String>,
}

impl Tally {
    fn of(cases: impl Iterator<Item = Case>) -> Self {
        let mut tally = Self::default();
        for Case { intent, provider, relevant } in cases {
            let filter = Filter { provider: provider.as_deref(), ..Filter::default() };
            let outcome = LIBRARY.index().search(&Query {
                intent: &intent,
                filter,
                include_mutations: true,
                limit: 1,
            });
            let best = outcome.hits.first().map(|hit| &LIBRARY.entry(hit.entry).entry);
            let is_first =
                best.is_some_and(|best| relevant.iter().any(|id| id == best.id.as_str()));
            let answer = best.filter(|_| outcome.miss.is_none());
            let is_right = if answer.is_some() { is_first } else { relevant.is_empty() };
            if relevant.is_empty() {
                tally.unanswerable += 1;
                tally.missed += usize::from(is_right);
            } else {
                tally.answerable += 1;
                tally.first += usize::from(is_first);
                tally.answered += usize::from(is_right);
            }
            if !is_right {
                tally.wrong_writes +=
                    usize::from(answer.is_some_and(|answer| answer.verb().is_mutation()));
                let given = answer.map_or("a miss", |answer| answer.id.as_str());
                tally.failures.push(format!("{intent:?} gave {given}, not {relevant:?}"));
            }
        }
        tally
    }

    /// Prints the figures, and fails if they are worse than these.
    fn expect(&self, handled_right: f64, wrong_writes: usize) {
        let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
        let handled = percent(self.answered + self.missed, self.answerable + self.unanswerable);
        println!(
            "right entry first {:.1}%, missed rightly {:.1}%, handled right {handled:.1}%, wrong writes {}",
            percent(self.first, self.answerable),
            percent(self.missed, self.unanswerable),
            self.wrong_writes,
        );
        assert!(handled >= handled_right, "under {handled_right}% of intents are handled right");
        assert!(self.wrong_writes <= wrong_writes, "over {wrong_writes} wrong answers are writes");
    }
}

#[test]
fn tuning_intents_are_handled_right() {
    let tally = Tally::of(cases(1));
    println!("{}", tally.failures.join("\n"));
    tally.expect(92.0, 2);
}

#[test]
fn held_out_intents_are_handled_right() {
    Tally::of(cases(2)).expect(85.0, 5);
}

#[test]
fn every_label_names_an_entry() {
    let labels = cases(1).chain(cases(2)).flat_map(|case| case.relevant);
    let unknown: Vec<_> = labels.filter(|id| LIBRARY.get(id).is_none()).collect();
    assert!(unknown.is_empty(), "{unknown:?}");
}
