//! The words that come before a request, and the nouns that can make one.

use crate::search::text::{Actions, ArchivedLexicon, Class, Role, Token, Word};

/// How many tokens only introduce the request: "Step 2:", "To find the cause," or "build me | a
/// list of".
pub fn preamble(words: &[Word], tokens: &[Token]) -> usize {
    let is_polite = |token: &Token| {
        let makes_a_list = token.actions.is_empty() || token.actions.overlaps(Actions::CREATE);
        token.role > Role::Quality
            && !matches!(token.role, Role::Asking | Role::Checking | Role::Negation)
            && !token.is_value()
            && makes_a_list
    };
    let asks = |token: &Token| token.role == Role::Listing || token.word(words) == "what";
    let end = tokens.iter().position(|token| asks(token) || !is_polite(token));
    // In "create a list" and "create an allow list for it" nothing is listed.
    let is_listed = |&end: &usize| {
        let token = &tokens[end];
        asks(token) && (token.words.len() > 1 || token.word(words) != "list")
    };
    if let Some(end) = end.filter(is_listed) {
        return end;
    }
    let fillers = tokens.iter().take_while(|it| it.role == Role::Filler && !it.is_value()).count();
    if tokens.get(fillers).is_some_and(|next| next.role == Role::Verb) && fillers > 0 {
        return fillers;
    }
    let Some(end) = (1..tokens.len()).find(|&at| tokens[at].opens_clause) else { return 0 };
    let is_idle = |token: &Token| {
        token.is_value()
            || (Role::Unlisted..=Role::Light).contains(&token.role)
            || matches!(token.role, Role::Filler | Role::Article)
    };
    let next = &tokens[end];
    let is_request =
        matches!(next.role, Role::Verb | Role::Asking | Role::Listing | Role::Checking);
    let has_verb = tokens[..end].iter().any(|token| token.role == Role::Verb);
    let is_tag = words[next.words.start].follows_colon
        && tokens[..end].iter().all(is_idle)
        && (is_request || !has_verb);
    if is_tag || (tokens[0].role == Role::To && is_request) { end } else { 0 }
}

/// Reads a noun such as "audit" or "query" as a request where it opens the sentence, or opens a
/// later clause and has an article after it.
pub fn mark_openers(lexicon: &ArchivedLexicon, tokens: &mut [Token]) {
    for (nth, clause) in tokens.chunk_by_mut(|_, next| !next.opens_clause).enumerate() {
        if nth == 0 || clause.get(1).is_some_and(|next| next.role == Role::Article) {
            mark_opener(lexicon, clause);
        }
    }
}

fn mark_opener(lexicon: &ArchivedLexicon, tokens: &mut [Token]) {
    let is_preamble =
        |it: &Token| matches!(it.role, Role::Provider | Role::Lead | Role::To | Role::Speaker);
    let start = tokens.iter().take_while(|token| is_preamble(token)).count();
    // "Flag a user" may be a write's own verb.
    if let [first, next, ..] = &mut tokens[start..]
        && !first.ends_in_s
        && (first.actions.is_empty() || !(next.role == Role::Article || next.is_value()))
    {
        if lexicon.is_in(Class::ListingNoun, first.term) {
            first.role = Role::Listing;
        } else if lexicon.is_in(Class::CheckingNoun, first.term) {
            first.role = Role::Checking;
        }
    }
}
