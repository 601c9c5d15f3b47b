//! The keys and values of tags, which can be any word.

use crate::search::text::{Role, Token, Word};

/// "The owner tag", and "without an application tag". "Instance tags" have no key.
pub fn is_tag_key(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let mut before = tokens[..at].iter().rev().skip_while(|it| it.role == Role::Article);
    let is_had = before.next().is_some_and(|it| matches!(it.role, Role::Negation | Role::With));
    let role = tokens[at].role;
    let chunk = tokens[at].chunk(words);
    let next = tokens[at..].iter().find(|it| it.chunk(words) != chunk);
    let is_tag = |word: &str| matches!(word, "tag" | "label") || (is_had && word == "tags");
    next.is_some_and(|next| is_tag(next.word(words)))
        && role != Role::Verb
        && ((Role::Scope..=Role::Everyday).contains(&role) || (role == Role::Resource && is_had))
}

/// "Issues labeled bug".
pub fn is_tag_value(words: &[Word], tokens: &[Token], at: usize) -> bool {
    matches!(tokens[at - 1].word(words), "tagged" | "labeled" | "labelled")
        && (Role::Resource..=Role::Everyday).contains(&tokens[at].role)
        && at > 1
        && tokens[at - 2].is_thing()
        && tokens[at].continues_phrase()
}
