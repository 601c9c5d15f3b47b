//! Every entry as a readable MCP resource, so that its `doc_url` opens offline.

use rmcp::ErrorData;
use rmcp::model::{
    ListResourcesResult, ReadResourceResult, Resource, ResourceContents, ResourceTemplate,
};

use crate::Library;
use crate::tools::{self, GetArgs, RESOURCE_PREFIX, view};

const MARKDOWN: &str = "text/markdown";
const PAGE_SIZE: usize = 500;

/// A cursor is a position in the catalog, so any replica of the same build can continue a list.
pub fn list(library: &Library<'_>, cursor: Option<&str>) -> Result<ListResourcesResult, ErrorData> {
    let start = match cursor.map(str::parse) {
        None => 0,
        Some(Ok(start)) if library.positions().contains(&start) => start,
        Some(_) => {
            return Err(ErrorData::invalid_params("this cursor is not from this list", None));
        }
    };
    let mut positions = library.positions().skip(start);
    let resources = positions.by_ref().take(PAGE_SIZE).map(|position| {
        let entry = &library.entry(position).entry;
        Resource::new([RESOURCE_PREFIX, &entry.id].concat(), entry.id.as_str())
            .with_title(&entry.title)
            .with_description(&entry.description)
            .with_mime_type(MARKDOWN)
    });
    let mut page = ListResourcesResult::with_all_items(resources.collect());
    page.next_cursor = positions.next().map(|next| next.to_string());
    Ok(page)
}

pub fn template() -> ResourceTemplate {
    ResourceTemplate::new(format!("{RESOURCE_PREFIX}{{+id}}"), "entry")
        .with_title("Query library entry")
        .with_description("One entry's template, parameters, outputs and notes.")
        .with_mime_type(MARKDOWN)
}

pub fn read(library: &Library<'_>, uri: &str) -> Option<ReadResourceResult> {
    let args = GetArgs { id: uri.strip_prefix(RESOURCE_PREFIX)?.to_owned(), ..GetArgs::default() };
    let page = view::get(&tools::get(library, &args).ok()?);
    Some(ReadResourceResult::new(vec![ResourceContents::text(page, uri).with_mime_type(MARKDOWN)]))
}
