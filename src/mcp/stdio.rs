//! MCP over standard input and output, one message to a line.
//!
//! One request is in flight at a time. Every answer takes microseconds and waits for nothing, so
//! this loses no speed, and it gives the rest for free: answers come in order, a burst takes no
//! more memory than one call, and all that was read is answered by the end of input. It also lets
//! reads and writes block, because the runtime has nothing else to do then, and a blocking read is
//! the fastest one on pipes, sockets, files and terminals alike.

use std::io::{self, BufRead, BufReader, Read, Stdin, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use rmcp::model::{
    ClientJsonRpcMessage, GetExtensions, JsonRpcMessage, JsonRpcRequest, ServerJsonRpcMessage,
};
use rmcp::service::ServerInitializeError;
use rmcp::transport::Transport;
use rmcp::{RoleServer, ServiceExt};
use serde::Serialize;
use tokio::runtime::Builder;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::aside::Aside;
use super::log::report;
use super::{Handler, message, signal};

/// How long a stop waits for an answer that the client is not reading.
const GRACE: Duration = Duration::from_millis(500);

/// Serves until the input ends, the output closes or a signal asks to stop.
pub fn serve(handler: Handler) -> Result<()> {
    let turn = Arc::new(Semaphore::new(1));
    exit_on_signal(Arc::clone(&turn))?;
    let lines = Lines {
        handler: handler.clone(),
        input: BufReader::new(io::stdin()),
        buffer: Vec::new(),
        turn,
        in_flight: None,
        ended: false,
        notified: false,
    };
    Builder::new_current_thread().enable_time().build()?.block_on(async {
        match handler.serve(lines).await {
            Ok(service) => drop(service.waiting().await?),
            // A client may leave before the handshake.
            Err(ServerInitializeError::ConnectionClosed(_)) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    })
}

/// The serving thread may be blocked in a read, so another one ends the process, between requests.
fn exit_on_signal(turn: Arc<Semaphore>) -> io::Result<()> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let stop = runtime.block_on(async { signal::stop_requested() })?;
    std::thread::Builder::new().spawn(move || {
        runtime.block_on(async {
            stop.await;
            let _turn = tokio::time::timeout(GRACE, turn.acquire()).await;
            std::process::exit(0)
        })
    })?;
    Ok(())
}

struct Lines {
    handler: Handler,
    input: BufReader<Stdin>,
    /// The line being read, or the one being written.
    buffer: Vec<u8>,
    turn: Arc<Semaphore>,
    /// Held from reading a request until its answer is written.
    in_flight: Option<(OwnedSemaphorePermit, Aside)>,
    /// Whether rmcp has a notification that it has had no chance to handle.
    notified: bool,
    ended: bool,
}

impl Lines {
    /// The next message, after answering any lines that are not one.
    fn read(&mut self) -> io::Result<Option<ClientJsonRpcMessage>> {
        while !self.ended {
            self.buffer.clear();
            let limit = message::MAX_BYTES as u64 + 1;
            if self.input.by_ref().take(limit).read_until(b'\n', &mut self.buffer)? == 0 {
                break;
            }
            if self.buffer.len() > message::MAX_BYTES && !self.buffer.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
                self.write(&message::too_long())?;
                continue;
            }
            let line = self
                .buffer
                .strip_prefix("\u{feff}".as_bytes())
                .unwrap_or(&self.buffer)
                .trim_ascii();
            match (!line.is_empty()).then(|| self.handler.parse(line)) {
                // This server sends no requests, so a response answers nothing.
                None | Some(Ok(JsonRpcMessage::Response(_) | JsonRpcMessage::Error(_))) => {}
                Some(Ok(message)) => return Ok(Some(message)),
                Some(Err(refusal)) => self.write(&refusal)?,
            }
        }
        Ok(None)
    }

    fn write(&mut self, message: &impl Serialize) -> io::Result<()> {
        self.buffer.clear();
        serde_json::to_writer(&mut self.buffer, message)?;
        self.buffer.push(b'\n');
        let mut output = io::stdout().lock();
        output.write_all(&self.buffer).and_then(|()| output.flush())
    }

    /// Ends the session. A client that has gone is no error.
    fn end(&mut self, error: &io::Error) {
        if !matches!(error.kind(), io::ErrorKind::BrokenPipe | io::ErrorKind::ConnectionReset) {
            report(format_args!("standard input or output failed: {error}"));
        }
        self.ended = true;
    }
}

impl Transport<RoleServer> for Lines {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + 'static {
        let is_reply = matches!(message, JsonRpcMessage::Response(_) | JsonRpcMessage::Error(_));
        let (_turn, aside) = self.in_flight.take_if(|_| is_reply).unzip();
        if let Err(error) = self.write(&aside.unwrap_or_default().complete(message)) {
            self.end(&error);
        }
        std::future::ready(Ok(()))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        if self.in_flight.is_some() {
            // rmcp has to drop this future to send the answer, and then asks again.
            return std::future::pending().await;
        }
        if std::mem::take(&mut self.notified) {
            tokio::task::yield_now().await;
        }
        let mut message = self.read().map_err(|error| self.end(&error)).ok()??;
        match &mut message {
            JsonRpcMessage::Request(JsonRpcRequest { request, .. }) => {
                let turn = Arc::clone(&self.turn).try_acquire_owned().ok()?;
                self.in_flight = Some((turn, Aside::offer(request.extensions_mut())));
            }
            _ => self.notified = true,
        }
        Some(message)
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}
