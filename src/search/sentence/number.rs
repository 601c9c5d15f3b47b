//! Tells whether a mention is one thing, several, or every one.

use super::grammar::Grammar;
use super::{Number, flags};
use crate::search::text::{Role, Token, Word};

impl Number {
    /// By the token's own form alone.
    pub(super) fn of(token: &Token) -> Self {
        if token.ends_in_s && !token.is_value() { Self::Plural } else { Self::One }
    }
}

impl Grammar<'_> {
    pub fn number(&self, words: &[Word], at: usize) -> Number {
        let token = &self.tokens[at];
        let is_selection = self.subject.is_some_and(|subject| {
            subject == at
                || (subject < at && token.ends_in_s && self.tokens[subject].term == token.term)
        }) && self.is_change()
            && (flags::selects_many(words)
                || self.is_them(words, at)
                || self.is_numbered(words, at)
                || self.is_definite_plural(words, at));
        let mut determiners = self.introduction(at).take_while(|role| role.is_determiner());
        if is_selection {
            Number::Every
        } else if self.is_modifier(words, at)
            || self.is_described_by_command(at)
            || words[token.words.end - 1].is_possessive
        {
            Number::One
        } else if determiners.any(|role| role == Role::Quantifier) {
            Number::Every
        } else if self.is_listed(at) {
            Number::Plural
        } else {
            Number::of(token)
        }
    }

    /// Whether the token at `at` only describes the noun after it: "all *bucket* policies". A
    /// plural that a rule starts with does not: "*domains* node encryption should be on".
    fn is_modifier(&self, words: &[Word], at: usize) -> bool {
        let [token, next, ..] = &self.tokens[at..] else { return false };
        let starts_rule = token.ends_in_s
            && token.role == Role::Resource
            && self.request_at.is_none()
            && !next.ends_in_s;
        next.continues_phrase()
            && !starts_rule
            && !next.word(words).ends_with("ed")
            && (next.is_thing() || (next.ends_in_s && !next.is_value()))
    }

    /// Whether the token at `at` is the noun of "list bucket" or "which bucket".
    fn is_listed(&self, at: usize) -> bool {
        self.own_subject == Some(at)
            && self.request_at.is_some_and(|request| {
                let between = self.tokens.get(request + 1..at).unwrap_or_default();
                self.tokens[request].role == Role::Listing
                    && between.iter().all(|it| it.continues_phrase() || it.role.is_determiner())
            })
    }

    /// "Stop these instances" means several, while "stop instances" may be only how an API names
    /// it.
    fn is_definite_plural(&self, words: &[Word], at: usize) -> bool {
        let is_owner = |it: &Token| words[it.words.start].is_possessive;
        let article = self.tokens[..at].iter().rfind(|it| !it.continues_phrase() || is_owner(it));
        self.tokens[at].ends_in_s
            && self.tokens[at].role == Role::Resource
            && article.is_some_and(|it| {
                matches!(it.word(words), "the" | "these" | "those" | "our" | "my")
            })
    }

    /// Whether the token at `at` is what "delete them" refers to.
    fn is_them(&self, words: &[Word], at: usize) -> bool {
        self.own_subject.is_none()
            && self.tokens[at].ends_in_s
            && self.tokens[at..].iter().any(|it| it.word(words) == "them")
    }

    /// Whether the noun phrase of the token at `at` starts with a number above one: "these 25
    /// people".
    fn is_numbered(&self, words: &[Word], at: usize) -> bool {
        let is_many = |word: &str| {
            word.parse::<u32>().is_ok_and(|number| number > 1)
                || matches!(
                    word,
                    "two" | "three" | "four" | "five" | "ten" | "several" | "multiple"
                )
        };
        let phrase = self.tokens[..at]
            .iter()
            .rev()
            .take_while(|it| it.continues_phrase() && it.role != Role::Verb);
        let is_plural = self.tokens[at].ends_in_s || self.tokens[at].word(words) == "people";
        is_plural
            && self.tokens[at].is_thing()
            && phrase.last().is_some_and(|first| is_many(first.word(words)))
    }

    /// Whether the token at `at` is the noun of `gcloud compute instances describe web-1`.
    pub fn is_described_by_command(&self, at: usize) -> bool {
        self.request_at == Some(at + 1)
            && self.tokens[0].provider.is_some()
            && self.tokens[at + 1..].first_chunk().is_some_and(|[verb, name]| {
                verb.role == Role::Asking && !verb.opens_clause && name.is_value()
            })
    }

    /// Whether the token at `at` is followed by words such as "of a function".
    pub fn has_one_parent(&self, words: &[Word], at: usize) -> bool {
        let [link, rest @ ..] = &self.tokens[at + 1..] else { return false };
        let has_article =
            rest.first().is_some_and(|first| matches!(first.role, Role::Article | Role::Speaker));
        let phrase =
            || rest[usize::from(has_article)..].iter().take_while(|it| it.continues_phrase());
        let is_named = phrase().any(Token::is_value);
        matches!(link.word(words), "of" | "in" | "for" | "on" | "inside" | "under")
            && (has_article || is_named)
            && phrase()
                .filter(|it| it.is_thing())
                .last()
                .is_some_and(|it| it.role == Role::Resource && !it.ends_in_s)
    }
}
