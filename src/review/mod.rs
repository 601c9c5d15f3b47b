//! What people need in order to judge a catalog: lints for its author, and a diff for whoever
//! approves an upgrade.

mod diff;
mod lint;
mod risk;

pub use diff::{Change, Diff, FieldChange, Listed, Risk, diff};
pub use lint::lint;
