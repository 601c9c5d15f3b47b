//! Judges whether one entry does the job that an intent asks for.
//!
//! An entry is *established* as an answer when the agreement runs both ways:
//!
//! 1. The intent asks for all of one of the entry's wordings ([`agreement`]). So an audit does not
//!    answer a request for everything, nor a write one with another verb or object.
//! 2. The entry accounts for all of the intent ([`accounting`]). So a condition that the entry
//!    neither tests nor shows makes it a miss.
//!
//! The first needs the same [`subject`] too. The second has rules for [`reads`] and for
//! [`changes`], and [`extent`] tells one thing from many.
//!
//! An entry that declares no job cannot be held to that, and has a second chance in [`undeclared`].

mod accounting;
mod agreement;
mod changes;
mod difference;
mod extent;
mod neighbour;
mod preference;
mod provider;
mod reads;
mod signals;
mod subject;
mod undeclared;

pub use difference::Difference;
pub use neighbour::is_meant_instead;
pub use provider::is_for_provider;
pub use signals::signals;

use super::index::{ArchivedTables, Facts, Source};
use super::sentence::{Mention, Number, Request, Sentence};
use super::text::{Class, Role, Term};

/// How closely an established entry fits, from 0 to 1. It only orders entries that all do the job.
pub type Fit = f32;

/// One entry, set against one intent.
struct Case<'a> {
    tables: &'a ArchivedTables,
    intent: &'a Sentence,
    entry: u32,
    /// See [`subject::is_about_service`].
    is_about_service: bool,
}

/// `nearness` is what [`super::index::rank`] found.
pub fn judge(
    tables: &ArchivedTables,
    intent: &Sentence,
    entry: u32,
    nearness: f32,
) -> Result<Fit, Difference> {
    let case = Case::new(tables, intent, entry);
    if !(is_for_provider(tables, intent, entry) || provider::speaks_of_provider(&case)) {
        return Err(Difference::OtherProvider);
    }
    let info = tables.entry(entry);
    if info.is_write() && !intent.request.is_change() {
        return Err(Difference::OtherAction);
    }
    if is_other_kind(&case) {
        return Err(Difference::OtherThing);
    }
    let case = Case { is_about_service: subject::is_about_service(&case), ..case };
    let mut verdict = Err(Difference::OtherAction);
    for wording in tables.wordings.get(entry) {
        let agreed = agreement::agree(&case, wording);
        // Why a phrase was not asked for says little about how the job differs.
        if agreed.is_err() && wording.source() != Source::Job && info.declares_job() {
            continue;
        }
        verdict = match (verdict, agreed.and_then(|it| accounting::account(&case, wording, &it))) {
            (Ok(best), Ok(fit)) => Ok(f32::max(best, fit)),
            (Ok(fit), Err(_)) | (Err(_), Ok(fit)) => Ok(fit),
            (Err(known), Err(found)) => Err(known.max(found)),
        };
    }
    let fit =
        if info.declares_job() { verdict } else { undeclared::judge(&case, verdict, nearness) }?;
    changes::standing_doubt(&case).map_or(Ok(fit), |doubt| Err(Difference::Doubt(doubt)))
}

/// Whether the intent has a label that names a kind of thing which the entry's job does not.
fn is_other_kind(case: &Case<'_>) -> bool {
    case.tables.entry(case.entry).declares_job()
        && case.intent.subject().is_some_and(|subject| {
            subject.is_kind
                && !case.is_labelled_place(subject)
                && !case.facts(subject).has_any(Facts::IDENTITY | Facts::KIND)
        })
}

/// Whether the entry's job is about the things and services that the intent names.
pub fn shares_thing(tables: &ArchivedTables, intent: &Sentence, entry: u32) -> bool {
    let case = Case::new(tables, intent, entry);
    let mut things = intent
        .mentions
        .iter()
        .filter(|it| it.role.is_thing() || it.role == Role::Service)
        .peekable();
    things.peek().is_some() && things.all(|thing| case.facts(thing).has_any(Facts::IDENTITY))
}

impl<'a> Case<'a> {
    fn new(tables: &'a ArchivedTables, intent: &'a Sentence, entry: u32) -> Self {
        Self { tables, intent, entry, is_about_service: false }
    }

    fn facts(&self, mention: &Mention) -> Facts {
        mention.term.map_or(Facts::NONE, |term| self.tables.facts_of(self.entry, term))
    }

    /// Whether a label's scope only says where to look, since something else is asked for: "list
    /// the members (GitHub organization)".
    fn is_labelled_place(&self, mention: &Mention) -> bool {
        let is_other = |it: &Mention| {
            (it.is_asked && it.role == Role::Resource)
                || (it.is_kind && it.words.start > mention.words.start)
        };
        mention.role == Role::Scope && self.intent.mentions.iter().any(is_other)
    }

    fn thing(&self) -> Option<Term> {
        self.tables.thing_of(self.entry)
    }

    /// Whether the entry is about one named thing of a kind that the intent never mentions.
    fn has_unasked_parent(&self) -> bool {
        let is_single = |mention: &Mention| {
            // "SNS subscriptions" does not mention a topic, though "describe my lambda" does a
            // function.
            let is_said = !mention.is_main_thing || mention.term == self.thing();
            is_said && self.facts(mention).has_any(Facts::SINGLE)
        };
        self.tables.entry(self.entry).takes_one() && !self.intent.mentions.iter().any(is_single)
    }

    /// Whether the entry reads about one resource of any kind, and `mention` says which kind: "who
    /// changed this *bucket*".
    fn is_any_resource(&self, mention: &Mention) -> bool {
        let resource = self.tables.lexicon.resource.get();
        // The job's own thing comes first. In "the run history of a job" it is another history.
        let opens_with_job = || {
            let first = self.intent.mentions.iter().find(|it| it.role != Role::Provider);
            let head = self.thing();
            let is_labelled = !self.tables.lexicon.is_in(Class::Attribute, head)
                && self.intent.mentions.iter().any(|it| it.is_kind && it.term == head);
            head != Some(resource) && (is_labelled || head == first.and_then(|it| it.term))
        };
        matches!(mention.role, Role::Service | Role::Resource)
            && mention.term != self.thing()
            && mention.number == Number::One
            && !mention.is_negated
            && self.intent.request == Request::Read
            && self.tables.facts_of(self.entry, resource).has_any(Facts::SINGLE)
            && opens_with_job()
    }

    fn lacks(&self, mention: &Mention) -> Difference {
        Difference::Lacks(self.intent.text(mention.words.clone()))
    }
}
