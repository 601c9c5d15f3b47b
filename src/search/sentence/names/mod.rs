//! Tells the names of a user's own things from words that say what is wanted.
//!
//! A name is marked as a value, and no entry has to account for it. So each rule here is narrow: a
//! condition that is mistaken for a name would let a wrong entry answer.

mod bare;
mod joined;
mod ordinary;
mod people;
mod ports;
mod settings;
mod tags;

pub use bare::{mark_bare, noun_before};
pub use joined::{mark_joined, unmark_settings};
pub use ports::mark_ports;
pub use settings::{is_code, setting_noun};

use crate::search::text::{Role, Token, Word};

/// Whether the noun phrase of the token at `at` starts with "a" or "each". A word that ends such a
/// phrase is part of the noun: "a bucket inventory" is not a bucket named so.
pub fn is_indefinite(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let introduction = tokens[..at].iter().rfind(|token| !token.continues_phrase());
    introduction.is_some_and(|it| {
        it.role == Role::Quantifier || matches!(it.word(words), "a" | "an" | "any")
    })
}

fn is_workload(words: &[Word], token: &Token) -> bool {
    const KINDS: [&str; 8] =
        ["pod", "deployment", "deploy", "statefulset", "sts", "daemonset", "cronjob", "node"];
    (token.is_thing() || is_kubectl(words)) && KINDS.contains(&token.last_word(words))
}

fn is_kubectl(words: &[Word]) -> bool {
    words.first().is_some_and(|first| first.text == "kubectl")
}

fn is_unlisted(token: &Token) -> bool {
    token.role == Role::Unlisted && !token.opens_clause
}

/// Whether a word ends as the nouns for features do, and as names do not.
fn is_abstract(word: &str) -> bool {
    ["tion", "sion", "ment", "ity", "ance", "ence", "ncy"].iter().any(|it| word.ends_with(it))
}

fn is_definite(word: &str) -> bool {
    matches!(word, "the" | "our" | "my")
}
