//! The vocabulary in its compiled form, which turns words into tokens.

use std::ops::Range;

use rkyv::{Archive, Serialize};

use super::tables::{Dictionary, Lists};
use super::text::{self, Word, singular, stem};
use super::token::{Actions, Role, Term, Token};

/// Stands for `None` in a stored [`Term`].
pub const NO_TERM: Term = Term::MAX;

/// What a word or phrase means. See [`Token`] for the fields.
#[derive(Archive, Serialize, Clone, Copy)]
pub struct Sense {
    pub term: Term,
    pub provider: Term,
    pub actions: Actions,
    pub role: u8,
}

#[derive(Archive, Serialize, Clone, Copy, Default)]
pub struct Action {
    pub also_serves: Actions,
    pub opposite: Actions,
}

#[derive(Archive, Serialize)]
pub struct Lexicon {
    /// Words and phrases in the singular, the starts of phrases, and prefixes of values.
    pub phrases: Dictionary,
    /// By phrase: one sense, several for a wording, or none for what only starts a phrase.
    pub senses: Lists<Sense>,
    /// By phrase: 1 if a longer one starts with it.
    pub continues: Vec<u8>,
    /// For the forms that `phrases` lacks, such as "encrypted".
    pub stems: Dictionary,
    pub stem_senses: Vec<Sense>,
    /// By term.
    pub names: Lists<u8>,
    /// By term: the terms that may be meant as this one, as "server" may mean a VM.
    pub looser: Lists<Term>,
    /// By bit of [`Actions`].
    pub actions: Vec<Action>,
    pub action_names: Lists<u8>,
    /// The actions that undo another.
    pub undoing: Actions,
}

impl ArchivedLexicon {
    pub fn words(&self, text: &str) -> Vec<Word> {
        let mut words = text::words(text, |word| self.has_word(word));
        self.undo_participles(&mut words);
        self.join_particles(&mut words);
        words
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.phrases.find(&singular(word)).is_some()
    }

    /// Reads `words`, longest phrase first. `other` gives the term of a stem that the vocabulary lacks.
    pub fn tokens(
        &self,
        words: &[Word],
        mut other: impl FnMut(&str) -> Option<Term>,
    ) -> Vec<Token> {
        let mut tokens = Vec::with_capacity(words.len());
        let mut at = 0;
        while at < words.len() {
            let (length, senses) = self.longest_phrase(&words[at..]).unwrap_or((1, &[]));
            let blank = Token::unknown(words, at..at + length);
            if senses.is_empty() {
                let stem = stem(&words[at].text);
                tokens.push(match self.stems.find(&stem) {
                    Some(found) => self.stem_senses[found as usize].applied_to(blank),
                    None => Token { term: other(&stem), ..blank },
                });
            } else {
                tokens.extend(senses.iter().enumerate().map(|(nth, sense)| {
                    sense.applied_to(Token {
                        opens_clause: blank.opens_clause && nth == 0,
                        ..blank.clone()
                    })
                }));
            }
            at += length;
        }
        tokens
    }

    fn longest_phrase(&self, words: &[Word]) -> Option<(usize, &[ArchivedSense])> {
        let mut key = singular(&words.first()?.text);
        let (mut length, mut longest) = (1, None);
        while let Some(phrase) = self.phrases.find(&key) {
            let senses = self.senses.get(phrase);
            if !senses.is_empty() {
                longest = Some((length, senses));
            }
            let next = words.get(length).filter(|next| !next.opens_clause);
            let Some(next) = next.filter(|_| self.continues[phrase as usize] == 1) else {
                break;
            };
            key.to_mut().extend([" ", &singular(&next.text)]);
            length += 1;
        }
        longest
    }

