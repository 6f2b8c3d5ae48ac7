//! Effects and music. Nothing is told by sound alone.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::motion::VisualEvent;
use super::{BoardStyle, Burst};
use crate::art::Habitat;
use crate::art::act::Act;
use crate::game::data::{Persistent, Settings};
use crate::game::platform::Minimised;
use crate::game::platform::audio::{AudioOutput, Cue, Playback};
use crate::game::requests::PlaySound;
use crate::game::schedule::GameSystems;
use crate::game::simulation::{Clock, SharkState};
use crate::game::state::Screen;
use crate::rules::Hunter;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (play_event_sounds, update_music).after(GameSystems::Draw),
    )
    .add_observer(play_refusal_sound)
    .add_observer(play);
}

macro_rules! wav {
    ($name:literal) => {
        include_bytes!(concat!("../../../assets/sounds/", $name, ".wav"))
    };
}

/// Returns a sound's file, and the seconds before it may repeat, so that top speed does not buzz.
fn source(sound: PlaySound) -> (&'static [u8], f32) {
    match sound {
        PlaySound::Bite(Hunter::Shark) => (wav!("bite"), 0.13),
        PlaySound::Bite(Hunter::Sister) => (wav!("sister-bite"), 0.13),
        PlaySound::Grow(Hunter::Shark) => (wav!("grow"), 1.2),
        PlaySound::Grow(Hunter::Sister) => (wav!("sister-grow"), 1.2),
        PlaySound::Pass => (wav!("pass"), 0.5),
        PlaySound::Current => (wav!("current"), 0.25),
        PlaySound::Gap => (wav!("gap"), 0.3),
        PlaySound::Tight => (wav!("tight"), 1.0),
        PlaySound::Gate => (wav!("gate"), 0.3),
        PlaySound::Act(Act::Call) => (wav!("call"), 1.0),
        PlaySound::Act(Act::Cheer) => (wav!("win"), 1.0),
        PlaySound::Act(Act::Rumble) => (wav!("rumble"), 1.0),
        PlaySound::Act(Act::Puff | Act::Sulk) => (wav!("deflate"), 1.0),
        PlaySound::Act(Act::Pant) => (wav!("pant"), 1.0),
        PlaySound::Act(Act::Gulp) => (wav!("gulp"), 1.0),
        PlaySound::Act(Act::Hiccup) => (wav!("hiccup"), 1.0),
        PlaySound::Act(Act::Reel) => (wav!("wobble"), 1.0),
        PlaySound::Act(Act::Wonder) => (wav!("query"), 1.0),
        PlaySound::Act(Act::Sting) => (wav!("zap"), 1.0),
        PlaySound::Mother => (wav!("mother"), 1.0),
        PlaySound::PutDown => (wav!("place"), 0.08),
        PlaySound::Lift => (wav!("lift"), 0.08),
        PlaySound::Bump => (wav!("bump"), 0.2),
        PlaySound::Click => (wav!("click"), 0.05),
        PlaySound::Goal => (wav!("goal"), 0.2),
        PlaySound::Talk => (wav!("talk"), 0.09),
        PlaySound::Fanfare => (wav!("fanfare"), 4.0),
    }
}

fn music(habitat: Habitat) -> &'static [u8] {
    match habitat {
        Habitat::Lagoon => wav!("music/lagoon"),
        Habitat::Coral => wav!("music/coral"),
        Habitat::Kelp => wav!("music/kelp"),
        Habitat::Stream => wav!("music/stream"),
        Habitat::Wreck => wav!("music/wreck"),
        Habitat::Ice => wav!("music/ice"),
        Habitat::Ruins => wav!("music/ruins"),
        Habitat::Vents => wav!("music/vents"),
        Habitat::Palace => wav!("music/palace"),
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

fn update_music(
    audio: If<Res<AudioOutput>>,
    settings: Res<Persistent<Settings>>,
    minimised: Res<Minimised>,
    style: Res<BoardStyle>,
) {
    if settings.is_changed() || minimised.is_changed() || style.is_changed() {
        audio.send(Cue::Music(Playback {
            wav: music(style.habitat),
            volume: volume(if minimised.0 { 0 } else { settings.music }, &settings),
            speed: 1.0,
        }));
        if settings.muted {
            audio.send(Cue::StopEffects);
        }
    }
}

fn play_event_sounds(
    mut events: MessageReader<VisualEvent>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    for event in events.read().filter(|_| *screen.get() != Screen::Title) {
        commands.trigger(match event {
            VisualEvent::Bit { by, .. } => PlaySound::Bite(*by),
            VisualEvent::Grew { by, .. } => PlaySound::Grow(*by),
            VisualEvent::Passed { .. } => PlaySound::Pass,
            VisualEvent::Drifted { .. } => PlaySound::Current,
            VisualEvent::Squeezed { .. } => PlaySound::Gap,
            VisualEvent::Tightened => PlaySound::Tight,
            VisualEvent::Swung => PlaySound::Gate,
            VisualEvent::Acted(act) => PlaySound::Act(*act),
            VisualEvent::Reunited { .. } => PlaySound::Mother,
        });
    }
}

fn play_refusal_sound(burst: On<Burst>, mut commands: Commands) {
    if let Burst::Refusal(_) = *burst {
        commands.trigger(PlaySound::Bump);
    }
}

fn play(
    sound: On<PlaySound>,
    settings: Res<Persistent<Settings>>,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
    sharks: Query<&SharkState>,
    audio: If<Res<AudioOutput>>,
    mut quiet_until: Local<HashMap<PlaySound, f32>>,
) {
    let (wav, gap) = source(*sound);
    let next = quiet_until.entry(*sound).or_default();
    let mut volume = volume(settings.effects, &settings);
    if volume == 0.0 || time.elapsed_secs() < *next {
        return;
    }
    *next = time.elapsed_secs() + gap;

    let mut speed = 1.0;
    if let Some(shark) = sharks.iter().find(|it| *sound == PlaySound::Bite(it.by)) {
        // Bites climb a pentatonic scale as the belly fills.
        const SCALE: [f32; 5] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0];
        let fullness = (shark.fed + shark.size - 1) % shark.size;
        speed = SCALE[(fullness * 5 / shark.size.max(5)) as usize];
    }
    if clock.is_hurried() {
        volume *= 0.5;
    }
    audio.send(Cue::Effect(Playback { wav, volume, speed }));
}
