//! Hands a posted message to rmcp.
//!
//! rmcp's HTTP service starts a whole MCP service, with its tasks and channels, for each stateless
//! request, which costs about as much as a search does. So a tool call whose headers are plainly in order
//! goes straight to rmcp's dispatch. Anything else, and so every refusal, is left to that service.

use std::mem;
use std::sync::Arc;

use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::header::{ACCEPT, CONTENT_TYPE, HeaderMap, HeaderName};
use hyper::http::request::Parts;
use hyper::{Request, StatusCode};
use rmcp::model::{
    ClientRequest, GetMeta, InitializeRequestParams, JsonRpcMessage, JsonRpcRequest,
    ProtocolVersion,
};
use rmcp::service::{RequestContext, RunningService, serve_directly};
use rmcp::transport::common::http_header::{EVENT_STREAM_MIME_TYPE, JSON_MIME_TYPE};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{Peer, RoleServer, Service};

use super::reply::{self, Reply};
use crate::mcp::aside::Aside;
use crate::mcp::{Handler, message};
use crate::tools::Tool;

const VERSION: HeaderName = HeaderName::from_static("mcp-protocol-version");
const METHOD: HeaderName = HeaderName::from_static("mcp-method");
const NAME: HeaderName = HeaderName::from_static("mcp-name");
const SESSION: HeaderName = HeaderName::from_static("mcp-session-id");
const LAST_EVENT: HeaderName = HeaderName::from_static("last-event-id");

pub struct Protocol {
    handler: Handler,
    service: StreamableHttpService<Handler, NeverSessionManager>,
    /// rmcp shapes a result for the revision of the peer in its context.
    peers: Vec<(ProtocolVersion, Peer<RoleServer>)>,
}

impl Protocol {
    pub fn new(handler: Handler) -> Self {
        let config = StreamableHttpServerConfig::default()
            .with_legacy_session_mode(false)
            .with_json_response(true)
            .with_max_request_body_bytes(message::MAX_BYTES)
            // `Access` has checked the Host and Origin.
            .disable_allowed_hosts();
        let shared = handler.clone();
        let service =
            StreamableHttpService::new(move || Ok(shared.clone()), Arc::default(), config);
        let versions = handler.supported_protocol_versions();
        let peers = versions.iter().map(|version| (version.clone(), peer(&handler, version)));
        Self { peers: peers.collect(), handler, service }
    }

    pub async fn answer(&self, head: Parts, body: Bytes) -> Reply {
        match self.handler.parse(&body) {
            Err(refusal) => return reply::json(StatusCode::BAD_REQUEST, &refusal),
            Ok(JsonRpcMessage::Request(request)) => {
                if let Some(peer) = self.peer_for_plain_call(&head.headers, &request.request) {
                    return self.dispatch(request, peer).await;
                }
            }
            Ok(_) => {}
        }
        let request = Request::from_parts(head, Full::new(body));
        // This future is large, and would be copied about for every request.
        let (head, body) = Box::pin(self.service.handle(request)).await.into_parts();
        let Ok(body) = body.collect().await;
        Reply::from_parts(head, body.to_bytes())
    }

    async fn dispatch(
        &self,
        call: JsonRpcRequest<ClientRequest>,
        peer: &Peer<RoleServer>,
    ) -> Reply {
        let JsonRpcRequest { id, mut request, .. } = call;
        let mut context = RequestContext::new(id.clone(), peer.clone());
        context.meta = mem::take(request.get_meta_mut());
        let aside = Aside::offer(&mut context.extensions);
        let message = match self.handler.handle_request(request, context).await {
            Ok(result) => JsonRpcMessage::response(result, id),
            Err(error) => JsonRpcMessage::error(error, Some(id)),
        };
        reply::json(StatusCode::OK, &aside.complete(message))
    }

    /// `None` unless rmcp's service would be sure to accept this request as a tool call.
    fn peer_for_plain_call(
        &self,
        headers: &HeaderMap,
        request: &ClientRequest,
    ) -> Option<&Peer<RoleServer>> {
        let ClientRequest::CallToolRequest(call) = request else { return None };
        let tool = Tool::ALL.into_iter().find(|tool| tool.name() == call.params.name)?;
        let only = |name| {
            let mut values = headers.get_all(name).into_iter();
            values.next()?.to_str().ok().filter(|_| values.next().is_none())
        };
        let accepted = only(ACCEPT)?.split(',').map(str::trim);
        let is_plain = [JSON_MIME_TYPE, EVENT_STREAM_MIME_TYPE]
            .iter()
            .all(|wanted| accepted.clone().any(|media_type| media_type == *wanted))
            && only(CONTENT_TYPE)?.split(';').next() == Some(JSON_MIME_TYPE)
            && !headers.contains_key(SESSION)
            && !headers.contains_key(LAST_EVENT);

        let named = only(VERSION)?;
        let (version, peer) = self.peers.iter().find(|(version, _)| version.as_str() == named)?;
        let meta = request.get_meta();
        let agrees = if version.has_initialize() {
            meta.protocol_version().is_none()
        } else {
            meta.protocol_version().as_ref() == Some(version)
                && meta.missing_required_keys(version).is_empty()
                && only(METHOD)? == "tools/call"
                && only(NAME)? == tool.name()
        };
        (is_plain && agrees).then_some(peer)
    }
}

/// rmcp makes a peer only for a running service, so this runs one with nothing to read. The peer
/// can send nothing, and the handler never asks it to.
fn peer(handler: &Handler, version: &ProtocolVersion) -> Peer<RoleServer> {
    let client = InitializeRequestParams::default().with_protocol_version(version.clone());
    let nothing = (tokio::io::empty(), tokio::io::sink());
    RunningService::peer(&serve_directly(handler.clone(), nothing, Some(client))).clone()
}
