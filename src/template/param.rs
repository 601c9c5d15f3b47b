//! A parameter's declaration, as catalogs write it.

use std::fmt;

use once_cell::sync::OnceCell;
use regex_lite::Regex;
use serde::{Deserialize, Serialize, Serializer};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Param {
    pub name: String,
    #[serde(rename = "type", default)]
    pub kind: Kind,
    #[serde(default)]
    pub required: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<String>,
    #[serde(rename = "enum", default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<Bound>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<Bound>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub integer: bool,
    /// The author's promise that the value reaches the API as a query parameter or body field, and
    /// is neither part of a path nor evaluated by the engine.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub free_text: bool,
    /// Whether an array is accepted. The template decides this, whatever the catalog says.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub list: bool,
}

impl Param {
    /// Whether nothing in the declaration limits a value's characters.
    pub fn takes_any_text(&self) -> bool {
        self.kind.is_text() && self.choices.is_empty() && self.pattern.is_none()
    }

    /// What makes the declaration unusable, each with its fix.
    pub(super) fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        if self.name.is_empty() || !self.name.bytes().all(super::lexer::is_word_byte) {
            faults.push("needs a name of letters, digits and `_` only".to_owned());
        }
        if self.kind == Kind::Enum && self.choices.is_empty() {
            faults.push("is an enum with no values; list them under `enum`".to_owned());
        }
        if let Some(Err(error)) = self.pattern.as_ref().map(Pattern::regex) {
            faults.push(format!(
                "has a pattern that does not compile: {error}; escape punctuation that stands for \
                 itself, and use neither \\p, \\Q nor look-around"
            ));
        }
        let pattern = self.pattern.as_ref().map_or("", Pattern::as_str);
        if pattern.split(r"\\").any(|part| part.contains(r"\<") || part.contains(r"\>")) {
            faults.push(
                r"has `\<` or `\>` in its pattern, which engines read differently; drop the `\`"
                    .to_owned(),
            );
        }
        let bounds = [self.min, self.max];
        if self.kind != Kind::Number && (self.integer || bounds != [None, None]) {
            faults.push("declares `min`, `max` or `integer`; give it `type: number`".to_owned());
        }
        if bounds.iter().flatten().any(|bound| !bound.0.is_finite()) {
            faults.push("has a `min` or `max` that is not a finite number; remove it".to_owned());
        }
        if matches!(bounds, [Some(min), Some(max)] if min > max) {
            faults.push("has `min` above `max`; swap them".to_owned());
        }
        faults
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "lowercase", from = "String")]
pub enum Kind {
    #[default]
    String,
    Identifier,
    Enum,
    Number,
    Boolean,
    /// A type that StackQL does not define. It behaves as `string`, as it does there.
    #[serde(untagged)]
    Other(String),
}

impl Kind {
    /// Whether the type alone puts no limit on a value's characters.
    pub fn is_text(&self) -> bool {
        matches!(self, Self::String | Self::Other(_))
    }

    pub fn as_str(&self) -> &str {
        match self {
            Self::String => "string",
            Self::Identifier => "identifier",
            Self::Enum => "enum",
            Self::Number => "number",
            Self::Boolean => "boolean",
            Self::Other(name) => name,
        }
    }
}

impl From<String> for Kind {
    fn from(name: String) -> Self {
        match name.trim().to_lowercase().as_str() {
            "" | "string" => Self::String,
            "identifier" => Self::Identifier,
            "enum" => Self::Enum,
            "number" => Self::Number,
            "boolean" => Self::Boolean,
            other => Self::Other(other.to_owned()),
        }
    }
}

/// A regular expression, compiled on first use.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(transparent)]
pub struct Pattern {
    source: String,
    #[serde(skip)]
    #[rkyv(with = rkyv::with::Skip)]
    compiled: OnceCell<Result<Regex, regex_lite::Error>>,
}

impl Pattern {
    pub fn as_str(&self) -> &str {
        &self.source
    }

    pub fn matches(&self, text: &str) -> bool {
        self.regex().is_ok_and(|regex| regex.is_match(text))
    }

    fn regex(&self) -> Result<&Regex, &regex_lite::Error> {
        self.compiled.get_or_init(|| Regex::new(&self.source)).as_ref()
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

/// One end of a number's range.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(transparent)]
pub struct Bound(pub f64);

impl Serialize for Bound {
    /// Writes `1`, as its author did, rather than `1.0`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        if whole as f64 == self.0 {
            serializer.serialize_i64(whole)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
