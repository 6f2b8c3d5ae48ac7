//! A program in a real window, on whatever X display there is. It needs xdotool.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use sharkling::game::Inspection;
use tempfile::TempDir;

pub struct Running {
    child: Child,
    folder: TempDir,
    /// From the start of the process to its tenth frame.
    pub launch: Duration,
}

impl Running {
    fn start(command: Command) -> Self {
        Self::start_in(TempDir::new().expect("a scratch folder"), command)
    }

    fn start_in(folder: TempDir, mut command: Command) -> Self {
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

    pub fn game(args: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sharkling"));
        command.args(args);
        Self::start(command)
    }

    /// With some `fields` of its settings changed.
    pub fn game_with(fields: &str, args: &[&str]) -> Self {
        let folder = TempDir::new().expect("a scratch folder");
        let (home, settings) = (
            folder.path().join("sharkling"),
            format!("(version: 1, data: ({fields}))"),
        );
        fs::create_dir(&home)
            .and_then(|()| fs::write(home.join("settings.ron"), settings))
            .expect("a file to write");
        let mut command = Command::new(env!("CARGO_BIN_EXE_sharkling"));
        command.args(args);
        Self::start_in(folder, command)
    }

    /// `folder` holds its data folder.
    pub fn game_in(folder: TempDir) -> Self {
        Self::start_in(folder, Command::new(env!("CARGO_BIN_EXE_sharkling")))
    }

    pub fn resident_megabytes(&self) -> u64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.id())).expect("the process");
        let line = status.lines().find(|line| line.starts_with("VmRSS:"));
        let kilobytes = line.and_then(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok());
        kilobytes.expect("a resident size") / 1024
    }

    pub fn bare(side: usize) -> Self {
        let mut command = Command::new(std::env::current_exe().expect("this program's path"));
        command.args(["bare", &side.to_string()]);
        Self::start(command)
    }

    fn frame(&mut self) -> u32 {
        self.sees().frame
    }

    pub fn sees(&mut self) -> Inspection {
        loop {
            assert!(
                self.child.try_wait().is_ok_and(|status| status.is_none()),
                "the program stopped"
            );
            let json = fs::read(self.folder.path().join("seen.json")).unwrap_or_default();
            match serde_json::from_slice::<Inspection>(&json) {
                Ok(seen) => return seen,
                Err(_) => sleep(Duration::from_millis(5)),
            }
        }
    }

    pub fn frames_per_second(mut self) -> f64 {
        sleep(Duration::from_secs(2));
        let (first, started) = (self.frame(), Instant::now());
        sleep(Duration::from_secs(5));
        f64::from(self.frame() - first) / started.elapsed().as_secs_f64()
    }

    /// The percentage of one core that it uses once it has had time to come to rest.
    pub fn idle_load(&self) -> f64 {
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

    fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn minimise(&self) {
        xdotool(&["windowminimize", "--sync", &self.window()]);
    }

    pub fn key(&mut self, name: &str) {
        xdotool(&["key", name]);
        self.catch_up();
    }

    /// From sending a key to the end of the frame in which the words on screen have changed.
    pub fn time_to_answer(&mut self, key: &str) -> Duration {
        let (before, sent) = (self.sees().words, Instant::now());
        xdotool(&["key", "--delay", "0", key]);
        while self.sees().words == before {
            sleep(Duration::from_millis(1));
        }
        sent.elapsed()
    }

    pub fn press(&mut self, name: &str) {
        let at = self
            .sees()
            .widget(name)
            .unwrap_or_else(|| panic!("{name} is not on screen"));
        let [x, y] = at.map(|value| (value as i32).to_string());
        xdotool(&["mousemove", "--window", &self.window(), &x, &y]);
        self.catch_up();
        xdotool(&["click", "1"]);
        self.catch_up();
    }

    /// Waits for the frames that take in some input and lay out the result.
    fn catch_up(&mut self) {
        let sent = self.frame();
        while self.frame() < sent + 4 {
            sleep(Duration::from_millis(5));
        }
    }

    fn window(&self) -> String {
        xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--pid",
            &self.id().to_string(),
        ])
    }
}

fn xdotool(args: &[&str]) -> String {
    let output = Command::new("xdotool")
        .args(args)
        .output()
        .expect("xdotool");
    assert!(output.status.success(), "xdotool {args:?}");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
