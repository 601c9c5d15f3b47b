//! Compiles the vocabulary's lines into a [`Lexicon`].

use std::collections::{BTreeMap, BTreeSet};

use super::class::Class;
use super::lexicon::{Lexicon, Sense, TermInfo};
use super::token::{Actions, Role, Term};
use super::words::{self, singular, stem};
use crate::catalog::vocabulary::{Line, Section, TermKind};
use crate::search::flat::{Dictionary, number};

/// The built-in sections whose words share a role but no meaning.
const WORD_LISTS: [(&str, Role); 20] = [
    ("light", Role::Light),
    ("asking", Role::Asking),
    ("listing", Role::Listing),
    ("checking", Role::Checking),
    ("modals", Role::Modal),
    ("auxiliaries", Role::Auxiliary),
    ("leads", Role::Lead),
    ("conjunctions", Role::Conjunction),
    ("relatives", Role::Relative),
    ("reasons", Role::Reason),
    ("to", Role::To),
    ("from", Role::From),
    ("with", Role::With),
    ("prepositions", Role::Preposition),
    ("articles", Role::Article),
    ("quantifiers", Role::Quantifier),
    ("speakers", Role::Speaker),
    ("naming", Role::Naming),
    ("negations", Role::Negation),
    ("prefixes", Role::Prefix),
];

/// The words that a catalog's entries use in some role, known to the vocabulary or not.
#[derive(Default)]
pub struct CatalogWords<'a> {
    pub providers: BTreeSet<&'a str>,
    pub verbs: BTreeSet<&'a str>,
    /// The last word of each kind of thing that is listed.
    pub nouns: BTreeSet<&'a str>,
}

pub fn compile(lines: &[Line<'_>], catalog: &CatalogWords<'_>) -> Lexicon {
    let mut compiler = Compiler::default();
    for line in lines {
        compiler.declare(line);
    }
    for provider in &catalog.providers {
        compiler.sense_or_new(&joined(provider), Role::Provider);
    }
    // A word that any line gives a part to keeps it.
    let spoken_for: BTreeSet<String> = technical_names(lines).map(key_of_name).collect();
    for noun in catalog.nouns.iter().filter(|noun| !spoken_for.contains(&key_of_name(noun))) {
        compiler.declare_noun(noun);
    }
    for verb in &catalog.verbs {
        compiler.declare_verb(verb, Actions::UNLISTED);
    }
    // A line may refer to words that a later one declares.
    for line in lines {
        compiler.link(line);
    }
    compiler.finish()
}

/// Every name in the vocabulary that is not an everyday word.
pub fn technical_names<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = &'a str> {
    let technical = lines.iter().filter(|line| line.section != Section::Everyday);
    technical.flat_map(|line| line.names.iter().chain(&line.right)).copied()
}

#[derive(Default)]
struct Compiler {
    phrases: BTreeMap<String, Vec<Sense>>,
    /// With the length of the word that gave it: the shortest word keeps a stem.
    stems: BTreeMap<String, (usize, Sense)>,
    terms: Vec<DeclaredTerm>,
    action_count: usize,
}

struct DeclaredTerm {
    name: String,
    info: TermInfo,
    looser: Vec<Term>,
    readable: Vec<Term>,
    opposites: Vec<Term>,
}

pub fn words_of(name: &str) -> Vec<String> {
    words::split(name, |_| true).into_iter().map(|word| word.text).collect()
}

/// A provider's id as one word, so that "databricks workspaces" is not read as
/// `databricks_workspace`.
fn joined(id: &str) -> String {
    words_of(id).concat()
}

pub fn key_of(words: &[String]) -> String {
    words.iter().map(|word| singular(word)).collect::<Vec<_>>().join(" ")
}

fn key_of_name(name: &str) -> String {
    key_of(&words_of(name))
}

fn role_of(kind: TermKind) -> Role {
    match kind {
        TermKind::Provider => Role::Provider,
        TermKind::Service => Role::Service,
        TermKind::Resource => Role::Resource,
        TermKind::Scope => Role::Scope,
        TermKind::Quality => Role::Quality,
    }
}

impl Compiler {
    fn declare(&mut self, line: &Line<'_>) {
        let family = line.provider.map(|name| self.sense_or_new(name, Role::Provider).provider);
        match line.section {
            Section::Terms(kind) => self.declare_term(&line.names, role_of(kind), family),
            Section::BuiltIn("switch") => self.declare_term(&line.names, Role::Switch, None),
            Section::Members => {
                for name in &line.names {
                    let sense = self.new_sense(name, Role::Provider);
                    let provider = family.unwrap_or(sense.provider);
                    self.define(&joined(name), Sense { provider, ..sense });
                }
            }
            Section::BuiltIn("actions") => self.declare_action(line),
            Section::BuiltIn("verbs") => {
                line.names.iter().for_each(|verb| _ = self.declare_verb(verb, Actions::UNLISTED));
            }
            Section::Filler => self.declare_words(&line.names, Role::Filler),
            Section::Everyday => self.declare_words(&line.names, Role::Everyday),
            Section::BuiltIn("columns" | "opposites") => {}
            Section::BuiltIn(heading) if Class::of_heading(heading).is_some() => {}
            Section::Wording | Section::Values => {}
            Section::BuiltIn(heading) => {
                let list = WORD_LISTS.iter().find(|(known, _)| *known == heading);
                let (_, role) = list.expect("the built-in vocabulary has only known sections");
                self.declare_words(&line.names, *role);
            }
        }
    }

