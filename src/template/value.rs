//! Checks a value against its declaration, wherever it will stand.

use serde_json::Value;

use super::lexer::is_word_byte;
use super::number;
use super::param::{Kind, Param};

const MAX_VALUE_BYTES: usize = 64 * 1024;

/// The text of a single value, or the reason why `param` refuses it.
pub fn check<'a>(param: &Param, value: &'a Value) -> Result<&'a str, String> {
    let text = match (value, &param.kind) {
        (Value::String(text), _) => text,
        (Value::Bool(true), Kind::Boolean | Kind::Enum) => "true",
        (Value::Bool(false), Kind::Boolean | Kind::Enum) => "false",
        (Value::Number(n), Kind::Enum) if param.choices.iter().any(|c| c == n.as_str()) => {
            n.as_str()
        }
        (Value::Number(n), Kind::Number | Kind::Enum) => number::without_zero_fraction(n.as_str()),
        (Value::Number(n), _) if number::is_integer(n.as_str()) => n.as_str(),
        (Value::Array(_) | Value::Object(_) | Value::Null, _) => {
            return Err("must be a single value, not a list or an object".into());
        }
        (_, Kind::Number) => return Err("must be a number".into()),
        (_, Kind::Boolean) => return Err("must be true or false".into()),
        // A client may already have turned 1.10 into 1.1, or "True" into true.
        _ => return Err("must be sent as a string".into()),
    };
    check_text(param, text)
}

/// As [`check`], for a value that is already text, such as a default.
pub fn check_text<'a>(param: &Param, text: &'a str) -> Result<&'a str, String> {
    if text.len() > MAX_VALUE_BYTES {
        return Err(format!("is over {MAX_VALUE_BYTES} bytes"));
    }
    if text.contains('\0') {
        return Err("cannot hold a NUL character".into());
    }
    let text = match param.kind {
        Kind::Number => number::check(param, text)?,
        Kind::Boolean => ["true", "false"]
            .into_iter()
            .find(|word| word.eq_ignore_ascii_case(text))
            .ok_or("must be true or false")?,
        Kind::Identifier if !is_identifier(text) => {
            return Err("must be an identifier: ^[A-Za-z_][A-Za-z0-9_-]*$".into());
        }
        _ => text,
    };
    if !param.choices.is_empty() && !param.choices.iter().any(|choice| choice == text) {
        return Err(format!("must be one of: {}", param.choices.join(", ")));
    }
    match &param.pattern {
        Some(pattern) if !pattern.matches(text) => Err(format!("must match {}", pattern.as_str())),
        None if text.is_empty() && param.choices.is_empty() => Err("cannot be empty".into()),
        _ => Ok(text),
    }
}

fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.bytes().all(|byte| is_word_byte(byte) || byte == b'-')
}
