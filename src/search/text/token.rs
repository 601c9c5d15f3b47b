//! A token is a word or phrase with its meaning. Entries and intents are both read into tokens.

use std::ops::{BitOr, Range};

use rkyv::{Archive, Serialize};

use super::chunks::Spelled;
use super::words::{Shape, Word};

/// One meaning that can be searched for. "VM" and "virtual machines" are the same term.
#[derive(Archive, Serialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term(pub u32);

impl Term {
    /// Stands for `None` in the index, where an `Option` would have to be validated at start-up.
    const ABSENT: Self = Self(u32::MAX);

    pub fn stored(term: Option<Self>) -> Self {
        term.unwrap_or(Self::ABSENT)
    }

    /// The inverse of [`Term::stored`].
    pub fn present(self) -> Option<Self> {
        (self != Self::ABSENT).then_some(self)
    }
}

impl ArchivedTerm {
    pub fn get(&self) -> Term {
        Term(self.0.to_native())
    }
}

/// Rules terms out quickly. It may claim one that was never added, but never the reverse.
#[derive(Default)]
pub struct TermFilter([u64; 32]);

impl TermFilter {
    pub fn add(&mut self, term: Term) {
        self.0[term.0 as usize / 64 % 32] |= 1 << (term.0 % 64);
    }

    pub fn may_have(&self, term: Term) -> bool {
        self.0[term.0 as usize / 64 % 32] >> (term.0 % 64) & 1 == 1
    }
}

/// A set of the vocabulary's actions, such as *create* and *delete*.
#[derive(Archive, Serialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Actions(u64);

impl Actions {
    pub const NONE: Self = Self(0);
    // The vocabulary lists these first, because judging has rules for them.
    pub const CREATE: Self = Self::numbered(0);
    pub const SET: Self = Self::numbered(1);
    pub const DELETE: Self = Self::numbered(2);
    pub const START: Self = Self::numbered(4);
    pub const RESTART: Self = Self::numbered(7);
    pub const PURGE: Self = Self::numbered(8);
    pub const ADD: Self = Self::numbered(9);
    /// *Enable* and *disable*.
    pub const SWITCH: Self = Self(Self::numbered(3).0 | Self::numbered(6).0);
    /// From *delete* to *restart*.
    pub const LIFECYCLE: Self = Self((1 << 8) - (1 << 2));
    /// The first seven, up to *disable*. They can be done to things of most kinds.
    pub const GENERIC: Self = Self((1 << 7) - 1);
    /// Marks a verb that has no synonyms. No entry has this action, so only the verb itself agrees.
    pub const UNLISTED: Self = Self::numbered(Self::MAX_LISTED);
    pub const MAX_LISTED: usize = 63;

    pub const fn numbered(number: usize) -> Self {
        Self(1 << number)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether these are just the `other` actions, apart from the mark of an unlisted verb.
    pub fn are(self, other: Self) -> bool {
        self.0 & !Self::UNLISTED.0 == other.0
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 & !Self::UNLISTED.0 != 0
    }
}

impl BitOr for Actions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ArchivedActions {
    pub fn get(&self) -> Actions {
        Actions(self.0.to_native())
    }
}

/// The part that a token plays. The roles up to `Light` have a term, and the rest are grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Provider,
    Service,
    Resource,
    /// Where resources live, such as a project.
    Scope,
    Quality,
    /// A word that the vocabulary lacks.
    Unlisted,
    Verb,
    /// An ordinary word that has nothing to do with clouds.
    Everyday,
    /// "Enabled", which mostly only completes the setting beside it.
    Switch,
    /// A word that seldom changes what is asked for, such as "details".
    Light,
    /// "Show" or "what".
    Asking,
    /// "List" or "which", which ask about every thing of a kind.
    Listing,
    /// "Ensure" or "audit".
    Checking,
    /// "Should" or "must".
    Modal,
    /// "Is" or "has".
    Auxiliary,
    /// A word that a request's verb may follow, such as "please".
    Lead,
    /// "And" or "but", which a verb may follow and which ends a negation.
    Conjunction,
    /// "That" or "whose".
    Relative,
    /// "Because" or "so that".
    Reason,
    To,
    From,
    With,
    Preposition,
    Article,
    /// "All" or "every".
    Quantifier,
    /// "I", "we" or "our".
    Speaker,
    /// "Named" or "called".
    Naming,
    /// "Not" or "without", which negates the rest of its clause.
    Negation,
    /// "Non", which negates one word.
    Prefix,
    Filler,
}

