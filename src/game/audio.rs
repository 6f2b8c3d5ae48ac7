//! Effects and music. Nothing is told by sound alone.

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Frame;
use super::rest::Minimised;
use super::screens::Screen;
use super::settings::{Prefs, Settings};
use super::simulation::{Clock, Shark};
use super::view::{Beat, Burst};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_systems(Startup, start_music)
        .add_systems(Update, (sound_beats, tune_music, expire).after(Frame::Draw))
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

/// Each sound that has been played, and when it may next be.
#[derive(Resource, Default)]
struct Sounds(HashMap<Sound, (Handle<AudioSource>, f32)>);

/// With no audio device a sound never finishes, so each is despawned by a timer.
#[derive(Component)]
struct Lifetime(Timer);

#[derive(Component)]
struct Music;

fn volume(level: u8, settings: &Settings) -> f32 {
    let fraction = f32::from(level.min(Settings::LOUDEST)) / f32::from(Settings::LOUDEST);
    if settings.muted {
        0.0
    } else {
        fraction * fraction
    }
}

fn start_music(mut sources: ResMut<Assets<AudioSource>>, mut commands: Commands) {
    let music = sources.add(AudioSource {
        bytes: wav!("music").as_slice().into(),
    });
    commands.spawn((Music, AudioPlayer(music), PlaybackSettings::LOOP.paused()));
}

fn tune_music(
    mut sink: Single<&mut AudioSink, With<Music>>,
    prefs: Res<Prefs>,
    minimised: Res<Minimised>,
) {
    let volume = volume(prefs.music, &prefs);
    sink.set_volume(Volume::Linear(volume));
    if volume == 0.0 || minimised.0 {
        sink.pause();
    } else {
        sink.play();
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
    mut sounds: ResMut<Sounds>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut commands: Commands,
) {
    let (bytes, gap) = sound.source();
    let loaded = sounds.0.entry(*sound);
    let (source, next) = loaded.or_insert_with(|| {
        (
            sources.add(AudioSource {
                bytes: bytes.into(),
            }),
            0.0,
        )
    });
    let mut volume = volume(prefs.effects, &prefs);
    if volume == 0.0 || time.elapsed_secs() < *next {
        return;
    }
    *next = time.elapsed_secs() + gap;

    let mut pitch = 1.0;
    if let (Sound::Bite, Some(shark)) = (*sound, shark) {
        // Bites climb a pentatonic scale as the belly fills.
        const SCALE: [f32; 5] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0];
        let fullness = (shark.fed + shark.size - 1) % shark.size;
        pitch = SCALE[(fullness * 5 / shark.size.max(5)) as usize];
    }
    if clock.running && clock.speed.doublings() > 2 {
        volume *= 0.5;
    }
    commands.spawn((
        AudioPlayer(source.clone()),
        PlaybackSettings::ONCE
            .with_volume(Volume::Linear(volume))
            .with_speed(pitch),
        Lifetime(Timer::from_seconds(4.0, TimerMode::Once)),
    ));
}

fn expire(
    mut playing: Query<(Entity, &mut Lifetime)>,
    (prefs, time): (Res<Prefs>, Res<Time<Real>>),
    mut commands: Commands,
) {
    for (entity, mut lifetime) in &mut playing {
        if lifetime.0.tick(time.delta()).is_finished() || prefs.muted {
            commands.entity(entity).despawn();
        }
    }
}
