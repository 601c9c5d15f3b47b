//! Answers one HTTP request: `/healthz` for anyone, and `/mcp` for those with access.

use std::sync::Arc;

use hyper::body::Incoming;
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::http::request::Parts;
use hyper::{Method, StatusCode};
use serde_json::json;
use tokio::runtime::Handle;

use super::access::Access;
use super::body::{self, Received};
use super::connection::Client;
use super::protocol::Protocol;
use super::reply::{self, Reply};
use crate::mcp::Handler;

pub struct Endpoint {
    access: Access,
    bodies: body::Reader,
    protocol: Arc<Protocol>,
    health: serde_json::Value,
}

impl Endpoint {
    /// Has to be called within a runtime.
    pub fn new(handler: Handler, access: Access) -> Self {
        Self {
            access,
            bodies: body::Reader::new(),
            health: json!({ "status": "ok", "build_id": handler.build_id() }),
            protocol: Arc::new(Protocol::new(handler)),
        }
    }

    pub async fn answer(&self, head: Parts, body: &mut Incoming, client: &Client) -> Reply {
        match (head.uri.path(), &head.method) {
            ("/mcp" | "/mcp/", _) => self.mcp(head, body, client).await,
            // Probes and load balancers send a Host of their own.
            ("/healthz", &Method::GET | &Method::HEAD) => reply::json(StatusCode::OK, &self.health),
            ("/healthz", _) => only("GET, HEAD"),
            _ => reply::text(StatusCode::NOT_FOUND, "MCP is served at /mcp"),
        }
    }

    async fn mcp(&self, head: Parts, body: &mut Incoming, client: &Client) -> Reply {
        let headers = &head.headers;
        if let Err(why) = self.access.check_site(headers, client.local) {
            return reply::text(StatusCode::FORBIDDEN, why);
        }
        let origin = headers.get(header::ORIGIN).cloned();
        let mut reply = if origin.is_some() && head.method == Method::OPTIONS {
            preflight(headers)
        } else if !self.access.is_authorized(headers) {
            let reply =
                reply::text(StatusCode::UNAUTHORIZED, "the bearer token is missing or wrong");
            reply::with_header(reply, header::WWW_AUTHENTICATE, "Bearer")
        } else if head.method == Method::POST {
            client.admitted();
            self.post(head, body).await.unwrap_or_else(|refusal| refusal)
        } else {
            // There is no session to delete, and no stream to get.
            only("POST")
        };
        if let Some(origin) = origin {
            reply.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            reply.headers_mut().insert(header::VARY, HeaderValue::from_name(header::ORIGIN));
        }
        reply
    }

    async fn post(&self, head: Parts, body: &mut Incoming) -> Result<Reply, Reply> {
        let Received { bytes, room } = self.bodies.read(body).await?;
        let Some(room) = room else { return Ok(self.protocol.answer(head, bytes).await) };
        // Megabytes of JSON take long enough to parse that other clients would notice.
        let protocol = Arc::clone(&self.protocol);
        let answering = tokio::task::spawn_blocking(move || {
            let reply = Handle::current().block_on(protocol.answer(head, bytes));
            // The answer may be large too, and slow to be read.
            reply::holding(reply, room)
        });
        answering
            .await
            .map_err(|_| reply::text(StatusCode::INTERNAL_SERVER_ERROR, "internal error"))
    }
}

/// A browser asks, without the token, before it lets a page of an allowed origin call.
fn preflight(headers: &HeaderMap) -> Reply {
    let mut reply =
        reply::with_header(Reply::default(), header::ACCESS_CONTROL_ALLOW_METHODS, "POST");
    if let Some(wanted) = headers.get(header::ACCESS_CONTROL_REQUEST_HEADERS) {
        reply.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_HEADERS, wanted.clone());
    }
    reply
}

fn only(methods: &'static str) -> Reply {
    let reply = reply::text(StatusCode::METHOD_NOT_ALLOWED, &format!("use {methods}"));
    reply::with_header(reply, header::ALLOW, methods)
}
