//! The build that has no `http` feature.

use crate::support::run;

#[test]
fn a_build_without_http_says_so() {
    let (status, _, error) = run(&["mcp", "--http", "127.0.0.1:0"]);
    assert!(status == 2 && error.contains("built without the http feature"), "{error}");
}
