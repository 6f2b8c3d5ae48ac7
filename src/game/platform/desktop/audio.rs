//! The sound device, on a thread that keeps it open only while there is something to hear.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use rodio::cpal::{self, ErrorKind};
use rodio::mixer::Mixer;
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, Source};

use crate::game::platform::audio::{AudioOutput, Cue, Playback};

static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// How often a device that has gone is looked for.
const RETRY: Duration = Duration::from_secs(2);
/// After this many times [`RETRY`] of silence the device is closed, or it would keep the computer awake.
const SILENT_RETRIES: u32 = 10;

pub fn plugin(app: &mut App) {
    let (sender, cues) = mpsc::channel();
    std::thread::spawn(move || play_cues(&cues, RETRY, open_default));
    // If the thread has died the game goes on in silence, and the log says why.
    app.insert_resource(AudioOutput(Box::new(move |cue| _ = sender.send(cue))));
}

fn decode(name: &str) -> Option<Decoder<Cursor<&'static [u8]>>> {
    let file = SOUNDS.get_file(format!("{name}.ogg"))?;
    Decoder::new_vorbis(Cursor::new(file.contents())).ok()
}

/// An open device, and what is playing on it.
struct Output<D> {
    _device: D,
    mixer: Mixer,
    lost: Arc<AtomicBool>,
    /// The piece that is playing, and its player.
    music: Option<(&'static str, Player)>,
    effects: Vec<Player>,
}

impl<D> Output<D> {
    fn new(device: D, mixer: Mixer, lost: Arc<AtomicBool>) -> Self {
        Self {
            _device: device,
            mixer,
            lost,
            music: None,
            effects: Vec::new(),
        }
    }

    /// The mixer reads the sample rate of what it is given, so the sound is queued first.
    fn start(&self, sound: impl Source + Send + 'static, volume: f32) -> Player {
        let (player, queue) = Player::new();
        player.set_volume(volume);
        player.append(sound);
        self.mixer.add(queue);
        player
    }

    fn play_music(&mut self, Playback { name, volume, .. }: Playback) {
        match &self.music {
            Some((_, player)) if volume == 0.0 => player.pause(),
            Some((piece, player)) if *piece == name => {
                player.set_volume(volume);
                player.play();
            }
            _ if volume == 0.0 => {}
            _ => {
                let piece =
                    decode(name).map(|it| it.repeat_infinite().fade_in(Duration::from_secs(1)));
                self.music = piece.map(|piece| (name, self.start(piece, volume)));
            }
        }
    }

    fn play_effect(&mut self, effect: Playback) {
        self.effects.retain(|effect| !effect.empty());
        if let Some(samples) = decode(effect.name) {
            let player = self.start(samples.speed(effect.speed), effect.volume);
            self.effects.push(player);
        }
    }
}

fn open_default() -> Option<Output<MixerDeviceSink>> {
    // With no sound card, ALSA would fill the terminal as this thread looks for one.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();

    let lost = Arc::<AtomicBool>::default();
    let flag = lost.clone();
    let on_error = move |error: cpal::Error| match error.kind() {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        _ => flag.store(true, Ordering::Relaxed),
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let builder = builder.with_error_callback(on_error);
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    let mixer = device.mixer().clone();
    Some(Output::new(device, mixer, lost))
}

/// Plays `cues` until the game drops its [`AudioOutput`].
fn play_cues<D>(
    cues: &Receiver<Cue>,
    retry: Duration,
    mut open: impl FnMut() -> Option<Output<D>>,
) {
    let (mut output, mut music) = (None::<Output<D>>, None::<Playback>);
    let (mut next_try, mut heard) = (Instant::now(), Instant::now());
    loop {
        let cue = match cues.recv_timeout(retry) {
            Err(RecvTimeoutError::Disconnected) => return,
            cue => cue.ok(),
        };
        if let Some(Cue::Music(playback)) = cue {
            music = Some(playback);
        }
        let is_needed =
            matches!(cue, Some(Cue::Effect(_))) || music.is_some_and(|music| music.volume > 0.0);
        if is_needed {
            heard = Instant::now();
        }
        let is_idle = heard.elapsed() > retry * SILENT_RETRIES;
        output.take_if(|output| is_idle || output.lost.load(Ordering::Relaxed));
        if output.is_none() && is_needed && Instant::now() >= next_try {
            (output, next_try) = (open(), Instant::now() + retry);
        }
        if let Some(output) = &mut output {
            music.into_iter().for_each(|music| output.play_music(music));
            match cue {
                Some(Cue::Effect(playback)) => output.play_effect(playback),
                Some(Cue::StopEffects) => output.effects.clear(),
                Some(Cue::Music(_)) | None => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use super::*;

    const MUSIC: Playback = Playback {
        name: "music/lagoon",
        volume: 1.0,
        speed: 1.0,
    };

    fn stereo() -> (Mixer, rodio::mixer::MixerSource) {
        rodio::mixer::mixer(NonZero::new(2).unwrap(), NonZero::new(44_100).unwrap())
    }

    #[test]
    fn the_music_starts_when_a_device_appears_and_again_after_it_is_lost() {
        let (audio, cues) = mpsc::channel();
        let (plug_in, devices) = mpsc::channel();
        std::thread::spawn(move || {
            play_cues(&cues, Duration::from_millis(1), || devices.try_recv().ok());
        });
        audio.send(Cue::Music(MUSIC)).unwrap();

        for _ in 0..2 {
            let (mixer, mut heard) = stereo();
            let lost = Arc::<AtomicBool>::default();
            plug_in.send(Output::new((), mixer, lost.clone())).unwrap();
            let deadline = Instant::now() + Duration::from_secs(120);
            while heard.next().is_none_or(|sample| sample.abs() < 0.01) {
                assert!(Instant::now() < deadline, "nothing but silence");
            }
            lost.store(true, Ordering::Relaxed);
        }
    }

    #[test]
    fn the_device_is_closed_once_the_music_has_been_silent_for_a_while() {
        let (audio, cues) = mpsc::channel();
        let (device, closed) = mpsc::channel::<()>();
        let mut output = Some(Output::new(device, stereo().0, Arc::default()));
        for volume in [1.0, 0.0] {
            audio
                .send(Cue::Music(Playback { volume, ..MUSIC }))
                .unwrap();
        }
        std::thread::spawn(move || play_cues(&cues, Duration::from_millis(1), || output.take()));
        let ending = closed.recv_timeout(Duration::from_secs(120));
        assert_eq!(ending, Err(RecvTimeoutError::Disconnected));
    }

    #[test]
    fn a_sound_plays_at_its_own_rate_from_its_first_sample() {
        let (mixer, heard) = stereo();
        let (mono, rate) = (NonZero::new(1).unwrap(), NonZero::new(11_025).unwrap());
        let sound = rodio::buffer::SamplesBuffer::new(mono, rate, vec![0.5; 1000]);
        let _player = Output::new((), mixer, Arc::default()).start(sound, 1.0);
        let length = heard.take(20_000).filter(|&sample| sample > 0.25).count();
        assert!(length.abs_diff(8000) < 50, "{length}");
    }
}
