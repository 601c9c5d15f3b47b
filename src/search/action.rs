//! Works out what a sentence asks to have done, and what an entry does.

use super::lexicon::ArchivedLexicon;
use super::text::Shape;
use super::token::{Actions, Role, Token};
use crate::catalog::Entry;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Read,
    /// To be told whether a condition holds: "buckets should be encrypted".
    Check,
    /// Any of these actions, asked for by the token at `verb`.
    Change {
        actions: Actions,
        verb: usize,
    },
    /// None is clear. `mentioned` are the actions of words that might be verbs.
    Unstated {
        mentioned: Actions,
    },
}

impl Ask {
    pub fn verb(self) -> Option<usize> {
        match self {
            Self::Change { verb, .. } => Some(verb),
            _ => None,
        }
    }
}

/// Goes by the first verb or question word that stands where a request would.
pub fn ask(tokens: &[Token]) -> Ask {
    let first = |is: fn(Role) -> bool| {
        tokens.iter().position(|token| is(token.role)).unwrap_or(tokens.len())
    };
    let first_noun = first(Role::is_noun);
    let after_product = first(|role| !matches!(role, Role::Provider | Role::Service));
    let after_names =
        first(|role| !(role.is_noun() || matches!(role, Role::Provider | Role::Other)));
    let last_word = tokens.iter().rposition(|token| token.shape != Shape::Value);

    let (mut mentioned, mut is_statement, mut has_speaker) = (0, false, false);
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.shape != Shape::Value) {
        let is_led = match at.checked_sub(1).map(|before| tokens[before].role) {
            Some(Role::Lead) => true,
            // "A query to stop it" asks for that, and "machines to stop" only gives a purpose.
            Some(Role::To) => at <= first_noun,
            // As in `aws ec2 stop-instances` and `az vm stop`.
            _ => {
                at <= after_product
                    || (at <= after_names
                        && (Some(at) == last_word || tokens[0].role == Role::Provider))
            }
        };
        // The verbs of a statement are not requests, but a new clause may be: "it is old, delete it".
        let leads = token.opens_clause || (is_led && !is_statement);
        match token.role {
            Role::Reading | Role::Asking if leads => return Ask::Read,
            Role::Checking if at == 0 => return Ask::Check,
            Role::Checking => is_statement = !has_speaker,
            Role::Speaker => (has_speaker, is_statement) = (true, false),
            // "Deletes a bucket" is a request only as a whole.
            _ if token.ends_in_s && at > 0 => {}
            _ if leads && is_verb(tokens, at) => {
                return Ask::Change { actions: token.actions, verb: at };
            }
            _ if !token.ends_in_s => mentioned |= token.actions,
            _ => {}
        }
    }
    if is_statement { Ask::Check } else { Ask::Unstated { mentioned } }
}

/// A word that may be a noun is the verb in "tag the bucket", but not in "tag policies". Any verb is a
/// noun in `gh run list`.
fn is_verb(tokens: &[Token], at: usize) -> bool {
    let next = tokens.get(at + 1);
    let has_object = next.is_some_and(|next| {
        matches!(next.role, Role::Article | Role::Speaker | Role::Provider)
            || next.shape == Shape::Value
    });
    let is_listed = at > 0
        && at + 2 == tokens.len()
        && next.is_some_and(|next| matches!(next.role, Role::Reading | Role::Asking));
    tokens[at].actions != 0 && (has_object || (tokens[at].role == Role::Verb && !is_listed))
}

/// The changes that an entry makes, or for a read, those that its own words say it covers.
pub fn actions_of(entry: &Entry, lexicon: &ArchivedLexicon) -> Actions {
    let read = |text: &str| lexicon.tokens(&lexicon.words(text), |_| None);
    let is_write = entry.verb().is_mutation();
    let mut actions = 0;
    for name in std::iter::once(&entry.title).chain(&entry.intent_keywords) {
        let tokens = read(name);
        actions |= match (ask(&tokens), tokens.first()) {
            (Ask::Change { actions, .. }, _) => actions,
            (_, Some(first)) if is_write => first.actions,
            _ => 0,
        };
    }
    // "Lists groups, and creates or deletes one." A write's later verbs are only its effects.
    let description = read(&entry.description);
    for (at, token) in description.iter().enumerate() {
        let is_its_own = at == 0 || (!is_write && description[at - 1].role == Role::Lead);
        if is_its_own && token.ends_in_s && token.role == Role::Verb {
            actions |= token.actions;
        }
    }
    if is_write && actions == 0 {
        // With no verb in its prose, its id or its statement has one.
        let keyword = entry.template.split_whitespace().next().unwrap_or_default();
        let tokens = read(&format!("{} {keyword}", entry.id));
        actions =
            tokens.iter().find(|token| token.role == Role::Verb).map_or(0, |verb| verb.actions);
    }
    let (mut served, mut opposite) = (0, 0);
    for action in lexicon.each_action(actions).map(|bit| &lexicon.actions[bit as usize]) {
        served |= action.also_serves.to_native();
        opposite |= action.opposite.to_native();
    }
    actions | (served & !opposite)
}
