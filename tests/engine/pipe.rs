//! A child process that answers one line of JSON with another, and MCP spoken over it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

pub struct Pipe {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Pipe {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let program = command.get_program().to_owned();
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot run {}", program.display()))?;
        let input = child.stdin.take().context("no pipe to the child")?;
        let output = BufReader::new(child.stdout.take().context("no pipe from the child")?);
        Ok(Self { child, input, output })
    }

    fn tell(&mut self, message: &Value) -> Result<()> {
        Ok(self.input.write_all(format!("{message}\n").as_bytes())?)
    }

    pub fn ask(&mut self, message: &Value) -> Result<Value> {
        self.tell(message)?;
        let mut line = String::new();
        ensure!(self.output.read_line(&mut line)? > 0, "the process ended without an answer");
        serde_json::from_str(&line).with_context(|| format!("the answer is not JSON: {line}"))
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        // Both fail only if the child is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A tool's structured content, or the text of its error.
pub type ToolResult = Result<Value, String>;

/// The client's end of an MCP server on stdio.
pub struct Mcp(Pipe);

impl Mcp {
    pub fn connect(command: &mut Command) -> Result<Self> {
        let mut server = Self(Pipe::spawn(command)?);
        let hello = json!({
            "protocolVersion": "2025-06-18",
            "capabilities": {},
            "clientInfo": {"name": "checker", "version": "1"},
        });
        server.request("initialize", &hello)?;
        server.0.tell(&json!({"jsonrpc": "2.0", "method": "notifications/initialized"}))?;
        Ok(server)
    }

    fn request(&mut self, method: &str, params: &Value) -> Result<Value> {
        let message = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        let mut reply = self.0.ask(&message)?;
        ensure!(reply["result"].is_object(), "{method} was answered with {reply}");
        Ok(reply["result"].take())
    }

    pub fn call(&mut self, tool: &str, arguments: &Value) -> Result<ToolResult> {
        let mut result =
            self.request("tools/call", &json!({"name": tool, "arguments": arguments}))?;
        Ok(if result["isError"] == true {
            Err(result["content"][0]["text"].as_str().unwrap_or_default().to_owned())
        } else {
            Ok(result["structuredContent"].take())
        })
    }
}
