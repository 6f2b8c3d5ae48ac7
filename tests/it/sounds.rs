//! The sounds in `assets/sounds`, measured: level, silence at the edges, key, loops and variety.

use std::f64::consts::TAU;
use std::fs::File;
use std::ops::Range;
use std::path::Path;

use lewton::inside_ogg::OggStreamReader;

const EFFECTS: [&str; 19] = [
    "bite",
    "grow",
    "pass",
    "current",
    "gap",
    "tight",
    "gate",
    "call",
    "mother",
    "place",
    "lift",
    "bump",
    "click",
    "goal",
    "win",
    "talk",
    "fanfare",
    "sister-bite",
    "sister-grow",
];
const FAILURES: [&str; 8] = [
    "rumble", "deflate", "pant", "gulp", "hiccup", "wobble", "query", "zap",
];
const HABITATS: [&str; 9] = [
    "lagoon", "coral", "kelp", "stream", "wreck", "ice", "ruins", "vents", "palace",
];

/// Four octaves from the C below middle C, as semitones from concert A.
const SEMITONES: Range<i32> = -21..27;

struct Sound {
    name: &'static str,
    rate: usize,
    samples: Vec<f64>,
}

impl Sound {
    fn open(name: &'static str) -> Self {
        let folder = if HABITATS.contains(&name) {
            "sounds/music"
        } else {
            "sounds"
        };
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/{folder}/{name}.ogg"));
        let mut file = OggStreamReader::new(File::open(path).unwrap()).unwrap();
        assert_eq!(file.ident_hdr.audio_channels, 1, "{name}");
        let rate = file.ident_hdr.audio_sample_rate as usize;
        let packets = std::iter::from_fn(|| file.read_dec_packet_itl().unwrap());
        let samples = packets
            .flatten()
            .map(|it| f64::from(it) / 32768.0)
            .collect();
        Self {
            name,
            rate,
            samples,
        }
    }

    /// The level of the loudest twentieth of a second.
    fn loudness(&self) -> f64 {
        let moments = self.samples.chunks(self.rate / 20);
        moments.map(level).fold(f64::MIN, f64::max)
    }

    fn seconds(&self) -> f64 {
        self.samples.len() as f64 / self.rate as f64
    }

    /// The level without the bass below 250 Hz, of which the ear makes little.
    fn heard_level(&self) -> f64 {
        let keep = 1.0 / (1.0 + TAU * 250.0 / self.rate as f64);
        let treble = self.samples.windows(2).scan(0.0, |treble, s| {
            *treble = keep * (*treble + s[1] - s[0]);
            Some(*treble)
        });
        level(&treble.collect::<Vec<_>>())
    }

    /// The power of one note in each quarter of a second (Goertzel's algorithm).
    fn powers(&self, semitone: i32) -> Vec<f64> {
        let hertz = 440.0 * (f64::from(semitone) / 12.0).exp2();
        let turn = 2.0 * (TAU * hertz / self.rate as f64).cos();
        let power = |moment: &[f64]| {
            let (a, b) = moment
                .iter()
                .fold((0.0, 0.0), |(a, b), sample| (sample + turn * a - b, a));
            (a * a + b * b - turn * a * b) / (self.rate as f64).powi(2)
        };
        self.samples.chunks(self.rate / 4).map(power).collect()
    }

    /// For each three seconds, the level of every note of the scale in dB: register and timbre.
    fn colours(&self) -> Vec<Vec<f64>> {
        let notes = SEMITONES.filter(|&semitone| in_key(semitone));
        let notes: Vec<_> = notes.map(|semitone| self.powers(semitone)).collect();
        let colour = |start: usize| {
            let powers = notes
                .iter()
                .map(|note| note[start..start + 12].iter().sum::<f64>());
            // The floor keeps notes too faint to hear from counting as a difference.
            powers.map(|power| 10.0 * (power + 1e-8).log10()).collect()
        };
        (0..notes[0].len() - 11).step_by(12).map(colour).collect()
    }

    /// How the level moves through the first second, in dB below the loudest moment.
    fn outline(&self) -> Vec<f64> {
        let loudest = self.loudness();
        let moments = self.samples.chunks(self.rate / 20);
        let levels = moments.map(|moment| (level(moment) - loudest).max(-30.0));
        levels.chain([-30.0; 20]).take(20).collect()
    }
}

fn effects() -> impl Iterator<Item = Sound> {
    EFFECTS.into_iter().chain(FAILURES).map(Sound::open)
}

fn music() -> impl Iterator<Item = Sound> {
    HABITATS.into_iter().map(Sound::open)
}

