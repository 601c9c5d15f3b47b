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
        [_, unit, ..] if unit.role == Role::Light => lexicon.is_in(Class::Size, unit.term),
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
    let number_after = |link: &str| {
        words
            .windows(2)
            .find_map(|pair| pair[1].text.parse::<u32>().ok().filter(|_| pair[0].text == link))
    };
    let is_lowered = words
        .iter()
        .any(|it| matches!(&*it.text, "reduce" | "decrease" | "lower" | "down"))
        || matches!((number_after("from"), number_after("to")), (Some(from), Some(to)) if to < from);
    let resize = Verb::named(lexicon, if is_lowered { "shrink" } else { "resize" });
    match tokens[at].word(words) {
        // A write that can only grow a thing does not answer.
        "resize" => Request::Change(resize),
        word if (word == "move" || verb.actions.overlaps(Actions::SET))
            && (at..tokens.len()).any(is_size) =>
        {
            Request::Change(Verb { in_context: resize.actions, ..verb })
        }
        _ => request,
    }
}
