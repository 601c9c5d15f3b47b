//! A client's byte stream, which outlives the HTTP state machines that are run on it.
//!
//! hyper keeps over 20 KB for a connection. To make idle clients all but free, it is started when
//! a request begins to arrive, and dropped once the answer has gone out.

use std::future::poll_fn;
use std::io::{self, IoSlice};
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};

use hyper::body::{Buf, Bytes};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// Tells when hyper is between requests and has nothing left to write.
#[derive(Default)]
pub struct Progress {
    /// Each request holds a clone until hyper has done with its answer's body.
    unanswered: Arc<()>,
    /// Whether a request has begun since the last rest.
    begun: AtomicBool,
    /// Whether the stream was flushed with no request unanswered.
    flushed: AtomicBool,
    body_unread: AtomicBool,
}

impl Progress {
    pub fn begin_request(&self) -> Arc<()> {
        self.begun.store(true, Relaxed);
        self.flushed.store(false, Relaxed);
        Arc::clone(&self.unanswered)
    }

    /// Only hyper knows where that body ends, so it keeps the connection from here on.
    pub fn leave_body_unread(&self) {
        self.body_unread.store(true, Relaxed);
    }

    /// True once for each time that hyper comes to rest.
    pub fn take_rest(&self) -> bool {
        self.flushed.load(Relaxed)
            && !self.body_unread.load(Relaxed)
            && self.begun.swap(false, Relaxed)
    }
}

pub struct Wire<'a, S> {
    stream: S,
    /// Taken from the stream, and not yet given to hyper.
    unread: Bytes,
    progress: &'a Progress,
}

impl<'a, S: AsyncRead + Unpin> Wire<'a, S> {
    pub fn new(stream: S, progress: &'a Progress) -> Self {
        Self { stream, unread: Bytes::new(), progress }
    }

    /// Waits, without a buffer, for the client to send something. False if it has gone instead.
    pub async fn has_input(&mut self) -> bool {
        poll_fn(|context| {
            if self.unread.is_empty() {
                let mut space = [MaybeUninit::uninit(); 4096];
                let mut read = ReadBuf::uninit(&mut space);
                if ready!(Pin::new(&mut self.stream).poll_read(context, &mut read)).is_ok() {
                    self.unread = Bytes::copy_from_slice(read.filled());
                }
            }
            Poll::Ready(!self.unread.is_empty())
        })
        .await
    }

    /// Takes back the start of a further request, which hyper had read already.
    pub fn put_back(&mut self, bytes: &[u8]) {
        self.unread = [bytes, &self.unread].concat().into();
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Wire<'_, S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.unread.is_empty() {
            return Pin::new(&mut self.stream).poll_read(context, into);
        }
        let count = self.unread.len().min(into.remaining());
        into.put_slice(&self.unread[..count]);
        self.unread.advance(count);
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Wire<'_, S> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.progress.flushed.store(false, Relaxed);
        Pin::new(&mut self.stream).poll_write_vectored(context, parts)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper calls this only when it has written all that it had buffered.
    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.stream).poll_flush(context))?;
        self.progress.flushed.store(Arc::strong_count(&self.progress.unanswered) == 1, Relaxed);
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.progress.flushed.store(false, Relaxed);
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