    /// What the value at `range` hints at by how it starts, as `i-0abc` does at an EC2 instance.
    pub fn value_tokens(&self, words: &[Word], range: Range<usize>) -> impl Iterator<Item = Token> {
        const MAX_PREFIX_WORDS: usize = 3;
        let (mut prefix, mut longest) = (String::new(), None);
        for word in words[range.start..range.end - 1].iter().take(MAX_PREFIX_WORDS) {
            prefix.extend([&word.text, "-"]);
            longest = self.phrases.find(&prefix).or(longest);
        }
        let senses = longest.into_iter().flat_map(|phrase| self.senses.get(phrase));
        senses.map(move |sense| sense.applied_to(Token::unknown(words, range.clone())))
    }

    /// Rewrites "I want it stopped" as "I want it stop", which reads as a request.
    fn undo_participles(&self, words: &mut [Word]) {
        for at in 2..words.len() {
            let [wish, thing, word] = [2, 1, 0].map(|back| &*words[at - back].text);
            if matches!((wish, thing), ("want" | "need", "it" | "them")) && word.ends_with("ed") {
                let mut bases =
                    (1..=3).filter_map(|ending| word.get(..word.len().checked_sub(ending)?));
                if let Some(length) = bases.find(|base| self.has_word(base)).map(str::len) {
                    words[at].text.truncate(length);
                }
            }
        }
    }

    /// Rewrites "turn versioning off" as "turn off versioning", where the verb is a phrase.
    fn join_particles(&self, words: &mut [Word]) {
        const PARTICLES: [&str; 11] = [
            "away", "on", "off", "up", "down", "out", "back", "public", "private", "active",
            "inactive",
        ];
        const REACH: usize = 8;
        let is_verb = |first: &Word, second: &Word| {
            let phrase = self.phrases.find(&[&singular(&first.text), " ", &second.text].concat());
            phrase.is_some_and(|phrase| {
                self.senses.get(phrase).iter().any(|sense| sense.actions != 0)
            })
        };
        for at in 0..words.len() {
            if !PARTICLES.contains(&&*words[at].text) {
                continue;
            }
            let verb = (0..at)
                .rev()
                .take(REACH)
                .take_while(|&verb| {
                    !words[verb + 1].opens_clause && !PARTICLES.contains(&&*words[verb].text)
                })
                .find(|&verb| is_verb(&words[verb], &words[at]));
            if let Some(verb) = verb {
                words[verb + 1..=at].rotate_right(1);
            }
        }
    }

    /// The provider or service with this name or id, such as `GCP` or `databricks_account`.
    pub fn named(&self, name: &str) -> Option<Token> {
        let mut words = text::words(name, |_| true);
        let joined = words.iter().map(|word| &*word.text).collect();
        words.truncate(1);
        words.first_mut()?.text = joined;
        let [token] = self.tokens(&words, |_| None).try_into().ok()?;
        matches!(token.role, Role::Provider | Role::Service).then_some(token)
    }

    /// The terms that may be meant as `term`. One that the vocabulary lacks has none.
    pub fn looser_than(&self, term: Term) -> impl Iterator<Item = Term> {
        (term < self.looser.len()).then(|| self.looser.numbers(term)).into_iter().flatten()
    }

    /// The bits of a set of actions.
    pub fn each_action(&self, set: Actions) -> impl Iterator<Item = u32> {
        (0..self.action_names.len()).filter(move |bit| set >> bit & 1 == 1)
    }
}

impl ArchivedSense {
    fn applied_to(&self, token: Token) -> Token {
        let present = |term: Term| (term != NO_TERM).then_some(term);
        Token {
            term: present(self.term.into()),
            role: Role::from_byte(self.role),
            provider: present(self.provider.into()),
            actions: self.actions.into(),
            ..token
        }
    }
}

impl Token {
    fn unknown(words: &[Word], range: Range<usize>) -> Self {
        let first = &words[range.start];
        Self {
            words: range,
            term: None,
            role: Role::Other,
            provider: None,
            actions: 0,
            ends_in_s: first.text.ends_with('s') && !first.text.ends_with("ss"),
            shape: first.shape,
            opens_clause: first.opens_clause,
        }
    }
}
