//! Names of one word, which only their place in a sentence shows to be names.

use super::{is_abstract, is_definite, is_indefinite, is_unlisted, ordinary, people, tags};
use crate::search::sentence::Request;
use crate::search::text::{ArchivedLexicon, Role, Shape, Token, Word};

/// Marks the single words that stand where a name would. Returns the position of one that names a
/// person.
pub fn mark_bare(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &mut [Token],
    request: Request,
) -> Option<usize> {
    let is_pronoun = |it: &Token| matches!(it.word(words), "he" | "she" | "his" | "her" | "him");
    let mut person = tokens.iter().position(is_pronoun);
    for at in 1..tokens.len() {
        let is_person = people::names_person(lexicon, words, tokens, at, request);
        let is_own_name = ordinary::names_workload(words, tokens, at)
            || ordinary::precedes_workload(words, tokens, at)
            || ordinary::is_usual_name(lexicon, words, tokens, at)
            || names_parent(words, tokens, at, request)
            || is_namesake(words, tokens, at)
            || ordinary::is_plain_name(lexicon, words, tokens, at)
            || (request.is_change() && people::describes_owner(words, tokens, at) && !is_person)
            || (request != Request::Check && is_proper_noun(words, tokens, at))
            || tags::is_tag_key(words, tokens, at)
            || tags::is_tag_value(words, tokens, at);
        if is_own_name
            || is_person
            || is_argument(words, tokens, at)
            || is_stranger(words, tokens, at, request)
        {
            tokens[at].shape = Shape::Value;
            person = person.or((is_person && !is_own_name).then_some(at));
        }
    }
    person
}

/// The position of the noun that the token at `at` may give a name to, though it is a word too:
/// "the tables in the dataset *events*". Only an entry that takes such a name can tell that it is
/// one.
pub fn noun_before(words: &[Word], tokens: &[Token], at: usize) -> Option<usize> {
    let (token, noun) = (&tokens[at], at.checked_sub(1)?);
    let word = token.word(words);
    let is_parent =
        tokens[..noun].iter().rfind(|it| !it.continues_phrase() && !it.role.is_determiner());
    let is_name = tokens[noun].is_one_thing()
        && token.continues_phrase()
        && tokens.get(at + 1).is_none_or(|next| !next.continues_phrase() || !next.is_thing())
        && !is_indefinite(words, tokens, at)
        && !(is_abstract(word) || word.ends_with("ed") || word.ends_with("ing"))
        && (token.role.is_plain() || token.ends_in_s)
        && is_parent.is_some_and(|it| it.role.is_preposition());
    is_name.then_some(noun)
}

/// Whether the token at `at` is a word that the vocabulary lacks, and stands where a name would.
fn is_stranger(words: &[Word], tokens: &[Token], at: usize, request: Request) -> bool {
    let (token, before) = (&tokens[at], &tokens[at - 1]);
    if !is_unlisted(token) {
        return false;
    }
    // "Let storage account stdata accept it": a word that nothing knows, and then no noun.
    let next = tokens.get(at + 1).filter(|next| next.continues_phrase());
    if token.term.is_none()
        && before.is_one_thing()
        && next.is_some_and(|next| next.role == Role::Verb)
        && !is_indefinite(words, tokens, at)
        && !(token.ends_in_s || is_abstract(token.word(words)))
    {
        return true;
    }
    // "The payments bucket".
    let is_inside = |it: &&Token| it.continues_phrase() && !words[it.words.start].opens_bracket;
    let noun = tokens[at + 1..].iter().take_while(is_inside).last();
    if let Some(noun) = noun {
        return is_definite(before.word(words))
            && (noun.is_one_thing()
                || (noun.is_thing() && token.term.is_none() && is_proper(token.word(words))));
    }
    // "Stop instance zed", and "the keys of user alice". In "bucket inventory" it is no name.
    let is_parent =
        || tokens[..at].iter().any(|it| it.role.is_preposition() || it.role == Role::Auxiliary);
    let follows_noun = before.is_one_thing()
        && !is_indefinite(words, tokens, at)
        && (request.is_change() || is_parent());
    // "Buckets in Frankfurt". In "purge the cache on bunny" it may be all that names the provider.
    let stands_alone = before.role.is_preposition()
        && match request {
            Request::Read => true,
            Request::Check => false,
            Request::Change(_) => {
                !matches!(before.word(words), "in" | "on")
                    || tokens.iter().any(|it| it.role.is_product())
            }
        };
    token.term.is_none()
        && !token.ends_in_s
        && !is_abstract(token.word(words))
        && (follows_noun || stands_alone)
}

