//! Finds the reasons not to answer a change with a write, though its verb and its object agree.
//!
//! Reading a sentence passes over much: its background, its values, its small words. For a read
//! that is harmless. But in "tomorrow, delete it", "I refuse to delete it" and "the VM has a lock,
//! delete it", those very parts say that deleting the VM now is not what is wanted.

mod mood;
mod object;
mod timing;
mod values;
mod verb;

use super::Request;
use super::grammar::Grammar;
use crate::search::text::{Actions, Role, Shape, Token, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    /// The change is only spoken of: "would it hurt to stop it", "stop it? no".
    NotAsked,
    /// It is for another time, or for a while. A write that takes a time may still be meant.
    Timed,
    /// It is for a span of time, which suits a pause but no deletion or grant: "for now", "until
    /// Monday".
    Temporary,
    /// Its verb may mean another change here: "drop it to one", "open the bucket".
    UnclearVerb,
    /// It is to be made only if, or once, something else is so.
    Conditional,
    /// Its object may be another thing than the one that is named.
    UnclearObject,
    /// It is to be made to several things.
    SeveralObjects,
    /// It names no thing, only a scope that it is for: "block public access for the whole account".
    WholeScope,
    /// Its object is perhaps only to be taken out of something: "from dev-team", "the attached
    /// one".
    UnnamedSource,
    /// Something is to be kept: "without losing its disks".
    Sparing,
    /// It has a value that could change its meaning: a short flag, "false", "less" or "by 2".
    UnreadValue,
}

/// A change's sentence, with the position of its verb.
struct Change<'a> {
    grammar: &'a Grammar<'a>,
    words: &'a [Word],
    tokens: &'a [Token],
    hints: &'a [Token],
    verb: usize,
}

/// `hints` are what the sentence's values hint at.
pub fn find(grammar: &Grammar<'_>, words: &[Word], hints: &[Token]) -> Vec<Doubt> {
    let (Request::Change(_), Some(verb)) = (grammar.request, grammar.request_at) else {
        return Vec::new();
    };
    let change = Change { grammar, words, tokens: grammar.tokens, hints, verb };
    let doubts = [
        (Doubt::NotAsked, change.is_only_spoken_of()),
        (Doubt::Timed, change.is_timed()),
        (Doubt::Temporary, change.is_temporary()),
        (Doubt::UnclearVerb, change.has_unclear_verb()),
        (Doubt::Conditional, change.is_conditional()),
        (Doubt::UnclearObject, change.has_unclear_object()),
        (Doubt::SeveralObjects, change.has_several_objects()),
        (Doubt::WholeScope, change.is_for_whole_scope()),
        (Doubt::UnnamedSource, change.has_unnamed_source()),
        (Doubt::Sparing, change.spares_something()),
        (Doubt::UnreadValue, change.has_unread_value()),
    ];
    doubts.into_iter().filter(|(_, holds)| *holds).map(|(doubt, _)| doubt).collect()
}

impl Change<'_> {
    fn asks_for(&self, actions: Actions) -> bool {
        self.tokens[self.verb].actions.overlaps(actions)
    }

    /// The tokens from the verb, which is left out, to the end of its clause or to a reason.
    fn rest_of_clause(&self) -> &[Token] {
        let rest = &self.tokens[self.verb + 1..];
        let ends = |it: &Token| it.opens_clause || matches!(it.role, Role::Reason | Role::Relative);
        &rest[..rest.iter().position(ends).unwrap_or(rest.len())]
    }

    /// The three words from the one at `at`. One that is part of a name, or past the end, is empty.
    fn plain_words_from(&self, at: usize) -> [&str; 3] {
        let plain = |at: usize| self.words.get(at).filter(|it| it.shape == Shape::Alone);
        [at, at + 1, at + 2].map(|at| plain(at).map_or("", |word| &*word.text))
    }

    /// The first word of the token at `at`, or nothing past the end.
    fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| token.word(self.words))
    }
}
