//! Writes a checked value at its position in the statement, or says why it cannot stand there.

use std::fmt::Write;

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
    JsonString,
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
            Self::Literal { evaluated } | Self::ListItem { evaluated } => {
                if !param.free_text {
                    if evaluated && needs_escapes(value) {
                        return Err("cannot hold quotes, backslashes or control characters, \
                                    because StackQL may evaluate it as a filter and misread them");
                    }
                    if has_dot_segment(value) {
                        return Err("cannot hold a `..` or `.` path segment, \
                                    because the request could reach another resource");
                    }
                }
                literal(value, sql);
            }
            Self::NestedJson if needs_escapes(value) => {
                return Err("cannot hold quotes, backslashes or control characters in nested JSON");
            }
            Self::JsonString | Self::NestedJson => json_string(value, sql),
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

fn literal(value: &str, sql: &mut String) {
    for c in value.chars() {
        if matches!(c, '\'' | '\\') {
            sql.push(c);
        }
        sql.push(c);
    }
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
