//! The lexicon is the vocabulary in its compiled form. It turns words into tokens.

use std::ops::Range;

use rkyv::{Archive, Serialize};

use super::chunks::Spelled;
use super::class::Class;
use super::token::{Actions, ArchivedTerm, Role, Term, Token};
use super::words::{self, Shape, Word, singular, stem};
use crate::search::flat::{ArchivedLists, Dictionary, Lists};

/// What a word or phrase means. See [`Token`] for the fields.
#[derive(Archive, Serialize, Clone, Copy)]
pub struct Sense {
    pub term: Term,
    pub provider: Term,
    pub actions: Actions,
    pub role: u8,
}

#[derive(Archive, Serialize)]
pub struct TermInfo {
    pub role: u8,
    /// A bit for each [`Class`].
    pub classes: u64,
    /// The actions that an entry has when its job gives this verb.
    pub names_actions: Actions,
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
    /// By term.
    pub terms: Vec<TermInfo>,
    /// By term: the terms that may be meant as this one, as "server" may mean a VM.
    pub looser: Lists<Term>,
    /// By term: the inverse of `looser`.
    pub narrower: Lists<Term>,
    /// By term: what can be read from a column of this name, as "stopped" can from a status.
    pub readable: Lists<Term>,
    /// By term of a verb: the verbs that undo it.
    pub opposites: Lists<Term>,
    /// The term that a person's name stands for.
    pub user: Term,
    /// The term for a thing of any kind.
    pub resource: Term,
    /// The term for a column that says when something happened.
    pub timestamp: Term,
}

impl ArchivedLexicon {
    pub fn words(&self, text: &str) -> Vec<Word> {
        let mut words = words::split(text, |word| self.has_word(word));
        self.rewrite_idioms(&mut words);
        words
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.phrases.find(&singular(word)).is_some()
    }

