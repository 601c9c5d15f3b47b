//! The token, Host and Origin.

use std::io::Read;

use super::{BEARER, Header, Service, TOKEN, WITH_TOKEN, message, refusal, search};
use crate::support::{querylib, run};

fn check(service: &Service, cases: &[(&[Header], u16)]) {
    for (headers, status) in cases {
        assert_eq!(service.post(headers, search("buckets")).status, *status, "{headers:?}");
    }
}

#[test]
fn an_address_beyond_loopback_needs_a_token() {
    for address in ["0.0.0.0:0", "[::]:0", "[::ffff:0.0.0.0]:0"] {
        let error = refusal(&mut querylib(&["mcp", "--http", address]));
        assert!(error.contains("--token-env NAME, or --allow-unauthenticated"), "{error}");
    }
}

#[test]
fn http_flags_are_not_silently_ignored_on_stdio() {
    for flags in [
        &WITH_TOKEN[..],
        &["--allow-unauthenticated"],
        &["--allowed-host", "a"],
        &["--tls-key", "a"],
    ] {
        let (status, _, error) = run(&[&["mcp"], flags].concat());
        assert!(status == 2 && error.contains("required"), "{flags:?}: {error}");
    }
}

#[test]
fn a_token_that_cannot_protect_is_an_error_that_does_not_show_it() {
    let cases = [
        ("TEST_TOKEN", "", "TEST_TOKEN is empty"),
        ("TEST_TOKEN", " \n", "TEST_TOKEN is empty"),
        ("TEST_TOKEN", "s3cret t0ken", "without spaces"),
        ("NO_K8S_TOKEN", TOKEN, "NO_K8S_TOKEN is not set"),
        (TOKEN, TOKEN, "is not set"),
    ];
    for (name, value, why) in cases {
        let mut command = querylib(&["mcp", "--http", "127.0.0.1:0", "--token-env", name]);
        let error = refusal(command.env("TEST_TOKEN", value));
        assert!(error.contains(why) && !error.contains("s3cret"), "{error}");
    }
}

#[test]
fn only_the_whole_token_is_accepted_and_it_is_never_logged() {
    let mut service = Service::start(&WITH_TOKEN);
    check(
        &service,
        &[
            (&[BEARER], 200),
            (&[("authorization", "bearer  s3cret-t0ken")], 200),
            (&[], 401),
            (&[("authorization", "Bearer")], 401),
            (&[("authorization", "Bearer s3cret-t0ke")], 401),
            (&[("authorization", "Bearer s3cret-t0ken1")], 401),
            (&[("authorization", "Bearer S3CRET-T0KEN")], 401),
            (&[("authorization", "Digest s3cret-t0ken")], 401),
            (&[("authorization", TOKEN)], 401),
        ],
    );
    let mut connection = service.connect();
    assert_eq!(connection.post(&[BEARER], search("buckets")).status, 200);
    let refused = connection.post(&[], search("buckets"));
    assert_eq!((refused.status, refused.header("www-authenticate")), (401, Some("Bearer")));

    service.terminate();
    let mut log = String::new();
    service.log.read_to_string(&mut log).unwrap();
    assert_eq!(log, "");
}

#[test]
fn a_foreign_host_is_refused_unless_allowed() {
    let service = Service::start(&["--allowed-host", "Query.example,fixed.example:8443"]);
    let cases = [
        ("localhost:1234", 200),
        ("127.0.0.1", 200),
        ("[::1]:80", 200),
        ("query.EXAMPLE:99", 200),
        ("fixed.example:8443", 200),
        ("fixed.example:8444", 403),
        ("other.example", 403),
        ("localhost.other.example", 403),
        ("other.example@localhost", 403),
        ("192.0.2.1", 403),
        ("", 403),
    ];
    for (host, status) in cases {
        check(&service, &[(&[("host", host)], status)]);
    }
}

#[test]
fn a_foreign_origin_is_refused_unless_allowed() {
    let service = Service::start(&["--allowed-origin", "https://App.example:443/"]);
    let cases = [
        ("https://app.example", 200),
        ("http://localhost:8080", 200),
        ("http://localhost:3000", 403),
        ("http://app.example", 403),
        ("https://app.example:8443", 403),
        ("https://app.example.other.example", 403),
        ("null", 403),
    ];
    for (origin, status) in cases {
        check(&service, &[(&[("host", "localhost:8080"), ("origin", origin)], status)]);
    }
    check(&Service::start(&[]), &[(&[("origin", "https://app.example")], 403)]);
}

#[test]
fn a_browser_can_call_from_an_allowed_origin() {
    let service =
        Service::start(&[WITH_TOKEN, ["--allowed-origin", "https://app.example"]].concat());
    let origin = ("origin", "https://app.example");
    let asking = [origin, ("access-control-request-headers", "authorization")];
    let preflight = service.connect().send(&message("OPTIONS /mcp", &asking, "")).receive();
    assert_eq!(preflight.header("access-control-allow-headers"), Some("authorization"));
    for response in [preflight, service.post(&[origin, BEARER], search("buckets"))] {
        assert_eq!(
            (response.status, response.header("access-control-allow-origin")),
            (200, Some(origin.1))
        );
    }
}

#[test]
fn a_host_or_origin_that_could_never_match_is_an_error() {
    let cases = [
        ("--allowed-host", "https://query.example"),
        ("--allowed-host", "*.example"),
        ("--allowed-host", "query.example:https"),
        ("--allowed-host", ""),
        ("--allowed-origin", "app.example"),
        ("--allowed-origin", "*"),
        ("--allowed-origin", "https://app.example/page"),
    ];
    for (flag, value) in cases {
        let error = refusal(&mut querylib(&["mcp", "--http", "127.0.0.1:0", flag, value]));
        assert!(error.contains(&format!("{flag} {value:?}: expected")), "{error}");
    }
}
