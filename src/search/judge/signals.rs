//! Measures how far an entry is from an intent. Judging stops at the first difference, which does
//! not tell an entry that lacks one idle word from one that lacks most of the intent.

use super::agreement::has_verb;
use super::{Case, Difference};
use crate::search::index::{ArchivedTables, Facts};
use crate::search::order::{Signal, Signals};
use crate::search::sentence::{Importance, Mention, Number, Request, Sentence};
use crate::search::text::Role;

/// The weight of a word that no entry has.
const UNKNOWN_WEIGHT: f32 = 0.3;

pub fn signals(
    tables: &ArchivedTables,
    intent: &Sentence,
    entry: u32,
    nearness: f32,
    difference: &Difference,
) -> Signals {
    let (case, info) = (Case::new(tables, intent, entry), tables.entry(entry));
    let mut signals = Signals::default();
    signals.add(Signal::Nearness, nearness);
    signals.note(Signal::OtherProvider, *difference == Difference::OtherProvider);
    signals.note(Signal::Opposite, *difference == Difference::Opposite);
    signals.note(Signal::Narrower, *difference == Difference::Narrower);
    signals.note(Signal::JobAskedFor, *difference >= Difference::Lacks(String::new()));
    if let Request::Change(verb) = intent.request {
        signals.note(Signal::ReadForChange, !info.is_write());
        signals
            .note(Signal::SameVerb, tables.wordings.get(entry).iter().any(|it| has_verb(it, verb)));
    } else {
        signals.note(Signal::WriteForQuestion, info.is_write() && !intent.request_words.is_empty());
    }
    for mention in intent.mentions.iter().filter(|it| it.importance > Importance::Implied) {
        let facts = case.facts(mention);
        if facts == Facts::NONE {
            add_lack(tables, mention, &mut signals);
        }
        signals
            .note(Signal::OneForMany, mention.number > Number::One && facts.has_any(Facts::SINGLE));
    }
    signals
}

fn add_lack(tables: &ArchivedTables, mention: &Mention, signals: &mut Signals) {
    let weight =
        mention.term.map_or(UNKNOWN_WEIGHT, |term| mention.role.weight() * tables.rarity(term));
    if mention.importance == Importance::Optional {
        signals.add(Signal::LackedAsides, weight);
    } else {
        signals.add(Signal::LackedTerms, weight);
        signals.note(Signal::LackedWords, mention.role >= Role::Unlisted);
    }
}
