//! Keeps an entry for one thing from answering for many, and a write on many from answering for
//! one.

use super::Case;
use super::agreement::stands_for;
use crate::search::index::{ArchivedWording, Facts, Source};
use crate::search::sentence::{Importance, Mention, Number, Request};
use crate::search::text::{Actions, Class, Role};

/// Whether the intent is about many of something that the entry takes one of. `is_in_phrase` says
/// that the entry's own phrase has the mention, as "remove them from all repositories" does.
pub fn asks_for_many(
    case: &Case<'_>,
    wording: &ArchivedWording,
    mention: &Mention,
    facts: Facts,
    is_in_phrase: bool,
) -> bool {
    if mention.importance == Importance::Optional {
        return false;
    }
    if !case.intent.request.is_change() {
        // An entry that shows one pod takes its namespace too, so it cannot show each namespace.
        let shows_one = || {
            case.thing()
                .is_some_and(|it| case.tables.facts_of(case.entry, it).has_any(Facts::SINGLE))
        };
        let is_swept = mention.number == Number::Every
            && mention.role == Role::Resource
            && facts.has_any(Facts::PARAMETER);
        // "Users should be in a group" is not about any one group.
        let is_any_one = case.intent.request == Request::Check
            && case.intent.subject().is_some_and(|it| it.number > Number::One)
            && case.intent.words[..mention.words.start]
                .last()
                .is_some_and(|it| matches!(&*it.text, "a" | "an" | "one"));
        return (facts.has_any(Facts::SINGLE) && (mention.number > Number::One || is_any_one))
            || (is_swept && shows_one());
    }
    if wording.is_plural() && stands_for(case, mention, wording.head.get()) {
        return false;
    }
    // "Stop instances" may be only how an API names it, but "stop idle instances" and "stop a
    // project's instances" are selections.
    let selects = |it: &Mention| {
        case.tables.lexicon.is_in(Class::Motive, it.term)
            || (it.role == Role::Scope
                && it.importance == Importance::Essential
                && it.term != mention.term)
    };
    match mention.number {
        Number::One => false,
        Number::Plural => {
            mention.role.is_thing()
                && stands_for(case, mention, wording.head.get())
                && case.intent.mentions.iter().any(selects)
        }
        Number::Every => {
            let takes_one = facts.has_any(Facts::IDENTITY | Facts::PARAMETER);
            // With no owner, the object is the thing itself, whatever kind of word names it.
            let is_own_thing =
                mention.term == case.thing() && !case.tables.entry(case.entry).takes_one();
            let is_countable =
                is_own_thing || case.tables.lexicon.is_in(Class::Variant, mention.term);
            (mention.role.is_thing() && (takes_one || !is_in_phrase)) || is_countable
        }
    }
}

/// Whether a small word before the object rules a write out. What exists is not to be created, and
/// "only one session" is not all of them.
pub fn is_other_extent(case: &Case<'_>, wording: &ArchivedWording) -> bool {
    let Some(object) = case.intent.subject() else { return false };
    let has = |word: &str| case.intent.words[..object.words.start].iter().any(|it| it.text == word);
    let first = case.tables.job_of(case.entry);
    let is_one = has("only")
        || has("one")
        || (object.is_particular
            && object.role == Role::Resource
            && wording.source() != Source::Job);
    (has("existing") && first.is_some_and(|job| job.actions.get().are(Actions::CREATE)))
        || (wording.is_plural() && object.number == Number::One && is_one)
}
