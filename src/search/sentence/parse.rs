//! The steps that find a sentence's parts, in the order in which each needs the one before.

use std::ops::Range;

use super::grammar::Grammar;
use super::{Request, contrast, flags, label, names, negation, request, subject};
use crate::search::text::{ArchivedLexicon, Role, Token, Word, singular};

impl<'a> Grammar<'a> {
    /// Finds the label, the request, the names and the subject, and marks `tokens` to match.
    pub fn parse(lexicon: &'a ArchivedLexicon, words: &[Word], tokens: &'a mut [Token]) -> Self {
        silence_values(tokens);
        let ruled_out = contrast::rule_out(words, tokens);
        let label = label::mark(words, tokens);
        let body = if label.start == 0 { label.end..tokens.len() } else { 0..label.start };
        let body = body.start + request::preamble(words, &tokens[body.clone()])..body.end;
        request::mark_openers(lexicon, &mut tokens[body.clone()]);
        let unmarked = tokens.to_vec();
        names::mark_joined(lexicon, words, tokens);
        let (request, request_at) = request::find(lexicon, words, &tokens[body.clone()]);
        let request_at = request_at.map(|at| body.start + at);
        let request = request::with_resize(lexicon, words, tokens, request, request_at);
        let label = label::of_command(tokens, request_at).unwrap_or(label);
        let is_question = request_at.is_some_and(|at| tokens[at].role == Role::Auxiliary);
        if request == Request::Check && !is_question {
            names::unmark_settings(lexicon, words, tokens, &unmarked);
        }
        names::mark_ports(words, tokens);
        let verb_at = request_at.filter(|_| request.is_change());
        if let Some(at) = verb_at {
            tokens[at].role = Role::Verb;
            drop_former_value(tokens);
        }
        let person = names::mark_bare(lexicon, words, &mut tokens[..body.end], request);

        let start = request_at.map_or(body.start, |at| at + 1);
        let setting = names::setting_noun(lexicon, words, tokens).filter(|_| verb_at.is_none());
        let (own_subject, asked) = match verb_at {
            None if setting.is_some() && request == Request::Check => (setting, None),
            Some(at) => (subject::of_change(lexicon, words, tokens, at), None),
            None => read_subjects(lexicon, words, tokens, start..body.end, label.clone()),
        };
        // "The volume is empty, so delete it", and `az vm stop`.
        let subject = own_subject.or_else(|| subject::referred_to(lexicon, words, tokens, start));
        let flags = flags::unmark(lexicon, words, tokens);
        let of_flag = match request {
            Request::Change(verb) => flags::as_change(lexicon, words, tokens, verb, &flags),
            _ => None,
        };
        let request = of_flag.map_or(request, |(verb, _)| Request::Change(verb));
        let setting_at = of_flag.and_then(|(_, setting)| setting);
        let (own_subject, subject) = (setting_at.or(own_subject), setting_at.or(subject));
        let mut negated = negation::resolve(tokens, subject);
        // "We do not need its backups, so turn them off".
        negated[..verb_at.filter(|_| own_subject.is_none()).unwrap_or(0)].fill(false);
        Self {
            lexicon,
            tokens,
            negated,
            request,
            request_at,
            subject,
            own_subject,
            asked,
            person,
            setting,
            ruled_out,
            body,
            label,
        }
    }
}

/// The "i" of `i-0abc` and the "us" of `us-east-1` start no story, which would excuse what follows.
fn silence_values(tokens: &mut [Token]) {
    for token in tokens.iter_mut().filter(|token| token.is_value()) {
        if matches!(token.role, Role::Speaker | Role::Reason) {
            token.role = Role::Filler;
        }
    }
}

/// A read's subject and, where that is its label's, any other thing that the words at `asking` ask
/// for.
fn read_subjects(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
    asking: Range<usize>,
    label: Range<usize>,
) -> (Option<usize>, Option<usize>) {
    let asked = subject::of_read(lexicon, words, &tokens[..asking.end], asking.start);
    let Some(kind) = subject::of_label(lexicon, tokens, label) else {
        return (asked.or_else(|| subject::of_read(lexicon, words, tokens, asking.start)), None);
    };
    // "List policies (Kubernetes network policy)" names one kind twice.
    let noun = |at: usize| singular(tokens[at].last_word(words));
    (Some(kind), asked.filter(|&asked| (asking.start..=asked).all(|at| noun(at) != noun(kind))))
}

/// In "change it from gp3 to gp2" only what it is to become matters.
fn drop_former_value(tokens: &mut [Token]) {
    for from in 0..tokens.len() {
        let is_value = |it: &&Token| matches!(it.role, Role::Quality | Role::Prefix | Role::Filler);
        let to = from + 1 + tokens[from + 1..].iter().take_while(is_value).count();
        if tokens[from].role == Role::From && tokens.get(to).is_some_and(|it| it.role == Role::To) {
            tokens[from + 1..to].iter_mut().for_each(|token| token.role = Role::Filler);
        }
    }
}
