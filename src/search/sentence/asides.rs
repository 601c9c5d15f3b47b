//! Finds the parts of a sentence that are not the request: its background, its reasons and its
//! remarks. No entry has to account for them.

use super::grammar::Grammar;
use super::{Importance, Request};
use crate::search::text::{Actions, Class, Role, Token, Word};

impl Grammar<'_> {
    /// The most that each token can matter.
    pub fn ceilings(&self, words: &[Word]) -> Vec<Importance> {
        let story_end = self.story_end();
        let is_bracketed = |token: &Token| words[token.words.start].is_bracketed;
        let mut of_clause = Importance::Essential;
        let ceiling = |(at, token): (usize, &Token)| {
            let is_after_subject = self.asked.or(self.own_subject).is_some_and(|it| at > it)
                || (self.own_subject.is_none() && self.request_at.is_some_and(|it| at > it + 1));
            if token.opens_clause || Some(at) == self.request_at {
                of_clause = Importance::Essential;
            }
            if is_after_subject {
                of_clause = of_clause.min(self.ceiling_from(words, at));
            }
            let is_story = token.role.is_plain() && story_end.is_some_and(|end| at < end);
            // Brackets inside a read explain a word, while those that close it may narrow it.
            let is_inside =
                || self.tokens[at..self.body.end.max(at)].iter().any(|it| !is_bracketed(it));
            let is_gloss = is_bracketed(token)
                && (token.role.is_plain()
                    || !self.label.is_empty()
                    || (!self.is_change() && is_inside()));
            match at {
                _ if self.label.contains(&at) => Importance::Essential,
                _ if is_story || is_gloss || self.is_background(at) => Importance::Optional,
                _ => of_clause,
            }
        };
        self.tokens.iter().enumerate().map(ceiling).collect()
    }

    /// The most that the rest of a clause can matter, if the token at `at` starts an aside.
    fn ceiling_from(&self, words: &[Word], at: usize) -> Importance {
        let (token, rest) = (&self.tokens[at], &self.tokens[at + 1..]);
        let clause = || rest.iter().take_while(|it| !it.opens_clause);
        let next = rest.first();
        let is_aside = match token.role {
            _ if self.starts_assurance(words, at) => true,
            Role::Reason => true,
            // "Create the user, with no permissions yet".
            Role::Negation
                if self.is_creation()
                    && clause().last().is_some_and(|it| it.word(words) == "yet") =>
            {
                true
            }
            Role::Negation if matches!(token.word(words), "instead" | "rather") => self.is_change(),
            // "Delete the queue I made yesterday".
            Role::Speaker => {
                let is_clause = matches!(token.word(words), "i" | "we");
                token.opens_clause || (self.is_change() && is_clause)
            }
            Role::Preposition => match token.word(words) {
                // "Create a service account for dbt" says what it will be used for.
                "for" if self.is_creation() && clause().all(|it| it.role >= Role::Unlisted) => true,
                "for" | "as" => self.names_occasion(rest),
                "until" | "till" | "during" => {
                    self.is_change() && clause().all(|it| it.role != Role::Conjunction)
                }
                "about" => self.is_creation(),
                "after" => {
                    next.is_some_and(|it| self.is_change() && it.word(words).ends_with("ing"))
                }
                _ => false,
            },
            Role::Conjunction => token.word(words) == "so" && self.request_at.is_some(),
            Role::Relative if self.is_change() => self.picks_out_object(words, at),
            _ if token.opens_clause && self.request_at.is_some() => self.is_remark(words, at),
            Role::To => {
                next.is_some_and(|verb| {
                    matches!(verb.role, Role::Asking | Role::Checking)
                        || self.lexicon.is_in(Class::Purpose, verb.term)
                }) && !self.follows_permission(words, at)
            }
            _ => false,
        };
        // "To save money" may give a purpose, and "to allow SSH" the change itself.
        let may_be_purpose = token.role == Role::To
            && next.is_some_and(|next| next.role == Role::Verb && !next.actions.is_empty());
        // So may "that we could turn off".
        let is_prospect = token.role == Role::Speaker
            && next.is_some_and(|it| matches!(it.word(words), "could" | "can" | "might"));
        // In a rule, what follows its "enabled" or "encrypted" can only be a purpose.
        let ends_rule = self.request == Request::Check
            && token.role == Role::To
            && matches!(self.tokens[at - 1].word(words), "enabled" | "encrypted" | "disabled")
            && next.is_some_and(|it| matches!(it.role, Role::Verb | Role::Everyday));
        match (is_aside || ends_rule, may_be_purpose || is_prospect) {
            (true, _) => Importance::Optional,
            (_, true) => Importance::Minor,
            _ => Importance::Essential,
        }
    }

    /// Whether the "that" at `at` only says which one a change is for: "revoke the key *that*
    /// leaked".
    fn picks_out_object(&self, words: &[Word], at: usize) -> bool {
        let article = self.tokens[..at].iter().rfind(|it| !it.continues_phrase());
        !self.is_creation()
            && self.own_subject == Some(at - 1)
            && self.tokens[at - 1].is_one_thing()
            && article.is_some_and(|it| it.word(words) == "the")
    }

    /// Whether the clause that starts at `at` only tells something: "start the server, *it was shut
    /// down*", or "..., *he left*".
    fn is_remark(&self, words: &[Word], at: usize) -> bool {
        let (token, rest) = (&self.tokens[at], &self.tokens[at + 1..]);
        let mut clause = rest.iter().take_while(|it| !it.opens_clause);
        let is_finite = |it: &Token| {
            matches!(it.role, Role::Auxiliary | Role::Asking | Role::Lead)
                || matches!(it.word(words), "broke" | "left" | "seems" | "looks")
        };
        let is_verb = |it: &Token| it.ends_in_s || it.word(words).ends_with("ed");
        match token.word(words) {
            "he" | "she" | "they" => true,
            "it" if rest.first().is_some_and(is_verb) => true,
            // A read changes nothing anyway.
            "do" | "dont" if !self.is_change() => {
                rest.first().is_some_and(|it| it.role == Role::Negation)
            }
            word if word.ends_with("ing") => self.is_change() && clause.any(is_finite),
            _ => {
                token.role == Role::Article
                    && (words[token.words.start].is_possessive || clause.any(is_finite))
            }
        }
    }

    /// Whether the token at `at` starts a promise that any change but a deletion keeps: "stop it,
    /// *keep* the disks", or "..., *do not* delete it".
    fn starts_assurance(&self, words: &[Word], at: usize) -> bool {
        let Request::Change(verb) = self.request else { return false };
        let (token, rest) = (&self.tokens[at], &self.tokens[at + 1..]);
        let mut clause = rest.iter().take_while(|it| !it.opens_clause);
        let is_led = token.opens_clause || self.tokens[at - 1].role == Role::Conjunction;
        let is_kept = matches!(token.word(words), "keep" | "keeping" | "leave" | "leaving")
            && clause
                .clone()
                .all(|it| it.role != Role::Quality && !matches!(it.word(words), "others" | "rest"));
        let is_spared = matches!(token.role, Role::Auxiliary | Role::Negation)
            && clause.clone().chain([token]).any(|it| it.role == Role::Negation)
            && clause.any(|it| it.actions.overlaps(Actions::DELETE));
        let is_deletion = verb.actions.overlaps(Actions::DELETE)
            && self.tokens[..at].iter().all(|it| it.role != Role::From);
        is_led && (is_kept || is_spared) && !is_deletion
    }

    /// Whether `tokens` start with a phrase such as "the cost review".
    fn names_occasion(&self, tokens: &[Token]) -> bool {
        let phrase = tokens.iter().skip_while(|it| it.role.is_determiner());
        let phrase = phrase.take_while(|it| it.continues_phrase());
        let head = phrase
            .filter(|it| it.role != Role::Everyday || self.lexicon.is_in(Class::Occasion, it.term))
            .last();
        head.is_some_and(|head| self.lexicon.is_in(Class::Occasion, head.term))
    }

    /// In "access to see the logs" the verb says what is allowed.
    fn follows_permission(&self, words: &[Word], at: usize) -> bool {
        let word = self.tokens[at - 1].word(words);
        ["access", "permission", "right", "abl", "role"].iter().any(|it| word.starts_with(it))
    }

    /// What comes before the request is background, but for a command's `az vm` and for the thing
    /// that a later "it" refers to.
    fn is_background(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        if at < self.body.start {
            return true;
        }
        let Some(request) = self.request_at.filter(|&request| at < request) else { return false };
        let before = &self.tokens[self.body.start..request];
        let is_command =
            before.iter().all(|it| !it.role.is_grammar()) && !self.tokens[request].opens_clause;
        let is_referred_to = self.own_subject.is_none()
            && if self.is_change() {
                self.subject == Some(at)
                    || (token.role <= Role::Scope && self.describes_subject(at))
            } else {
                // With nothing after the question word, what came before is all that is asked.
                let is_told = self.tokens.iter().any(|it| it.role == Role::Speaker);
                !token.role.is_plain()
                    || (!is_told && self.tokens[request..].iter().all(|it| it.role.is_grammar()))
            };
        !(is_command || is_referred_to)
    }

    /// Whether the token at `at` is in the subject's noun phrase, or says where the subject is. In
    /// "the key ended up in a *commit*" a verb stands between the two.
    fn describes_subject(&self, at: usize) -> bool {
        let Some(subject) = self.subject else { return true };
        let is_verb = |it: &Token| {
            !it.is_value() && matches!(it.role, Role::Auxiliary | Role::Verb | Role::Everyday)
        };
        match self.tokens.get(subject..at) {
            _ if self.tokens[at].role == Role::Service => true,
            Some(between) => !between.iter().any(is_verb),
            None => self.tokens[at + 1..=subject].iter().all(Token::continues_phrase),
        }
    }

    /// Where the opening of a story ends, as in "our auditor wants a sheet of | the buckets".
    fn story_end(&self) -> Option<usize> {
        let tokens = self.tokens;
        let first_cloud_word = tokens.iter().position(|token| token.role <= Role::Quality)?;
        let end = tokens[..first_cloud_word].iter().rposition(|token| !token.continues_phrase())?;
        let is_told = |token: &Token| matches!(token.role, Role::Speaker | Role::Asking);
        (self.request_at.is_none() && tokens[..end].iter().any(is_told)).then_some(end)
    }

    fn is_creation(&self) -> bool {
        matches!(self.request, Request::Change(verb) if verb.actions.are(Actions::CREATE))
    }

    pub fn is_change(&self) -> bool {
        self.request.is_change()
    }
}
