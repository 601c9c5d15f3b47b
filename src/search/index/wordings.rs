//! The wordings of an entry: the complete ways of asking for its job.
//!
//! Each combination of a job's alternatives is one wording, and so are the title and each intent
//! phrase. A wording has *requirements*: the terms that an intent must mention, each in its
//! direction.

use rkyv::{Archive, Serialize};

use super::facts::{EntryFacts, Facts};
use super::reader::Reader;
use crate::catalog::{Entry, Job};
use crate::search::flat::number;
use crate::search::sentence::{Importance, Mention, Number, Request, Sentence};
use crate::search::text::{Actions, Class, Role, Term, Token};

/// A job with more combinations of alternatives than this keeps only the first ones.
const MAX_JOB_WORDINGS: usize = 200;

#[derive(Archive, Serialize)]
pub struct Wording {
    /// For a change, the verb that asks for it. A read has none.
    pub verb: Term,
    /// The actions whose verbs ask for it too.
    pub actions: Actions,
    /// What it is about: a read's subject, or the object of a change.
    pub head: Term,
    /// Which of the index's lists of requirements is this wording's.
    pub requirements: u32,
    source: u8,
    /// 1 if its head is plural. A write then changes all of them at once: "revoke sessions".
    is_plural: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Job,
    Phrase,
    /// A phrase that states a rule. It shows no direction, so it stands only for another check.
    Rule,
    /// A change that the description of a read says that it also covers.
    Description,
}

#[derive(Archive, Serialize, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Requirement {
    pub term: Term,
    sign: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// A thing's name, which a negation nearby does not change.
    Either,
    Stated,
    Negated,
}

impl ArchivedWording {
    pub fn source(&self) -> Source {
        [Source::Job, Source::Phrase, Source::Rule, Source::Description]
            [usize::from(self.source) % 4]
    }

    pub fn is_plural(&self) -> bool {
        self.is_plural == 1
    }
}

impl ArchivedRequirement {
    pub fn sign(&self) -> Sign {
        [Sign::Either, Sign::Stated, Sign::Negated][usize::from(self.sign) % 3]
    }
}

/// A wording before it is stored.
#[derive(Clone)]
struct Draft {
    verb: Option<Term>,
    actions: Actions,
    head: Option<Term>,
    requirements: Vec<Requirement>,
    source: Source,
    is_plural: bool,
}

/// The entry's wordings. Their lists of requirements are appended to `requirements`.
pub fn of_entry(
    reader: &mut Reader<'_>,
    entry: &Entry,
    facts: &EntryFacts<'_>,
    requirements: &mut Vec<Vec<Requirement>>,
) -> Vec<Wording> {
    let is_write = entry.verb().is_mutation();
    let mut drafts = entry.job.as_ref().map_or_else(Vec::new, |job| of_job(reader, job, is_write));
    let declared = drafts.len();
    let is_audit = entry.job.as_ref().is_some_and(|job| !job.condition.is_empty());

    for text in [&entry.title].into_iter().chain(&entry.intent_keywords) {
        let sentence = reader.sentence(text);
        let mut draft = of_phrase(&sentence, facts);
        let is_about_thing = |job: &Draft| {
            job.head.is_some_and(|head| {
                reader.lexicon.looser_than(head).chain([head]).any(|it| Some(it) == draft.head)
            })
        };
        let same_thing: Vec<&Draft> =
            drafts[..declared].iter().filter(|it| is_about_thing(it)).collect();
        if entry.job.is_some() {
            // A phrase brings its own verb. It has the job's synonyms only for the job's own
            // object.
            let actions = same_thing.iter().fold(Actions::NONE, |all, job| all | job.actions);
            let agrees = draft.actions.overlaps(actions)
                || same_thing.iter().any(|job| job.verb == draft.verb);
            draft.actions = if agrees { actions } else { Actions::NONE };
            // "Delete old keys" is only a way of speaking, where the job is to delete one.
            draft.is_plural &= !is_write
                || same_thing.is_empty()
                || same_thing.iter().any(|job| job.is_plural)
                || sentence.subject().is_some_and(|it| it.number == Number::Every);
        }
        // A phrase that is read as no more than a thing's name would answer a request for all of
        // them.
        let says_more = draft.requirements.iter().any(|it| {
            it.sign == Sign::Negated as u8
                || (it.sign == Sign::Stated as u8
                    && !(is_audit && reader.lexicon.role(it.term) == Role::Scope))
        });
        let is_distinct = says_more || entry.job.is_none() || (!is_audit && !same_thing.is_empty());
        if draft.verb.is_some() || (!is_write && is_distinct) {
            drafts.push(draft);
        }
    }
    if entry.job.is_none() && !is_write {
        drafts.extend(of_description(reader, &entry.description));
    }

    let store = |mut draft: Draft| {
        draft.requirements.sort_unstable();
        draft.requirements.dedup();
        requirements.push(draft.requirements);
        Wording {
            verb: Term::stored(draft.verb),
            actions: draft.actions,
            head: Term::stored(draft.head),
            requirements: number(requirements.len() - 1),
            source: draft.source as u8,
            is_plural: draft.is_plural.into(),
        }
    };
    let is_usable = |it: &Draft| it.source == Source::Description || !it.requirements.is_empty();
    drafts.into_iter().filter(is_usable).map(store).collect()
}

