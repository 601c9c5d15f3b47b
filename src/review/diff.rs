//! Compares two catalogs.

use std::collections::{BTreeMap, BTreeSet};

use diffy::DiffOptions;
use serde::Serialize;
use serde_json::Value;

use super::risk;
use crate::catalog::{Entry, Verb, digest};

#[derive(Debug, Serialize)]
pub struct Diff<'a> {
    pub old_sha256: String,
    pub new_sha256: String,
    pub risks: Vec<Risk<'a>>,
    pub added: Vec<Listed<'a>>,
    pub removed: Vec<Listed<'a>>,
    pub changed: Vec<Change<'a>>,
    /// A unified diff of the catalogs' own search terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vocabulary: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Risk<'a> {
    pub id: &'a str,
    pub risk: String,
}

#[derive(Debug, Serialize)]
pub struct Listed<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub verb: Verb,
    pub template: &'a str,
}

#[derive(Debug, Serialize)]
pub struct Change<'a> {
    pub id: &'a str,
    /// A unified diff of the template.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sql: Option<String>,
    pub fields: Vec<FieldChange>,
}

/// `null` stands for a field that is not there.
#[derive(Debug, Serialize)]
pub struct FieldChange {
    pub field: String,
    pub old: Value,
    pub new: Value,
}

impl Diff<'_> {
    pub fn is_empty(&self) -> bool {
        self.old_sha256 == self.new_sha256
    }
}

/// Each side is a catalog's entries in id order, and its vocabulary.
pub fn diff<'a>(
    old: (&[&'a Entry], &str),
    new: (&[&'a Entry], &str),
) -> serde_json::Result<Diff<'a>> {
    let mut diff = Diff {
        old_sha256: digest(old.0.iter().copied(), old.1),
        new_sha256: digest(new.0.iter().copied(), new.1),
        risks: Vec::new(),
        added: Vec::new(),
        removed: Vec::new(),
        changed: Vec::new(),
        vocabulary: unified("vocabulary.txt", old.1, new.1),
    };
    let listed = |entry: &'a Entry| Listed {
        id: &entry.id,
        title: &entry.title,
        verb: entry.verb(),
        template: &entry.template,
    };
    let risks = |entry: &'a Entry, risks: Vec<String>| {
        risks.into_iter().map(|risk| Risk { id: &entry.id, risk })
    };
    let mut unmatched: BTreeMap<_, _> = old.0.iter().map(|&entry| (&entry.id, entry)).collect();
    let mut risks_of_additions = Vec::new();
    for &entry in new.0 {
        match unmatched.remove(&entry.id) {
            Some(was) if was == entry => {}
            Some(was) => {
                diff.risks.extend(risks(entry, risk::of_change(was, entry)));
                let sql = unified(&entry.id, &was.template, &entry.template);
                diff.changed.push(Change {
                    id: &entry.id,
                    sql,
                    fields: field_changes(was, entry)?,
                });
            }
            None => {
                risks_of_additions.extend(risks(entry, risk::of_addition(entry)));
                diff.added.push(listed(entry));
            }
        }
    }
    // An entry that runbooks already name comes before one that nobody calls yet.
    diff.risks.extend(risks_of_additions);
    diff.removed.extend(unmatched.into_values().map(listed));
    Ok(diff)
}

fn unified(name: &str, old: &str, new: &str) -> Option<String> {
    (old != new).then(|| {
        let ended =
            |text: &str| text.split_terminator('\n').flat_map(|line| [line, "\n"]).collect();
        let [old, new]: [String; 2] = [old, new].map(ended);
        let mut options = DiffOptions::new();
        options.set_original_filename(format!("old/{name}"));
        options.set_modified_filename(format!("new/{name}"));
        options.create_patch(&old, &new).to_string()
    })
}

fn field_changes(old: &Entry, new: &Entry) -> serde_json::Result<Vec<FieldChange>> {
    let (mut old, mut new) = (fields(old)?, fields(new)?);
    let names: BTreeSet<_> = old.keys().chain(new.keys()).cloned().collect();
    let pairs = names.into_iter().map(|field| FieldChange {
        old: old.remove(&field).unwrap_or_default(),
        new: new.remove(&field).unwrap_or_default(),
        field,
    });
    Ok(pairs.filter(|change| change.old != change.new && change.field != "template").collect())
}

/// An entry's values under paths such as `params.region.pattern`.
fn fields(entry: &Entry) -> serde_json::Result<BTreeMap<String, Value>> {
    fn flatten(path: String, value: Value, into: &mut BTreeMap<String, Value>) {
        match value {
            Value::Object(object) => {
                for (key, value) in object {
                    flatten(
                        if path.is_empty() { key } else { format!("{path}.{key}") },
                        value,
                        into,
                    );
                }
            }
            Value::Array(items) if items.iter().all(Value::is_object) => {
                into.insert(path.clone(), items.iter().map(|item| item["name"].clone()).collect());
                for mut item in items {
                    let name = item["name"].take();
                    flatten(format!("{path}.{}", name.as_str().unwrap_or_default()), item, into);
                }
            }
            value => drop(into.insert(path, value)),
        }
    }
    let mut fields = BTreeMap::new();
    flatten(String::new(), serde_json::to_value(entry)?, &mut fields);
    Ok(fields)
}
