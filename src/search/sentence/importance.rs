//! Works out how much each word of a request matters, and so whether an answer must account for it.

use super::grammar::Grammar;
use super::names::is_indefinite;
use super::{Importance, Request};
use crate::search::text::{Actions, Class, Role, Spelled, Token, Word};

impl Grammar<'_> {
    /// The position and importance of each token that is a mention.
    pub fn importances(&self, words: &[Word]) -> Vec<(usize, Importance)> {
        let is_mention = |&(at, _): &(usize, Importance)| {
            let token = &self.tokens[at];
            let is_part_of_value = token.is_value() && is_part_of_chunk(words, token);
            let is_verb = self.is_change() && Some(at) == self.request_at;
            !(token.role.is_grammar() || is_part_of_value || is_verb)
        };
        let ceilings = self.ceilings(words).into_iter().enumerate().filter(is_mention);
        ceilings.map(|(at, most)| (at, self.importance(words, at).min(most))).collect()
    }

    fn importance(&self, words: &[Word], at: usize) -> Importance {
        let (tokens, token, is_negated) = (self.tokens, &self.tokens[at], self.negated[at]);
        let is_link = !self.is_change()
            && matches!(token.role, Role::Verb | Role::Everyday)
            && self.lexicon.is_in(Class::Link, token.term)
            && !is_plural_noun(words, tokens, at);
        match token.role {
            _ if token.is_value() => Importance::Optional,
            _ if self.is_kind(at) => Importance::Essential,
            _ if is_link
                || self.is_verdict(words, token)
                || self.is_tie(words, at, is_negated)
                || self.is_spare(words, at) =>
            {
                Importance::Optional
            }
            _ if self.own_subject == Some(at) || self.is_counted(words, at) => {
                Importance::Essential
            }
            Role::Light if self.alters_change(words, at) => Importance::Essential,
            Role::Light => Importance::Optional,
            _ if is_compound_head(words, tokens, at)
                || (is_negated && follows_negation(tokens, at)) =>
            {
                Importance::Essential
            }
            Role::Everyday | Role::Unlisted if !self.is_change() && is_had(words, tokens, at) => {
                Importance::Essential
            }
            // In "stop a data explorer cluster" it says what kind, and in "the huge one" only
            // which.
            Role::Everyday if self.is_change() && self.classifies_object(words, at) => {
                Importance::Essential
            }
            Role::Everyday => Importance::Minor,
            // An inflected word is English that the vocabulary lacks, and not a technical term.
            Role::Unlisted
                if !self.is_change()
                    && is_inflected(token.word(words))
                    && !describes_noun(tokens, at) =>
            {
                Importance::Minor
            }
            _ => Importance::Essential,
        }
    }

    /// Whether a light word makes another change of it: "stop it every *night*", "delete the app
    /// *data*".
    fn alters_change(&self, words: &[Word], at: usize) -> bool {
        let Request::Change(verb) = self.request else { return false };
        let token = &self.tokens[at];
        let is_part = self.own_subject.is_some_and(|object| object + 1 == at)
            && (token.word(words) == "data" || self.lexicon.is_in(Class::Aspect, token.term));
        let before = self.tokens[..at].iter().rfind(|it| !it.is_value());
        self.lexicon.is_in(Class::Binding, token.term)
            || (token.spelled(words) == Spelled::AsFlag && token.opens_clause)
            || before.is_some_and(|it| it.role == Role::Quantifier)
            || (is_part && verb.actions.overlaps(Actions::DELETE))
    }

    fn classifies_object(&self, words: &[Word], at: usize) -> bool {
        let mut before = self.tokens[..at]
            .iter()
            .rev()
            .skip_while(|it| it.role.is_plain() || it.role == Role::Filler);
        let is_described = before.next().is_some_and(|it| it.role.is_determiner());
        let rest = self.own_subject.and_then(|object| self.tokens.get(at..=object));
        rest.is_some_and(|rest| rest.iter().all(Token::continues_phrase))
            && (is_indefinite(words, self.tokens, at) || !is_described)
            && !self.lexicon.is_in(Class::Motive, self.tokens[at].term)
    }

    /// Whether the token at `at` only completes the words beside it: "ensure that logging is
    /// *enabled*", "not *configured* with a queue", "in the stopped *state*".
    fn is_spare(&self, words: &[Word], at: usize) -> bool {
        let (token, next) = (&self.tokens[at], self.tokens.get(at + 1));
        let is_condition = |it: &&Token| (Role::Resource..=Role::Unlisted).contains(&it.role);
        let before = self.tokens[..at].last();
        match token.word(words) {
            "configured" if next.is_some_and(|it| matches!(it.role, Role::With | Role::To)) => true,
            "state" | "status" if token.words.len() == 1 => {
                let mut phrase = self.tokens[..at].iter().rev().skip(1);
                let link = phrase.find(|it| it.role != Role::Article);
                before.is_some_and(|it| it.role == Role::Quality || it.word(words).ends_with("ing"))
                    && link.is_some_and(|it| it.word(words) == "in")
            }
            // "Scale it to 6 instances".
            _ if self.is_change()
                && self.lexicon.is_in(Class::Size, token.term)
                && token.role != Role::Light
                && at > 1
                && self.tokens[at - 2].role == Role::To =>
            {
                words[token.words.start - 1].text.parse::<u32>().is_ok()
            }
            "provisioned" | "left" if self.request == Request::Read => {
                self.own_subject.is_some_and(|subject| subject < at)
                    && next.is_none_or(|it| !it.continues_phrase())
            }
            "accessible" => self.request == Request::Check,
            "summarize" | "summarise" => at == 0,
            "available" => before.is_some_and(|it| it.role == Role::Quantifier),
            _ => {
                self.request == Request::Check
                    && token.role == Role::Switch
                    && self.tokens.iter().filter(is_condition).count() > 1
            }
        }
    }

    /// Whether the token at `at` is what "how many" counts, as in "how many build minutes".
    fn is_counted(&self, words: &[Word], at: usize) -> bool {
        let Some(request) = self.request_at.filter(|&request| request + 2 < at) else {
            return false;
        };
        self.tokens[request].last_word(words) == "many"
            && self.tokens[at].ends_in_s
            && self.tokens[request + 1..=at].iter().all(Token::continues_phrase)
    }

    /// Whether `token` only says which way a rule points, as in "SSH should be restricted". In
    /// "denies deletion" and "deletes merged branches", deleting is what the rule is about.
    fn is_verdict(&self, words: &[Word], token: &Token) -> bool {
        let word = token.word(words);
        self.request == Request::Check
            && self.lexicon.is_in(Class::Verdict, token.term)
            && !(word.ends_with("ion")
                || matches!(word, "deletes" | "removes" | "limit" | "limits" | "create"))
    }

    /// Whether the token at `at` only ties two things together, as in "the NSG attached to each
    /// subnet" and "roles with their associated boundaries".
    fn is_tie(&self, words: &[Word], at: usize, is_negated: bool) -> bool {
        let token = &self.tokens[at];
        let has_partner = token.word(words) == "associated"
            || self
                .tokens
                .get(at + 1)
                .is_some_and(|next| matches!(next.role, Role::To | Role::With));
        // "Subnets with no NSG attached".
        let follows_partner = at > 0
            && self.own_subject.is_some_and(|subject| subject < at - 1)
            && self.tokens[at - 1].role <= Role::Unlisted
            && token.continues_phrase()
            && token.word(words).ends_with("ed");
        let may_go_unsaid = match self.request {
            Request::Read => !is_negated || follows_partner,
            Request::Check => true,
            Request::Change(_) => false,
        };
        (has_partner || follows_partner)
            && may_go_unsaid
            && self.lexicon.is_in(Class::Tie, token.term)
    }
}

