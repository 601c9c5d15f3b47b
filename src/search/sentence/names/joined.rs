//! Names of several words written as one, such as `payments-webhook`.

use super::{is_indefinite, is_kubectl, is_workload};
use crate::search::text::{ArchivedLexicon, Class, Role, Shape, Spelled, Token, Word};

/// The tokens of one run of text without spaces, and those around it.
struct Chunk<'a> {
    lexicon: &'a ArchivedLexicon,
    words: &'a [Word],
    before: &'a [Token],
    parts: &'a [Token],
    after: &'a [Token],
}

/// Marks whatever follows "named", and `payments-webhook` but not `list-webhooks`, `public-ip` or
/// "geo-redundant accounts".
pub fn mark_joined(lexicon: &ArchivedLexicon, words: &[Word], tokens: &mut [Token]) {
    let mut start = 0;
    while start < tokens.len() {
        let chunk = Chunk::at(lexicon, words, tokens, start);
        let end = start + chunk.parts.len();
        if chunk.is_name() || chunk.is_named() {
            // `deployment/web` gives the kind before the name.
            let has_kind =
                is_kubectl(words) && chunk.parts.len() > 1 && is_workload(words, &chunk.parts[0]);
            let name = &mut tokens[start + usize::from(has_kind)..end];
            name.iter_mut().for_each(|token| token.shape = Shape::Value);
        }
        start = end;
    }
}

/// A rule is about all things of a kind, so what it quotes or joins is a setting and not a name:
/// "ensure 'Enforce SSL' is on". Only "of instance main-pg" still names one. `unmarked` are the
/// tokens as they were before [`mark_joined`].
pub fn unmark_settings(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &mut [Token],
    unmarked: &[Token],
) {
    let mut start = 0;
    while start < tokens.len() {
        let chunk = Chunk::at(lexicon, words, unmarked, start);
        let end = start + chunk.parts.len();
        let first = &chunk.parts[0];
        let mut own_words = words.iter().filter(|it| it.chunk == first.chunk(words));
        let shape = match first.spelled(words) {
            Spelled::AsOwnerAndName | Spelled::AsAddress => None,
            _ if own_words.any(|it| it.text.contains(char::is_numeric)) && first.is_value() => None,
            _ if first.is_value() => Some(Shape::Alone),
            _ if chunk.names_one_in_rule() => None,
            _ => Some(first.shape),
        };
        for token in tokens[start..end].iter_mut().filter(|token| token.is_value()) {
            token.shape = shape.unwrap_or(Shape::Value);
        }
        start = end;
    }
}

impl<'a> Chunk<'a> {
    fn at(
        lexicon: &'a ArchivedLexicon,
        words: &'a [Word],
        tokens: &'a [Token],
        start: usize,
    ) -> Self {
        let (before, rest) = tokens.split_at(start);
        let length = rest.iter().take_while(|it| it.chunk(words) == rest[0].chunk(words)).count();
        let (parts, after) = rest.split_at(length);
        Self { lexicon, words, before, parts, after }
    }

    /// In "a named bucket" no name follows.
    fn is_named(&self) -> bool {
        self.before.last_chunk().is_some_and(|[noun, naming]| {
            naming.role == Role::Naming && !matches!(noun.role, Role::Article | Role::Auxiliary)
        })
    }

    fn is_name(&self) -> bool {
        let first = &self.parts[0];
        let is_ordinary = |part: &Token| part.role.is_plain() || part.role == Role::Filler;
        first.shape == Shape::Joined
            && first.role != Role::Negation
            && (self.follows_noun()
                || self.precedes_noun()
                || self.is_argument()
                || self.is_conventional()
                || self.stands_as_object()
                || self.is_branch()
                || (self.parts.iter().any(is_ordinary)
                    && !(self.is_command() || self.is_description() || self.is_feature())))
    }

    fn names_one_in_rule(&self) -> bool {
        let is_placed = |it: &Token| {
            it.role.is_preposition() || (it.words.len() > 1 && it.role == Role::Checking)
        };
        let is_indefinite = is_indefinite(self.words, self.before, self.before.len());
        let is_hyphenated = self.parts[0].spelled(self.words) == Spelled::WithHyphens;
        !is_indefinite
            && ((self.follows_noun() && self.before.iter().any(is_placed))
                || (is_hyphenated
                    && !self.is_feature()
                    && (self.is_conventional() || self.stands_as_object())))
    }

