//! Turns a parsed sentence's tokens into mentions, and tells whether each is one thing or many.

use std::ops::Range;

use super::importance::is_plural_noun;
use super::{Importance, Mention, Number, Request, flags, names};
use crate::search::text::{Actions, ArchivedLexicon, Role, Term, Token, Word};

/// A sentence's tokens, once its request and subject are known.
pub struct Grammar<'a> {
    pub lexicon: &'a ArchivedLexicon,
    pub tokens: &'a [Token],
    /// By token.
    pub negated: Vec<bool>,
    pub request: Request,
    pub request_at: Option<usize>,
    pub subject: Option<usize>,
    /// The subject, unless the request refers back to it with a word such as "it".
    pub own_subject: Option<usize>,
    /// The subject of the body, where the label has another.
    pub asked: Option<usize>,
    /// A name that stands for a user.
    pub person: Option<usize>,
    /// A noun such as "flag", which the words that are written as code give a name to.
    pub setting: Option<usize>,
    pub ruled_out: Vec<Term>,
    /// The tokens that are neither a label nor a preamble.
    pub body: Range<usize>,
    pub label: Range<usize>,
}

impl Grammar<'_> {
    pub fn is_kind(&self, at: usize) -> bool {
        self.label.contains(&at) && !self.is_change()
    }

    pub fn mention(&self, words: &[Word], at: usize, importance: Importance) -> Mention {
        let (token, before) = (&self.tokens[at], &self.tokens[..at]);
        // The grammar words that introduce the token's noun phrase, nearest first.
        let introduction = || {
            let modifiers = before.iter().rev().skip_while(|token| token.continues_phrase());
            modifiers.map(|token| token.role).take(2)
        };
        let is_modifier = self.tokens.get(at + 1).is_some_and(|next| {
            next.continues_phrase()
                && !(token.ends_in_s
                    && token.role == Role::Resource
                    && self.request_at.is_none()
                    && !next.ends_in_s)
                && !next.word(words).ends_with("ed")
                && (next.is_thing() || (next.ends_in_s && !next.is_value()))
        });
        let is_listed = self.own_subject == Some(at)
            && self.request_at.is_some_and(|request| {
                let between = self.tokens.get(request + 1..at).unwrap_or_default();
                self.tokens[request].role == Role::Listing
                    && between.iter().all(|it| it.continues_phrase() || it.role.is_determiner())
            });
        let number = if self.subject == Some(at)
            && self.is_change()
            && (flags::selects_many(words)
                || self.is_them(words, at)
                || self.is_numbered(words, at))
        {
            Number::Every
        } else if is_modifier
            || self.is_described_by_command(at)
            || words[token.words.end - 1].is_possessive
        {
            Number::One
        } else if introduction()
            .take_while(|role| role.is_determiner())
            .any(|role| role == Role::Quantifier)
        {
            Number::Every
        } else if is_listed {
            Number::Plural
        } else {
            Mention::of(token, importance).number
        };
        let is_named = self
            .tokens
            .get(at + 1)
            .is_some_and(|next| next.is_value() && next.role != Role::Filler && !next.opens_clause);
        let is_further_verb =
            before.last().is_some_and(|it| matches!(it.role, Role::Conjunction | Role::Lead))
                || self.label.contains(&at);
        let is_noun = |it: &Token| {
            !it.is_value()
                && (it.role.is_plain() || (Role::Resource..=Role::Verb).contains(&it.role))
        };
        // Keywords with no request are a row of separate things, and so are a subject's adjectives.
        let ends_compound = (self.request_at.is_some() || self.request == Request::Check)
            && self.asked.or(self.own_subject).is_none_or(|subject| at > subject)
            && token.continues_phrase()
            && is_noun(token)
            && !token.word(words).ends_with("ed")
            && before.last().is_some_and(|it| is_noun(it) && !it.ends_in_s);
        Mention {
            is_negated: self.negated[at],
            number,
            is_particular: number == Number::One
                && (introduction().next().is_some_and(Role::is_determiner)
                    || is_named
                    || self.is_described_by_command(at)),
            actions: if is_further_verb { token.actions } else { Actions::NONE },
            is_counterpart: introduction()
                .find(|role| !role.is_determiner())
                .is_some_and(|role| matches!(role, Role::From | Role::To)),
            is_kind: self.is_kind(at),
            is_asked: self.asked == Some(at),
            ends_compound,
            may_name: self.may_name(words, at),
            is_children: number > Number::One
                && (self.has_one_parent(words, at)
                    || (token.role == Role::Verb && is_plural_noun(words, self.tokens, at))),
            ..Mention::of(token, importance)
        }
    }

    /// Whether the value that gave `hint` comes straight after "from" or "to".
    pub fn follows_from_or_to(&self, hint: &Token) -> bool {
        let before = self.tokens.iter().rfind(|it| it.words.end <= hint.words.start);
        before.is_some_and(|it| matches!(it.role, Role::From | Role::To))
    }

    /// Whether the token at `at` is what "delete them" refers to.
    fn is_them(&self, words: &[Word], at: usize) -> bool {
        self.own_subject.is_none()
            && self.tokens[at].ends_in_s
            && self.tokens[at..].iter().any(|it| it.word(words) == "them")
    }

    /// Whether the noun phrase of the token at `at` starts with a number above one: "these 25 people".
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

    /// The kind of thing that the token at `at` may be the name of.
    fn may_name(&self, words: &[Word], at: usize) -> Option<Term> {
        let setting = self.setting.filter(|_| names::is_code(words, &self.tokens[at]));
        self.tokens[setting.or_else(|| names::noun_before(words, self.tokens, at))?].term
    }

    /// Whether the token at `at` is the noun of `gcloud compute instances describe web-1`.
    fn is_described_by_command(&self, at: usize) -> bool {
        self.request_at == Some(at + 1)
            && self.tokens[0].provider.is_some()
            && matches!(&self.tokens[at + 1..], [verb, name, ..] if verb.role == Role::Asking && !verb.opens_clause && name.is_value())
    }

    /// Whether the token at `at` is followed by words such as "of a function".
    fn has_one_parent(&self, words: &[Word], at: usize) -> bool {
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