fn all() -> impl Iterator<Item = Sound> {
    effects().chain(music())
}

/// Whether a note is in F major pentatonic.
fn in_key(semitone: i32) -> bool {
    matches!(semitone.rem_euclid(12), 0 | 3 | 5 | 8 | 10)
}

fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    (0..items.len()).flat_map(move |i| items[..i].iter().map(move |other| (other, &items[i])))
}

/// The RMS difference between two lists of levels, in dB.
fn distance(a: &[f64], b: &[f64]) -> f64 {
    let squares = a.iter().zip(b).map(|(a, b)| (a - b).powi(2));
    (squares.sum::<f64>() / a.len() as f64).sqrt()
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
        assert!(offset.abs() < 5e-4, "{name}: {offset}");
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
    let faintest = effects()
        .map(|effect| effect.loudness())
        .fold(0.0, f64::min);
    for Sound { name, samples, .. } in music() {
        let level = level(&samples);
        assert!(
            (-38.0..faintest - 6.0).contains(&level),
            "{name}: {level} dB"
        );
    }
}

#[test]
fn every_habitat_is_as_loud_as_the_lagoon() {
    let lagoon = Sound::open("lagoon");
    for piece in music() {
        let overall = piece.heard_level() - lagoon.heard_level();
        assert!(overall.abs() < 0.5, "{}: {overall} dB", piece.name);
        let loudest = piece.loudness() - lagoon.loudness();
        assert!(loudest < 3.0, "{} jumps out by {loudest} dB", piece.name);
    }
}

#[test]
fn no_three_seconds_of_one_habitat_sound_like_any_of_another() {
    let pieces: Vec<_> = music().map(|piece| (piece.name, piece.colours())).collect();
    for ((one, ours), (other, theirs)) in pairs(&pieces) {
        let distances = ours
            .iter()
            .flat_map(|a| theirs.iter().map(|b| distance(a, b)));
        let nearest = distances.fold(f64::MAX, f64::min);
        assert!(nearest > 4.5, "{one} and {other}: {nearest} dB apart");
    }
}

#[test]
fn each_failure_has_a_rhythm_of_its_own() {
    for (one, other) in pairs(&FAILURES.map(Sound::open)) {
        let apart = distance(&one.outline(), &other.outline());
        assert!(
            apart > 3.0,
            "{} and {}: {apart} dB apart",
            one.name,
            other.name
        );
    }
}

#[test]
fn sounds_last_as_long_as_what_they_go_with() {
    let failures = FAILURES.map(|name| (name, 0.5..1.2));
    let habitats = HABITATS.map(|name| (name, 24.0..41.0));
    let others = [("talk", 0.06..0.11), ("fanfare", 3.0..4.0)];
    for (name, range) in failures.into_iter().chain(habitats).chain(others) {
        let seconds = Sound::open(name).seconds();
        assert!(range.contains(&seconds), "{name}: {seconds} s");
    }
}

#[test]
fn a_feeding_frenzy_over_the_music_does_not_clip() {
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
    for Sound { name, samples, .. } in music() {
        let worst = peak(&mix) + peak(&samples);
        assert!(worst < 1.0, "{name}: {worst}");
    }
}

#[test]
fn the_music_loops_without_a_click_or_a_gap() {
    for Sound {
        name,
        rate,
        samples,
    } in music()
    {
        let (opening, ending) = (&samples[..rate / 10], &samples[samples.len() - rate / 10..]);
        let seam = [&ending[ending.len() - 2..], &opening[..2]].concat();
        // Vorbis rounds the two ends apart, which leaves a step 48 dB down at most.
        assert!(
            peak(&bends(&seam)) <= (2.0 * peak(&bends(ending))).max(4e-3),
            "{name} clicks"
        );
        assert!(level(ending) > level(&samples) - 12.0, "{name} fades out");
    }
}

/// The other effects are noises and slides, which have no key.
#[test]
fn the_tunes_keep_to_f_major_pentatonic() {
    let effects = [
        "grow",
        "sister-grow",
        "goal",
        "win",
        "call",
        "mother",
        "talk",
        "fanfare",
    ];
    for name in effects.into_iter().chain(HABITATS) {
        let sound = Sound::open(name);
        let (mut tuneful, mut total) = (0.0, 0.0);
        for semitone in SEMITONES {
            let power: f64 = sound.powers(semitone).iter().sum();
            total += power;
            if in_key(semitone) {
                tuneful += power;
            }
        }
        let share = tuneful / total;
        assert!(share > 0.9, "{name}: {share}");
    }
}
