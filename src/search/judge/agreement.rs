//! The first half of judging: does the intent ask for all of one wording of the entry's job?

use super::subject::{asks_for_attribute, checks_column, has_subject};
use super::{Case, Difference};
use crate::search::index::{ArchivedWording, Sign, Source};
use crate::search::sentence::{Mention, Request, Verb};
use crate::search::text::{Class, Role, Term};

/// Which of the intent's mentions met the wording's requirements, as a bit for each position.
#[derive(Default)]
pub struct Agreement {
    /// By the very term.
    pub exact: u128,
    /// By a looser one: "server" for "VM".
    pub loose: u128,
    /// The intent has a condition or a column of the entry, but not its thing: "what is open in
    /// PagerDuty".
    pub lacks_thing: bool,
}

impl Agreement {
    /// Whether the mention at `at` meets one of the wording's requirements.
    pub fn has(&self, at: usize) -> bool {
        (self.exact | self.loose) >> at & 1 == 1
    }
}

pub fn agree(case: &Case<'_>, wording: &ArchivedWording) -> Result<Agreement, Difference> {
    let is_same_action = match case.intent.request {
        Request::Change(verb) => has_verb(wording, verb),
        Request::Read => wording.verb.get().present().is_none() && wording.source() != Source::Rule,
        Request::Check => wording.verb.get().present().is_none(),
    };
    if !is_same_action || wording.source() == Source::Description {
        return Err(Difference::OtherAction);
    }

    let is_audit = case.tables.entry(case.entry).is_audit();
    let mut agreement = Agreement::default();
    let (mut difference, mut lacks_name, mut conditions) = (None, false, 0);
    let mut lacks_service = false;
    // "Is SSH open to the internet" names no thing, but can be about only one.
    let may_lack_name = is_audit && case.intent.subject.is_none();
    let may_lack_head = wording.source() == Source::Job && case.is_about_service;
    let mut lacks_head = false;
    let requirements = case.tables.requirements.get(wording.requirements.into());
    // Most wordings fail here, before any mention is looked at.
    let is_excusable = (is_audit && wording.source() == Source::Job) || may_lack_head;
    if !is_excusable && !requirements.iter().all(|it| case.intent.terms.may_have(it.term.get())) {
        return Err(Difference::OtherThing);
    }
    for requirement in requirements {
        let (term, sign) = (requirement.term.get(), requirement.sign());
        let is_possible = case.intent.terms.may_have(term);
        let met = if is_possible { meet(case, term, sign, &mut agreement) } else { Met::No };
        match (met, sign) {
            (Met::Yes, Sign::Either) => {}
            (Met::Yes, _) => conditions += 1,
            (_, Sign::Either) if may_lack_head && term == wording.head.get() => lacks_head = true,
            (_, Sign::Either) if may_lack_name && wording.source() == Source::Job => {
                lacks_name = true;
                lacks_service |= case.tables.lexicon.role(term) == Role::Service;
            }
            (_, Sign::Either) => return Err(Difference::OtherThing),
            _ if wording.source() != Source::Job => return Err(Difference::Narrower),
            (Met::Reversed, _) => _ = difference.get_or_insert(Difference::Opposite),
            (Met::No, _) if is_audit => difference = Some(Difference::Narrower),
            (Met::No, _) => return Err(Difference::OtherThing),
        }
    }
    match difference {
        Some(_) if lacks_name && conditions < 2 => Err(Difference::OtherThing),
        Some(_) if lacks_head => Err(Difference::OtherThing),
        Some(difference) => Err(difference),
        None if lacks_head => Ok(Agreement { lacks_thing: true, ..agreement }),
        None if lacks_service && conditions < 2 => Err(Difference::OtherThing),
        None if lacks_name && conditions < 2 => Ok(Agreement { lacks_thing: true, ..agreement }),
        None if has_subject(case, wording, &agreement) => Ok(agreement),
        None => Err(Difference::OtherThing),
    }
}

enum Met {
    Yes,
    /// The intent has the term, but in the other direction.
    Reversed,
    No,
}

/// Looks for one requirement among the intent's mentions, and notes those that meet it.
fn meet(case: &Case<'_>, term: Term, sign: Sign, agreement: &mut Agreement) -> Met {
    let info = case.tables.entry(case.entry);
    let is_plain_read = info.declares_job() && !info.is_audit() && !info.is_write();
    let mut met = Met::No;
    for (at, mention) in case.intent.mentions.iter().enumerate() {
        if term == case.tables.lexicon.resource.get()
            && mention.role == Role::Resource
            && case.is_any_resource(mention)
        {
            met = Met::Yes;
        }
        let is_exact = mention.term == Some(term);
        // A looser word can name a thing, but it would widen a condition: an IP is not a public IP.
        if !(is_exact || (sign == Sign::Either && stands_for(case, mention, term))) {
            continue;
        }
        // "EC2 regions" does not ask for the instances, though they have a region.
        if is_plain_read
            && mention.is_main_thing
            && Some(term) == case.thing()
            && case.intent.subject != Some(at)
            && !checks_column(case)
            && !asks_for_attribute(case)
        {
            continue;
        }
        let has_no_direction = sign == Sign::Either || case.intent.request == Request::Check;
        if has_no_direction || mention.is_negated == (sign == Sign::Negated) {
            met = Met::Yes;
            if is_exact {
                agreement.exact |= 1 << at;
            } else if case.tables.lexicon.role(term) != Role::Service {
                // A "group" shows that IAM is meant, but an entry for IAM does not account for it.
                agreement.loose |= 1 << at;
            }
        } else if matches!(met, Met::No) {
            met = Met::Reversed;
        }
    }
    met
}

pub fn has_verb(wording: &ArchivedWording, verb: Verb) -> bool {
    verb.term == Some(wording.verb.get())
        || (verb.actions | verb.in_context).overlaps(wording.actions.get())
}

/// Whether `mention` is `term`, or a looser word for it.
pub fn stands_for(case: &Case<'_>, mention: &Mention, term: Term) -> bool {
    let Some(said) = mention.term else { return false };
    let lexicon = &case.tables.lexicon;
    said == term
        || (lexicon.looser_than(term).any(|it| it == said)
            // A service implies only its own thing, and not whatever that is a looser word for.
            && !(mention.is_main_thing && lexicon.role(term).is_thing())
            && !(lexicon.role(term) == Role::Service && lexicon.is_in(Class::Common, Some(said))))
}
