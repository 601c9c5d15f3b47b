//! Picks the entries that share the most with an intent, for `evidence` to judge one by one.

use super::index::ArchivedTables;
use super::intent::Intent;

/// How many reads are judged, and how many writes. A search returns no more hits than this.
const SHORTLIST: usize = 20;
/// What being of the intent's provider adds, against a term's weight of about 1.
const PROVIDER_WEIGHT: f32 = 1.0;
/// Scores are summed as integers, which is faster.
const FIXED_POINT: f32 = 1024.0;

/// The best reads and the best writes among `passing`, kept apart so that neither crowds the other out.
pub fn shortlist(
    tables: &ArchivedTables,
    intent: &Intent,
    passing: Option<&[u32]>,
) -> impl Iterator<Item = u32> {
    let needs = intent.needs.iter().filter_map(|need| Some((need.token.term?, need.worth)));
    let providers = intent.providers.iter().map(|&provider| (provider, PROVIDER_WEIGHT));
    let mut scores = vec![0_u32; tables.entry_count()];
    for (term, weight) in needs.chain(providers) {
        let weight = (weight * FIXED_POINT) as u32;
        for posting in tables.postings.get(term) {
            scores[posting.entry.to_native() as usize] +=
                weight * (u32::from(posting.strength) + u32::from(posting.share));
        }
    }
    let (mut reads, mut writes) = (Best::default(), Best::default());
    let mut offer = |entry: u32| {
        if !tables.is_deprecated(entry) {
            let best = if tables.is_write(entry) { &mut writes } else { &mut reads };
            best.offer(scores[entry as usize], entry);
        }
    };
    match passing {
        Some(passing) => passing.iter().copied().for_each(&mut offer),
        None => (0..tables.ids.len()).for_each(&mut offer),
    }
    reads.kept.into_iter().chain(writes.kept).map(|(_, entry)| entry)
}

/// The highest scores offered so far, in order. Of equal ones, the first offered is kept.
#[derive(Default)]
struct Best {
    kept: Vec<(u32, u32)>,
    score_to_beat: u32,
}

impl Best {
    fn offer(&mut self, score: u32, entry: u32) {
        if score <= self.score_to_beat {
            return;
        }
        let place = self.kept.partition_point(|&(kept, _)| kept >= score);
        self.kept.insert(place, (score, entry));
        self.kept.truncate(SHORTLIST);
        self.score_to_beat = self.kept.get(SHORTLIST - 1).map_or(0, |&(last, _)| last);
    }
}
