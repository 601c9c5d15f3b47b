//! Reads an intent as a provider, an action, the thing that it is about, and qualifiers.

use super::action::{self, Ask};
use super::index::{ArchivedTables, rarity};
use super::lexicon::ArchivedLexicon;
use super::text::{Shape, Word, singular, stem};
use super::token::{Role, Term, Token};

/// A longer intent is searched for by its weightiest terms. The rest count as missing.
const MAX_TERMS: usize = 24;
/// An intent with more unknown words than this is not mistyped but about something else.
const MAX_REPAIRS: usize = 16;
/// What a match is worth on a value, a service or a scope, which say where to look and not what for.
const SETTING_WORTH: f32 = 0.5;

// Every word of a condition matters. The details of a change may be only its parameters, and little
// of a story ("our auditor wants proof that...") is the request.
const CHECK_STRICTNESS: f32 = 1.5;
const CHANGE_STRICTNESS: f32 = 0.8;
const STORY_STRICTNESS: f32 = 0.35;
const PLAIN_WORDS_IN_A_STORY: f32 = 3.0;

pub struct Intent {
    pub words: Vec<Word>,
    /// What was typed, by the position of each word that was repaired.
    pub repairs: Vec<(usize, String)>,
    pub ask: Ask,
    /// The term of the verb that it asks with, or else of its first word.
    pub verb: Option<Term>,
    /// The term of a verb whose effect it asks to have undone.
    pub undone: Option<Term>,
    /// It says what kind of thing is to be changed.
    pub has_object: bool,
    /// The resource that a plain read or check is about, which an answer cannot lack.
    pub resource: Option<Term>,
    /// The providers that it names, or failing that, those whose services or values it names.
    pub providers: Vec<Term>,
    /// The services that say what kind its subject is: "DynamoDB" in "DynamoDB users".
    pub services: Vec<Term>,
    /// The weightiest first.
    pub needs: Vec<Need>,
    /// The weight of the needs beyond [`MAX_TERMS`].
    pub overflow: f32,
    /// How much a term that an entry lacks counts against it. It is 1 for a plain request.
    pub strictness: f32,
}

/// One thing that an answer should mention.
pub struct Need {
    pub token: Token,
    /// How much it counts for an entry that has it.
    pub worth: f32,
    /// How much it counts against an entry that lacks it. A value is only a hint, and has none.
    pub weight: f32,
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
        let (verb, has_object) = (ask.verb_term(&tokens), ask.has_object(&tokens));
        let undone = ask.undone(&tokens, lexicon.undoing.into());
        if let Some(verb) = ask.verb() {
            tokens[verb].role = Role::Verb;
        }
        let subject =
            ask.verb().and_then(|verb| subject(&tokens, verb)).or_else(|| subject(&tokens, 0));
        let strictness = strictness(&tokens, ask);
        let is_essential = |token: &&Token| token.role == Role::Resource && strictness >= 1.0;
        let resource =
            subject.map(|at| &tokens[at]).filter(is_essential).and_then(|token| token.term);
        read_values(lexicon, &words, &mut tokens);
        let providers = providers(&tokens);
        let services =
            subject.map_or_else(Vec::new, |subject| services(&tokens[..=subject], &providers));
        let mut needs = needs(tables, tokens, subject, ask.verb());
        let overflow = needs.iter().skip(MAX_TERMS).map(|need| need.weight).sum();
        needs.truncate(MAX_TERMS);
        Self {
            words,
            repairs,
            ask,
            verb,
            undone,
            has_object,
            resource,
            providers,
            services,
            needs,
            overflow,
            strictness,
        }
    }

    pub fn mentions(&self, term: Term) -> bool {
        self.needs.iter().any(|need| need.token.term == Some(term))
    }
}

/// Replaces each word that neither the vocabulary nor the catalog knows with the one it is a slip for.
fn repair(tables: &ArchivedTables, words: &mut [Word]) -> Vec<(usize, String)> {
    let is_unknown = |word: &Word| word.shape != Shape::Value && !is_known(tables, &word.text);
    let unknown = words.iter_mut().enumerate().filter(|(_, word)| is_unknown(word));
    let repaired = unknown.take(MAX_REPAIRS).filter_map(|(at, word)| {
        let meant = tables.spelling.repair(&word.text)?;
        Some((at, std::mem::replace(&mut word.text, meant.to_owned())))
    });
    repaired.collect()
}

fn is_known(tables: &ArchivedTables, word: &str) -> bool {
    if tables.lexicon.has_word(word) {
        return true;
    }
    let stem = stem(word);
    match tables.lexicon.stems.find(&stem) {
        // "created" is a form of a known word, but "creat" is a slip.
        Some(_) => stem != singular(word),
        None => tables.stems.find(&stem).is_some(),
    }
}

/// Marks as values the names that have no digit or quote to show it: whatever follows "named", and
/// `payments-webhook` but not `list-webhooks` or `public-ip`.
fn mark_names(words: &[Word], tokens: &mut [Token]) {
    let is_plain = |token: &Token| {
        token.shape == Shape::Joined && matches!(token.role, Role::Other | Role::Everyday)
    };
    let mut is_named = false;
    for chunk in
        tokens.chunk_by_mut(|a, b| words[a.words.end - 1].chunk == words[b.words.start].chunk)
    {
        let is_command = matches!(chunk[0].role, Role::Verb | Role::Reading | Role::Asking);
        if is_named || (!is_command && chunk.iter().any(is_plain)) {
            chunk.iter_mut().for_each(|token| token.shape = Shape::Value);
        }
        is_named = chunk[0].role == Role::Naming;
    }
}

