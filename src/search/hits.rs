//! Runs one search: judges the candidates, decides between an answer and a miss, and picks the
//! hits.

use super::index::ArchivedTables;
use super::index::rank::Ranker;
use super::judge::{self, Difference, Fit};
use super::sentence::{Request, Sentence};
use super::text::Actions;
use super::{Hit, Miss, Outcome, Query, Signals, cited, intent};

/// An established entry scores from here to 1, and any other less.
const ANSWER: f32 = 0.5;
/// How much of an established entry's score is its nearness, which only breaks ties of fit.
const TIE_BREAK: f32 = 0.02;
/// Another provider's entry whose score is this close to the best one's may as well be meant.
const PROVIDER_TIE: f32 = 0.06;
/// So may a write to another kind of thing whose fit is this close.
const WRITE_TIE: Fit = 0.06;
/// The promise at which an entry that is not established scores three quarters of what it can.
const PROMISE_SCALE: f32 = 4.0;
/// An audit whose thing is not named answers if it is this near.
const CLEARLY_NEAR: f32 = 0.55;

/// Without a limit, a search has at most this many hits.
const DEFAULT_HITS: usize = 5;
/// Without a limit, a miss lists the hits with this much promise, and within this much of the best.
const PROMISING: f32 = -3.0;
const NEAR_THE_BEST: f32 = 3.0;
/// What an established entry counts as, beside the promise of the others.
const ESTABLISHED: f32 = 9.0;
/// It brings the best possible score under [`ANSWER`].
const MISS_SCALE: f32 = 0.49;
/// Without a limit, an answer is followed by at most this many entries that do the job too.
const ALTERNATIVES: usize = 2;

/// `passing` are the entries that the query's filter leaves, if it has one.
pub fn find(tables: &ArchivedTables, query: &Query<'_>, passing: Option<&[u32]>) -> Outcome {
    let (sentence, _) = intent::read(tables, query.intent);
    let mut hits = judge_candidates(tables, query.intent, &sentence, passing);
    hits.sort_unstable_by(|a, b| b.score.total_cmp(&a.score).then(a.entry.cmp(&b.entry)));

    let is_hidden = |hit: &Hit| !query.include_mutations && tables.entries[hit.entry].is_write();
    let miss = match hits.first().filter(|best| best.score >= ANSWER) {
        None => Some(Miss::NoAnswer),
        Some(best) if is_hidden(best) => Some(Miss::HiddenMutation),
        Some(_) => tied_providers(tables, &sentence, &hits).map(Miss::SeveralProviders),
    };
    hits.retain(|hit| !is_hidden(hit));
    hits.truncate(query.limit.unwrap_or_else(|| worth_listing(&hits, miss.is_some())));
    if miss.is_none() {
        hits[0].difference = None;
    } else if hits.first().is_some_and(|best| best.score >= ANSWER) {
        // No hit of a miss may score as an answer does, and their order stays.
        hits.iter_mut().for_each(|hit| hit.score *= MISS_SCALE);
    }
    Outcome { hits, miss }
}

/// An entry that is near enough to be judged.
struct Candidate {
    entry: u32,
    nearness: f32,
    verdict: Result<Fit, Difference>,
}

fn judge_candidates(
    tables: &ArchivedTables,
    intent: &str,
    sentence: &Sentence,
    passing: Option<&[u32]>,
) -> Vec<Hit> {
    let cited = cited::entries(tables, intent, sentence, passing);
    let near: Vec<(u32, f32)> = Ranker::new(tables, sentence).candidates(passing).collect();
    let has_neighbour = |write: u32| {
        let is_meant =
            |&(read, _): &(u32, f32)| judge::is_meant_instead(tables, sentence, write, read);
        tables.entry(write).is_write() && near.iter().any(is_meant)
    };
    let as_cited = |&entry: &u32| Candidate { entry, nearness: 1.0, verdict: Ok(1.0) };
    let mut candidates: Vec<Candidate> = cited.iter().flatten().map(as_cited).collect();
    for &(entry, nearness) in &near {
        let verdict = match (&cited, judge::judge(tables, sentence, entry, nearness)) {
            (Some(cited), _) if cited.contains(&entry) => continue,
            (Some(_), Ok(_)) => Err(Difference::OtherThing),
            (None, Ok(_)) if sentence.is_cut_short => Err(Difference::Narrower),
            (None, Ok(_)) if has_neighbour(entry) => Err(Difference::OtherThing),
            (_, verdict) => verdict,
        };
        candidates.push(Candidate { entry, nearness, verdict });
    }
    if cited.is_none() && !sentence.is_cut_short {
        settle_unnamed(sentence, &mut candidates);
        unsettle_rival_writes(tables, &mut candidates);
    }
    candidates.into_iter().map(|candidate| hit(tables, sentence, candidate)).collect()
}

