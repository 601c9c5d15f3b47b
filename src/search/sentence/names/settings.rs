//! The names of settings, such as the `log_hostname` of "the `log_hostname` flag is off".
//!
//! They are not marked as values, since an audit of such flags has to test the very one. Only a
//! list of all the flags does for any name.

use crate::search::text::{ArchivedLexicon, Class, Spelled, Token, Word};

/// The position of a noun such as "flag", if the sentence also has something written as its name.
pub fn setting_noun(lexicon: &ArchivedLexicon, words: &[Word], tokens: &[Token]) -> Option<usize> {
    const REACH: usize = 3;
    (0..tokens.len()).find(|&at| {
        let near = &tokens[at.saturating_sub(REACH)..tokens.len().min(at + REACH + 1)];
        lexicon.is_in(Class::Setting, tokens[at].term)
            && !is_code(words, &tokens[at])
            && near.iter().any(|it| is_code(words, it))
    })
}

/// Whether a token is quoted, or joined to others as in `log_hostname` and `--anonymous-auth`.
pub fn is_code(words: &[Word], token: &Token) -> bool {
    matches!(token.spelled(words), Spelled::AsCode | Spelled::AsFlag)
}
