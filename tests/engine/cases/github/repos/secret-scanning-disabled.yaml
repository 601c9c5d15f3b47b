replies:
  GET /orgs/octo-org/repos:
    - {name: safe, visibility: public, archived: false, security_and_analysis: {secret_scanning: {status: enabled}, secret_scanning_push_protection: {status: enabled}}}
    - {name: scan-only, visibility: public, archived: false, security_and_analysis: {secret_scanning: {status: enabled}, secret_scanning_push_protection: {status: disabled}}}
    - {name: push-only, visibility: private, archived: false, security_and_analysis: {secret_scanning: {status: disabled}, secret_scanning_push_protection: {status: enabled}}}
    - {name: hidden, visibility: private, archived: false}
    - {name: no-plan, visibility: private, archived: false, security_and_analysis: null}
    - {name: old, visibility: private, archived: true}
rows:
  - [hidden, private, unknown, unknown]
  - [no-plan, private, unknown, unknown]
  - [push-only, private, disabled, enabled]
  - [scan-only, public, enabled, disabled]
