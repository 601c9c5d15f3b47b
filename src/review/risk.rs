//! Which changes to an entry let it do more, or accept more, than before.

use crate::catalog::{Entry, Status};
use crate::template::{Kind, Param, Pattern};

pub fn of_addition(entry: &Entry) -> Vec<String> {
    let mut risks = Vec::new();
    if entry.mutation {
        risks.push(format!("a new {} entry", entry.verb()));
    }
    risks.extend(gained("permissions", &[], &entry.permissions));
    risks
}

pub fn of_change(old: &Entry, new: &Entry) -> Vec<String> {
    let expensive = |entry: &Entry| entry.cost.as_ref().is_some_and(|cost| cost.expensive);
    let mut risks = Vec::new();
    if new.mutation && !old.mutation {
        risks.push(format!("a read became a write ({})", new.verb()));
    } else if new.mutation && new.template != old.template {
        risks.push("the SQL of a write changed".to_owned());
    }
    risks.extend(gained("permissions", &old.permissions, &new.permissions));
    risks.extend(gained("tables", &tables(old), &tables(new)));
    risks.extend(gained("credentials", &old.auth, &new.auth));
    if new.status != old.status && (old.status == Status::Deprecated || new.status == Status::Draft)
    {
        risks.push(format!("was {}, and is now {}", old.status, new.status));
    }
    if expensive(new) && !expensive(old) {
        risks.push("became expensive".to_owned());
    }
    if fan_out(new) != fan_out(old) && fan_out(new) != "none" {
        risks.push(format!("now fans out by {}", fan_out(new)));
    }
    for param in &new.params {
        let ways = match old.params.iter().find(|was| was.name == param.name) {
            Some(was) => loosened(was, param, new.mutation),
            None if new.mutation || param.free_text || param.takes_any_text() => {
                vec!["it is new".to_owned()]
            }
            None => Vec::new(),
        };
        risks.extend(ways.iter().map(|way| format!("parameter {} is looser: {way}", param.name)));
    }
    risks
}

fn fan_out(entry: &Entry) -> &str {
    entry.cost.as_ref().map(|cost| &*cost.fan_out).filter(|it| !it.is_empty()).unwrap_or("none")
}

/// What the statement reads from.
fn tables(entry: &Entry) -> Vec<String> {
    let words: Vec<_> = entry
        .template
        .split(|c: char| c.is_whitespace() || ",;()".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let reads = |word: &str| word.eq_ignore_ascii_case("from") || word.eq_ignore_ascii_case("join");
    let named = words.windows(2).filter(|pair| reads(pair[0]) && pair[1].contains('.'));
    named.map(|pair| pair[1].to_owned()).collect()
}

fn gained(what: &str, old: &[String], new: &[String]) -> Option<String> {
    let gained: Vec<_> =
        new.iter().filter(|item| !old.contains(item)).map(String::as_str).collect();
    (!gained.is_empty()).then(|| format!("new {what}: {}", gained.join(", ")))
}

fn loosened(old: &Param, new: &Param, writes: bool) -> Vec<String> {
    let mut ways = Vec::new();
    if old.kind != new.kind && !old.kind.is_text() && new.kind != Kind::Enum {
        ways.push(format!("its type went from {} to {}", old.kind.as_str(), new.kind.as_str()));
    }
    // Whether one pattern accepts more than another is for a person to judge.
    match [old, new].map(|param| param.pattern.as_ref().map(Pattern::as_str)) {
        [Some(was), None] => ways.push(format!("it lost its pattern {was}")),
        [Some(was), Some(is)] if was != is => {
            ways.push(format!("its pattern went from {was} to {is}, which may accept more"))
        }
        _ => {}
    }
    if !old.choices.is_empty() {
        ways.extend(gained("values", &old.choices, &new.choices));
    }
    let flags = [
        (!old.choices.is_empty() && new.choices.is_empty(), "it lost its list of values"),
        (old.min.is_some_and(|was| new.min.is_none_or(|is| is < was)), "its min is lower or gone"),
        (old.max.is_some_and(|was| new.max.is_none_or(|is| is > was)), "its max is higher or gone"),
        (old.integer && !new.integer, "it takes fractions"),
        (new.free_text && !old.free_text, "it became free_text"),
        (new.list && !old.list, "it takes a list"),
        (old.default.is_none() && new.default.is_some(), "it may be left out"),
        (
            writes && old.default.is_some() && new.default.is_some() && old.default != new.default,
            "its default changed",
        ),
    ];
    ways.extend(flags.into_iter().filter(|(holds, _)| *holds).map(|(_, way)| way.to_owned()));
    ways
}
