//! The second half of judging: does the entry account for everything that the intent mentions?

use super::agreement::Agreement;
use super::changes::{creates, for_change, is_demand, is_ruled_out, leaves_change_unsaid};
use super::extent::{asks_for_many, is_other_extent};
use super::reads::{for_read, is_split, leans_on_neighbour, reverses_condition};
use super::{Case, Difference, Fit, preference};
use crate::search::index::{ArchivedWording, Facts, Source};
use crate::search::sentence::{Importance, Mention, Request};
use crate::search::text::{Actions, Class, Role, Shape, Spelled};

/// How many everyday words an audit or a write may leave unaccounted for. With its condition or its
/// verb agreed, they are seldom more than colour. For a plain list they may be the condition.
const SPARE_WORDS: usize = 2;

/// The ways to account for a mention, from the closest. Each one's value is its part of a [`Fit`].
#[derive(Clone, Copy, PartialEq)]
pub enum Account {
    Required = 10,
    Identity = 9,
    OwnWords = 7,
    Column = 6,
    /// It needs no account.
    Excused = 0,
}

pub fn account(
    case: &Case<'_>,
    wording: &ArchivedWording,
    agreement: &Agreement,
) -> Result<Fit, Difference> {
    let (intent, info) = (case.intent, case.tables.entry(case.entry));
    let is_create = matches!(intent.request, Request::Change(verb) if creates(wording, verb));
    // "Set" with a thing as its object says nothing of the change, so every other word matters.
    let is_vague = wording.actions.get().overlaps(Actions::SET)
        && intent.subject().is_some_and(|object| object.role.is_thing());
    let is_specific = info.is_audit() || (info.is_write() && !is_create && !is_vague);
    let mut spare = if is_specific && !agreement.lacks_thing { SPARE_WORDS } else { 0 };
    let (mut total, mut count, mut previous) = (0, 0, None);

    for (at, mention) in intent.mentions.iter().enumerate() {
        let facts = case.facts(mention);
        let is_in_phrase = wording.source() != Source::Job && agreement.exact >> at & 1 == 1;
        if asks_for_many(case, wording, mention, facts, is_in_phrase) {
            return Err(Difference::OneAtATime);
        }
        let account = match intent.request {
            _ if is_stray_value(case, mention, facts) => return Err(case.lacks(mention)),
            _ if mention.importance == Importance::Implied => continue,
            _ if agreement.exact >> at & 1 == 1 => Some(Account::Required),
            _ if agreement.loose >> at & 1 == 1 => Some(Account::Identity),
            Request::Change(_) => for_change(case, wording, mention, facts, is_create),
            Request::Read | Request::Check => for_read(case, mention, facts),
        };
        let account = account.or_else(|| {
            (takes_name(case, mention) || leans_on_neighbour(case, at)).then_some(Account::Excused)
        });
        if account == Some(Account::Column)
            && previous == account
            && is_split(case, &intent.mentions[at - 1], mention)
        {
            return Err(case.lacks(mention));
        }
        previous = account;
        if account != Some(Account::Required) && reverses_condition(case, mention) {
            return Err(Difference::Opposite);
        }
        total += match (account, mention.importance) {
            // Whether a wording spells out its service says nothing of how well it fits.
            (Some(Account::Identity), _) if mention.role.is_product() => Account::Required as u16,
            (Some(account), _) => account as u16,
            (None, Importance::Optional) => 0,
            (None, Importance::Minor) if spare > 0 && !is_demand(case, at) => {
                spare -= 1;
                0
            }
            (None, _) if agreement.lacks_thing => return Err(Difference::OtherThing),
            (None, _) => return Err(case.lacks(mention)),
        };
        count += Account::Required as u16;
    }

    if info.is_write() && (is_other_extent(case, wording) || is_ruled_out(case)) {
        return Err(Difference::OtherThing);
    }
    if intent.has_bare_negation && intent.request == Request::Read && !info.is_audit() {
        return Err(Difference::Lacks("nothing".to_owned()));
    }
    if is_vague && leaves_change_unsaid(case) {
        return Err(Difference::OtherAction);
    }
    if agreement.lacks_thing {
        return Err(Difference::Unnamed);
    }
    let share = if count == 0 { 1.0 } else { f32::from(total) / f32::from(count) };
    Ok((share - preference::penalty(case, wording, agreement)).max(0.0))
}

/// Whether a value shows its kind of thing, and the entry has no part for such a thing. "The role
/// of *i-0ab*" is not any role, and "remove vol-0ab from *i-0ab*" does not delete the volume.
fn is_stray_value(case: &Case<'_>, mention: &Mention, facts: Facts) -> bool {
    let word = &case.intent.words[mention.words.start];
    let is_hint = mention.importance == Importance::Implied
        && mention.role == Role::Resource
        && !mention.is_main_thing;
    match case.intent.request {
        _ if !is_hint => false,
        Request::Change(verb) => {
            let is_source = verb.actions.overlaps(Actions::DELETE)
                && (mention.is_counterpart || word.spelled == Spelled::AsOwnerAndName)
                && !facts.has_any(Facts::IDENTITY | Facts::PARAMETER);
            // To scale a group to `t3.large` is not to set its count.
            let is_size =
                case.tables.lexicon.is_in(Class::Size, mention.term) && mention.is_counterpart;
            // Nor is to purge the cache for one file to purge all of it.
            let is_part = word.kind.is_some()
                && case.intent.words[..mention.words.start]
                    .last()
                    .is_some_and(|it| matches!(&*it.text, "for" | "of"));
            is_source || ((is_size || is_part) && facts == Facts::NONE)
        }
        Request::Read | Request::Check => {
            let mut looser =
                mention.term.into_iter().flat_map(|it| case.tables.lexicon.looser_than(it));
            word.shape == Shape::Value
                && word.kind.is_none()
                && facts == Facts::NONE
                && !case.is_any_resource(mention)
                && !looser.any(|it| case.tables.facts_of(case.entry, it).has_any(Facts::PARAMETER))
        }
    }
}

/// Whether `mention` may be a name, and the entry does its job for a thing of that kind with any
/// name.
fn takes_name(case: &Case<'_>, mention: &Mention) -> bool {
    let info = case.tables.entry(case.entry);
    mention.may_name.is_some_and(|kind| {
        let facts = case.tables.facts_of(case.entry, kind);
        if case.tables.lexicon.is_in(Class::Setting, Some(kind)) {
            !(info.is_audit() || case.intent.providers.is_empty())
                && facts.has_any(Facts::IDENTITY | Facts::COVERED)
        } else {
            facts.has_any(Facts::SINGLE | Facts::PARAMETER)
        }
    })
}

/// "In our account" says where to look, which any entry for the provider does. But "the
/// organization's webhooks" are not those of a repository that was never mentioned.
pub fn is_only_a_place(case: &Case<'_>, mention: &Mention) -> bool {
    let is_level = case.intent.words.get(mention.words.end).is_some_and(|it| it.text == "level");
    let is_owner = case.tables.lexicon.is_in(Class::Owner, mention.term)
        && mention.importance == Importance::Essential
        && (is_level || case.has_unasked_parent());
    mention.role == Role::Scope
        && case.intent.subject().is_none_or(|it| it.words != mention.words)
        && !is_owner
}
