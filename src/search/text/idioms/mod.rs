//! Rewrites the turns of speech that a vocabulary line cannot hold, because their words may stand
//! apart or be any verb. Each becomes words that the vocabulary does have.

mod changes;
mod questions;

use super::lexicon::ArchivedLexicon;
use super::words::Word;

impl ArchivedLexicon {
    pub(super) fn rewrite_idioms(&self, words: &mut Vec<Word>) {
        self.undo_participles(words);
        changes::undo_passive(words);
        changes::join_power_cycle(words);
        self.join_particles(words);
        self.lead_with_means(words);
        changes::name_setting_or_rerun(words);
        changes::name_port(words);
        changes::name_retention(words);
        changes::name_verb(words);
        changes::name_permission(words);
        changes::name_disabling(words);
        changes::name_removal(words);
        changes::tell_making_from_changing(words);

        self.ask_for_history(words);
        questions::ask_for_activity(words);
        questions::ask_for_owner(words);
        questions::join_disuse(words);
        questions::drop_actors(words);
        questions::name_zone(words);
        questions::name_address_record(words);
        questions::part_logs_from_logins(words);
    }
}
