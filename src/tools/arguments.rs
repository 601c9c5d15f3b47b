//! Reads tool arguments as real clients send them: `"5"` or `5.0` for 5, `"true"` for true, an
//! object or array as its JSON text, one string for a list of one, and `null` or `""` for nothing.

use clap::ValueEnum;
use serde_json::{Map, Value};

use super::{Format, GetArgs, SearchArgs, ToolError};
use crate::template::quoted;

type Object = Map<String, Value>;
type Parsed<T> = Result<(T, Option<Format>), ToolError>;

pub fn search(arguments: Object) -> Parsed<SearchArgs> {
    let mut reader = Reader::new(arguments);
    let args = SearchArgs {
        intent: reader.take("intent", "a string", string).unwrap_or_default(),
        provider: reader.take("provider", "a string", string),
        service: reader.take("service", "a string", string),
        tags: reader.take("tags", "an array of strings", strings).unwrap_or_default(),
        include_mutations: reader.flag("include_mutations"),
        limit: reader.take("limit", "a whole number", integer).unwrap_or_default(),
    };
    reader.finish(args)
}

pub fn get(arguments: Object) -> Parsed<GetArgs> {
    let mut reader = Reader::new(arguments);
    let args = GetArgs {
        id: reader.take("id", "a string", string).unwrap_or_default(),
        params: reader.take("params", "an object of names and values", object).unwrap_or_default(),
        render: reader.flag("render"),
    };
    reader.finish(args)
}

struct Reader {
    rest: Object,
    known: Vec<&'static str>,
    errors: Vec<String>,
}

impl Reader {
    fn new(arguments: Object) -> Self {
        Self { rest: arguments, known: Vec::with_capacity(8), errors: Vec::new() }
    }

    fn take<T>(
        &mut self,
        name: &'static str,
        expected: &str,
        read: fn(Value) -> Option<T>,
    ) -> Option<T> {
        self.known.push(name);
        let value = self.rest.remove(name).filter(|value| !value.is_null() && value != "")?;
        let read = read(value);
        if read.is_none() {
            self.errors.push(format!("argument \"{name}\" must be {expected}"));
        }
        read
    }

    fn flag(&mut self, name: &'static str) -> bool {
        self.take(name, "true or false", boolean).unwrap_or_default()
    }

    fn finish<T>(mut self, args: T) -> Parsed<T> {
        const MAX_NAMED: usize = 10;
        let format = self.take("format", "markdown or json", |value| {
            Format::from_str(value.as_str()?.trim(), true).ok()
        });
        if !self.rest.is_empty() {
            let unknown: Vec<_> =
                self.rest.keys().take(MAX_NAMED).map(|name| quoted(name)).collect();
            let (unknown, known) = (unknown.join(", "), self.known.join(", "));
            self.errors.push(format!("unknown argument {unknown}; this tool takes {known}"));
        }
        if self.errors.is_empty() {
            Ok((args, format))
        } else {
            Err(ToolError(self.errors.join("; ")))
        }
    }
}

fn string(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        _ => None,
    }
}

fn strings(value: Value) -> Option<Vec<String>> {
    match value {
        Value::String(text) if text.trim_start().starts_with('[') => {
            serde_json::from_str(&text).ok()
        }
        Value::String(text) => Some(vec![text]),
        Value::Array(items) => items.into_iter().map(string).collect(),
        _ => None,
    }
}

fn boolean(value: Value) -> Option<bool> {
    match value {
        Value::String(text) => text.trim().to_ascii_lowercase().parse().ok(),
        _ => value.as_bool(),
    }
}

fn integer(value: Value) -> Option<i64> {
    let number = match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64(),
    };
    number.filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

fn object(value: Value) -> Option<Object> {
    match value {
        Value::String(text) => {
            serde_json::from_str::<Option<Object>>(&text).ok().map(Option::unwrap_or_default)
        }
        Value::Object(object) => Some(object),
        _ => None,
    }
}
