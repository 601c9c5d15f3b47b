//! Works out what a sentence asks to have done, from the first verb or question word that stands
//! where a request would.

use crate::search::text::{Actions, ArchivedLexicon, Class, Role, Shape, Term, Token, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// To be shown things: "which buckets are public", or just "public buckets".
    Read,
    /// To be told whether a condition holds: "buckets should be encrypted". The things that break
    /// the rule answer it as well as those that keep it, so its direction does not matter.
    Check,
    Change(Verb),
}

/// The verb that asks for a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verb {
    pub term: Option<Term>,
    pub actions: Actions,
    /// What it asks for in this sentence alone: a resize in "set it to 500 GB".
    pub in_context: Actions,
}

impl Verb {
    /// For a change that is spoken of but not wanted. No entry has it.
    const NONE: Self = Self::new(None, Actions::NONE);

    /// The vocabulary's verb with this name.
    pub fn named(lexicon: &ArchivedLexicon, name: &str) -> Self {
        let (term, actions) = lexicon.verb(name);
        Self::new(term, actions)
    }

    pub const fn new(term: Option<Term>, actions: Actions) -> Self {
        Self { term, actions, in_context: Actions::NONE }
    }
}

/// How many tokens only introduce the request: "Step 2:", "To find the cause," or "build me | a list of".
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

/// Reads a noun such as "audit" or "query" as a request where it opens the sentence, or opens a later
/// clause and has an article after it.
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

/// The request, and the position of the token that makes it, if one does.
pub fn find(
    lexicon: &ArchivedLexicon,
    words: &[Word],
    tokens: &[Token],
) -> (Request, Option<usize>) {
    let first = |is: fn(Role) -> bool| {
        tokens.iter().position(|token| is(token.role)).unwrap_or(tokens.len())
    };
    let first_noun = first(|role| role.is_thing() || role == Role::Service);
    let after_product = first(|role| !role.is_product());
    let after_names = first(|role| role > Role::Unlisted && role != Role::Light);
    let last_word = tokens.iter().rposition(|token| !token.is_value());
    let is_command = tokens
        .first()
        .is_some_and(|it| it.role == Role::Provider || is_tool(&words[it.words.start]));

    let (mut is_statement, mut is_rule, mut wish) = (false, false, None);
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !token.is_value()) {
        let before = at.checked_sub(1).map(|before| &tokens[before]);
        let is_led = match before.map(|before| before.role) {
            Some(Role::Lead | Role::Conjunction) => true,
            // "It is old, and I need a list".
            Some(Role::Speaker) => token.role == Role::Asking,
            // "A query to stop it" asks for that, and "machines to stop" only gives a purpose.
            // Nor does "mean time to resolve" ask to resolve anything.
            Some(Role::To) => at <= first_noun && (at < 3 || tokens[at - 2].word(words) != "time"),
            // As in `aws ec2 stop-instances` and `az vm stop`.
            _ => {
                at <= after_product || (at <= after_names && (Some(at) == last_word || is_command))
            }
        };
        // The verbs of a statement are not requests, but a new clause may be: "it is old, delete it".
        let is_new_clause =
            token.opens_clause || (is_led && before.is_some_and(|it| it.opens_clause));
        let leads = is_new_clause || (is_led && !is_statement && !is_rule);
        match token.role {
            // "I need a query to delete it" goes on to ask for a change.
            Role::Asking if leads && before.is_some_and(|it| it.role == Role::Speaker) => {
                wish = wish.or(Some(at));
            }
            // "Get it running", and "do a recovery".
            Role::Asking | Role::Auxiliary
                if token.opens_clause && brings_about(words, &tokens[at..]) =>
            {
                return (Request::Change(Verb::NONE), Some(at));
            }
            // "Runner groups, and which repositories use them" asks for the groups.
            Role::Listing
                if at > first_noun
                    && !is_statement
                    && before.is_some_and(|it| it.word(words) == "and") => {}
            Role::Asking | Role::Listing if leads && !is_rule => return (Request::Read, Some(at)),
            Role::Checking if leads => return (Request::Check, Some(at)),
            // "Do not stop it" asks for a change that no entry makes.
            Role::Auxiliary | Role::Negation if token.opens_clause && forbids(&tokens[at..]) => {
                return (Request::Change(Verb::NONE), Some(at));
            }
            Role::Auxiliary if token.opens_clause && is_causative(words, &tokens[at..]) => {
                return (Request::Change(Verb::NONE), Some(at));
            }
            Role::Auxiliary if token.opens_clause => return (Request::Check, Some(at)),
            Role::Auxiliary => is_statement = true,
            Role::Modal => is_rule = true,
            Role::Speaker | Role::Lead => is_statement = false,
            // "Deletes a bucket" is a request only as a whole.
            _ if token.ends_in_s
                && (at > 0 || tokens.get(1).is_none_or(|it| it.role.is_preposition())) => {}
            _ if leads && !is_rule && is_verb(words, tokens, at) => {
                if is_unwanted(words, &tokens[..at]) || spares_object(words, token) {
                    return (Request::Change(Verb::NONE), Some(at));
                }
                let verb = Verb::new(token.term, token.actions);
                return (Request::Change(verb), Some(at));
            }
            _ => {}
        }
    }
    if let Some(at) = implied_change(words, tokens, wish) {
        // A thing that is new, or that is given a name, is one to create.
        let is_new = match tokens[at].word(words) {
            "need" | "want" => tokens.iter().any(|token| token.role == Role::Naming),
            word => word == "new",
        };
        let actions = if is_new { Actions::CREATE } else { Actions::NONE };
        (Request::Change(Verb::new(None, actions)), Some(at))
    } else if is_rule || states_rule(lexicon, words, tokens) {
        (Request::Check, None)
    } else {
        (Request::Read, wish)
    }
}

