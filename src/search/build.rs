//! Builds the index from a catalog's entries.

use std::collections::{BTreeMap, BTreeSet};

use rkyv::rancor::Panic;
use rkyv::rancor::ResultExt;

use super::index::{Posting, Tables, Traits, rarity};
use super::lexicon::ArchivedLexicon;
use super::spelling::Spelling;
use super::tables::{Dictionary, Interner, number};
use super::token::{Role, Term};
use super::vocabulary::Section;
use super::{action, compile, filter, vocabulary};
use crate::catalog::{Entry, Status};

// What one mention of a term is worth in each field.
const TITLE: f32 = 3.0;
const ID: f32 = 1.5;
const INTENT_PHRASE: f32 = 1.0;
const KEYWORD: f32 = 1.2;
const SERVICE: f32 = 3.0;
const TAGS: f32 = 1.0;
const DESCRIPTION: f32 = 1.0;
const TABLES: f32 = 0.7;
const OUTPUTS: f32 = 0.4;
const PARAMS: f32 = 0.4;
const NOTES: f32 = 0.2;
/// BM25's k1: the worth of mentions at which a term has half its full strength.
const SATURATION: f32 = 1.0;
/// What a term keeps when the entry has only a narrower one: "server" for "VM".
const LOOSER: f32 = 0.9;
/// What a word keeps when the entry has it only inside a phrase: "key" for "access key".
const INSIDE_PHRASE: f32 = 0.6;

/// The index of `entries`, as the bytes that [`Index::open`](super::Index::open) reads.
/// Lines of `extra_vocabulary` that have [faults](super::vocabulary_faults) are left out.
pub fn build_index(entries: &[&Entry], extra_vocabulary: &str) -> Vec<u8> {
    let lines = vocabulary::lines(extra_vocabulary);
    let providers: BTreeSet<&str> =
        entries.iter().flat_map(|entry| &entry.providers).map(String::as_str).collect();
    let lexicon = compile::compile(&lines, providers.into_iter());
    // Entries are read by the same code as intents, which takes the lexicon in its stored form.
    let stored = rkyv::to_bytes::<Panic>(&lexicon).always_ok();
    let mut reader = Reader {
        lexicon: rkyv::access::<ArchivedLexicon, Panic>(&stored).always_ok(),
        stems: Interner::default(),
        spellings: BTreeMap::new(),
    };
    // Only a word that matters to a search is worth a guess.
    let technical = lines.iter().filter(|line| line.section != Section::List(Role::Everyday));
    for name in technical.flat_map(|line| line.names.iter().chain(&line.right)) {
        reader.spellings.extend(reader.lexicon.words(name).into_iter().map(|word| (word.text, 0)));
    }
    let profiles: Vec<Profile> = entries.iter().map(|entry| reader.profile(entry)).collect();
    let terms = reader.lexicon.names.len() as usize + reader.stems.keys().len();
    let facets = filter::facets(entries, reader.lexicon);
    let tables = Tables {
        stems: Dictionary::new(reader.stems.keys()),
        spelling: Spelling::new(&reader.spellings),
        postings: postings(&profiles, terms).into_iter().collect(),
        ids: Dictionary::new(&entries.iter().map(|entry| &*entry.id).collect::<Vec<&str>>()),
        entries: entries.iter().map(|entry| traits(entry, reader.lexicon)).collect(),
        facets: Dictionary::new(&facets.keys().collect::<Vec<_>>()),
        facet_entries: facets.into_values().collect(),
        lexicon,
    };
    rkyv::to_bytes::<Panic>(&tables).always_ok().into_vec()
}

fn traits(entry: &Entry, lexicon: &ArchivedLexicon) -> Traits {
    let flag = |flag: u8, set: bool| if set { flag } else { 0 };
    Traits {
        actions: action::actions_of(entry, lexicon),
        flags: flag(Traits::WRITES, entry.verb().is_mutation())
            | flag(Traits::DEPRECATED, entry.status == Status::Deprecated),
    }
}

/// A term in one text, with the terms that it also answers to and how well.
struct Mention {
    term: Term,
    role: Role,
    lends: Vec<(Term, f32)>,
}

impl Mention {
    fn matches(&self) -> impl Iterator<Item = (Term, f32)> {
        std::iter::once((self.term, 1.0)).chain(self.lends.iter().copied())
    }
}

/// An entry as terms.
struct Profile {
    strengths: BTreeMap<Term, f32>,
    /// The texts that say what the entry is about: its title, id and intent phrases.
    names: Vec<Vec<Mention>>,
}

struct Reader<'a> {
    lexicon: &'a ArchivedLexicon,
    stems: Interner,
    /// The words that a typing slip may be repaired to, and how often entries use each.
    spellings: BTreeMap<String, u32>,
}

