//! Finds what a sentence names only to rule it out: "the jobs, *not the services*, that failed".

use crate::search::text::{Role, Token, Word};

/// Makes filler of each such clause. Its things would otherwise draw the very entries that are not
/// wanted. A clause such as "not encrypted" is a condition, and stays.
pub fn silence(words: &[Word], tokens: &mut [Token]) {
    let opens = |token: &Token| token.opens_clause || words[token.words.start].opens_bracket;
    for clause in tokens.chunk_by_mut(|_, next| !opens(next)).skip(1) {
        let [first, rest @ ..] = &*clause else { continue };
        let head = rest.iter().find(|it| !(it.role == Role::Article || it.role.is_preposition()));
        let is_thing = head.is_some_and(|it| it.is_thing() || it.role.is_product());
        let is_phrase = rest.first().is_some_and(|it| matches!(it.word(words), "the" | "its"));
        let is_contrast = match first.word(words) {
            "rather" | "instead" => true,
            "not" => is_thing || is_phrase,
            _ => false,
        };
        if is_contrast && first.role == Role::Negation {
            for token in clause {
                (token.role, token.provider) = (Role::Filler, None);
            }
        }
    }
}
