//! Keeps the records of what passed up to date, while other runs may be doing the same.

use std::fs::File;
use std::io::{Read, Seek, Write};

use anyhow::{Context, Result};
use querylib::catalog::Entry;
use querylib::catalog::records::{Record, Records, run_hash};
use serde_json::json;

use crate::files;
use crate::sandbox::Peer;

pub struct Ledger {
    engine: String,
    registry: String,
}

impl Ledger {
    pub fn new(peer: &Peer) -> Result<Self> {
        Ok(Self { engine: peer.engine_version()?, registry: peer.registry_version()? })
    }

    /// Records that `entry` passed `case`, or with `None` withdraws its record.
    pub fn update(&self, entry: &Entry, case: Option<&str>) -> Result<()> {
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(files::RECORDS)?;
        file.lock()?;
        let mut json = String::new();
        file.read_to_string(&mut json)?;
        let mut records: Records = serde_json::from_str(if json.is_empty() { "{}" } else { &json })
            .context(files::RECORDS)?;
        match case {
            Some(case) => records.insert(
                entry.id.to_string(),
                Record {
                    entry_sha256: run_hash(entry),
                    case_sha256: files::case_hash(case),
                    engine: self.engine.clone(),
                    registry: self.registry.clone(),
                },
            ),
            None => records.remove(entry.id.as_str()),
        };
        // One entry a line, so that changes to different entries merge.
        let lines: Vec<_> = records
            .iter()
            .map(|(id, record)| format!("{}: {}", json!(id), json!(record)))
            .collect();
        file.set_len(0)?;
        file.rewind()?;
        Ok(file.write_all(format!("{{\n{}\n}}\n", lines.join(",\n")).as_bytes())?)
    }
}
