//! The first half of judging: does the intent ask for all of one wording of the entry's job?

use super::{Case, Difference};
use crate::search::index::{ArchivedWording, Facts, Sign, Source};
use crate::search::sentence::{Importance, Mention, Number, Request, Verb};
use crate::search::text::{Actions, Class, Role, Term};

/// Which of the intent's mentions met the wording's requirements, as a bit for each position.
#[derive(Default)]
pub struct Agreement {
    /// By the very term.
    pub exact: u128,
    /// By a looser one: "server" for "VM".
    pub loose: u128,
    /// The intent has an audit's condition but not its thing: "what is open in PagerDuty".
    pub lacks_thing: bool,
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
    let may_lack_head = wording.source() == Source::Job && is_about_service(case);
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

/// Whether the intent is a rule about the entry's service as a whole, and about something in its
/// columns: "AppSync has logging enabled".
fn is_about_service(case: &Case<'_>) -> bool {
    let (intent, info) = (case.intent, case.tables.entry(case.entry));
    let is_column = |it: &Mention| {
        let facts = case.facts(it);
        facts.has_any(Facts::COLUMN) && !facts.has_any(Facts::IDENTITY)
    };
    let is_own_service =
        |it: &Mention| it.role == Role::Service && case.facts(it).has_any(Facts::IDENTITY);
    (intent.request == Request::Check || intent.is_keywords)
        && info.declares_job()
        && !(info.is_audit() || info.is_write() || info.takes_one())
        && intent.subject().is_none_or(|it| it.number == Number::One && is_column(it))
        && intent.mentions.iter().any(is_own_service)
        && intent.mentions.iter().any(|it| it.importance == Importance::Essential && is_column(it))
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

/// Whether the intent is about what the wording is about. The same terms make different requests:
/// "the users in a group" and "the groups of a user".
fn has_subject(case: &Case<'_>, wording: &ArchivedWording, agreement: &Agreement) -> bool {
    let intent = case.intent;
    let (Some(head), Some(at)) = (wording.head.get().present(), intent.subject) else {
        return wording.head.get().present().is_none()
            || !matches!(intent.request, Request::Change(_));
    };
    let subject = &intent.mentions[at];
    // "List the engine versions (aws memorydb)" does not ask for MemoryDB's clusters.
    let is_asked_instead = |it: &Mention| {
        !it.is_kind
            && it.number > Number::One
            && it.importance > Importance::Implied
            && !case.facts(it).has_any(Facts::IDENTITY | Facts::SEVERAL)
    };
    if subject.is_main_thing
        && subject.is_kind
        && intent.request == Request::Read
        && intent.mentions.iter().any(is_asked_instead)
    {
        return false;
    }
    if is_child_of_rows(case, subject) {
        return false;
    }
    if stands_for(case, subject, head) {
        // "Users" means a repository's collaborators only where the repository is mentioned too.
        // Nor does a looser word mean the thing where that is named as its parent, as in "the
        // functions in this function app", or where something else is asked for.
        let is_other = |it: &Mention| {
            (it.term == Some(head)
                && it.is_particular
                && subject.number > Number::One
                && it.importance == Importance::Essential)
                || (it.is_asked && !case.facts(it).has_any(Facts::IDENTITY))
        };
        if case.tables.entry(case.entry).is_write() {
            let thing = if wording.source() == Source::Job { case.thing() } else { Some(head) };
            let is_place = |it: &Mention| {
                it.term == thing
                    && it.importance == Importance::Essential
                    && it.words.start > subject.words.end
                    && intent.words[subject.words.end].text == "in"
            };
            return subject.term == thing || !intent.mentions.iter().any(is_place);
        }
        return subject.term == Some(head)
            || !(case.has_unasked_parent() || intent.mentions.iter().any(is_other));
    }
    if let Request::Change(verb) = intent.request {
        // "Set the log group to 30 days of retention" is to set the retention.
        let is_required = (agreement.exact | agreement.loose) >> at & 1 == 1;
        // The "minimum TLS version" is a side of the setting "TLS".
        let is_aspect = subject.role == Role::Quality
            && case.tables.lexicon.role(head) == Role::Quality
            && case.facts(subject).has_any(Facts::STATED);
        return (is_required && verb.actions.are(Actions::SET)) || is_aspect;
    }
    // A condition pins an audit down, however the intent is turned: "VPC flow logs should be on".
    if case.tables.entry(case.entry).is_audit() {
        // But RDS clusters are not the instances that the service's name alone stands for.
        let is_own = (agreement.exact | agreement.loose) >> at & 1 == 1
            || case.facts(subject).has_any(Facts::IDENTITY | Facts::COVERED);
        let is_named = |it: &Mention| !it.is_main_thing && stands_for(case, it, head);
        // Nor are "the keys of an account" the accounts that use keys.
        let is_child = intent.request == Request::Read
            && subject.is_children
            && !case.facts(subject).has_any(Facts::IDENTITY | Facts::COLUMN);
        return !is_child
            && (is_own || subject.role != Role::Resource || intent.mentions.iter().any(is_named));
    }
    if !case.tables.lexicon.role(head).is_thing() {
        return true;
    }
    let named = |it: &Mention| !it.is_main_thing && stands_for(case, it, head);
    // A rule about a parent is settled by its children: "each load balancer has a listener".
    let is_parent = case.facts(subject).has_any(Facts::SINGLE);
    if intent.request == Request::Check
        && (is_parent || subject.role == Role::Scope)
        && intent.mentions.iter().any(named)
    {
        return true;
    }
    // A label may end in a word that is not known as a thing: "(GitHub repository SBOM)".
    let ends_label = |it: &Mention| it.is_kind && it.words.start >= subject.words.end && named(it);
    if intent.mentions.iter().any(ends_label) {
        return true;
    }
    // "List the objects (S3 bucket)".
    let is_around = is_parent || !subject.role.is_thing() || case.is_labelled_place(subject);
    if is_around && intent.mentions.iter().any(|it| it.is_asked && named(it)) {
        return true;
    }
    if checks_column(case) || asks_for_attribute(case) {
        let mut before = intent.mentions.iter().filter(|it| it.words.start <= subject.words.start);
        if before.any(|it| stands_for(case, it, head)) {
            return true;
        }
    }
    // A list gives "the tags of each instance", but not "the instances without a volume".
    // A looser word before the subject makes another thing of it: "log destinations" are not flow logs.
    let names_head = |it: &Mention| {
        named(it)
            && !it.is_negated
            && (it.term == Some(head)
                || it.words.start > subject.words.start
                || it.number > Number::One
                || it.is_particular)
    };
    case.facts(subject).has_any(Facts::WHOLE_COLUMN) && intent.mentions.iter().any(names_head)
}

/// Whether the intent is a rule about one thing that the entry has a column for, as "the ACR admin
/// user is disabled" is for a list of registries.
fn checks_column(case: &Case<'_>) -> bool {
    let intent = case.intent;
    let Some(subject) = intent.subject() else { return false };
    // Straight after its service, as in "RDS snapshot", it is a thing in its own right.
    let is_described = intent.mentions.iter().any(|it| {
        it.words.end == subject.words.start && !it.role.is_product() && !it.is_main_thing
    });
    (intent.request == Request::Check || intent.is_keywords)
        && is_described
        && subject.number == Number::One
        && case.facts(subject).has_any(Facts::COLUMN)
}

/// Whether the subject is a part of a thing that the entry has a column for: "Aurora endpoints".
fn asks_for_attribute(case: &Case<'_>) -> bool {
    case.intent.subject().is_some_and(|subject| {
        case.tables.lexicon.is_in(Class::Attribute, subject.term)
            && !subject.is_kind
            && !case.tables.entry(case.entry).takes_one()
            && case.facts(subject).has_any(Facts::WHOLE_COLUMN)
    })
}

/// Whether the subject is several things that belong to one of the entry's own rows, and no column
/// holds them: "the databases on server pg1", for a list of servers.
fn is_child_of_rows(case: &Case<'_>, subject: &Mention) -> bool {
    let info = case.tables.entry(case.entry);
    let is_parent = |it: &Mention| {
        it.is_particular && it.term == case.thing() && it.words.start > subject.words.start
    };
    subject.is_children
        && info.declares_job()
        && !(info.is_write() || info.is_audit() || info.takes_one())
        && subject.term != case.thing()
        && !case.facts(subject).has_any(Facts::COLUMN)
        && case.intent.mentions.iter().any(is_parent)
}
