//! Turns of speech that ask for a change.

use crate::search::text::{ArchivedLexicon, Role, Shape, Word, singular};

impl ArchivedLexicon {
    /// Rewrites "I want it stopped" as "I want it stop", which reads as a request.
    pub fn undo_participles(&self, words: &mut [Word]) {
        for at in 2..words.len() {
            let [wish, thing, word] = [2, 1, 0].map(|back| &*words[at - back].text);
            if matches!((wish, thing), ("want" | "need", "it" | "them")) && word.ends_with("ed") {
                let mut bases =
                    (1..=3).filter_map(|ending| word.get(..word.len().checked_sub(ending)?));
                if let Some(length) = bases.find(|base| self.has_word(base)).map(str::len) {
                    words[at].text.truncate(length);
                }
            }
        }
    }

    /// Rewrites "fix it by enabling versioning" as "enable versioning because fix it".
    pub fn lead_with_means(&self, words: &mut [Word]) {
        let is_means = |pair: &[Word]| pair[0].text == "by" && pair[1].text.ends_with("ing");
        let Some(by) = words.windows(2).position(is_means).filter(|&by| by + 2 < words.len())
        else {
            return;
        };
        let is_verb = |word: &str| {
            let senses = self.phrases.find(word).into_iter().flat_map(|it| self.senses.get(it));
            senses.take(1).any(|sense| Role::from_byte(sense.role) == Role::Verb)
        };
        let bare = words[by + 1].text.trim_end_matches("ing");
        let undoubled = bare.get(..bare.len().saturating_sub(1)).unwrap_or_default();
        let forms = [format!("{bare}e"), bare.to_owned(), undoubled.to_owned()];
        let verb = forms.into_iter().find(|form| is_verb(form));
        if let Some(verb) = verb.filter(|_| by > 0 && is_verb(&words[0].text)) {
            if matches!(&*words[by + 2].text, "it" | "them") {
                // What "it" is comes first, so that stays where it is.
                (words[0].text, words[by].text) = ("about".to_owned(), "then".to_owned());
                (words[by + 1].text, words[by].opens_clause) = (verb, true);
                return;
            }
            (words[by].text, words[by + 1].text) = ("because".to_owned(), verb);
            (words[0].opens_clause, words[by + 1].opens_clause) = (false, true);
            words[..=by].rotate_right(1);
            words.rotate_left(by + 1);
        }
    }

    /// Rewrites "turn versioning off" as "turn off versioning", where the verb is a phrase, and
    /// "take the label off the node" as "take off the label from the node".
    pub fn join_particles(&self, words: &mut Vec<Word>) {
        const PARTICLES: [&str; 13] = [
            "away", "on", "off", "up", "down", "out", "back", "public", "private", "active",
            "inactive", "offline", "online",
        ];
        /// How many runs of text may stand between a verb and its particle.
        const REACH: usize = 9;
        let is_particle =
            |word: &Word| word.shape == Shape::Alone && PARTICLES.contains(&&*word.text);
        let is_verb = |first: &Word, second: &Word| {
            let phrase = [&singular(&first.text), " ", &second.text].concat();
            first.shape == Shape::Alone && !self.verb(&phrase).1.is_empty()
        };
        for at in 1..words.len() {
            // In "make a private bucket" the word describes the noun that follows, and "make it not
            // public" is not "make public".
            if !is_particle(&words[at])
                || matches!(
                    &*words[at - 1].text,
                    "a" | "an" | "the" | "new" | "not" | "longer" | "less" | "from"
                )
            {
                continue;
            }
            let is_passed = |word: &Word| {
                !is_particle(word)
                    || word.text == "back"
                    || (word.text == "on" && words[at].text == "away")
            };
            let verb = (0..at)
                .rev()
                .take_while(|&verb| {
                    words[at].chunk - words[verb].chunk <= REACH
                        && !words[verb + 1].opens_clause
                        && is_passed(&words[verb])
                })
                .find(|&verb| is_verb(&words[verb], &words[at]));
            let Some(verb) = verb.filter(|&verb| verb + 1 < at) else { continue };
            let has_source = words[at].text == "off"
                && matches!(&*words[verb].text, "take" | "strip")
                && words.get(at + 1).is_some_and(|next| !next.opens_clause && next.text != "of");
            words[verb + 1..=at].rotate_right(1);
            if has_source {
                words.insert(at + 1, Word { text: "from".to_owned(), ..words[verb + 1] });
            } else if words[at].text == "back" {
                // "Spin it back up" has no backup.
                words[at].text = "again".to_owned();
            }
        }
    }
}

