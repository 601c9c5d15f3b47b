//! HTTP responses, each with its whole body at hand.

use hyper::body::Bytes;
use hyper::header::{CONTENT_TYPE, HeaderName, HeaderValue};
use hyper::{Response, StatusCode};
use serde::Serialize;

pub type Reply = Response<Bytes>;

pub fn json(status: StatusCode, value: &impl Serialize) -> Reply {
    let mut body = Vec::with_capacity(8192);
    match serde_json::to_writer(&mut body, value) {
        Ok(()) => new(status, "application/json", body),
        Err(error) => text(StatusCode::INTERNAL_SERVER_ERROR, &error.to_string()),
    }
}

pub fn text(status: StatusCode, line: &str) -> Reply {
    new(status, "text/plain; charset=utf-8", format!("{line}\n").into())
}

pub fn with_header(mut reply: Reply, name: HeaderName, value: &'static str) -> Reply {
    reply.headers_mut().insert(name, HeaderValue::from_static(value));
    reply
}

/// Keeps `guard` until the body has been written to the client.
pub fn holding(reply: Reply, guard: impl Send + 'static) -> Reply {
    struct Held<G> {
        body: Bytes,
        _guard: G,
    }
    impl<G> AsRef<[u8]> for Held<G> {
        fn as_ref(&self) -> &[u8] {
            &self.body
        }
    }
    reply.map(|body| Bytes::from_owner(Held { body, _guard: guard }))
}

fn new(status: StatusCode, media_type: &'static str, body: Vec<u8>) -> Reply {
    let mut reply = Response::new(body.into());
    *reply.status_mut() = status;
    with_header(reply, CONTENT_TYPE, media_type)
}