impl Role {
    #[rustfmt::skip]
    const ALL: [Self; 30] = [
        Self::Provider, Self::Service, Self::Resource, Self::Scope, Self::Quality, Self::Unlisted,
        Self::Verb, Self::Everyday, Self::Switch, Self::Light, Self::Asking, Self::Listing,
        Self::Checking, Self::Modal, Self::Auxiliary, Self::Lead, Self::Conjunction, Self::Relative,
        Self::Reason, Self::To, Self::From, Self::With, Self::Preposition, Self::Article,
        Self::Quantifier, Self::Speaker, Self::Naming, Self::Negation, Self::Prefix, Self::Filler,
    ];

    /// The inverse of `role as u8`.
    pub fn from_byte(byte: u8) -> Self {
        Self::ALL.get(usize::from(byte)).copied().unwrap_or(Self::Filler)
    }

    /// Whether it names a kind of thing.
    pub fn is_thing(self) -> bool {
        matches!(self, Self::Resource | Self::Scope)
    }

    /// Whether it names a provider or one of its services.
    pub fn is_product(self) -> bool {
        matches!(self, Self::Provider | Self::Service)
    }

    /// Whether it has nothing to do with clouds, as far as the vocabulary knows.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Unlisted | Self::Everyday)
    }

    /// Whether it only holds a sentence together, and so has no term.
    pub fn is_grammar(self) -> bool {
        self > Self::Light
    }

    pub fn is_determiner(self) -> bool {
        matches!(self, Self::Article | Self::Quantifier | Self::Speaker)
    }

    pub fn is_preposition(self) -> bool {
        matches!(self, Self::To | Self::From | Self::Preposition)
    }

    /// How much a word of this kind says about what is near, before its rarity is counted.
    pub fn weight(self) -> f32 {
        match self {
            Self::Service | Self::Resource | Self::Quality => 1.0,
            Self::Scope | Self::Unlisted => 0.5,
            Self::Verb | Self::Everyday | Self::Switch | Self::Light => 0.25,
            _ => 0.0,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Token {
    /// Which words it was read from.
    pub words: Range<usize>,
    /// Grammar has none, nor has a word that is in neither the vocabulary nor the catalog.
    pub term: Option<Term>,
    pub role: Role,
    /// The provider that it names or belongs to.
    pub provider: Option<Term>,
    /// What it would ask for as a verb. A noun such as "tag" has some too.
    pub actions: Actions,
    /// It ends in a plural or third-person "s".
    pub ends_in_s: bool,
    pub shape: Shape,
    pub opens_clause: bool,
}

impl Token {
    /// The words in `range`, with no meaning yet.
    pub fn unlisted(words: &[Word], range: Range<usize>) -> Self {
        let (first, last) = (&words[range.start], &words[range.end - 1].text);
        Self {
            words: range,
            term: None,
            role: Role::Unlisted,
            provider: None,
            actions: Actions::NONE,
            ends_in_s: last.ends_with('s')
                && !["ss", "us", "dis", "sis"].iter().any(|end| last.ends_with(end)),
            shape: first.shape,
            opens_clause: first.opens_clause,
        }
    }

    /// Its first word, in lower case and after any repair or idiom.
    pub fn word<'a>(&self, words: &'a [Word]) -> &'a str {
        &words[self.words.start].text
    }

    pub fn last_word<'a>(&self, words: &'a [Word]) -> &'a str {
        &words[self.words.end - 1].text
    }

    /// Which run of text without spaces it starts in.
    pub fn chunk(&self, words: &[Word]) -> usize {
        words[self.words.start].chunk
    }

    pub fn spelled(&self, words: &[Word]) -> Spelled {
        words[self.words.start].spelled
    }

    /// Whether this is a hint of what kind of thing the value that starts with `value` is.
    pub fn is_kind_of(&self, value: &Self, words: &[Word]) -> bool {
        self.role.is_thing() && self.chunk(words) == value.chunk(words)
    }

    /// Whether it opens a clause or a bracket.
    pub fn is_set_off(&self, words: &[Word]) -> bool {
        self.opens_clause || words[self.words.start].opens_bracket
    }

    /// Whether it names one thing of a kind: "bucket", but not "buckets".
    pub fn is_one_thing(&self) -> bool {
        self.is_thing() && !self.ends_in_s
    }

    pub fn is_value(&self) -> bool {
        self.shape == Shape::Value
    }

    /// Whether it names a kind of thing, and is not part of a value.
    pub fn is_thing(&self) -> bool {
        self.role.is_thing() && !self.is_value()
    }

    /// Whether it can be part of the same noun phrase as the token before it.
    pub fn continues_phrase(&self) -> bool {
        let is_modifier = matches!(self.role, Role::Filler | Role::Prefix);
        !self.opens_clause && (self.is_value() || is_modifier || !self.role.is_grammar())
    }
}