    /// A line that starts with a known name of this kind adds to that term.
    fn declare_term(&mut self, names: &[&str], role: Role, family: Option<Term>) {
        let known = self.sense(names[0]).filter(|known| known.role == role as u8);
        let mut sense = known.unwrap_or_else(|| self.new_sense(names[0], role));
        sense.provider = family.unwrap_or(sense.provider);
        names.iter().for_each(|name| self.define(name, sense));
    }

    fn declare_words(&mut self, names: &[&str], role: Role) {
        for name in names {
            self.sense_or_new(name, role);
        }
    }

    /// The verbs on the line's left name the action, and those on its right only ask for it.
    fn declare_action(&mut self, line: &Line<'_>) {
        assert!(self.action_count < Actions::MAX_LISTED, "the vocabulary has too many actions");
        let action = Actions::numbered(self.action_count);
        self.action_count += 1;
        for verb in &line.names {
            if let Some(term) = self.declare_verb(verb, action) {
                let info = &mut self.terms[term.0 as usize].info;
                info.names_actions = info.names_actions | action;
            }
        }
        for verb in &line.right {
            self.declare_verb(verb, action);
        }
    }

    /// Makes a kind of thing of a word that the vocabulary lacks, so that it can be a subject.
    fn declare_noun(&mut self, noun: &str) {
        // "Authorization" is a form of a known word, but an "authorizer" is a thing of its own.
        let is_inflected = self.stems.contains_key(&*stem(noun)) && !noun.ends_with("er");
        if self.sense(noun).is_none() && !is_inflected {
            self.declare_term(&[noun], Role::Resource, None);
        }
    }

    /// A word that is also a noun stays one, and grammar decides when it is the verb.
    fn declare_verb(&mut self, verb: &str, action: Actions) -> Option<Term> {
        let mut sense = self.sense_or_new(verb, Role::Verb);
        let term = sense.term.present().filter(|_| !Role::from_byte(sense.role).is_product())?;
        if sense.role == Role::Everyday as u8 {
            sense.role = Role::Verb as u8;
        }
        self.define(verb, Sense { actions: sense.actions | action, ..sense });
        Some(term)
    }

    fn link(&mut self, line: &Line<'_>) {
        match line.section {
            Section::Terms(_) | Section::BuiltIn("switch") => {
                let looser = self.terms_of(&line.right);
                for term in self.terms_of(&line.names[..1]) {
                    self.terms[term.0 as usize].looser.extend(&looser);
                }
            }
            Section::BuiltIn("columns") => {
                let readable = self.terms_of(&line.right);
                for column in self.terms_of(&line.names) {
                    self.terms[column.0 as usize].readable.extend(&readable);
                }
            }
            Section::BuiltIn("opposites") => {
                let pair = self.terms_of(&line.names);
                for (verb, opposite) in pair.iter().zip(pair.iter().rev()) {
                    self.terms[verb.0 as usize].opposites.push(*opposite);
                }
            }
            Section::BuiltIn(heading) => {
                if let Some(class) = Class::of_heading(heading) {
                    self.classify(&line.names, class);
                }
            }
            Section::Wording | Section::Values => {
                let senses = self.read(line.right[0]);
                for name in &line.names {
                    let words = words_of(name);
                    let key = if line.section == Section::Values {
                        words.join("-") + "-"
                    } else {
                        key_of(&words)
                    };
                    self.phrases.insert(key, senses.clone());
                }
            }
            _ => {}
        }
    }

    fn classify(&mut self, names: &[&str], class: Class) {
        for term in self.terms_of(names) {
            self.terms[term.0 as usize].info.classes |= class.bit();
        }
    }

    fn terms_of(&mut self, names: &[&str]) -> Vec<Term> {
        let senses = names.iter().map(|name| self.sense_or_form(name));
        senses.filter_map(|sense| sense.term.present()).collect()
    }

