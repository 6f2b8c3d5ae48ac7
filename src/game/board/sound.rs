//! Effects and music. Nothing is told by sound alone.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::motion::VisualEvent;
use super::{BoardStyle, Burst};
use crate::art::Habitat;
use crate::art::act::Act;
use crate::game::data::{Persistent, Settings};
use crate::game::platform::{AudioOutput, Cue, Minimised, Playback};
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

/// Returns a sound's name, and the seconds before it may repeat, so that top speed does not buzz.
fn source(sound: PlaySound) -> (&'static str, f32) {
    match sound {
        PlaySound::Bite(Hunter::Shark) => ("bite", 0.13),
        PlaySound::Bite(Hunter::Sister) => ("sister-bite", 0.13),
        PlaySound::Grow(Hunter::Shark) => ("grow", 1.2),
        PlaySound::Grow(Hunter::Sister) => ("sister-grow", 1.2),
        PlaySound::Pass => ("pass", 0.5),
        PlaySound::Current => ("current", 0.25),
        PlaySound::Gap => ("gap", 0.3),
        PlaySound::Tight => ("tight", 1.0),
        PlaySound::Gate => ("gate", 0.3),
        PlaySound::Act(Act::Call) => ("call", 1.0),
        PlaySound::Act(Act::Cheer) => ("win", 1.0),
        PlaySound::Act(Act::Rumble) => ("rumble", 1.0),
        PlaySound::Act(Act::Puff | Act::Sulk) => ("deflate", 1.0),
        PlaySound::Act(Act::Pant) => ("pant", 1.0),
        PlaySound::Act(Act::Gulp) => ("gulp", 1.0),
        PlaySound::Act(Act::Hiccup) => ("hiccup", 1.0),
        PlaySound::Act(Act::Reel) => ("wobble", 1.0),
        PlaySound::Act(Act::Wonder) => ("query", 1.0),
        PlaySound::Act(Act::Sting) => ("zap", 1.0),
        PlaySound::Mother => ("mother", 1.0),
        PlaySound::PutDown => ("place", 0.08),
        PlaySound::Lift => ("lift", 0.08),
        PlaySound::Bump => ("bump", 0.2),
        PlaySound::Click => ("click", 0.05),
        PlaySound::Goal => ("goal", 0.2),
        PlaySound::Talk => ("talk", 0.09),
        PlaySound::Fanfare => ("fanfare", 4.0),
    }
}

fn music(habitat: Habitat) -> &'static str {
    match habitat {
        Habitat::Lagoon => "music/lagoon",
        Habitat::Coral => "music/coral",
        Habitat::Kelp => "music/kelp",
        Habitat::Stream => "music/stream",
        Habitat::Wreck => "music/wreck",
        Habitat::Ice => "music/ice",
        Habitat::Ruins => "music/ruins",
        Habitat::Vents => "music/vents",
        Habitat::Palace => "music/palace",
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
            name: music(style.habitat),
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
    let (name, gap) = source(*sound);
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
    audio.send(Cue::Effect(Playback {
        name,
        volume,
        speed,
    }));
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    #[test]
    fn the_sounds_that_are_named_here_are_those_in_the_assets() {
        let code = include_str!("sound.rs").split("#[cfg(test)]").next();
        let named = code.unwrap().split('"').skip(1).step_by(2);
        let named: BTreeSet<_> = named.map(|name| format!("{name}.ogg")).collect();
        let files_in = |folder| {
            let root = env!("CARGO_MANIFEST_DIR");
            let files = fs::read_dir(format!("{root}/assets/sounds/{folder}")).unwrap();
            files.map(move |file| format!("{folder}{}", file.unwrap().file_name().display()))
        };
        let files = files_in("").chain(files_in("music/"));
        assert_eq!(named, files.filter(|name| name != "music").collect());
    }
}
