//! Rules that leave entries out of a build.

use std::str::FromStr;

use super::{Entry, Status, Verb};

#[derive(Debug)]
pub enum Rule {
    /// `*` also matches `/`, so that `azure/*` covers every depth.
    Ids(glob::Pattern),
    Verb(Verb),
    Status(Status),
}

impl Rule {
    pub fn matches(&self, entry: &Entry) -> bool {
        match self {
            Self::Ids(pattern) => pattern.matches(&entry.id),
            Self::Verb(verb) => entry.verb() == *verb,
            Self::Status(status) => entry.status == *status,
        }
    }
}

impl FromStr for Rule {
    type Err = String;

    fn from_str(rule: &str) -> Result<Self, String> {
        match rule.split_once(':') {
            Some(("verb", name)) => name.parse().map(Self::Verb),
            Some(("status", name)) => name.to_owned().try_into().map(Self::Status),
            Some(_) => Err("use an id glob, verb:NAME or status:NAME".to_owned()),
            None => glob::Pattern::new(rule).map(Self::Ids).map_err(|error| error.to_string()),
        }
    }
}
