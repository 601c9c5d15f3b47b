//! `querylib mcp --http`, over real sockets on loopback.

mod access;
mod framing;
mod limits;
mod operation;
mod protocol;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{querylib, request};

const TOKEN: &str = "s3cret-t0ken";
const BEARER: Header = ("authorization", "Bearer s3cret-t0ken");
const WITH_TOKEN: [&str; 2] = ["--token-env", "TEST_TOKEN"];
/// Makes a test fail instead of hang.
const PATIENCE: Duration = Duration::from_secs(60);

/// In a request, an empty value leaves out a header that is usually sent.
type Header<'a> = (&'a str, &'a str);

pub struct Service {
    process: Child,
    log: BufReader<ChildStderr>,
    address: SocketAddr,
}

impl Service {
    pub fn start(flags: &[&str]) -> Self {
        Self::spawn(querylib(&["mcp", "--http", "127.0.0.1:0"]).args(flags))
    }

    fn spawn(command: &mut Command) -> Self {
        let command = command.env("TEST_TOKEN", format!("{TOKEN}\n")).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap());
        let line = read_line(&mut log);
        let address = line.split('/').nth(2).and_then(|address| address.parse().ok());
        Self { process, log, address: address.unwrap_or_else(|| panic!("{line}")) }
    }

    pub fn connect(&self) -> Connection {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Connection(BufReader::new(stream))
    }

    fn post(&self, headers: &[Header], body: impl ToString) -> Response {
        self.connect().post(headers, body)
    }

    fn terminate(&mut self) {
        let kill = format!("kill {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(read_line(&mut self.log), "querylib: stopping");
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub fn post(&mut self, headers: &[Header], body: impl ToString) -> Response {
        self.send(&message("POST /mcp", headers, &body.to_string())).receive()
    }

    fn send(&mut self, text: &str) -> &mut Self {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
        self
    }

    /// Sends a request's headers, and waits until the server asks for its body.
    fn begin(&mut self, body: &str) -> &mut Self {
        let whole = message("POST /mcp", &[BEARER, ("expect", "100-continue")], body);
        assert_eq!(self.send(whole.strip_suffix(body).unwrap()).receive().status, 100);
        self
    }

    fn receive(&mut self) -> Response {
        let status = read_line(&mut self.0).split(' ').nth(1).expect("a response").parse().unwrap();
        let lines = std::iter::repeat_with(|| read_line(&mut self.0));
        let headers = lines.take_while(|line| !line.is_empty()).collect();
        let mut response = Response { status, headers, body: String::new() };
        let length = response.header("content-length").map_or(0, |length| length.parse().unwrap());
        self.0.by_ref().take(length).read_to_string(&mut response.body).unwrap();
        response
    }

    /// Waits for the server to close the connection.
    fn is_closed(&mut self) -> bool {
        match self.0.read(&mut [0]) {
            Ok(read) => read == 0,
            Err(error) => error.kind() == std::io::ErrorKind::ConnectionReset,
        }
    }
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    headers: Vec<String>,
    body: String,
}

impl Response {
    fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
}

/// A request with the headers that clients send, except where `headers` has its own.
fn message(target: &str, headers: &[Header], body: &str) -> String {
    let length = body.len().to_string();
    let usual = [
        ("host", "localhost"),
        ("accept", "application/json, text/event-stream"),
        ("content-type", "application/json"),
        ("content-length", &length),
        ("mcp-protocol-version", "2025-06-18"),
    ];
    let usual = usual.iter().filter(|(name, _)| headers.iter().all(|(own, _)| own != name));
    let sent = usual.chain(headers).filter(|(_, value)| !value.is_empty());
    let lines: String = sent.map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    format!("{target} HTTP/1.1\r\n{lines}\r\n{body}")
}

pub fn search(intent: &str) -> Value {
    let call = json!({ "name": "query_library_search", "arguments": { "intent": intent } });
    request(1, "tools/call", call)
}

fn read_line(reader: &mut impl BufRead) -> String {
    let mut line = String::new();
    reader.read_line(&mut line).unwrap();
    line.trim_end().to_owned()
}

/// The one line with which `querylib mcp` refuses to start.
fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(2), 1), "{error}");
    error
}
