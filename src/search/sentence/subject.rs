//! Finds what a sentence is about: the subject of a read, or the object of a change's verb.

use std::ops::Range;

use crate::search::text::{Actions, ArchivedLexicon, Class, Role, Token, Word};

/// The last thing that a label names, which is what the rows are to be. If it has no word that is
/// known as a thing, its last word is one.
pub fn of_label(lexicon: &ArchivedLexicon, tokens: &[Token], label: Range<usize>) -> Option<usize> {
    let is_kind =
        |&at: &usize| tokens[at].is_thing() || lexicon.is_in(Class::Variant, tokens[at].term);
    let last = label
        .clone()
        .last()
        .filter(|&at| (Role::Quality..=Role::Everyday).contains(&tokens[at].role));
    label.into_iter().rfind(is_kind).or(last)
}

/// The last resource of the first noun phrase that names one, or else its last scope: "objects" in
/// "list the objects in a bucket". A service that ends an earlier phrase counts as its main thing.
pub fn of_read(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
    from: usize,
) -> Option<usize> {
    let (mut start, mut modifier, mut scope) = (from, None, None);
    while start < tokens.len() {
        let rest = (start + 1..tokens.len()).take_while(|&at| {
            tokens[at].continues_phrase()
                && !starts_predicate(words, tokens, at)
                && (tokens[at].ends_in_s || !is_plural_head(words, &tokens[at - 1]))
        });
        let phrase = start..start + 1 + rest.count();
        // "Who is the contact" asks for the contact.
        if tokens[start].word(words) == "who"
            && let [is, the, rest @ ..] = &tokens[phrase.end..]
            && matches!(is.word(words), "is" | "are")
            && the.role.is_determiner()
            && rest
                .iter()
                .take_while(|it| it.continues_phrase())
                .any(|it| it.role == Role::Resource)
        {
            start = phrase.end;
            continue;
        }
        let last = |role: Role| {
            phrase.clone().rfind(|&at| tokens[at].role == role && !tokens[at].is_value())
        };
        let service = last(Role::Service)
            .filter(|&at| tokens[at].term.is_some_and(|term| lexicon.main_thing(term).is_some()));
        // "EC2 regions" is about the regions, and "GCE project" about the project.
        let service = service.filter(|&service| {
            last(Role::Scope).is_none_or(|at| at < service && !tokens[at].ends_in_s)
        });
        // In "release channel" and "node count" the resource only describes the word after it. In
        // "the NSG attached to it" it does not.
        let is_head = |&at: &usize| {
            tokens[at].ends_in_s
                || !tokens[at + 1..phrase.end].first().is_some_and(|next| {
                    let word = next.word(words);
                    let is_noun = next.role == Role::Quality || next.role.is_plain();
                    !next.is_value() && ((is_noun && !word.ends_with("ed")) || word == "count")
                })
        };
        // "Billing accounts" are accounts.
        if let Some(scope) = last(Role::Scope).filter(|&at| {
            at + 1 == phrase.end
                && at > start
                && tokens[at].ends_in_s
                && tokens[at - 1].is_one_thing()
        }) {
            return Some(scope);
        }
        // "RDS cluster storage is encrypted" is about a cluster, and not RDS's usual thing.
        let is_stated = tokens.get(phrase.end).is_none_or(|next| next.role == Role::Auxiliary);
        let is_own =
            |&at: &usize| is_stated && start == 0 && service.is_some_and(|it| it + 1 == at);
        if let Some(found) = last(Role::Resource).filter(|at| is_head(at) || is_own(at)).or(service)
        {
            return Some(found);
        }
        modifier = modifier.or(last(Role::Resource));
        // "Does our account have" and "in this project, list" only say where to look.
        let is_place = tokens[..=start].iter().rev().take(2).any(|token| {
            token.role.is_preposition() || matches!(token.role, Role::Auxiliary | Role::Modal)
        });
        match last(Role::Scope) {
            Some(found) if !is_place && modifier.is_none() => return Some(found),
            found => scope = scope.or(found),
        }
        start = phrase.end;
    }
    modifier.or(scope)
}

