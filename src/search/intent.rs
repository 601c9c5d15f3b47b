//! Reads an intent as a provider, an action, the resource that it is about, and qualifiers.

use super::action::{self, Ask};
use super::index::{ArchivedTables, rarity};
use super::text::{Shape, Word, stem};
use super::token::{Role, Term, Token};

/// A longer intent is searched for by its weightiest terms. The rest count as unmatched.
const MAX_TERMS: usize = 24;
/// An intent with more unknown words than this is not mistyped but about something else.
const MAX_REPAIRS: usize = 16;

pub struct Intent {
    pub words: Vec<Word>,
    /// What was typed, by the position of each word that was repaired.
    pub repairs: Vec<(usize, String)>,
    pub ask: Ask,
    /// The providers that it names, or failing that, those whose services it names.
    pub providers: Vec<Term>,
    /// The weightiest first.
    pub needs: Vec<Need>,
    /// The weight of the needs beyond [`MAX_TERMS`], which no entry is searched for.
    pub overflow: f32,
    /// From 0 for a plain request to 1 for a story, such as "our auditor wants proof that...".
    pub story: f32,
}

/// One thing that an answer should mention.
pub struct Need {
    pub token: Token,
    /// How much it says of an entry that has it.
    pub rarity: f32,
    /// How much it says of an entry that lacks it.
    pub weight: f32,
    /// It comes from a value or a name, so it counts for an entry that has it and against none.
    pub is_hint: bool,
    /// It is what the intent is about: "objects" in "list the objects in a bucket".
    pub is_subject: bool,
}

impl Intent {
    pub fn read(tables: &ArchivedTables, text: &str) -> Self {
        let lexicon = &tables.lexicon;
        let mut words = lexicon.words(text);
        let repairs = repair(tables, &mut words);
        let mut tokens = lexicon.tokens(&words, |stem| tables.term_of_stem(stem));
        mark_names(&words, &mut tokens);
        let ask = action::ask(&tokens);
        let verb = match ask {
            Ask::Change { verb, .. } => Some(verb),
            _ => None,
        };
        if let Some(verb) = verb {
            tokens[verb].role = Role::Verb;
        }
        let subject = subject(&tokens, verb.unwrap_or(0)).or_else(|| subject(&tokens, 0));
        let mut start = 0;
        for chunk in words.chunk_by(|a, b| a.chunk == b.chunk) {
            if chunk.len() > 1 && chunk[0].shape == Shape::Value {
                tokens.extend(lexicon.value_tokens(&words, start..start + chunk.len()));
            }
            start += chunk.len();
        }
        let (providers, story) = (providers(&tokens), story(&tokens, verb));
        let mut needs = needs(tables, tokens, subject, verb);
        let overflow = needs
            .iter()
            .skip(MAX_TERMS)
            .filter(|need| !need.is_hint)
            .map(|need| need.weight)
            .sum();
        needs.truncate(MAX_TERMS);
        Self {
            words,
            repairs,
            ask,
            providers,
            needs,
            overflow,
            story,
        }
    }
}

/// Replaces each word that neither the vocabulary nor the catalog knows with the one it is a slip for.
fn repair(tables: &ArchivedTables, words: &mut [Word]) -> Vec<(usize, String)> {
    let is_known = |word: &str| {
        tables.lexicon.has_word(word) || {
            let stem = stem(word);
            tables
                .lexicon
                .stems
                .find(&stem)
                .or_else(|| tables.stems.find(&stem))
                .is_some()
        }
    };
    let unknown = words
        .iter_mut()
        .enumerate()
        .filter(|(_, word)| word.shape != Shape::Value && !is_known(&word.text));
    let repaired = unknown.take(MAX_REPAIRS).filter_map(|(at, word)| {
        let meant = tables.spelling.repair(&word.text)?;
        Some((at, std::mem::replace(&mut word.text, meant.to_owned())))
    });
    repaired.collect()
}

