//! The system's message box, for a player who has no terminal.

use std::io;

/// Shows `message` and waits, unless a person or a program is reading standard error.
pub fn show(message: &str) {
    if !is_stderr_read() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Sharkling")
            .set_description(message)
            .show();
    }
}

/// Returns whether there is a standard error. A program that is double-clicked is given none.
#[cfg(windows)]
fn is_stderr_read() -> bool {
    use std::os::windows::io::AsRawHandle;
    !io::stderr().as_raw_handle().is_null()
}

/// Returns whether standard error is a terminal or pipe. A desktop sends it to a log or nowhere.
#[cfg(unix)]
fn is_stderr_read() -> bool {
    use std::io::IsTerminal;
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;
    let file = io::stderr()
        .as_fd()
        .try_clone_to_owned()
        .map(std::fs::File::from);
    let metadata = file.and_then(|file| file.metadata());
    io::stderr().is_terminal() || metadata.is_ok_and(|metadata| metadata.file_type().is_fifo())
}
