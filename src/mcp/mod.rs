//! The MCP server. These are the only modules that know rmcp.

mod aside;
mod audit;
mod handler;
#[cfg(feature = "http")]
pub mod http;
mod log;
mod message;
mod resources;
mod settings;
mod signal;
pub mod stdio;

pub use audit::AuditLog;
pub use handler::Handler;
pub use settings::{Settings, StackqlConfig};