fn of_job(reader: &mut Reader<'_>, job: &Job, is_write: bool) -> Vec<Draft> {
    let lexicon = reader.lexicon;
    let mut read = |wordings: &[String]| -> Vec<Vec<Mention>> {
        let read = wordings.iter().map(|wording| reader.fragment(wording));
        read.chain(wordings.is_empty().then(Vec::new)).collect()
    };
    let (things, owners, mut conditions) = (read(&job.thing), read(&job.of), read(&job.condition));
    // A condition that is read as nothing would make an audit answer for every thing.
    conditions.retain(|it| job.condition.is_empty() || needed(it).next().is_some());
    let verbs = read(if is_write { &job.action } else { &[] });

    let is_plain_read = !is_write && job.condition.is_empty();
    let mut drafts = Vec::new();
    let pairs = things.iter().flat_map(|thing| owners.iter().map(move |owner| (thing, owner)));
    for (thing, owner) in pairs {
        for (verb, condition) in verbs.iter().flat_map(|it| conditions.iter().map(move |c| (it, c)))
        {
            if drafts.len() >= MAX_JOB_WORDINGS {
                return drafts;
            }
            // "Make private" is read as the verb "block" and the setting "public".
            let setting = verb.get(1..).unwrap_or_default();
            let verb = verb.first().and_then(|verb| verb.term);
            let object = needed(setting).last().or(needed(thing).last());
            // A read of a setting shows it whichever way it is set.
            let is_name = |it: &Mention| {
                it.role <= Role::Scope
                    || it.role == Role::Light
                    || (is_plain_read
                        && thing.len() > 1
                        && thing.last().is_some_and(|head| head.term == it.term))
            };
            let nouns = needed(thing).chain(needed(owner)).map(|it| (it, is_name(it)));
            let others =
                needed(condition).chain(needed(setting)).map(|it| (it, it.role.is_product()));
            let draft = Draft {
                verb,
                actions: verb.map_or(Actions::NONE, |verb| lexicon.actions_named_by(verb)),
                head: object.and_then(|object| object.term),
                requirements: nouns
                    .chain(others)
                    .filter_map(|(it, is_name)| requirement(it, is_name))
                    .collect(),
                source: Source::Job,
                is_plural: object.is_some_and(|object| object.number > Number::One),
            };
            drafts.push(draft.clone());
            // To create a snapshot of a volume is to "snapshot a volume", and so for "tag".
            let brings_about = Actions::CREATE | Actions::SET;
            if (draft.actions.overlaps(brings_about) || (verb.is_some() && verb == draft.head))
                && needed(thing).count() == 1
                && !owner.is_empty()
                // But to set a key's rotation is not to rotate it.
                && object.is_some_and(|object| object.role != Role::Quality)
            {
                drafts.push(Draft {
                    verb: draft.head,
                    actions: Actions::NONE,
                    head: needed(owner).last().and_then(|owner| owner.term),
                    requirements: needed(owner).filter_map(|it| requirement(it, true)).collect(),
                    ..draft.clone()
                });
            }
            // A list of "bucket settings" also answers for buckets, but after the plain list does.
            if let [.., noun, aspect] = &thing[..]
                && !is_write
                && lexicon.is_in(Class::Aspect, aspect.term)
            {
                // Most intents name an organization or a project only as the place to look in.
                let source = if noun.role == Role::Scope { Source::Rule } else { Source::Phrase };
                let mut plain = Draft { head: noun.term, source, ..draft.clone() };
                plain.requirements.retain(|it| Some(it.term) != aspect.term);
                drafts.push(plain);
            }
        }
    }
    drafts
}

