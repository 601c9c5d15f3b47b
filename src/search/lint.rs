//! Tests a catalog's jobs and phrases against search itself. None of these tests needs labels.
//!
//! Each phrase must find its own entry. With that entry *hidden*, the phrase must not be answered
//! by a neighbour that does another job. And with the phrase *reversed*, its entry must not answer.

use std::collections::BTreeMap;

use super::index::{ArchivedTables, ArchivedWording, Facts, Sign, Source};
use super::sentence::{Importance, Request, Sentence};
use super::text::{Class, Role, Term};
use super::{Filter, Index, Query, hits, intent};
use crate::catalog::{Entry, Job, Status};
use crate::template::quoted;

/// Something that an entry's author should change.
#[derive(Debug, PartialEq, Eq)]
pub struct Finding {
    /// A position in the entries that were given.
    pub entry: usize,
    /// The entry's key that it is about.
    pub key: &'static str,
    pub message: String,
}

/// What is wrong with the job and the intent phrases of each entry that `is_linted` picks. `index`
/// was built from `entries`.
pub fn lint(
    index: Index<'_>,
    entries: &[&Entry],
    is_linted: impl Fn(&Entry) -> bool,
) -> Vec<Finding> {
    let linter = Linter { tables: index.tables, entries };
    let mut findings = Vec::new();
    let live = || (0..).zip(entries).filter(|(_, entry)| entry.status != Status::Deprecated);
    let mut by_job = BTreeMap::<_, Vec<u32>>::new();
    for (position, job) in live().filter_map(|(position, it)| Some((position, it.job.as_ref()?))) {
        by_job.entry(linter.job_key(position, job)).or_default().push(position);
    }
    for (position, entry) in live().filter(|(_, entry)| is_linted(entry)) {
        let mut note =
            |key, message| findings.push(Finding { entry: position as usize, key, message });
        if let Some(job) = &entry.job {
            // Of two entries with one job, the later is reported, unless only the earlier is
            // linted.
            let twin = by_job[&linter.job_key(position, job)]
                .iter()
                .find(|&&other| other < position || !is_linted(linter.entry(other)));
            if let Some(fault) = linter.job_fault(position, job) {
                note("job", format!("the job is unusable: {fault}"));
            } else if let Some(&twin) = twin {
                let other = &linter.entry(twin).id;
                note("job", format!("the job is the same as that of {other}; say what differs"));
            }
        }
        for phrase in &entry.intent_keywords {
            if let Some(fault) = linter.phrase_fault(position, phrase) {
                note("intent_keywords", format!("the intent phrase {} {fault}", quoted(phrase)));
            }
        }
    }
    findings
}

struct Linter<'a> {
    tables: &'a ArchivedTables,
    entries: &'a [&'a Entry],
}

