//! What the form of a *chunk*, a run of text without spaces, says about it.

use std::net::Ipv4Addr;

use chrono::{NaiveDate, NaiveTime};

/// Inside a chunk, these mark an address, an ARN, a path or an assignment.
const VALUE_MARKS: [char; 5] = ['.', '@', '=', '*', '\\'];

const FILE_ENDINGS: [&str; 14] = [
    "css", "csv", "html", "jpg", "js", "json", "log", "md", "png", "py", "tf", "txt", "yaml", "yml",
];

/// The [`kind`] of a time of day, a date or a duration.
pub const TIME: &str = "a-time-";
/// The kind of `acme/api`, where the words around it allow that.
pub const OWNER_AND_NAME: &str = "an-owner-and-name-";
const FILE: &str = "a-file-";

/// What holds a word to the others of its chunk, or sets it apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelled {
    Plainly,
    /// `payments-webhook` or `geo-redundant`.
    WithHyphens,
    /// `log_hostname`, `IgnorePublicAcls`, or anything in quotes.
    AsCode,
    /// `--force`, or the `output` of `--output=json`.
    AsFlag,
    /// `-n`.
    AsShortFlag,
    /// `acme/api`.
    AsOwnerAndName,
    /// Any other address, path or assignment.
    AsAddress,
}

/// A chunk as the chunks that it stands for, where its punctuation would hide their words.
pub fn respelled(written: &str) -> impl Iterator<Item = &str> {
    let unit = written.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_size = unit.len() < written.len()
        && ["GB", "GiB", "Gi", "TB"].iter().any(|it| unit.starts_with(it));
    let tag = written.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')?.split_once('.'));
    let (first, second) = match tag {
        // The tag of a Security Hub control, `[RDS.2]`, names its service.
        Some((service, number)) if number.parse::<u16>().is_ok() => (service, None),
        // The whole of IPv6 is as public as the whole of IPv4.
        _ if written == "::/0" => ("0.0.0.0/0", None),
        // The unit of `100GB` says what is being changed.
        _ if is_size => (&written[..written.len() - unit.len()], Some(unit)),
        _ => (written, None),
    };
    std::iter::once(first).chain(second)
}

/// How a chunk that has `parts` words is spelled.
pub fn spelling(written: &str, parts: usize, is_term: impl Fn(&str) -> bool) -> Spelled {
    let core = written.trim_matches(|c: char| !c.is_alphanumeric());
    // As in `acme/api`, but not `read/write`.
    let path = core.split_once('/').filter(|(owner, _)| !is_term(&owner.to_lowercase()));
    let is_name =
        |name: &str| name.starts_with(char::is_alphabetic) && !name.contains(['/', ':', '=', '*']);
    match path {
        _ if written.starts_with(['/', '_', '@'])
            || core.contains("::")
            || core.contains("://") =>
        {
            Spelled::AsAddress
        }
        Some((owner, name)) if is_name(owner) && is_name(name) && !owner.contains('.') => {
            Spelled::AsOwnerAndName
        }
        _ if path.is_some() || core.contains(VALUE_MARKS) => Spelled::AsAddress,
        _ if parts < 2 || core.contains('/') => Spelled::Plainly,
        _ if core.contains('-') => Spelled::WithHyphens,
        _ => Spelled::AsCode,
    }
}

/// The kind of value that `core` is, where its form shows that in another way than by a prefix and
/// a hyphen. The vocabulary's `[values]` has a line for each but [`TIME`].
pub fn kind(core: &str) -> Option<&'static str> {
    if core.starts_with(char::is_alphabetic)
        && core.bytes().skip(1).all(|it| it.is_ascii_lowercase())
    {
        // Most chunks are plain words.
        return None;
    }
    let is_id = |prefix: &str| core.len() > 2 * prefix.len() && core.starts_with(prefix);
    let has_path = |scheme: &str| core.strip_prefix(scheme).is_some_and(|rest| rest.contains('/'));
    let address = core.split('/').next().and_then(|it| it.parse::<Ipv4Addr>().ok());
    let is_policy = ["FullAccess", "OnlyAccess", "UserAccess"].iter().any(|it| core.ends_with(it));
    Some(match core {
        _ if core.ends_with(".gserviceaccount.com") => "a-service-account-",
        _ if core.contains('@') && !core.contains('/') => "a-mail-address-",
        _ if core.ends_with(".googleapis.com") => "a-google-api-",
        _ if has_path("s3://") => "an-s3-path-",
        _ if has_path("gs://") => "a-gs-path-",
        _ if address.is_some_and(|it| !it.is_unspecified()) => "an-ip-address-",
        _ if is_policy && core.chars().all(char::is_alphanumeric) => "a-managed-policy-",
        _ if core
            .split_once('#')
            .is_some_and(|(repo, number)| repo.contains('/') && number.parse::<u32>().is_ok()) =>
        {
            "an-issue-"
        }
        _ if core.rsplit_once('.').is_some_and(|(_, ending)| FILE_ENDINGS.contains(&ending))
            && !core.contains("://") =>
        {
            FILE
        }
        _ if is_time(core) => TIME,
        _ if is_id("AKIA") => "an-access-key-",
        _ if is_id("00u") => "an-okta-user-",
        _ if is_id("00g") => "an-okta-group-",
        _ => return None,
    })
}

/// `5pm`, `2h`, `Q3`, `17:00` or `2027-02-01`.
fn is_time(core: &str) -> bool {
    let unit = core.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
    let has_unit =
        unit.len() < core.len() && matches!(unit, "am" | "pm" | "h" | "d" | "m" | "min" | "th");
    has_unit
        || matches!(core, "Q1" | "Q2" | "Q3" | "Q4")
        || NaiveTime::parse_from_str(core, "%H:%M").is_ok()
        || NaiveDate::parse_from_str(core, "%Y-%m-%d").is_ok()
}

/// The mark that sets a part apart from its whole in `core`, as in `web:latest`, `acme/api@main` or
/// `logs/2026`. An ARN, a scheme and a mail address have those marks for other reasons.
pub fn part_mark(core: &str, kind: Option<&str>) -> Option<char> {
    let (name, marks) = match core.split_once("://") {
        Some((_, name)) => (name, &['/'][..]),
        None if core.starts_with("arn:") || kind.is_some_and(|it| it != FILE) => return None,
        None => (core, &[':', '@', '/'][..]),
    };
    marks.iter().copied().find(|&mark| name.contains(mark))
}
