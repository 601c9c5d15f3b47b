//! The facts of an entry: the terms that it can account for when an intent mentions them, and why.

use std::collections::BTreeMap;
use std::ops::BitOr;

use rkyv::{Archive, Serialize};

use super::build::families;
use super::postings::services;
use super::reader::Reader;
use crate::catalog::{Entry, Job, Output};
use crate::search::sentence::{Importance, Mention, Number, Request};
use crate::search::text::{ArchivedLexicon, Class, Role, Term};
use crate::template::Param;

/// The column that marks a row as no real one. It says nothing about what an entry can find.
const INCOMPLETE_COLUMN: &str = "incomplete";

/// What one entry has to do with one term, as a set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts(u16);

impl Facts {
    pub const NONE: Self = Self(0);
    /// It is the entry's provider or service, its thing, or its thing's parent.
    pub const IDENTITY: Self = Self(1);
    /// The entry is about a single one of these, which a parameter names.
    pub const SINGLE: Self = Self(2);
    /// It can be read from the rows, whichever way it goes.
    pub const COLUMN: Self = Self(4);
    /// A column holds just this, so it may be what is asked for: "the *tags* of a bucket".
    pub const WHOLE_COLUMN: Self = Self(8);
    pub const PARAMETER: Self = Self(16);
    /// The entry's own words use it, without negating it.
    pub const STATED: Self = Self(32);
    /// The entry's own words use it, negated.
    pub const NEGATED: Self = Self(64);
    /// One of the entry's phrases uses it in a rule, which shows no direction.
    pub const CHECKED: Self = Self(128);
    /// A column or one of the entry's phrases has several of them: `tags`, but not `version`.
    pub const SEVERAL: Self = Self(256);
    /// It is a word in the name of the job's thing, or of that thing's parent.
    pub const KIND: Self = Self(512);
    /// The job's `covers` has it.
    pub const COVERED: Self = Self(1024);

    pub fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn direction_of(mention: &Mention) -> Self {
        if mention.is_negated { Self::NEGATED } else { Self::STATED }
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Archive, Serialize)]
pub struct TermFacts {
    pub term: Term,
    facts: u16,
    /// A bit for each column that has the term.
    pub columns: u32,
}

impl ArchivedTermFacts {
    pub fn get(&self) -> Facts {
        Facts(self.facts.to_native())
    }
}

/// An entry's facts while they are gathered.
pub struct EntryFacts<'a> {
    lexicon: &'a ArchivedLexicon,
    by_term: BTreeMap<Term, (Facts, u32)>,
    /// The bit of the column that is being read, if one is.
    column: u32,
}

pub(super) fn outputs(entry: &Entry) -> impl Iterator<Item = &Output> {
    entry.outputs.iter().filter(|output| output.name != INCOMPLETE_COLUMN)
}

pub fn of_entry<'a>(reader: &mut Reader<'a>, entry: &Entry) -> EntryFacts<'a> {
    let mut facts = EntryFacts { lexicon: reader.lexicon, by_term: BTreeMap::new(), column: 0 };
    for family in families(reader.lexicon, entry) {
        facts.add(Some(family), Facts::IDENTITY);
    }
    let services = services(reader, entry);
    for service in reader.fragment(&services) {
        // Some services are named after a thing, such as `roles`, that the entry is not about.
        facts.add(
            service.term,
            if service.role.is_thing() { Facts::STATED } else { Facts::IDENTITY },
        );
    }
    if let Some(job) = &entry.job {
        facts.add_job(reader, job);
    }
    for (position, output) in (0..).zip(outputs(entry)) {
        facts.column = 1_u32.rotate_left(position);
        facts.add_column(reader, output);
    }
    facts.column = 0;
    for param in &entry.params {
        facts.add_parameter(reader, param, entry.verb().is_mutation());
    }

    let is_write = entry.verb().is_mutation();
    for phrase in entry.intent_keywords.iter().chain([&entry.title]) {
        let sentence = reader.sentence(phrase);
        // A second verb, as in "enable block public access", holds only in its own phrase.
        let is_fact = |mention: &&Mention| {
            mention.importance > Importance::Implied && !(is_write && mention.role == Role::Verb)
        };
        for mention in sentence.mentions.iter().filter(is_fact) {
            if mention.is_children || sentence.subject().is_some_and(|it| it.words == mention.words)
            {
                facts.add_if_several(mention);
            }
            let is_rule = sentence.request == Request::Check;
            facts.add(
                mention.term,
                if is_rule { Facts::CHECKED } else { Facts::direction_of(mention) },
            );
        }
    }
    // A description also names what an entry leaves alone, so its nouns prove nothing. Nor do the
    // settings in a write's: "creates a bucket with public access blocked".
    for mention in reader.fragment(&entry.description) {
        let is_setting = !is_write && mention.role > Role::Scope;
        if (mention.role.is_plain() || is_setting) && !mention.is_negated {
            facts.add(mention.term, Facts::STATED);
        }
    }
    facts
}

