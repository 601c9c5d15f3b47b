//! Finds a label, which says what kind of thing the rows are to be: a closing "(AWS KMS key ring)",
//! or a heading such as "AWS KMS key ring: basic info".

use std::ops::Range;

use crate::search::text::{Role, Token, Word};

/// The positions of the label's tokens, which are none if there is no label. It is made a clause of
/// its own, so that no negation reaches into it.
pub fn mark(words: &[Word], tokens: &mut [Token]) -> Range<usize> {
    let label = closing(words, tokens).or_else(|| heading(words, tokens));
    let Some(label) = label else { return tokens.len()..tokens.len() };
    tokens[label.start].opens_clause = true;
    label
}

/// The nouns of a command such as `az keyvault certificate list` are a label too.
pub fn of_command(tokens: &[Token], request_at: Option<usize>) -> Option<Range<usize>> {
    let (nouns, [verb, arguments @ ..]) = tokens.split_at(request_at?) else { return None };
    let is_command = verb.role == Role::Listing
        && nouns.first().is_some_and(|first| first.role == Role::Provider)
        && nouns[1..].iter().all(|it| it.continues_phrase() && !it.is_value())
        && arguments.iter().all(|it| it.is_value() || it.role.is_plain());
    is_command.then_some(0..nouns.len())
}

fn closing(words: &[Word], tokens: &[Token]) -> Option<Range<usize>> {
    let bracket = words.iter().rposition(|word| word.opens_bracket)?;
    let first = tokens.iter().position(|token| token.words.start == bracket)?;
    let is_label = first > 0
        && names_product(&tokens[first])
        && !tokens[first].is_value()
        && words[bracket + 1..].iter().all(|word| word.is_bracketed && !word.opens_clause);
    is_label.then_some(first..tokens.len())
}

fn heading(words: &[Word], tokens: &[Token]) -> Option<Range<usize>> {
    let end = (1..tokens.len()).find(|&at| tokens[at].opens_clause)?;
    let is_name = |token: &Token| token.continues_phrase() || token.role == Role::Speaker;
    // "AWS outage: which zones are down" tells a story, and asks for something else.
    let asks_for_details = tokens[end..].iter().all(|token| !token.is_value())
        && matches!(tokens[end].role, Role::Light | Role::Filler);
    let is_heading = tokens[0].provider.is_some()
        && words[tokens[end].words.start].follows_colon
        && tokens[1..end].iter().all(is_name)
        && asks_for_details;
    is_heading.then_some(0..end)
}

/// Whether it is a provider or a service, or a thing that only one provider has.
fn names_product(token: &Token) -> bool {
    token.role.is_product() || token.provider.is_some()
}
