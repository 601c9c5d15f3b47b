//! The names of Kubernetes objects, and of other things that usually have an ordinary word for one.

use super::{is_abstract, is_definite, is_indefinite, is_kubectl, is_workload};
use crate::search::text::{ArchivedLexicon, Class, Role, Token, Word};

/// Whether the token at `at` names the Kubernetes object before it. Those have ordinary words for
/// names and are spoken of with no article: "restart deployment web".
pub fn names_workload(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let (token, noun) = (&tokens[at], &tokens[at - 1]);
    let is_bare = at > 1 && !tokens[at - 2].role.is_determiner();
    let word = token.word(words);
    let is_inflected = ["s", "ed", "ing"].iter().any(|ending| word.ends_with(ending));
    is_workload(words, noun)
        && is_bare
        && ((token.role.is_plain() && !is_inflected && !is_abstract(word))
            || (is_kubectl(words) && !token.role.is_grammar()))
        && token.continues_phrase()
        && tokens.get(at + 1).is_none_or(|next| !next.continues_phrase() || next.is_value())
}

/// A workload is often named for what it runs: "the kafka statefulset".
pub fn precedes_workload(words: &[Word], tokens: &[Token], at: usize) -> bool {
    is_software(&tokens[at])
        && tokens[at - 1].word(words) == "the"
        && tokens.get(at + 1).is_some_and(|next| is_workload(words, next))
}

/// Some kinds of thing are usually named with one ordinary word: "the label wontfix", "team sre".
pub fn is_plain_name(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
    at: usize,
) -> bool {
    let (token, noun) = (&tokens[at], &tokens[at - 1]);
    let word = token.word(words);
    lexicon.is_in(Class::PlainlyNamed, noun.term)
        && noun.is_one_thing()
        && (token.role == Role::Unlisted || (is_software(token) && is_workload(words, noun)))
        && token.continues_phrase()
        && at > 1
        && !(is_abstract(word) || token.ends_in_s || word.ends_with("ed") || word.ends_with("ing"))
        && !is_indefinite(words, tokens, at)
        && tokens.get(at + 1).is_none_or(|next| !next.continues_phrase() || next.role >= Role::Verb)
}

/// Whether the token at `at` is a word that people name things with, and stands where the name of
/// one would: "the worker deployment", or "in namespace shop".
pub fn is_usual_name(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
    at: usize,
) -> bool {
    let (token, before) = (&tokens[at], &tokens[at - 1]);
    if !lexicon.is_in(Class::Name, token.term) || !token.continues_phrase() {
        return false;
    }
    let rest = tokens[at + 1..].iter().take_while(|it| it.continues_phrase());
    let is_verb = |it: &Token| it.role == Role::Verb || it.is_value() || it.role == Role::Filler;
    let noun = rest.take_while(|it| !is_verb(it)).last();
    let is_definite = is_definite(before.word(words));
    let is_bare = at > 1 && !is_indefinite(words, tokens, at);
    let is_placed = is_workload(words, before)
        || tokens[..at].iter().any(|it| it.role.is_preposition() || it.role == Role::Verb);
    match noun {
        Some(noun) => is_definite && noun.is_one_thing() && noun.role == Role::Resource,
        // "The logs for checkout".
        None if tokens[at - 1 - usize::from(is_definite && at > 1)].word(words) == "for" => {
            is_definite || token.role.is_plain()
        }
        // A list of "API Gateway APIs" names none.
        None => {
            let is_technical = token.role <= Role::Quality;
            before.is_one_thing() && is_bare && (!is_technical || (is_placed && !token.ends_in_s))
        }
    }
}

/// Whether it names a service that is no one provider's, such as Kafka.
fn is_software(token: &Token) -> bool {
    token.role == Role::Service && token.provider.is_none()
}