impl EntryFacts<'_> {
    pub fn get(&self, term: Term) -> Facts {
        self.by_term.get(&term).map_or(Facts::NONE, |&(facts, _)| facts)
    }

    pub fn stored(self) -> Vec<TermFacts> {
        let stored = |(term, (Facts(facts), columns))| TermFacts { term, facts, columns };
        self.by_term.into_iter().map(stored).collect()
    }

    fn add_job(&mut self, reader: &mut Reader<'_>, job: &Job) {
        let parts = [(&job.thing, job.only_shows()), (&job.of, true), (&job.within, true)];
        for (wordings, is_single) in parts {
            for wording in wordings {
                let mentions = reader.fragment(wording);
                for mention in &mentions {
                    // A write's thing may be a setting, which has a direction.
                    let is_noun = mention.role <= Role::Scope;
                    let facts =
                        if is_noun { Facts::IDENTITY } else { Facts::direction_of(mention) };
                    self.add(mention.term, facts | Facts::KIND);
                }
                let head = mentions.last().filter(|head| is_single && !head.role.is_product());
                self.add(head.and_then(|head| head.term), Facts::SINGLE);
            }
        }
        for mentions in job.condition.iter().map(|wording| reader.fragment(wording)) {
            for mention in &mentions {
                self.add(mention.term, Facts::direction_of(mention));
            }
            // A light word that is a whole condition, such as "count", is needed like a name.
            if let [only] = &mentions[..]
                && only.role == Role::Light
            {
                self.add(only.term, Facts::KIND);
            }
        }
        let is_read = Job::READS.iter().any(|action| job.has_action(action));
        for mentions in job.covers.iter().map(|wording| reader.fragment(wording)) {
            for mention in &mentions {
                self.add_if_several(mention);
                // A list of the unresolved alerts does not show the resolved ones.
                let is_left_out =
                    mention.is_negated && self.lexicon.is_in(Class::State, mention.term);
                self.add(
                    mention.term,
                    if is_read && !is_left_out {
                        Facts::COLUMN | Facts::COVERED
                    } else {
                        Facts::direction_of(mention)
                    },
                );
            }
            self.add(
                mentions.last().filter(|_| is_read).and_then(|head| head.term),
                Facts::WHOLE_COLUMN,
            );
        }
    }

    fn add_column(&mut self, reader: &mut Reader<'_>, output: &Output) {
        let name = reader.fragment(&output.name);
        // `security_group_ids` holds security groups, but `default_branch` does not hold the
        // branches.
        let is_own = |mention: &&Mention| {
            mention.role != Role::Light
                && !mention.term.is_some_and(|term| self.get(term).has_any(Facts::IDENTITY))
        };
        // A number called `comments` counts them, and does not hold them.
        let is_plural = name.last().is_some_and(|last| last.number > Number::One);
        let is_count = output.name.ends_with("count")
            || (is_plural
                && output.kind == "integer"
                && name.last().is_some_and(|it| it.role == Role::Resource));
        let is_whole = name.iter().filter(is_own).count() <= 1 && !is_count;
        let facts = if is_whole { Facts::COLUMN | Facts::WHOLE_COLUMN } else { Facts::COLUMN };
        let facts = if is_plural && !is_count { facts | Facts::SEVERAL } else { facts };
        for term in name.iter().filter_map(|mention| mention.term) {
            self.add(Some(term), facts);
            for readable in self.lexicon.readable_from(term) {
                self.add_exactly(readable, facts);
            }
        }
        // A description gives the column's values. Its nouns are mostly what the row is about.
        let description = reader.fragment(&output.description);
        description
            .iter()
            .filter(|it| !is_count && it.role != Role::Verb)
            .for_each(|mention| self.add_if_several(mention));
        // Nor is a state a value of a column such as `base_branch`, "that it would merge into".
        let has_states = name.iter().any(|it| it.role == Role::Quality || it.role == Role::Verb);
        let is_value = |it: &&Mention| {
            !it.role.is_thing() && (has_states || !reader.lexicon.is_in(Class::State, it.term))
        };
        for value in description.iter().filter(is_value) {
            self.add(value.term, Facts::COLUMN);
        }
        // "When it was created" shows which are old, and any time which are recent.
        if ["When ", "Time ", "Date "].iter().any(|start| output.description.starts_with(start)) {
            let events = description.iter().filter(is_value).filter_map(|event| event.term);
            for event in events.chain([self.lexicon.timestamp.get()]) {
                for readable in self.lexicon.readable_from(event) {
                    self.add_exactly(readable, Facts::COLUMN);
                }
            }
        }
    }

    fn add_parameter(&mut self, reader: &mut Reader<'_>, param: &Param, is_write: bool) {
        let lexicon = self.lexicon;
        for term in reader.fragment(&param.name).iter().filter_map(|mention| mention.term) {
            self.add(Some(term), Facts::PARAMETER);
            // A `record_type` takes "CNAME", unless it has choices to say what it takes.
            let values = lexicon.readable_from(term).filter(|_| param.choices.is_empty());
            for value in values.filter(|&it| lexicon.role(it) == Role::Quality) {
                self.add_exactly(value, Facts::PARAMETER);
            }
        }
        for choice in reader.fragment(&param.choices.join(", ")) {
            self.add(choice.term.filter(|_| !choice.is_negated), Facts::PARAMETER);
        }
        let description = param.description.as_deref().filter(|_| is_write).unwrap_or_default();
        for word in reader
            .fragment(description)
            .iter()
            .filter(|it| it.role.is_plain() || it.role == Role::Light)
        {
            self.add(word.term.filter(|_| !word.is_negated), Facts::STATED);
        }
    }

    fn add_if_several(&mut self, mention: &Mention) {
        if let Some(term) = mention.term.filter(|_| mention.number > Number::One) {
            self.add_exactly(term, Facts::SEVERAL);
        }
    }

    /// Notes the facts for `term` and for the looser terms that it implies.
    fn add(&mut self, term: Option<Term>, facts: Facts) {
        let Some(term) = term else { return };
        for term in self.lexicon.implied_by(term).chain([term]) {
            self.add_exactly(term, facts);
        }
    }

    fn add_exactly(&mut self, term: Term, facts: Facts) {
        let (known, columns) = self.by_term.entry(term).or_default();
        *known = *known | facts;
        if facts.has_any(Facts::COLUMN) {
            *columns |= self.column;
        }
    }
}
