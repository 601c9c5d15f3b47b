//! The source layout's entry: YAML front matter, the first `sql` fence under `## Query`, and
//! `## Notes`.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag};
use serde::de::IgnoredAny;
use yaml_serde::Deserializer;

use super::file::newlines;
use super::{Entry, Fault, File};
use crate::template::quoted;

/// Keys that restrict or classify an entry. Ignoring a slip in one would loosen it in silence.
const GUARDS: [&str; 9] =
    ["pattern", "enum", "min", "max", "integer", "type", "status", "verb", "required"];

pub fn has_front_matter(file: &File) -> bool {
    file.text.trim_start().starts_with("---\n")
}

/// Reads the entry in `file`. Keys that mean nothing are added to `lints`.
pub fn parse(file: &mut File, lints: &mut Vec<Fault>) -> Result<Entry, Vec<Fault>> {
    let (yaml, body) = split(file).map_err(|fault| vec![fault])?;
    let mut faults = Vec::new();
    let entry = front_matter(file, yaml, &mut faults, lints);

    let query = section(body, "query");
    let sql = query.clone().and_then(|span| sql_fence(body, span));
    let line_at = |offset: usize| newlines(yaml) + newlines(&body[..offset]) + 1;
    if sql.is_none() {
        let line = line_at(query.map_or(0, |span| span.start.saturating_sub(1)));
        faults
            .push(file.fault(line, "no SQL; put it in a ```sql fence under a `## Query` heading"));
    }
    let (Some(mut entry), Some((fence, sql)), true) = (entry, sql, faults.is_empty()) else {
        return Err(faults);
    };
    let blank_lines = newlines(&sql) - newlines(sql.trim_start());
    let template_line = line_at(fence) + 1 + blank_lines;
    entry.template = sql;
    if let Some(notes) = section(body, "notes") {
        entry.notes = unwrapped(&body[notes]);
    }
    file.template_line = Some(template_line);
    Ok(entry)
}

/// The YAML keeps its opening `---`, so that its parser counts lines as the file does.
fn split(file: &File) -> Result<(&str, &str), Fault> {
    if !has_front_matter(file) {
        return Err(file.fault(1, "no front matter; start with `---`, the entry's YAML, and `---`"));
    }
    let opening = file.text.len() - file.text.trim_start().len();
    let Some(length) = file.text[opening..].find("\n---\n") else {
        return Err(file.fault(1, "the front matter never ends; close it with a line of `---`"));
    };
    Ok(file.text.split_at(opening + length + 1))
}

fn front_matter(
    file: &File,
    yaml: &str,
    faults: &mut Vec<Fault>,
    lints: &mut Vec<Fault>,
) -> Option<Entry> {
    let mut unknown = |path: serde_ignored::Path<'_>| {
        let serde_ignored::Path::Map { key, .. } = path else { return };
        let line = file.line_with(&[&key]);
        match GUARDS.iter().find(|guard| is_slip_for(&key, guard)) {
            Some(guard) => faults
                .push(file.fault(line, format!("unknown key {}; write `{guard}`", quoted(&key)))),
            None => lints.push(
                file.fault(line, format!("unknown key {} is ignored; remove it", quoted(&key))),
            ),
        }
    };
    let parser = serde_ignored::Deserializer::new(Deserializer::from_str(yaml), &mut unknown);
    let error = match serde_path_to_error::deserialize(parser) {
        Ok(entry) => return Some(entry),
        Err(error) => error,
    };
    // The parser blames the start of the front matter for a value that only we refuse.
    let key = error.path().iter().next().map_or(1, |key| file.line_with(&[&key.to_string()]));
    let line = error.inner().location().map_or(key, |at| at.line().max(key));
    let why = error.inner().to_string();
    let why = why.split(" at line ").next().unwrap_or_default();
    let fix = match yaml_serde::from_str::<IgnoredAny>(yaml) {
        Ok(_) => "",
        Err(_) => "; indent with spaces, and put 'single quotes' around text with punctuation",
    };
    faults.push(file.fault(line, format!("{why}{fix}")));
    None
}

fn is_slip_for(key: &str, guard: &str) -> bool {
    let key = key.to_lowercase();
    strsim::osa_distance(&key, guard) <= 1 || key.strip_suffix("imum") == Some(guard)
}

/// The text under a heading, up to the next heading of level one or two.
fn section(body: &str, title: &str) -> Option<Range<usize>> {
    let mut headings =
        Parser::new(body).into_offset_iter().filter_map(|(event, span)| match event {
            Event::Start(Tag::Heading { level, .. }) if level <= HeadingLevel::H2 => Some(span),
            _ => None,
        });
    let is_title =
        |text: &str| text.trim_matches(|c: char| !c.is_alphanumeric()).eq_ignore_ascii_case(title);
    let heading = headings.find(|span| is_title(&body[span.clone()]))?;
    Some(heading.end..headings.next().map_or(body.len(), |next| next.start))
}

/// The offset and content of the first `sql` fence in a section.
fn sql_fence(body: &str, section: Range<usize>) -> Option<(usize, String)> {
    let mut events = Parser::new(&body[section.clone()]).into_offset_iter();
    let (_, fence) = events.find(|(event, _)| {
        matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
            if info.split_whitespace().next().is_some_and(|name| name.eq_ignore_ascii_case("sql")))
    })?;
    let content = events.map_while(|(event, _)| match event {
        Event::Text(text) => Some(text.into_string()),
        _ => None,
    });
    Some((section.start + fence.start, content.collect()))
}

/// Joins the lines of each paragraph, as the published layout has them.
fn unwrapped(markdown: &str) -> String {
    let mut text = String::new();
    let mut rest = 0;
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        if event == Event::SoftBreak && span.start >= rest {
            text.extend([&markdown[rest..span.start], " "]);
            rest = markdown.len() - markdown[span.end..].trim_start().len();
        }
    }
    text + &markdown[rest..]
}
