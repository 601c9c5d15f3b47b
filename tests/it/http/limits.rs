//! Large, slow and idle clients.

use std::io::Write;
use std::process::Command;
use std::thread;
use std::time::Duration;

use super::{BEARER, Connection, Service, WITH_TOKEN, message, search};

const MAX_BYTES: usize = 4 * 1024 * 1024;
/// What is left of 96 files.
const CAPACITY: usize = 32;

fn small_service() -> Service {
    let script = r#"ulimit -n 96 && exec "$0" mcp --http 127.0.0.1:0 "$@""#;
    Service::spawn(
        Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_querylib")]).args(WITH_TOKEN),
    )
}

fn padded_search(bytes: usize) -> String {
    let call = search("buckets").to_string();
    [call.as_str(), &" ".repeat(bytes - call.len())].concat()
}

fn is_served(connection: &mut Connection) -> bool {
    connection.post(&[BEARER], search("buckets")).json()["result"]["isError"] == false
}

#[test]
fn a_body_over_the_limit_gets_413_however_it_is_sent() {
    let service = Service::start(&[]);
    assert_eq!(service.post(&[], padded_search(MAX_BYTES)).json()["result"]["isError"], false);
    let body = padded_search(MAX_BYTES + 1);
    let chunked = format!("{:x}\r\n{body}\r\n0\r\n\r\n", body.len());
    let responses = [
        service.post(&[], &body),
        service.post(&[("content-length", ""), ("transfer-encoding", "chunked")], chunked),
        service.post(&[("content-length", "99999999999")], ""),
    ];
    for response in responses {
        assert_eq!((response.status, &response.json()["error"]["code"]), (413, &(-32600).into()));
    }
}

#[test]
fn headers_over_the_limit_get_431() {
    let service = Service::start(&[]);
    let status = |bytes| service.post(&[("cookie", &"c".repeat(bytes))], search("buckets")).status;
    assert_eq!((status(60_000), status(200_000)), (200, 431));
}

#[test]
fn a_silent_or_trickling_connection_is_closed_and_one_in_use_is_not() {
    let service = Service::start(&WITH_TOKEN);
    let (mut working, mut silent, mut trickling) =
        (service.connect(), service.connect(), service.connect());
    assert!(is_served(&mut working));
    let mut writer = trickling.send("POST /mcp HTTP/1.1\r\nx: ").0.get_ref().try_clone().unwrap();
    thread::spawn(move || {
        while writer.write_all(b"x").is_ok() {
            thread::sleep(Duration::from_millis(200));
        }
    });
    assert!(silent.is_closed() && trickling.is_closed());
    assert!(is_served(&mut working));
}

#[test]
fn connections_without_the_token_cannot_crowd_out_those_with_it() {
    let service = small_service();
    let mut established = service.connect();
    assert!(is_served(&mut established));
    let _strangers: Vec<_> = (0..4 * CAPACITY)
        .map(|number| {
            let mut stranger = service.connect();
            match number % 4 {
                0 => assert_eq!(stranger.post(&[], "{}").status, 401),
                1 => assert_eq!(
                    stranger.send(&message("GET /healthz", &[], "")).receive().status,
                    200
                ),
                2 => _ = stranger.send("POST /m"),
                _ => {}
            }
            stranger
        })
        .collect();
    assert!(is_served(&mut service.connect()));
    assert!(is_served(&mut established));
}

#[test]
fn stalled_clients_with_the_token_make_way_for_others() {
    let body = search("buckets").to_string();
    let stalls: [&dyn Fn(&mut Connection); 3] = [
        &|idle| assert!(is_served(idle)),
        &|slow_sender| _ = slow_sender.begin(&body),
        &|never_reading| _ = never_reading.send(&message("POST /mcp", &[BEARER], &body)),
    ];
    for stall in stalls {
        let service = small_service();
        let mut stalled = Vec::new();
        for _ in 0..2 * CAPACITY {
            stall(stalled.push_mut(service.connect()));
        }
        // Newcomers that have yet to speak do not push each other out.
        let mut newcomers: Vec<_> = (0..CAPACITY / 4).map(|_| service.connect()).collect();
        assert!(newcomers.iter_mut().all(is_served));
    }
}

#[test]
fn unfinished_large_bodies_are_bounded_and_leave_ordinary_calls_alone() {
    let service = Service::start(&[]);
    let large = padded_search(200_000);
    let mut stalled = Vec::new();
    let refused = loop {
        assert!(stalled.len() < 200, "there is no bound");
        stalled.push_mut(service.connect()).begin(&large).send(&large[..150_000]);
        let response = service.post(&[], &large);
        if response.status != 200 {
            break response;
        }
    };
    assert_eq!((refused.status, refused.header("retry-after")), (503, Some("1")));
    assert!(is_served(&mut service.connect()));
    assert_eq!(stalled[0].send(&large[150_000..]).receive().status, 200);
}
