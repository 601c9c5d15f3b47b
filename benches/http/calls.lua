-- A wrk script that calls one tool with varied arguments and checks each answer.
-- Arguments: search|get, the protocol revision, and the ids of any sessions to take turns with.

local verbs = { "list", "show me", "find", "count", "describe", "audit", "which are the", "get all" }
local kinds = { "", "public", "unencrypted", "unused", "running", "old", "untagged", "largest" }
local things = {
  "s3 buckets", "ec2 instances", "iam users", "lambda functions", "ebs volumes", "aws regions",
  "security groups", "log groups", "azure virtual machines", "azure resource groups",
  "gcp storage buckets", "google projects", "github repositories", "cloudflare zones",
  "databricks workspaces", "kubernetes pods", "rds databses", "acess keys",
}
local places = { "", "in us-east-1", "in my account", "across all regions", "in production", "for team" }
local regions = { "us-east-1", "us-west-2", "eu-west-1", "eu-central-1", "ap-southeast-2" }

local function any(list)
  return list[math.random(#list)]
end

local calls = {
  search = function(id)
    local intent = table.concat({ any(verbs), any(kinds), any(things), any(places) }, " ")
    local detail = id % 2 == 0 and "" or " app" .. id
    return '"query_library_search","arguments":{"intent":"' .. intent .. detail .. '"}'
  end,
  get = function()
    local params = '{"region":"' .. any(regions) .. '"}'
    return '"query_library_get","arguments":{"id":"aws/s3/buckets-list","params":' .. params .. "}"
  end,
}
local proofs = { search = '"miss":', get = '"sql":' }

local heads, id, call, proof, worker = {}, 0
-- Global, so that `done` can read it from the worker.
answered = 0

function setup(thread)
  worker = thread
end

function init(args)
  call, proof = calls[args[1]], proofs[args[1]]
  local head = "POST " .. wrk.path .. " HTTP/1.1\r\nHost: " .. wrk.headers.Host
    .. "\r\nAccept: application/json, text/event-stream\r\nContent-Type: application/json"
    .. "\r\nMCP-Protocol-Version: " .. args[2]
  heads[1] = head
  for at = 3, #args do
    heads[at - 2] = head .. "\r\nMcp-Session-Id: " .. args[at]
  end
end

function request()
  id = id + 1
  local body = '{"jsonrpc":"2.0","id":' .. id .. ',"method":"tools/call","params":{"name":' .. call(id) .. "}}"
  return heads[id % #heads + 1] .. "\r\nContent-Length: " .. #body .. "\r\n\r\n" .. body
end

function response(status, _, body)
  if status == 200 and body:find(proof, 1, true) then
    answered = answered + 1
  end
end

function done(summary, latency)
  local good, errors = worker:get("answered"), summary.errors
  local failed = summary.requests - good + errors.connect + errors.read + errors.write + errors.timeout
  io.write(string.format(
    '{"answered":%d,"failed":%d,"per_second":%d,"p50_us":%d,"p99_us":%d}\n',
    good, failed, good / summary.duration * 1e6, latency:percentile(50), latency:percentile(99)
  ))
end
