"""What the HTTP benchmarks share: starting servers, and loading one with wrk."""

from __future__ import annotations

import contextlib
import http.client
import json
import socket
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

CONNECTIONS = 32
REVISION = "2025-06-18"
HEADERS = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}


@dataclass(frozen=True)
class Load:
    """One run of wrk. A request has failed unless a tool's result came back."""

    answered: int
    failed: int
    per_second: int
    p50_us: int
    p99_us: int


def connect(url: str) -> http.client.HTTPConnection:
    return http.client.HTTPConnection(urlsplit(url).netloc, timeout=10)


def post(
    connection: http.client.HTTPConnection, url: str, message: dict[str, Any], session: str = ""
) -> http.client.HTTPResponse:
    headers = HEADERS | {"MCP-Protocol-Version": REVISION}
    if session:
        headers["Mcp-Session-Id"] = session
    connection.request(
        "POST", urlsplit(url).path, json.dumps({"jsonrpc": "2.0"} | message), headers
    )
    response = connection.getresponse()
    body = response.read()
    if response.status >= 300:
        raise SystemExit(f"{url}: {response.status} {body!r}")
    return response


def handshake(connection: http.client.HTTPConnection, url: str) -> str:
    """Gives the session's id, which is empty if the server keeps no sessions."""
    client = {"name": "bench", "version": "1"}
    params = {"protocolVersion": REVISION, "capabilities": {}, "clientInfo": client}
    greeting = post(connection, url, {"id": 0, "method": "initialize", "params": params})
    session = greeting.getheader("Mcp-Session-Id", "")
    post(connection, url, {"method": "notifications/initialized"}, session)
    return session


def load(url: str, tool: str, seconds: int) -> Load:
    """Calls `search` or `get` as fast as the server answers."""
    with contextlib.closing(connect(url)) as connection:
        sessions = [handshake(connection, url) for _ in range(CONNECTIONS)]
    script = Path(__file__).with_name("calls.lua")
    wrk = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=10s", f"-s{script}", url]
    output = subprocess.check_output([*wrk, "--", tool, REVISION, *filter(None, sessions)])
    return Load(**json.loads(output.splitlines()[-1]))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextlib.contextmanager
def running(command: list[str], port: int) -> Iterator[subprocess.Popen[bytes]]:
    """Starts a server, waits until it listens, and at the end stops it with SIGTERM."""
    with subprocess.Popen(command) as process:
        try:
            for _ in range(500):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.01)
            else:
                raise SystemExit(f"{command[0]} is not listening on port {port}")
            yield process
        finally:
            process.terminate()
    if process.returncode != 0:
        raise SystemExit(f"{command[0]} ended with status {process.returncode}")


def querylib(
    binary: str, port: int, *flags: str
) -> contextlib.AbstractContextManager[subprocess.Popen[bytes]]:
    return running([binary, "mcp", "--http", f"127.0.0.1:{port}", *flags], port)
