//! Decides whether an intent that has all of a wording's terms is also *about* the same thing.

use super::Case;
use super::agreement::{Agreement, stands_for};
use crate::search::index::{ArchivedWording, Facts, Source};
use crate::search::sentence::{Importance, Mention, Number, Request};
use crate::search::text::{Actions, Class, Role, Term};

/// Whether the intent is about what the wording is about. The same terms make different requests:
/// "the users in a group" and "the groups of a user".
pub fn has_subject(case: &Case<'_>, wording: &ArchivedWording, agreement: &Agreement) -> bool {
    let intent = case.intent;
    let (Some(head), Some(at)) = (wording.head.get().present(), intent.subject) else {
        return wording.head.get().present().is_none() || !intent.request.is_change();
    };
    let subject = &intent.mentions[at];
    if is_child_of_rows(case, subject) || is_only_labelled(case, subject) {
        return false;
    }
    if stands_for(case, subject, head) {
        return means_head(case, wording, subject);
    }
    if let Request::Change(verb) = intent.request {
        // "Set the log group to 30 days of retention" is to set the retention.
        let is_required = agreement.has(at);
        // The "minimum TLS version" is a side of the setting "TLS".
        let is_aspect = subject.role == Role::Quality
            && case.tables.lexicon.role(head) == Role::Quality
            && case.facts(subject).has_any(Facts::STATED);
        return (is_required && verb.actions.are(Actions::SET)) || is_aspect;
    }
    // A condition pins an audit down, however the intent is turned: "VPC flow logs should be on".
    if case.tables.entry(case.entry).is_audit() {
        // But RDS clusters are not the instances that the service's name alone stands for.
        let is_own =
            agreement.has(at) || case.facts(subject).has_any(Facts::IDENTITY | Facts::COVERED);
        let is_named = |it: &Mention| !it.is_main_thing && stands_for(case, it, head);
        // Nor are "the keys of an account" the accounts that use keys.
        let is_child = intent.request == Request::Read
            && subject.is_children
            && !case.facts(subject).has_any(Facts::IDENTITY | Facts::COLUMN);
        return !is_child
            && (is_own || subject.role != Role::Resource || intent.mentions.iter().any(is_named));
    }
    !case.tables.lexicon.role(head).is_thing() || is_shown_by_rows(case, subject, head)
}

/// Whether a subject that stands for the wording's head, perhaps as a looser word, really means it.
fn means_head(case: &Case<'_>, wording: &ArchivedWording, subject: &Mention) -> bool {
    let (intent, head) = (case.intent, Some(wording.head.get()));
    if case.tables.entry(case.entry).is_write() {
        // "A container in a container group" is not the group.
        let thing = if wording.source() == Source::Job { case.thing() } else { head };
        let is_place = |it: &Mention| {
            it.term == thing
                && it.importance == Importance::Essential
                && it.words.start > subject.words.end
                && intent.words[subject.words.end..it.words.start]
                    .iter()
                    .any(|link| matches!(&*link.text, "in" | "on" | "inside"))
        };
        return subject.term == thing || !intent.mentions.iter().any(is_place);
    }
    // "Users" means a repository's collaborators only where the repository is mentioned too. Nor
    // does a looser word mean the thing where that is named as its parent, as in "the functions in
    // this function app", or where something else is asked for.
    let is_other = |it: &Mention| {
        (it.term == head
            && it.is_particular
            && subject.number > Number::One
            && it.importance == Importance::Essential)
            || (it.is_asked && !case.facts(it).has_any(Facts::IDENTITY))
    };
    subject.term == head || !(case.has_unasked_parent() || intent.mentions.iter().any(is_other))
}

/// "List the engine versions (aws memorydb)" does not ask for MemoryDB's main thing, its clusters.
fn is_only_labelled(case: &Case<'_>, subject: &Mention) -> bool {
    let is_asked_instead = |it: &Mention| {
        !it.is_kind
            && it.number > Number::One
            && it.importance > Importance::Implied
            && !case.facts(it).has_any(Facts::IDENTITY | Facts::SEVERAL)
    };
    subject.is_main_thing
        && subject.is_kind
        && case.intent.request == Request::Read
        && case.intent.mentions.iter().any(is_asked_instead)
}

/// Whether a plain read whose rows are `head`s settles an intent about another subject.
fn is_shown_by_rows(case: &Case<'_>, subject: &Mention, head: Term) -> bool {
    let intent = case.intent;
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
    // A looser word before the subject makes another thing of it: "log destinations" are not flow
    // logs.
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
pub fn checks_column(case: &Case<'_>) -> bool {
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
pub fn asks_for_attribute(case: &Case<'_>) -> bool {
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

/// Whether the intent is a rule about the entry's service as a whole, and about something in its
/// columns: "AppSync has logging enabled".
pub fn is_about_service(case: &Case<'_>) -> bool {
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
