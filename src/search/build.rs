//! Builds the index from a catalog's entries.

use std::collections::{BTreeMap, BTreeSet};

use rkyv::rancor::Panic;
use rkyv::rancor::ResultExt;

use super::deeds::{Deed, deeds};
use super::index::{DEPRECATED, NamePart, Posting, Tables, WRITES, byte, rarity};
use super::lexicon::ArchivedLexicon;
use super::spelling::Spelling;
use super::tables::{Dictionary, Interner, Lists, number};
use super::text::Word;
use super::token::{Role, Term, Token};
use super::vocabulary::Section;
use super::{compile, filter, vocabulary};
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
    let (postings, names) = invert(&profiles, terms);
    let facets = filter::facets(entries, reader.lexicon);
    let tables = Tables {
        stems: Dictionary::new(reader.stems.keys()),
        spelling: Spelling::new(&reader.spellings),
        postings,
        names,
        ids: Dictionary::new(&entries.iter().map(|entry| &*entry.id).collect::<Vec<&str>>()),
        flags: entries.iter().map(|entry| flags(entry)).collect(),
        deeds: profiles.into_iter().map(|profile| profile.deeds).collect(),
        facets: Dictionary::new(&facets.keys().collect::<Vec<_>>()),
        facet_entries: facets.into_values().collect(),
        lexicon,
    };
    rkyv::to_bytes::<Panic>(&tables).always_ok().into_vec()
}

fn flags(entry: &Entry) -> u8 {
    let flag = |flag: u8, set: bool| if set { flag } else { 0 };
    flag(WRITES, entry.verb().is_mutation()) | flag(DEPRECATED, entry.status == Status::Deprecated)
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
    deeds: Vec<Deed>,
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
            strengths
                .extend(self.lexicon.looser_than(family).chain([family]).map(|term| (term, 1.0)));
        }
        let lexicon = self.lexicon;
        let deeds = deeds(entry, lexicon, |text| self.tokens(&lexicon.words(text)));
        Profile { strengths, deeds, names: names.into_iter().map(|(_, name)| name).collect() }
    }

    fn tokens(&mut self, words: &[Word]) -> Vec<Token> {
        self.lexicon.tokens(words, |stem| Some(self.lexicon.names.len() + self.stems.intern(stem)))
    }

    /// Each term of `text` once. Providers are left out: an entry has only those it declares.
    fn read(&mut self, text: &str) -> Vec<Mention> {
        let lexicon = self.lexicon;
        let words = lexicon.words(text);

        let mut mentions = Vec::new();
        for token in self.tokens(&words) {
            let Some(term) = token.term.filter(|_| token.role != Role::Provider) else {
                continue;
            };
            let mut lends: Vec<_> =
                lexicon.looser_than(term).map(|looser| (looser, LOOSER)).collect();
            if token.words.len() > 1 {
                let parts = words[token.words].chunks(1).flat_map(|word| self.tokens(word));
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

/// Divides each of an entry's names among its terms, by their weight in this catalog.
fn name_parts(profile: &Profile, rarities: &[f32]) -> Vec<NamePart> {
    let weight = |mention: &Mention| mention.role.weight() * rarities[mention.term as usize];
    let mut parts = Vec::new();
    for (mentions, name) in profile.names.iter().zip((0..=u8::MAX).cycle()) {
        let whole: f32 = mentions.iter().map(weight).sum();
        for mention in mentions {
            let part =
                |(term, kept)| NamePart { term, name, share: byte(kept * weight(mention) / whole) };
            parts.extend(mention.matches().map(part));
        }
    }
    parts
}

/// The postings by term, and the parts of names by entry.
fn invert(profiles: &[Profile], terms: usize) -> (Lists<Posting>, Lists<NamePart>) {
    let mut entries_with = vec![0; terms];
    for &term in profiles.iter().flat_map(|profile| profile.strengths.keys()) {
        entries_with[term as usize] += 1;
    }
    let rarities: Vec<f32> =
        entries_with.iter().map(|&with| rarity(with, profiles.len())).collect();
    let names: Vec<_> = profiles.iter().map(|profile| name_parts(profile, &rarities)).collect();
    let mut postings: Vec<Vec<Posting>> =
        entries_with.into_iter().map(Vec::with_capacity).collect();
    for (entry, (profile, parts)) in profiles.iter().zip(&names).enumerate() {
        let mut shares = BTreeMap::<Term, usize>::new();
        for part in parts {
            *shares.entry(part.term).or_default() += usize::from(part.share);
        }
        for (&term, &strength) in &profile.strengths {
            let share = shares.get(&term).map_or(0, |total| total / profile.names.len());
            let share = share.try_into().unwrap_or(u8::MAX);
            postings[term as usize].push(Posting {
                entry: number(entry),
                strength: byte(strength),
                share,
            });
        }
    }
    (postings.into_iter().collect(), names.into_iter().collect())
}
