//! One StackQL process, driven through its MCP server, with the checker as its HTTP proxy.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::process::Command;
use std::{fmt, thread};

use anyhow::{Context, Result, anyhow};
use serde_json::{Map, Value, json};
use tiny_http::{Header, Response, Server};

use crate::json::{items, members, text};
use crate::operation::Operation;
use crate::pipe::Mcp;
use crate::registry::Registry;
use crate::request::{Reply, Request};
use crate::sandbox::Peer;

pub const SELECT: &str = "run_select_query";
/// The engine's stderr, beside its definitions.
const LOG: &str = "stderr";

/// The engine gives every cell as text, and NULL as `null`.
pub type Row = BTreeMap<String, String>;

/// Whatever stands in for the providers.
pub trait Cloud {
    fn answer(
        &mut self,
        request: &Request,
        operation: &Operation,
        registry: &mut Registry,
    ) -> Result<Reply>;
}

pub struct Exchange {
    pub request: Request,
    pub operation: Operation,
    pub reply: Reply,
}

/// All that came of one statement.
#[derive(Default)]
pub struct Outcome {
    pub rows: Vec<Row>,
    pub exchanges: Vec<Exchange>,
    /// The engine's errors and the cloud's objections.
    pub faults: Vec<String>,
}

pub struct Engine<'a> {
    peer: &'a Peer,
    pub registry: Registry<'a>,
    proxy: Server,
    mcp: Mcp,
}

impl<'a> Engine<'a> {
    pub fn start(peer: &'a Peer) -> Result<Self> {
        let registry = Registry::new(peer)?;
        let proxy = Server::http("127.0.0.1:0").map_err(|error| anyhow!(error))?;
        let mcp = connect(peer, &registry, &proxy)?;
        Ok(Self { peer, registry, proxy, mcp })
    }

    /// Runs `sql` with one of the engine's tools while `cloud` answers its requests.
    pub fn run(&mut self, tool: &str, sql: &str, cloud: &mut dyn Cloud) -> Result<Outcome> {
        self.registry.load(sql)?;
        let Self { registry, proxy, mcp, .. } = self;
        let (result, mut outcome) =
            serve(proxy, registry, cloud, || mcp.call(tool, &json!({"sql": sql})))?;
        let Ok(result) = result else {
            let log = fs::read_to_string(self.registry.dir().join(LOG))?;
            let panic = log.lines().find(|line| line.starts_with("panic")).unwrap_or_default();
            outcome.faults.push(format!("the engine crashed: {panic}"));
            self.mcp = connect(self.peer, &self.registry, &self.proxy)?;
            return Ok(outcome);
        };
        match result {
            Err(error) => outcome.faults.push(format!("the engine says: {error}")),
            Ok(content) if tool == SELECT => {
                let row =
                    |row| members(row).map(|(name, cell)| (name.clone(), text(cell))).collect();
                outcome.rows = items(&content["rows"]).iter().map(row).collect();
            }
            Ok(_) if outcome.exchanges.is_empty() && outcome.faults.is_empty() => {
                let reason = self.swallowed_error(sql, cloud)?;
                outcome.faults.push(format!("nothing was sent: {reason}"));
            }
            Ok(_) => {}
        }
        Ok(outcome)
    }

    /// The tools that change things hide their errors; the command line prints them.
    fn swallowed_error(&mut self, sql: &str, cloud: &mut dyn Cloud) -> Result<String> {
        let mut command = stackql(self.peer, &self.registry, &self.proxy)?;
        command.args(["exec", sql]);
        let (output, _) = serve(&self.proxy, &mut self.registry, cloud, || command.output())?;
        Ok(String::from_utf8_lossy(&output?.stderr).lines().take(3).collect::<Vec<_>>().join(" "))
    }
}

