//! Writes audit records on a thread of its own. A pipe that nobody reads, or a lock that is never
//! released, then fails calls instead of freezing the server.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::Record;
use super::file::Sink;
use crate::mcp::log::report;

/// How long a call waits for its record to be written.
const PATIENCE: Duration = Duration::from_secs(2);

type Job = (Vec<u8>, mpsc::SyncSender<io::Result<()>>);

pub struct AuditLog {
    path: PathBuf,
    jobs: mpsc::Sender<Job>,
    /// Lines that were handed over and are not yet written.
    pending: Arc<AtomicUsize>,
    failing: AtomicBool,
}

impl AuditLog {
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut sink = Sink::open(path)?;
        let (jobs, queue) = mpsc::channel::<Job>();
        let pending = Arc::new(AtomicUsize::new(0));
        let log = Self {
            path: path.to_owned(),
            jobs,
            pending: Arc::clone(&pending),
            failing: false.into(),
        };
        thread::Builder::new().spawn(move || {
            for (line, done) in queue {
                let written = sink.write(line);
                pending.fetch_sub(1, Ordering::Relaxed);
                let _ = done.send(written);
            }
        })?;
        Ok(log)
    }

    pub(in crate::mcp) fn append(&self, record: &Record<'_>) -> io::Result<()> {
        let blocked = || io::Error::new(io::ErrorKind::TimedOut, "the write is blocked");
        // Only the first calls wait for a blocked write, so the queue stays short.
        if self.failing.load(Ordering::Relaxed) && self.pending.load(Ordering::Relaxed) > 0 {
            return Err(blocked());
        }
        let mut line = serde_json::to_vec(record)?;
        line.push(b'\n');
        let (done, outcome) = mpsc::sync_channel(1);
        self.pending.fetch_add(1, Ordering::Relaxed);
        self.jobs.send((line, done)).map_err(|_| blocked())?;
        let written = outcome.recv_timeout(PATIENCE).unwrap_or_else(|_| Err(blocked()));

        if self.failing.swap(written.is_err(), Ordering::Relaxed) != written.is_err() {
            let path = &self.path;
            match &written {
                // That would block too.
                Err(_) if path == Path::new("/dev/stderr") => {}
                Err(error) => {
                    report(format_args!("calls fail until {path:?} can be written: {error}"))
                }
                Ok(()) => report(format_args!("{path:?} can be written again")),
            }
        }
        written
    }
}
