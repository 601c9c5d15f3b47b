//! How an entry's job differs from the one that an intent asks for.

use std::fmt;

use crate::catalog::Entry;
use crate::search::Doubt;

/// How much of an intent's own word a description repeats.
const MAX_ECHO_CHARS: usize = 40;

/// Ordered from the farthest from an answer to the nearest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Difference {
    OtherProvider,
    /// It has another verb, or only one of the two is a change.
    OtherAction,
    OtherThing,
    /// It has a condition that the intent did not ask for.
    Narrower,
    /// It has the intent's condition in the other direction.
    Opposite,
    /// It is about one named thing, and the intent is about many.
    OneAtATime,
    /// It does not account for these words of the intent.
    Lacks(String),
    /// It is the change that the intent speaks of, but may not be what the intent wants.
    Doubt(Doubt),
    /// It accounts for the whole intent, which does not name its thing.
    Unnamed,
    /// It does the job too, but another entry fits as well or better.
    Alternative,
}

impl Difference {
    /// A few words on the difference, with what the entry's job says where that helps.
    pub fn describe(&self, entry: &Entry) -> String {
        let providers = || entry.providers.join(", ");
        let is_write = entry.verb().is_mutation();
        let job = entry.job.as_ref();
        let condition = job.and_then(|job| job.condition.first());
        let single = job.and_then(|job| job.of.iter().chain(&job.within).chain(&job.thing).next());
        match (self, job, condition, single) {
            (Self::OtherProvider, ..) => format!("is for {}", providers()),
            (Self::OtherAction, ..) if !is_write => "only reads".to_owned(),
            (Self::OtherAction | Self::OtherThing | Self::Unnamed, Some(job), ..) => {
                format!("its job is: {job}")
            }
            (Self::Narrower, _, Some(condition), _) => format!("finds only: {condition}"),
            (Self::Opposite, _, Some(condition), _) => format!("finds the opposite: {condition}"),
            (Self::OneAtATime, _, _, Some(single)) => format!("takes one {single} at a time"),
            (Self::Alternative, ..) => format!("also fits, for {}", providers()),
            _ => self.to_string(),
        }
    }
}

/// Completes "The entry...".
impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherProvider => "is for another provider",
            Self::OtherAction => "has another action",
            Self::OtherThing => "is about something else",
            Self::Narrower => "has a condition that was not asked for",
            Self::Opposite => "has the opposite condition",
            Self::OneAtATime => "takes one at a time",
            Self::Lacks(words) => return write!(f, "does not cover \"{words:.MAX_ECHO_CHARS$}\""),
            Self::Doubt(Doubt::NotAsked) => "makes the change, which may not be wanted",
            Self::Doubt(Doubt::Timed | Doubt::Temporary) => {
                "acts at once, and does not undo itself"
            }
            Self::Doubt(Doubt::UnclearVerb) => "makes a change that may not be the one meant",
            Self::Doubt(Doubt::Sparing) => "deletes, and may not keep what was to be kept",
            Self::Doubt(Doubt::Conditional) => "acts at once, and checks no condition",
            Self::Doubt(Doubt::UnclearObject) => "acts on a thing that may not be the one meant",
            Self::Doubt(Doubt::SeveralObjects | Doubt::WholeScope) => "takes one at a time",
            Self::Doubt(Doubt::UnnamedSource) => {
                "acts on the thing itself, and not on its place in another"
            }
            Self::Doubt(Doubt::UnreadValue) => "ignores a flag or a value",
            Self::Unnamed => "is about a thing that was not named",
            Self::Alternative => "also fits",
        })
    }
}
