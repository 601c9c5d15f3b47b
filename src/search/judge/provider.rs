//! Decides whether an entry is for the provider that an intent means.

use super::Case;
use crate::search::index::{ArchivedTables, Facts};
use crate::search::sentence::{Importance, Mention, Request, Sentence};

/// Whether the entry is for one of the intent's providers, if it has any.
pub fn is_for_provider(tables: &ArchivedTables, intent: &Sentence, entry: u32) -> bool {
    let is_own = |&provider| tables.facts_of(entry, provider).has_any(Facts::IDENTITY);
    intent.providers.is_empty() || intent.providers.iter().any(is_own)
}

/// Whether a read has a part for every word of another provider's. "EKS pods" are Kubernetes's, and
/// "the Entra admin of a SQL server" is in that server's columns.
pub(super) fn speaks_of_provider(case: &Case<'_>) -> bool {
    let mentions = &case.intent.mentions;
    let is_said =
        |it: &Mention| it.provider.is_some() && !it.is_kind && it.importance > Importance::Implied;
    let has_part = |(at, mention): (usize, &Mention)| {
        // In "an Entra group" the provider says whose group it is.
        let owns_next = mentions.get(at + 1).is_some_and(|next| {
            next.words.start == mention.words.end && case.facts(next).has_any(Facts::IDENTITY)
        });
        let is_subject = case.intent.subject.is_none_or(|subject| subject.abs_diff(at) < 2);
        if !mention.role.is_product() || is_asked_about(case, mention) {
            false
        } else if case.facts(mention).has_any(Facts::IDENTITY) {
            case.intent.request == Request::Read && !case.intent.is_keywords
        } else {
            case.facts(mention).has_any(Facts::COLUMN | Facts::STATED) && !(owns_next || is_subject)
        }
    };
    !case.tables.entry(case.entry).is_write()
        && mentions.iter().any(is_said)
        && mentions.iter().enumerate().filter(|(_, it)| is_said(it)).all(has_part)
}

/// Whether the subject is the product's own main thing, as in "GKE clusters", and not something in
/// it.
fn is_asked_about(case: &Case<'_>, product: &Mention) -> bool {
    let lexicon = &case.tables.lexicon;
    let Some(subject) = case.intent.subject().and_then(|it| it.term) else { return false };
    let mut things = product.term.into_iter().flat_map(|it| lexicon.looser_than(it));
    things.any(|thing| thing == subject || lexicon.looser_than(thing).any(|it| it == subject))
}
