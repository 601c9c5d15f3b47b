//! Lints and diffs.

use querylib::catalog::{self, Entry};
use querylib::review::{diff, lint};
use serde_json::{Value, json};

use crate::support::{assert_has, directory, entry};

fn lints(files: &[(&str, String)]) -> Vec<String> {
    let reading = catalog::read(directory(files).path());
    assert_eq!(reading.faults, []);
    lint(&reading, |id| id == "base/entry").unwrap().into_iter().map(|lint| lint.message).collect()
}

#[test]
fn our_catalog_is_clean() {
    let reading = catalog::read("vendor-catalog".as_ref());
    assert_eq!(reading.faults, []);
    assert_eq!(lint(&reading, |_| false).unwrap(), []);
}

#[test]
fn each_lint_fires_alone() {
    let clean = entry(
        "title: List widgets\nrelated: [base/entry]\nintent_keywords: [list widgets]\nparams:\n\
         - name: v\n  description: A value\n  example: a\n  pattern: '^(a|[|)])$'",
        "SELECT 1 FROM t WHERE a = '{{v}}'",
    );
    assert_eq!(lints(&[("queries/a.md", clean.clone())]), [""; 0]);
    for (from, to, expected) in [
        ("{{v}}", "v", "is unused"),
        ("  description: A value\n", "", "has no description"),
        ("  example: a\n", "", "has no example"),
        ("example: a", "example: b", "example that does not render"),
        ("'^(a|[|)])$'", "'^a'", "unanchored"),
        ("'^(a|[|)])$'", "'^a|b$'", "unanchored"),
        ("\n  pattern: '^(a|[|)])$'", "", "could steer a request path"),
        ("name: v", "name: v\n  type: integer", "unknown type"),
        ("base/entry", "base/gone", "\"base/gone\" does not exist"),
        ("title: List widgets\n", "", "no title"),
        ("related:", "colour: red\nrelated:", "unknown key \"colour\""),
    ] {
        let found = lints(&[("queries/a.md", clean.replace(from, to))]);
        assert_eq!(found.len(), 1, "{expected}: {found:?}");
        assert_has(&found[0], expected);
    }
    let twins = lints(&[("queries/x/widgets.md", clean.clone()), ("queries/y/widgets.md", clean)]);
    assert_eq!(twins.len(), 2, "{twins:?}");
    assert_has(&twins[0], "duplicate title, which x/widgets has too");
    assert_has(&twins[1], "does not find this entry, but finds x/widgets first");
}

fn risks(old: Value, new: Value) -> Vec<String> {
    let [old, new] = [old, new].map(|entry| serde_json::from_value::<Entry>(entry).unwrap());
    diff((&[&old], ""), (&[&new], "")).unwrap().risks.into_iter().map(|risk| risk.risk).collect()
}

/// The change raises exactly one risk, and its reverse raises none.
#[track_caller]
fn check_one_way(old: Value, new: Value, expected: &str) {
    let found = risks(old.clone(), new.clone());
    assert_eq!(found.len(), 1, "{expected}: {found:?}");
    assert_has(&found[0], expected);
    assert_eq!(risks(new, old), [""; 0]);
}

#[test]
fn an_entry_that_can_do_more_is_a_risk() {
    check_one_way(json!({}), json!({ "mutation": true }), "a read became a write");
    check_one_way(
        json!({ "permissions": ["a"] }),
        json!({ "permissions": ["b", "a"] }),
        "new permissions: b",
    );
    check_one_way(json!({}), json!({ "auth": ["KEY"] }), "new credentials: KEY");
    check_one_way(json!({ "status": "stable" }), json!({ "status": "draft" }), "is now draft");
    check_one_way(json!({}), json!({ "cost": { "expensive": true } }), "became expensive");
    check_one_way(json!({}), json!({ "cost": { "fan_out": "region" } }), "fans out by region");
    check_one_way(json!({}), json!({ "params": [{ "name": "v" }] }), "v is looser: it is new");
    let (one, two) = ("SELECT 1 FROM a.b.c;", "SELECT 1 FROM a.b.c x JOIN a.b.secrets y;");
    check_one_way(
        json!({ "template": one }),
        json!({ "template": two }),
        "new tables: a.b.secrets",
    );
    let write = |sql| json!({ "mutation": true, "template": sql });
    assert_eq!(risks(write("a"), write("b")), ["the SQL of a write changed"]);
    assert_eq!(
        risks(json!({ "id": "a" }), json!({ "id": "b", "mutation": true })),
        ["a new mutation entry"]
    );
}

#[test]
fn a_parameter_that_accepts_more_is_a_risk() {
    let with = |mut param: Value| {
        param["name"] = "v".into();
        json!({ "params": [param] })
    };
    for (old, new, expected) in [
        (json!({ "type": "identifier" }), json!({}), "from identifier to string"),
        (json!({ "pattern": "^a$" }), json!({}), "lost its pattern"),
        (json!({ "enum": ["a"] }), json!({ "enum": ["a", "b"] }), "new values: b"),
        (json!({ "enum": ["a"] }), json!({}), "lost its list"),
        (json!({ "min": 1 }), json!({ "min": 0 }), "min is lower"),
        (json!({ "max": 1 }), json!({}), "max is higher or gone"),
        (json!({ "integer": true }), json!({}), "fractions"),
        (json!({}), json!({ "free_text": true }), "free_text"),
        (json!({}), json!({ "list": true }), "takes a list"),
        (json!({}), json!({ "default": "a" }), "may be left out"),
    ] {
        check_one_way(with(old), with(new), expected);
    }
    assert_has(
        &risks(with(json!({ "pattern": "a" })), with(json!({ "pattern": "b" })))[0],
        "may accept more",
    );
}
