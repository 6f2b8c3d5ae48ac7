//! The sounds in `assets/sounds`, measured: level, silence at the edges, key and the music's loop.

use std::f64::consts::TAU;
use std::path::Path;

use hound::WavReader;

const EFFECTS: [&str; 16] = [
    "bite", "grow", "pass", "current", "gap", "tight", "gate", "call", "mother", "place", "lift",
    "bump", "click", "goal", "win", "fail",
];

struct Sound {
    name: &'static str,
    rate: usize,
    samples: Vec<f64>,
}

impl Sound {
    fn open(name: &'static str) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/sounds/{name}.wav"));
        let file = WavReader::open(path).unwrap();
        let spec = file.spec();
        assert_eq!((spec.channels, spec.bits_per_sample), (1, 16), "{name}");
        Self {
            name,
            rate: spec.sample_rate as usize,
            samples: file
                .into_samples::<i16>()
                .map(|sample| f64::from(sample.unwrap()) / 32768.0)
                .collect(),
        }
    }

    /// The level of the loudest twentieth of a second.
    fn loudness(&self) -> f64 {
        let moments = self.samples.chunks(self.rate / 20);
        moments.map(level).fold(f64::MIN, f64::max)
    }

    /// The power at one frequency, summed over each quarter of a second (Goertzel's algorithm).
    fn power_at(&self, hertz: f64) -> f64 {
        let turn = 2.0 * (TAU * hertz / self.rate as f64).cos();
        let power = |moment: &[f64]| {
            let (a, b) = moment
                .iter()
                .fold((0.0, 0.0), |(a, b), sample| (sample + turn * a - b, a));
            a * a + b * b - turn * a * b
        };
        self.samples.chunks(self.rate / 4).map(power).sum()
    }
}

fn effects() -> impl Iterator<Item = Sound> {
    EFFECTS.into_iter().map(Sound::open)
}

fn all() -> impl Iterator<Item = Sound> {
    effects().chain([Sound::open("music")])
}

/// RMS, in dB below full scale.
fn level(samples: &[f64]) -> f64 {
    10.0 * (samples.iter().map(|s| s * s).sum::<f64>() / samples.len() as f64).log10()
}

fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, s| s.abs().max(peak))
}

/// How sharply the wave bends at each sample. A click is a spike in this.
fn bends(samples: &[f64]) -> Vec<f64> {
    let bend = |s: &[f64]| s[0] - 2.0 * s[1] + s[2];
    samples.windows(3).map(bend).collect()
}

#[test]
fn every_sound_leaves_six_decibels_of_headroom() {
    for Sound { name, samples, .. } in all() {
        assert!(peak(&samples) < 0.5, "{name}: {}", peak(&samples));
    }
}

#[test]
fn no_sound_is_offset_from_zero() {
    for Sound { name, samples, .. } in all() {
        let offset = samples.iter().sum::<f64>() / samples.len() as f64;
        assert!(offset.abs() < 1e-4, "{name}: {offset}");
    }
}

#[test]
fn effects_are_neither_faint_nor_loud() {
    for effect in effects() {
        let loudness = effect.loudness();
        let name = effect.name;
        assert!((-26.0..-14.0).contains(&loudness), "{name}: {loudness} dB");
    }
}

#[test]
fn effects_start_and_end_in_silence() {
    for Sound { name, samples, .. } in effects() {
        assert!(peak(&samples[..4]) < 1e-3, "{name} starts with a click");
        let ending = &samples[samples.len() - 40..];
        assert!(peak(ending) < 1e-4, "{name} is cut short");
    }
}

#[test]
fn the_music_is_audible_but_well_below_every_effect() {
    let music = level(&Sound::open("music").samples);
    assert!(music > -38.0, "{music} dB");
    for effect in effects() {
        assert!(effect.loudness() > music + 6.0, "{}", effect.name);
    }
}

#[test]
fn a_feeding_frenzy_over_the_music_does_not_clip() {
    let music = Sound::open("music");
    let mut mix = vec![0.0; 4 * Sound::open("bite").rate];
    for (name, per_second) in [
        ("bite", 8),
        ("pass", 8),
        ("current", 8),
        ("gap", 8),
        ("gate", 8),
        ("grow", 4),
        ("tight", 4),
    ] {
        let sound = Sound::open(name);
        for start in (0..mix.len()).step_by(sound.rate / per_second) {
            for (mixed, sample) in mix[start..].iter_mut().zip(&sound.samples) {
                *mixed += sample;
            }
        }
    }
    let worst = peak(&mix) + peak(&music.samples);
    assert!(worst < 1.0, "{worst}");
}

#[test]
fn the_music_loops_without_a_click_or_a_gap() {
    let Sound { rate, samples, .. } = Sound::open("music");
    let (opening, ending) = (&samples[..rate / 10], &samples[samples.len() - rate / 10..]);
    let seam = [&ending[ending.len() - 2..], &opening[..2]].concat();
    assert!(peak(&bends(&seam)) <= 2.0 * peak(&bends(ending)));
    assert!(level(ending) > level(&samples) - 12.0, "it fades out");
    assert!(
        opening[0].abs() < 2e-3,
        "the first play starts with a click"
    );
}

#[test]
fn the_tunes_keep_to_f_major_pentatonic() {
    for name in ["music", "grow", "goal", "win", "fail", "call", "mother"] {
        let sound = Sound::open(name);
        let (mut in_key, mut out_of_key) = (0.0, 0.0);
        // The two octaves above middle C, as semitones from the A among them.
        for semitone in -9..15_i32 {
            let power = sound.power_at(440.0 * (f64::from(semitone) / 12.0).exp2());
            match semitone.rem_euclid(12) {
                0 | 3 | 5 | 8 | 10 => in_key += power,
                _ => out_of_key += power,
            }
        }
        let share = in_key / (in_key + out_of_key);
        assert!(share > 0.9, "{name}: {share}");
    }
}