impl Reader<'_> {
    fn profile(&mut self, entry: &Entry) -> Profile {
        let (_, leaf) = entry.id.rsplit_once('/').unwrap_or(("", &entry.id));
        let mut names = vec![(TITLE, self.read(&entry.title)), (ID, self.read(leaf))];
        names.extend(entry.intent_keywords.iter().map(|phrase| (INTENT_PHRASE, self.read(phrase))));

        let families: Vec<Term> =
            entry.providers.iter().filter_map(|name| self.lexicon.named(name)?.provider).collect();
        // Some services are known only beside their provider, as "aws config" is.
        let family = families.first().map_or("", |&family| self.lexicon.names.text(family));
        let services: Vec<_> =
            entry.services.iter().map(|service| format!("{service}, {family} {service}")).collect();
        let params: Vec<_> = entry
            .params
            .iter()
            .map(|param| described(&param.name, param.description.as_deref().unwrap_or_default()))
            .collect();
        let outputs: Vec<_> = entry
            .outputs
            .iter()
            .map(|output| described(&output.name, &output.description))
            .collect();
        let mut others: Vec<_> =
            entry.keywords.iter().map(|keyword| (KEYWORD, self.read(keyword))).collect();
        others.extend([
            (SERVICE, self.read(&services.join(", "))),
            (TAGS, self.read(&entry.tags.join(", "))),
            (DESCRIPTION, self.read(&entry.description)),
            (TABLES, self.read(&tables_in(&entry.template).join(", "))),
            (OUTPUTS, self.read(&outputs.join(", "))),
            (PARAMS, self.read(&params.join(", "))),
            (NOTES, self.read(&entry.notes)),
        ]);

        let mut strengths = strengths(names.iter().chain(&others));
        for family in families {
            strengths.extend(
                self.lexicon.looser.numbers(family).chain([family]).map(|term| (term, 1.0)),
            );
        }
        Profile { strengths, names: names.into_iter().map(|(_, name)| name).collect() }
    }

    /// Each term of `text` once. Providers are left out: an entry has only those it declares.
    fn read(&mut self, text: &str) -> Vec<Mention> {
        let lexicon = self.lexicon;
        let words = lexicon.words(text);
        let mut other = |stem: &str| Some(lexicon.names.len() + self.stems.intern(stem));
        let mut mentions = Vec::new();
        for token in lexicon.tokens(&words, &mut other) {
            let Some(term) = token.term.filter(|_| token.role != Role::Provider) else {
                continue;
            };
            let mut lends = Vec::new();
            if term < lexicon.names.len() {
                lends.extend(lexicon.looser.numbers(term).map(|looser| (looser, LOOSER)));
            }
            if token.words.len() > 1 {
                let parts =
                    words[token.words].chunks(1).flat_map(|word| lexicon.tokens(word, &mut other));
                let parts = parts.filter(|part| part.role != Role::Provider);
                lends.extend(parts.filter_map(|part| Some((part.term?, INSIDE_PHRASE))));
            }
            mentions.push(Mention { term, role: token.role, lends });
        }
        for word in words {
            *self.spellings.entry(word.text).or_default() += 1;
        }
        mentions.sort_by_key(|mention| mention.term);
        mentions.dedup_by_key(|mention| mention.term);
        mentions
    }
}

fn described(name: &str, description: &str) -> String {
    format!("{name}, {description}")
}

/// The resources and methods that a statement names, without their provider and service.
fn tables_in(template: &str) -> Vec<&str> {
    let names = template.split(|c: char| !(c.is_alphanumeric() || c == '_' || c == '.'));
    names.filter_map(|name| name.splitn(3, '.').nth(2)).collect()
}

/// BM25F: mentions add up across fields by weight, with diminishing returns. A term that is only
/// lent stays weaker than the term that lends it, however often that is repeated.
fn strengths<'a>(
    texts: impl Iterator<Item = &'a (f32, Vec<Mention>)> + Clone,
) -> BTreeMap<Term, f32> {
    let mentions = || {
        texts.clone().flat_map(|(weight, text)| text.iter().map(move |mention| (weight, mention)))
    };
    let mut worth = BTreeMap::<Term, f32>::new();
    for (weight, mention) in mentions() {
        *worth.entry(mention.term).or_default() += weight;
    }
    let mut strengths = BTreeMap::<Term, f32>::new();
    for (_, mention) in mentions() {
        let strength = worth[&mention.term] / (worth[&mention.term] + SATURATION);
        for (term, kept) in mention.matches() {
            let best = strengths.entry(term).or_default();
            *best = best.max(strength * kept);
        }
    }
    strengths
}

fn postings(profiles: &[Profile], terms: usize) -> Vec<Vec<Posting>> {
    let mut entries_with = vec![0; terms];
    for &term in profiles.iter().flat_map(|profile| profile.strengths.keys()) {
        entries_with[term as usize] += 1;
    }
    let weight = |mention: &Mention| {
        mention.role.weight() * rarity(entries_with[mention.term as usize], profiles.len())
    };
    let byte = |part: f32| (part * Posting::FULL).round() as u8;
    let mut postings: Vec<Vec<Posting>> =
        entries_with.iter().map(|&count| Vec::with_capacity(count)).collect();
    for (entry, profile) in profiles.iter().enumerate() {
        let mut shares = BTreeMap::<Term, f32>::new();
        for name in &profile.names {
            let whole = name.iter().map(weight).sum::<f32>() * profile.names.len() as f32;
            for mention in name {
                for (term, kept) in mention.matches() {
                    *shares.entry(term).or_default() += kept * weight(mention) / whole;
                }
            }
        }
        for (term, &strength) in &profile.strengths {
            let share = byte(shares.get(term).copied().unwrap_or_default());
            postings[*term as usize].push(Posting {
                entry: number(entry),
                strength: byte(strength),
                share,
            });
        }
    }
    postings
}
