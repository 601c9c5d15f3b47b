// Uses querylib through both generations of the official TypeScript client.
//
// Usage: node client.ts URL | COMMAND...
// Over HTTP it sends the bearer token in QUERYLIB_TOKEN.

import assert from "node:assert/strict";

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const ENTRY = "aws/s3/buckets-list";

type Found = { miss: boolean; hits: { id: string }[] };
type Entry = { template: string; sql: string; doc_url: string };

async function use(client: Client | ClientV1, label: string): Promise<void> {
  // Once it has listed the tools, the client checks each result against the output schema.
  const { tools } = await client.listTools();
  assert.deepEqual(
    tools.map((tool) => tool.name),
    ["query_library_search", "query_library_get"],
  );
  async function call<Result>(name: string, args: Record<string, unknown>): Promise<Result> {
    const result = await client.callTool({ name, arguments: args });
    assert.equal(result.isError, false);
    return result.structuredContent as Result;
  }

  const found = await call<Found>("query_library_search", { intent: "list s3 buckets" });
  assert.deepEqual([found.miss, found.hits[0].id], [false, ENTRY]);

  const entry = await call<Entry>("query_library_get", { id: ENTRY });
  assert.ok(entry.template.includes("{{region}}"));

  const params = { region: "eu-west-1" };
  const rendered = await call<Entry>("query_library_get", { id: ENTRY, params });
  assert.equal(rendered.sql, entry.template.replaceAll("{{region}}", params.region));

  const [page] = (await client.readResource({ uri: entry.doc_url })).contents;
  assert.ok("text" in page && page.text.includes(entry.template));

  const unknown = { name: "query_library_get", arguments: { id: "no/such/entry" } };
  assert.equal((await client.callTool(unknown)).isError, true);

  await client.close();
  console.log(`ok: TypeScript ${label}, ${target}`);
}

const [target, ...args] = process.argv.slice(2);
const url = target.startsWith("http://") ? new URL(target) : undefined;
const http = { requestInit: { headers: { Authorization: `Bearer ${process.env.QUERYLIB_TOKEN}` } } };
const stdio = { command: target, args };
const info = { name: "interop", version: "1" };

const first = new ClientV1(info);
await first.connect(url ? new HttpV1(url, http) : new StdioV1(stdio));
await use(first, "sdk 1");

for (const [mode, revision] of [["legacy", "2025-11-25"], ["auto", "2026-07-28"]] as const) {
  const client = new Client(info, { versionNegotiation: { mode } });
  await client.connect(url ? new StreamableHTTPClientTransport(url, http) : new StdioClientTransport(stdio));
  assert.equal(client.getNegotiatedProtocolVersion(), revision);
  await use(client, `client 2, ${revision}`);
}
