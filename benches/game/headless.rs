//! What the game's own systems cost, with no renderer in the way.

use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use sharkling::game::schedule::GameSystems;
use sharkling::game::simulation::Simulation;
use sharkling::game::{self, Inspection, Opening, Purpose};
use sharkling::level::{Contents, Level};
use sharkling::store::Store;
use tempfile::TempDir;

use crate::boards::{dense, huge_puzzle, tidal};

/// The time in this frame from the start of the game's input to the end of its drawing. That takes
/// in the ticks and state changes, and leaves out Bevy's own layout and rendering.
#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    took: Duration,
    slowest: Duration,
}

pub struct Game {
    pub app: App,
    _home: TempDir,
}

impl Game {
    pub fn at_home(home: TempDir, opening: Opening) -> Self {
        let mut app = game::headless(Store::at(home.path()), opening);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / 60,
        ))
        .insert_resource(Stopwatch {
            started: Instant::now(),
            took: Duration::ZERO,
            slowest: Duration::ZERO,
        })
        .add_systems(
            PreUpdate,
            (|mut watch: ResMut<Stopwatch>| watch.started = Instant::now())
                .before(GameSystems::Input)
                .after(bevy::picking::PickingSystems::Last),
        )
        .add_systems(
            Update,
            (|mut watch: ResMut<Stopwatch>| {
                watch.took = watch.started.elapsed();
                watch.slowest = watch.slowest.max(watch.took);
            })
            .after(GameSystems::Draw),
        );
        let mut game = Self { app, _home: home };
        game.frames(10);
        // The atlas and the backdrop are drawn on threads that would take a core from the measurement.
        for _ in 0..15 {
            std::thread::sleep(Duration::from_millis(100));
            game.frames(1);
        }
        game
    }

    fn playing(level: Level) -> Self {
        let home = TempDir::new().expect("a scratch folder");
        Self::at_home(
            home,
            Opening::Levels {
                contents: Contents::Levels(vec![level]),
                id: None,
                purpose: Purpose::Play,
            },
        )
    }

    /// Runs frames, and gives the game's own milliseconds in each, sorted.
    pub fn frames(&mut self, count: usize) -> Vec<f64> {
        let mut times: Vec<f64> = (0..count)
            .map(|_| {
                self.app.update();
                self.app.world().resource::<Stopwatch>().took.as_secs_f64() * 1e3
            })
            .collect();
        times.sort_by(f64::total_cmp);
        times
    }

    /// Presses a key, and gives the milliseconds of the whole frame that acts on it.
    pub fn press(&mut self, key_code: KeyCode) -> f64 {
        let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
        let input = KeyboardInput {
            key_code,
            logical_key: Key::Process,
            state,
            text: None,
            repeat: false,
            window,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::KeyboardInput(input));
        let started = Instant::now();
        self.app.update();
        started.elapsed().as_secs_f64() * 1e3
    }

    /// The game's own milliseconds in the slowest frame since this was last asked.
    pub fn take_slowest(&mut self) -> f64 {
        let mut watch = self.app.world_mut().resource_mut::<Stopwatch>();
        std::mem::take(&mut watch.slowest).as_secs_f64() * 1e3
    }

    pub fn keys(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.press(key);
            self.frames(2);
        }
    }

    /// Tabs to a button, and presses it.
    pub fn choose(&mut self, name: &str) {
        assert!(self.sees().widget(name).is_some(), "{name} is not there");
        while self.sees().focus.as_deref() != Some(name) {
            self.keys(&[KeyCode::Tab]);
        }
        self.keys(&[KeyCode::Enter]);
    }

    pub fn sees(&mut self) -> Inspection {
        Inspection::of(self.app.world_mut())
    }

    /// Runs frames at about 60 a second until the screen says `text`.
    pub fn wait_for(&mut self, text: &str) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !self.sees().says(text) {
            assert!(Instant::now() < deadline, "still waiting for {text:?}");
            std::thread::sleep(Duration::from_millis(16));
            self.frames(1);
        }
    }

    fn simulation(&self) -> &Simulation {
        self.app.world().resource()
    }
}

pub fn frames() {
    use KeyCode::{ArrowUp, KeyF, KeyY};
    println!("The game's own systems, ms a frame at 60 frames a second (median, 99th percentile)");
    let cases: [(usize, &str, &[KeyCode]); 7] = [
        (20, "as it opens", &[]),
        (20, "with the search", &[KeyY]),
        (64, "as it opens", &[]),
        (256, "as it opens", &[]),
        (256, "top speed", &[ArrowUp; 4]),
        (
            256,
            "top speed, following the shark",
            &[ArrowUp, ArrowUp, ArrowUp, KeyF],
        ),
        (
            256,
            "top speed, with the search",
            &[ArrowUp, ArrowUp, ArrowUp, KeyY],
        ),
    ];
    let cases = cases.map(|(side, name, keys)| (dense(side), name, keys));
    let with_gates: [(Level, &str, &[KeyCode]); 2] = [
        (tidal(20), "with gates", &[]),
        (tidal(256), "with gates, at top speed", &[ArrowUp; 4]),
    ];
    for (level, name, keys) in cases.into_iter().chain(with_gates) {
        let (side, mut game) = (level.board.rows(), Game::playing(level));
        game.keys(keys);
        let times = game.frames(600);
        assert!(
            !game.simulation().is_over(),
            "the hunt ended before the measurement did"
        );
        println!(
            "  {side}×{side}, {name}: {:.2}, {:.2}",
            times[300], times[594]
        );
    }
}

pub fn seek() {
    let mut game = Game::playing(dense(256));
    let mut slowest = 0f64;
    for key in [
        KeyCode::End,
        KeyCode::ArrowLeft,
        KeyCode::PageUp,
        KeyCode::Home,
    ]
    .repeat(5)
    {
        slowest = slowest.max(game.press(key));
        game.frames(3);
    }
    game.press(KeyCode::End);
    println!(
        "Slowest whole frame with a seek, in a hunt of {} ticks: {slowest:.0} ms",
        game.simulation().seconds()
    );
}

/// The search for the best time is still running when the hint is asked for.
pub fn hint() {
    let mut game = Game::playing(huge_puzzle());
    let asked = Instant::now();
    game.press(KeyCode::KeyH);
    game.wait_for("too many layouts");
    println!(
        "A hint on a 256×256 puzzle with 12 pieces: {:.1?}",
        asked.elapsed()
    );
}
