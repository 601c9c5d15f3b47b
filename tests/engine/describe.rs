//! Prints what an author needs from a provider definition, one fact a line.

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::cloud_control::ResourceType;
use crate::json::{items, members, text};
use crate::operation::Operation;
use crate::registry::Registry;
use crate::schema::Shape;

/// `name` is a service, a resource, a method or a Cloud Control type.
pub fn describe(registry: &mut Registry, name: &str, depth: usize) -> Result<()> {
    if name.contains("::") {
        print_shape(&ResourceType::find(registry, name)?.shape(), "$", depth);
        return Ok(());
    }
    let parts: Vec<_> = name.split('.').collect();
    let [provider, service, rest @ ..] = &parts[..] else {
        bail!("expected PROVIDER.SERVICE[.RESOURCE[.METHOD]] or a type such as AWS::EC2::Volume");
    };
    let service = registry.service(provider, service)?;
    match *rest {
        [] => {
            for (name, resource) in members(service.resources()) {
                let methods: Vec<_> =
                    members(&resource["methods"]).map(|(m, _)| m.as_str()).collect();
                let view = if resource["config"]["views"].is_object() { "(view) " } else { "" };
                println!("{name}: {view}{}", methods.join(" "));
            }
        }
        [name] => {
            let resource = service.resources().get(name).context("no such resource")?;
            if let Some(view) = resource["config"]["views"]["select"]["ddl"].as_str() {
                println!("view: {}", view.split_whitespace().collect::<Vec<_>>().join(" "));
            }
            for (method, _) in members(&resource["methods"]) {
                print_method(&Operation::new(&service, name, method)?, resource);
            }
        }
        [name, method, ..] => {
            let operation = Operation::new(&service, name, method)?;
            print_method(&operation, &service.resources()[name]);
            for parameter in operation.parameters().filter(|p| p["in"] == "query") {
                print_shape(
                    &Shape::new(&service, &parameter["schema"]),
                    &format!("?{}", text(&parameter["name"])),
                    1,
                );
            }
            print_shape(&Shape::new(&service, operation.request_schema()), "body", depth);
            let reply = Shape::new(&service, operation.reply_schema());
            print_shape(&reply, "$", depth + operation.row_keys().len());
        }
    }
    Ok(())
}

fn print_method(operation: &Operation, resource: &Value) {
    let own =
        |reference: &Value| text(&reference["$ref"]).ends_with(&format!("/{}", operation.method));
    let verbs =
        members(&resource["sqlVerbs"]).filter(|(_, methods)| items(methods).iter().any(own));
    let mut verbs: Vec<_> = verbs.map(|(verb, _)| verb.as_str()).collect();
    if verbs.is_empty() {
        verbs.push(if operation.refuses_exec() { "the engine cannot exec this" } else { "exec" });
    }
    if operation.stops_at_first_page() {
        verbs.push("first page only");
    }
    let inputs = operation
        .parameters()
        .filter(|p| !text(&p["name"]).starts_with("X-Amz-") && p["in"] != "path");
    let inputs = inputs.map(|p| text(&p["name"]) + if p["required"] == true { "*" } else { "" });
    let body = Shape::new(&operation.service, operation.request_schema()).names();
    let inputs: Vec<_> = inputs.chain(body.iter().map(|name| format!("body.{name}"))).collect();
    let Operation { method, verb, route, .. } = operation;
    println!(
        "{method} [{}] {} {route}  {}",
        verbs.join(", "),
        verb.to_uppercase(),
        inputs.join(" ")
    );
}

fn print_shape(shape: &Shape, path: &str, depth: usize) {
    let (names, item) = (shape.names(), shape.item());
    if item.exists() && !path.ends_with("[][][]") {
        print_shape(&item, &format!("{path}[]"), depth);
    } else if depth > 0 && !names.is_empty() {
        for name in names {
            print_shape(&shape.property(name), &format!("{path}.{name}"), depth - 1);
        }
    } else if shape.exists() {
        let choices: Vec<_> = shape.choices().into_iter().map(text).collect();
        let more = if names.is_empty() { "" } else { "..." };
        println!("{path}: {} {:.300}{more}", shape.types().join("|"), choices.join("|"));
    }
}
