//! The integration tests: one binary, with a module for each feature.

mod approval;
mod assemble;
mod audit;
mod benchmarks;
mod catalog_files;
mod cli;
mod diff;
mod features;
mod fetching;
#[cfg(all(feature = "http", unix))]
mod http;
mod jobs;
mod links;
mod mcp;
mod policy;
mod proxies;
mod read_back;
mod records;
mod relevance;
mod render;
mod render_properties;
mod render_rules;
mod review;
mod search;
mod shared;
mod stdio;
mod support;
mod template;
mod tools;

// The build script's fetcher, which expects to find `catalog` at the crate's root.
#[path = "../../build/fetch.rs"]
mod fetch;
#[path = "../../build/proxy.rs"]
mod proxy;
use querylib::catalog;
