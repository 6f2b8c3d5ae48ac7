//! Someone at the controls of a headless game.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowResized};
use sharkling::game::{self, Inspection, Opening, Purpose};
use sharkling::level;
use sharkling::store::Store;
use tempfile::TempDir;

/// Far longer than anything takes. It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Player {
    pub app: App,
    pub window: Entity,
    pad: Option<Entity>,
    held: HashSet<KeyCode>,
    /// Dropped after the app, which writes to it as it quits.
    home: TempDir,
}

/// A data folder whose settings choose `language`, whatever the machine's own is.
pub fn home_speaking(language: &str) -> TempDir {
    home_with_settings(&format!(r#"language: Some("{language}")"#))
}

pub fn home_with_settings(fields: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    let settings = format!("(version: 1, data: ({fields}))");
    fs::write(home.path().join("settings.ron"), settings).unwrap();
    home
}

pub fn opening(text: &str, purpose: Purpose) -> Opening {
    let contents = level::read(text.as_bytes()).unwrap();
    Opening::Levels {
        contents,
        id: None,
        purpose,
    }
}

impl Player {
    pub fn new(opening: Opening) -> Self {
        Self::at_home(home_speaking("en"), opening)
    }

    pub fn playing(ron: &str) -> Self {
        Self::new(opening(ron, Purpose::Play))
    }

    pub fn at_home(home: TempDir, opening: Opening) -> Self {
        let mut app = game::headless(Store::at(home.path()), opening);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            50,
        )));
        let world = app.world_mut();
        let window = world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap();
        let mut player = Self {
            app,
            window,
            pad: None,
            held: HashSet::new(),
            home,
        };
        player.settle();
        player
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn window(&mut self) -> Mut<'_, Window> {
        self.app.world_mut().get_mut(self.window).unwrap()
    }

    /// Quits, and starts the game again with the same files.
    pub fn restart(self, opening: Opening) -> Self {
        drop(self.app);
        Self::at_home(self.home, opening)
    }

    pub fn sees(&mut self) -> Inspection {
        Inspection::of(self.app.world_mut())
    }

    /// Runs the frames it takes for input to be acted on, what it starts to be done, and the result to be laid out.
    pub fn settle(&mut self) {
        let mut quiet_frames = 0;
        while quiet_frames < 4 {
            let seen = self.sees();
            quiet_frames = if seen.input_waiting || seen.busy {
                0
            } else {
                quiet_frames + 1
            };
            self.app.update();
        }
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Inspection) -> bool) -> Inspection {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let seen = self.sees();
            if holds(&seen) {
                self.settle();
                return self.sees();
            }
            assert!(Instant::now() < deadline, "still waiting, at {seen:#?}");
            self.app.update();
        }
    }

    /// Waits until every picture in the interface has its image.
    pub fn until_drawn(&mut self) {
        let deadline = Instant::now() + PATIENCE;
        let mut pictures = self.app.world_mut().query::<&ImageNode>();
        let blank = ImageNode::default().image;
        while pictures.iter(self.app.world()).any(|it| it.image == blank) {
            assert!(Instant::now() < deadline, "still drawing");
            self.app.update();
        }
        self.settle();
    }

    #[track_caller]
    pub fn reads(&mut self, text: &str) -> Inspection {
        self.until(|seen| seen.says(text))
    }

    /// Waits long enough for a tooltip, and returns whether one says `words`.
    pub fn is_told(&mut self, words: &str) -> bool {
        for _ in 0..120 {
            self.app.update();
        }
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &InheritedVisibility)>();
        (texts.iter(world)).any(|(text, shown)| text.0 == words && shown.get())
    }

    pub fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        let window = self.window;
        // A key that is pressed again without having been let go of is being held.
        let repeat = state.is_pressed() && !self.held.insert(key_code);
        self.held
            .retain(|&key| key != key_code || state.is_pressed());
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window,
        };
        self.app.world_mut().write_message(input.clone());
        self.app
            .world_mut()
            .write_message(WindowEvent::KeyboardInput(input));
    }

    /// Presses and lets go within one frame, with no frame run afterwards.
    pub fn strike(&mut self, key_code: KeyCode, logical_key: Key) {
        self.key_event(key_code, logical_key.clone(), ButtonState::Pressed);
        self.key_event(key_code, logical_key, ButtonState::Released);
    }

    pub fn keys(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.strike(key, Key::Unidentified(NativeKey::Unidentified));
            self.settle();
        }
    }

    /// Strikes a key with a modifier held, with no frame run afterwards.
    pub fn chord(&mut self, modifier: Key, key_code: KeyCode, logical_key: Key) {
        self.key_event(KeyCode::F23, modifier.clone(), ButtonState::Pressed);
        self.strike(key_code, logical_key);
        self.key_event(KeyCode::F23, modifier, ButtonState::Released);
    }

    pub fn shortcut(&mut self, letter: &str) {
        self.chord(command_key(), KeyCode::F24, Key::Character(letter.into()));
    }

    pub fn ctrl(&mut self, letter: &str) {
        self.shortcut(letter);
        self.settle();
    }

    pub fn buttons(&mut self, buttons: &[GamepadButton]) {
        let world = self.app.world_mut();
        let pad = *self.pad.get_or_insert_with(|| {
            let pad = world.spawn_empty().id();
            let connection = GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            };
            world.write_message(GamepadConnectionEvent::new(pad, connection));
            pad
        });
        self.app.update();
        for &button in buttons {
            for value in [1.0, 0.0] {
                let change = RawGamepadButtonChangedEvent::new(pad, button, value);
                self.app
                    .world_mut()
                    .write_message(RawGamepadEvent::Button(change));
                self.app.update();
            }
            self.settle();
        }
    }

    pub fn point(&mut self, at: [f32; 2]) {
        let (window, position) = (self.window, Vec2::from(at));
        self.window().set_cursor_position(Some(position));
        let world = self.app.world_mut();
        let moved = CursorMoved {
            window,
            position,
            delta: None,
        };
        world.write_message(WindowEvent::CursorMoved(moved.clone()));
        world.write_message(moved);
        self.app.update();
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        let input = MouseButtonInput {
            button,
            state,
            window: self.window,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::MouseButtonInput(input));
        self.app.update();
    }

    pub fn drag(&mut self, button: MouseButton, from: [f32; 2], to: [f32; 2]) {
        self.point(from);
        self.mouse(button, ButtonState::Pressed);
        if to != from {
            self.point(to);
        }
        self.mouse(button, ButtonState::Released);
        self.settle();
    }

    pub fn click(&mut self, at: [f32; 2]) {
        self.drag(MouseButton::Left, at, at);
    }

    /// Reports a finger, and runs no frame.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: impl Into<Vec2>) {
        let touch = TouchInput {
            phase,
            position: at.into(),
            window: self.window,
            force: None,
            id,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::TouchInput(touch));
    }

    /// Touches the screen with a finger, and lifts it within the frame.
    pub fn tap(&mut self, at: [f32; 2]) {
        self.finger(0, TouchPhase::Started, at);
        self.finger(0, TouchPhase::Ended, at);
        self.settle();
        self.settle();
    }

    #[track_caller]
    pub fn presses(&mut self, name: &str) {
        let seen = self.until(|seen| seen.widget(name).is_some());
        self.click(seen.widget(name).unwrap());
    }

    /// Presses a button that starts slow work, and cancels that once its dialog says `title`.
    pub fn presses_and_interrupts(&mut self, name: &str, title: &str) {
        let at = self.until(|seen| seen.widget(name).is_some()).widget(name);
        self.point(at.unwrap());
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        self.mouse(MouseButton::Left, ButtonState::Released);
        let deadline = Instant::now() + PATIENCE;
        while !self.sees().says(title) {
            assert!(Instant::now() < deadline, "no dialog says {title}");
            self.app.update();
        }
        self.keys(&[KeyCode::Escape]);
    }

    /// Presses a button that may first have to be scrolled to.
    #[track_caller]
    pub fn tabs_to(&mut self, name: &str) {
        for _ in 0..200 {
            if self.sees().focus.as_deref() == Some(name) {
                return self.keys(&[KeyCode::Enter]);
            }
            self.strike(KeyCode::Tab, Key::Tab);
            self.app.update();
        }
        panic!("Tab never reaches {name}, at {:#?}", self.sees());
    }

    pub fn cell(&mut self, row: usize, col: usize) -> [f32; 2] {
        self.sees().cell(row, col).unwrap()
    }

    pub fn clicks_cell(&mut self, row: usize, col: usize) {
        let at = self.cell(row, col);
        self.click(at);
    }

    pub fn drops(&mut self, path_buf: PathBuf) {
        let window = self.window;
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.window().resolution.set(width, height);
        let (window, world) = (self.window, self.app.world_mut());
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
        self.settle();
    }
}

fn command_key() -> Key {
    if cfg!(target_os = "macos") {
        Key::Super
    } else {
        Key::Control
    }
}
