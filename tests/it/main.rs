//! The integration tests: one binary, with a module for each feature.

mod search;
mod support;
