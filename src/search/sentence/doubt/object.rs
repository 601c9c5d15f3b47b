//! Whether a change's object is the one thing that it seems to be.

use super::Change;
use crate::search::text::{Actions, Class, Role, Spelled, Token, Word};

impl Change<'_> {
    pub(super) fn has_unclear_object(&self) -> bool {
        let next = self.verb + 1;
        let is_owner = |at: usize| self.words[self.tokens[at].words.end - 1].is_possessive;
        let is_correction = |pair: &[Word]| {
            (pair[0].opens_clause || pair[0].opens_bracket)
                && matches!(
                    (&*pair[0].text, &*pair[1].text),
                    ("just" | "only", "the" | "its") | ("i", "mean")
                )
        };
        match (self.grammar.own_subject, self.word(next)) {
            // "Delete the table (just the data)".
            _ if self.words[self.tokens[self.verb].words.end..].windows(2).any(is_correction) => {
                true
            }
            _ if self.is_taken_off_another() || self.is_limited_to_path() => true,
            // "Stop whatever uses the queue".
            (_, "whatever" | "what" | "anything" | "something") => true,
            (_, "the") if self.word(next + 1) == "thing" => true,
            // "Delete the instance's /tmp", and "open issue 42", which is there already.
            (Some(object), _) => {
                is_owner(object)
                    || self.names_a_part_of(object)
                    || (self.word(self.verb) == "open"
                        && self.tokens[object].is_thing()
                        && self.word(object + 1).parse::<u32>().is_ok())
            }
            (None, "it" | "that" | "this" | "them" | "") => self.has_rival_referent(),
            (None, _) => self.has_only_a_name(),
        }
    }

    /// "Delete the repository web:latest" names one image of it, and "the bucket logs/2026" one
    /// folder.
    fn names_a_part_of(&self, object: usize) -> bool {
        let Some(name) = self.tokens.get(object + 1).filter(|it| !it.opens_clause) else {
            return false;
        };
        self.asks_for(Actions::LIFECYCLE)
            && match self.words[name.words.start].part_mark {
                Some('/') => self.grammar.lexicon.is_in(Class::Pathless, self.tokens[object].term),
                mark => mark.is_some(),
            }
    }

    /// "Delete README.md off the repository".
    fn is_taken_off_another(&self) -> bool {
        let is_off = |pair: &[Token]| pair[0].is_value() && pair[1].word(self.words) == "off";
        self.asks_for(Actions::DELETE) && self.rest_of_clause().windows(2).any(is_off)
    }

    /// "Purge the cache for /blog".
    fn is_limited_to_path(&self) -> bool {
        let is_limit = |pair: &[Token]| {
            let path = &self.words[pair[1].words.start];
            matches!(pair[0].word(self.words), "for" | "under")
                && (path.is_rooted || path.has_wildcard)
        };
        self.asks_for(Actions::PURGE) && self.rest_of_clause().windows(2).any(is_limit)
    }

    /// "Stop i-0ab and i-0cd", "delete the pod web-*", "close these issues".
    pub(super) fn has_several_objects(&self) -> bool {
        let start = self.grammar.own_subject.filter(|&at| at > self.verb).unwrap_or(self.verb) + 1;
        let is_name = |it: &Token| {
            it.is_value()
                && !matches!(it.spelled(self.words), Spelled::AsFlag | Spelled::AsShortFlag)
        };
        let list = self.tokens[start..]
            .iter()
            .take_while(|it| is_name(it) || matches!(it.word(self.words), "and" | "or"));
        let list: Vec<&Token> = list.collect();
        let is_joined =
            list.windows(3).any(|it| is_name(it[0]) && !it[1].is_value() && is_name(it[2]));
        // "Stop web-1, web-2": nothing but names follows.
        let is_listed = start + list.len() == self.tokens.len()
            && list.iter().skip(1).any(|it| {
                it.opens_clause
                    && !self.hints.iter().any(|hint| {
                        hint.chunk(self.words) == it.chunk(self.words) && !hint.role.is_thing()
                    })
            });
        let is_plural = self.tokens[start - 1].is_thing() && self.tokens[start - 1].ends_in_s;
        // "Delete the secret s1 v3" names a part of it, if not two of them.
        let is_deletion = self.asks_for(Actions::DELETE);
        let is_apart = |it: &[&Token]| {
            it[0].chunk(self.words) != it[1].chunk(self.words)
                && it.iter().all(|name| name.spelled(self.words) != Spelled::AsCode)
                && (is_deletion || it[1].spelled(self.words) != Spelled::AsAddress)
                && it[1].is_value()
                && !it[1].is_set_off(self.words)
        };
        let is_row = (is_plural || is_deletion) && list.windows(2).any(is_apart);
        // `--instance-ids i-0ab i-0cd`.
        let is_repeated = |hint: &Token| {
            let is_next = |it: &Token| {
                it.term == hint.term && it.chunk(self.words) == hint.chunk(self.words) + 1
            };
            hint.role.is_thing()
                && hint.spelled(self.words) != Spelled::AsFlag
                && self.hints.iter().any(is_next)
        };
        is_joined
            || is_listed
            || is_row
            || self.hints.iter().any(is_repeated)
            || list.iter().any(|it| self.words[it.words.start].has_wildcard)
    }

    pub(super) fn is_for_whole_scope(&self) -> bool {
        let role = |at: usize| self.tokens[at].role;
        let is_place = |at: usize| role(at) == Role::Scope && Some(at) != self.grammar.subject;
        let names_thing = |at: usize| match self.tokens[at].is_value() {
            true => at == 0 || role(at - 1) != Role::Scope,
            false => role(at) == Role::Resource,
        };
        (0..self.tokens.len()).any(is_place) && !(0..self.tokens.len()).any(names_thing)
    }

    /// Whether "it" may be something else than the subject: "the VM has a lock, remove it", or "a
    /// query hangs on the database, kill it". A setting is never in doubt, since it was chosen for
    /// the verb.
    fn has_rival_referent(&self) -> bool {
        let subject = self.grammar.subject;
        if subject.is_some_and(|it| self.tokens[it].role == Role::Quality) {
            return false;
        }
        let is_possession = |at: usize| {
            let next = &self.tokens[at + 1];
            let is_participle =
                self.word(at + 1).ends_with("ed") && !self.tokens[at + 2].continues_phrase();
            matches!(self.word(at), "has" | "have" | "contains" | "holds")
                && self.tokens[at].words.len() == 1
                && !(is_participle || matches!(next.role, Role::Negation | Role::Auxiliary))
        };
        let is_place = |subject: usize| {
            let mut before = self.tokens[..subject].iter().rev();
            let link = before.find(|it| !(it.continues_phrase() || it.role.is_determiner()));
            link.is_some_and(|it| match it.word(self.words) {
                "for" => self.asks_for(Actions::DELETE),
                word => matches!(word, "on" | "in" | "of" | "inside"),
            })
        };
        (0..self.verb.saturating_sub(1)).any(is_possession) || subject.is_some_and(is_place)
    }

    /// Whether the object is a name that shows no kind, so that any thing in the sentence is only
    /// its place: "in the namespace dev, delete web-1". After a command's nouns it is that thing's
    /// name.
    fn has_only_a_name(&self) -> bool {
        let Some(name) = self.tokens.get(self.verb + 1).filter(|it| it.is_value()) else {
            return false;
        };
        let is_command =
            self.verb > 0 && self.tokens[1..=self.verb].iter().all(Token::continues_phrase);
        let is_place =
            |hint: &Token| hint.role.is_thing() && !self.grammar.follows_from_or_to(hint);
        let shows_kind = self.hints.iter().any(|hint| hint.is_kind_of(name, self.words));
        self.asks_for(Actions::LIFECYCLE)
            && !is_command
            && (self.grammar.subject.is_some() || (!shows_kind && self.hints.iter().any(is_place)))
    }

    /// "Kill it without deleting it", "delete it without losing its disks".
    pub(super) fn spares_something(&self) -> bool {
        self.words.windows(2).any(|pair| {
            pair[0].text == "without"
                && matches!(
                    &*pair[1].text,
                    "deleting" | "destroying" | "terminating" | "losing" | "removing"
                )
        })
    }

    /// "Remove the user bob from dev-team", "remove the attached policy". A name that hints at
    /// anything is judged by that.
    pub(super) fn has_unnamed_source(&self) -> bool {
        let is_bare_name = |from: usize| {
            let name = || self.tokens[from + 1..].iter().take_while(|it| it.continues_phrase());
            let has_hint = |it: &Token| {
                self.hints.iter().any(|hint| hint.chunk(self.words) == it.chunk(self.words))
            };
            name().next().is_some_and(|first| !has_hint(first)) && name().all(Token::is_value)
        };
        let is_no_cloud_thing = |from: usize| {
            let mut rest = self.tokens[from + 1..]
                .iter()
                .take_while(|it| it.continues_phrase() || it.role.is_determiner());
            self.tokens.get(from + 1).is_some_and(|it| it.role.is_determiner())
                && rest.all(|it| !it.is_value() && it.role > Role::Scope)
        };
        let is_source = |at: usize| {
            self.tokens[at].role == Role::From && (is_bare_name(at) || is_no_cloud_thing(at))
        };
        let before_object =
            self.tokens.get(self.verb..self.grammar.own_subject.unwrap_or(self.verb));
        let is_reference =
            |it: &Token| !it.is_value() && self.grammar.lexicon.is_in(Class::Reference, it.term);
        self.asks_for(Actions::DELETE)
            && ((self.verb..self.tokens.len()).any(is_source)
                || before_object.is_some_and(|it| {
                    it.iter().any(is_reference) && !it.iter().any(|it| it.role == Role::Prefix)
                }))
    }
}
