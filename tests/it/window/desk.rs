//! The real binary in a real window, on a virtual display of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use resvg::tiny_skia::Pixmap;
use sharkling::game::Inspection;
use tempfile::TempDir;

/// Far longer than anything takes. It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

/// Software rendering takes every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A process that is killed when this is dropped.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desk {
    game: Option<Running>,
    _window_manager: Running,
    _server: Running,
    display: String,
    window: String,
    variables: Vec<(&'static str, String)>,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

fn spawn(command: &mut Command) -> Running {
    Running(
        command
            .spawn()
            .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")),
    )
}

/// Polls until `look` gives something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Desk {
    pub fn new() -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let screen = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1024x768x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ];
        let mut server = spawn(
            Command::new("Xvfb")
                .args(screen)
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let (display, folder) = (format!(":{}", number.trim()), TempDir::new().unwrap());
        let mut openbox = Command::new("openbox");
        let window_manager = spawn(
            openbox
                .env("DISPLAY", &display)
                .env("HOME", folder.path())
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        let desk = Self {
            game: None,
            _window_manager: window_manager,
            _server: server,
            display,
            window: String::new(),
            variables: Vec::new(),
            folder,
            _turn: turn,
        };
        wait_for("the window manager", || {
            desk.try_run("xdotool", &["get_num_desktops"])
        });
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The game, in an empty folder that is also its home.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sharkling"));
        command
            .args(args)
            .current_dir(self.folder.path())
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WGPU_BACKEND")
            .env_remove("RUST_LOG");
        command
            .env("DISPLAY", &self.display)
            .env("LANGUAGE", "en")
            .env("SHARKLING_INSPECT", self.path("seen.json"));
        command
            .env("XDG_DATA_HOME", self.folder.path())
            .env("XDG_RUNTIME_DIR", self.folder.path())
            // The real desktop's bus would open its file dialogs.
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .envs(self.variables.clone());
        command
    }

    pub fn set_variable(&mut self, name: &'static str, value: &str) {
        self.variables.push((name, value.into()));
    }

    /// Makes a shell script the only program that the game can find.
    pub fn install_only(&mut self, name: &str, script: &str) {
        let bin = self.path("bin");
        fs::create_dir_all(&bin).unwrap();
        fs::write(bin.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(bin.join(name), PermissionsExt::from_mode(0o755)).unwrap();
        self.set_variable("PATH", bin.to_str().unwrap());
    }

    /// Kills the game if it is running, and starts it.
    pub fn start(&mut self, args: &[&str]) {
        self.spawn(self.command(args));
        self.until(|seen| seen.frame > 5);
        self.focus();
    }

    pub fn spawn(&mut self, mut command: Command) {
        self.game = None;
        let _ = fs::remove_file(self.path("seen.json"));
        let stderr = File::options()
            .create(true)
            .append(true)
            .open(self.path("stderr"));
        self.game = Some(spawn(command.stderr(stderr.unwrap())));
    }

    pub fn focus(&mut self) {
        let search = ["search", "--onlyvisible", "--name", "^Sharkling$"];
        let found = wait_for("a window", || self.try_run("xdotool", &search));
        self.window = String::from_utf8(found).unwrap().trim().to_owned();
        self.xdotool(&["windowactivate", "--sync", &self.window]);
    }

    /// Closes the window as its close button would.
    pub fn close(&mut self) -> ExitStatus {
        self.xdotool(&["key", "alt+F4"]);
        self.exit_status()
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        let mut game = self.game.take().unwrap();
        wait_for("the game to quit", || game.0.try_wait().unwrap())
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.path("stderr")).unwrap_or_default()
    }

    /// Closes the window, and checks that the game had no complaints.
    pub fn quit(&mut self) {
        assert!(self.close().success());
        let log = fs::read_to_string(self.path("sharkling/sharkling.log")).unwrap_or_default();
        assert!(
            log.is_empty() && !self.stderr().contains("ALSA"),
            "{log}{}",
            self.stderr()
        );
    }

    fn try_run(&self, program: &str, args: &[&str]) -> Option<Vec<u8>> {
        let output = Command::new(program)
            .args(args)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        output.status.success().then_some(output.stdout)
    }

    fn xdotool(&self, args: &[&str]) {
        assert!(self.try_run("xdotool", args).is_some(), "xdotool {args:?}");
    }

    pub fn sees(&self) -> Inspection {
        wait_for("a frame", || {
            serde_json::from_slice(&fs::read(self.path("seen.json")).ok()?).ok()
        })
    }

    #[track_caller]
    pub fn until(&self, holds: impl Fn(&Inspection) -> bool) -> Inspection {
        let deadline = Instant::now() + PATIENCE;
        wait_for("the screen", || {
            let seen = self.sees();
            assert!(
                Instant::now() < deadline - Duration::from_secs(1),
                "still waiting, at {seen:#?}\n{}",
                self.stderr()
            );
            holds(&seen).then_some(seen)
        })
    }

    #[track_caller]
    pub fn reads(&self, text: &str) -> Inspection {
        self.until(|seen| seen.says(text))
    }

    /// Sends input, and waits for the frames that take it in and lay out the result.
    fn act(&self, args: &[&str]) {
        self.xdotool(args);
        let frame = self.sees().frame;
        let is_working_unseen =
            |seen: &Inspection| seen.busy && seen.widget("button-cancel").is_none();
        self.until(|seen| {
            seen.frame > frame + 3 && !seen.input_waiting && !is_working_unseen(seen)
        });
    }

    pub fn keys(&self, keys: &[&str]) {
        self.act(&[&["key"], keys].concat());
    }

    pub fn resize(&self, size: [u32; 2]) {
        let [width, height] = size.map(|side| side.to_string());
        self.act(&["windowsize", &self.window, &width, &height]);
        self.act(&["windowmove", &self.window, "0", "0"]);
    }

    pub fn types(&self, text: &str) {
        self.act(&["type", text]);
    }

    pub fn click(&self, at: [f32; 2]) {
        let [x, y] = at.map(|value| (value as i32).to_string());
        self.act(&["mousemove", "--window", &self.window, &x, &y]);
        self.act(&["click", "1"]);
    }

    #[track_caller]
    pub fn presses(&self, name: &str) {
        self.click(
            self.until(|seen| seen.widget(name).is_some())
                .widget(name)
                .unwrap(),
        );
    }

    pub fn clicks_cell(&self, row: usize, col: usize) {
        self.click(self.sees().cell(row, col).unwrap());
    }

    pub fn screenshot(&self) -> Pixmap {
        Pixmap::decode_png(
            &self
                .try_run("import", &["-window", &self.window, "png32:-"])
                .unwrap(),
        )
        .unwrap()
    }

    pub fn clipboard(&self) -> String {
        String::from_utf8(
            self.try_run("xclip", &["-o", "-selection", "clipboard"])
                .unwrap_or_default(),
        )
        .unwrap()
    }

    /// Puts `text` on the clipboard from a program that then stops answering, until it is dropped.
    pub fn copies_and_hangs(&self, text: &str) -> Running {
        fs::write(self.path("copied"), text).unwrap();
        let mut xclip = Command::new("xclip");
        xclip
            .args(["-quiet", "-selection", "clipboard"])
            .arg(self.path("copied"));
        let owner = spawn(xclip.env("DISPLAY", &self.display).stderr(Stdio::null()));
        wait_for("the clipboard", || (self.clipboard() == text).then_some(()));
        let stop = format!("kill -STOP {}", owner.0.id());
        assert!(self.try_run("sh", &["-c", &stop]).is_some());
        owner
    }

    pub fn copies(&self, text: &str) {
        let mut xclip = Command::new("xclip");
        xclip
            .args(["-selection", "clipboard"])
            .env("DISPLAY", &self.display);
        let mut xclip = xclip
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        xclip
            .stdin
            .take()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
        xclip.wait().unwrap();
        wait_for("the clipboard", || (self.clipboard() == text).then_some(()));
    }
}
