//! Turns bytes from a client into a message for rmcp, or into the error that answers them.

use rmcp::model::{CallToolRequest, ClientJsonRpcMessage, ErrorCode, JsonRpcRequest, RequestId};
use serde::Deserialize;
use serde_json::{Value, json};

/// The size of the largest message, with room for many values of the largest size.
pub const MAX_BYTES: usize = 4 * 1024 * 1024;

/// A value takes a hundred times more memory parsed than as `1,`.
const MAX_VALUES: usize = 100_000;

/// `Err` is the JSON-RPC error to send back.
pub fn parse(bytes: &[u8]) -> Result<ClientJsonRpcMessage, Value> {
    let values = || bytes.iter().filter(|byte| b",[{".contains(byte)).count();
    if bytes.len() > MAX_VALUES && values() > MAX_VALUES {
        let why = format!("the message has over {MAX_VALUES} commas and opening brackets");
        return Err(refusal(id_in(bytes), ErrorCode::INVALID_REQUEST, &why));
    }
    // rmcp tries each kind of request in turn, and reaches the one that matters fourteenth.
    if let Ok(call) = serde_json::from_slice::<JsonRpcRequest<CallToolRequest>>(bytes) {
        return Ok(ClientJsonRpcMessage::request(call.request.into(), call.id));
    }
    serde_json::from_slice(bytes).map_err(|_| match serde_json::from_slice::<Value>(bytes) {
        Err(error) => {
            refusal(id_in(bytes), ErrorCode::PARSE_ERROR, &format!("parse error: {error}"))
        }
        Ok(Value::Array(_)) => {
            refusal(None, ErrorCode::INVALID_REQUEST, "batches are not supported")
        }
        Ok(_) => refusal(id_in(bytes), ErrorCode::INVALID_REQUEST, "not a JSON-RPC 2.0 request"),
    })
}

pub fn too_long() -> Value {
    refusal(None, ErrorCode::INVALID_REQUEST, &format!("the message is over {MAX_BYTES} bytes"))
}

/// Skipping a value checks less than reading it does, so this finds the id of a message that is too
/// deep or holds bad text. With the id, the client's call fails now instead of timing out.
fn id_in(bytes: &[u8]) -> Option<RequestId> {
    #[derive(Deserialize)]
    struct Identified {
        id: RequestId,
    }
    let is_object = bytes.trim_ascii_start().starts_with(b"{");
    serde_json::from_slice::<Identified>(bytes).ok().filter(|_| is_object).map(|message| message.id)
}

/// JSON-RPC wants `"id": null` where the id is unknown, which rmcp's error type leaves out.
fn refusal(id: Option<RequestId>, code: ErrorCode, message: &str) -> Value {
    json!({ "jsonrpc": "2.0", "id": id, "error": { "code": code, "message": message } })
}
