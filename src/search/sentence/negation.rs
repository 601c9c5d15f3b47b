//! Works out which tokens of a sentence are negated.
//!
//! "Not encrypted", "unencrypted", "without encryption" and "encryption is disabled" all come out
//! as one negated mention of *encryption*.

use crate::search::text::{Role, Token};

/// Whether each token is negated. A switch word that only completes a setting becomes filler.
pub fn resolve(tokens: &mut [Token], subject: Option<usize>) -> Vec<bool> {
    let mut negated = vec![false; tokens.len()];
    // `is_fresh` holds from a negation until the first word that it applies to.
    let (mut in_negation, mut is_fresh, mut has_prefix) = (false, false, false);
    for at in 0..tokens.len() {
        let token = &tokens[at];
        if token.opens_clause
            || matches!(
                token.role,
                Role::Conjunction | Role::Relative | Role::Reason | Role::Listing
            )
        {
            (in_negation, is_fresh) = (false, false);
        }
        match token.role {
            _ if token.is_value() => is_fresh = false,
            Role::Negation => (in_negation, is_fresh) = (!is_fresh, !is_fresh),
            Role::Prefix => has_prefix = !has_prefix,
            // In "not configured with a queue" the negation is about the queue.
            Role::Switch
                if tokens.get(at + 1).is_some_and(|next| next.role == Role::With) && is_fresh =>
            {
                tokens[at].role = Role::Filler;
            }
            Role::Switch => {
                let is_off = std::mem::take(&mut has_prefix) ^ std::mem::take(&mut is_fresh);
                let setting = setting_of(tokens, at, subject);
                if setting.is_empty() {
                    negated[at] = is_off;
                } else {
                    tokens[at].role = Role::Filler;
                    // A setting that is still to come will take on the negation by itself.
                    let is_ahead = setting[0] > at;
                    for part in setting {
                        negated[part] ^= is_off ^ (is_ahead && in_negation);
                    }
                }
            }
            role if role.is_grammar() => {}
            role => {
                negated[at] ^= in_negation ^ std::mem::take(&mut has_prefix);
                is_fresh &= role == Role::Light;
            }
        }
    }
    negated
}

/// The positions of the setting that the switch word at `at` is about: the words before it in
/// "versioning is off", or after it in "buckets with disabled versioning".
fn setting_of(tokens: &[Token], at: usize, subject: Option<usize>) -> Vec<usize> {
    let is_part = |&part: &usize| {
        let token = &tokens[part];
        !(token.role.is_grammar() || token.role.is_product() || token.is_value())
    };
    let is_inside = |&part: &usize| {
        let token = &tokens[part];
        let is_link = matches!(token.role, Role::Auxiliary | Role::Modal | Role::Negation);
        Some(part) != subject
            && !tokens[part + 1].opens_clause
            && (is_link || token.opens_clause || token.continues_phrase())
    };
    let before: Vec<usize> = (0..at).rev().take_while(is_inside).filter(is_part).collect();
    if !before.is_empty() || subject.is_none_or(|subject| subject > at) {
        return before;
    }
    let after = (at + 1..tokens.len()).take_while(|&part| tokens[part].continues_phrase());
    after.filter(is_part).collect()
}

/// Whether a clause with a subject has a negation that only grammar follows.
pub fn is_bare(tokens: &[Token]) -> bool {
    tokens.chunk_by(|_, next| !next.opens_clause).any(|clause| {
        let mut ending =
            clause.iter().rev().take_while(|it| it.role.is_grammar() && !it.is_value());
        clause.iter().any(Token::is_thing)
            && ending.any(|it| it.role == Role::Negation)
            && clause
                .last()
                .is_some_and(|last| last.role != Role::Negation && last.role != Role::Filler)
    })
}
