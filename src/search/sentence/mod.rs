//! Reads tokens as a sentence: a request, the providers that it is for, and its mentions.
//!
//! A *mention* is one term that the sentence uses, with what the grammar says about it: whether it
//! is negated, and how much it matters. Intents and an entry's own phrases are read by this same
//! code, so the two can be compared mention by mention.

mod asides;
mod contrast;
mod doubt;
mod flags;
mod grammar;
mod hints;
mod importance;
mod label;
mod names;
mod negation;
mod number;
mod parse;
mod request;
mod subject;

use std::ops::Range;

pub use doubt::Doubt;
use grammar::Grammar;
pub use request::{Request, Verb};

use super::text::{Actions, ArchivedLexicon, Role, Term, TermFilter, Token, Word};

/// No job takes more terms than this to ask for. The rest of a longer text is not compared, and
/// such a text has no answer.
const MAX_MENTIONS: usize = 40;
/// Some rules look along the whole sentence for each token, so a longer text would cost too much.
const MAX_TOKENS: usize = 160;
const MAX_HINTS: usize = 8;

pub struct Sentence {
    pub words: Vec<Word>,
    pub request: Request,
    /// The words that make the request, such as its verb.
    pub request_words: Range<usize>,
    /// The providers that it names, or failing that, those whose services or values it names.
    pub providers: Vec<Term>,
    pub mentions: Vec<Mention>,
    /// The terms inside its names and other values. They only show what is near.
    pub in_values: Vec<Term>,
    /// The things that it names only to say that they are not meant.
    pub ruled_out: Vec<Term>,
    /// Why a write should not answer it, if it asks for a change.
    pub doubts: Vec<Doubt>,
    /// It ends a clause with a negation that applies to no mention: "with *nothing* behind them".
    pub has_bare_negation: bool,
    /// The position in `mentions` of a read's subject, or of the object of a change.
    pub subject: Option<usize>,
    /// It has "I" or "we", so much of it may be a story around the request.
    pub has_speaker: bool,
    /// It is only a row of keywords: "acr admin user enabled".
    pub is_keywords: bool,
    pub is_cut_short: bool,
    /// Every term that one of its mentions can stand for.
    pub terms: TermFilter,
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub words: Range<usize>,
    /// There is none for a word that neither the vocabulary nor the catalog knows.
    pub term: Option<Term>,
    pub role: Role,
    /// The provider that it names or belongs to.
    pub provider: Option<Term>,
    /// What it would ask for as a further verb: "deallocate" in "stop and deallocate".
    pub actions: Actions,
    pub importance: Importance,
    pub is_negated: bool,
    pub number: Number,
    /// It is one particular thing: "this bucket".
    pub is_particular: bool,
    /// It is the main thing of a service that was named: "bucket" for "S3".
    pub is_main_thing: bool,
    /// It follows "from" or "to", so a change is made to its relation with the object.
    pub is_counterpart: bool,
    /// It is several things that belong to one: "the *versions* of a function".
    pub is_children: bool,
    /// It is in a label, which names the kind of thing that the rows are to be. A column of that
    /// name will not do.
    pub is_kind: bool,
    /// It is what the rest of a labelled sentence asks for: "*images* of each one (ECR
    /// repository)".
    pub is_asked: bool,
    /// It makes one noun with the mention before it: "branch *deletion*".
    pub ends_compound: bool,
    /// It may be the name of a thing of this kind: "the *max_connections* flag".
    pub may_name: Option<Term>,
}

/// Whether an answer has to account for a mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Importance {
    /// It was not said, but follows from what was: "bucket" from "S3".
    Implied,
    /// It need not: a light word, a value, or part of the background.
    Optional,
    /// A plain list must, since the word may be the condition. Other entries may leave out a few.
    Minor,
    Essential,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Number {
    One,
    Plural,
    /// It follows "all" or "every".
    Every,
}

impl Sentence {
    /// Reads an intent or an intent phrase.
    pub fn read(lexicon: &ArchivedLexicon, words: Vec<Word>, mut tokens: Vec<Token>) -> Self {
        let is_too_long = tokens.len() > MAX_TOKENS;
        tokens.truncate(MAX_TOKENS);
        let grammar = Grammar::parse(lexicon, &words, &mut tokens);
        let Grammar { tokens, request, request_at, subject, .. } = grammar;
        let in_values = tokens.iter().filter(|it| it.is_value() && it.role != Role::Provider);
        let mut sentence = Self {
            request,
            request_words: request_at.map_or(0..0, |at| tokens[at].words.clone()),
            providers: Vec::new(),
            mentions: Vec::with_capacity(tokens.len().min(MAX_MENTIONS)),
            in_values: in_values.filter_map(|token| token.term).take(MAX_HINTS).collect(),
            ruled_out: grammar.ruled_out.clone(),
            doubts: Vec::new(),
            has_bare_negation: negation::is_bare(tokens),
            subject: None,
            has_speaker: tokens.iter().any(|token| token.role == Role::Speaker),
            is_keywords: request_at.is_none()
                && grammar.label.is_empty()
                && tokens.iter().skip(1).all(|it| it.continues_phrase() && it.role != Role::Light),
            is_cut_short: false,
            terms: TermFilter::default(),
            words,
        };
        for (at, importance) in grammar.importances(&sentence.words) {
            if subject == Some(at) {
                sentence.subject = Some(sentence.mentions.len());
            }
            sentence.mentions.push(grammar.mention(&sentence.words, at, importance));
        }
        sentence.is_cut_short = is_too_long || sentence.mentions.len() > MAX_MENTIONS;
        let hints = hints::of_values(lexicon, &sentence.words, tokens);
        sentence.doubts = doubt::find(&grammar, &sentence.words, &hints);
        sentence.providers = hints::providers(tokens, &hints);
        sentence.mentions.truncate(MAX_MENTIONS);
        sentence.subject.take_if(|subject| *subject >= MAX_MENTIONS);
        sentence.add_implied(&grammar, &hints);
        // "Search the issues" asks for a list, and also for a search if an entry makes one.
        let search = request_at
            .map(|at| &tokens[at])
            .filter(|it| sentence.words[it.words.start].text == "search");
        sentence.mentions.extend(
            search
                .map(|it| Mention { role: Role::Quality, ..Mention::of(it, Importance::Implied) }),
        );
        for term in sentence.mentions.iter().filter_map(|mention| mention.term) {
            lexicon.narrower_than(term).chain([term]).for_each(|it| sentence.terms.add(it));
        }
        // Any kind of thing is a resource.
        sentence.terms.add(lexicon.resource.get());
        sentence
    }