    /// The senses of a wording's right side, longest phrase first.
    fn read(&mut self, text: &str) -> Vec<Sense> {
        let words = words_of(text);
        let (mut rest, mut senses) = (&words[..], Vec::new());
        while !rest.is_empty() {
            let known = |length: &usize| self.phrases.contains_key(&key_of(&rest[..*length]));
            let (phrase, after) = rest.split_at((1..=rest.len()).rfind(known).unwrap_or(1));
            match self.phrases.get(&key_of(phrase)) {
                Some(known) => senses.extend(known),
                None => senses.push(self.sense_or_form(&phrase.join(" "))),
            }
            rest = after;
        }
        senses
    }

    fn sense(&self, name: &str) -> Option<Sense> {
        self.phrases.get(&key_of_name(name))?.first().copied()
    }

    /// The sense of a word that a line only refers to. A form of a known word keeps that word's.
    fn sense_or_form(&mut self, name: &str) -> Sense {
        let form = self.stems.get(&*stem(name)).map(|&(_, sense)| sense);
        let form = form.filter(|sense| sense.term.present().is_some());
        self.sense(name).or(form).unwrap_or_else(|| self.sense_or_new(name, Role::Unlisted))
    }

    fn sense_or_new(&mut self, name: &str, role: Role) -> Sense {
        self.sense(name).unwrap_or_else(|| {
            let mut sense = self.new_sense(name, role);
            // "rotate" and "rotation" are one term, though only one of them is a verb.
            if let Some((_, same)) = self.stems.get(&*stem(name))
                && matches!(role, Role::Everyday | Role::Unlisted | Role::Verb)
                && same.term.present().is_some()
            {
                sense.term = same.term;
            }
            self.define(name, sense);
            sense
        })
    }

    fn new_sense(&mut self, name: &str, role: Role) -> Sense {
        let term = (!role.is_grammar()).then(|| Term(number(self.terms.len())));
        if term.is_some() {
            self.terms.push(DeclaredTerm {
                name: name.to_lowercase(),
                info: TermInfo { role: role as u8, classes: 0, names_actions: Actions::NONE },
                looser: Vec::new(),
                readable: Vec::new(),
                opposites: Vec::new(),
            });
        }
        Sense {
            term: Term::stored(term),
            provider: Term::stored(term.filter(|_| role == Role::Provider)),
            actions: Actions::NONE,
            role: role as u8,
        }
    }

    fn define(&mut self, name: &str, sense: Sense) {
        let words = words_of(name);
        let role = Role::from_byte(sense.role);
        match &words[..] {
            // A product's name has no other forms: "composed" is not Composer.
            [_] if role.is_product() => {}
            [word] => {
                let role = match role {
                    Role::Resource | Role::Scope => Role::Quality,
                    role if role.is_grammar() => Role::Filler,
                    role => role,
                };
                let inflected =
                    (word.len(), Sense { role: role as u8, actions: Actions::NONE, ..sense });
                let kept = self.stems.entry(stem(word).into_owned()).or_insert(inflected);
                if word.len() < kept.0 && kept.1.term != sense.term {
                    *kept = inflected;
                }
            }
            // "key vault" is also written "keyvault".
            _ if !role.is_grammar() => {
                self.phrases.entry(key_of(&[words.concat()])).or_insert(vec![sense]);
            }
            _ => {}
        }
        self.phrases.insert(key_of(&words), vec![sense]);
    }

    fn finish(self) -> Lexicon {
        let mut phrases: BTreeMap<&str, (&[Sense], u8)> = BTreeMap::new();
        for (key, senses) in &self.phrases {
            phrases.entry(key).or_default().0 = senses;
            for (space, _) in key.match_indices(' ') {
                phrases.entry(&key[..space]).or_default().1 = 1;
            }
        }
        let mut narrower = vec![Vec::new(); self.terms.len()];
        for (term, declared) in (0..).map(Term).zip(&self.terms) {
            declared.looser.iter().for_each(|looser| narrower[looser.0 as usize].push(term));
        }
        Lexicon {
            narrower: narrower.into_iter().collect(),
            phrases: Dictionary::new(&phrases.keys().collect::<Vec<_>>()),
            senses: phrases.values().map(|(senses, _)| senses.iter().copied()).collect(),
            continues: phrases.values().map(|&(_, continues)| continues).collect(),
            stems: Dictionary::new(&self.stems.keys().collect::<Vec<_>>()),
            stem_senses: self.stems.values().map(|&(_, sense)| sense).collect(),
            names: self.terms.iter().map(|term| term.name.bytes()).collect(),
            looser: self.terms.iter().map(|term| term.looser.iter().copied()).collect(),
            readable: self.terms.iter().map(|term| term.readable.iter().copied()).collect(),
            opposites: self.terms.iter().map(|term| term.opposites.iter().copied()).collect(),
            user: Term::stored(self.sense("user").map(|sense| sense.term)),
            resource: Term::stored(self.sense("resource").map(|sense| sense.term)),
            timestamp: Term::stored(self.sense("timestamp").map(|sense| sense.term)),
            terms: self.terms.into_iter().map(|term| term.info).collect(),
        }
    }
}
