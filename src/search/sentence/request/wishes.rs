//! Finds the changes that are only spoken of, wished for or forbidden. No read may answer those,
//! since it would look like the job done. Nor may a write, unless the wish is plainly for a new
//! thing.

use super::Verb;
use crate::search::text::{Actions, Role, Token, Word};

/// Whether a clause that starts with `tokens` is about a change that it gives no verb for.
pub fn opens_unclear_change(words: &[Word], tokens: &[Token]) -> bool {
    match tokens[0].role {
        Role::Asking => brings_about(words, tokens),
        Role::Auxiliary => {
            brings_about(words, tokens) || forbids(tokens) || is_causative(words, tokens)
        }
        Role::Negation => forbids(tokens),
        _ => false,
    }
}

/// The verb for the wish at `at`. A thing that is new, or that is given a name, is one to create.
pub fn verb_of_wish(words: &[Word], tokens: &[Token], at: usize) -> Verb {
    let is_new = match tokens[at].word(words) {
        "need" | "want" => tokens.iter().any(|token| token.role == Role::Naming),
        word => word == "new",
    };
    if is_new { Verb::new(None, Actions::CREATE) } else { Verb::NONE }
}

/// "Do not stop it".
fn forbids(tokens: &[Token]) -> bool {
    let tokens = if tokens[0].role == Role::Auxiliary { &tokens[1..] } else { tokens };
    tokens.first_chunk().is_some_and(|[not, verb]| {
        not.role == Role::Negation && verb.role == Role::Verb && !verb.actions.is_empty()
    })
}

/// "Get it running", "get the database off the internet", and "do a recovery".
fn brings_about(words: &[Word], tokens: &[Token]) -> bool {
    let [verb, object, _, ..] = tokens else { return false };
    let is_taken_off = |pair: &[Word]| pair[0].text == "off" && pair[1].text == "the";
    verb.words.len() == 1
        && match (verb.word(words), object.word(words)) {
            ("get", "it" | "him" | "her") | ("do", "a" | "an") => true,
            ("get", _) => words.windows(2).any(is_taken_off),
            _ => false,
        }
}

/// "Have the key rotate yearly" asks for a change, and "have the keys been rotated" does not.
fn is_causative(words: &[Word], tokens: &[Token]) -> bool {
    let [have, first, rest @ ..] = tokens else { return false };
    let mut clause = rest.iter().take_while(|it| !it.opens_clause);
    let is_one =
        clause.clone().chain([first]).all(|it| !it.is_thing() || !it.ends_in_s) || first.is_value();
    have.word(words) == "have"
        && !(first.role == Role::Speaker
            || matches!(first.word(words), "any" | "all" | "there" | "they" | "you"))
        && (is_one || clause.clone().any(|it| it.role == Role::Verb && !it.actions.is_empty()))
        && clause.all(|it| it.word(words) != "been")
}

/// Where a sentence with no request wishes for a change all the same: "we need a bucket", "it needs
/// 8 instances" or "that disk can go". `wanted` is the position of a "need" or "want" that opens
/// it.
pub fn wish(words: &[Word], tokens: &[Token], wanted: Option<usize>) -> Option<usize> {
    let word = |at: usize| tokens.get(at).map_or("", |it| it.word(words));
    let is_one_thing = |from: usize| {
        let phrase = tokens[from..].iter().take_while(|it| it.continues_phrase());
        phrase.filter(|it| it.is_thing()).last().is_some_and(|head| !head.ends_in_s)
    };
    (0..tokens.len()).find(|&at| match word(at) {
        "need" | "needs" | "want" if word(at + 1).parse::<u32>().is_ok() => true,
        // "We do not need its backups any more".
        "need" | "want" if at > 1 && tokens[at - 1].role == Role::Negation => {
            tokens[0].role == Role::Speaker && tokens.get(at + 1).is_some_and(|it| !it.opens_clause)
        }
        "need" | "want" if wanted == Some(at) => {
            matches!(word(at + 1), "a" | "an") && is_one_thing(at + 2)
        }
        "can" | "must" | "has" => {
            word(at + 1) == "go" && tokens.get(at + 2).is_none_or(|it| it.opens_clause)
        }
        "new" => at == 0 && is_one_thing(1),
        "no" => word(at + 1) == "more" && tokens[at].opens_clause,
        // "A snapshot of it, please".
        _ => {
            let is_urged =
                |it: &Token| matches!(it.word(words), "please" | "pls" | "now" | "before");
            matches!(tokens[at].last_word(words), "snapshot" | "snap" | "backup")
                && tokens[..at].iter().all(|it| !it.is_thing() && it.role != Role::Auxiliary)
                && tokens[at..].iter().any(is_urged)
        }
    })
}
