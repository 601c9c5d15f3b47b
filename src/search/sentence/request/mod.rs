//! Works out what a sentence asks to have done, from the first verb or question word that stands
//! where a request would.

mod opening;
mod rules;
mod sizes;
mod verbs;
mod wishes;

pub use opening::{mark_openers, preamble};
pub use sizes::with_resize;

use crate::search::text::{Actions, ArchivedLexicon, Role, Term, Token, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// To be shown things: "which buckets are public", or just "public buckets".
    Read,
    /// To be told whether a condition holds: "buckets should be encrypted". The things that break
    /// the rule answer it as well as those that keep it, so its direction does not matter.
    Check,
    Change(Verb),
}

impl Request {
    pub fn is_change(self) -> bool {
        matches!(self, Self::Change(_))
    }

    /// Whether it is a change whose verb asks for one of `actions`.
    pub fn asks_for(self, actions: Actions) -> bool {
        matches!(self, Self::Change(verb) if verb.actions.overlaps(actions))
    }
}

/// The verb that asks for a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verb {
    pub term: Option<Term>,
    pub actions: Actions,
    /// What it asks for in this sentence alone: a resize in "set it to 500 GB".
    pub in_context: Actions,
}

impl Verb {
    /// For a change that is spoken of but not wanted. No entry has it.
    const NONE: Self = Self::new(None, Actions::NONE);

    /// The vocabulary's verb with this name.
    pub fn named(lexicon: &ArchivedLexicon, name: &str) -> Self {
        let (term, actions) = lexicon.verb(name);
        Self::new(term, actions)
    }

    pub const fn new(term: Option<Term>, actions: Actions) -> Self {
        Self { term, actions, in_context: Actions::NONE }
    }
}

/// The request, and the position of the token that makes it, if one does.
pub fn find(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
) -> (Request, Option<usize>) {
    let first = |is: fn(Role) -> bool| {
        tokens.iter().position(|token| is(token.role)).unwrap_or(tokens.len())
    };
    let first_noun = first(|role| role.is_thing() || role == Role::Service);
    let after_product = first(|role| !role.is_product());
    let after_names = first(|role| role > Role::Unlisted && role != Role::Light);
    let last_word = tokens.iter().rposition(|token| !token.is_value());
    let is_command = tokens
        .first()
        .is_some_and(|it| it.role == Role::Provider || words[it.words.start].is_tool());

    let (mut is_statement, mut is_rule, mut wish) = (false, false, None);
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !token.is_value()) {
        let before = at.checked_sub(1).map(|before| &tokens[before]);
        let is_led = match before.map(|before| before.role) {
            Some(Role::Lead | Role::Conjunction) => true,
            // "It is old, and I need a list".
            Some(Role::Speaker) => token.role == Role::Asking,
            // "A query to stop it" asks for that, and "machines to stop" only gives a purpose.
            // Nor does "mean time to resolve" ask to resolve anything.
            Some(Role::To) => at <= first_noun && (at < 3 || tokens[at - 2].word(words) != "time"),
            // As in `aws ec2 stop-instances` and `az vm stop`.
            _ => {
                at <= after_product || (at <= after_names && (Some(at) == last_word || is_command))
            }
        };
        // The verbs of a statement are not requests, but a new clause may be: "it is old, delete
        // it".
        let is_new_clause =
            token.opens_clause || (is_led && before.is_some_and(|it| it.opens_clause));
        let leads = is_new_clause || (is_led && !is_statement && !is_rule);
        match token.role {
            // "I need a query to delete it" goes on to ask for a change.
            Role::Asking if leads && before.is_some_and(|it| it.role == Role::Speaker) => {
                wish = wish.or(Some(at));
            }
            _ if token.opens_clause && wishes::opens_unclear_change(words, &tokens[at..]) => {
                return (Request::Change(Verb::NONE), Some(at));
            }
            // "Runner groups, and which repositories use them" asks for the groups.
            Role::Listing
                if at > first_noun
                    && !is_statement
                    && before.is_some_and(|it| it.word(words) == "and") => {}
            Role::Asking | Role::Listing if leads && !is_rule => return (Request::Read, Some(at)),
            Role::Checking if leads => return (Request::Check, Some(at)),
            Role::Auxiliary if token.opens_clause => return (Request::Check, Some(at)),
            Role::Auxiliary => is_statement = true,
            Role::Modal => is_rule = true,
            Role::Speaker | Role::Lead => is_statement = false,
            // "Deletes a bucket" is a request only as a whole.
            _ if token.ends_in_s
                && (at > 0 || tokens.get(1).is_none_or(|it| it.role.is_preposition())) => {}
            _ if leads && !is_rule && verbs::is_verb(words, tokens, at) => {
                let verb = Verb::new(token.term, token.actions);
                return (Request::Change(verb), Some(at));
            }
            _ => {}
        }
    }
    if let Some(at) = wishes::wish(words, tokens, wish) {
        (Request::Change(wishes::verb_of_wish(words, tokens, at)), Some(at))
    } else if is_rule || rules::states_rule(lexicon, words, tokens) {
        (Request::Check, None)
    } else {
        (Request::Read, wish)
    }
}
