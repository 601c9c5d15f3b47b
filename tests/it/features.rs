//! What the `http` feature adds to the binary, and what a build without it lacks.

#[cfg(not(feature = "http"))]
#[test]
fn a_build_without_http_says_so() {
    let (status, _, error) = crate::support::run(&["mcp", "--http", "127.0.0.1:0"]);
    assert!(status == 2 && error.contains("built without the http feature"), "{error}");
}

#[cfg(all(target_os = "linux", not(target_feature = "crt-static")))]
#[test]
fn only_a_build_with_http_can_listen() {
    let mut nm = std::process::Command::new("nm");
    let listed =
        nm.args(["--dynamic", "--undefined-only", env!("CARGO_BIN_EXE_querylib")]).output();
    let listed = String::from_utf8(listed.unwrap().stdout).unwrap();
    let imports = |name| listed.split([' ', '@', '\n']).any(|symbol| symbol == name);
    assert!(imports("write"), "{listed}");
    for name in ["socket", "bind", "listen", "accept4"] {
        assert_eq!(imports(name), cfg!(feature = "http"), "{name}");
    }
    assert!(!imports("accept") && !imports("connect"));
}
