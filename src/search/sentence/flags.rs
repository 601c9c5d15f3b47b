//! Reads the flags of a command line, which can make another job of it: `kubectl delete pod web-0
//! --force` is not a plain deletion.

use std::ops::Range;

use super::Verb;
use crate::search::text::{Actions, ArchivedLexicon, Class, Role, Shape, Spelled, Token, Word};

/// Makes words of each flag that may matter, so that an answer has to account for them, and returns
/// where they are. Each is a clause of its own, for the sake of `--no-...`. Their values stay
/// values.
pub fn unmark(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &mut [Token],
) -> Vec<Range<usize>> {
    let is_flag = |token: &Token| token.is_value() && token.spelled(words) == Spelled::AsFlag;
    let (mut flags, mut start) = (Vec::new(), 0);
    for flag in tokens.chunk_by_mut(|a, b| a.chunk(words) == b.chunk(words) && is_flag(b)) {
        if is_flag(&flag[0]) && !flag.iter().any(|it| lexicon.is_in(Class::IdleFlag, it.term)) {
            flag.iter_mut().for_each(|token| token.shape = Shape::Joined);
            flag[0].opens_clause = true;
            flags.push(start..start + flag.len());
        }
        start += flag.len();
    }
    flags
}

/// The verb and the object of a command such as `az keyvault update --enable-purge-protection
/// true`, whose own verb says nothing and whose one flag says it all. The flag's verb becomes
/// filler.
pub fn as_change(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &mut [Token],
    verb: Verb,
    flags: &[Range<usize>],
) -> Option<(Verb, Option<usize>)> {
    let names_thing =
        |flag: &Range<usize>| tokens[flag.clone()].iter().all(|it| it.role <= Role::Scope);
    let mut changes = flags.iter().filter(|flag| !names_thing(flag));
    let flag =
        changes.next().filter(|_| changes.next().is_none() && verb.actions.are(Actions::SET))?;
    let value =
        tokens.get(flag.end).filter(|it| it.is_value() && it.spelled(words) != Spelled::AsFlag);
    let first = &tokens[flag.start];
    let (verb, has_own_verb) = match (first.role, value.map(|it| it.word(words))) {
        (Role::Verb | Role::Negation | Role::Prefix, Some("false")) => return None,
        (Role::Verb, _) => (Verb::new(first.term, first.actions), true),
        (Role::Negation | Role::Prefix, _) => (Verb::named(lexicon, "disable"), true),
        (_, Some("false")) => (Verb::named(lexicon, "disable"), false),
        (_, Some("true") | None) => (Verb::named(lexicon, "enable"), false),
        _ => (verb, false),
    };
    let setting = flag.start + usize::from(has_own_verb)..flag.end;
    if tokens[setting.clone()].iter().any(|it| it.role == Role::Prefix) {
        return None;
    }
    let is_said_by_verb = |&at: &usize| !setting.contains(&at) || tokens[at].role == Role::Switch;
    let (said, rest): (Vec<usize>, Vec<usize>) = flag.clone().partition(is_said_by_verb);
    said.into_iter().for_each(|at| tokens[at].role = Role::Filler);
    Some((verb, rest.into_iter().rfind(|&at| tokens[at].role < Role::Light)))
}

/// Whether a flag turns a command's change on many things: `kubectl delete pods --all`.
pub fn selects_many(words: &[Word]) -> bool {
    let is_bulk = |word: &Word| match &*word.text {
        "all" | "selector" | "recursive" => word.spelled == Spelled::AsFlag,
        "l" => word.spelled == Spelled::AsShortFlag && words[0].text == "kubectl",
        _ => false,
    };
    words.iter().any(is_bulk)
}
