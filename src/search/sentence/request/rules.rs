//! Tells a rule that is stated as a fact from a description of what is wanted.

use crate::search::text::{ArchivedLexicon, Class, Role, Token, Word};

/// Whether the sentence says how things are meant to be, as the titles of checks do: "S3 bucket has
/// logging enabled", but not "buckets that have logging enabled".
pub fn states_rule(lexicon: &ArchivedLexicon, words: &[Word], tokens: &[Token]) -> bool {
    let exists = tokens.iter().any(|it| matches!(it.word(words), "exist" | "exists"));
    let has_relative = tokens.iter().any(|it| matches!(it.role, Role::Relative | Role::Speaker));
    // "No bucket permits it", and "an alarm exists for it".
    let is_denial = tokens.first().is_some_and(|first| first.word(words) == "no")
        && tokens.iter().skip(1).all(|token| !token.opens_clause);
    if (is_denial || exists) && !has_relative {
        return true;
    }
    let is_finite = |at: usize| {
        let token = &tokens[at];
        let is_verb = token.word(words) == "uses"
            || (token.role == Role::Verb
                && (lexicon.is_in(Class::Link, token.term)
                    || lexicon.is_in(Class::Verdict, token.term)));
        let follows_plural = tokens[at - 1].is_thing()
            && tokens[at - 1].ends_in_s
            && at + 1 < tokens.len()
            && matches!(token.word(words), "use" | "run" | "allow" | "enforce" | "require");
        token.role == Role::Auxiliary
            || follows_plural
            || (is_verb && token.ends_in_s && !tokens[at - 1].ends_in_s && at + 1 < tokens.len())
    };
    let is_in_subject = |token: &Token| {
        !token.role.is_grammar()
            || token.role.is_preposition()
            || matches!(token.role, Role::Filler | Role::Prefix | Role::Quantifier)
    };
    // A story tells how things are, and so does "the server is failing".
    let is_told = |token: &Token| token.role == Role::Speaker;
    (1..tokens.len()).find(|&at| is_finite(at)).is_some_and(|verb| {
        let is_ongoing = tokens.get(verb + 1).is_some_and(|next| {
            matches!(tokens[verb].word(words), "is" | "are") && next.word(words).ends_with("ing")
        });
        tokens[..verb].iter().all(is_in_subject) && !is_ongoing && !tokens.iter().any(is_told)
    })
}