fn brings_about(words: &[Word], tokens: &[Token]) -> bool {
    let [verb, object, _, ..] = tokens else { return false };
    verb.words.len() == 1
        && matches!(
            (verb.word(words), object.word(words)),
            ("get", "it" | "him" | "her") | ("do", "a" | "an")
        )
}

/// "Have the key rotate yearly" asks for a change, and "have the keys been rotated" does not.
fn is_causative(words: &[Word], tokens: &[Token]) -> bool {
    let [have, first, rest @ ..] = tokens else { return false };
    let mut clause = rest.iter().take_while(|it| !it.opens_clause);
    let is_one =
        clause.clone().chain([first]).all(|it| !it.is_thing() || !it.ends_in_s) || first.is_value();
    have.word(words) == "have"
        && !(first.role == Role::Speaker
            || matches!(first.word(words), "any" | "all" | "there" | "they" | "you"))
        && (is_one || clause.clone().any(|it| it.role == Role::Verb && !it.actions.is_empty()))
        && clause.all(|it| it.word(words) != "been")
}

/// Where a sentence with no request wishes for a change all the same: "we need a bucket", "it needs
/// 8 instances" or "that disk can go". Which change is not said, so no entry can answer, but no read
/// may either.
fn implied_change(words: &[Word], tokens: &[Token], wish: Option<usize>) -> Option<usize> {
    let word = |at: usize| tokens.get(at).map_or("", |it| it.word(words));
    let is_one_thing = |from: usize| {
        let phrase = tokens[from..].iter().take_while(|it| it.continues_phrase());
        phrase.filter(|it| it.is_thing()).last().is_some_and(|head| !head.ends_in_s)
    };
    (0..tokens.len()).find(|&at| match word(at) {
        "need" | "needs" | "want" if word(at + 1).parse::<u32>().is_ok() => true,
        // "We do not need its backups any more".
        "need" | "want" if at > 1 && tokens[at - 1].role == Role::Negation => {
            tokens[0].role == Role::Speaker && tokens.get(at + 1).is_some_and(|it| !it.opens_clause)
        }
        "need" | "want" if wish == Some(at) => {
            matches!(word(at + 1), "a" | "an") && is_one_thing(at + 2)
        }
        "can" | "must" | "has" => {
            word(at + 1) == "go" && tokens.get(at + 2).is_none_or(|it| it.opens_clause)
        }
        "new" => at == 0 && is_one_thing(1),
        "no" => word(at + 1) == "more" && tokens[at].opens_clause,
        // "A snapshot of it, please".
        _ => {
            let is_urged =
                |it: &Token| matches!(it.word(words), "please" | "pls" | "now" | "before");
            matches!(tokens[at].last_word(words), "snapshot" | "snap" | "backup")
                && tokens[..at].iter().all(|it| !it.is_thing() && it.role != Role::Auxiliary)
                && tokens[at..].iter().any(is_urged)
        }
    })
}

