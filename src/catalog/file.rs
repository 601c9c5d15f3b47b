//! A catalog's file as text, and faults that point into it.

use std::fmt;
use std::path::Path;

use serde::Serialize;

use crate::template::{self, Place};

/// Something wrong in a file, and the fix.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fault {
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    pub message: String,
}

impl Fault {
    /// A fault of a file or directory as a whole.
    pub fn new(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line: None, message: message.to_string() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

#[derive(Debug, Clone)]
pub struct File {
    /// A path or URL, for messages.
    pub name: String,
    /// With `\n` line ends, and no byte order mark or trailing spaces.
    pub text: String,
    /// The line on which the SQL starts, if it stands in the file as written.
    pub(super) template_line: Option<usize>,
}

impl File {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let bytes = std::fs::read(path).map_err(|error| Fault::new(path.display(), error))?;
        Self::decode(path.display().to_string(), &bytes)
    }

    pub fn decode(name: String, bytes: &[u8]) -> Result<Self, Fault> {
        let (raw, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let mut text = String::with_capacity(raw.len() + 1);
        for line in raw.lines() {
            text.extend([line.trim_end_matches([' ', '\t', '\r']), "\n"]);
        }
        let file = Self { name, text, template_line: None };
        if malformed {
            let line = file.line_where(|line| line.contains(char::REPLACEMENT_CHARACTER));
            return Err(file.fault(line, "this is not UTF-8; save the file as UTF-8"));
        }
        Ok(file)
    }

    pub fn fault(&self, line: usize, message: impl fmt::Display) -> Fault {
        Fault { line: Some(line), ..Fault::new(&self.name, message) }
    }

    /// Gives a fault of the entry in this file its line. `template` is that entry's.
    pub fn locate(&self, template: &str, fault: template::Fault) -> Fault {
        let line = match (&fault.place, self.template_line) {
            (Place::Template(offset), Some(first)) => first + newlines(&template[..*offset]),
            (Place::Template(_), None) => self.line_with(&["template"]),
            (Place::Param(name), _) => self.line_with(&["name", name]),
            (Place::Key(key), _) => self.line_with(&[key]),
        };
        self.fault(line, fault.message)
    }

    /// The first line that starts with these words, whatever YAML or JSON puts around them.
    pub(super) fn line_with(&self, words: &[&str]) -> usize {
        self.line_where(|line| {
            let parts = line.split([' ', '"', '\'', ':', ',', '{', '}']);
            let first = parts.filter(|part| !matches!(*part, "" | "-")).take(words.len());
            line.contains(':') && first.eq(words.iter().copied())
        })
    }

    fn line_where(&self, test: impl Fn(&str) -> bool) -> usize {
        self.text.lines().position(test).map_or(1, |index| index + 1)
    }
}

pub(super) fn newlines(text: &str) -> usize {
    text.matches('\n').count()
}
