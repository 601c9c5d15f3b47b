# shellcheck shell=bash
# `need TOOL` makes a Cargo subcommand available. One that is not on the PATH is installed, at the
# version below, in target/tools.

declare -A versions=(
    [cargo-auditable]=0.7.7
    [cargo-cyclonedx]=0.5.10
    [cargo-deny]=0.22.3
)

PATH=$PATH:$PWD/target/tools/bin

need() {
    command -v "$1" > /dev/null ||
        cargo install --debug --locked --root target/tools --version "${versions[$1]}" "$1"
}
