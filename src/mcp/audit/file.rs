//! The audit log's file: private to its owner, and written in whole lines.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use super::Record;
use crate::mcp::log::report;

pub struct AuditLog {
    path: PathBuf,
    /// A pipe or a device, such as `/dev/stderr`, stays open. A file is opened for each record, so
    /// it can be renamed, truncated or removed at any time.
    stream: Option<Mutex<File>>,
    failing: AtomicBool,
}

impl AuditLog {
    pub fn open(path: &Path) -> io::Result<Self> {
        let stream = if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            Some(Mutex::new(OpenOptions::new().append(true).open(path)?))
        } else {
            open_private(path)?;
            None
        };
        Ok(Self { path: path.to_owned(), stream, failing: AtomicBool::new(false) })
    }

    pub(in crate::mcp) fn append(&self, record: &Record<'_>) -> io::Result<()> {
        let mut line = serde_json::to_vec(record)?;
        line.push(b'\n');
        let written = match &self.stream {
            Some(stream) => stream.lock().unwrap_or_else(PoisonError::into_inner).write_all(&line),
            None => append_line(&self.path, line),
        };
        if self.failing.swap(written.is_err(), Ordering::Relaxed) != written.is_err() {
            let path = &self.path;
            match &written {
                Err(error) => {
                    report(format_args!("calls fail until {path:?} can be written: {error}"))
                }
                Ok(()) => report(format_args!("{path:?} can be written again")),
            }
        }
        written
    }
}

fn append_line(path: &Path, mut line: Vec<u8>) -> io::Result<()> {
    let mut file = open_private(path)?;
    // Against other threads and other servers alike. Closing the file unlocks it.
    file.lock()?;
    let end = file.seek(SeekFrom::End(0))?;
    let mut last = [b'\n'];
    if let Some(position) = end.checked_sub(1) {
        file.seek(SeekFrom::Start(position))?;
        // Nothing is read if the file was truncated just now.
        let _ = file.read(&mut last)?;
    }
    // A crash can leave part of a line, which must not spoil this one.
    if last != [b'\n'] {
        line.insert(0, b'\n');
    }
    file.write_all(&line).inspect_err(|_| {
        // A full disk takes the part of a line that fits.
        if file.metadata().is_ok_and(|now| now.len() > end) {
            let _ = file.set_len(end);
        }
    })
}

#[cfg(unix)]
fn open_private(path: &Path) -> io::Result<File> {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    const OWNER_ONLY: u32 = 0o600;
    let file =
        OpenOptions::new().read(true).append(true).create(true).mode(OWNER_ONLY).open(path)?;
    let found = file.metadata()?;
    if found.is_file() && found.permissions().mode() & 0o077 != 0 {
        file.set_permissions(fs::Permissions::from_mode(OWNER_ONLY)).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot make it private: {error}"))
        })?;
    }
    Ok(file)
}

/// A new file takes the access rules of its directory.
#[cfg(not(unix))]
fn open_private(path: &Path) -> io::Result<File> {
    OpenOptions::new().read(true).append(true).create(true).open(path)
}
