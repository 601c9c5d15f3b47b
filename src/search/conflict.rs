//! The disagreements between an intent and an entry that no number of shared words makes up for.

use std::fmt;

use super::action::Ask;
use super::index::ArchivedTables;
use super::intent::Intent;
use super::lexicon::NO_TERM;
use super::token::Term;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Conflict {
    OtherProvider,
    OtherService,
    OtherAction,
    OtherObject,
    UnaskedWrite,
}

/// Completes "The entry...".
impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherProvider => "is for another provider",
            Self::OtherService => "is for another service",
            Self::OtherAction => "does not do the action asked for",
            Self::OtherObject => "is about another kind of thing",
            Self::UnaskedWrite => "makes a change that was not asked for",
        })
    }
}

pub fn conflict(tables: &ArchivedTables, intent: &Intent, entry: u32) -> Option<Conflict> {
    let has = |term: Term| tables.posting(term, entry).is_some();
    if all_fail(intent.providers.iter().copied(), has) {
        return Some(Conflict::OtherProvider);
    }
    if all_fail(intent.services.iter().copied(), has) {
        return Some(Conflict::OtherService);
    }
    if intent.resource.is_some_and(|resource| !has(resource)) {
        return Some(Conflict::OtherObject);
    }
    let is_write = tables.is_write(entry);
    let actions = match intent.ask {
        Ask::Change { actions, .. } => actions,
        _ if !is_write => return None,
        Ask::Unstated { mentioned } => mentioned,
        Ask::Read | Ask::Check => return Some(Conflict::UnaskedWrite),
    };
    let deeds = tables.deeds.get(entry).iter().filter(|deed| {
        deed.actions.to_native() & actions != 0 || intent.verb == Some(deed.verb.into())
    });
    let does_the_reverse = deeds.clone().any(|deed| intent.undone == Some(deed.verb.into()));
    if deeds.clone().next().is_none() || does_the_reverse {
        return Some(if intent.ask.verb().is_some() {
            Conflict::OtherAction
        } else {
            Conflict::UnaskedWrite
        });
    }
    let objects = deeds.map(|deed| deed.object.to_native()).filter(|&object| object != NO_TERM);
    let is_other =
        is_write && intent.has_object && all_fail(objects, |object| intent.mentions(object));
    is_other.then_some(Conflict::OtherObject)
}

/// Whether there are some `items`, and none of them passes.
fn all_fail<T>(items: impl Iterator<Item = T>, passes: impl FnMut(T) -> bool) -> bool {
    let mut items = items.peekable();
    items.peek().is_some() && !items.any(passes)
}