    /// Reads a part of a job, a column's name or a description, which make no request.
    pub fn fragment(words: &[Word], mut tokens: Vec<Token>) -> Vec<Mention> {
        let negated = negation::resolve(&mut tokens, None);
        let content = tokens.iter().zip(negated).filter(|(token, _)| !token.role.is_grammar());
        let mention = |(token, is_negated): (&Token, bool)| {
            // A code such as `gp2` may be a condition, but a number is only an example.
            let is_code = token.word(words).contains(char::is_alphabetic);
            let is_optional = (token.is_value() && !is_code) || token.role == Role::Light;
            let importance = if is_optional { Importance::Optional } else { Importance::Essential };
            Mention { is_negated, ..Mention::of(token, importance) }
        };
        content.map(mention).collect()
    }

    pub fn subject(&self) -> Option<&Mention> {
        self.subject.map(|at| &self.mentions[at])
    }

    /// The words in `range`, in lower case.
    pub fn text(&self, range: Range<usize>) -> String {
        self.words[range].iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ")
    }

    /// Adds what values hint at, the user that a person's name stands for, and each service's main
    /// thing. The first such thing is the subject if the sentence names none.
    fn add_implied(&mut self, grammar: &Grammar<'_>, hints: &[Token]) {
        let (lexicon, said) = (grammar.lexicon, self.mentions.len());
        let hinted = hints.iter().filter(|hint| hint.role != Role::Provider).take(MAX_HINTS);
        self.mentions.extend(hinted.map(|hint| Mention {
            number: Number::One,
            is_particular: true,
            is_counterpart: grammar.is_change() && grammar.follows_from_or_to(hint),
            ..Mention::of(hint, Importance::Implied)
        }));
        hints.iter().for_each(|hint| self.narrow_noun_before(lexicon, hint));
        // In "remove bob from acme/web" the repository is not what is removed.
        let is_object = |it: &Mention| !(it.role.is_product() || it.is_counterpart);
        let has_hinted_thing =
            self.mentions[said..].iter().any(|it| it.role.is_thing() && is_object(it));
        if let Some(person) = grammar.person.filter(|_| !has_hinted_thing) {
            let name = Mention::of(&grammar.tokens[person], Importance::Implied);
            self.mentions.push(name.as_thing(lexicon.user.get()));
        }
        if self.subject.is_none() {
            self.subject = (said..self.mentions.len()).find(|&at| is_object(&self.mentions[at]));
        }
        for at in 0..said {
            let service = &self.mentions[at];
            let term = service.term.filter(|_| service.role == Role::Service);
            if let Some(thing) = term.and_then(|term| lexicon.main_thing(term)) {
                let implied = Mention {
                    importance: Importance::Implied,
                    is_main_thing: true,
                    is_particular: service.is_particular
                        && service.importance > Importance::Implied,
                    ..service.clone()
                };
                if self.subject == Some(at) {
                    self.subject = Some(self.mentions.len());
                }
                self.mentions.push(implied.as_thing(thing));
            }
        }
    }

    /// The "key" of "key AKIA..." is an access key.
    fn narrow_noun_before(&mut self, lexicon: &ArchivedLexicon, hint: &Token) {
        let Some(kind) = hint.term.filter(|_| self.words[hint.words.start].kind.is_some()) else {
            return;
        };
        let is_its_noun = |it: &&mut Mention| {
            it.words.end == hint.words.start
                && lexicon.looser_than(kind).any(|looser| Some(looser) == it.term)
        };
        if let Some(noun) =
            self.mentions.iter_mut().find(is_its_noun).filter(|_| hint.role == Role::Resource)
        {
            noun.term = Some(kind);
        }
    }
}

impl Mention {
    fn of(token: &Token, importance: Importance) -> Self {
        Self {
            words: token.words.clone(),
            term: token.term,
            role: token.role,
            provider: token.provider,
            actions: Actions::NONE,
            importance,
            is_negated: false,
            number: Number::of(token),
            is_particular: false,
            is_main_thing: false,
            is_counterpart: false,
            is_children: false,
            is_kind: false,
            is_asked: false,
            ends_compound: false,
            may_name: None,
        }
    }

    fn as_thing(&self, thing: Term) -> Self {
        Self { term: Some(thing), role: Role::Resource, ..self.clone() }
    }
}
