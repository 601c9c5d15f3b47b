//! A word or phrase with its meaning: what entries and intents are both read into.

use std::ops::Range;

use super::text::Shape;

/// One meaning that can be searched for. "VM" and "virtual machines" are the same term.
pub type Term = u32;

/// The part that a token plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Provider,
    Service,
    Resource,
    /// A resource that others live in, such as a project.
    Scope,
    Quality,
    /// Not in the vocabulary.
    Other,
    Verb,
    Everyday,
    /// A verb that changes nothing, such as "list".
    Reading,
    Asking,
    /// A word that states a condition to check, such as "should".
    Checking,
    Lead,
    To,
    Article,
    /// "I", "we" or "our".
    Speaker,
    Naming,
    Filler,
}

impl Role {
    const ALL: [Self; 17] = [
        Self::Provider,
        Self::Service,
        Self::Resource,
        Self::Scope,
        Self::Quality,
        Self::Other,
        Self::Verb,
        Self::Everyday,
        Self::Reading,
        Self::Asking,
        Self::Checking,
        Self::Lead,
        Self::To,
        Self::Article,
        Self::Speaker,
        Self::Naming,
        Self::Filler,
    ];

    /// The inverse of `role as u8`.
    pub fn from_byte(byte: u8) -> Self {
        Self::ALL.get(usize::from(byte)).copied().unwrap_or(Self::Filler)
    }

    pub fn is_noun(self) -> bool {
        matches!(self, Self::Service | Self::Resource | Self::Scope)
    }

    /// Whether it has nothing to do with clouds, as far as the vocabulary knows.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Other | Self::Everyday | Self::Verb)
    }

    /// Whether it only holds a sentence together, and so has no term.
    pub fn is_grammar(self) -> bool {
        matches!(
            self,
            Self::Asking
                | Self::Checking
                | Self::Lead
                | Self::To
                | Self::Article
                | Self::Speaker
                | Self::Naming
                | Self::Filler
        )
    }

    /// How much a word of this kind says about the job, before its rarity is counted.
    pub fn weight(self) -> f32 {
        const NOUN: f32 = 1.0;
        const SCOPE: f32 = 0.5;
        const QUALITY: f32 = 0.9;
        const OTHER: f32 = 0.5;
        const VERB: f32 = 0.3;
        const EVERYDAY: f32 = 0.2;

        match self {
            Self::Service | Self::Resource => NOUN,
            Self::Scope => SCOPE,
            Self::Quality => QUALITY,
            Self::Other => OTHER,
            Self::Verb => VERB,
            Self::Everyday | Self::Reading => EVERYDAY,
            _ => 0.0,
        }
    }
}

/// A set of the vocabulary's actions, one bit each.
pub type Actions = u64;

#[derive(Clone)]
pub struct Token {
    /// Which words it was read from.
    pub words: Range<usize>,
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
    /// Whether it can be part of the same noun phrase as the token before it.
    pub fn continues_phrase(&self) -> bool {
        match self.shape {
            Shape::Alone => !(self.role.is_grammar() || self.opens_clause),
            Shape::Joined => true,
            Shape::Value => false,
        }
    }
}
