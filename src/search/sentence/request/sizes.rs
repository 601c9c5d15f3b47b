//! Finds the resize in a change that only gives a new size.

use super::{Request, Verb};
use crate::search::text::{Actions, ArchivedLexicon, Class, Role, Shape, Token, Word};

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
    let number_after = |link: &str| {
        words
            .windows(2)
            .find_map(|pair| pair[1].text.parse::<u32>().ok().filter(|_| pair[0].text == link))
    };
    let mut clause = tokens[at..].chunk_by(|_, next| !next.opens_clause).take(1).flatten();
    let lowers = |it: &Token| {
        let mut own = words[it.words.clone()].iter();
        it.shape == Shape::Alone
            && own.any(|word| matches!(&*word.text, "reduce" | "decrease" | "lower" | "down"))
    };
    let is_lowered = clause.any(lowers)
        || number_after("from").zip(number_after("to")).is_some_and(|(from, to)| to < from);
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
