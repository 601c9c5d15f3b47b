//! Names of one word, which only their place in a sentence shows to be names.

use super::{is_indefinite, is_kubectl, is_workload};
use crate::search::sentence::Request;
use crate::search::sentence::request::is_tool;
use crate::search::text::{ArchivedLexicon, Class, Role, Shape, Token, Word};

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
        let is_person = names_person(lexicon, words, tokens, at, request);
        let is_own_name = names_workload(words, tokens, at)
            || precedes_workload(words, tokens, at)
            || is_usual_name(lexicon, words, tokens, at)
            || names_parent(words, tokens, at, request)
            || is_namesake(words, tokens, at)
            || is_plain_name(lexicon, words, tokens, at)
            || (matches!(request, Request::Change(_))
                && describes_owner(words, tokens, at)
                && !is_person)
            || (request != Request::Check && is_proper_noun(words, tokens, at))
            || is_tag_key(words, tokens, at)
            || is_tag_value(words, tokens, at);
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

/// The position of the noun that the token at `at` may give a name to, though it is a word too: "the
/// tables in the dataset *events*". Only an entry that takes such a name can tell that it is one.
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

/// "Remove alice from the group", "suspend alice", "is alice an admin" and "alice's keys".
fn names_person(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
    at: usize,
    request: Request,
) -> bool {
    let (token, before, next) = (&tokens[at], &tokens[at - 1], tokens.get(at + 1));
    let word = &words[token.words.start];
    if !(is_unlisted(token)
        || token.is_value()
        || matches!(&*word.text, "someone" | "somebody" | "him"))
    {
        return false;
    }
    let is_moved = |next: &Token| {
        matches!(next.role, Role::From | Role::To)
            || matches!(next.word(words), "of" | "in" | "a" | "an" | "as")
            || (next.word(words) == "on" && token.term.is_none())
    };
    let is_treated = lexicon.is_in(Class::Personal, before.term)
        && token.term.is_none()
        && next.is_none_or(|next| !next.is_thing());
    let is_object = matches!(request, Request::Change(_))
        && before.role == Role::Verb
        && word.text.chars().all(char::is_alphabetic)
        && (next.is_some_and(is_moved) || is_treated);
    let is_asked_about = at == 1
        && before.role == Role::Auxiliary
        && token.term.is_none()
        && !token.is_value()
        && next.is_some_and(|next| !next.is_thing() && next.role != Role::Switch);
    word.is_possessive || is_object || is_asked_about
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
        return matches!(before.word(words), "the" | "our" | "my")
            && (noun.is_one_thing()
                || (noun.is_thing() && token.term.is_none() && is_proper(token.word(words))));
    }
    // "Stop instance zed", and "the keys of user alice". In "bucket inventory" it is no name.
    let is_parent =
        || tokens[..at].iter().any(|it| it.role.is_preposition() || it.role == Role::Auxiliary);
    let follows_noun = before.is_one_thing()
        && !is_indefinite(words, tokens, at)
        && (matches!(request, Request::Change(_)) || is_parent());
    // "Buckets in Frankfurt".
    let stands_alone = before.role.is_preposition() && request != Request::Check;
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
        at > 2 && is_tool(&words[0]) && verb.role == Role::Verb && tokens[at - 2].is_thing();
    tokens[0].provider.is_some()
        && at > 2
        && matches!(verb.role, Role::Listing | Role::Asking | Role::Verb)
        && tokens[1..at - 1].iter().all(Token::continues_phrase)
        && (is_unlisted(token) || (is_last && (token.role == Role::Everyday || is_whole_command)))
}

fn is_unlisted(token: &Token) -> bool {
    token.role == Role::Unlisted && !token.opens_clause
}

/// "Issues labeled bug".
fn is_tag_value(words: &[Word], tokens: &[Token], at: usize) -> bool {
    matches!(tokens[at - 1].word(words), "tagged" | "labeled" | "labelled")
        && (Role::Resource..=Role::Everyday).contains(&tokens[at].role)
        && at > 1
        && tokens[at - 2].is_thing()
        && tokens[at].continues_phrase()
}

/// Whether a word does not end as English adjectives do.
fn is_proper(word: &str) -> bool {
    let endings = [
        "ed", "ing", "able", "ible", "ive", "al", "ic", "ous", "est", "ent", "ant", "y", "less",
        "ful",
    ];
    !endings.iter().any(|it| word.ends_with(it))
}

/// Whether a word ends as the nouns for features do, and as names do not.
fn is_abstract(word: &str) -> bool {
    ["tion", "sion", "ment", "ity", "ance", "ence", "ncy"].iter().any(|it| word.ends_with(it))
}

/// "The owner tag", and "without an application tag". "Instance tags" have no key.
fn is_tag_key(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let mut before = tokens[..at].iter().rev().skip_while(|it| it.role == Role::Article);
    let is_had = before.next().is_some_and(|it| matches!(it.role, Role::Negation | Role::With));
    let role = tokens[at].role;
    let chunk = tokens[at].chunk(words);
    let next = tokens[at..].iter().find(|it| it.chunk(words) != chunk);
    let is_tag = |word: &str| matches!(word, "tag" | "label") || (is_had && word == "tags");
    next.is_some_and(|next| is_tag(next.word(words)))
        && role != Role::Verb
        && ((Role::Scope..=Role::Everyday).contains(&role) || (role == Role::Resource && is_had))
}

