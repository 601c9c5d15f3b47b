//! Orders the entries that all do the job. Nothing here can make or unmake an answer.

use super::agreement::{Agreement, stands_for};
use super::{Case, Fit};
use crate::search::index::{ArchivedWording, Facts, Source};
use crate::search::sentence::{Mention, Number, Request};
use crate::search::text::Role;

/// The intent has a synonym of the wording's verb.
const SYNONYM: Fit = 0.01;
/// It matches one of the entry's phrases, and not its job.
const PHRASE: Fit = 0.02;
/// It is a rule, which an audit settles more directly than a list does.
const NO_AUDIT: Fit = 0.02;
/// Its provider is not the one named, as Entra ID is not Azure.
const BY_FAMILY: Fit = 0.1;
const OTHER_SUBJECT: Fit = 0.08;
/// One of the intent and the entry is about a single thing, and the other about many.
const OTHER_NUMBER: Fit = 0.12;
/// The entry's rows are not the things that the intent wants every one of.
const OTHER_ROWS: Fit = 0.24;
/// A label asks for a whole kind, though its "details" fit an entry for one thing well.
const ONE_OF_A_KIND: Fit = 0.4;

/// What is taken off the fit of an entry that is established by `wording`.
pub fn penalty(case: &Case<'_>, wording: &ArchivedWording, agreement: &Agreement) -> Fit {
    let (intent, info) = (case.intent, case.tables.entry(case.entry));
    let (is_check, is_phrase) = (intent.request == Request::Check, wording.source() != Source::Job);
    let is_head = |mention: &Mention| stands_for(case, mention, wording.head.get());
    let is_synonym =
        matches!(intent.request, Request::Change(verb) if verb.term != Some(wording.verb.get()));
    let is_one_of_many = intent.mentions.iter().any(|mention| {
        mention.is_particular && mention.role == Role::Resource && {
            let facts = case.facts(mention);
            facts.has_any(Facts::IDENTITY) && !facts.has_any(Facts::SINGLE)
        }
    });
    // A label or a rule is about every thing of its kind, unless the rest picks one out.
    let takes_one_of_all = intent.subject().is_some_and(|subject| {
        (subject.is_kind || is_check)
            && case.facts(subject).has_any(Facts::SINGLE)
            && !intent.mentions.iter().any(|mention| mention.is_particular)
    });
    // "Which node is each pod on" wants a row for each pod.
    let has_other_rows = intent.mentions.iter().enumerate().any(|(at, it)| {
        let is_in_phrase = is_phrase && agreement.exact >> at & 1 == 1;
        it.number == Number::Every
            && it.role == Role::Resource
            && !it.is_main_thing
            && !is_head(it)
            && !is_in_phrase
    });
    let is_by_family =
        !intent.providers.is_empty() && !intent.providers.contains(&info.provider.get());
    let has_other_subject = intent.subject().is_some_and(|it| !is_head(it)) && !info.is_audit();
    let penalties = [
        (is_synonym, SYNONYM),
        (is_phrase, PHRASE),
        (is_by_family, BY_FAMILY),
        (is_check && !info.is_audit(), NO_AUDIT),
        (has_other_subject, if is_check { 2.0 * OTHER_SUBJECT } else { OTHER_SUBJECT }),
        (case.has_unasked_parent(), OTHER_NUMBER),
        (is_one_of_many && !info.is_write(), OTHER_NUMBER),
        (has_other_rows, OTHER_ROWS),
        (takes_one_of_all, if is_check { OTHER_ROWS } else { ONE_OF_A_KIND }),
    ];
    penalties.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).sum()
}
