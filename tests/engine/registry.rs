//! Provider definitions: finding those that a statement needs, and staging them for the engine.
//!
//! The one change made to a definition is `https` to `http` in its server URLs, so that the mock
//! can read requests as the engine's proxy and still see the host that each was meant for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use regex_lite::Regex;
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

use crate::json::members;
use crate::operation::Operation;
use crate::sandbox::Peer;

/// One service's OpenAPI document.
pub struct Service {
    pub provider: String,
    pub name: String,
    pub doc: Value,
    /// False if it came from the extra registry.
    pub current: bool,
    /// Whether the provider sets paging for all its services.
    pub provider_pages: bool,
}

impl Service {
    pub fn resources(&self) -> &Value {
        &self.doc["components"]["x-stackQL-resources"]
    }

    /// Follows `$ref` until it reaches something else.
    pub fn resolve<'a>(&'a self, mut node: &'a Value) -> &'a Value {
        while let Some(reference) = node["$ref"].as_str() {
            let pointer = reference.trim_start_matches('#');
            // Azure's `XFlattened` describes a row after the engine has lifted `properties` into
            // it. What the API sends is `X`.
            let sent = pointer.strip_suffix("Flattened").and_then(|p| self.doc.pointer(p));
            node = sent.or_else(|| self.doc.pointer(pointer)).unwrap_or(&Value::Null);
        }
        node
    }
}

/// The definitions in use by one engine process.
pub struct Registry<'a> {
    peer: &'a Peer,
    staged: TempDir,
    services: BTreeMap<(String, String), Rc<Service>>,
    resources: BTreeSet<String>,
    /// The methods of every resource named so far.
    pub operations: Vec<Operation>,
}

impl<'a> Registry<'a> {
    pub fn new(peer: &'a Peer) -> Result<Self> {
        Ok(Self {
            peer,
            staged: TempDir::new()?,
            services: BTreeMap::new(),
            resources: BTreeSet::new(),
            operations: Vec::new(),
        })
    }

    pub fn dir(&self) -> &Path {
        self.staged.path()
    }

    pub fn providers(&self) -> Result<Vec<String>> {
        let src = self.peer.registry.join("src");
        let folders =
            fs::read_dir(&src).with_context(|| format!("cannot read {}", src.display()))?;
        folders
            .map(|f| Ok(f?.file_name().to_string_lossy().replace("googleapis.com", "google")))
            .collect()
    }

    pub fn all_current(&self) -> bool {
        self.services.values().all(|service| service.current)
    }

    /// Stages every resource that `sql` names, and those that their views name in turn.
    pub fn load(&mut self, sql: &str) -> Result<()> {
        let table = Regex::new(
            r#"(?i)\b(?:from|join|into|update|replace|exec|in|describe|extended|method)\s+(?:/\*.*?\*/\s*)?(\w+)\."?(\w+)"?\."?(\w+)"#,
        )?;
        for found in table.captures_iter(sql) {
            let (_, [provider, service, name]) = found.extract();
            if !self.resources.insert(format!("{provider}.{service}.{name}")) {
                continue;
            }
            let service = self.service(provider, service)?;
            let resource = service
                .resources()
                .get(name)
                .with_context(|| format!("{provider}.{} has no resource `{name}`", service.name))?;
            for (method, _) in members(&resource["methods"]) {
                self.operations.push(Operation::new(&service, name, method)?);
            }
            for (_, view) in members(&resource["config"]["views"]) {
                self.load(view["ddl"].as_str().unwrap_or_default())?;
            }
        }
        Ok(())
    }

    pub fn service(&mut self, provider: &str, name: &str) -> Result<Rc<Service>> {
        let key = (provider.to_owned(), name.to_owned());
        if let Some(service) = self.services.get(&key) {
            return Ok(Rc::clone(service));
        }
        let index_file = self.index_file(provider)?;
        let index = parsed(&self.peer.registry.join(&index_file))?;
        let file = index["providerServices"][name]["service"]["$ref"]
            .as_str()
            .map(|file| Path::new("src").join(file))
            .with_context(|| format!("{provider} has no service `{name}`"))?;
        let root = [Some(&self.peer.registry), self.peer.extra_registry.as_ref()]
            .into_iter()
            .flatten()
            .find(|root| root.join(&file).exists())
            .with_context(|| format!("the registry lacks {}", file.display()))?;
        self.stage(&self.peer.registry, &index_file)?;
        self.stage(root, &file)?;
        let service = Rc::new(Service {
            provider: key.0.clone(),
            name: key.1.clone(),
            doc: parsed(&root.join(&file))?,
            current: *root == self.peer.registry,
            provider_pages: index["config"]["pagination"].is_object(),
        });
        self.services.insert(key, Rc::clone(&service));
        Ok(service)
    }

    /// The newest `provider.yaml`, relative to the registry.
    fn index_file(&self, provider: &str) -> Result<PathBuf> {
        let folder =
            Path::new("src").join(if provider == "google" { "googleapis.com" } else { provider });
        let versions = fs::read_dir(self.peer.registry.join(&folder)).into_iter().flatten();
        let newest = versions.flatten().map(|version| version.file_name()).max();
        let newest =
            newest.with_context(|| format!("the registry has no provider `{provider}`"))?;
        Ok(folder.join(newest).join("provider.yaml"))
    }

    fn stage(&self, root: &Path, file: &Path) -> Result<()> {
        let mut plain = String::new();
        let mut folded_url = false;
        for line in fs::read_to_string(root.join(file))?.split_inclusive('\n') {
            let url = line.trim_start().trim_start_matches("- ").starts_with("url:");
            if url || folded_url {
                plain.push_str(&line.replacen("https://", "http://", 1));
            } else {
                plain.push_str(line);
            }
            folded_url = url && line.trim_end().ends_with(">-");
        }
        let target = self.dir().join(file);
        fs::create_dir_all(target.parent().context("a definition has no folder")?)?;
        Ok(fs::write(target, plain)?)
    }
}

/// A definition without its prose, kept between runs because the YAML takes seconds to parse.
fn parsed(file: &Path) -> Result<Value> {
    let about = fs::metadata(file).with_context(|| format!("cannot read {}", file.display()))?;
    let mut hasher = DefaultHasher::new();
    (file, about.len(), about.modified()?).hash(&mut hasher);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("definitions");
    let cached = folder.join(format!("{:x}.json", hasher.finish()));
    if let Ok(json) = fs::read_to_string(&cached) {
        return Ok(serde_json::from_str(&json)?);
    }
    let mut doc = yaml_serde::from_str(&fs::read_to_string(file)?)
        .with_context(|| format!("cannot parse {}", file.display()))?;
    drop_prose(&mut doc);
    fs::create_dir_all(&folder)?;
    let fresh = NamedTempFile::new_in(&folder)?;
    fs::write(&fresh, doc.to_string())?;
    fresh.persist(cached)?;
    Ok(doc)
}

fn drop_prose(node: &mut Value) {
    match node {
        Value::Object(all) => {
            all.retain(|key, value| match key.as_str() {
                // A property may be called `description` too; its schema is an object.
                "description" | "summary" => !value.is_string(),
                "examples" | "x-codeSamples" => false,
                _ => true,
            });
            all.values_mut().for_each(drop_prose);
        }
        Value::Array(all) => all.iter_mut().for_each(drop_prose),
        _ => {}
    }
}
