//! Splits text into lower-case words, and notes what their punctuation says about them.

use std::borrow::Cow;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::chunks::{self, Spelled};

/// How a word was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Alone,
    /// Joined to others, in a command (`list-buckets`) or in a name (`payments-webhook`).
    Joined,
    /// In quotes, or part of an id, an address or a flag.
    Value,
}

pub struct Word {
    pub text: String,
    pub shape: Shape,
    pub spelled: Spelled,
    /// The line of the vocabulary's `[values]` for its chunk, if the form of that shows its kind.
    pub kind: Option<&'static str>,
    /// What sets a part apart from its whole in its chunk: the colon of `web:latest`.
    pub part_mark: Option<char>,
    /// Its chunk starts with a slash.
    pub is_rooted: bool,
    /// Which run of text without spaces it came from.
    pub chunk: usize,
    /// It starts the text or follows punctuation.
    pub opens_clause: bool,
    /// It follows an opening bracket.
    pub opens_bracket: bool,
    pub is_bracketed: bool,
    pub follows_colon: bool,
    /// It ends in `'s` or `s'`.
    pub is_possessive: bool,
    pub is_capitalized: bool,
    pub ends_in_hyphen: bool,
    pub has_wildcard: bool,
}

impl Word {
    /// Whether it is a command-line tool whose name is no provider's too.
    pub fn is_tool(&self) -> bool {
        matches!(&*self.text, "az" | "gcloud" | "gh" | "kubectl" | "gsutil" | "wrangler")
    }
}

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
const APOSTROPHES: [char; 2] = ['\'', '’'];
const CLAUSE_ENDS: [char; 6] = [',', '.', ';', ':', '?', '!'];
const DASHES: [&str; 3] = ["-", "–", "—"];
/// A longer quotation is not a name.
const MAX_QUOTED_CHUNKS: usize = 6;

/// The words of `text`. `is_term` says which lower-case words to keep whole and never take for
/// values, as `DynamoDB` and `ec2` would be.
pub fn split(text: &str, is_term: impl Fn(&str) -> bool) -> Vec<Word> {
    let text = without_accents(text);
    let chunks: Vec<&str> = text.split_whitespace().flat_map(chunks::respelled).collect();
    let is_code = |word: &Word| word.text.contains(char::is_numeric) && !is_term(&word.text);
    let mut words = Vec::with_capacity(chunks.len());
    let (mut opens_clause, mut quoted_until, mut is_bracketed) = (true, 0, false);
    for (chunk, written) in chunks.iter().enumerate() {
        // What starts with a quote is a quoted request or command.
        if chunk > 0 && written.starts_with(QUOTES) {
            quoted_until = chunk + quoted_chunks(&chunks[chunk..]);
        }
        let first = words.len();
        let core = written.trim_matches(|c: char| !c.is_alphanumeric());
        let is_possessive = core.strip_suffix('s').is_some_and(|rest| {
            rest.ends_with(APOSTROPHES) || (chunk >= quoted_until && written.ends_with(APOSTROPHES))
        });
        is_bracketed |= written.starts_with('(');
        let kind = chunks::kind(core);
        let part_mark = chunks::part_mark(core, kind);
        for part in without_apostrophes(core).split(|c: char| !c.is_alphanumeric()) {
            split_case(part, &is_term, |text| {
                let opens_clause = std::mem::take(&mut opens_clause);
                let opens_bracket = words.len() == first && written.starts_with('(');
                words.push(Word {
                    text,
                    shape: Shape::Alone,
                    spelled: Spelled::Plainly,
                    kind,
                    part_mark,
                    is_rooted: written.starts_with('/'),
                    chunk,
                    opens_clause,
                    opens_bracket,
                    is_bracketed,
                    follows_colon: opens_clause && chunk > 0 && chunks[chunk - 1].ends_with(':'),
                    is_possessive,
                    is_capitalized: part.starts_with(char::is_uppercase),
                    ends_in_hyphen: written.ends_with('-'),
                    has_wildcard: written.contains('*'),
                });
            });
        }
        let parts = &mut words[first..];
        let is_flag = |chunk: usize| {
            chunks[chunk].starts_with('-') && chunks[chunk].contains(char::is_alphabetic)
        };
        let is_set_apart = chunk < quoted_until || is_flag(chunk);
        let is_argument =
            chunk > 0 && is_flag(chunk - 1) && !written.starts_with('(') && !is_about_flag(core);
        let spelled = if is_set_apart {
            Spelled::AsCode
        } else {
            chunks::spelling(written, parts.len(), &is_term)
        };
        let is_value = is_set_apart
            || is_argument
            || kind.is_some()
            || matches!(spelled, Spelled::AsOwnerAndName | Spelled::AsAddress)
            || parts.iter().any(is_code);
        let shape = match parts.len() {
            _ if is_value => Shape::Value,
            1 => Shape::Alone,
            _ => Shape::Joined,
        };
        parts.iter_mut().for_each(|word| (word.shape, word.spelled) = (shape, spelled));
        if let Some(flag) = written.strip_prefix("--").filter(|_| chunk >= quoted_until) {
            let name = flag.split('=').next().unwrap_or_default().split('-');
            parts.iter_mut().zip(name).for_each(|(word, _)| word.spelled = Spelled::AsFlag);
        }
        if let ([letter], 2) = (&mut *parts, written.len())
            && is_flag(chunk)
        {
            letter.spelled = Spelled::AsShortFlag;
        }
        is_bracketed &= !written.contains(')');
        opens_clause |= written.ends_with(CLAUSE_ENDS) || DASHES.contains(written);
    }
    words
}

