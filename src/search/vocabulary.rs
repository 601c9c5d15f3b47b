//! Reads the vocabulary's text format into lines, each under its section.

use super::token::Role;

/// The vocabulary that every index starts from. An organisation's own is read after it.
pub const BUILT_IN: &str = concat!(
    include_str!("vocabulary/providers.txt"),
    include_str!("vocabulary/cloud.txt"),
    include_str!("vocabulary/english.txt"),
);

/// What the lines under a heading declare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    /// `name, alias ~ looser word`: one term a line.
    Terms(Role),
    /// Providers that belong to the heading's family.
    Members,
    /// `verb, alias ~ other action`: one action a line.
    Actions,
    /// `action, action`.
    Opposites,
    /// `phrase = other words`.
    Wording,
    /// `prefix- = other words`.
    Values,
    /// Words that share a role but no meaning.
    List(Role),
}

/// Each heading, and whether an organisation's vocabulary may use it.
const HEADINGS: [(&str, Section, bool); 20] = [
    ("providers", Section::Terms(Role::Provider), true),
    ("members", Section::Members, true),
    ("services", Section::Terms(Role::Service), true),
    ("resources", Section::Terms(Role::Resource), true),
    ("scopes", Section::Terms(Role::Scope), true),
    ("qualities", Section::Terms(Role::Quality), true),
    ("wording", Section::Wording, true),
    ("values", Section::Values, true),
    ("filler", Section::List(Role::Filler), true),
    ("everyday", Section::List(Role::Everyday), true),
    ("actions", Section::Actions, false),
    ("opposites", Section::Opposites, false),
    ("reading", Section::List(Role::Reading), false),
    ("asking", Section::List(Role::Asking), false),
    ("checking", Section::List(Role::Checking), false),
    ("leads", Section::List(Role::Lead), false),
    ("to", Section::List(Role::To), false),
    ("articles", Section::List(Role::Article), false),
    ("speakers", Section::List(Role::Speaker), false),
    ("naming", Section::List(Role::Naming), false),
];

pub struct Line<'a> {
    pub section: Section,
    /// The provider that the heading names, as in `[services aws]`.
    pub provider: Option<&'a str>,
    /// Never empty.
    pub names: Vec<&'a str>,
    /// What follows `~` or `=`.
    pub right: Vec<&'a str>,
}

/// What is wrong with an organisation's vocabulary, by line number, and how to fix it.
pub fn vocabulary_faults(text: &str) -> Vec<(usize, String)> {
    parse(text, false).1
}

/// The built-in lines, then the sound lines of `extra`.
pub fn lines(extra: &str) -> Vec<Line<'_>> {
    let mut lines = parse(BUILT_IN, true).0;
    lines.extend(parse(extra, false).0);
    lines
}

fn parse(text: &str, built_in: bool) -> (Vec<Line<'_>>, Vec<(usize, String)>) {
    let (mut lines, mut faults) = (Vec::new(), Vec::new());
    let mut heading = None;
    for (number, written) in (1..).zip(text.lines()) {
        let content = written.split('#').next().unwrap_or_default().trim();
        let fault = if content.is_empty() {
            None
        } else if content.starts_with('[') {
            heading.insert(parse_heading(content, built_in)).as_ref().err().cloned()
        } else {
            match heading {
                None => Some(
                    "this line is under no heading; put one such as [resources] above it"
                        .to_owned(),
                ),
                // The heading's fault has been reported.
                Some(Err(_)) => None,
                Some(Ok((section, provider))) => {
                    parse_line(content, section, provider).map(|line| lines.push(line)).err()
                }
            }
        };
        faults.extend(fault.map(|fault| (number, fault)));
    }
    (lines, faults)
}

fn parse_heading(content: &str, built_in: bool) -> Result<(Section, Option<&str>), String> {
    let inner =
        content[1..].strip_suffix(']').ok_or("this heading is not closed; end it with ]")?;
    let (name, provider) = match inner.trim().split_once(char::is_whitespace) {
        Some((name, provider)) => (name, Some(provider.trim())),
        None => (inner.trim(), None),
    };
    let allowed = || HEADINGS.iter().filter(|(_, _, open)| built_in || *open);
    let Some(&(_, section, _)) = allowed().find(|(known, ..)| *known == name) else {
        let known: Vec<_> = allowed().map(|(known, ..)| *known).collect();
        return Err(format!("{name:?} is not a section; use one of {}", known.join(", ")));
    };
    match (section, provider) {
        (Section::Members, None) => {
            Err("[members] needs its family, as in [members aws]".to_owned())
        }
        (_, Some(provider)) if !has_word(provider) => {
            Err(format!("{provider:?} is not a provider's name"))
        }
        (Section::Members | Section::Terms(Role::Service | Role::Resource), _) | (_, None) => {
            Ok((section, provider))
        }
        (_, Some(_)) => Err(format!("[{name}] takes no provider; write [{name}] alone")),
    }
}

fn parse_line<'a>(
    content: &'a str,
    section: Section,
    provider: Option<&'a str>,
) -> Result<Line<'a>, String> {
    let (mark, form) = match section {
        Section::Wording => (Some('='), "phrase = other words"),
        Section::Values => (Some('='), "prefix- = other words"),
        Section::Terms(_) | Section::Actions => (Some('~'), "name, alias ~ looser word"),
        Section::Members | Section::Opposites | Section::List(_) => (None, "word, word"),
    };
    let (left, right) = match mark.and_then(|mark| content.split_once(mark)) {
        Some((left, right)) => (left, right.split(',').map(str::trim).collect()),
        None => (content, Vec::new()),
    };
    let names: Vec<&str> = match section {
        Section::List(Role::Everyday) => {
            left.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect()
        }
        _ => left.split(',').map(str::trim).collect(),
    };
    let sound = !names.is_empty()
        && names.iter().chain(&right).all(|name| has_word(name) && !name.contains(['~', '=']))
        && (mark != Some('=') || right.len() == 1)
        && (section != Section::Values || names.iter().all(|name| name.ends_with('-')));
    if !sound {
        return Err(format!("this line is not in its section's form; write it as: {form}"));
    }
    Ok(Line { section, provider, names, right })
}

fn has_word(name: &str) -> bool {
    !super::text::words(name, |_| true).is_empty()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::text::{singular, words};
    use super::*;

    #[test]
    fn the_built_in_vocabulary_is_sound_and_gives_no_name_two_meanings() {
        let (lines, faults) = parse(BUILT_IN, true);
        assert_eq!(faults, []);
        let mut seen = BTreeSet::new();
        let defining = lines
            .iter()
            .filter(|line| matches!(line.section, Section::Terms(_) | Section::Wording));
        let key = |name: &&str| {
            words(name, |_| true)
                .iter()
                .map(|word| singular(&word.text).into_owned())
                .collect::<Vec<_>>()
        };
        let keys = defining.flat_map(|line| line.names.iter().map(key).collect::<BTreeSet<_>>());
        let repeated: Vec<_> = keys.filter(|key| !seen.insert(key.clone())).collect();
        assert!(repeated.is_empty(), "{repeated:?}");
    }
}
