//! Compiles the vocabulary's lines into a [`Lexicon`].

use std::collections::BTreeMap;

use super::lexicon::{Action, Lexicon, NO_TERM, Sense};
use super::tables::{Dictionary, number};
use super::text::{self, singular, stem};
use super::token::{Actions, Role, Term};
use super::vocabulary::{Line, Section};

/// `providers` are those that the catalog's entries name, known to the vocabulary or not.
pub fn compile<'a>(lines: &[Line<'_>], providers: impl Iterator<Item = &'a str>) -> Lexicon {
    let mut compiler = Compiler::default();
    for line in lines {
        compiler.declare(line);
    }
    for provider in providers {
        compiler.sense_or_new(&joined(provider), Role::Provider);
    }
    // A line may refer to words that a later one declares.
    for line in lines {
        compiler.link(line);
    }
    compiler.finish()
}

#[derive(Default)]
struct Compiler {
    phrases: BTreeMap<String, Vec<Sense>>,
    /// With the length of the word that gave it: the shortest word keeps a stem.
    stems: BTreeMap<String, (usize, Sense)>,
    names: Vec<String>,
    looser: Vec<Vec<Term>>,
    actions: Vec<Action>,
    action_names: Vec<String>,
    undoing: Actions,
}

fn words_of(name: &str) -> Vec<String> {
    text::words(name, |_| true).into_iter().map(|word| word.text).collect()
}

/// A provider's id as one word, so that "databricks workspaces" is not read as `databricks_workspace`.
fn joined(id: &str) -> String {
    words_of(id).concat()
}

fn key_of(words: &[String]) -> String {
    words.iter().map(|word| singular(word)).collect::<Vec<_>>().join(" ")
}

impl Compiler {
    fn declare(&mut self, line: &Line<'_>) {
        let family = line.provider.map(|name| self.sense_or_new(name, Role::Provider).provider);
        match line.section {
            Section::Terms(role) => {
                // A line that starts with a known name of this kind adds to that term.
                let known = self.sense(line.names[0]).filter(|known| known.role == role as u8);
                let mut sense = known.unwrap_or_else(|| self.new_sense(line.names[0], role));
                sense.provider = family.unwrap_or(sense.provider);
                line.names.iter().for_each(|name| self.define(name, sense));
            }
            Section::Members => {
                for name in &line.names {
                    let sense = self.new_sense(name, Role::Provider);
                    self.define(
                        &joined(name),
                        Sense { provider: family.unwrap_or(sense.provider), ..sense },
                    );
                }
            }
            Section::Actions => self.declare_action(&line.names),
            Section::List(role) => {
                for name in &line.names {
                    self.sense_or_new(name, role);
                }
            }
            Section::Opposites | Section::Wording | Section::Values => {}
        }
    }

    fn declare_action(&mut self, verbs: &[&str]) {
        let bit = self.actions.len();
        assert!(bit < Actions::BITS as usize, "the vocabulary has too many actions");

        self.actions.push(Action::default());
        self.action_names.push(verbs[0].to_owned());
        for verb in verbs {
            // A word that is also a noun stays one, and grammar decides when it is the verb.
            let sense = self.sense_or_new(verb, Role::Verb);
            self.define(verb, Sense { actions: sense.actions | 1 << bit, ..sense });
        }
    }

    fn link(&mut self, line: &Line<'_>) {
        match line.section {
            Section::Terms(role) => {
                let term = self.sense_or_new(line.names[0], role).term;
                for name in &line.right {
                    let looser = self.sense_or_new(name, Role::Other).term;
                    if term != NO_TERM && looser != NO_TERM {
                        self.looser[term as usize].push(looser);
                    }
                }
            }
            Section::Actions => {
                let served = self.action_set(&line.right);
                let bit = self.action_bit(line.names[0]);
                self.actions[bit].also_serves = served;
            }
            Section::Opposites => {
                let both = self.action_set(&line.names);
                self.undoing |= self.action_set(&line.names[1..]);
                for name in &line.names {
                    let bit = self.action_bit(name);
                    self.actions[bit].opposite |= both & !(1 << bit);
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
            Section::Members | Section::List(_) => {}
        }
    }

    fn action_set(&self, names: &[&str]) -> Actions {
        names.iter().fold(0, |set, name| set | 1 << self.action_bit(name))
    }

    fn action_bit(&self, name: &str) -> usize {
        let bit = self.action_names.iter().position(|action| action == name);
        bit.expect("the built-in vocabulary refers to an action by its first verb")
    }

    /// The senses of a wording's right side, longest phrase first.
    fn read(&mut self, text: &str) -> Vec<Sense> {
        let words = words_of(text);
        let (mut rest, mut senses) = (&words[..], Vec::new());
        while !rest.is_empty() {
            let known = |length: &usize| self.phrases.contains_key(&key_of(&rest[..*length]));
            let (phrase, after) = rest.split_at((1..=rest.len()).rfind(known).unwrap_or(1));
            senses.push(self.sense_or_new(&phrase.join(" "), Role::Other));
            rest = after;
        }
        senses
    }

    fn sense(&self, name: &str) -> Option<Sense> {
        self.phrases.get(&key_of(&words_of(name)))?.first().copied()
    }

    fn sense_or_new(&mut self, name: &str, role: Role) -> Sense {
        self.sense(name).unwrap_or_else(|| {
            let mut sense = self.new_sense(name, role);
            // "rotate" and "rotation" are one term, though only one of them is a verb.
            if let Some((_, same)) = self.stems.get(&*stem(name))
                && matches!(role, Role::Everyday | Role::Other | Role::Verb)
                && same.term != NO_TERM
            {
                sense.term = same.term;
            }
            self.define(name, sense);
            sense
        })
    }

    fn new_sense(&mut self, name: &str, role: Role) -> Sense {
        let mut sense = Sense { term: NO_TERM, provider: NO_TERM, actions: 0, role: role as u8 };
        if !role.is_grammar() {
            sense.term = number(self.names.len());
            self.names.push(name.to_lowercase());
            self.looser.push(Vec::new());
        }
        if role == Role::Provider {
            sense.provider = sense.term;
        }
        sense
    }

    fn define(&mut self, name: &str, sense: Sense) {
        let words = words_of(name);
        let role = Role::from_byte(sense.role);
        match &words[..] {
            // A product's name has no other forms: "composed" is not Composer.
            [_] if matches!(role, Role::Provider | Role::Service) => {}
            [word] => {
                let role = match role {
                    Role::Resource | Role::Scope => Role::Quality,
                    role if role.is_grammar() => Role::Filler,
                    role => role,
                };
                let inflected = (word.len(), Sense { role: role as u8, actions: 0, ..sense });
                let kept = self.stems.entry(stem(word).into_owned()).or_insert(inflected);
                if word.len() < kept.0 {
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
        Lexicon {
            phrases: Dictionary::new(&phrases.keys().collect::<Vec<_>>()),
            senses: phrases.values().map(|(senses, _)| senses.iter().copied()).collect(),
            continues: phrases.values().map(|&(_, continues)| continues).collect(),
            stems: Dictionary::new(&self.stems.keys().collect::<Vec<_>>()),
            stem_senses: self.stems.values().map(|&(_, sense)| sense).collect(),
            names: self.names.iter().map(|name| name.bytes()).collect(),
            looser: self.looser.into_iter().collect(),
            actions: self.actions,
            undoing: self.undoing,
            action_names: self.action_names.iter().map(|name| name.bytes()).collect(),
        }
    }
}
