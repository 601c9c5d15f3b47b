"""Use querylib through the official Python client, with and without a handshake.

Usage: client.py URL | COMMAND...
Over HTTP it sends the bearer token in QUERYLIB_TOKEN.
"""

import asyncio
import os
import sys
from typing import Any

import httpx2
from mcp.client.streamable_http import streamable_http_client
from mcp.types import TextResourceContents

from mcp import Client, StdioServerParameters

ENTRY = "aws/s3/buckets-list"


async def call(client: Client, tool: str, **arguments: object) -> dict[str, Any]:
    """The client checks the result against the tool's output schema."""
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result
    return dict(result.structured_content)


async def use(client: Client) -> None:
    tools = [tool.name for tool in (await client.list_tools()).tools]
    assert tools == ["query_library_search", "query_library_get"], tools

    found = await call(client, "query_library_search", intent="list s3 buckets")
    assert (found["miss"], found["hits"][0]["id"]) == (False, ENTRY), found

    entry = await call(client, "query_library_get", id=ENTRY)
    assert "{{region}}" in entry["template"], entry

    rendered = await call(client, "query_library_get", id=ENTRY, params={"region": "eu-west-1"})
    assert rendered["sql"] == entry["template"].replace("{{region}}", "eu-west-1"), rendered

    [page] = (await client.read_resource(entry["doc_url"])).contents
    assert isinstance(page, TextResourceContents) and entry["template"] in page.text, page

    assert (await client.call_tool("query_library_get", {"id": "no/such/entry"})).is_error


async def main(target: str, *args: str) -> None:
    headers = {"Authorization": f"Bearer {os.environ.get('QUERYLIB_TOKEN')}"}
    for mode, revision in (("legacy", "2025-11-25"), ("auto", "2026-07-28")):
        async with httpx2.AsyncClient(headers=headers, trust_env=False) as http:
            server = (
                streamable_http_client(target, http_client=http)
                if target.startswith("http://")
                else StdioServerParameters(command=target, args=list(args))
            )
            async with Client(server, mode=mode) as client:
                assert client.protocol_version == revision, client.protocol_version
                await use(client)
        print(f"ok: Python, {revision}, {target}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
