//! Turns of speech that ask to be told something.

use crate::search::text::{ArchivedLexicon, Role, Shape, Word};

impl ArchivedLexicon {
    /// Rewrites "who suspended it" as "who changed it", which asks for a history and not for users.
    pub fn ask_for_history(&self, words: &mut [Word]) {
        const IRREGULAR: [&str; 8] =
            ["broke", "took", "ran", "shut", "put", "set", "left", "wrote"];
        let Some(who) = words.iter().position(|word| word.text == "who") else { return };
        // In "users who logged in" it asks nothing.
        let is_question = words[who].opens_clause
            || matches!(
                &*words[who - 1].text,
                "out" | "me" | "see" | "show" | "know" | "and" | "check"
            );
        if !is_question {
            return;
        }
        match &mut words[who..] {
            // "Someone opened the port, who?"
            [last] if who > 0 => last.text = "history".to_owned(),
            [_, verb, ..] if verb.text.ends_with("ed") || IRREGULAR.contains(&&*verb.text) => {
                let has_own_meaning = self.phrases.find(&format!("who {}", verb.text)).is_some();
                // Those who starred or forked something are listed with its stars or forks.
                let role = self.tokens(std::slice::from_ref(verb), |_| None)[0].role;
                if !has_own_meaning && !matches!(role, Role::Resource | Role::Quality) {
                    verb.text = "changed".to_owned();
                }
            }
            _ => {}
        }
    }
}

/// Rewrites "disks that we do not use" as "disks that we do unused". With an object, as in "do not
/// use TLS", the verb says nothing and its negation belongs to the object.
pub fn join_disuse(words: &mut Vec<Word>) {
    const NEGATIONS: [&str; 11] = [
        "not", "dont", "doesnt", "arent", "isnt", "havent", "hasnt", "never", "longer", "nobody",
        "nothing",
    ];
    const REACH: usize = 3;
    let ends_clause = |next: &Word| {
        next.opens_clause
            || matches!(
                &*next.text,
                "by" | "any" | "anymore" | "for" | "in" | "since" | "within" | "lately"
            )
    };
    let Some(verb) =
        words.iter().position(|it| matches!(&*it.text, "use" | "uses" | "used" | "using"))
    else {
        return;
    };
    let negation = (0..verb).rev().take(REACH).find(|&at| NEGATIONS.contains(&&*words[at].text));
    if let Some(negation) = negation.filter(|_| words.get(verb + 1).is_none_or(ends_clause)) {
        let start = negation - usize::from(negation > 0 && words[negation - 1].text == "no");
        words[verb].text = "unused".to_owned();
        words.drain(start..verb);
    }
}

/// Rewrites "the logs in a pod" as "the logs within a pod", since the vocabulary would read "log
/// in".
pub fn part_logs_from_logins(words: &mut [Word]) {
    for at in 1..words.len() {
        let is_done_by = at > 1 && matches!(&*words[at - 2].text, "who" | "user" | "someone");
        if words[at - 1].text == "logs" && matches!(&*words[at].text, "in" | "on") && !is_done_by {
            words[at].text = "within".to_owned();
        }
    }
}

/// Rewrites "what did alice do" as "what did alice activity", which has the noun that entries use.
pub fn ask_for_activity(words: &mut [Word]) {
    let asks = |word: &Word| matches!(&*word.text, "what" | "whats" | "everything");
    let Some(what) = words.iter().position(asks) else { return };
    let mut is_past = false;
    for at in what + 1..words.len() {
        let ends_clause = words.get(at + 1).is_none_or(|next| {
            next.opens_clause
                || matches!(&*next.text, "in" | "on" | "since" | "between" | "during" | "last")
                || matches!(
                    &*next.text,
                    "yesterday" | "today" | "this" | "recently" | "lately" | "over"
                )
        });
        match &*words[at].text {
            "do" | "done" | "doing" if is_past && ends_clause => {}
            "did" if at > what + 1 && ends_clause => {}
            word => {
                is_past |= matches!(word, "did" | "has" | "been");
                continue;
            }
        }
        words[at].text = "activity".to_owned();
        return;
    }
}

/// Rewrites "the notebooks people left running" as "the notebooks they left running". Whoever did
/// it is not what is asked about.
pub fn drop_actors(words: &mut [Word]) {
    for at in 1..words.len().saturating_sub(1) {
        let verb = &*words[at + 1].text;
        let is_actor = matches!(&*words[at].text, "people" | "someone" | "somebody" | "anyone")
            && (verb.ends_with("ed") || matches!(verb, "left" | "forgot" | "made" | "ran"))
            && (words[at - 1].text.ends_with('s')
                || matches!(&*words[at - 1].text, "if" | "that" | "whether"));
        let is_doer = matches!(&*words[at].text, "someone" | "somebody" | "anyone" | "anybody")
            && words[at - 1].text == "did";
        if is_actor || is_doer {
            words[at].text = "they".to_owned();
        }
    }
}

/// "Whose key is this" asks for the owner, while "keys whose age..." does not.
pub fn ask_for_owner(words: &mut [Word]) {
    if let Some(first) = words.first_mut().filter(|first| first.text == "whose") {
        first.text = "owner".to_owned();
    }
}

/// "Which AZ" asks for a zone, while `az` is Azure's command.
pub fn name_zone(words: &mut [Word]) {
    for at in 1..words.len() {
        let is_counted = matches!(&*words[at - 1].text, "multi" | "multiple" | "single" | "one");
        if words[at].text == "az"
            && words[at].is_capitalized
            && words[at].shape == Shape::Alone
            && !is_counted
        {
            words[at].text = "azs".to_owned();
        }
    }
}

/// In "the old A record" the letter is a type of record, and no article.
pub fn name_address_record(words: &mut [Word]) {
    for at in 1..words.len().saturating_sub(1) {
        let is_letter =
            words[at].text == "a" && words[at].is_capitalized && !words[at].opens_clause;
        if is_letter
            && words[at - 1].text != "an"
            && words[at + 1].text.starts_with("record")
            && !words[at - 1].is_capitalized
        {
            words[at].text = "dns".to_owned();
        }
    }
}
