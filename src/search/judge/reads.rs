//! How a read accounts for a mention: by its job, its own words, a column or a parameter.

use super::Case;
use super::accounting::{Account, is_only_a_place};
use crate::search::index::Facts;
use crate::search::sentence::{Importance, Mention, Number, Request};
use crate::search::text::{Class, Role};

pub fn for_read(case: &Case<'_>, mention: &Mention, facts: Facts) -> Option<Account> {
    let own_words = match case.intent.request {
        Request::Check => Facts::STATED | Facts::NEGATED | Facts::CHECKED,
        _ => Facts::direction_of(mention),
    };
    let is_state = case.tables.lexicon.is_in(Class::State, mention.term)
        && !case.tables.entry(case.entry).is_audit();
    // An entry for Kubernetes serves EKS, and so AWS too.
    let serves = |it: &Mention| {
        case.intent.request == Request::Read
            && it.provider == mention.term
            && case.facts(it).has_any(Facts::IDENTITY)
    };
    if facts.has_any(Facts::IDENTITY)
        || (mention.role == Role::Provider && case.intent.mentions.iter().any(serves))
    {
        Some(Account::Identity)
    } else if case.is_any_resource(mention) {
        Some(Account::Column)
    } else if mention.is_kind && mention.role != Role::Provider && !is_state {
        for_label(case, mention, facts)
    } else if mention.is_asked && mention.role == Role::Resource && !shows(mention, facts) {
        None
    } else if mention.is_children && !facts.has_any(Facts::SEVERAL) {
        // A function's `version` is not the versions of the function.
        None
    } else if is_state {
        let is_left_out = mention.is_negated && facts.has_any(Facts::NEGATED);
        (is_left_out || facts.has_any(Facts::COLUMN | Facts::PARAMETER)).then_some(Account::Column)
    } else if mention.role == Role::Scope && mention.number > Number::One {
        // A sweep of all accounts is not one account.
        facts.has_any(Facts::COLUMN | Facts::PARAMETER).then_some(Account::Column)
    } else if facts.has_any(own_words)
        || (mention.role.is_product() && facts != Facts::NONE && facts != Facts::SEVERAL)
    {
        Some(Account::OwnWords)
    } else if facts.has_any(Facts::COLUMN | Facts::PARAMETER) {
        Some(Account::Column)
    } else {
        is_only_a_place(case, mention).then_some(Account::Excused)
    }
}

/// A label names the kind of thing, so a key's `key_ring` column does not make it a key ring. Only
/// the words before its noun may be mere descriptions.
fn for_label(case: &Case<'_>, mention: &Mention, facts: Facts) -> Option<Account> {
    let is_modifier = case.intent.subject().is_some_and(|it| mention.words.end <= it.words.start)
        || mention.role == Role::Service
        || case.is_labelled_place(mention);
    let is_subject = case.intent.subject().is_some_and(|it| it.words == mention.words);
    if facts.has_any(Facts::KIND) {
        Some(Account::Identity)
    } else if facts.has_any(Facts::COVERED) && !is_subject {
        Some(Account::Column)
    } else if !is_modifier {
        None
    } else if mention.role == Role::Scope || case.tables.lexicon.is_in(Class::Area, mention.term) {
        Some(Account::Excused)
    } else if mention.role == Role::Service {
        facts.has_any(Facts::STATED).then_some(Account::OwnWords)
    } else {
        (mention.role > Role::Resource && facts.has_any(Facts::STATED | Facts::COLUMN))
            .then_some(Account::OwnWords)
    }
}

/// Whether a column holds the things that `mention` asks for, and not just a count of them.
fn shows(mention: &Mention, facts: Facts) -> bool {
    facts.has_any(Facts::WHOLE_COLUMN)
        || (facts.has_any(Facts::COLUMN) && mention.number == Number::One)
}

/// Whether the mention at `at` only goes with the word beside it, which the entry tests or shows:
/// "a *custom* port", "TLS *encryption*".
pub fn leans_on_neighbour(case: &Case<'_>, at: usize) -> bool {
    let (mentions, lexicon) = (&case.intent.mentions, &case.tables.lexicon);
    let mention = &mentions[at];
    let is_shown = |it: &Mention, by: Facts| {
        case.facts(it).has_any(by) && !case.facts(it).has_any(Facts::IDENTITY)
    };
    let next = mentions.get(at + 1).filter(|next| next.words.start == mention.words.end);
    let before = mentions[..at].last().filter(|before| before.words.end == mention.words.start);
    let is_appraisal = lexicon.is_in(Class::Appraisal, mention.term)
        && next.is_some_and(|noun| is_shown(noun, Facts::COLUMN));
    let is_vessel = lexicon.is_in(Class::Vessel, mention.term)
        && case.intent.request == Request::Check
        && case.intent.subject != Some(at)
        && before.is_some_and(|it| is_shown(it, Facts::COLUMN | Facts::STATED | Facts::NEGATED));
    !case.intent.request.is_change() && (is_appraisal || is_vessel)
}

/// Whether two words make one noun but are in different columns. A `default_branch` and a
/// `delete_on_merge` do not show "default branch deletion".
pub fn is_split(case: &Case<'_>, first: &Mention, second: &Mention) -> bool {
    let columns = |it: &Mention| it.term.map_or(0, |it| case.tables.columns_with(case.entry, it));
    let (a, b) = (columns(first), columns(second));
    second.ends_compound
        && first.importance.min(second.importance) > Importance::Optional
        && a != 0
        && b != 0
        && a & b == 0
}

/// "Buckets that block public access" are not the public ones, and a retention of more than a month
/// is not one of less.
pub fn reverses_condition(case: &Case<'_>, mention: &Mention) -> bool {
    let (lexicon, is_audit) = (&case.tables.lexicon, case.tables.entry(case.entry).is_audit());
    if !is_audit || case.intent.request != Request::Read || mention.is_negated {
        return false;
    }
    let is_own = |term| case.tables.facts_of(case.entry, term).has_any(Facts::STATED);
    match mention.term {
        Some(term) if mention.role == Role::Light => {
            lexicon.opposites_of(term).any(is_own) && !is_own(term)
        }
        term => mention.importance > Importance::Optional && lexicon.is_in(Class::Barrier, term),
    }
}
