//! What the checker is given, and the network namespace that keeps it on loopback.

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Set for the copy of the checker that runs inside the namespace.
const ENTERED: &str = "QUERYLIB_CHECKER_SANDBOXED";

/// The engine and provider definitions to check against.
pub struct Peer {
    pub binary: PathBuf,
    pub registry: PathBuf,
    /// Stand-ins for definitions that `registry` lacks. A run that needs one earns no record.
    pub extra_registry: Option<PathBuf>,
}

impl Peer {
    pub fn from_env() -> Option<Self> {
        let path = |name| env::var_os(name).filter(|v| !v.is_empty()).map(PathBuf::from);
        Some(Self {
            binary: path("STACKQL_BIN")?,
            registry: path("STACKQL_REGISTRY")?,
            extra_registry: path("STACKQL_EXTRA_REGISTRY"),
        })
    }

    /// The first line of `stackql --version`, less the program's name.
    pub fn engine_version(&self) -> Result<String> {
        let text = first_line(Command::new(&self.binary).arg("--version"))?;
        Ok(text.split_whitespace().skip(1).collect::<Vec<_>>().join(" "))
    }

    pub fn registry_version(&self) -> Result<String> {
        env::var("STACKQL_REGISTRY_VERSION").or_else(|_| {
            let mut git = Command::new("git");
            git.arg("-C").arg(&self.registry).args(["rev-parse", "--short", "HEAD"]);
            first_line(&mut git)
                .context("the registry is not a Git checkout: set STACKQL_REGISTRY_VERSION")
        })
    }
}

fn first_line(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    let text = String::from_utf8_lossy(&output.stdout);
    Ok(text.lines().next().unwrap_or_default().to_owned())
}

/// Runs this program again in a new network namespace and returns its status, or returns `None`
/// to the copy that is inside.
pub fn enter() -> Result<Option<ExitCode>> {
    if env::var_os(ENTERED).is_some() {
        let devices = fs::read_to_string("/proc/self/net/dev")?;
        let mut names = devices.lines().filter_map(|line| line.split_once(':'));
        ensure!(
            names.all(|(name, _)| name.trim() == "lo"),
            "{ENTERED} is set, but this network namespace has more than loopback"
        );
        return Ok(None);
    }
    let status = Command::new("unshare")
        .args(["--map-root-user", "--net", "sh", "-c"])
        .args([r#"ip link set lo up && exec "$@""#, "sh"])
        .arg(env::current_exe()?)
        .args(env::args_os().skip(1))
        .env(ENTERED, "1")
        .status()
        .context("cannot run `unshare`, which keeps the engine off the network")?;
    Ok(Some(ExitCode::from(u8::from(!status.success()))))
}
