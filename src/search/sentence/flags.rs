//! Reads the flags of a command line, which can make another job of it: `kubectl delete pod web-0
//! --force` is not a plain deletion.

use crate::search::text::{ArchivedLexicon, Class, Shape, Spelled, Token, Word};

/// Makes words of each flag that may matter, so that an answer has to account for them. Each is a
/// clause of its own, for the sake of `--no-...`. Their values stay values.
pub fn unmark(lexicon: &ArchivedLexicon, words: &[Word], tokens: &mut [Token]) {
    let is_flag = |token: &Token| token.is_value() && token.spelled(words) == Spelled::AsFlag;
    for flag in tokens.chunk_by_mut(|a, b| a.chunk(words) == b.chunk(words) && is_flag(b)) {
        if is_flag(&flag[0]) && !flag.iter().any(|it| lexicon.is_in(Class::IdleFlag, it.term)) {
            flag.iter_mut().for_each(|token| token.shape = Shape::Joined);
            flag[0].opens_clause = true;
        }
    }
}

/// Whether a flag turns a command's change on many things: `kubectl delete pods --all`.
pub fn selects_many(words: &[Word]) -> bool {
    let is_bulk = |word: &Word| match &*word.text {
        "all" | "selector" | "recursive" => word.spelled == Spelled::AsFlag,
        "l" => word.shape == Shape::Value && words[0].text == "kubectl",
        _ => false,
    };
    words.iter().any(is_bulk)
}
