//! The audit log's file: private to its owner, and written in whole lines.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub enum Sink {
    /// Opened for each record, so it can be renamed, truncated or removed at any time.
    File(PathBuf),
    /// A pipe or a device, which stays open.
    Stream(Box<dyn Write + Send>),
}

impl Sink {
    pub fn open(path: &Path) -> io::Result<Self> {
        // Opening these two by name fails on a socket, and overwrites what else goes to a file.
        let stream: Box<dyn Write + Send> = match path.to_str() {
            Some("/dev/stdout") => Box::new(io::stdout()),
            Some("/dev/stderr") => Box::new(io::stderr()),
            _ if fs::metadata(path).is_ok_and(|found| !found.is_file()) => {
                Box::new(OpenOptions::new().append(true).open(path)?)
            }
            _ => return open_private(path).map(|_| Self::File(path.to_owned())),
        };
        Ok(Self::Stream(stream))
    }

    pub fn write(&mut self, line: Vec<u8>) -> io::Result<()> {
        match self {
            Self::File(path) => append_line(path, line),
            Self::Stream(stream) => stream.write_all(&line),
        }
    }
}

fn append_line(path: &Path, mut line: Vec<u8>) -> io::Result<()> {
    let mut file = open_private(path)?;
    // Against other servers. Closing the file unlocks it.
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
