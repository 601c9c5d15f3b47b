//! Decides whether a word is the verb of a request. Many are nouns too: "tag", "lock", "push".

use crate::search::text::{Role, Shape, Token, Word};

/// Whether a word that stands where a request would is its verb.
pub fn is_verb(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let (token, rest) = (&tokens[at], &tokens[at + 1..]);
    match rest {
        // `gh repo fork`.
        [] => {
            !token.actions.is_empty()
                && (token.role == Role::Verb || (at > 1 && words[0].text == "gh"))
        }
        _ if token.actions.is_empty() => at == 0 && is_unknown_verb(tokens),
        _ if token.role == Role::Verb => !is_idle_verb(words, tokens, at),
        // `gcloud compute disks snapshot d1`.
        [name, ..]
            if (name.is_value() || name.role == Role::Unlisted)
                && words[0].is_tool()
                && tokens[at.saturating_sub(1)].ends_in_s =>
        {
            !token.ends_in_s
        }
        // `kubectl label node n1`.
        [kind, ..] if at == 1 && words[0].is_tool() && kind.is_thing() => {
            words[0].text == "kubectl"
        }
        _ => is_noun_as_verb(tokens, at),
    }
}

/// Whether the first token is a verb that the vocabulary lacks: "deprecate an image".
fn is_unknown_verb(tokens: &[Token]) -> bool {
    let [first, next, ..] = tokens else { return false };
    (first.role.is_plain()
        || (matches!(first.role, Role::Resource | Role::Quality) && !first.ends_in_s))
        && next.role == Role::Article
        && !next.opens_clause
        && tokens.iter().all(|token| token.role != Role::Speaker)
}

/// Whether the verb at `at`, which is not the last token, asks for nothing where it stands.
fn is_idle_verb(words: &[Word], tokens: &[Token], at: usize) -> bool {
    let (token, next) = (&tokens[at], &tokens[at + 1]);
    // "Transfer is restricted", and "the deploy of a stack".
    let is_apart = next.is_set_off(words);
    if !is_apart && (next.role == Role::Auxiliary || next.word(words) == "of") {
        return true;
    }
    // "Push protection is on", "terraform destroy fails", and "freeze lifted, ...".
    let phrase = tokens[at + 1..].iter().take_while(|it| it.continues_phrase()).count();
    let after = tokens.get(at + 1 + phrase);
    let is_subject = !is_apart
        && after.is_some_and(|it| !it.opens_clause && it.role == Role::Auxiliary)
        && tokens[at + 2..=at + phrase.max(1)].iter().all(|it| it.role != Role::Provider);
    // "Block public access for snapshots should be on".
    let mut clause = tokens[at + 1..].iter().take_while(|it| {
        !it.opens_clause
            && (it.continues_phrase()
                || it.role.is_preposition()
                || it.role.is_determiner()
                || it.role == Role::Modal)
    });
    let is_stated = is_subject || clause.any(|it| it.role == Role::Modal);
    let is_told = matches!(next.word(words), "fails" | "fail" | "hangs")
        || (phrase == 1
            && next.word(words).ends_with("ed")
            && after.is_some_and(|it| it.opens_clause));
    if (is_stated && (at == 0 || !token.opens_clause)) || is_told {
        return true;
    }
    let Some(before) = tokens[..at].last() else { return false };
    // "May create, update or delete".
    let is_listed = token.opens_clause
        && (next.opens_clause
            || (at > 1
                && !before.actions.is_empty()
                && before.role == Role::Verb
                && !next.role.is_determiner()));
    // "Azure secure score", and "VMs shut down from inside".
    let is_adjective = !token.opens_clause
        && token.shape == Shape::Alone
        && ((at == 1
            && before.role.is_product()
            && next.role.is_plain()
            && !next.is_value()
            && !words[0].is_tool())
            || (before.is_thing() && before.ends_in_s && next.role.is_preposition()));
    // `gh run list`.
    let mut after =
        tokens[at + 1..].iter().skip_while(|it| it.continues_phrase() && it.shape == Shape::Joined);
    is_listed
        || is_adjective
        || after.next().is_some_and(|it| matches!(it.role, Role::Asking | Role::Listing))
}

/// A word that may be a noun is the verb in "tag the bucket", but not in "tag policies".
fn is_noun_as_verb(tokens: &[Token], at: usize) -> bool {
    let (token, rest) = (&tokens[at], &tokens[at + 1..]);
    let next = &rest[0];
    let (phrase, after) = rest.split_at(rest.iter().take_while(|it| it.continues_phrase()).count());
    let is_singular = phrase.last().is_some_and(|last| !last.ends_in_s);
    // "Open port 22 in a security group", but not "open ports in security groups".
    let is_placed = (token.role == Role::Quality || next.role == Role::Verb)
        && after.first_chunk().is_some_and(|[place, one]| {
            place.role.is_preposition() && (one.role == Role::Article || one.is_value())
        });
    // "Taint node gpu-1".
    let is_named = phrase.first_chunk().is_some_and(|[noun, name]| {
        noun.is_one_thing() && (name.is_value() || name.role == Role::Unlisted)
    });
    // "Lock GCS bucket b1", and "label the namespace with it".
    let is_done_to_one = phrase.iter().rfind(|it| it.is_thing()).is_some_and(|it| !it.ends_in_s)
        && ((next.role.is_product() && phrase.iter().any(Token::is_value))
            || (next.is_thing() && after.first().is_some_and(|it| it.role == Role::With)));
    // "Invite alice to the team".
    let is_sent = after
        .first()
        .is_some_and(|it| it.role == Role::To || (it.role == Role::From && next.term.is_none()));
    !token.ends_in_s
        && ((next.role.is_determiner() && !next.opens_clause)
            || (is_singular && (next.role.is_product() || is_placed))
            || (at == 0
                && (next.is_value() || is_named || is_done_to_one || (is_singular && is_sent))))
}