/// Whether the sentence says how things are meant to be, as the titles of checks do: "S3 bucket has
/// logging enabled", but not "buckets that have logging enabled".
fn states_rule(lexicon: &ArchivedLexicon, words: &[Word], tokens: &[Token]) -> bool {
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

/// Whether the verb that follows `before` is not to be carried out: "no need to stop it", "I failed
/// to stop it", or a dry run.
fn is_unwanted(words: &[Word], before: &[Token]) -> bool {
    let is_lead = |it: &&Token| matches!(it.role, Role::To | Role::Lead);
    let is_refusal =
        |it: &Token| it.role == Role::Negation || matches!(it.word(words), "failed" | "unable");
    let is_led = before.last().is_some_and(|last| is_lead(&last) && !last.opens_clause);
    (is_led && before.iter().rfind(|it| !is_lead(it)).is_some_and(is_refusal))
        || words.windows(2).any(|pair| pair[0].text == "dry" && pair[1].text == "run")
}

/// "Kill the key without deleting it" does not ask to delete it, whatever else it may mean.
fn spares_object(words: &[Word], verb: &Token) -> bool {
    let spares = |three: &[Word]| {
        three[0].text == "without"
            && matches!(&*three[1].text, "deleting" | "destroying" | "terminating")
            && matches!(&*three[2].text, "it" | "them")
    };
    verb.actions.overlaps(Actions::DELETE) && words.windows(3).any(spares)
}

fn forbids(tokens: &[Token]) -> bool {
    let tokens = if tokens[0].role == Role::Auxiliary { &tokens[1..] } else { tokens };
    matches!(tokens, [not, verb, ..] if not.role == Role::Negation && verb.role == Role::Verb && !verb.actions.is_empty())
}

/// Whether a word that stands where a request would is its verb.
fn is_verb(words: &[Word], tokens: &[Token], at: usize) -> bool {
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
                && is_tool(&words[0])
                && tokens[at.saturating_sub(1)].ends_in_s =>
        {
            !token.ends_in_s
        }
        // `kubectl label node n1`.
        [kind, ..] if at == 1 && is_tool(&words[0]) && kind.is_thing() => {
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
    if !next.opens_clause && (next.role == Role::Auxiliary || next.word(words) == "of") {
        return true;
    }
    // "Push protection is on", "terraform destroy fails", and "freeze lifted, ...".
    let phrase = tokens[at + 1..].iter().take_while(|it| it.continues_phrase()).count();
    let after = tokens.get(at + 1 + phrase);
    let is_subject = after.is_some_and(|it| !it.opens_clause && it.role == Role::Auxiliary)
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
            && !is_tool(&words[0]))
            || (before.is_thing() && before.ends_in_s && next.role.is_preposition()));
    // `gh run list`.
    let mut after =
        tokens[at + 1..].iter().skip_while(|it| it.continues_phrase() && it.shape == Shape::Joined);
    is_listed
        || is_adjective
        || after.next().is_some_and(|it| matches!(it.role, Role::Asking | Role::Listing))
}

/// Whether the word is a command-line tool whose name is no provider's too.
pub fn is_tool(word: &Word) -> bool {
    matches!(&*word.text, "az" | "gcloud" | "gh" | "kubectl" | "gsutil" | "wrangler")
}

/// A word that may be a noun is the verb in "tag the bucket", but not in "tag policies".
fn is_noun_as_verb(tokens: &[Token], at: usize) -> bool {
    let (token, rest) = (&tokens[at], &tokens[at + 1..]);
    let next = &rest[0];
    let (phrase, after) = rest.split_at(rest.iter().take_while(|it| it.continues_phrase()).count());
    let is_singular = phrase.last().is_some_and(|last| !last.ends_in_s);
    // "Open port 22 in a security group", but not "open ports in security groups".
    let is_placed = (token.role == Role::Quality || next.role == Role::Verb)
        && matches!(after, [place, one, ..] if place.role.is_preposition() && (one.role == Role::Article || one.is_value()));
    // "Taint node gpu-1".
    let is_named = matches!(phrase, [noun, name, ..] if noun.is_one_thing() && (name.is_value() || name.role == Role::Unlisted));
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

/// "Take the disk to 500 GB" and "move it to db.r6g.large" ask for a resize too.
pub fn widened(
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
