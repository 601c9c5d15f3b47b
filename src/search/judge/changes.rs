//! How a write accounts for a mention, and what keeps one from being the change that was asked for.

use super::Case;
use super::accounting::{Account, is_only_a_place};
use super::agreement::{has_verb, stands_for};
use crate::search::index::{ArchivedWording, Facts};
use crate::search::sentence::{Doubt, Importance, Mention, Request, Verb};
use crate::search::text::{Actions, Class, Role};

pub fn for_change(
    case: &Case<'_>,
    wording: &ArchivedWording,
    mention: &Mention,
    facts: Facts,
    is_create: bool,
) -> Option<Account> {
    let is_same_verb = has_verb(wording, Verb::new(mention.term, mention.actions));
    if mention.is_negated
        && !facts.has_any(Facts::NEGATED)
        && !case.tables.lexicon.is_in(Class::Motive, mention.term)
        && !mention.role.is_product()
    {
        None
    } else if facts.has_any(Facts::IDENTITY) || (!mention.actions.is_empty() && is_same_verb) {
        Some(Account::Identity)
    } else if facts.has_any(Facts::PARAMETER) && !mention.is_negated {
        Some(Account::Column)
    } else if mention.is_counterpart && mention.role.is_thing() && !is_create {
        // To remove a volume from an instance is not to delete the volume.
        None
    } else if mention.is_counterpart
        && mention.role == Role::Quality
        && case.intent.request.asks_for(Actions::SET)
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
    let verb = case.tables.job_of(case.entry).map(|job| job.verb.get());
    mention
        .term
        .is_some_and(|state| case.tables.lexicon.opposites_of(state).any(|it| Some(it) == verb))
}

pub fn creates(wording: &ArchivedWording, verb: Verb) -> bool {
    verb.actions.overlaps(Actions::CREATE) && wording.actions.get().overlaps(Actions::CREATE)
}

/// Whether the mention at `at` follows a write's object, where even an everyday word may ask for
/// more: "comment on *line* 42".
pub fn is_demand(case: &Case<'_>, at: usize) -> bool {
    case.tables.entry(case.entry).is_write()
        && case.intent.mentions[at].role.is_plain()
        && case.intent.subject.is_some_and(|object| object < at)
}

/// Whether a write takes the very thing that the intent rules out: "from the repository, not from
/// one *issue*", or "from that group rather than a *CIDR*".
pub fn is_ruled_out(case: &Case<'_>) -> bool {
    let mentions = &case.intent.mentions;
    let negated = mentions.iter().filter(|it| {
        it.is_negated && it.role <= Role::Quality && it.importance == Importance::Optional
    });
    let mut terms = case.intent.ruled_out.iter().copied().chain(negated.filter_map(|it| it.term));
    terms.any(|term| {
        case.tables.facts_of(case.entry, term).has_any(Facts::SINGLE | Facts::PARAMETER)
            && !mentions.iter().any(|it| it.term == Some(term) && !it.is_negated)
    })
}

/// "Modify an instance" does not say to resize it, though a resize may be asked for with "set".
pub fn leaves_change_unsaid(case: &Case<'_>) -> bool {
    let Request::Change(verb) = case.intent.request else { return false };
    let first = case.tables.job_of(case.entry);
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

/// The first of the intent's doubts that the entry does not settle.
pub fn standing_doubt(case: &Case<'_>) -> Option<Doubt> {
    let takes_time = || {
        case.tables.facts.get(case.entry).iter().any(|it| {
            it.get().has_any(Facts::PARAMETER | Facts::KIND)
                && case.tables.lexicon.is_in(Class::Period, Some(it.term.get()))
        })
    };
    let does = |actions: Actions| case.tables.does(case.entry, actions);
    // The bucket that "S3" stands for.
    let is_unsaid_target = |it: &Mention| it.is_main_thing && case.facts(it).has_any(Facts::SINGLE);
    case.intent.doubts.iter().copied().find(|doubt| match doubt {
        Doubt::Timed => !takes_time(),
        Doubt::UnnamedSource => does(Actions::DELETE) || !case.tables.entry(case.entry).takes_one(),
        Doubt::WholeScope => case.intent.mentions.iter().any(is_unsaid_target),
        // To stop a thing until Monday is to stop it now. But a grant would not end then.
        Doubt::Temporary => does(Actions::DELETE | Actions::ADD | Actions::RESTART),
        Doubt::Sparing => does(Actions::DELETE),
        _ => true,
    })
}
