//! Whether a change has a value that reading passed over, and that could make another change of it.

use super::Change;
use crate::search::text::{Shape, Spelled, Token, Word};

/// The short flags that only say where a command works, or how it reports. So does `-R`.
const IDLE_FLAGS: [&str; 6] = ["n", "g", "o", "q", "y", "l"];

impl Change<'_> {
    pub(super) fn has_unread_value(&self) -> bool {
        self.has_unread_flag() || self.is_reversed_by_value() || self.is_relative()
    }

    /// `gh pr close 12 -d`, and `--now`, which as a word would count for nothing.
    fn has_unread_flag(&self) -> bool {
        let is_command = self.words[0].is_tool() || self.words[0].text == "aws";
        let is_idle = |flag: &Word| {
            IDLE_FLAGS.contains(&&*flag.text) || (flag.text == "r" && flag.is_capitalized)
        };
        let is_unread = |word: &Word| word.spelled == Spelled::AsShortFlag && !is_idle(word);
        let is_now_flag = |it: &Token| {
            it.spelled(self.words) == Spelled::AsFlag
                && it.opens_clause
                && it.word(self.words) == "now"
        };
        is_command && (self.words.iter().any(is_unread) || self.tokens.iter().any(is_now_flag))
    }

    /// "Enable versioning = false", "make it less public". A flag's value is read with its flag.
    fn is_reversed_by_value(&self) -> bool {
        let is_reversal = |it: &Token| {
            matches!(it.word(self.words), "false" | "less") && it.shape == Shape::Alone
        };
        self.words.iter().all(|word| word.spelled != Spelled::AsFlag)
            && self.tokens[self.verb..].iter().any(is_reversal)
    }

    /// "Scale it up by 2" and "add 2 replicas", where a write would take the 2 for the new size.
    fn is_relative(&self) -> bool {
        let adds_number = self.word(self.verb) == "add"
            && self
                .tokens
                .get(self.verb + 1)
                .is_some_and(|it| it.spelled(self.words) == Spelled::Plainly)
            && self.word(self.verb + 1).parse::<u32>().is_ok();
        adds_number
            || self.rest_of_clause().windows(2).any(|pair| {
                let amount = pair[1].word(self.words);
                pair[0].word(self.words) == "by"
                    && (amount.parse::<u32>().is_ok() || matches!(amount, "one" | "two" | "half"))
            })
    }
}
