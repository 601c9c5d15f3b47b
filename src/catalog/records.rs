//! What the engine checker ran. A catalog keeps these records in `checked.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Entry, digest};
use crate::template::Param;

pub const RECORDS_FILE: &str = "checked.json";

/// By entry id.
pub type Records = BTreeMap<String, Record>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The entry's [`run_hash`].
    pub entry_sha256: String,
    pub case_sha256: String,
    pub engine: String,
    pub registry: String,
}

/// A hash of what decides an entry's SQL and columns. Editing its prose leaves this alone.
pub fn run_hash(entry: &Entry) -> String {
    let without_prose = |param: &Param| Param { description: None, ..param.clone() };
    let params: Vec<_> = entry.params.iter().map(without_prose).collect();
    let outputs: Vec<_> = entry.outputs.iter().map(|output| &output.name).collect();
    digest::sha256(digest::json(&(entry.verb(), &entry.template, params, outputs)))
}
