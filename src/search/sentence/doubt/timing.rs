//! Whether a change is for now, and whatever else is so.

use super::Change;
use crate::search::text::{Class, Role, Shape, TIME, Token, Word};

impl Change<'_> {
    /// "Stop it at 5pm", "every night, stop it", "mute it for an hour".
    pub(super) fn is_timed(&self) -> bool {
        self.clauses_about_change().any(|clause| {
            let words = &self.words[clause[0].words.start..clause[clause.len() - 1].words.end];
            let is_deferring = |word: &Word| {
                word.shape == Shape::Alone
                    && matches!(
                        &*word.text,
                        "tonight"
                            | "tomorrow"
                            | "later"
                            | "nightly"
                            | "hourly"
                            | "regularly"
                            | "periodically"
                            | "occasionally"
                    )
                    && !word.is_possessive
            };
            words.first().is_some_and(is_deferring)
                || words.last().is_some_and(is_deferring)
                || (0..clause.len()).any(|at| self.starts_time(&clause[at..]))
        })
    }

    /// "Delete it temporarily", "for now", "over the weekend", "while I am away".
    pub(super) fn is_temporary(&self) -> bool {
        let is_span = |three: &[Word]| {
            matches!(&*three[0].text, "for" | "over")
                && matches!(&*three[1].text, "the" | "a")
                && matches!(
                    &*three[2].text,
                    "night" | "weekend" | "day" | "while" | "bit" | "moment"
                )
        };
        let is_for_now =
            |pair: &[Word]| pair[0].text == "for" && matches!(&*pair[1].text, "now" | "today");
        let is_adverb = |word: &Word| {
            word.shape == Shape::Alone
                && matches!(
                    &*word.text,
                    "temporarily" | "until" | "till" | "during" | "while" | "overnight"
                )
        };
        self.words.iter().any(is_adverb)
            || self.words.windows(2).any(is_for_now)
            || self.words.windows(3).any(is_span)
    }

    /// Whether `tokens` start with "at 5pm", "in ten minutes" or "every Friday".
    fn starts_time(&self, tokens: &[Token]) -> bool {
        let [first, rest @ ..] = tokens else { return false };
        let is_time = |it: &Token| {
            self.words[it.words.start].kind == Some(TIME)
                || (!it.is_value() && self.grammar.lexicon.is_in(Class::Time, it.term))
        };
        let is_amount = |it: &&Token| {
            !is_time(it)
                && (it.is_value()
                    || it.role == Role::Light
                    || matches!(it.word(self.words), "a" | "an" | "the" | "end" | "of"))
        };
        matches!(
            first.word(self.words),
            "at" | "on" | "in" | "for" | "after" | "every" | "each" | "next" | "by"
        ) && (first.words.len() > 1 && first.word(self.words) == "next"
            || rest.iter().find(|it| !is_amount(it)).is_some_and(is_time))
    }

    /// "If idle, stop it", "stop it as soon as the job ends", "delete it after taking a snapshot".
    pub(super) fn is_conditional(&self) -> bool {
        let sets_condition = |pair: &[Word]| match (&*pair[0].text, &*pair[1].text) {
            _ if pair[0].shape != Shape::Alone => false,
            ("if", "you" | "possible" | "so") | ("once", "and" | "more" | "again") => false,
            ("if" | "unless" | "once", _) => true,
            ("soon" | "long", "as") | ("not", "before" | "until") => true,
            ("after", next) => next.ends_with("ing") && next != "morning",
            _ => false,
        };
        let is_urgent =
            self.words.windows(2).any(|pair| pair[0].text == "as" && pair[1].text == "possible");
        // "After bob confirms".
        let awaits = |three: &[Token]| {
            three[0].word(self.words) == "after"
                && three[1].is_value()
                && three[2].ends_in_s
                && three[2].role != Role::Light
        };
        (self.words.windows(2).any(sets_condition) && !is_urgent)
            || self.tokens.windows(3).any(awaits)
    }

    /// The verb's clause up to any reason, and the clauses that have no thing of their own to be about.
    fn clauses_about_change(&self) -> impl Iterator<Item = &[Token]> {
        let verb = self.tokens[self.verb].words.start;
        let clauses = self.tokens.chunk_by(|_, next| !next.opens_clause);
        clauses.filter_map(move |clause| {
            let is_own = clause.iter().any(|it| it.words.start == verb);
            let is_adverb = clause.iter().all(|it| it.is_value() || it.role >= Role::Everyday)
                && clause.iter().all(|it| !matches!(it.role, Role::Auxiliary | Role::Speaker));
            let end = clause.iter().position(|it| {
                it.words.start > verb
                    && matches!(it.role, Role::Reason | Role::Relative | Role::Speaker)
            });
            Some(&clause[..end.unwrap_or(clause.len())])
                .filter(|it| (is_own || is_adverb) && !it.is_empty())
        })
    }
}