/// A plural ends its noun phrase, unless another follows: "*notebooks* people left running".
fn is_plural_head(words: &[Word], token: &Token) -> bool {
    let word = &words[token.words.end - 1];
    token.role == Role::Resource
        && token.ends_in_s
        && !(token.is_value() || word.is_possessive || word.text == "logs")
}

/// Whether the token at `at` is a verb that ends the noun before it: "a vault *uses* private
/// endpoints".
fn starts_predicate(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let (token, noun) = (&tokens[at], &tokens[at - 1]);
    let is_verb = matches!(token.word(words), "uses" | "using")
        || (token.role == Role::Verb && token.ends_in_s && !noun.ends_in_s);
    is_verb && noun.is_thing() && tokens.get(at + 1).is_some_and(Token::continues_phrase)
}

/// The last word of the noun phrase that follows the verb at `verb`: "snapshot" in "delete an RDS
/// snapshot", and "versioning" in "enable bucket versioning". In "give the role a policy" it is the
/// last word of the second.
pub fn of_change(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
    verb: usize,
) -> Option<usize> {
    let bracket = tokens[verb + 1..].iter().position(|it| words[it.words.start].opens_bracket);
    let tokens = &tokens[..bracket.map_or(tokens.len(), |at| verb + 1 + at)];
    let determiners = tokens[verb + 1..].iter().take_while(|token| {
        token.role.is_determiner() || matches!(token.role, Role::Filler | Role::Relative)
    });
    let start = verb + 1 + determiners.count();
    let end = start + tokens[start..].iter().take_while(|it| it.continues_phrase()).count();
    // In "let the account accept keys" the object ends before the second verb.
    let is_permission = tokens[verb].word(words) == "allow";
    let second_verb = (start + 1..end).find(|&at| {
        tokens[at].role == Role::Verb
            && !tokens[at].is_value()
            && tokens[start..at].iter().any(Token::is_thing)
    });
    let end = second_verb.filter(|_| is_permission).unwrap_or(end);
    let has_second = lexicon.is_in(Class::Personal, tokens[verb].term)
        && tokens.get(end).is_some_and(|next| next.role == Role::Article && !next.opens_clause);
    let second = (end + 1..tokens.len()).take_while(|&at| tokens[at].continues_phrase());
    head(tokens, second).filter(|_| has_second).or_else(|| head(tokens, start..end))
}

fn head(tokens: &[Token], phrase: impl Iterator<Item = usize>) -> Option<usize> {
    let mut object: Option<usize> = None;
    for at in phrase.filter(|&at| !tokens[at].is_value()) {
        let is_head = match tokens[at].role {
            // A "retention period" is retention, but a "bucket configuration" is no bucket.
            Role::Light => {
                object.is_none_or(|before| tokens[before].is_thing() && before + 1 == at)
            }
            Role::Service => object.is_none_or(|before| !tokens[before].is_thing()),
            role => !role.is_grammar() && role != Role::Provider,
        };
        if is_head {
            object = Some(at);
        }
    }
    object
}

/// What the words before `end` are about, for a request that has only "it" or "them" as its object.
pub fn referred_to(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
    end: usize,
) -> Option<usize> {
    // In "its deletion protection is in the way, turn that off" the setting is meant.
    let is_setting = |&at: &usize| {
        let (token, next) = (&tokens[at], &tokens[at + 1]);
        token.role == Role::Quality
            && !(token.is_value() || lexicon.is_in(Class::Motive, token.term))
            && !(next.continues_phrase() && next.is_thing())
    };
    let switches = tokens[..end].last().is_some_and(|verb| verb.actions.overlaps(Actions::SWITCH));
    if let Some(setting) = (0..end.saturating_sub(1)).rfind(is_setting).filter(|_| switches) {
        return Some(setting);
    }
    let mut phrases = std::iter::successors(of_read(lexicon, words, &tokens[..end], 0), |&last| {
        of_read(lexicon, words, &tokens[..end], last + 1)
    });
    match tokens.get(end).map(|pronoun| pronoun.word(words)) {
        Some("him") => None,
        Some("them") => phrases.find(|&at| tokens[at].ends_in_s),
        // "Someone left the cluster on, stop it".
        Some("it") => phrases.find(|&at| !matches!(tokens[at].word(words), "someone" | "somebody")),
        _ => phrases.next(),
    }
}
