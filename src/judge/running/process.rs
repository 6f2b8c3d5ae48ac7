//! Running one process under limits, and leaving nothing of it behind.

use std::any::Any;
use std::io::{self, ErrorKind, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::{ResUse, Wait4};

use super::JudgeError;
use super::source::decode;
use crate::control::Control;

/// This limit is twice the original problem's, and protects the machine from a runaway queue.
pub const MEMORY_LIMIT_MIB: u64 = 1024;

/// Whether processor time and memory can be read while a process runs, and not only afterwards.
pub(super) const HAS_LIVE_USAGE: bool = cfg!(target_os = "linux");

const OUTPUT_LIMIT: usize = 16 << 20;
/// How much is kept of each end of a stream.
const KEPT: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone, Debug)]
pub(super) struct ProcessResult {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    pub stdout: String,
    pub stderr: String,
}

pub(super) fn run(
    mut command: Command,
    input: Stdio,
    limits: Limits,
    control: &Control,
) -> Result<ProcessResult, JudgeError> {
    let program = command.get_program().to_string_lossy().into_owned();
    let cannot_run = |error: io::Error| JudgeError::CannotRun {
        program: program.clone(),
        reason: error.to_string(),
    };
    command
        .stdin(input)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut tree = ProcessTree::spawn(command).map_err(cannot_run)?;
    let began = Instant::now();
    let stdout = Capture::of(tree.root.stdout().take()).map_err(cannot_run)?;
    let stderr = Capture::of(tree.root.stderr().take()).map_err(cannot_run)?;

    let mut stopped = None;
    let ResUse { status, rusage } = loop {
        if let Some(usage) = tree.try_wait().map_err(cannot_run)? {
            break usage;
        }
        let (cpu, mebibytes) = usage_so_far(tree.root.id()).unwrap_or_default();
        let cpu = cpu.min(began.elapsed());
        stopped = stopped.or(if stdout.with(|stream| stream.length > OUTPUT_LIMIT) {
            Some(Ending::TooMuchOutput)
        } else if mebibytes > MEMORY_LIMIT_MIB {
            Some(Ending::OutOfMemory)
        } else {
            (cpu > limits.cpu || began.elapsed() > limits.wall).then_some(Ending::OutOfTime)
        });
        if stopped.is_some() || control.is_cancelled() {
            tree.kill();
        }
        pause_between_polls(began);
    };
    let wall = began.elapsed();
    drop(tree);
    if control.is_cancelled() {
        return Err(JudgeError::Cancelled);
    }

    // A child that has left the group may hold the pipes open for ever.
    let ended = Instant::now();
    while !(stdout.reader.is_finished() && stderr.reader.is_finished()) {
        let has_line = stdout.with(|stream| stream.kept.ends_with(b"\n"));
        if ended.elapsed() > Duration::from_millis(if has_line { 250 } else { 5000 }) {
            break;
        }
        pause_between_polls(ended);
    }
    Ok(ProcessResult {
        ending: stopped.unwrap_or(Ending::Exited(status)),
        // Threads that ran side by side, such as a collector's, are not charged twice.
        cpu: (rusage.utime + rusage.stime).min(wall),
        wall,
        stdout: stdout.with(Stream::text),
        stderr: stderr.with(Stream::text),
    })
}

/// Reads output that was written to a file, and keeps as much of it as of any other.
pub(super) fn read_output(file: impl Read) -> String {
    let stream = Mutex::default();
    Stream::fill(&stream, file.take(OUTPUT_LIMIT as u64));
    stream
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .text()
}

/// Sleeps only briefly at first, since most runs are over in a millisecond or two.
fn pause_between_polls(since: Instant) {
    let shortest = Duration::from_micros(200);
    let longest = Duration::from_millis(10);
    thread::sleep((since.elapsed() / 16).clamp(shortest, longest));
}

/// A process and all that it starts, which end when this is dropped.
struct ProcessTree {
    root: Box<dyn ChildWrapper>,
}

impl ProcessTree {
    fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
            /// Without this, each program that `sharkling.exe` starts would flash a console.
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            // `KillOnDrop` also has Windows end the job if the judge itself is killed.
            command
                .wrap(CreationFlags(CREATE_NO_WINDOW))
                .wrap(KillOnDrop)
                .wrap(JobObject);
        }
        command.spawn().map(|root| Self { root })
    }

    /// Asks the first process itself, because the wrapper would discard its processor time.
    fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        // There are at most two wrappers, and the process itself is its own inner child.
        let first: &mut dyn Any = self.root.inner_mut().inner_mut();
        first
            .downcast_mut::<Child>()
            .ok_or(ErrorKind::Unsupported)?
            .try_wait4()
    }

    fn kill(&mut self) {
        // It fails when there is nothing left to end.
        let _ = self.root.start_kill();
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Reads a running process's processor time, and its resident memory in MiB.
fn usage_so_far(id: u32) -> Option<(Duration, u64)> {
    let read = |file| std::fs::read_to_string(format!("/proc/{id}/{file}")).ok();
    let (stat, status) = HAS_LIVE_USAGE.then(|| read("stat").zip(read("status")))??;
    // After the name, which may hold anything, come 11 fields and then four times in hundredths.
    let times = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(4);
    let hundredths: u64 = times.filter_map(|time| time.parse::<u64>().ok()).sum();
    let resident = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    let kibibytes: u64 = resident.parse().ok()?;
    Some((Duration::from_millis(hundredths * 10), kibibytes >> 10))
}

/// A pipe that a thread keeps empty.
struct Capture {
    stream: Arc<Mutex<Stream>>,
    reader: JoinHandle<()>,
}

/// The start and end of what was written.
#[derive(Default)]
struct Stream {
    kept: Vec<u8>,
    length: usize,
}

impl Capture {
    fn of(pipe: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let pipe = pipe.ok_or(ErrorKind::BrokenPipe)?;
        let stream = Arc::<Mutex<Stream>>::default();
        let shared = stream.clone();
        let reader = thread::Builder::new().spawn(move || Stream::fill(&shared, pipe))?;
        Ok(Self { stream, reader })
    }

    fn with<T>(&self, look: impl FnOnce(&Stream) -> T) -> T {
        look(&self.stream.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Stream {
    fn fill(stream: &Mutex<Self>, mut from: impl Read) {
        let mut bytes = [0; KEPT];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            stream
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .add(&bytes[..count]);
        }
    }

    fn add(&mut self, bytes: &[u8]) {
        self.length = self.length.saturating_add(bytes.len());
        self.kept.extend(bytes);
        if self.kept.len() > 2 * KEPT {
            self.kept.drain(KEPT..self.kept.len() - KEPT);
        }
    }

    fn text(&self) -> String {
        if self.length == self.kept.len() {
            return decode(&self.kept);
        }
        // Line by line, so that a character cut in two spoils only its own.
        let (start, end) = self.kept.split_at(KEPT);
        let lines = [start, b"...", end].map(|part| part.split(|&byte| byte == b'\n'));
        let lines: Vec<_> = lines.into_iter().flatten().map(decode).collect();
        lines.join("\n").replace("\r\n", "\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_stream_keeps_its_start_and_its_end() {
        let mut stream = Stream::default();
        for line in 0..100_000 {
            stream.add(format!("줄 {line}\n").as_bytes());
        }
        let text = stream.text();
        assert!(text.starts_with("줄 0\n") && text.ends_with("줄 99999\n"));
        assert_eq!(stream.kept.len(), 2 * KEPT);
    }
}
