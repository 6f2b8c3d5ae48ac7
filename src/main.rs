//! The `sharkling` command.

fn main() -> std::process::ExitCode {
    sharkling::cli::run()
}