/// The mentions in one part of a job that an intent must share. A light word is needed only where
/// it is all that there is, or makes another thing of a noun, as in "account ID" and "EMR fleet".
fn needed(mentions: &[Mention]) -> impl Iterator<Item = &Mention> {
    let is_needed = |&(at, mention): &(usize, &Mention)| match mention.role {
        Role::Provider => false,
        Role::Light if at == 0 => mentions.len() == 1,
        Role::Light => {
            let before = &mentions[at - 1];
            let is_adjacent = before.words.end == mention.words.start;
            before.role.is_thing() || (before.role == Role::Service && is_adjacent)
        }
        _ => mention.importance > Importance::Optional,
    };
    mentions.iter().enumerate().filter(is_needed).map(|(_, mention)| mention)
}

fn of_phrase(sentence: &Sentence, facts: &EntryFacts<'_>) -> Draft {
    let mentions = &sentence.mentions;
    let requirements = mentions.iter().enumerate().filter_map(|(at, mention)| {
        let follows_noun = mentions[..at].last().is_some_and(|before| {
            before.role.is_thing() && before.words.end == mention.words.start
        });
        let names_kind = mention.term.is_some_and(|term| facts.get(term).has_any(Facts::KIND));
        let is_needed = sentence.subject == Some(at)
            || mention.importance > Importance::Optional
            || (mention.role == Role::Light && (follows_noun || names_kind));
        let is_name = mention.role.is_product()
            || (mention.role.is_thing() && facts.get(mention.term?).has_any(Facts::IDENTITY));
        requirement(mention, is_name).filter(|_| is_needed && mention.role != Role::Provider)
    });
    let verb = if let Request::Change(verb) = sentence.request { Some(verb) } else { None };
    Draft {
        verb: verb.and_then(|verb| verb.term),
        actions: verb.map_or(Actions::NONE, |verb| verb.actions),
        head: sentence.subject().and_then(|subject| subject.term),
        requirements: requirements.collect(),
        source: if sentence.request == Request::Check { Source::Rule } else { Source::Phrase },
        is_plural: sentence.subject().is_some_and(|subject| subject.number > Number::One),
    }
}

/// Some of StackQL's reads stand for changes too: "Lists groups, and creates or deletes one."
fn of_description(reader: &mut Reader<'_>, description: &str) -> Vec<Draft> {
    let tokens = reader.tokens(&reader.lexicon.words(description));
    let is_led =
        |at: usize| at == 0 || matches!(tokens[at - 1].role, Role::Conjunction | Role::Lead);
    let verbs = tokens.iter().enumerate();
    let verbs =
        verbs.filter(|&(at, token)| token.role == Role::Verb && token.ends_in_s && is_led(at));
    let draft = |(_, verb): (usize, &Token)| Draft {
        verb: verb.term,
        actions: verb.actions,
        head: None,
        requirements: Vec::new(),
        source: Source::Description,
        is_plural: false,
    };
    verbs.map(draft).collect()
}

fn requirement(mention: &Mention, is_name: bool) -> Option<Requirement> {
    let sign = match (is_name, mention.is_negated) {
        (true, _) => Sign::Either,
        (false, false) => Sign::Stated,
        (false, true) => Sign::Negated,
    };
    Some(Requirement { term: mention.term?, sign: sign as u8 })
}
