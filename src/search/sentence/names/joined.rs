//! Names of several words written as one, such as `payments-webhook`.

use super::{is_indefinite, is_kubectl, is_workload};
use crate::search::sentence::request::is_tool;
use crate::search::text::{ArchivedLexicon, Class, Role, Shape, Token, Word};

/// Marks whatever follows "named", and `payments-webhook` but not `list-webhooks`, `public-ip` or
/// "geo-redundant accounts".
pub fn mark_joined(lexicon: &ArchivedLexicon, words: &[Word], tokens: &mut [Token]) {
    let is_command_line = tokens.first().is_some_and(|first| first.role == Role::Provider);
    let mut start = 0;
    while start < tokens.len() {
        let chunk = tokens[start].chunk(words);
        let length = tokens[start..].iter().take_while(|it| it.chunk(words) == chunk);
        let end = start + length.count();
        let (parts, before) = (&tokens[start..end], tokens[..start].last());
        let role_before = before.map(|before| before.role);

        let is_command = matches!(parts[0].role, Role::Verb | Role::Asking | Role::Listing);
        let is_predicate =
            matches!(role_before, Some(Role::Auxiliary | Role::Negation | Role::With));
        let phrase = tokens[end..].iter().take_while(|token| token.continues_phrase());
        let is_any = before.is_some_and(|it| matches!(it.word(words), "a" | "an"));
        let is_adjective = phrase.into_iter().any(|it| it.is_thing() && (it.ends_in_s || is_any));
        let follows_noun = (!is_command_line || is_kubectl(words))
            && parts.len() > 1
            && before.is_some_and(|before| before.is_one_thing());
        // "The db-password secret".
        let noun = tokens[end..].iter().take_while(|token| token.continues_phrase()).last();
        let precedes_noun = parts.len() > 1
            && parts[0].role != Role::Prefix
            && before.is_none_or(|before| before.word(words) == "the")
            && !(is_command && before.is_none())
            && noun.is_some_and(|noun| noun.is_one_thing());
        // `rg-app` starts as such names do, and `db-api` ends as they do.
        let first_word = parts[0].words.start;
        let is_conventional = parts.len() > 1
            && !(is_command || is_adjective || is_command_line)
            && (lexicon.is_in(Class::Name, parts[parts.len() - 1].term)
                || (before.is_some_and(|it| it.role == Role::Service) && parts[0].ends_in_s)
                || (parts[0].role == Role::Resource
                    && !parts[1].is_thing()
                    && lexicon.hints(words, first_word..first_word + 1).next().is_some()));
        // `gcloud compute addresses delete old-ip`.
        let is_argument = start > 2
            && is_tool(&words[0])
            && before.is_some_and(|it| it.role == Role::Verb && it.shape == Shape::Alone);
        // "Intelligent-tiering".
        let is_feature = parts[parts.len() - 1].word(words).ends_with("ing")
            && parts.iter().all(|part| part.term.is_some());
        let is_name = parts[0].shape == Shape::Joined
            && parts[0].role != Role::Negation
            && (follows_noun
                || is_argument
                || is_conventional
                || precedes_noun
                || (parts.iter().any(|part| part.role.is_plain() || part.role == Role::Filler)
                    && !(is_command || is_predicate || is_adjective || is_feature)));
        // In "a named bucket" no name follows.
        let is_named = matches!(&tokens[..start], [.., noun, naming] if naming.role == Role::Naming && noun.role != Role::Article);
        if is_name || is_named {
            // `deployment/web` gives the kind before the name.
            let first = start
                + usize::from(
                    is_kubectl(words) && parts.len() > 1 && is_workload(words, &parts[0]),
                );
            tokens[first..end].iter_mut().for_each(|token| token.shape = Shape::Value);
        }
        start = end;
    }
}

/// A rule is about all things of a kind, so what it quotes or joins is a setting and not a name:
/// "ensure 'Enforce SSL' is on". Only "of instance main-pg" still names one. `unmarked` are the
/// tokens as they were before [`mark_joined`].
pub fn unmark_settings(words: &[Word], tokens: &mut [Token], unmarked: &[Token]) {
    let mut is_name = false;
    for (at, token) in tokens.iter_mut().enumerate().filter(|(_, token)| token.is_value()) {
        let previous = unmarked[..at].last();
        if previous.is_none_or(|it| it.chunk(words) != token.chunk(words)) {
            is_name = previous.is_some_and(|noun| noun.is_one_thing())
                && unmarked[..at].iter().any(|it| {
                    it.role.is_preposition() || it.words.len() > 1 && it.role == Role::Checking
                })
                && !is_indefinite(words, unmarked, at);
        }
        if !unmarked[at].is_value() {
            token.shape = if is_name { Shape::Value } else { unmarked[at].shape };
            continue;
        }
        let chunk = token.chunk(words);
        let before = words[..token.words.start].iter().rev().take_while(|it| it.chunk == chunk);
        let after = words[token.words.start..].iter().take_while(|it| it.chunk == chunk);
        if !before.chain(after).any(|word| word.text.contains(char::is_numeric)) {
            token.shape = Shape::Alone;
        }
    }
}
