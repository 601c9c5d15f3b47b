//! `search`, `get` and `list`.

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::Outcome;
use super::flags::{self, ReportFormat, ToolFormat};
use super::terminal::{self, BAD, CODE, FAINT, PLAIN, STRONG, Terminal, WARN};
use crate::Library;
use crate::catalog::published::Summary;
use crate::catalog::{Entry, Status};
use crate::search::Filter;
use crate::template::Param;
use crate::tools::{self, GetArgs, GetResult, Mode, SearchArgs, SearchResult, view};

pub fn search(library: &Library<'_>, flags: flags::Search, out: &mut Terminal) -> Result<Outcome> {
    let flags::Filter { provider, service, tags } = flags.filter;
    let (include_mutations, limit) = (flags.include_mutations, flags.limit);
    let args = SearchArgs {
        intent: flags.intent.join(" "),
        provider,
        service,
        tags,
        include_mutations,
        limit,
    };
    let result = tools::search(library, Mode::default(), &args)?;
    let query = args.query(Mode::default())?;
    let explanation = flags.explain.then(|| library.index().explain(&query));
    match (flags.format, &explanation) {
        (ToolFormat::Text, _) => show_hits(&result, out),
        (ToolFormat::Markdown, _) => out.verbatim(&view::search(&result)),
        (ToolFormat::Json, None) => out.json(&result)?,
        (ToolFormat::Json, Some(explanation)) => {
            let mut both = serde_json::to_value(&result)?;
            both["explanation"] = serde_json::to_value(explanation)?;
            out.json(&both)?;
        }
    }
    if let Some(explanation) = explanation.filter(|_| flags.format != ToolFormat::Json) {
        out.heading("Explanation");
        out.block(PLAIN, &explanation.to_string());
    }
    Ok(Outcome::done_if(!result.miss))
}

fn show_hits(result: &SearchResult<'_>, out: &mut Terminal) {
    if let Some(guidance) = &result.guidance {
        out.paragraph(
            WARN,
            "",
            &guidance.replace("include_mutations set to true", "--include-mutations"),
        );
    }
    if !result.hits.is_empty() {
        out.gap();
        let rows = result.hits.iter().map(|hit| {
            let title = if hit.mutation {
                format!("[mutation] {}", hit.title)
            } else {
                hit.title.to_owned()
            };
            [hit.id.to_owned(), format!("{:.2}", hit.score), title, hit.required_params.join(", ")]
        });
        let header = [if result.miss { "NEAREST" } else { "ID" }, "SCORE", "TITLE", "NEEDS"];
        if out.is_narrow() {
            out.table("", &header[..3], rows.map(|[id, score, title, _]| [id, score, title]));
        } else {
            out.table("", &header, rows);
        }
    }
}

pub fn get(library: &Library<'_>, flags: flags::Get, out: &mut Terminal) -> Result<Outcome> {
    let args =
        GetArgs { id: flags.id, params: values(flags.params), render: flags.render || flags.sql };
    let result = tools::get(library, &args)?;
    match (flags.format, &result.sql) {
        (_, Some(sql)) if flags.sql => out.verbatim(sql),
        _ if flags.sql => terminal::complain(&result.errors.join("\n")),
        (ToolFormat::Text, _) => show_entry(&result, out),
        (ToolFormat::Markdown, _) => out.verbatim(&view::get(&result)),
        (ToolFormat::Json, _) => out.json(&result)?,
    }
    Ok(Outcome::done_if(result.errors.is_empty()))
}

/// A name that is given more than once makes a list.
fn values(pairs: Vec<(String, String)>) -> Map<String, Value> {
    let mut values = Map::new();
    for (name, value) in pairs {
        match values.entry(name).or_insert(Value::Null) {
            unset @ Value::Null => *unset = value.into(),
            Value::Array(list) => list.push(value.into()),
            first => *first = json!([first, value]),
        }
    }
    values
}

fn show_entry(result: &GetResult<'_>, out: &mut Terminal) {
    out.line(STRONG, result.title);
    out.paragraph(PLAIN, "", result.description);
    out.gap();
    let facts = [
        ("id", result.id.to_owned()),
        ("status", result.status.to_string()),
        ("mutation", if result.mutation { "yes" } else { "no" }.to_owned()),
        ("run with", result.next_tool.to_owned()),
        ("auth", result.auth.join(", ")),
        ("permissions", result.permissions.join(", ")),
        ("cost", result.cost.map(view::cost).unwrap_or_default()),
        ("related", result.related.join(", ")),
    ];
    let facts = facts.into_iter().filter(|(_, value)| !value.is_empty());
    out.table("  ", &[], facts.map(|(key, value)| [key.to_owned(), value]));

    if !result.params.is_empty() && !result.valid {
        out.heading("Parameters");
        result.params.iter().for_each(|param| show_param(param, out));
    }
    if !result.outputs.is_empty() && !result.rendered {
        out.heading("Outputs");
        out.table(
            "  ",
            &[],
            result
                .outputs
                .iter()
                .map(|it| [&it.name, &it.kind, &it.description].map(String::clone)),
        );
    }
    if !result.notes.is_empty() {
        out.heading("Notes");
        out.paragraph(PLAIN, "  ", result.notes);
    }
    // Last, so that it is what stays on the screen.
    if let Some(sql) = result.template.or(result.sql.as_deref()) {
        out.heading(if result.rendered { "SQL" } else { "Template" });
        out.block(CODE, sql);
    } else {
        out.heading("Refused");
        result.errors.iter().for_each(|error| out.paragraph(BAD, "  ", error));
    }
}

fn show_param(param: &Param, out: &mut Terminal) {
    let mut traits = param.kind.as_str().to_owned();
    view::traits(param, |label, value| {
        traits.extend(
            ["; ", label].into_iter().chain(value.into_iter().flat_map(|value| [" ", value])),
        );
    });
    out.block(CODE, &param.name);
    if let Some(description) = &param.description {
        out.paragraph(PLAIN, "    ", description);
    }
    out.paragraph(FAINT, "    ", &traits);
}

pub fn list(library: &Library<'_>, flags: &flags::List, out: &mut Terminal) -> Result<Outcome> {
    let flags::Filter { provider, service, tags } = &flags.filter;
    let filter = Filter { provider: provider.as_deref(), service: service.as_deref(), tags };
    let positions = library.index().browse(&filter).unwrap_or_else(|empty| {
        terminal::complain(&empty.to_string());
        Vec::new()
    });
    let shown = positions.iter().take(flags.limit.unwrap_or(usize::MAX));
    let entries = shown.map(|&position| &library.entry(position).entry);
    match flags.report.format {
        ReportFormat::Json => out.json(&entries.map(Summary::of).collect::<Vec<_>>())?,
        ReportFormat::Text if positions.is_empty() => {}
        ReportFormat::Text => out.table("", &["ID", "VERB", "TITLE"], entries.map(row)),
    }
    Ok(Outcome::done_if(!positions.is_empty()))
}

fn row(entry: &Entry) -> [String; 3] {
    let title = match entry.status {
        Status::Stable => entry.title.clone(),
        status => format!("{} [{status}]", entry.title),
    };
    [entry.id.to_string(), entry.verb().to_string(), title]
}
