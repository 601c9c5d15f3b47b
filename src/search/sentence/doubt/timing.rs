//! Whether a change is for now, and whatever else is so.

use super::Change;
use crate::search::text::{Class, Role, Shape, TIME, Token, Word};

const DEFERRALS: [&str; 6] =
    ["tonight", "tomorrow", "later", "regularly", "periodically", "occasionally"];
/// Inside a clause these describe a thing: "the nightly backup".
const FREQUENCIES: [&str; 2] = ["nightly", "hourly"];

impl Change<'_> {
    /// "Stop it at 5pm", "every night, stop it", "mute it for an hour".
    pub(super) fn is_timed(&self) -> bool {
        self.clauses_about_change().any(|clause| {
            let words = &self.words[clause[0].words.start..clause[clause.len() - 1].words.end];
            let is_among = |list: &[&str], word: &Word| {
                word.shape == Shape::Alone && !word.is_possessive && list.contains(&&*word.text)
            };
            let mut edges = words.first().into_iter().chain(words.last());
            words.iter().any(|word| is_among(&DEFERRALS, word))
                || edges.any(|word| is_among(&FREQUENCIES, word))
                || (0..clause.len()).any(|at| self.starts_time(&clause[at..]))
        })
    }

    /// "Delete it temporarily", "for now", "over the weekend", "while I am away".
    pub(super) fn is_temporary(&self) -> bool {
        (0..self.words.len()).any(|at| match self.plain_words_from(at) {
            ["temporarily" | "until" | "till" | "during" | "overnight", ..] => true,
            ["while", next, _] => next != "ago",
            ["for", "now" | "today", _] => true,
            ["for" | "over", "the" | "a", span] => {
                matches!(span, "night" | "weekend" | "day" | "while" | "bit" | "moment")
            }
            _ => false,
        })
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
        let sets_condition = |at: usize| match self.plain_words_from(at) {
            ["if", "you" | "possible" | "so", _] | ["once", "and" | "more" | "again", _] => false,
            ["if" | "unless" | "once", ..] => at + 1 < self.words.len(),
            ["soon", "as", "possible"] => false,
            ["soon" | "long", "as", _] | ["not", "before" | "until", _] => true,
            ["after", next, _] => next.ends_with("ing") && next != "morning",
            _ => false,
        };
        // "After bob confirms".
        let awaits = |three: &[Token]| {
            three[0].word(self.words) == "after"
                && three[1].is_value()
                && three[2].ends_in_s
                && three[2].role != Role::Light
        };
        (0..self.words.len()).any(sets_condition) || self.tokens.windows(3).any(awaits)
    }

    /// The verb's clause up to any reason, and the clauses that have no thing of their own to be
    /// about.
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