/// A name such as "github-deploy" says nothing of where it lives, but a region or an ARN does.
fn read_values(lexicon: &ArchivedLexicon, words: &[Word], tokens: &mut Vec<Token>) {
    for token in tokens.iter_mut().filter(|token| token.shape == Shape::Value) {
        token.provider = None;
    }
    let mut start = 0;
    for chunk in words.chunk_by(|a, b| a.chunk == b.chunk) {
        if chunk[0].shape == Shape::Value {
            tokens.extend(lexicon.value_tokens(words, start..start + chunk.len()));
        }
        start += chunk.len();
    }
}

/// The last resource of the first noun phrase after `from`, or else its last scope. A service is the
/// subject only where nothing else is named.
fn subject(tokens: &[Token], from: usize) -> Option<usize> {
    let is = |role: Role, at: usize| tokens[at].role == role && tokens[at].shape != Shape::Value;
    let Some(first) =
        (from..tokens.len()).find(|&at| is(Role::Resource, at) || is(Role::Scope, at))
    else {
        return (from..tokens.len()).rfind(|&at| is(Role::Service, at));
    };
    let last =
        first + tokens[first + 1..].iter().take_while(|token| token.continues_phrase()).count();
    [Role::Resource, Role::Scope]
        .into_iter()
        .find_map(|role| (first..=last).rfind(|&at| is(role, at)))
}

/// An intent is a story as far as it has a speaker, and words that have nothing to do with clouds.
fn strictness(tokens: &[Token], ask: Ask) -> f32 {
    let usual = match ask {
        Ask::Check => CHECK_STRICTNESS,
        Ask::Change { .. } => CHANGE_STRICTNESS,
        Ask::Read | Ask::Unstated { .. } => 1.0,
    };
    let is_cloud_word = |token: &Token| {
        token.role.is_noun() || matches!(token.role, Role::Provider | Role::Quality)
    };
    if !(tokens.iter().any(|token| token.role == Role::Speaker) && tokens.iter().any(is_cloud_word))
    {
        return usual;
    }
    let plain = tokens.iter().enumerate().filter(|&(at, token)| {
        token.role.is_plain() && token.shape != Shape::Value && ask.verb() != Some(at)
    });
    let story = (plain.count() as f32 / PLAIN_WORDS_IN_A_STORY).min(1.0);
    usual + (STORY_STRICTNESS - usual) * story
}

/// Only the surest kind of evidence counts, so "Azure's version of S3" is about Azure.
fn providers(tokens: &[Token]) -> Vec<Term> {
    let sureness = |token: &Token| (token.shape != Shape::Value, token.role == Role::Provider);
    let telling = || tokens.iter().filter(|token| token.provider.is_some());
    let surest = telling().map(sureness).max();
    let mut providers: Vec<Term> = telling()
        .filter(|token| Some(sureness(token)) == surest)
        .filter_map(|token| token.provider)
        .collect();
    providers.sort_unstable();
    providers.dedup();
    providers
}

/// The services in the noun phrase that `tokens` end with. Beside a provider, a shared name such as
/// "IAM" is left out, since that provider may call the service something else.
fn services(tokens: &[Token], providers: &[Term]) -> Vec<Term> {
    let start = tokens.iter().rposition(|token| !token.continues_phrase()).unwrap_or(0);
    let is_service = |token: &&Token| token.role == Role::Service && token.shape != Shape::Value;
    let is_telling = |token: &&Token| {
        token.provider.map_or(providers.is_empty(), |provider| providers.contains(&provider))
    };
    tokens[start..]
        .iter()
        .filter(is_service)
        .filter(is_telling)
        .filter_map(|token| token.term)
        .take(MAX_TERMS)
        .collect()
}

fn needs(
    tables: &ArchivedTables,
    tokens: Vec<Token>,
    subject: Option<usize>,
    verb: Option<usize>,
) -> Vec<Need> {
    let need = |(at, token): (usize, Token)| {
        let entries_with = token.term.map_or(0, |term| tables.postings.get(term).len());
        let rarity = rarity(entries_with, tables.entry_count());
        let is_subject = subject == Some(at);
        let is_value = token.shape == Shape::Value;
        let is_setting =
            is_value || (!is_subject && matches!(token.role, Role::Service | Role::Scope));
        // An entry need not use the same verb: `evidence` compares actions.
        let is_hint = is_value || token.role == Role::Reading || verb == Some(at);
        let role = if is_subject { Role::Resource } else { token.role };
        (role.weight() > 0.0 && !(is_hint && entries_with == 0)).then(|| Need {
            token,
            worth: rarity * if is_setting { SETTING_WORTH } else { 1.0 },
            weight: if is_hint { 0.0 } else { rarity * role.weight() },
            is_subject,
        })
    };
    let mut needs: Vec<Need> = tokens.into_iter().enumerate().filter_map(need).collect();
    // A term counts once, where it weighs most.
    needs.sort_by(|a, b| a.token.term.cmp(&b.token.term).then(b.weight.total_cmp(&a.weight)));
    needs.dedup_by(|a, b| a.token.term.is_some() && a.token.term == b.token.term);
    needs.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    needs
}
