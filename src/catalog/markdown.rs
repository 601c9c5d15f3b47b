//! The source layout's entry: YAML front matter, the first `sql` fence under `## Query`, and
//! `## Notes`.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag};
use serde::de::IgnoredAny;
use yaml_serde::Deserializer;

use super::file::newlines;
use super::{Entry, Fault, File};
use crate::template::quoted;

/// Keys that classify an entry. Passing over a slip in one, or any unknown key of a parameter,
/// could loosen the entry in silence.
const GUARDS: [&str; 3] = ["status", "verb", "mutation"];

/// Whether its author meant this file as an entry, sound or not.
pub fn resembles_an_entry(file: &File) -> bool {
    has_front_matter(file) || section(&file.text, "query").is_some()
}

fn has_front_matter(file: &File) -> bool {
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
    // Markdown lets the end of a file close a fence, but a DELETE cut short has lost its WHERE.
    if let Some((fence, _)) = sql.as_ref().filter(|(fence, _)| !is_closed(&body[fence.clone()])) {
        faults.push(file.fault(line_at(fence.start), "this fence never ends; close it with ```"));
    }
    let (Some(mut entry), Some((fence, sql)), true) = (entry, sql, faults.is_empty()) else {
        return Err(faults);
    };
    let blank_lines = newlines(&sql) - newlines(sql.trim_start());
    let template_line = line_at(fence.start) + 1 + blank_lines;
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
        let serde_ignored::Path::Map { key, .. } = &path else { return };
        let note = |fix: &str| {
            file.fault(file.line_with(&[key]), format!("unknown key {}{fix}", quoted(key)))
        };
        match GUARDS.iter().find(|guard| strsim::osa_distance(&key.to_lowercase(), guard) <= 1) {
            _ if path.to_string().starts_with("params.") => faults.push(note(
                "; a parameter has name, type, required, default, description, example, enum, \
                 pattern, min, max, integer and free_text",
            )),
            Some(guard) => faults.push(note(&format!("; write `{guard}`"))),
            None => lints.push(note(" is ignored; remove it")),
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

/// The span and content of the first `sql` fence in a section.
fn sql_fence(body: &str, section: Range<usize>) -> Option<(Range<usize>, String)> {
    let mut events = Parser::new(&body[section.clone()]).into_offset_iter();
    let (_, fence) = events.find(|(event, _)| {
        matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
            if info.split_whitespace().next().is_some_and(|name| name.eq_ignore_ascii_case("sql")))
    })?;
    let content = events.map_while(|(event, _)| match event {
        Event::Text(text) => Some(text.into_string()),
        _ => None,
    });
    Some((section.start + fence.start..section.start + fence.end, content.collect()))
}

fn is_closed(fence: &str) -> bool {
    let last = fence.lines().skip(1).last().unwrap_or_default().trim();
    last.len() >= 3 && last.trim_matches(['`', '~']).is_empty()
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
