replies:
  GET /orgs/octo-org/secret-scanning/alerts?state=open&hide_secret=true:
    - {number: 2, state: open, repository: {name: web}, secret_type: slack_api_token, validity: unknown, created_at: 2026-04-01T00:00:00Z, html_url: "https://github.com/a/2"}
    - {number: 7, state: open, repository: {name: api}, secret_type: aws_access_key_id, validity: active, publicly_leaked: true, created_at: 2026-05-01T00:00:00Z, html_url: "https://github.com/a/7"}
rows:
  - [api, 7, aws_access_key_id, active, true, 2026-05-01T00:00:00Z, "https://github.com/a/7"]
  - [web, 2, slack_api_token, unknown, null, 2026-04-01T00:00:00Z, "https://github.com/a/2"]