/// Whether the token at `at` is a word that people name things with, and stands where the name of
/// one would: "the worker deployment", or "in namespace shop".
fn is_usual_name(lexicon: &ArchivedLexicon, words: &[Word], tokens: &[Token], at: usize) -> bool {
    let (token, before) = (&tokens[at], &tokens[at - 1]);
    if !lexicon.is_in(Class::Name, token.term) || !token.continues_phrase() {
        return false;
    }
    let is_one = |noun: &Token| noun.is_one_thing();
    let rest = tokens[at + 1..].iter().take_while(|it| it.continues_phrase());
    let is_verb = |it: &Token| it.role == Role::Verb || it.is_value() || it.role == Role::Filler;
    let noun = rest.take_while(|it| !is_verb(it)).last();
    let is_definite = matches!(before.word(words), "the" | "our" | "my");
    let is_bare = at > 1 && !is_indefinite(words, tokens, at);
    let is_placed = is_workload(words, before)
        || tokens[..at].iter().any(|it| it.role.is_preposition() || it.role == Role::Verb);
    match noun {
        Some(noun) => is_definite && is_one(noun) && noun.role == Role::Resource,
        // "The logs for checkout".
        None if tokens[at - 1 - usize::from(is_definite && at > 1)].word(words) == "for" => {
            is_definite || token.role.is_plain()
        }
        // A list of "API Gateway APIs" names none.
        None => {
            let is_technical = token.role <= Role::Quality;
            is_one(before) && is_bare && (!is_technical || (is_placed && !token.ends_in_s))
        }
    }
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
        "on" | "of" | "for" => matches!(request, Request::Change(_)) && !has_article,
        _ => false,
    });
    is_place
        && !is_abstract(token.word(words))
        && (token.role == Role::Unlisted || (token.role == Role::Everyday && !has_article))
        && noun.is_one_thing()
        && token.continues_phrase()
        && tokens.get(at + 1).is_none_or(|next| !next.continues_phrase())
}

/// Whether the token at `at` names the Kubernetes object before it. Those have ordinary words for
/// names and are spoken of with no article: "restart deployment web".
fn names_workload(words: &[Word], tokens: &[Token], at: usize) -> bool {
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
fn precedes_workload(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let is_software = tokens[at].role == Role::Service && tokens[at].provider.is_none();
    is_software
        && tokens[at - 1].word(words) == "the"
        && tokens.get(at + 1).is_some_and(|next| is_workload(words, next))
}

/// A thing at one provider may be named for another: "the *Salesforce* app in Okta".
fn is_namesake(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let rest = &tokens[at + 1..];
    let (phrase, after) = rest.split_at(rest.iter().take_while(|it| it.continues_phrase()).count());
    let is_other = |it: &Token| it.role == Role::Provider && it.provider != tokens[at].provider;
    let is_placed = after.first().is_some_and(|it| matches!(it.word(words), "in" | "on"))
        && after.iter().skip(1).find(|it| !it.role.is_determiner()).is_some_and(is_other);
    // "Our Jenkins EC2 server".
    let is_hosted = matches!(phrase, [service, noun, ..] if service.role == Role::Service && service.provider.is_some() && service.provider != tokens[at].provider && noun.is_one_thing());
    tokens[at].role == Role::Provider
        && matches!(tokens[at - 1].word(words), "the" | "our" | "my")
        && phrase.first().is_some_and(|noun| {
            is_hosted
                || noun.is_one_thing()
                    && noun.provider.is_none()
                    && (is_placed
                        || (noun.word(words) == "app" && tokens[..at].iter().any(is_other)))
        })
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

/// "A *departed engineer's* token" only says whose it is.
fn describes_owner(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let mut plain =
        tokens[at..].iter().take_while(|it| it.role.is_plain() && it.continues_phrase());
    plain.any(|it| words[it.words.start].is_possessive)
}

/// Some kinds of thing are usually named with one ordinary word: "the label wontfix", "team sre".
fn is_plain_name(lexicon: &ArchivedLexicon, words: &[Word], tokens: &[Token], at: usize) -> bool {
    let (token, noun) = (&tokens[at], &tokens[at - 1]);
    let word = token.word(words);
    let is_software = token.role == Role::Service && token.provider.is_none();
    lexicon.is_in(Class::PlainlyNamed, noun.term)
        && noun.is_one_thing()
        && (token.role == Role::Unlisted || (is_software && is_workload(words, noun)))
        && token.continues_phrase()
        && at > 1
        && !(is_abstract(word) || token.ends_in_s || word.ends_with("ed") || word.ends_with("ing"))
        && !is_indefinite(words, tokens, at)
        && tokens.get(at + 1).is_none_or(|next| !next.continues_phrase() || next.role >= Role::Verb)
}
