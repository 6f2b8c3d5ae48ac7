//! A progress bar on standard error, for work that takes long enough to need one.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::terminal::printable;
use crate::control::Control;

/// The time between two drawings and before the first, so that most jobs end without a bar.
const PAUSE: Duration = Duration::from_millis(200);

/// Runs `job`. The bar is drawn only on a terminal, and is gone when this returns.
pub fn with_progress<T>(label: &str, job: impl FnOnce(&Control) -> T) -> T {
    let control = &Control::default();
    if !io::stderr().is_terminal() {
        return job(control);
    }
    thread::scope(|scope| {
        // Nothing is sent: dropping the sender wakes the bar, even if the job panics.
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{bar:24} {percent:>3}% {wide_msg}");
            let bar = ProgressBar::new(100)
                .with_style(style.expect("the template is valid"))
                .with_message(printable(label));
            while ended.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((control.progress() * 100.0) as u64);
            }
            bar.finish_and_clear();
        });
        job(control)
    })
}
