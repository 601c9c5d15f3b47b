//! The second half of judging: does the entry account for everything that the intent mentions?

use super::agreement::{Agreement, has_verb, stands_for};
use super::{Case, Difference, Fit, preference};
use crate::search::index::{ArchivedWording, Facts, Source};
use crate::search::sentence::{Importance, Mention, Number, Request, Verb};
use crate::search::text::{Actions, Class, Role, Shape, Spelled};

/// How many everyday words an audit or a write may leave unaccounted for. With its condition or its
/// verb agreed, they are seldom more than colour. For a plain list they may be the condition.
const SPARE_WORDS: usize = 2;

/// The ways to account for a mention, from the closest. Each one's value is its part of a [`Fit`].
#[derive(Clone, Copy, PartialEq)]
enum Account {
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

    if info.is_write() && is_other_extent(case, wording) {
        return Err(Difference::OtherThing);
    }
    if is_ruled_out(case) {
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

/// Whether a write takes the very thing that the intent rules out: "from the repository, not from one
/// *issue*", or "from that group rather than a *CIDR*".
fn is_ruled_out(case: &Case<'_>) -> bool {
    let mentions = &case.intent.mentions;
    let negated = mentions.iter().filter(|it| {
        it.is_negated && it.role <= Role::Quality && it.importance == Importance::Optional
    });
    let mut terms = case.intent.ruled_out.iter().copied().chain(negated.filter_map(|it| it.term));
    case.tables.entry(case.entry).is_write()
        && terms.any(|term| {
            case.tables.facts_of(case.entry, term).has_any(Facts::SINGLE | Facts::PARAMETER)
                && !mentions.iter().any(|it| it.term == Some(term) && !it.is_negated)
        })
}

/// Whether a small word before the object rules a write out. What exists is not to be created, and
/// "only one session" is not all of them.
fn is_other_extent(case: &Case<'_>, wording: &ArchivedWording) -> bool {
    let Some(object) = case.intent.subject() else { return false };
    let has = |word: &str| case.intent.words[..object.words.start].iter().any(|it| it.text == word);
    let first = case.tables.wordings.get(case.entry).first();
    let is_one = has("only")
        || has("one")
        || (object.is_particular
            && object.role == Role::Resource
            && wording.source() != Source::Job);
    (has("existing") && first.is_some_and(|job| job.actions.get().are(Actions::CREATE)))
        || (wording.is_plural() && object.number == Number::One && is_one)
}

/// Whether the mention at `at` follows a write's object, where even an everyday word may ask for more:
/// "comment on *line* 42".
fn is_demand(case: &Case<'_>, at: usize) -> bool {
    case.tables.entry(case.entry).is_write()
        && case.intent.mentions[at].role.is_plain()
        && case.intent.subject.is_some_and(|object| object < at)
}

/// Whether a value shows its kind of thing, and the entry has no part for such a thing. "The role of
/// *i-0ab*" is not any role, and "remove vol-0ab from *i-0ab*" does not delete the volume.
fn is_stray_value(case: &Case<'_>, mention: &Mention, facts: Facts) -> bool {
    let word = &case.intent.words[mention.words.start];
    let is_hint = mention.importance == Importance::Implied
        && mention.role == Role::Resource
        && !mention.is_main_thing;
    match case.intent.request {
        _ if !is_hint => false,
        Request::Change(verb) => {
            verb.actions.overlaps(Actions::DELETE)
                && (mention.is_counterpart || word.spelled == Spelled::AsOwnerAndName)
                && !facts.has_any(Facts::IDENTITY | Facts::PARAMETER)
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

/// Whether `mention` may be a name, and the entry does its job for a thing of that kind with any name.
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

/// Whether the mention at `at` only goes with the word beside it, which the entry tests or shows: "a
/// *custom* port", "TLS *encryption*".
fn leans_on_neighbour(case: &Case<'_>, at: usize) -> bool {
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
    !matches!(case.intent.request, Request::Change(_)) && (is_appraisal || is_vessel)
}

/// Whether two words make one noun but are in different columns. A `default_branch` and a
/// `delete_on_merge` do not show "default branch deletion".
fn is_split(case: &Case<'_>, first: &Mention, second: &Mention) -> bool {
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
fn reverses_condition(case: &Case<'_>, mention: &Mention) -> bool {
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

/// "Modify an instance" does not say to resize it, though a resize may be asked for with "set".
fn leaves_change_unsaid(case: &Case<'_>) -> bool {
    let Request::Change(verb) = case.intent.request else { return false };
    let first = case.tables.wordings.get(case.entry).first();
    // A value that hints at something, as `t3.large` does, is part of the change.
    let only_names = |it: &Mention| {
        let is_hint = it.importance == Importance::Implied;
        it.is_main_thing || (!is_hint && case.facts(it).has_any(Facts::IDENTITY | Facts::KIND))
    };
    // An instance type is a size, and to change that is to resize.
    let lexicon = &case.tables.lexicon;
    let is_setting = |term| lexicon.looser_than(term).any(|it| lexicon.role(it) == Role::Quality);
    let is_the_thing = |it: &Mention| {
        first.is_some_and(|job| stands_for(case, it, job.head.get()))
            && !it.term.is_some_and(is_setting)
    };
    first.is_some_and(|job| !has_verb(job, verb))
        && verb.actions.are(Actions::SET)
        && case.intent.mentions.iter().all(only_names)
        && case.intent.subject().is_some_and(is_the_thing)
}

fn creates(wording: &ArchivedWording, verb: Verb) -> bool {
    verb.actions.overlaps(Actions::CREATE) && wording.actions.get().overlaps(Actions::CREATE)
}

/// Whether the intent is about many of something that the entry takes one of. `is_in_phrase` says
/// that the entry's own phrase has the mention, as "remove them from all repositories" does.
fn asks_for_many(
    case: &Case<'_>,
    wording: &ArchivedWording,
    mention: &Mention,
    facts: Facts,
    is_in_phrase: bool,
) -> bool {
    if mention.importance == Importance::Optional {
        return false;
    }
    if !matches!(case.intent.request, Request::Change(_)) {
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

fn for_read(case: &Case<'_>, mention: &Mention, facts: Facts) -> Option<Account> {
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

fn for_change(
    case: &Case<'_>,
    wording: &ArchivedWording,
    mention: &Mention,
    facts: Facts,
    is_create: bool,
) -> Option<Account> {
    let is_same_verb = has_verb(wording, Verb::new(mention.term, mention.actions));
    if facts.has_any(Facts::IDENTITY) || (!mention.actions.is_empty() && is_same_verb) {
        Some(Account::Identity)
    } else if facts.has_any(Facts::PARAMETER) && !mention.is_negated {
        Some(Account::Column)
    } else if mention.is_counterpart && mention.role.is_thing() && !is_create {
        // To remove a volume from an instance is not to delete the volume.
        None
    } else if mention.is_counterpart
        && mention.role == Role::Quality
        && matches!(case.intent.request, Request::Change(verb) if verb.actions.overlaps(Actions::SET))
        && !facts.has_any(Facts::KIND)
    {
        // A write that speaks of gp2 does not therefore set a volume to it.
        None
    } else if facts.has_any(Facts::direction_of(mention)) {
        Some(Account::OwnWords)
    } else {
        // A suspended VM can be deleted like any other, but it is not started like any other.
        let is_obstacle = case.tables.lexicon.is_in(Class::State, mention.term)
            && !wording.actions.get().overlaps(Actions::DELETE)
            && !undoes(case, mention);
        let is_motive = !(is_create || is_obstacle)
            && case.tables.lexicon.is_in(Class::Motive, mention.term)
            && case.intent.subject().is_some_and(|object| mention.words.end <= object.words.start);
        (is_motive || is_only_a_place(case, mention)).then_some(Account::Excused)
    }
}

/// Whether the entry's own verb ends the state that `mention` gives: "unsuspend" for "suspended".
fn undoes(case: &Case<'_>, mention: &Mention) -> bool {
    let verb = case.tables.wordings.get(case.entry).first().map(|job| job.verb.get());
    mention
        .term
        .is_some_and(|state| case.tables.lexicon.opposites_of(state).any(|it| Some(it) == verb))
}

/// "In our account" says where to look, which any entry for the provider does. But "the
/// organization's webhooks" are not those of a repository that was never mentioned.
fn is_only_a_place(case: &Case<'_>, mention: &Mention) -> bool {
    let is_level = case.intent.words.get(mention.words.end).is_some_and(|it| it.text == "level");
    let is_owner = case.tables.lexicon.is_in(Class::Owner, mention.term)
        && mention.importance == Importance::Essential
        && (is_level || case.has_unasked_parent());
    mention.role == Role::Scope
        && case.intent.subject().is_none_or(|it| it.words != mention.words)
        && !is_owner
}
