//! Shows how an intent was read, why each hit scored as it did, and why it was or was not a miss.

use std::fmt;

use serde::Serialize;

use super::action::Ask;
use super::evidence::{ANSWER, Evidence, presence};
use super::index::ArchivedTables;
use super::intent::{Intent, Need};
use super::token::Role;
use super::{Judged, Miss, Search};

/// The working of one search.
#[derive(Debug, Serialize)]
pub struct Explanation {
    /// `read`, `check`, `unstated`, or the actions that would do.
    action: String,
    providers: Vec<String>,
    repairs: Vec<Repair>,
    terms: Vec<ReadTerm>,
    hits: Vec<ExplainedHit>,
    miss: bool,
    verdict: String,
}

#[derive(Debug, Serialize)]
struct Repair {
    typed: String,
    read_as: String,
}

#[derive(Debug, Serialize)]
struct ReadTerm {
    words: String,
    term: String,
    role: Role,
    weight: f32,
    subject: bool,
    hint: bool,
}

#[derive(Debug, Serialize)]
struct ExplainedHit {
    id: String,
    score: f32,
    #[serde(flatten)]
    evidence: Evidence,
    /// How prominent each of `terms` is in the entry.
    strengths: Vec<f32>,
}

impl Explanation {
    pub(super) fn new(tables: &ArchivedTables, search: &Search) -> Self {
        let intent = &search.intent;
        let name = |term| tables.lexicon.names.text(term).to_owned();
        let action = match intent.ask {
            Ask::Read => "read".to_owned(),
            Ask::Check => "check".to_owned(),
            Ask::Unstated { .. } => "unstated".to_owned(),
            Ask::Change { actions: 0, .. } => "a change".to_owned(),
            Ask::Change { actions, .. } => {
                let names = tables
                    .lexicon
                    .each_action(actions)
                    .map(|bit| tables.lexicon.action_names.text(bit));
                names.collect::<Vec<_>>().join(" or ")
            }
        };
        let hit = |judged: &Judged| ExplainedHit {
            id: tables.ids.key(judged.entry).to_owned(),
            score: judged.score,
            evidence: judged.evidence,
            strengths: intent
                .needs
                .iter()
                .map(|need| presence(tables, need, judged.entry).0)
                .collect(),
        };
        let repair = |(at, typed): &(usize, String)| Repair {
            typed: typed.clone(),
            read_as: intent.words[*at].text.clone(),
        };
        Self {
            action,
            providers: intent.providers.iter().copied().map(name).collect(),
            repairs: intent.repairs.iter().map(repair).collect(),
            terms: intent.needs.iter().map(|need| ReadTerm::new(tables, intent, need)).collect(),
            hits: search.hits.iter().map(hit).collect(),
            miss: search.miss.is_some(),
            verdict: verdict(search),
        }
    }
}

impl ReadTerm {
    fn new(tables: &ArchivedTables, intent: &Intent, need: &Need) -> Self {
        let words: Vec<&str> =
            intent.words[need.token.words.clone()].iter().map(|word| &*word.text).collect();
        let words = words.join(" ");
        // The term of a plain word is only its stem.
        let named = need.token.term.filter(|_| !need.token.role.is_plain());
        Self {
            term: named.map_or(&*words, |term| tables.lexicon.names.text(term)).to_owned(),
            words,
            role: need.token.role,
            weight: need.weight,
            subject: need.is_subject,
            hint: need.weight == 0.0,
        }
    }
}

fn verdict(search: &Search) -> String {
    match (&search.miss, search.hits.first()) {
        (Some(Miss::EmptyFilter(filter)), _) => format!("Miss. {filter}"),
        (Some(Miss::HiddenMutation), _) => {
            "Miss: the answer is a mutation, and mutations are hidden.".to_owned()
        }
        (_, None) => "Miss: no entry shares a term with the intent.".to_owned(),
        (None, Some(best)) => format!(
            "Answered: the best hit scores {:.2}, and an answer needs {ANSWER:.2}.",
            best.score
        ),
        (Some(Miss::NoAnswer), Some(best)) => match best.evidence.conflict {
            Some(conflict) => format!("Miss: the best hit {conflict}."),
            None => format!(
                "Miss: the best hit scores {:.2}, and an answer needs {ANSWER:.2}.",
                best.score
            ),
        },
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let providers =
            if self.providers.is_empty() { "any".to_owned() } else { self.providers.join(" or ") };
        writeln!(f, "Action:   {}\nProvider: {providers}", self.action)?;
        for Repair { typed, read_as } in &self.repairs {
            writeln!(f, "Repaired: {typed} -> {read_as}")?;
        }
        for term in &self.terms {
            let role = format!("{:?}", term.role).to_lowercase();
            let part = if term.subject {
                ", subject"
            } else if term.hint {
                ", hint"
            } else {
                ""
            };
            let read_as =
                if term.words == term.term { String::new() } else { format!(" -> {}", term.term) };
            writeln!(
                f,
                "Term:     {}{read_as} ({role}{part}, weight {:.2})",
                term.words, term.weight
            )?;
        }
        for hit in &self.hits {
            let Evidence { matched, missing, off_subject, unasked, focus, conflict, .. } =
                hit.evidence;
            writeln!(f, "\n{:.2}  {}", hit.score, hit.id)?;
            writeln!(
                f,
                "      matched {matched:.2}, focus {focus:.2}, missing {missing:.2}, off subject {off_subject:.2}, unasked {unasked:.2}"
            )?;
            let terms = self.terms.iter().zip(&hit.strengths);
            let terms: Vec<_> =
                terms.map(|(term, strength)| format!("{} {strength:.2}", term.term)).collect();
            writeln!(f, "      has {}", terms.join(", "))?;
            if let Some(conflict) = conflict {
                writeln!(f, "      {conflict}")?;
            }
        }
        write!(f, "\n{}", self.verdict)
    }
}
