//! Fits the weights that order the hits of a miss, and writes them into the source.
//!
//!     cargo run --release --example refit
//!
//! It runs the labelled intents of `tests/intents` on `vendor-catalog`. For each miss the model is
//! a softmax over the candidates, and the fit makes a right one likely.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use querylib::catalog::{self, Entry, Fault};
use querylib::search::{Filter, Index, Miss, Query, Signal, Signals, build_index};
use serde::Deserialize;

const INTENTS: [&str; 2] = ["tests/intents/whole-catalog.jsonl", "tests/intents/changes.jsonl"];
const WEIGHTS: &str = "src/search/order/weights.rs";
const STEPS: usize = 3000;
const LEARNING_RATE: f32 = 0.3;
const MOMENTUM: f32 = 0.95;
/// The pull of each weight towards zero.
const DECAY: f32 = 0.0002;

type Weights = [f32; Signal::ALL.len()];

#[derive(Deserialize)]
struct Case {
    intent: String,
    relevant: Vec<String>,
}

/// One candidate of a miss.
struct Choice {
    signals: Signals,
    is_right: bool,
}

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let reading = catalog::read(&root.join("vendor-catalog"));
    ensure!(reading.faults.is_empty(), "{}", Fault::lines(&reading.faults));
    let entries: Vec<&Entry> = reading.catalog.entries.iter().map(|it| &it.entry).collect();
    let bytes = build_index(&entries, &reading.catalog.vocabulary);
    let index = Index::open(&bytes)?;

    let mut misses = Vec::new();
    for file in INTENTS {
        for line in fs::read_to_string(root.join(file)).context(file)?.lines() {
            misses.extend(choices(index, &entries, &serde_json::from_str(line).context(file)?));
        }
    }
    let mut source = String::from("// Written by `cargo run --release --example refit`.\n[\n");
    for (signal, weight) in Signal::ALL.iter().zip(fit(&misses)) {
        writeln!(source, "    {weight:.1}, // {signal:?}")?;
    }
    fs::write(root.join(WEIGHTS), source + "]\n").context(WEIGHTS)?;
    println!("Fitted {WEIGHTS} to {} misses.", misses.len());
    Ok(())
}

/// The choices for an intent, if it is a miss although one of them is right.
fn choices(index: Index<'_>, entries: &[&Entry], case: &Case) -> Option<Vec<Choice>> {
    let query = Query {
        intent: &case.intent,
        filter: Filter::default(),
        include_mutations: true,
        limit: Some(usize::MAX),
    };
    let outcome = index.search(&query);
    let mut choices = Vec::new();
    for hit in &outcome.hits {
        let is_right = case.relevant.iter().any(|id| id == entries[hit.entry].id.as_str());
        choices.extend(hit.signals.map(|signals| Choice { signals, is_right }));
    }
    let has_right = choices.iter().any(|choice| choice.is_right);
    (has_right && outcome.miss == Some(Miss::NoAnswer)).then_some(choices)
}

/// Gradient descent on the mean negative log of the probability of a right choice.
fn fit(misses: &[Vec<Choice>]) -> Weights {
    let (mut weights, mut velocity) = (Weights::default(), Weights::default());
    for _ in 0..STEPS {
        let mut gradient = Weights::default();
        for choices in misses {
            add_gradient(choices, &weights, &mut gradient);
        }
        for ((weight, velocity), slope) in weights.iter_mut().zip(&mut velocity).zip(gradient) {
            *velocity = MOMENTUM * *velocity + slope / misses.len() as f32 + DECAY * *weight;
            *weight -= LEARNING_RATE * *velocity;
        }
    }
    weights
}

fn add_gradient(choices: &[Choice], weights: &Weights, gradient: &mut Weights) {
    let odds: Vec<f64> =
        choices.iter().map(|it| f64::from(it.signals.weighted(weights)).exp()).collect();
    let all: f64 = odds.iter().sum();
    let right: f64 = odds.iter().zip(choices).filter(|(_, it)| it.is_right).map(|it| it.0).sum();
    for (choice, odds) in choices.iter().zip(odds) {
        let excess = odds / all - if choice.is_right { odds / right } else { 0.0 };
        for (slope, signal) in gradient.iter_mut().zip(choice.signals.0) {
            *slope += excess as f32 * signal;
        }
    }
}
