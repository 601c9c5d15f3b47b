replies:
  GET /orgs/octo-org/repos?type=all:
    - {name: web, visibility: private, archived: false, fork: false, default_branch: main, pushed_at: 2026-05-01T12:00:00Z}
    - {name: next.js, visibility: public, archived: true, fork: true, default_branch: canary}
rows:
  - [next.js, public, true, true, canary, null]
  - [web, private, false, false, main, 2026-05-01T12:00:00Z]
