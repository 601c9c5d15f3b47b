//! Orders the entries that are not the answer, so that a miss shows the most useful ones.
//!
//! Each has [`Signals`], whose weighted sum is its *promise*: the higher that is, the more likely
//! a reader is to find that it does the job after all. Nothing here can make or unmake an answer.
//! The weights are the only fitted ones in search: `cargo run --release --example refit`.

/// By [`Signal`].
const WEIGHTS: [f32; Signal::ALL.len()] = include!("weights.rs");

/// One measure of an entry against an intent.
#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Nearness,
    OtherProvider,
    Opposite,
    Narrower,
    /// The intent asks for its whole job, and for more.
    JobAskedFor,
    SameVerb,
    ReadForChange,
    WriteForQuestion,
    /// How many things the intent has several of, where the entry takes one.
    OneForMany,
    /// The weight of the terms that it needs an account of, and has nothing to do with.
    LackedTerms,
    /// How many of those are verbs or plain words.
    LackedWords,
    /// The weight of the other terms that it has nothing to do with.
    LackedAsides,
}

impl Signal {
    #[rustfmt::skip]
    pub const ALL: [Self; 12] = [
        Self::Nearness, Self::OtherProvider, Self::Opposite, Self::Narrower,
        Self::JobAskedFor, Self::SameVerb, Self::ReadForChange, Self::WriteForQuestion,
        Self::OneForMany, Self::LackedTerms, Self::LackedWords, Self::LackedAsides,
    ];
}

/// A value for each [`Signal`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Signals(pub [f32; Signal::ALL.len()]);

impl Signals {
    pub(super) fn add(&mut self, signal: Signal, value: f32) {
        self.0[signal as usize] += value;
    }

    pub(super) fn note(&mut self, signal: Signal, holds: bool) {
        self.add(signal, f32::from(u8::from(holds)));
    }

    pub(super) fn promise(&self) -> f32 {
        self.weighted(&WEIGHTS)
    }

    /// The promise that these would have with other weights.
    pub fn weighted(&self, weights: &[f32; Signal::ALL.len()]) -> f32 {
        self.0.iter().zip(weights).map(|(value, weight)| value * weight).sum()
    }
}
