//! Answers MCP requests with the tools, on any transport.

use std::sync::Arc;

use rmcp::model::{
    self, CallToolRequestParams, CallToolResponse, CallToolResult, ClientJsonRpcMessage,
    ClientRequest, ContentBlock, Implementation, JsonRpcMessage, ListResourceTemplatesResult,
    ListResourcesResult, ListToolsResult, PaginatedRequestParams, ReadResourceRequestParams,
    ReadResourceResponse, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::Value;

use super::aside::Aside;
use super::audit::Record;
use super::{AuditLog, Settings, message, resources};
use crate::Library;
use crate::template::quoted;
use crate::tools::{Answer, Tool};

type Context = RequestContext<RoleServer>;

/// Holds nothing about any client, so one handler serves them all.
#[derive(Clone)]
pub struct Handler {
    library: &'static Library<'static>,
    settings: Arc<Settings>,
    audit: Option<Arc<AuditLog>>,
}

impl Handler {
    pub fn new(library: &'static Library<'static>, settings: Settings) -> Self {
        Self { library, settings: Arc::new(settings), audit: None }
    }

    pub fn with_audit(self, log: Option<AuditLog>) -> Self {
        Self { audit: log.map(Arc::new), ..self }
    }

    pub fn build_id(&self) -> &str {
        self.library.build_id()
    }

    /// [`message::parse`], with a record of each call too malformed for rmcp to pass on.
    pub fn parse(&self, bytes: &[u8]) -> Result<ClientJsonRpcMessage, Value> {
        let parsed = message::parse(bytes);
        let is_sound = matches!(&parsed, Ok(JsonRpcMessage::Request(request))
            if matches!(request.request, ClientRequest::CallToolRequest(_)));
        if !is_sound
            && let Some(log) = &self.audit
            && let Some(record) = Record::of_malformed(self.library, self.settings.mode, bytes)
        {
            // The call fails whether or not this does.
            let _ = log.append(&record);
        }
        parsed
    }

    /// The result with its text only, and the answer that is its structured content.
    fn call(
        &self,
        request: CallToolRequestParams,
    ) -> Result<(CallToolResult, Option<Answer<'static>>), ErrorData> {
        let (library, mode) = (self.library, self.settings.mode);
        let arguments = request.arguments.unwrap_or_default();
        let audit = self
            .audit
            .as_ref()
            .map(|log| (log, Record::begin(library, mode, &request.name), arguments.clone()));
        let tool = self.settings.tools.iter().find(|tool| tool.name() == request.name);
        let outcome = tool.map(|tool| tool.call(library, mode, arguments));
        if let Some((log, record, arguments)) = audit {
            let record = match &outcome {
                Some(outcome) => {
                    record.ran(arguments, outcome.as_ref().ok().map(|(answer, _)| answer))
                }
                None => record.not_offered(),
            };
            log.append(&record).map_err(|_| {
                ErrorData::internal_error(
                    "the audit log cannot be written, so no call is answered",
                    None,
                )
            })?;
        }
        match outcome {
            Some(Ok((answer, format))) => {
                let text = answer.text(format.unwrap_or(self.settings.render)).map_err(internal)?;
                Ok((CallToolResult::success(vec![ContentBlock::text(text)]), Some(answer)))
            }
            Some(Err(error)) => {
                Ok((CallToolResult::error(vec![ContentBlock::text(error.to_string())]), None))
            }
            None => Err(ErrorData::invalid_params(
                format!("unknown tool {}", quoted(&request.name)),
                None,
            )),
        }
    }

    /// The pages hold what `query_library_get` returns, so they come and go with that tool.
    fn pages(&self) -> Option<&Library<'_>> {
        self.settings.tools.contains(&Tool::Get).then_some(self.library)
    }
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        let (build_id, digest) = (self.library.build_id(), self.library.digest());
        let server = Implementation::new(
            env!("CARGO_PKG_NAME"),
            format!("{}+{digest}", env!("CARGO_PKG_VERSION")),
        )
        .with_title("StackQL query library, offline");
        ServerConfig::new(ServerCapabilities::builder().enable_resources().enable_tools().build())
            .with_server_info(server)
            .with_instructions(format!(
                "An offline library of StackQL SQL templates (build {build_id}). Before you write StackQL SQL, \
                 call query_library_search with the task in plain words, and set include_mutations if the task \
                 changes anything. If miss is false, call query_library_get with the first hit's id and its \
                 params, or with render set to true if it needs none. Read the notes, then run the returned \
                 sql unchanged with the StackQL tool named in next_tool. If miss is true, the hits do not do \
                 the job: follow the guidance. Never fill in a template yourself. StackQL may report a failed \
                 write only in its messages, and a denied read as no rows: read the messages, and confirm each \
                 change with a read. This server runs no SQL."
            ))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: Context,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = self
            .settings
            .tools
            .iter()
            .map(|tool| serde_json::from_str::<model::Tool>(tool.definition()));
        Ok(ListToolsResult::with_all_items(tools.collect::<Result<_, _>>().map_err(internal)?))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: Context,
    ) -> Result<CallToolResponse, ErrorData> {
        let (mut result, answer) = self.call(request)?;
        match (answer, context.extensions.get::<Aside>()) {
            (Some(answer), Some(aside)) => aside.keep(answer),
            (Some(answer), None) => {
                result.structured_content = Some(serde_json::to_value(answer).map_err(internal)?);
            }
            (None, _) => {}
        }
        Ok(result.into())
    }

    async fn list_resources(
        &self,
        request: Option<PaginatedRequestParams>,
        _: Context,
    ) -> Result<ListResourcesResult, ErrorData> {
        let cursor = request.and_then(|request| request.cursor);
        self.pages().map_or_else(
            || Ok(Default::default()),
            |library| resources::list(library, cursor.as_deref()),
        )
    }

    async fn list_resource_templates(
        &self,
        _: Option<PaginatedRequestParams>,
        _: Context,
    ) -> Result<ListResourceTemplatesResult, ErrorData> {
        let templates = self.pages().map(|_| resources::template());
        Ok(ListResourceTemplatesResult::with_all_items(templates.into_iter().collect()))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: Context,
    ) -> Result<ReadResourceResponse, ErrorData> {
        let page = self.pages().and_then(|library| resources::read(library, &request.uri));
        page.map(Into::into).ok_or_else(|| {
            let data = serde_json::json!({ "uri": request.uri });
            ErrorData::resource_not_found(
                format!("no resource at {}", quoted(&request.uri)),
                Some(data),
            )
        })
    }
}

fn internal(error: serde_json::Error) -> ErrorData {
    ErrorData::internal_error(error.to_string(), None)
}
