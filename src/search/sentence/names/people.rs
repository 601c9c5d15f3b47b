//! The names of people, and the words that describe one.

use super::is_unlisted;
use crate::search::sentence::Request;
use crate::search::text::{ArchivedLexicon, Class, Role, Token, Word};

/// "Remove alice from the group", "suspend alice", "is alice an admin" and "alice's keys".
pub fn names_person(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
    at: usize,
    request: Request,
) -> bool {
    let (token, before, next) = (&tokens[at], &tokens[at - 1], tokens.get(at + 1));
    let word = &words[token.words.start];
    if !(is_unlisted(token)
        || token.is_value()
        || matches!(&*word.text, "someone" | "somebody" | "him"))
    {
        return false;
    }
    let is_moved = |next: &Token| {
        matches!(next.role, Role::From | Role::To)
            || matches!(next.word(words), "of" | "in" | "a" | "an" | "as")
            || (next.word(words) == "on" && token.term.is_none())
    };
    let is_treated = lexicon.is_in(Class::Personal, before.term)
        && token.term.is_none()
        && next.is_none_or(|next| !next.is_thing());
    let is_object = request.is_change()
        && before.role == Role::Verb
        && word.kind.is_none()
        && word.text.chars().all(char::is_alphabetic)
        && (next.is_some_and(is_moved) || is_treated);
    let is_asked_about = at == 1
        && before.role == Role::Auxiliary
        && token.term.is_none()
        && !token.is_value()
        && next.is_some_and(|next| !next.is_thing() && next.role != Role::Switch);
    word.is_possessive || is_object || is_asked_about
}

/// "A *departed engineer's* token" only says whose it is.
pub fn describes_owner(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let mut plain =
        tokens[at..].iter().take_while(|it| it.role.is_plain() && it.continues_phrase());
    plain.any(|it| words[it.words.start].is_possessive)
}