/// Whether the word after a flag speaks of it, and so is not its value.
fn is_about_flag(word: &str) -> bool {
    matches!(word, "argument" | "arguments" | "flag" | "flags" | "and" | "is" | "should")
}

/// How many of `chunks` the quotation that starts them covers, or 0 if it does not end soon.
fn quoted_chunks(chunks: &[&str]) -> usize {
    let closes = |chunk: &&str| chunk.trim_end_matches(CLAUSE_ENDS).ends_with(QUOTES);
    chunks.iter().take(MAX_QUOTED_CHUNKS).position(closes).map_or(0, |last| last + 1)
}

fn without_accents(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfkd().filter(|&c| !is_combining_mark(c)).collect()
}

/// "user's" is "user", and "isn't" is "isnt".
fn without_apostrophes(chunk: &str) -> Cow<'_, str> {
    match chunk.split_once(APOSTROPHES) {
        Some((word, "s" | "re" | "ve" | "d" | "ll" | "m")) => word.into(),
        Some((word, "t")) => format!("{word}t").into(),
        _ => chunk.into(),
    }
}

/// Emits the words of `camelCase` or `DBInstance`, in lower case.
fn split_case(part: &str, is_term: impl Fn(&str) -> bool, mut emit: impl FnMut(String)) {
    let whole = part.to_lowercase();
    let mixed = part.chars().skip(1).any(char::is_uppercase) && part.contains(char::is_lowercase);
    if !mixed || is_term(&whole) {
        if !whole.is_empty() {
            emit(whole);
        }
        return;
    }
    let letters: Vec<(usize, char)> = part.char_indices().collect();
    let mut start = 0;
    for (at, &(offset, letter)) in letters.iter().enumerate().skip(1) {
        // The "s" of "ARNs" starts no word.
        let starts_word = matches!(letters[at + 1..], [(_, next), ..] if next.is_lowercase())
            && !matches!(letters[at + 1..], [(_, 's')]);
        if letter.is_uppercase() && (starts_word || !letters[at - 1].1.is_uppercase()) {
            emit(part[start..offset].to_lowercase());
            start = offset;
        }
    }
    emit(part[start..].to_lowercase());
}

/// A word without its plural or third-person ending. The vocabulary is keyed by this form, since
/// stems would confuse "container" with "contains" and "stopped" with "stop". It need not be a real
/// word: "cache" and "caches" both give "cach".
pub fn singular(word: &str) -> Cow<'_, str> {
    if word.len() <= 3 || ["ss", "us", "sis", "tps"].iter().any(|end| word.ends_with(end)) {
        return word.into();
    }
    if let Some(body) = word.strip_suffix("ies") {
        return format!("{body}y").into();
    }
    let word = word.strip_suffix('s').unwrap_or(word);
    match word.strip_suffix('e') {
        Some(body) if ["ss", "x", "ch", "sh", "tus"].iter().any(|end| body.ends_with(end)) => {
            body.into()
        }
        _ => word.into(),
    }
}

pub fn stem(word: &str) -> Cow<'_, str> {
    Stemmer::create(Algorithm::English).stem(word)
}
