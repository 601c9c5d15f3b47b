//! Works out what a sentence implies without saying it: what its values hint at, and its providers.

use crate::search::text::{
    Actions, ArchivedLexicon, Class, OWNER_AND_NAME, Role, Shape, Spelled, Term, Token, Word,
};

/// What the values among `words` hint at. A name says nothing of where it lives, but an ARN does.
/// So do words that only one provider puts together: "Secret Manager" is Google's, and "IAM user"
/// AWS's.
pub fn of_values(lexicon: &ArchivedLexicon, words: &[Word], tokens: &[Token]) -> Vec<Token> {
    let mut hints = Vec::new();
    let mut before: Option<&Token> = None;
    for parts in tokens.chunk_by(|a, b| a.chunk(words) == b.chunk(words)) {
        let (first, last) = (&parts[0], &parts[parts.len() - 1]);
        // `vm-build-01` is a VM, but `vm-disk-01` need not be.
        let is_other_thing =
            |it: &Token| it.role == Role::Resource && !lexicon.is_in(Class::Name, it.term);
        let is_ambiguous = first.role == Role::Resource
            && (first.words.len() > 1
                || (matches!(first.word(words), "vm" | "vpc" | "subnet" | "nat")
                    && parts[1..].iter().any(is_other_thing)));
        if let Some(kind) = words[last.words.end - 1].kind {
            hints.extend(lexicon.hints_of_kind(kind, words, first));
        } else if first.spelled(words) == Spelled::AsOwnerAndName {
            let repository = lexicon.hints_of_kind(OWNER_AND_NAME, words, first);
            hints.extend(repository.filter(|_| may_precede_repository(before)));
        } else if words[last.words.end - 1].shape == Shape::Value || first.is_value() {
            let start =
                words.iter().position(|it| it.chunk == last.chunk(words)).unwrap_or_default();
            hints.extend(lexicon.hints(words, start..last.words.end - 1).filter(|_| !is_ambiguous));
        }
        before = Some(last);
    }
    for name in tokens.iter().filter(|it| it.role <= Role::Resource && !it.is_value()) {
        let pair = lexicon.hints_of_pair(words, name.words.start);
        hints.extend(pair.filter(|hint| name.words.len() > 1 || hint.role == Role::Provider));
    }
    hints
}

/// In "secret payments/key" and "delete payments/key" the name need not be a repository's.
fn may_precede_repository(before: Option<&Token>) -> bool {
    before.is_none_or(|it| {
        !(it.is_thing() || it.role == Role::Service || it.actions.overlaps(Actions::DELETE))
    })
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