/// Whether the token at `at` makes another thing of the noun before it, as in "project board".
fn is_compound_head(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let word = tokens[at].word(words);
    tokens[..at].last().is_some_and(|before| before.is_one_thing())
        && tokens[at].continues_phrase()
        && !is_inflected(word)
}

fn is_inflected(word: &str) -> bool {
    ["ly", "ed", "ing"].iter().any(|ending| word.ends_with(ending))
}

/// Whether a verb's form in "s" has no object, and so is a noun: "job *runs*", "the *runs* of a
/// job".
pub fn is_plural_noun(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let ends_phrase = |next: &Token| {
        next.opens_clause || next.role == Role::Relative || matches!(next.word(words), "of" | "for")
    };
    let starts_phrase =
        tokens[..at].last().is_none_or(|it| it.role.is_determiner() || it.word(words) == "list");
    tokens[at].ends_in_s && (starts_phrase || tokens.get(at + 1).is_none_or(ends_phrase))
}

/// Whether the token at `at` is what things are said to have: "alarms with *actions*".
fn is_had(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let link = tokens[..at].iter().rfind(|it| it.role != Role::Article);
    link.is_some_and(|it| matches!(it.word(words), "with" | "has" | "have"))
}

/// Whether the token at `at` stands before a noun of its phrase: "*zonally* replicated disks".
fn describes_noun(tokens: &[Token], at: usize) -> bool {
    tokens[at + 1..]
        .iter()
        .take_while(|it| it.continues_phrase())
        .any(|it| it.role <= Role::Quality)
}

/// Whether the token at `at` is the very word that a negation is about.
fn follows_negation(tokens: &[Token], at: usize) -> bool {
    let mut before = tokens[..at].iter().rev().take_while(|token| token.role >= Role::Light);
    before.any(|token| matches!(token.role, Role::Negation | Role::Prefix))
}

/// Whether other words were written with this token and no space, as in `github-deploy`. Such a
/// part says nothing, while a value of one word, such as `gp2`, may be a condition.
fn is_part_of_chunk(words: &[Word], token: &Token) -> bool {
    let chunk = token.chunk(words);
    let neighbours = [token.words.start.checked_sub(1), Some(token.words.end)];
    token.role != Role::Unlisted
        || neighbours.into_iter().filter_map(|at| words.get(at?)).any(|word| word.chunk == chunk)
}