/// The `acme` of `gh repo list acme`. After a command's nouns and verb, any word is a name.
fn is_argument(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let (token, verb) = (&tokens[at], &tokens[at - 1]);
    let is_last = tokens.get(at + 1).is_none_or(Token::is_value);
    let is_whole_command =
        at > 2 && words[0].is_tool() && verb.role == Role::Verb && tokens[at - 2].is_thing();
    tokens[0].provider.is_some()
        && at > 2
        && matches!(verb.role, Role::Listing | Role::Asking | Role::Verb)
        && tokens[1..at - 1].iter().all(Token::continues_phrase)
        && (is_unlisted(token) || (is_last && (token.role == Role::Everyday || is_whole_command)))
}

/// Whether a word does not end as English adjectives do.
fn is_proper(word: &str) -> bool {
    let endings = [
        "ed", "ing", "able", "ible", "ive", "al", "ic", "ous", "est", "ent", "ant", "y", "less",
        "ful",
    ];
    !endings.iter().any(|it| word.ends_with(it))
}

/// Whether the token at `at` names the parent before it: "in namespace payments", or "to the group
/// ops". After an article an everyday word is more likely a noun, as in "from the project board".
fn names_parent(words: &[Word], tokens: &[Token], at: usize, request: Request) -> bool {
    let (token, noun) = (&tokens[at], &tokens[at - 1]);
    let mut introduction =
        tokens[..at].iter().rev().skip_while(|it| it.continues_phrase()).peekable();
    let has_article = introduction.next_if(|it| it.role.is_determiner()).is_some();
    let is_place = introduction.next().is_some_and(|it| match it.word(words) {
        "in" | "to" | "from" => request != Request::Check,
        "on" | "of" | "for" => request.is_change() && !has_article,
        _ => false,
    });
    is_place
        && !is_abstract(token.word(words))
        && (token.role == Role::Unlisted || (token.role == Role::Everyday && !has_article))
        && noun.is_one_thing()
        && token.continues_phrase()
        && tokens.get(at + 1).is_none_or(|next| !next.continues_phrase())
}

/// "The group Engineering", where the noun has no capital. A short word may be an acronym.
fn is_proper_noun(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let (token, noun) = (&tokens[at], &tokens[at - 1]);
    let is_long = token.words.len() == 1 && token.word(words).len() > 4 && !token.role.is_product();
    (is_long || (token.role.is_plain() && !is_indefinite(words, tokens, at)))
        && token.continues_phrase()
        && noun.is_one_thing()
        && words[token.words.start].is_capitalized
        && !words[noun.words.end - 1].is_capitalized
        && tokens.get(at + 1).is_none_or(|next| !next.continues_phrase())
}

/// A thing at one provider may be named for another: "the *Salesforce* app in Okta", "our *Jenkins*
/// EC2 server".
fn is_namesake(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let (token, rest) = (&tokens[at], &tokens[at + 1..]);
    if token.role != Role::Provider || !is_definite(tokens[at - 1].word(words)) {
        return false;
    }
    let (phrase, after) = rest.split_at(rest.iter().take_while(|it| it.continues_phrase()).count());
    let is_other = |it: &Token| it.provider.is_some() && it.provider != token.provider;
    let is_other_provider = |it: &Token| it.role == Role::Provider && is_other(it);
    let is_placed = after.first().is_some_and(|it| matches!(it.word(words), "in" | "on"))
        && after[1..].iter().find(|it| !it.role.is_determiner()).is_some_and(is_other_provider);
    match phrase {
        [service, noun, ..] if service.role == Role::Service => {
            is_other(service) && noun.is_one_thing()
        }
        [noun, ..] if noun.is_one_thing() && noun.provider.is_none() => {
            is_placed || (noun.word(words) == "app" && tokens[..at].iter().any(is_other_provider))
        }
        _ => false,
    }
}
