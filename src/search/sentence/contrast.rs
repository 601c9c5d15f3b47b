//! Finds what a sentence names only to rule it out: "the jobs, *not the services*, that failed".

use crate::search::text::{Role, Term, Token, Word};

/// Makes filler of each such clause, and returns its terms. As mentions they would draw the very
/// entries that are not wanted. A clause such as "not encrypted" is a condition, and stays.
pub fn rule_out(words: &[Word], tokens: &mut [Token]) -> Vec<Term> {
    let mut ruled_out = Vec::new();
    for clause in tokens.chunk_by_mut(|_, next| !next.is_set_off(words)).skip(1) {
        if is_contrast(words, clause) {
            for token in clause {
                ruled_out.extend(token.term.filter(|_| token.role <= Role::Quality));
                (token.role, token.provider) = (Role::Filler, None);
            }
        }
    }
    ruled_out
}

fn is_contrast(words: &[Word], clause: &[Token]) -> bool {
    let [first, rest @ ..] = clause else { return false };
    let head = rest.iter().find(|it| !it.role.is_grammar());
    let is_thing = head.is_some_and(|it| it.is_thing() || it.role.is_product());
    let is_phrase = rest.first().is_some_and(|it| matches!(it.word(words), "the" | "its"));
    first.role == Role::Negation
        && match first.word(words) {
            "rather" | "instead" => true,
            "not" => is_thing || is_phrase,
            _ => false,
        }
}