    /// "Bucket audit-logs".
    fn follows_noun(&self) -> bool {
        (!self.is_in_command_line() || is_kubectl(self.words) || self.follows_grammar())
            && self.parts.len() > 1
            && self.before.last().is_some_and(Token::is_one_thing)
    }

    /// "The db-password secret".
    fn precedes_noun(&self) -> bool {
        self.parts.len() > 1
            && self.parts[0].role != Role::Prefix
            && self.before.last().is_none_or(|before| before.word(self.words) == "the")
            && !(self.is_command() && self.before.is_empty())
            && self.rest_of_phrase().last().is_some_and(Token::is_one_thing)
    }

    /// `gcloud compute addresses delete old-ip`.
    fn is_argument(&self) -> bool {
        let is_verb = |it: &Token| {
            matches!(it.role, Role::Verb | Role::Asking | Role::Listing) && it.shape == Shape::Alone
        };
        let follows_kind = is_kubectl(self.words) && self.before.len() == 3;
        self.before.len() > 2
            && self.words[0].is_tool()
            && self.before.last().is_some_and(|it| is_verb(it) || (follows_kind && it.is_thing()))
    }

    /// `rg-app` starts as such names do, and `db-api` ends as they do.
    fn is_conventional(&self) -> bool {
        let [first, .., last] = self.parts else { return false };
        let start = first.words.start;
        let has_prefix =
            self.lexicon.hints(self.words, start..start + 1).any(|it| it.role.is_thing());
        !(self.is_command() || self.is_adjective() || self.is_in_command_line())
            && (self.lexicon.is_in(Class::Name, last.term)
                || (has_prefix && first.role != Role::Service && !self.parts[1].ends_in_s))
    }

    /// "Unlock hub-network", and "the alias of Lambda fraud-scorer". Nothing but a name stands
    /// there with no article.
    fn stands_as_object(&self) -> bool {
        let is_place = |it: &Token| {
            it.role.is_preposition() || (it.role == Role::Service && !self.is_command())
        };
        let is_verb = |it: &Token| it.role == Role::Verb && it.opens_clause;
        let is_quality = |it: &Token| matches!(it.role, Role::Quality | Role::Prefix | Role::Light);
        self.parts.len() > 1
            && self.parts[0].spelled(self.words) == Spelled::WithHyphens
            && !(self.is_in_command_line() || self.is_feature())
            && !self.parts.iter().all(is_quality)
            && !self.parts.iter().any(|it| it.role.is_preposition())
            && self.before.last().is_some_and(|it| is_place(it) || is_verb(it))
            && self.rest_of_phrase().next().is_none_or(|next| next.ends_in_s && !next.is_thing())
    }

    /// "From fix/retry".
    fn is_branch(&self) -> bool {
        self.parts.len() == 2
            && self.parts[0].spelled(self.words) == Spelled::Plainly
            && matches!(self.parts[0].word(self.words), "fix" | "feature" | "release" | "hotfix")
    }

    /// `list-webhooks`.
    fn is_command(&self) -> bool {
        matches!(self.parts[0].role, Role::Verb | Role::Asking | Role::Listing)
    }

    fn is_in_command_line(&self) -> bool {
        self.before.first().unwrap_or(&self.parts[0]).role == Role::Provider
            || self.words[0].is_tool()
    }

    fn follows_grammar(&self) -> bool {
        self.before.iter().any(|it| it.role.is_grammar() && it.shape == Shape::Alone)
    }

    /// "Is geo-redundant", or "geo-redundant accounts".
    fn is_description(&self) -> bool {
        let is_link = |it: &Token| matches!(it.role, Role::Auxiliary | Role::Negation | Role::With);
        self.before.last().is_some_and(is_link) || self.is_adjective()
    }

    fn is_adjective(&self) -> bool {
        let is_any = self.before.last().is_some_and(|it| matches!(it.word(self.words), "a" | "an"));
        self.rest_of_phrase().any(|it| it.is_thing() && (it.ends_in_s || is_any))
    }

    /// "Intelligent-tiering", or "user-assigned".
    fn is_feature(&self) -> bool {
        let last = self.parts[self.parts.len() - 1].word(self.words);
        (last.ends_with("ing") || (last.ends_with("ed") && self.parts.len() == 2))
            && self.parts.iter().all(|part| part.term.is_some())
    }

    fn rest_of_phrase(&self) -> impl Iterator<Item = &'a Token> + use<'a> {
        self.after.iter().take_while(|it| it.continues_phrase())
    }
}