/// Marks as values the names that have no digit or quote to show it: whatever follows "named", and
/// `payments-webhook` but not `list-webhooks` or `public-ip`.
fn mark_names(words: &[Word], tokens: &mut [Token]) {
    let mut is_named = false;
    for chunk in
        tokens.chunk_by_mut(|a, b| words[a.words.end - 1].chunk == words[b.words.start].chunk)
    {
        let is_command = matches!(chunk[0].role, Role::Verb | Role::Reading);
        let is_plain = |token: &Token| {
            token.shape == Shape::Joined && matches!(token.role, Role::Other | Role::Everyday)
        };
        if is_named || (!is_command && chunk.iter().any(is_plain)) {
            chunk
                .iter_mut()
                .for_each(|token| token.shape = Shape::Value);
        }
        is_named = chunk[0].role == Role::Naming;
    }
}

/// The last resource of the first noun phrase after `from` that has one. A service or a scope is the
/// subject only where no resource is named.
fn subject(tokens: &[Token], from: usize) -> Option<usize> {
    let ends_phrase = |token: &Token| {
        token.role.is_grammar() || token.opens_clause || token.shape == Shape::Value
    };
    let is = |role: Role, at: usize| tokens[at].role == role && tokens[at].shape != Shape::Value;
    [Role::Resource, Role::Scope, Role::Service]
        .into_iter()
        .find_map(|role| {
            let first = (from..tokens.len()).find(|&at| is(role, at))?;
            let phrase = (first + 1..tokens.len()).take_while(|&at| !ends_phrase(&tokens[at]));
            Some(phrase.filter(|&at| is(role, at)).last().unwrap_or(first))
        })
}

/// A story has a speaker, and words that have nothing to do with clouds.
fn story(tokens: &[Token], verb: Option<usize>) -> f32 {
    const PLAIN_WORDS_IN_A_STORY: f32 = 3.0;
    if !tokens.iter().any(|token| token.role == Role::Speaker) {
        return 0.0;
    }
    let plain = tokens.iter().enumerate().filter(|&(at, token)| {
        matches!(token.role, Role::Everyday | Role::Other | Role::Verb)
            && token.shape != Shape::Value
            && verb != Some(at)
    });
    (plain.count() as f32 / PLAIN_WORDS_IN_A_STORY).min(1.0)
}

fn providers(tokens: &[Token]) -> Vec<Term> {
    let certainty = |token: &Token| (token.shape != Shape::Value, token.role == Role::Provider);
    // A name such as "github-deploy" says nothing of where it lives, but a region or an ARN does.
    let telling = || tokens.iter().filter(|token| token.provider.is_some());
    let surest = telling().map(certainty).max();
    let mut providers: Vec<Term> = telling()
        .filter(|token| Some(certainty(token)) == surest)
        .filter_map(|token| token.provider)
        .collect();
    providers.sort_unstable();
    providers.dedup();
    providers
}

fn needs(
    tables: &ArchivedTables,
    tokens: Vec<Token>,
    subject: Option<usize>,
    verb: Option<usize>,
) -> Vec<Need> {
    const SUBJECT_WEIGHT: f32 = 1.2;
    const HINT: f32 = 0.4;
    let mut needs: Vec<Need> = Vec::with_capacity(tokens.len());
    for (at, token) in tokens.into_iter().enumerate() {
        let is_subject = subject == Some(at);
        let is_hint =
            token.shape == Shape::Value || token.role == Role::Reading || verb == Some(at);
        let entries_with = token.term.map_or(0, |term| tables.postings.get(term).len());
        let mut weight = if is_subject {
            SUBJECT_WEIGHT
        } else {
            token.role.weight()
        };
        if token.shape == Shape::Value {
            weight *= HINT;
        }
        if weight > 0.0 && !(is_hint && entries_with == 0) {
            let rarity = rarity(entries_with, tables.entries.len());
            needs.push(Need {
                token,
                rarity,
                weight: weight * rarity,
                is_hint,
                is_subject,
            });
        }
    }
    // A term counts once, where it weighs most.
    needs.sort_by(|a, b| {
        a.token
            .term
            .cmp(&b.token.term)
            .then(b.weight.total_cmp(&a.weight))
    });
    needs.dedup_by(|a, b| a.token.term.is_some() && a.token.term == b.token.term);
    needs.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    needs
}
