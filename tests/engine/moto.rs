//! moto, the AWS emulator, behind `emulator.py`. It starts when it is first needed.

use std::process::Command;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use crate::case::Call;
use crate::operation::Operation;
use crate::pipe::Pipe;
use crate::request::{Reply, Request};

#[derive(Default)]
pub struct Moto(Option<Pipe>);

impl Moto {
    fn ask(&mut self, command: &str, arguments: &Value) -> Result<Value> {
        let pipe = match &mut self.0 {
            Some(pipe) => pipe,
            None => self.0.insert(Pipe::spawn(
                Command::new("python3").arg("-c").arg(include_str!("emulator.py")),
            )?),
        };
        let mut answer = pipe
            .ask(&json!([command, arguments]))
            .context("AWS cases need the Python packages moto[server] and time-machine")?;
        if let Some(error) = answer["error"].as_str() {
            bail!("{error}");
        }
        Ok(answer["ok"].take())
    }

    pub fn reset(&mut self) -> Result<()> {
        if self.0.is_some() {
            self.ask("reset", &json!({}))?;
        }
        Ok(())
    }

    /// What boto3 returns for the call, or `{"Error": ...}`.
    pub fn call(&mut self, call: &Call) -> Result<Value> {
        let (name, args) = call.operation()?;
        let (service, operation) = name.split_once('.').context("a call is `service.operation`")?;
        let arguments = json!({
            "service": service, "operation": operation, "args": args,
            "region": call.region.as_deref().unwrap_or("us-east-1"), "days_ago": call.days_ago,
        });
        self.ask("call", &arguments).with_context(|| name.to_owned())
    }

    pub fn forward(&mut self, request: &Request) -> Result<Reply> {
        Ok(serde_json::from_value(self.ask("forward", &json!({"request": request}))?)?)
    }

    /// An error in the protocol of the operation's service.
    pub fn refuse(
        &mut self,
        operation: &Operation,
        request: &Request,
        status: u16,
    ) -> Result<Reply> {
        let arguments =
            json!({"service": operation.service.name, "request": request, "status": status});
        Ok(serde_json::from_value(self.ask("refuse", &arguments)?)?)
    }

    /// Checks `result` against AWS's own model of the operation and puts it in its wire form.
    pub fn encode(
        &mut self,
        operation: &Operation,
        request: &Request,
        result: &Value,
    ) -> Result<Reply> {
        let arguments = json!({
            "service": operation.service.name, "operation": operation.id(),
            "request": request, "result": result,
        });
        Ok(serde_json::from_value(self.ask("encode", &arguments)?)?)
    }
}
