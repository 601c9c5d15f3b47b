//! Works out what a sentence asks to have done, and what an entry does.

use super::lexicon::ArchivedLexicon;
use super::text::Shape;
use super::token::{Actions, Role, Token};
use crate::catalog::Entry;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Read,
    /// Any of these actions, asked for by the token at `verb`.
    Change {
        actions: Actions,
        verb: usize,
    },
    /// Neither is clear. `mentioned` are the actions of words that might be verbs.
    Unstated {
        mentioned: Actions,
    },
}

/// The first verb or question word that stands where a request would.
pub fn ask(tokens: &[Token]) -> Ask {
    let mut mentioned = 0;
    for (at, token) in tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| token.shape != Shape::Value)
    {
        let leads = leads_clause(tokens, at);
        if leads && matches!(token.role, Role::Reading | Role::Asking) {
            return Ask::Read;
        }
        if token.ends_in_s && at > 0 {
            continue;
        }
        if leads && is_verb(tokens, at) {
            return Ask::Change {
                actions: token.actions,
                verb: at,
            };
        }
        if !token.ends_in_s {
            mentioned |= token.actions;
        }
    }
    Ask::Unstated { mentioned }
}

/// Whether a clause starts here, or only names come before, as in `az vm stop`.
fn leads_clause(tokens: &[Token], at: usize) -> bool {
    let is_name = |token: &Token| {
        token.role.is_noun() || matches!(token.role, Role::Provider | Role::Quality | Role::Other)
    };
    let before = &tokens[..at];
    match before.last().map(|token| token.role) {
        _ if tokens[at].opens_clause => true,
        Some(Role::Lead) => true,
        // "I need to stop it" asks for that, and "machines to stop" only gives a purpose.
        Some(Role::To) => !before.iter().any(|token| token.role.is_noun()),
        _ => before.iter().all(is_name),
    }
}

/// A word that may be a noun is the verb in "tag the bucket", but not in "tag policies".
fn is_verb(tokens: &[Token], at: usize) -> bool {
    let has_object = |next: &Token| {
        matches!(
            next.role,
            Role::Article | Role::Speaker | Role::Provider | Role::Service
        ) || next.shape == Shape::Value
    };
    tokens[at].actions != 0
        && (tokens[at].role == Role::Verb || tokens.get(at + 1).is_some_and(has_object))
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
    // "Lists groups, and creates or deletes one."
    let description = read(&entry.description);
    for (at, token) in description.iter().enumerate() {
        let listed = at == 0 || description[at - 1].role == Role::Lead;
        if token.ends_in_s && token.role == Role::Verb && listed && (at == 0 || !is_write) {
            actions |= token.actions;
        }
    }
    if is_write && actions == 0 {
        // With no verb in its prose, its id or its statement has one.
        let tokens = read(&format!(
            "{} {}",
            entry.id.replace('/', " "),
            statement_verb(&entry.template)
        ));
        actions = tokens
            .iter()
            .filter(|token| token.role == Role::Verb)
            .fold(0, |all, token| all | token.actions);
    }
    let (served, opposite) =
        lexicon
            .each_action(actions)
            .fold((0, 0), |(served, opposite), bit| {
                let action = &lexicon.actions[bit as usize];
                (
                    served | action.also_serves.to_native(),
                    opposite | action.opposite.to_native(),
                )
            });
    actions | (served & !opposite)
}

fn statement_verb(template: &str) -> &str {
    match template.split_whitespace().next() {
        Some(keyword) if keyword.eq_ignore_ascii_case("insert") => "create",
        keyword => keyword.unwrap_or_default(),
    }
}
