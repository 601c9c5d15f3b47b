//! Substitutes values into a compiled template, in one pass.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::compile::Template;
use super::param::Param;
use super::{quoted, value};

const MAX_LIST_ITEMS: usize = 100;
/// How many unknown names one error line spells out.
const MAX_NAMED: usize = 20;

/// Everything that is wrong with a set of values.
#[derive(Debug, Default)]
pub struct Refusal {
    pub errors: Vec<String>,
    /// Positions of the missing parameters among the declarations.
    pub missing: Vec<usize>,
    /// Sorted.
    pub unknown: Vec<String>,
}

type Items<'a> = Vec<Cow<'a, str>>;

impl Template {
    /// `text` and `params` are the ones that this template was compiled from.
    pub fn render(
        &self,
        text: &str,
        params: &[Param],
        values: &Map<String, Value>,
    ) -> Result<String, Refusal> {
        let mut refusal = Refusal::default();
        let mut resolved = Vec::with_capacity(params.len());
        for (index, param) in params.iter().enumerate() {
            let given = values.get(&param.name).filter(|value| !value.is_null());
            resolved.push(match (given, &param.default) {
                (Some(value), _) => items(param, value),
                (None, Some(default)) => text_items(param, default),
                (None, None) => {
                    refusal.missing.extend(param.required.then_some(index));
                    Ok(Items::new())
                }
            });
        }

        let mut sql = String::with_capacity(text.len() + 128);
        let mut copied = 0;
        for slot in &self.slots {
            sql.push_str(&text[copied..slot.span.start]);
            copied = slot.span.end;
            let Ok(items) = &resolved[slot.param] else { continue };
            let encoded = items.iter().enumerate().try_for_each(|(number, item)| {
                sql.push_str(if number > 0 { "', '" } else { "" });
                slot.position.encode(&params[slot.param], item, &mut sql)
            });
            if let Err(why) = encoded {
                resolved[slot.param] = Err(why.to_owned());
            }
        }
        sql.push_str(&text[copied..]);

        let undeclared = |name: &&String| !params.iter().any(|param| param.name == **name);
        refusal.unknown.extend(values.keys().filter(undeclared).cloned());
        refusal.explain(params, &resolved);
        if refusal.errors.is_empty() { Ok(sql) } else { Err(refusal) }
    }

    /// Whether a default or an example would render for the parameter at `index`.
    pub fn accepts(&self, index: usize, param: &Param, text: &str) -> Result<(), String> {
        for item in text_items(param, text)? {
            self.positions(index).try_for_each(|at| at.encode(param, &item, &mut String::new()))?;
        }
        Ok(())
    }
}

impl Refusal {
    fn explain(&mut self, params: &[Param], resolved: &[Result<Items<'_>, String>]) {
        if !self.unknown.is_empty() {
            self.unknown.sort();
            let unknown: Vec<_> =
                self.unknown.iter().take(MAX_NAMED).map(|name| quoted(name)).collect();
            let known: Vec<_> = params.iter().map(|param| param.name.as_str()).collect();
            let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
            self.errors
                .push(format!("unknown params: {}; this entry takes {known}", unknown.join(", ")));
        }
        for (param, outcome) in params.iter().zip(resolved) {
            if let Err(why) = outcome {
                self.errors.push(format!("param \"{}\" {why}", param.name));
            }
        }
        if !self.missing.is_empty() {
            let names: Vec<_> =
                self.missing.iter().map(|&index| params[index].name.as_str()).collect();
            self.errors.push(format!("missing required params: {}", names.join(", ")));
        }
    }
}

fn items<'a>(param: &Param, given: &'a Value) -> Result<Items<'a>, String> {
    match given {
        Value::String(text) => text_items(param, text),
        Value::Array(list) if param.list => list_items(param, list),
        _ => Ok(vec![value::check(param, given)?.into()]),
    }
}

/// Some clients send an array as its JSON text, and a catalog's defaults are always text.
fn text_items<'a>(param: &Param, text: &'a str) -> Result<Items<'a>, String> {
    if param.list
        && text.trim_start().starts_with('[')
        && let Ok(list) = serde_json::from_str::<Vec<Value>>(text)
    {
        return list_items(param, &list);
    }
    Ok(vec![value::check_text(param, text)?.into()])
}

fn list_items(param: &Param, list: &[Value]) -> Result<Items<'static>, String> {
    if !(1..=MAX_LIST_ITEMS).contains(&list.len()) {
        return Err(format!("takes 1 to {MAX_LIST_ITEMS} values, not {}", list.len()));
    }
    let item = |(index, item)| match value::check(param, item) {
        Ok(text) => Ok(Cow::Owned(text.to_owned())),
        Err(why) => Err(format!("item {} {why}", index + 1usize)),
    };
    list.iter().enumerate().map(item).collect()
}
