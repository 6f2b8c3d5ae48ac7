//! Effects and music. Nothing is told by sound alone.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Frame;
use super::platform::speaker::{Cue, Playback, Speaker};
use super::rest::Minimised;
use super::screens::Screen;
use super::settings::{Prefs, Settings};
use super::simulation::{Clock, Shark};
use super::view::{Beat, Burst};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (sound_beats, tune_music).after(Frame::Draw))
        .add_observer(sound_refusal)
        .add_observer(play);
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Bite,
    Grow,
    Pass,
    Call,
    Mother,
    Place,
    Lift,
    Bump,
    Click,
    Goal,
    Win,
    Fail,
}

macro_rules! wav {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/sounds/", $name, ".wav"))
    };
}

impl Sound {
    /// Its file, and the seconds before it may sound again, which keep top speed from buzzing.
    fn source(self) -> (&'static [u8], f32) {
        match self {
            Sound::Bite => (wav!("bite"), 0.13),
            Sound::Grow => (wav!("grow"), 1.2),
            Sound::Pass => (wav!("pass"), 0.5),
            Sound::Call => (wav!("call"), 1.0),
            Sound::Mother => (wav!("mother"), 1.0),
            Sound::Place => (wav!("place"), 0.08),
            Sound::Lift => (wav!("lift"), 0.08),
            Sound::Bump => (wav!("bump"), 0.2),
            Sound::Click => (wav!("click"), 0.05),
            Sound::Goal => (wav!("goal"), 0.2),
            Sound::Win => (wav!("win"), 1.0),
            Sound::Fail => (wav!("fail"), 1.0),
        }
    }
}

fn volume(level: u8, settings: &Settings) -> f32 {
    let fraction = f32::from(level.min(Settings::LOUDEST)) / f32::from(Settings::LOUDEST);
    if settings.muted {
        0.0
    } else {
        fraction * fraction
    }
}

fn tune_music(speaker: If<Res<Speaker>>, prefs: Res<Prefs>, minimised: Res<Minimised>) {
    if prefs.is_changed() || minimised.is_changed() {
        speaker.send(Cue::Music(Playback {
            wav: wav!("music"),
            volume: volume(if minimised.0 { 0 } else { prefs.music }, &prefs),
            speed: 1.0,
        }));
        if prefs.muted {
            speaker.send(Cue::StopEffects);
        }
    }
}

fn sound_beats(mut beats: MessageReader<Beat>, screen: Res<State<Screen>>, mut commands: Commands) {
    for beat in beats.read().filter(|_| *screen.get() != Screen::Title) {
        commands.trigger(match beat {
            Beat::Bit { .. } => Sound::Bite,
            Beat::Grew { .. } => Sound::Grow,
            Beat::Passed { .. } => Sound::Pass,
            Beat::Called => Sound::Call,
            Beat::Reunited { .. } => Sound::Mother,
        });
    }
}

fn sound_refusal(burst: On<Burst>, mut commands: Commands) {
    if let Burst::Refusal(_) = *burst {
        commands.trigger(Sound::Bump);
    }
}

fn play(
    sound: On<Sound>,
    (prefs, clock, time): (Res<Prefs>, Res<Clock>, Res<Time<Real>>),
    shark: Option<Single<&Shark>>,
    speaker: If<Res<Speaker>>,
    mut quiet_until: Local<HashMap<Sound, f32>>,
) {
    let (wav, gap) = sound.source();
    let next = quiet_until.entry(*sound).or_default();
    let mut volume = volume(prefs.effects, &prefs);
    if volume == 0.0 || time.elapsed_secs() < *next {
        return;
    }
    *next = time.elapsed_secs() + gap;

    let mut speed = 1.0;
    if let (Sound::Bite, Some(shark)) = (*sound, shark) {
        // Bites climb a pentatonic scale as the belly fills.
        const SCALE: [f32; 5] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0];
        let fullness = (shark.fed + shark.size - 1) % shark.size;
        speed = SCALE[(fullness * 5 / shark.size.max(5)) as usize];
    }
    if clock.running && clock.speed.doublings() > 2 {
        volume *= 0.5;
    }
    speaker.send(Cue::Effect(Playback { wav, volume, speed }));
}
