//! Ctrl+C, and the other ways of being asked to stop.

use std::io;

use crate::control::Control;

/// Makes every such request cancel `control`, so that the job can end the program that it runs.
///
/// That program is in a process group of its own, which a terminal's signals do not reach.
pub fn cancel_on_interrupt(control: &Control) -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGQUIT, SIGTERM])?;
        let control = control.clone();
        let listen = move || signals.forever().for_each(|_| control.cancel());
        std::thread::Builder::new().spawn(listen)?;
    }
    let control = control.clone();
    ctrlc::set_handler(move || control.cancel()).map_err(io::Error::other)
}
