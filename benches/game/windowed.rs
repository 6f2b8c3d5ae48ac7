//! The real binary beside the bare scene, on whatever X display there is. It needs xdotool.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use sharkling::game::Inspection;
use tempfile::TempDir;

use crate::boards::dense;

struct Running {
    child: Child,
    folder: TempDir,
    /// From the start of the process to its tenth frame.
    launch: Duration,
}

impl Running {
    fn start(mut command: Command) -> Self {
        let folder = TempDir::new().expect("a scratch folder");
        command
            .env("SHARKLING_INSPECT", folder.path().join("seen.json"))
            .env("XDG_DATA_HOME", folder.path());
        let started = Instant::now();
        let child = command
            .current_dir(folder.path())
            .stderr(Stdio::null())
            .spawn()
            .expect("a program to run");
        let mut running = Self {
            child,
            folder,
            launch: Duration::ZERO,
        };
        while running.frame() < 10 {
            sleep(Duration::from_millis(5));
        }
        running.launch = started.elapsed();
        running
    }

    fn game(args: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sharkling"));
        command.args(args);
        Self::start(command)
    }

    fn bare(side: usize) -> Self {
        let mut command = Command::new(std::env::current_exe().expect("this program's path"));
        command.args(["bare", &side.to_string()]);
        Self::start(command)
    }

    fn frame(&mut self) -> u32 {
        loop {
            assert!(
                self.child.try_wait().is_ok_and(|status| status.is_none()),
                "the program stopped"
            );
            let json = fs::read(self.folder.path().join("seen.json")).unwrap_or_default();
            match serde_json::from_slice::<Inspection>(&json) {
                Ok(seen) => return seen.frame,
                Err(_) => sleep(Duration::from_millis(5)),
            }
        }
    }

    fn frames_per_second(mut self) -> f64 {
        sleep(Duration::from_secs(2));
        let (first, started) = (self.frame(), Instant::now());
        sleep(Duration::from_secs(5));
        f64::from(self.frame() - first) / started.elapsed().as_secs_f64()
    }

    /// The percentage of one core that it uses once it has had time to come to rest.
    fn idle_load(&self) -> f64 {
        let hundredths = || -> f64 {
            let stat =
                fs::read_to_string(format!("/proc/{}/stat", self.child.id())).expect("the process");
            stat.split(' ')
                .skip(13)
                .take(2)
                .map(|ticks| ticks.parse::<f64>().expect("a number"))
                .sum()
        };
        sleep(Duration::from_secs(5));
        let before = hundredths();
        sleep(Duration::from_secs(8));
        (hundredths() - before) / 8.0
    }

    fn minimise(&self) {
        let pid = self.child.id().to_string();
        let found = Command::new("xdotool")
            .args(["search", "--sync", "--onlyvisible", "--pid", &pid])
            .output()
            .expect("xdotool");
        let window = String::from_utf8_lossy(&found.stdout);
        let minimised = Command::new("xdotool")
            .args(["windowminimize", "--sync", window.trim()])
            .status();
        assert!(minimised.is_ok_and(|status| status.success()));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn run() {
    if std::env::var_os("DISPLAY").is_none() {
        return println!("No X display, so the window is not measured");
    }
    println!("Frames a second at 1280×720, the game against the bare scene");
    let folder = TempDir::new().expect("a scratch folder");
    let level = folder.path().join("dense.ron").display().to_string();
    for side in [20, 256] {
        fs::write(&level, dense(side).to_ron()).expect("a file to write");
        let (game, bare) = (
            Running::game(&["watch", &level]).frames_per_second(),
            Running::bare(side).frames_per_second(),
        );
        println!(
            "  {side}×{side}: {game:.1} against {bare:.1} ({:.2}×)",
            game / bare
        );
    }

    let quickest = |start: &dyn Fn() -> Running| {
        (0..3)
            .map(|_| start().launch.as_secs_f64())
            .fold(f64::MAX, f64::min)
    };
    let (game, bare) = (
        quickest(&|| Running::game(&[])),
        quickest(&|| Running::bare(0)),
    );
    println!(
        "Launch to the tenth frame: {game:.2} s against {bare:.2} s ({:.2}×)",
        game / bare
    );

    let hunting = Running::game(&["watch", &level]);
    hunting.minimise();
    println!(
        "Minimised, with a hunt running: {:.1}% of a core",
        hunting.idle_load()
    );
    drop(hunting);
    let (behind, in_front) = (Running::game(&[]), Running::game(&["edit"]));
    println!(
        "Unfocused, on the title screen: {:.1}% of a core",
        behind.idle_load()
    );
    drop(in_front);
}
