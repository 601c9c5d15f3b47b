//! Reads a request's body, within limits on its size and on the memory of all large ones together.

use std::sync::Arc;

use http_body_util::BodyExt;
use hyper::StatusCode;
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::RETRY_AFTER;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::reply::{self, Reply};
use crate::mcp::message;

/// A body up to this size is always taken. It has room for a value of the largest size.
const ORDINARY_BYTES: usize = 96 * 1024;
/// How many larger ones may be on their way in, or their answers on their way out.
const LARGE_BODIES: usize = 32;

pub struct Reader {
    room: Arc<Semaphore>,
}

pub struct Received {
    pub bytes: Bytes,
    /// Held for a large body.
    pub room: Option<OwnedSemaphorePermit>,
}

impl Reader {
    pub fn new() -> Self {
        Self { room: Arc::new(Semaphore::new(LARGE_BODIES)) }
    }

    pub async fn read(&self, body: &mut Incoming) -> Result<Received, Reply> {
        let too_long = || reply::json(StatusCode::PAYLOAD_TOO_LARGE, &message::too_long());
        if body.size_hint().lower() > message::MAX_BYTES as u64 {
            return Err(too_long());
        }
        let (mut bytes, mut room) = (Vec::new(), None);
        while let Some(frame) = body.frame().await {
            let frame = frame.map_err(|_| {
                reply::text(StatusCode::BAD_REQUEST, "the body is cut short or malformed")
            })?;
            let Some(data) = frame.data_ref() else { continue };
            let size = bytes.len() + data.len();
            if size > message::MAX_BYTES {
                return Err(too_long());
            }
            if size > ORDINARY_BYTES && room.is_none() {
                room = Some(Arc::clone(&self.room).try_acquire_owned().map_err(|_| busy())?);
            }
            bytes.extend_from_slice(data);
            if body.is_end_stream() {
                break;
            }
        }
        Ok(Received { bytes: bytes.into(), room })
    }
}

fn busy() -> Reply {
    let reply = reply::text(StatusCode::SERVICE_UNAVAILABLE, "too many large requests at once");
    reply::with_header(reply, RETRY_AFTER, "1")
}
