//! Finds the resize in a change that only gives a new size.

use super::{Request, Verb};
use crate::search::text::{Actions, ArchivedLexicon, Class, Role, Token, Word};

/// "Take the disk to 500 GB" and "move it to db.r6g.large" ask for a resize too.
pub fn with_resize(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
    request: Request,
    request_at: Option<usize>,
) -> Request {
    let (Request::Change(verb), Some(at)) = (request, request_at) else { return request };
    let is_size = |to: usize| match &tokens[to..] {
        [to, ..] if to.role != Role::To => false,
        [_, number, unit, ..] if number.word(words).parse::<u32>().is_ok() => {
            lexicon.is_in(Class::Size, unit.term)
        }
        [_, value, ..] => {
            let start = value.words.start;
            value.is_value()
                && lexicon
                    .hints(words, start..words.len())
                    .any(|it| lexicon.is_in(Class::Size, it.term))
        }
        _ => false,
    };
    let is_lowered =
        words.iter().any(|it| matches!(&*it.text, "reduce" | "decrease" | "lower" | "down"));
    let is_loose = verb.actions.overlaps(Actions::SET) || tokens[at].word(words) == "move";
    if is_loose && (at..tokens.len()).any(is_size) {
        return Request::Change(Verb {
            in_context: Verb::named(lexicon, if is_lowered { "shrink" } else { "resize" }).actions,
            ..verb
        });
    }
    request
}
