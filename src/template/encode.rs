//! Writes a checked value at its position in the statement, or says why it cannot stand there.

use std::fmt::Write;

use serde::de::IgnoredAny;

use super::lexer::is_word_byte;
use super::param::{Kind, Param};
use super::statement::is_keyword;

/// Where a placeholder stands. `evaluated` marks a literal that the engine may hand to SQLite.
#[derive(Debug, Clone, Copy, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub enum Position {
    Literal {
        evaluated: bool,
    },
    /// The only item of `IN ('...')`.
    ListItem {
        evaluated: bool,
    },
    /// A whole literal that a write sends as a body field, which the engine first tries as JSON.
    Field,
    JsonString,
    /// In a JSON string that SQLite reads, as in `json_each('[...]')`. No escape survives the trip.
    EvaluatedJson,
    /// In a JSON string that itself holds JSON, as policy documents often are.
    NestedJson,
    JsonValue,
    Bare,
    /// Bare, where a minus sign would start a comment.
    AfterMinus,
    /// Bare, and joined to a name, as in `table_{{n}}`.
    InName,
}

impl Position {
    /// Why no parameter of this kind may stand here, with the fix.
    pub fn rejects(self, kind: &Kind) -> Option<&'static str> {
        match self {
            Self::JsonValue | Self::Bare | Self::AfterMinus if matches!(kind, Kind::Other(_)) => {
                Some(
                    "has an unknown type, which counts as a string; for a whole number, declare `type: number` and `integer: true`",
                )
            }
            Self::JsonValue if !matches!(kind, Kind::Number | Kind::Boolean) => Some(
                "stands as a JSON value, where only a number or boolean is safe; put it in double quotes",
            ),
            Self::NestedJson if kind.is_text() => Some(
                "is a string in JSON that is nested in a JSON string; make it an identifier, enum or number",
            ),
            Self::Bare | Self::AfterMinus | Self::InName if kind.is_text() => Some(
                "is a string outside quotes; put it in '...', or make it a number, boolean, enum or identifier",
            ),
            _ => None,
        }
    }

    pub fn encode(self, param: &Param, value: &str, sql: &mut String) -> Result<(), &'static str> {
        match self {
            Self::Field if is_read_as_json(param, value) => {
                return Err(
                    "would be sent as JSON, not as text; the entry needs string(...) around it",
                );
            }
            Self::Field => literal(param, false, value, sql)?,
            Self::Literal { evaluated } | Self::ListItem { evaluated } => {
                literal(param, evaluated, value, sql)?;
            }
            Self::NestedJson | Self::EvaluatedJson if needs_escapes(value) => {
                return Err("cannot hold quotes, backslashes or control characters in this JSON");
            }
            Self::JsonString | Self::NestedJson | Self::EvaluatedJson => json_string(value, sql),
            Self::JsonValue if value.parse().is_ok_and(|n: i64| n.unsigned_abs() > 1 << 53) => {
                return Err("has more digits than StackQL keeps in JSON");
            }
            Self::JsonValue => sql.push_str(value),
            Self::Bare | Self::AfterMinus | Self::InName => {
                self.one_token(&param.kind, value)?;
                sql.push_str(value);
            }
        }
        Ok(())
    }

    fn one_token(self, kind: &Kind, value: &str) -> Result<(), &'static str> {
        match (self, kind) {
            (Self::AfterMinus, Kind::Number) if value.starts_with('-') => Err(
                "cannot be negative, because it follows a `-` and the two would start a comment",
            ),
            (Self::Bare | Self::AfterMinus, Kind::Number) => Ok(()),
            (_, Kind::Identifier) if is_keyword(value) => {
                Err("cannot be an SQL keyword, because it stands outside quotes")
            }
            _ if !value.is_empty() && value.bytes().all(is_word_byte) => Ok(()),
            _ => Err("can hold only letters, digits and `_`, because it stands outside quotes"),
        }
    }
}

/// The engine re-escapes these characters for SQLite in a way that SQLite does not read.
fn needs_escapes(value: &str) -> bool {
    value.contains(|c: char| matches!(c, '\'' | '"' | '\\') || c.is_control())
}

/// Path parameters are sent unescaped, so servers see and resolve percent-encoded dots too.
fn has_dot_segment(value: &str) -> bool {
    let dots = |path: &str| {
        path.split('/').any(|segment| matches!(segment.split(['?', '#']).next(), Some("." | "..")))
    };
    dots(value)
        || value.contains('%')
            && dots(&value.to_ascii_lowercase().replace("%2e", ".").replace("%2f", "/"))
}

/// Some entries take a JSON document in a plain string, and mean it to be sent as one.
fn is_read_as_json(param: &Param, value: &str) -> bool {
    value.trim() == "null"
        || param.free_text
            && value.trim_start().starts_with(['{', '['])
            && serde_json::from_str::<IgnoredAny>(value).is_ok()
}

fn literal(
    param: &Param,
    evaluated: bool,
    value: &str,
    sql: &mut String,
) -> Result<(), &'static str> {
    if !param.free_text && evaluated && needs_escapes(value) {
        return Err("cannot hold quotes, backslashes or control characters, \
                    because StackQL may evaluate it as a filter and misread them");
    }
    if !param.free_text && has_dot_segment(value) {
        return Err("cannot hold a `..` or `.` path segment, \
                    because the request could reach another resource");
    }
    for c in value.chars() {
        if matches!(c, '\'' | '\\') {
            sql.push(c);
        }
        sql.push(c);
    }
    Ok(())
}

/// JSON escapes, with every backslash doubled for the literal around them. An apostrophe becomes
/// `\u0027`, so that it cannot end the literal even when the engine evaluates it.
fn json_string(value: &str, sql: &mut String) {
    for c in value.chars() {
        match c {
            '"' => sql.push_str(r#"\\""#),
            '\\' => sql.push_str(r"\\\\"),
            '\n' => sql.push_str(r"\\n"),
            '\r' => sql.push_str(r"\\r"),
            '\t' => sql.push_str(r"\\t"),
            '\'' | '\0'..='\u{1f}' => drop(write!(sql, r"\\u{:04x}", u32::from(c))),
            _ => sql.push(c),
        }
    }
}
