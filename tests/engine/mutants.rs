//! Broken copies of a SELECT. A case must tell each from the original, which shows that its data
//! has a row for every condition to keep and to drop, and a value at every JSON path.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use regex_lite::Regex;

const CLAUSE_ENDS: [&str; 8] = [")", ";", "GROUP", "HAVING", "LIMIT", "ORDER", "UNION", "WINDOW"];

pub struct Mutant {
    pub sql: String,
    /// What it means if the case gives the same result for it.
    pub lesson: String,
}

struct Token {
    /// In upper case.
    word: String,
    at: Range<usize>,
    /// How many brackets and CASEs are open around it.
    depth: usize,
}

pub struct Statement<'a> {
    sql: &'a str,
    tokens: Vec<Token>,
}

impl<'a> Statement<'a> {
    pub fn new(sql: &'a str) -> Result<Self> {
        let token = Regex::new(r#"--.*|'(?:[^'\\]|\\.|'')*'|"[^"]*"|[\w.]+|\S"#)?;
        let mut depth = 0_usize;
        let tokens = token.find_iter(sql).filter(|t| !t.as_str().starts_with("--")).map(|found| {
            let word = found.as_str().to_uppercase();
            depth = depth.saturating_sub(usize::from(word == ")" || word == "END"));
            let here = depth;
            depth += usize::from(word == "(" || word == "CASE");
            Token { word, at: found.range(), depth: here }
        });
        Ok(Self { sql, tokens: tokens.collect() })
    }

    pub fn is_ordered(&self) -> bool {
        self.tokens.iter().any(|token| token.depth == 0 && token.word == "ORDER")
    }

    /// Whether each row stands alone, so that two scopes give the rows of one and of the other.
    pub fn is_row_by_row(&self) -> bool {
        let blending = [
            "GROUP",
            "DISTINCT",
            "LIMIT",
            "OVER",
            "UNION",
            "COUNT",
            "SUM",
            "AVG",
            "MIN",
            "MAX",
            "GROUP_CONCAT",
            "JSON_GROUP_ARRAY",
        ];
        !self.has(&blending)
    }

    pub fn has(&self, keywords: &[&str]) -> bool {
        self.tokens.iter().any(|token| keywords.contains(&token.word.as_str()))
    }

    pub fn mutants(&self) -> Vec<Mutant> {
        let mut all = Vec::new();
        let mut paths = BTreeSet::new();
        for (index, token) in self.tokens.iter().enumerate() {
            match token.word.as_str() {
                "WHERE" | "HAVING" => self.drop_conditions(index, &mut all),
                "CASE" if self.word(index + 1) == "WHEN" => self.force_branches(index, &mut all),
                path if path.starts_with("'$.") || path.starts_with("'$[") => {
                    paths.insert(self.text(index..index + 1));
                }
                _ => {}
            }
        }
        all.extend(paths.into_iter().map(|path| Mutant {
            sql: self.sql.replace(path, "'$.no_such_path'"),
            lesson: format!("no value at the JSON path {path} makes a difference"),
        }));
        all
    }

    fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or(";", |token| &token.word)
    }

    fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].at.start..self.tokens[tokens.end - 1].at.end
    }

    fn text(&self, tokens: Range<usize>) -> &'a str {
        &self.sql[self.bytes(tokens)]
    }

    fn replace(&self, tokens: Range<usize>, with: &str) -> String {
        let mut sql = self.sql.to_owned();
        sql.replace_range(self.bytes(tokens), with);
        sql
    }

    /// The index of the first of `words` at the depth of `start`, or of whatever closes that depth.
    fn next(&self, start: usize, words: &[&str]) -> usize {
        let Some(depth) = self.tokens.get(start).map(|token| token.depth) else {
            return start;
        };
        // A bracket that closes at this depth was also opened at it, so it ends nothing.
        let ends = |t: &Token| {
            t.depth < depth
                || (t.depth == depth && t.word != ")" && words.contains(&t.word.as_str()))
        };
        (start..self.tokens.len()).find(|&at| ends(&self.tokens[at])).unwrap_or(self.tokens.len())
    }

    /// One mutant for each condition in the clause or bracket that opens at `opener`.
    fn drop_conditions(&self, opener: usize, all: &mut Vec<Mutant>) {
        let end = self.next(opener + 1, &CLAUSE_ENDS);
        let mut start = opener + 1;
        while start < end {
            let mut stop = self.next(start, &["AND", "OR", "BETWEEN"]).min(end);
            if self.word(stop) == "BETWEEN" {
                stop = self.next(self.next(stop, &["AND"]) + 1, &["AND", "OR"]).min(end);
            }
            let (first, last) = (start == opener + 1, stop == end);
            let dropped = if last || (!first && self.word(start - 1) == "AND") {
                start - 1..stop
            } else {
                start..stop + 1
            };
            // A region may only sign the request, and its default may be the one in use.
            let routes = self.word(start).rsplit('.').next() == Some("REGION");
            if !(routes || first && last && self.word(opener) == "(") && start < stop {
                all.push(Mutant {
                    sql: self.replace(dropped, ""),
                    lesson: format!("no row depends on the condition `{}`", self.text(start..stop)),
                });
            }
            let bracket = start + usize::from(self.word(start) == "NOT");
            if self.word(bracket) == "(" && self.next(bracket + 1, &[]) + 1 == stop {
                self.drop_conditions(bracket, all);
            }
            start = stop + 1;
        }
    }

    fn force_branches(&self, case: usize, all: &mut Vec<Mutant>) {
        let mut when = case + 1;
        while self.word(when) == "WHEN" {
            let then = self.next(when, &["THEN"]);
            let condition = self.text(when + 1..then);
            let mut force = |to, which| {
                let lesson = format!("no row shows `WHEN {condition}` to be {which}");
                all.push(Mutant { sql: self.replace(when + 1..then, to), lesson });
            };
            force("1 = 0", "true");
            if when == case + 1 {
                force("1 = 1", "false");
            }
            when = self.next(then, &["WHEN"]);
        }
    }
}