fn connect(peer: &Peer, registry: &Registry, proxy: &Server) -> Result<Mcp> {
    let config = json!({
        "server": {"mode": "full_access", "audit": {"disabled": true}},
        "query_library": {"offline": true},
    });
    let mut command = stackql(peer, registry, proxy)?;
    command.args(["mcp", "--mcp.server.type=stdio", &format!("--mcp.config={config}")]);
    Mcp::connect(command.stderr(File::create(registry.dir().join(LOG))?))
}

/// The engine with dummy credentials, nothing of our environment, and `proxy` as its way out.
fn stackql(peer: &Peer, registry: &Registry, proxy: &Server) -> Result<Command> {
    let dir = registry.dir();
    let source = json!({
        "url": format!("file://{}", dir.display()),
        "localDocRoot": dir,
        "verifyConfig": {"nopVerify": true},
    });
    // AWS keeps its own signing, by which moto tells services and regions apart.
    let others = registry.providers()?.into_iter().filter(|name| !name.starts_with("aws"));
    let bearer = json!({"type": "bearer", "credentialsenvvar": "TOKEN"});
    let auth: Map<_, _> = others.map(|name| (name, bearer.clone())).collect();
    let port = proxy.server_addr().to_ip().context("the proxy has no port")?.port();
    let mut command = Command::new(std::path::absolute(&peer.binary)?);
    command
        .current_dir(dir)
        .env_clear()
        .envs(["TOKEN", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"].map(|name| (name, "dummy")))
        .arg(format!("--registry={source}"))
        .arg(format!("--auth={}", Value::from(auth)))
        .args(["--http.proxy.host=127.0.0.1", &format!("--http.proxy.port={port}")]);
    Ok(command)
}

/// Answers requests for as long as `work` runs.
fn serve<T: Send>(
    proxy: &Server,
    registry: &mut Registry,
    cloud: &mut dyn Cloud,
    work: impl FnOnce() -> T + Send,
) -> Result<(T, Outcome)> {
    thread::scope(|scope| {
        let worker = scope.spawn(|| {
            let done = work();
            proxy.unblock();
            done
        });
        let mut outcome = Outcome::default();
        for mut incoming in proxy.incoming_requests() {
            let reply = outcome.answer(&mut incoming, registry, cloud).unwrap_or_else(|error| {
                outcome.faults.push(format!("{error:#}"));
                Reply::json(404, &json!({}))
            });
            let mut response = Response::from_data(reply.body).with_status_code(reply.status);
            let headers =
                reply.headers.into_iter().filter_map(|(k, v)| Header::from_bytes(k, v).ok());
            headers.for_each(|header| response.add_header(header));
            // If the engine has hung up, its own result says why.
            let _ = incoming.respond(response);
        }
        Ok((worker.join().map_err(|_| anyhow!("the engine's client panicked"))?, outcome))
    })
}

impl Outcome {
    fn answer(
        &mut self,
        incoming: &mut tiny_http::Request,
        registry: &mut Registry,
        cloud: &mut dyn Cloud,
    ) -> Result<Reply> {
        let request = Request::read(incoming)?;
        let claims = registry.operations.iter().filter_map(|o| Some((o.claim(&request)?, o)));
        let (_, operation) = claims
            .max_by_key(|(claim, _)| *claim)
            .with_context(|| format!("no method of the statement's resources sends {request}"))?;
        let operation = operation.clone();
        let reply =
            cloud.answer(&request, &operation, registry).with_context(|| request.to_string())?;
        self.exchanges.push(Exchange { request, operation, reply: reply.clone() });
        Ok(reply)
    }

    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.exchanges.iter().map(|exchange| &exchange.request)
    }

    pub fn sorted_rows(&self) -> Vec<Row> {
        let mut rows = self.rows.clone();
        rows.sort();
        rows
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Exchange { request, reply, .. } in &self.exchanges {
            writeln!(f, "> {request}\n< {} {:.700}", reply.status, reply.body.replace('\n', ""))?;
        }
        self.rows.iter().try_for_each(|row| writeln!(f, "row {}", json!(row)))?;
        self.faults.iter().try_for_each(|fault| writeln!(f, "! {fault}"))
    }
}
