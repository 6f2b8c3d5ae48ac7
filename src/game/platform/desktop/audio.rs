//! The sound device, on a thread that opens it again whenever it has gone.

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
    music: Player,
    /// The file that `music` is playing.
    piece: &'static str,
    effects: Vec<Player>,
}

impl<D> Output<D> {
    fn new(device: D, mixer: Mixer, lost: Arc<AtomicBool>) -> Self {
        Self {
            _device: device,
            music: Player::connect_new(&mixer),
            piece: "",
            mixer,
            lost,
            effects: Vec::new(),
        }
    }

    fn play_music(&mut self, Playback { name, volume, .. }: Playback) {
        if self.piece != name {
            (self.music, self.piece) = (Player::connect_new(&self.mixer), name);
        }
        self.music.set_volume(volume);
        if volume == 0.0 {
            self.music.pause();
            return;
        }
        if self.music.empty()
            && let Some(samples) = decode(name)
        {
            self.music
                .append(samples.repeat_infinite().fade_in(Duration::from_secs(1)));
        }
        self.music.play();
    }

    fn play_effect(
        &mut self,
        Playback {
            name,
            volume,
            speed,
        }: Playback,
    ) {
        self.effects.retain(|effect| !effect.empty());
        if let Some(samples) = decode(name) {
            let effect = Player::connect_new(&self.mixer);
            effect.append(samples.amplify(volume).speed(speed));
            self.effects.push(effect);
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
    let (mut output, mut tried) = (open(), Instant::now());
    let mut music: Option<Playback> = None;
    loop {
        let cue = match cues.recv_timeout(retry) {
            Err(RecvTimeoutError::Disconnected) => return,
            cue => cue.ok(),
        };
        if let Some(Cue::Music(playback)) = cue {
            music = Some(playback);
        }
        output.take_if(|output| output.lost.load(Ordering::Relaxed));
        let is_needed = cue.is_some() || music.is_some_and(|music| music.volume > 0.0);
        if output.is_none() && is_needed && tried.elapsed() >= retry {
            (output, tried) = (open(), Instant::now());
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

    #[test]
    fn the_music_starts_when_a_device_appears_and_again_after_it_is_lost() {
        let (audio, cues) = mpsc::channel();
        let (plug_in, devices) = mpsc::channel();
        std::thread::spawn(move || {
            play_cues(&cues, Duration::from_millis(1), || devices.try_recv().ok());
        });
        let music = Playback {
            name: "music/lagoon",
            volume: 1.0,
            speed: 1.0,
        };
        audio.send(Cue::Music(music)).unwrap();

        for _ in 0..2 {
            let (mixer, mut heard) =
                rodio::mixer::mixer(NonZero::new(2).unwrap(), NonZero::new(44_100).unwrap());
            let lost = Arc::<AtomicBool>::default();
            plug_in.send(Output::new((), mixer, lost.clone())).unwrap();
            let deadline = Instant::now() + Duration::from_secs(120);
            while heard.next().is_none_or(|sample| sample.abs() < 0.01) {
                assert!(Instant::now() < deadline, "nothing but silence");
            }
            lost.store(true, Ordering::Relaxed);
        }
    }
}
