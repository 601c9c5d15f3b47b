use std::process::ExitCode;

fn main() -> ExitCode {
    querylib::cli::main()
}
