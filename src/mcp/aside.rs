//! Carries a tool's answer from the handler to the transport, past rmcp. In rmcp's result it would
//! have to be a tree of JSON values, and building that is a third of a call's work.

use std::sync::{Arc, OnceLock};

use rmcp::model::{
    Extensions, JsonRpcMessage, JsonRpcResponse, ServerJsonRpcMessage, ServerNotification,
    ServerRequest, ServerResult,
};
use serde::Serialize;

use crate::tools::Answer;

#[derive(Clone, Default)]
pub struct Aside(Arc<OnceLock<Answer<'static>>>);

pub type Completed<'a> = JsonRpcMessage<ServerRequest, WithAnswer<'a>, ServerNotification>;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WithAnswer<'a> {
    #[serde(flatten)]
    result: ServerResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    structured_content: Option<&'a Answer<'static>>,
}

impl Aside {
    /// Offers the handler a place for its answer, in a request's extensions.
    pub fn offer(extensions: &mut Extensions) -> Self {
        let aside = Self::default();
        extensions.insert(aside.clone());
        aside
    }

    pub fn keep(&self, answer: Answer<'static>) {
        self.0.get_or_init(|| answer);
    }

    /// rmcp's reply to that request, with any answer as its structured content.
    pub fn complete(&self, reply: ServerJsonRpcMessage) -> Completed<'_> {
        match reply {
            JsonRpcMessage::Response(JsonRpcResponse { result, id, .. }) => {
                let structured_content = self.0.get();
                JsonRpcMessage::response(WithAnswer { result, structured_content }, id)
            }
            JsonRpcMessage::Error(error) => JsonRpcMessage::Error(error),
            JsonRpcMessage::Request(request) => JsonRpcMessage::Request(request),
            JsonRpcMessage::Notification(note) => JsonRpcMessage::Notification(note),
        }
    }
}