    /// Reads `words`, longest phrase first. `unlisted` gives the term of a stem that the vocabulary
    /// lacks.
    pub fn tokens(
        &self,
        words: &[Word],
        mut unlisted: impl FnMut(&str) -> Option<Term>,
    ) -> Vec<Token> {
        let mut tokens = Vec::with_capacity(words.len());
        let mut at = 0;
        while at < words.len() {
            let (length, senses) = self.longest_phrase(&words[at..]).unwrap_or((1, &[]));
            let mut blank = Token::unlisted(words, at..at + length);
            // `0.0.0.0/0` looks like a value, but the vocabulary knows the whole of it.
            if length > 2 && is_whole_chunk(words, &blank.words) {
                blank.shape = Shape::Alone;
            }
            if senses.is_empty() {
                let stem = stem(&words[at].text);
                let sense = self.stems.find(&stem).map(|found| &self.stem_senses[found as usize]);
                let is_form =
                    |it: &&ArchivedSense| !is_own_noun(&words[at].text, Role::from_byte(it.role));
                tokens.push(match sense.filter(is_form) {
                    Some(sense) => sense.applied_to(words, blank),
                    None => Token { term: unlisted(&stem), ..blank },
                });
            } else {
                // The noun of "users who" is its first word.
                let is_grammar = |it: &ArchivedSense| Role::from_byte(it.role).is_grammar();
                let (noun, is_plural) = match senses {
                    [_, last] if is_grammar(last) => {
                        (0, Token::unlisted(words, at..at + 1).ends_in_s)
                    }
                    _ => (senses.len() - 1, blank.ends_in_s),
                };
                tokens.extend(senses.iter().enumerate().map(|(nth, sense)| {
                    sense.applied_to(
                        words,
                        Token {
                            opens_clause: blank.opens_clause && nth == 0,
                            ends_in_s: is_plural && nth == noun,
                            ..blank.clone()
                        },
                    )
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
            // An "instance's type" is not an instance type, but "what's" is only "what is".
            let last = &words[length - 1];
            let is_owner = last.is_possessive && !matches!(&*last.text, "what" | "who");
            // Nor is the end of `app.log on` a log-on.
            let ends_value =
                |next: &Word| words[0].spelled == Spelled::AsAddress && next.chunk != last.chunk;
            let next =
                words.get(length).filter(|it| !(it.opens_clause || is_owner || ends_value(it)));
            let Some(next) = next.filter(|_| self.continues[phrase as usize] == 1) else {
                break;
            };
            key.to_mut().extend([" ", &singular(&next.text)]);
            length += 1;
        }
        longest
    }

    /// What the words at `range` hint at by how they start, as the `i` of `i-0abc` does at an EC2
    /// instance.
    pub fn hints(&self, words: &[Word], range: Range<usize>) -> impl Iterator<Item = Token> {
        const MAX_PREFIX_WORDS: usize = 3;
        let (mut prefix, mut longest) = (String::new(), None);
        for word in words[range.clone()].iter().take(MAX_PREFIX_WORDS) {
            prefix.extend([&word.text, "-"]);
            longest = self.phrases.find(&prefix).or(longest);
        }
        self.hinted_by(longest, words, range)
    }

    /// What the word at `at` and the next hint at together, as "IAM user" does at AWS.
    pub fn hints_of_pair(&self, words: &[Word], at: usize) -> impl Iterator<Item = Token> {
        let pair = words.get(at..at + 2).filter(|pair| !pair[1].opens_clause);
        let key = pair.map(|it| [&it[0].text, "-", &singular(&it[1].text), "-"].concat());
        self.hinted_by(key.and_then(|key| self.phrases.find(&key)), words, at..at + 2)
    }

    /// What `value` hints at by its [kind](Word::kind).
    pub fn hints_of_kind(
        &self,
        kind: &str,
        words: &[Word],
        value: &Token,
    ) -> impl Iterator<Item = Token> {
        self.hinted_by(self.phrases.find(kind), words, value.words.clone())
    }

    fn hinted_by(
        &self,
        phrase: Option<u32>,
        words: &[Word],
        range: Range<usize>,
    ) -> impl Iterator<Item = Token> {
        let senses = phrase.into_iter().flat_map(|phrase| self.senses.get(phrase));
        senses.map(move |sense| sense.applied_to(words, Token::unlisted(words, range.clone())))
    }

    /// The provider or service with this name or id, such as `GCP` or `databricks_account`.
    pub fn named(&self, name: &str) -> Option<Token> {
        let mut words = words::split(name, |_| true);
        let joined = words.iter().map(|word| &*word.text).collect();
        words.truncate(1);
        words.first_mut()?.text = joined;
        let [token] = self.tokens(&words, |_| None).try_into().ok()?;
        token.role.is_product().then_some(token)
    }

    /// How many terms the vocabulary has. The catalog's own words are numbered after them.
    pub fn term_count(&self) -> u32 {
        self.names.len()
    }

    /// The vocabulary's first name for one of its terms.
    pub fn name(&self, term: Term) -> &str {
        self.names.text(term.0)
    }

    pub fn role(&self, term: Term) -> Role {
        self.info(term).map_or(Role::Unlisted, |info| Role::from_byte(info.role))
    }

    pub fn is_in(&self, class: Class, term: Option<Term>) -> bool {
        term.and_then(|term| self.info(term)).is_some_and(|info| info.classes & class.bit() != 0)
    }

    pub fn actions_named_by(&self, verb: Term) -> Actions {
        self.info(verb).map_or(Actions::NONE, |info| info.names_actions.get())
    }

    /// The term of one of the vocabulary's verbs, and what it asks for.
    pub fn verb(&self, name: &str) -> (Option<Term>, Actions) {
        let sense = self.phrases.find(name).and_then(|phrase| self.senses.get(phrase).first());
        sense.map_or((None, Actions::NONE), |sense| {
            (sense.term.get().present(), sense.actions.get())
        })
    }

    pub fn opposites_of(&self, verb: Term) -> impl Iterator<Item = Term> {
        self.related(&self.opposites, verb)
    }

    pub fn readable_from(&self, column: Term) -> impl Iterator<Item = Term> {
        self.related(&self.readable, column)
    }

    /// The terms that may stand for `term` in an intent. For a service these include the things
    /// that need not name it: a "bucket" on AWS is in S3.
    pub fn looser_than(&self, term: Term) -> impl Iterator<Item = Term> {
        self.related(&self.looser, term)
    }

    /// The terms that `term` may stand for.
    pub fn narrower_than(&self, term: Term) -> impl Iterator<Item = Term> {
        self.related(&self.narrower, term)
    }

    /// The looser terms that are true of whatever has `term`. That leaves out a service's things,
    /// since not every entry for S3 is about buckets.
    pub fn implied_by(&self, term: Term) -> impl Iterator<Item = Term> {
        let is_service = self.role(term) == Role::Service;
        self.looser_than(term).filter(move |&looser| !(is_service && self.role(looser).is_thing()))
    }

    /// The thing that a service's name stands for when it is used alone, as in "list lambdas".
    pub fn main_thing(&self, service: Term) -> Option<Term> {
        self.looser_than(service).next().filter(|&first| self.role(first).is_thing())
    }

    fn related<'a>(
        &self,
        by_term: &'a ArchivedLists<Term>,
        term: Term,
    ) -> impl Iterator<Item = Term> + use<'a> {
        let related = if term.0 < self.term_count() { by_term.get(term.0) } else { &[] };
        related.iter().map(ArchivedTerm::get)
    }

    fn info(&self, term: Term) -> Option<&ArchivedTermInfo> {
        self.terms.get(term.0 as usize)
    }
}

/// Whether `word` means something else than the word whose stem it shares. An "authorizer" is no
/// authority, and though "selecting" is as idle as "select", a "selection" is not.
fn is_own_noun(word: &str, role: Role) -> bool {
    let ends_in =
        |endings: [&str; 2]| endings.iter().any(|it| word.trim_end_matches('s').ends_with(it));
    ends_in(["er", "or"]) || (role == Role::Filler && ends_in(["ion", "ment"]))
}

fn is_whole_chunk(words: &[Word], range: &Range<usize>) -> bool {
    let differ =
        |at: usize| at == 0 || words.get(at).is_none_or(|it| it.chunk != words[at - 1].chunk);
    differ(range.start) && differ(range.end)
}

impl ArchivedSense {
    fn applied_to(&self, words: &[Word], token: Token) -> Token {
        let is_acronym = words[token.words.end - 1].text.len() <= 3;
        Token {
            term: self.term.get().present(),
            role: Role::from_byte(self.role),
            provider: self.provider.get().present(),
            actions: self.actions.get(),
            // "RDS" is no plural, though "lambdas" is.
            ends_in_s: token.ends_in_s && !(is_acronym && Role::from_byte(self.role).is_product()),
            ..token
        }
    }
}
