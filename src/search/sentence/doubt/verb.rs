//! Whether a change's verb means what it seems to.

use super::Change;
use crate::search::text::{Actions, Role, Token};

impl Change<'_> {
    pub(super) fn has_unclear_verb(&self) -> bool {
        let rest = self.rest_of_clause();
        let has = |words: &[&str]| {
            rest.iter().any(|it| !it.is_value() && words.contains(&it.word(self.words)))
        };
        let next = self.word(self.verb + 1);
        let is_indefinite = matches!(next, "a" | "an");
        let is_one_word = self.tokens[self.verb].words.len() == 1;
        match self.word(self.verb) {
            // These also lower or place a thing: "drop it to one", "drop a label on it".
            "drop" | "lift" | "boot" if !self.asks_for(Actions::START) || has(&["into"]) => {
                has(&["into", "onto", "down"])
                    || (is_indefinite && has(&["on"]))
                    || rest.windows(2).any(|it| it[0].role == Role::To && !is_purpose(&it[1]))
            }
            // To pull a list is to fetch it.
            "pull" => {
                !has(&["from", "out", "off"]) && rest.iter().any(|it| it.is_thing() && it.ends_in_s)
            }
            // What is opened or taken up, as "the bucket" is, is there already.
            "open" | "cut" | "take" | "build" | "deploy"
                if is_one_word && matches!(next, "the" | "my") =>
            {
                rest.iter()
                    .find(|it| it.role <= Role::Quality && !it.role.is_product())
                    .is_some_and(Token::is_thing)
                    && !has(&["port", "ports"])
            }
            _ if self.asks_for(Actions::START) => {
                next == "another"
                    || (is_indefinite && matches!(self.word(self.verb + 2), "fresh" | "second"))
            }
            _ => self.asks_for(Actions::CREATE) && next == "the" && has(&["again", "stopped"]),
        }
    }
}

/// Whether the token after a "to" starts a reason, and is not where something goes.
fn is_purpose(token: &Token) -> bool {
    !token.actions.is_empty() || token.role == Role::Verb || token.role == Role::Asking
}