/// Rewrites "turn it off and on" as "restart it", so that it is not taken for "turn it off".
pub fn join_power_cycle(words: &mut Vec<Word>) {
    let find = |from: usize, texts: &[&str]| {
        (from..words.len()).find(|&at| texts.contains(&&*words[at].text))
    };
    let Some(verb) = find(0, &["turn", "switch", "power"]) else { return };
    let Some(off) = find(verb, &["off"]) else { return };
    let Some(on) = find(off, &["on"]).filter(|&on| on > off + 1) else { return };
    if words[off + 1..on].iter().all(|it| matches!(&*it.text, "and" | "then" | "back")) {
        words[verb].text = "restart".to_owned();
        words.drain(off..=on);
    }
}

/// Rewrites "open 443 on the firewall" as "open port 443 on the firewall".
pub fn name_port(words: &mut Vec<Word>) {
    if let [verb, number, place, ..] = &words[..]
        && matches!(&*verb.text, "open" | "allow")
        && number.text.parse::<u16>().is_ok()
        && matches!(&*place.text, "on" | "in" | "from" | "to")
    {
        words.insert(1, Word { text: "port".to_owned(), opens_clause: false, ..*verb });
    }
}

/// Rewrites "make the disk 1 TB" as "set the disk 1 TB". Only "make a disk" creates one.
pub fn tell_making_from_changing(words: &mut [Word]) {
    let Some(at) = words.iter().position(|word| word.text == "make") else { return };
    let is_existing = match words.get(at + 1).map(|next| &*next.text) {
        None | Some("a" | "an" | "new" | "another" | "me" | "us" | "one" | "sure") => false,
        Some("the" | "this" | "that" | "my" | "our" | "it") => true,
        Some(_) => words[at..].iter().any(|word| {
            word.shape == Shape::Value || (word.text == "only" && word.shape == Shape::Joined)
        }),
    };
    if is_existing {
        words[at].text = "set".to_owned();
    }
}

/// Rewrites "the queue needs to be deleted" and "I need the queue deleted" as "..., delete it".
pub fn undo_passive(words: &mut Vec<Word>) {
    const VERBS: [(&str, &str); 9] = [
        ("deleted", "delete"),
        ("removed", "remove"),
        ("terminated", "terminate"),
        ("stopped", "stop"),
        ("started", "start"),
        ("restarted", "restart"),
        ("rebooted", "reboot"),
        ("rotated", "rotate"),
        ("revoked", "revoke"),
    ];
    let Some((last, before)) = words.split_last() else { return };
    let Some(&(_, verb)) = VERBS.iter().find(|(participle, _)| *participle == last.text) else {
        return;
    };
    let texts: Vec<&str> = before.iter().map(|word| &*word.text).collect();
    let selects = |word: &&str| {
        matches!(*word, "that" | "which" | "what" | "when" | "who" | "with" | "was" | "last")
    };
    let end = match texts[..] {
        _ if texts.iter().any(selects) => return,
        [.., "needs" | "has", "to", "be"] => texts.len() - 3,
        ["i" | "we", "need" | "want", "the" | "this", .., noun] if !noun.ends_with('s') => {
            texts.len()
        }
        _ => return,
    };
    let word = |text: &str, opens_clause| Word { text: text.to_owned(), opens_clause, ..*last };
    let request = [word(verb, true), word("it", false)];
    words.truncate(end);
    words.extend(request);
}

