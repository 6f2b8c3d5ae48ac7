//! The `sharkling` command.

// Windows gives a console to every program or to none, so `scripts/package` builds this both ways.
#![cfg_attr(no_console, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    sharkling::cli::run()
}
