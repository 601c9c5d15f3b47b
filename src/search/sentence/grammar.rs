//! Turns a parsed sentence's tokens into mentions.

use std::ops::Range;

use super::importance::is_plural_noun;
use super::{Importance, Mention, Number, Request, names};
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
    /// The terms of the clauses that only say what is not meant.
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
        let number = self.number(words, at);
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
                && (self.introduction(at).next().is_some_and(Role::is_determiner)
                    || is_named
                    || self.is_described_by_command(at)),
            actions: if is_further_verb { token.actions } else { Actions::NONE },
            is_counterpart: self
                .introduction(at)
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

    /// The roles of the grammar words that introduce the noun phrase of the token at `at`, nearest
    /// first.
    pub fn introduction(&self, at: usize) -> impl Iterator<Item = Role> {
        let before = self.tokens[..at].iter().rev().skip_while(|token| token.continues_phrase());
        before.map(|token| token.role).take(2)
    }

    /// Whether the value that gave `hint` comes straight after "from" or "to".
    pub fn follows_from_or_to(&self, hint: &Token) -> bool {
        let before = self.tokens.iter().rfind(|it| it.words.end <= hint.words.start);
        before.is_some_and(|it| matches!(it.role, Role::From | Role::To))
    }

    /// The kind of thing that the token at `at` may be the name of.
    fn may_name(&self, words: &[Word], at: usize) -> Option<Term> {
        let setting = self.setting.filter(|_| names::is_code(words, &self.tokens[at]));
        self.tokens[setting.or_else(|| names::noun_before(words, self.tokens, at))?].term
    }
}