/// Rewrites "keep the logs for 30 days" as "set retention of the logs for 30 days".
pub fn name_retention(words: &mut Vec<Word>) {
    let is_period =
        |word: &Word| matches!(&*singular(&word.text), "day" | "week" | "month" | "year");
    if let [verb, rest @ ..] = &words[..]
        && matches!(&*verb.text, "keep" | "retain")
        && rest.iter().any(is_period)
    {
        let word =
            |text: &str| Word { text: text.to_owned(), opens_clause: text == "set", ..*verb };
        let request = ["set", "retention", "of"].map(word);
        words.splice(..1, request);
    }
}

/// Rewrites the openings that ask for a change without a verb of change.
pub fn name_verb(words: &mut Vec<Word>) {
    match &mut words[..] {
        // These nouns are verbs here: "comment on the issue", and "log in to Azure".
        [first, next, ..] if first.text == "comment" && next.text == "on" => {
            next.text = std::mem::replace(&mut first.text, "add".to_owned());
            let on = Word { text: "on".to_owned(), ..*next };
            words.insert(2, on);
        }
        [first, next, rest @ ..]
            if matches!(&*first.text, "log" | "sign")
                && next.text == "in"
                && rest.first().is_some_and(|it| {
                    matches!(&*it.text, "to" | "with" | "as" | "interactively")
                }) =>
        {
            first.text = "connect".to_owned();
        }
        _ => {}
    }
}

/// Rewrites "drop the deployment to 2 replicas" as "reduce...", so that it is not taken for "delete
/// it", and "take it to 2" as "set...". With "again", "run" becomes "rerun" and "open" "reopen".
pub fn name_setting_or_rerun(words: &mut [Word]) {
    let is_amount = |pair: &[Word]| {
        pair[0].text == "to" && (pair[1].text == "zero" || pair[1].shape == Shape::Value)
    };
    let has_amount = words.windows(2).any(is_amount);
    let is_repeated = words.last().is_some_and(|last| last.text == "again");
    for at in 0..words.len() {
        let is_led =
            words[..at].last().is_some_and(|it| matches!(&*it.text, "please" | "you" | "to"));
        if !(words[at].opens_clause || is_led || words[at].text == "drop") {
            continue;
        }
        match &*words[at].text {
            "cut" | "drop" if has_amount => words[at].text = "reduce".to_owned(),
            "take" | "raise" | "flip" if has_amount => words[at].text = "set".to_owned(),
            "run" | "trigger" if is_repeated => words[at].text = "rerun".to_owned(),
            "open" if is_repeated => words[at].text = "reopen".to_owned(),
            _ => {}
        }
    }
}

/// Rewrites "let the bucket accept HTTP" as "allow...", while "let me see" asks for no change.
pub fn name_permission(words: &mut [Word]) {
    for at in 0..words.len().saturating_sub(1) {
        let opens = words[at].opens_clause
            || matches!(&*words[at - 1].text, "so" | "please" | "someone" | "you");
        let is_for_speaker = matches!(&*words[at + 1].text, "me" | "us");
        if words[at].text == "let" && opens && !words[at].is_possessive && !is_for_speaker {
            words[at].text = "allow".to_owned();
        }
    }
}

/// Rewrites "stop enforcing HTTPS" as "disable HTTPS", so that nothing is taken to be stopped.
pub fn name_disabling(words: &mut Vec<Word>) {
    let Some(at) = words.iter().position(|word| word.text == "stop") else { return };
    words[at].text = match words.get(at + 1).map(|next| &*next.text) {
        Some("enforcing" | "forcing" | "requiring" | "keeping" | "taking") => "disable".to_owned(),
        Some("allowing" | "accepting") => "block".to_owned(),
        _ => return,
    };
    words.remove(at + 1);
}

/// Rewrites `kubectl label pod web tier-`, whose last hyphen removes the label.
pub fn name_removal(words: &mut Vec<Word>) {
    if let [tool, verb, .., last] = &words[..]
        && tool.text == "kubectl"
        && matches!(&*verb.text, "label" | "annotate" | "taint")
        && last.ends_in_hyphen
        && last.chunk != verb.chunk
    {
        let noun = if verb.text == "annotate" { "annotation" } else { &verb.text };
        let request = ["remove", noun, "from"].map(|text| Word { text: text.to_owned(), ..*verb });
        let key = last.chunk;
        words.retain(|word| word.chunk != key);
        words.splice(1..2, request);
    }
}
