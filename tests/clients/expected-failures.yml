# What the MCP conformance suite is expected to fail, and why. Any other failure fails the run,
# and so does an entry here that passes.
server:
  # These call the suite's own fixture tools, such as test_simple_text, which querylib does not have.
  - tools-call-audio
  - tools-call-elicitation
  - tools-call-embedded-resource
  - tools-call-error
  - tools-call-image
  - tools-call-mixed-content
  - tools-call-sampling
  - tools-call-simple-text
  - tools-call-with-logging
  - tools-call-with-progress
  - json-schema-2020-12
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400
  - server-stateless:sep-2575-http-server-no-independent-requests-on-stream
  - server-stateless:sep-2575-server-no-log-without-loglevel

  # These read the suite's own fixture resources, at test:// URIs.
  - resources-read-binary
  - resources-read-text
  - resources-templates-read

  # This needs a tool with an x-mcp-header parameter. Neither tool has one.
  - http-custom-header-server-validation

  # These need a fixture tool or prompt that asks the client for input. querylib never asks.
  - input-required-result-basic-elicitation
  - input-required-result-basic-list-roots
  - input-required-result-basic-sampling
  - input-required-result-capability-check
  - input-required-result-ignore-extra-params
  - input-required-result-missing-input-response
  - input-required-result-multi-round
  - input-required-result-multiple-input-requests
  - input-required-result-non-tool-request
  - input-required-result-request-state
  - input-required-result-result-type
  - input-required-result-tampered-state

  # Optional capabilities that querylib does not declare: prompts, completion, logging, subscriptions.
  - prompts-get-embedded-resource
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-with-image
  - prompts-list
  - caching:sep-2549-prompts-list-caching-hints
  - completion-complete
  - logging-set-level
  - resources-subscribe
  - resources-unsubscribe

  # The tasks extension is not declared either: every call is answered at once.
  - tasks-capability-negotiation
  - tasks-dispatch-and-envelope
  - tasks-lifecycle
  - tasks-mrtr-composition
  - tasks-mrtr-input
  - tasks-request-headers
  - tasks-request-state-removal
  - tasks-required-task-error
  - tasks-wire-fields

  # These warn that there is no session id to open streams with. Sessions are optional.
  - server-sse-multiple-streams
  - server-sse-polling