fn hit(tables: &ArchivedTables, sentence: &Sentence, candidate: Candidate) -> Hit {
    let Candidate { entry, nearness, verdict } = candidate;
    let (score, difference, signals) = match verdict {
        Ok(fit) => {
            let above = (1.0 - TIE_BREAK) * fit + TIE_BREAK * nearness;
            (ANSWER + (1.0 - ANSWER) * above, Difference::Alternative, None)
        }
        Err(difference) => {
            let signals = judge::signals(tables, sentence, entry, nearness, &difference);
            let promise = signals.promise();
            let share = (1.0 + promise / (PROMISE_SCALE + promise.abs())) / 2.0;
            (ANSWER * share, difference, Some(signals))
        }
    };
    Hit { entry: entry as usize, score, difference: Some(difference), signals }
}

/// "What is still open in PagerDuty" names no thing, but only one entry can be meant. That one is
/// then the answer.
fn settle_unnamed(sentence: &Sentence, candidates: &mut [Candidate]) {
    if sentence.providers.is_empty() || candidates.iter().any(|it| it.verdict.is_ok()) {
        return;
    }
    let nearest = candidates.iter().map(|it| it.nearness).fold(CLEARLY_NEAR, f32::max);
    let mut unnamed = candidates.iter_mut().filter(|it| it.verdict == Err(Difference::Unnamed));
    if let (Some(only), None) = (unnamed.next(), unnamed.next())
        && (only.nearness >= nearest || sentence.request == Request::Check)
    {
        only.verdict = Ok(0.0);
    }
}

/// "Deactivate the AWS key" fits an access key as well as a KMS key. In doubt, neither is the
/// answer.
fn unsettle_rival_writes(tables: &ArchivedTables, candidates: &mut [Candidate]) {
    let kind = |it: &Candidate| (tables.entry(it.entry).provider.get(), tables.thing_of(it.entry));
    let writes = || {
        let is_write = |it: &&Candidate| {
            tables.entry(it.entry).is_write() && tables.entry(it.entry).declares_job()
        };
        candidates
            .iter()
            .filter(is_write)
            .filter_map(|it| Some((*it.verdict.as_ref().ok()?, kind(it))))
    };
    let Some((best, (provider, thing))) = writes().max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return;
    };
    if writes().any(|(fit, kind)| kind.0 == provider && kind.1 != thing && fit >= best - WRITE_TIE)
    {
        for rival in candidates.iter_mut().filter(|it| it.verdict.is_ok()) {
            rival.verdict = Err(Difference::Unnamed);
        }
    }
}

/// How many of the sorted `hits` a caller who set no limit is shown.
fn worth_listing(hits: &[Hit], is_miss: bool) -> usize {
    let established = hits.iter().take_while(|hit| hit.signals.is_none()).count();
    if !is_miss {
        return established.min(1 + ALTERNATIVES);
    }
    let promises = || hits.iter().filter_map(|hit| hit.signals.as_ref().map(Signals::promise));
    let best = if established > 0 { Some(ESTABLISHED) } else { promises().next() };
    let least = best.map_or(PROMISING, |best| f32::max(PROMISING, best - NEAR_THE_BEST));
    DEFAULT_HITS.min(established + promises().take_while(|&promise| promise >= least).count())
}

/// The providers that an intent which names none could be meant for, if there are several. A change
/// such as "delete" could be meant for any provider that has its kind of thing, even one with no
/// entry to make it. One such as "cordon" belongs to the providers that have it.
fn tied_providers(
    tables: &ArchivedTables,
    sentence: &Sentence,
    hits: &[Hit],
) -> Option<Vec<String>> {
    let best = hits.first().filter(|_| sentence.providers.is_empty())?;
    let is_write = tables.entries[best.entry].is_write();
    let is_generic = sentence.request.asks_for(Actions::GENERIC)
        || (is_write && tables.does(best.entry as u32, Actions::DELETE));
    let has_thing =
        |hit: &Hit| is_generic && judge::shares_thing(tables, sentence, hit.entry as u32);
    let is_rival = |hit: &&Hit| {
        hit.score >= f32::max(ANSWER, best.score - PROVIDER_TIE)
            || (is_write && (hit.score >= ANSWER || has_thing(hit)))
    };
    let rivals = hits.iter().filter(is_rival);
    let providers = rivals.filter_map(|hit| tables.entries[hit.entry].provider.get().present());
    let mut names: Vec<&str> = providers.map(|provider| tables.name(provider)).collect();
    names.sort_unstable();
    names.dedup();
    (names.len() > 1).then(|| names.into_iter().map(str::to_owned).collect())
}
