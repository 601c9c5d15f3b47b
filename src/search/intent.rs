//! Reads the text of an intent as a sentence, repairing its typing slips first.

use super::index::ArchivedTables;
use super::sentence::Sentence;
use super::text::{Shape, Word, singular, stem};

/// An intent with more unknown words than this is not mistyped but about something else.
const MAX_REPAIRS: usize = 16;

/// A word that was read as another.
#[derive(Debug, serde::Serialize)]
pub struct Repair {
    pub typed: String,
    pub read_as: String,
}

pub fn read(tables: &ArchivedTables, text: &str) -> (Sentence, Vec<Repair>) {
    let lexicon = &tables.lexicon;
    let mut words = lexicon.words(text);
    let repairs = repair(tables, &mut words);
    let tokens = lexicon.tokens(&words, |stem| tables.term_of_stem(stem));
    (Sentence::read(lexicon, words, tokens), repairs)
}

/// Replaces each word that neither the vocabulary nor the catalog knows with the one it is a slip
/// for.
fn repair(tables: &ArchivedTables, words: &mut [Word]) -> Vec<Repair> {
    let is_unknown = |word: &&mut Word| word.shape != Shape::Value && !is_known(tables, &word.text);
    let repaired = words.iter_mut().filter(is_unknown).take(MAX_REPAIRS).filter_map(|word| {
        let mut read_as = tables.spelling.repair(&word.text)?.to_owned();
        // The number matters: "buckets" is not one bucket.
        if word.text.ends_with('s') && !read_as.ends_with('s') {
            read_as.push('s');
        }
        Some(Repair { typed: std::mem::replace(&mut word.text, read_as.clone()), read_as })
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
