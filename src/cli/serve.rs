//! `querylib mcp`: turns its flags into settings and starts the server.

use anyhow::{Context, Result};
use clap::Args;

use super::{Outcome, terminal};
use crate::Library;
use crate::mcp::{self, Handler, Settings, StackqlConfig};
use crate::tools::{Format, Mode, Tool};

#[derive(Args)]
pub struct Mcp {
    /// StackQL's server mode. read_only hides mutations from search [default: safe]
    #[arg(long, value_enum)]
    mode: Option<Mode>,
    /// The form of results' text, where a call names none [default: markdown]
    #[arg(long, value_enum)]
    render: Option<Format>,
    /// The tools to offer, separated by commas [default: both]
    #[arg(long, value_enum, value_delimiter = ',', value_name = "TOOLS")]
    enabled_tools: Vec<Tool>,
    /// StackQL's MCP configuration, for its mode, render and enabled_tools. Flags win over it
    #[arg(long = "mcp.config", value_name = "JSON")]
    config: Option<String>,
}

pub fn mcp(library: &'static Library<'static>, flags: Mcp) -> Result<Outcome> {
    mcp::stdio::serve(Handler::new(library, flags.settings()?))?;
    Ok(Outcome::Done)
}

impl Mcp {
    fn settings(&self) -> Result<Settings> {
        let parsed = self.config.as_deref().map(StackqlConfig::parse).transpose();
        let (mut settings, unused) = parsed.context("--mcp.config")?.unwrap_or_default();
        if !unused.is_empty() {
            terminal::complain(&format!(
                "--mcp.config: these keys are not used: {}",
                unused.join(", ")
            ));
        }
        settings.mode = self.mode.unwrap_or(settings.mode);
        settings.render = self.render.unwrap_or(settings.render);
        if !self.enabled_tools.is_empty() {
            settings.tools =
                Tool::ALL.into_iter().filter(|tool| self.enabled_tools.contains(tool)).collect();
        }
        if settings.tools.is_empty() {
            terminal::complain(
                "--mcp.config: enabled_tools names neither tool, so none is offered; --enabled-tools overrides it",
            );
        }
        Ok(settings)
    }
}
