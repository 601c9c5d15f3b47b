//! Works out what a sentence implies without saying it: what its values hint at, and its providers.

use crate::search::text::{ArchivedLexicon, Class, Role, Shape, Term, Token, Word};

/// What the values among `words` hint at. A name says nothing of where it lives, but an ARN does.
/// So does the spelling of a name that providers share: "Secret Manager" is Google's.
pub fn of_values(lexicon: &ArchivedLexicon, words: &[Word], tokens: &[Token]) -> Vec<Token> {
    let mut hints = Vec::new();
    let chunk = |token: &Token| token.chunk(words);
    for parts in tokens.chunk_by(|a, b| chunk(a) == chunk(b)) {
        let (first, last) = (&parts[0], &parts[parts.len() - 1]);
        // `vm-build-01` is a VM, but `vm-disk-01` need not be.
        let is_other_thing =
            |it: &Token| it.role == Role::Resource && !lexicon.is_in(Class::Name, it.term);
        let is_ambiguous = first.role == Role::Resource
            && (first.words.len() > 1 || parts[1..].iter().any(is_other_thing));
        if words[last.words.end - 1].shape == Shape::Value || first.is_value() {
            let is_first = |word: &Word| word.chunk == words[last.words.end - 1].chunk;
            let start = words.iter().position(is_first).unwrap_or_default();
            hints.extend(lexicon.hints(words, start..last.words.end - 1).filter(|_| !is_ambiguous));
        }
    }
    for name in tokens
        .iter()
        .filter(|it| matches!(it.role, Role::Service | Role::Resource) && it.words.len() > 1)
    {
        hints.extend(lexicon.hints(words, name.words.clone()));
    }
    hints
}

/// A value's hint counts only where no word names a provider or anything of a provider's.
pub fn providers(tokens: &[Token], hints: &[Token]) -> Vec<Term> {
    let said = tokens.iter().filter(|token| !token.is_value());
    let mut providers: Vec<Term> = said.filter_map(|token| token.provider).collect();
    if providers.is_empty() {
        providers.extend(hints.iter().filter_map(|hint| hint.provider));
    }
    providers.sort_unstable();
    providers.dedup();
    providers
}
