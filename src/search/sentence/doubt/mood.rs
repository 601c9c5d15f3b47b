//! Whether a change is asked for at all, and as it stands.

use super::Change;
use crate::search::text::{Class, Role, Spelled, Token};

/// What may come before the "to" of a request: "a *query* to stop it".
const MEANS: [&str; 14] = [
    "query",
    "sql",
    "stackql",
    "statement",
    "template",
    "entry",
    "command",
    "script",
    "way",
    "how",
    "steps",
    "going",
    "trying",
    "request",
];

impl Change<'_> {
    pub(super) fn is_only_spoken_of(&self) -> bool {
        self.is_led_by_story()
            || self.is_disowned_by_tag()
            || self.is_taken_back()
            || self.is_rehearsal()
    }

    /// "I refuse to stop it", "the autoscaler wants to stop it", "no need to stop it".
    fn is_led_by_story(&self) -> bool {
        let before = &self.tokens[..self.verb];
        let is_lead = |it: &&Token| matches!(it.role, Role::To | Role::Lead);
        let Some(last) = before.last().filter(|it| is_lead(it) && !it.opens_clause) else {
            return false;
        };
        let Some(teller) = before.iter().rfind(|it| !is_lead(it) && it.role != Role::Filler) else {
            return false;
        };
        let is_wish = teller.role == Role::Asking || MEANS.contains(&teller.last_word(self.words));
        let has_teller = match last.role {
            Role::To => !(is_wish || (teller.opens_clause && teller.word(self.words) == "time")),
            _ => last.word(self.words) == "wants",
        };
        has_teller || teller.role == Role::Negation
    }

    /// "Forbidden: stop it", "things not to do: stop it", "hypothetically, stop it".
    fn is_disowned_by_tag(&self) -> bool {
        const TAG_WORDS: usize = 4;
        let (tag, verb) = (&self.tokens[..self.verb], &self.tokens[self.verb]);
        let is_disclaimer =
            matches!(tag, [only] if self.grammar.lexicon.is_in(Class::Disclaimer, only.term));
        let is_denial = self.words[verb.words.start].follows_colon
            && tag.len() <= TAG_WORDS
            && tag.iter().any(|it| it.role == Role::Negation);
        verb.opens_clause && (is_disclaimer || is_denial)
    }

    /// "Stop it? No", "stop it (not yet)", "stop it returns 403".
    fn is_taken_back(&self) -> bool {
        let after = &self.tokens[self.verb + 1..];
        let mut ending = after.iter().rev().take_while(|it| it.role.is_grammar() && !it.is_value());
        let is_denial = |it: &Token| {
            it.role == Role::Negation
                && matches!(it.last_word(self.words), "no" | "not" | "dont" | "never")
        };
        let mut clause =
            after.iter().take_while(|it| !it.opens_clause && it.role != Role::Relative);
        let is_report = |it: &Token| {
            !it.is_value() && matches!(it.word(self.words), "returns" | "fails" | "hangs")
        };
        ending.any(is_denial) || clause.any(is_report)
    }

    /// A dry run, `-WhatIf`, or `kubectl auth can-i`.
    fn is_rehearsal(&self) -> bool {
        // `dry-run-logs` is only a name.
        self.words.chunk_by(|a, b| a.chunk == b.chunk).any(|chunk| match chunk {
            [first, second, ..] if chunk.len() == 2 || first.spelled == Spelled::AsFlag => {
                matches!(
                    (&*first.text, &*second.text),
                    ("dry", "run") | ("what", "if") | ("can", "i")
                )
            }
            _ => false,
        }) || (0..self.words.len()).any(|at| matches!(self.plain_words_from(at), ["dry", "run", _]))
    }
}
