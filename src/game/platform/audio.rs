//! What the game asks of whatever plays its sounds.

use bevy::prelude::*;

/// Takes the cues. Only a game with a real window has one.
#[derive(Resource)]
pub struct AudioOutput(pub(super) Box<dyn Fn(Cue) + Send + Sync>);

#[derive(Clone, Copy, PartialEq)]
pub struct Playback {
    /// The file's path in `assets/sounds`, without its `.ogg`.
    pub name: &'static str,
    pub volume: f32,
    pub speed: f32,
}

pub enum Cue {
    Effect(Playback),
    /// Music that loops, and pauses at volume 0. A new piece fades in to replace the last.
    Music(Playback),
    StopEffects,
}

impl AudioOutput {
    pub fn send(&self, cue: Cue) {
        self.0(cue);
    }
}