impl Linter<'_> {
    fn entry(&self, position: u32) -> &Entry {
        self.entries[position as usize]
    }

    fn job_fault(&self, position: u32, job: &Job) -> Option<&'static str> {
        let is_write = self.entry(position).verb().is_mutation();
        let is_read_action =
            |action: &String| Job::READS.iter().any(|it| it.eq_ignore_ascii_case(action));
        let says_nothing = |wording: &String| {
            let words = self.tables.lexicon.words(wording);
            let tokens = self.tables.lexicon.tokens(&words, |_| None);
            tokens.iter().all(|token| token.role.is_grammar() || token.role == Role::Provider)
        };
        Some(if job.action.is_empty() || job.thing.is_empty() {
            "it needs an `action` and a `thing`"
        } else if is_write && job.action.iter().any(is_read_action) {
            "this entry is a write, so its `action` is the verb of its change"
        } else if !is_write && !job.action.iter().all(is_read_action) {
            "this entry is a read, so its `action` is list, find or show"
        } else if job.has_action(Job::FIND) && job.condition.is_empty() {
            "`find` needs the `condition` that its rows meet; without one the action is `list`"
        } else if [&job.thing, &job.of, &job.condition].into_iter().flatten().any(says_nothing) {
            "a wording has only grammar or a provider's name; use a word that says what is meant"
        } else if is_write && job.action.iter().any(says_nothing) {
            "an `action` is no verb of change; use one such as set, enable or delete"
        } else {
            return None;
        })
    }

    /// What two entries share exactly when the first wordings of their jobs are the same.
    fn job_key(&self, position: u32, job: &Job) -> impl Ord + use<> {
        let parts = [&job.action, &job.thing, &job.of, &job.within, &job.condition].map(|part| {
            let words = self.tables.lexicon.words(part.first().map_or("", String::as_str));
            let tokens = self.tables.lexicon.tokens(&words, |stem| self.tables.term_of_stem(stem));
            let mentions = Sentence::fragment(&words, tokens).into_iter();
            let mentions = mentions.filter(|mention| mention.role != Role::Provider);
            mentions.map(|mention| (mention.term, mention.is_negated)).collect::<Vec<_>>()
        });
        (self.tables.entry(position).provider.get(), job.only_shows(), parts)
    }

    fn phrase_fault(&self, position: u32, phrase: &str) -> Option<String> {
        match self.answer(position, phrase, None) {
            Some(found) if found == position => {}
            found => {
                let instead = found.map_or("is a miss".to_owned(), |it| {
                    format!("finds {} first", self.entry(it).id)
                });
                return Some(format!(
                    "does not find this entry, but {instead}; name what sets the entry apart"
                ));
            }
        }
        self.entry(position).job.as_ref()?;
        let neighbour = self.answer(position, phrase, Some(position));
        if let Some(other) = neighbour.filter(|&other| !self.may_stand_in(other, position)) {
            return Some(format!(
                "is also answered by {}, which does another job; narrow that entry's job or phrases, or this phrase",
                self.entry(other).id
            ));
        }
        let mut reversed = self.reversals(position, phrase).into_iter();
        let answered =
            reversed.find(|reversed| self.answer(position, reversed, None) == Some(position))?;
        Some(format!(
            "still finds this entry when reversed to {}; give the job and its phrases one direction",
            quoted(&answered)
        ))
    }

    /// The answer among the entries of the same provider as the one at `position`.
    fn answer(&self, position: u32, intent: &str, hidden: Option<u32>) -> Option<u32> {
        let provider = |entry: u32| self.tables.entry(entry).provider.get();
        let passing = (0..self.tables.ids.len())
            .filter(|&entry| provider(entry) == provider(position) && Some(entry) != hidden);
        let query =
            Query { intent, filter: Filter::default(), include_mutations: true, limit: Some(1) };
        let outcome = hits::find(self.tables, &query, Some(&passing.collect::<Vec<_>>()));
        outcome.hits.first().filter(|_| outcome.miss.is_none()).map(|hit| hit.entry as u32)
    }

    /// A read may stand in for another if it returns the same things unfiltered, or if one of the
    /// two names the other as related. A write stands in for nothing.
    fn may_stand_in(&self, other: u32, hidden: u32) -> bool {
        let (a, b) = (self.entry(other), self.entry(hidden));
        let names = |from: &Entry, to: &Entry| from.related.iter().any(|id| id == to.id.as_str());
        let is_same_thing = self.job_wordings(other).any(|wording| {
            let head = wording.head.get();
            let is_shared = |term| self.tables.facts_of(hidden, term).has_any(Facts::IDENTITY);
            // A list of "bucket settings" returns the buckets.
            let terms = self.tables.requirements.get(wording.requirements.into()).iter();
            let mut owner = terms.map(|it| it.term.get()).filter(|&term| term != head);
            let is_list = a.job.as_ref().is_some_and(|job| !job.only_shows());
            is_shared(head)
                || (is_list
                    && self.tables.lexicon.is_in(Class::Aspect, Some(head))
                    && owner.all(is_shared))
        });
        let is_wider =
            is_same_thing && !a.job.as_ref().is_some_and(|job| job.has_action(Job::FIND));
        !a.verb().is_mutation()
            && !b.verb().is_mutation()
            && (is_wider || names(a, b) || names(b, a))
    }

    fn job_wordings(&self, position: u32) -> impl Iterator<Item = &ArchivedWording> {
        self.tables.wordings.get(position).iter().filter(|wording| wording.source() == Source::Job)
    }

    /// The phrase with its verb's opposites, or with its condition turned round.
    fn reversals(&self, position: u32, phrase: &str) -> Vec<String> {
        let (sentence, _) = intent::read(self.tables, phrase);
        match sentence.request {
            Request::Change(verb) => {
                let opposites =
                    verb.term.into_iter().flat_map(|it| self.tables.lexicon.opposites_of(it));
                let (before, after) = (
                    0..sentence.request_words.start,
                    sentence.request_words.end..sentence.words.len(),
                );
                let (before, after) = (sentence.text(before), sentence.text(after));
                opposites
                    .map(|it| {
                        format!("{before} {} {after}", self.tables.name(it)).trim().to_owned()
                    })
                    .collect()
            }
            Request::Read => {
                self.with_condition_reversed(position, &sentence).into_iter().collect()
            }
            Request::Check => Vec::new(),
        }
    }

    /// Restates an audit's phrase as its things, then the opposite of what it says about them.
    fn with_condition_reversed(&self, position: u32, sentence: &Sentence) -> Option<String> {
        let has_sign = |term: Term, sign: Sign| {
            let lists = self
                .job_wordings(position)
                .map(|it| self.tables.requirements.get(it.requirements.into()));
            lists.flatten().any(|it| it.term.get() == term && it.sign() == sign)
        };
        let job = self.entry(position).job.as_ref().filter(|job| job.has_action(Job::FIND))?;
        // A job may find both ways, as in "expiring, or without an expiry date".
        let condition = sentence.mentions.iter().find(|mention| {
            mention.importance == Importance::Essential
                && mention.term.is_some_and(|term| {
                    !self.tables.facts_of(position, term).has_any(Facts::IDENTITY)
                        && has_sign(term, Sign::Stated) != has_sign(term, Sign::Negated)
                })
        })?;
        let with = if condition.is_negated { "with" } else { "without" };
        Some(format!("{} {with} {}", job.thing.first()?, self.tables.name(condition.term?)))
    }
}
