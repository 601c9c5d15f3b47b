//! Turns text into tokens.
//!
//! [`words`] splits text into words. The *vocabulary*, in the text files beside this module, says
//! which words and phrases mean the same and what part each plays. [`compile`] makes a *lexicon* of
//! it at build time, and the lexicon reads words as [`Token`]s. [`spelling`] repairs typing slips.

mod chunks;
mod class;
mod compile;
mod idioms;
mod lexicon;
mod spelling;
mod token;
mod words;

pub use chunks::{OWNER_AND_NAME, Spelled, TIME};
pub use class::Class;
pub use compile::{CatalogWords, compile, technical_names};
pub use lexicon::{ArchivedLexicon, Lexicon};
pub use spelling::Spelling;
pub use token::{Actions, Role, Term, TermFilter, Token};
pub use words::{Shape, Word, singular, stem};

use crate::catalog::vocabulary::{self, Line, Origin};

const BUILT_IN: &str = concat!(
    include_str!("vocabulary/providers.txt"),
    include_str!("vocabulary/cloud.txt"),
    include_str!("vocabulary/actions.txt"),
    include_str!("vocabulary/classes.txt"),
    include_str!("vocabulary/english.txt"),
    include_str!("vocabulary/wording.txt"),
    include_str!("vocabulary/commands.txt"),
    include_str!("vocabulary/values.txt"),
);

/// The lines of the built-in vocabulary, then the sound lines of a catalog's own.
pub fn vocabulary_lines(own: &str) -> Vec<Line<'_>> {
    let mut lines = vocabulary::parse(BUILT_IN, Origin::BuiltIn).0;
    lines.extend(vocabulary::parse(own, Origin::Catalog).0);
    lines
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::catalog::vocabulary::Section;

    #[test]
    fn the_built_in_vocabulary_is_sound_and_gives_no_name_two_meanings() {
        let (lines, faults) = vocabulary::parse(BUILT_IN, Origin::BuiltIn);
        assert_eq!(faults, []);
        let mut seen = BTreeSet::new();
        let defining = lines
            .iter()
            .filter(|line| matches!(line.section, Section::Terms(_) | Section::Wording));
        let key = |name: &&str| compile::key_of(&compile::words_of(name));
        let keys = defining.flat_map(|line| line.names.iter().map(key).collect::<BTreeSet<_>>());
        let repeated: Vec<_> = keys.filter(|key| !seen.insert(key.clone())).collect();
        assert!(repeated.is_empty(), "{repeated:?}");
    }
}
