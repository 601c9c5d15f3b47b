//! The MCP server. These are the only modules that know rmcp.

mod handler;
mod message;
mod resources;
mod settings;
mod signal;
pub mod stdio;

pub use handler::Handler;
pub use settings::{Settings, StackqlConfig};
