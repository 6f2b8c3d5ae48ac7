//! A mono recording that notes are added to, and the steps that finish it.

use std::f64::consts::{PI, TAU};

use crate::reverb::Reverb;
use crate::scale::ease;
use crate::timbre::Timbre;

/// About how long the ear takes to sense loudness.
const LOUDNESS_SECONDS: f64 = 0.05;
/// The ear, and a small speaker, make less and less of what is below this.
const BASS_HERTZ: f64 = 250.0;
const RUMBLE_HERTZ: f64 = 30.0;

pub struct Track {
    rate: u32,
    samples: Vec<f64>,
}

impl Track {
    pub fn new(rate: u32) -> Self {
        let samples = Vec::new();
        Self { rate, samples }
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub fn samples(&self) -> &[f64] {
        &self.samples
    }

    pub fn delayed(mut self, seconds: f64) -> Self {
        self.samples.splice(..0, vec![0.0; self.count(seconds)]);
        self
    }

    pub fn note(&mut self, timbre: &Timbre, at: f64, seconds: f64, gain: f64, hertz: f64) {
        self.bend(timbre, at, seconds, gain, |_| hertz);
    }

    /// Adds a note whose `pitch` depends on the time since it began.
    pub fn bend(
        &mut self,
        timbre: &Timbre,
        at: f64,
        seconds: f64,
        gain: f64,
        pitch: impl Fn(f64) -> f64,
    ) {
        let step = self.step();
        let mut phase = 0.0;
        self.mix(at, seconds, |time| {
            let hertz = pitch(time);
            phase += TAU * hertz * step;
            // Anything above half the sample rate would fold back down, out of tune.
            gain * timbre.sample(phase, time, seconds, 0.45 / (hertz * step))
        });
    }

    /// Adds the sound of moving water: a swell of noise, in a band around `pitch`.
    pub fn wash(&mut self, at: f64, seconds: f64, gain: f64, pitch: impl Fn(f64) -> f64) {
        const BANDWIDTH: f64 = 0.45;
        let step = self.step();
        let mut noise = 0x5EA_F00D_u32;
        let (mut low, mut band) = (0.0, 0.0);
        self.mix(at, seconds, |time| {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = f64::from(noise.cast_signed()) / f64::from(i32::MAX);
            // A resonant low-pass filter. A band-pass would let hiss through.
            let tuning = TAU * pitch(time) * step;
            low += tuning * band;
            band += tuning * (white - low - BANDWIDTH * band);
            gain * low * (PI * time / seconds).sin().powi(2)
        });
    }

    /// Adds echoes that last `seconds`, and takes out what is too low to hear.
    pub fn underwater(mut self, seconds: f64, wetness: f64) -> Self {
        let mut reverb = Reverb::new(self.rate.into(), seconds);
        let drift = TAU * RUMBLE_HERTZ * self.step();
        let mut rumble = 0.0;
        let length = self.samples.len() + self.count(seconds);
        self.samples.resize(length, 0.0);
        for sample in &mut self.samples {
            *sample += wetness * reverb.echo(*sample);
            rumble += (*sample - rumble) * drift;
            *sample -= rumble;
        }
        self
    }

    /// Cuts the tail where it is 54 dB below the peak, and fades it to silence.
    pub fn trimmed(mut self) -> Self {
        let peak = self.peak();
        let last = self.samples.iter().rposition(|s| s.abs() > peak / 500.0);
        self.samples.truncate(last.unwrap_or_default());
        let fade = self.samples.len() as f64 / 5.0;
        for (left, sample) in self.samples.iter_mut().rev().enumerate() {
            *sample *= ease(left as f64 / fade);
        }
        self
    }

    /// Folds whatever rings past `seconds` onto the start, just as it would sound on a repeat.
    pub fn looped(mut self, seconds: f64) -> Self {
        let tail = self.samples.split_off(self.count(seconds));
        for (sample, ringing) in self.samples.iter_mut().zip(tail) {
            *sample += ringing;
        }
        // The first play has silence before it, so begin where the wave crosses zero.
        let quiet = self.peak() / 100.0;
        let crosses = |s: &[f64]| s[0] * s[1] <= 0.0 && s[0].abs() < quiet;
        let crossing = self.samples.windows(2).position(crosses);
        self.samples.rotate_left(crossing.unwrap_or_default());
        self
    }

    /// Scales the track so that the RMS of its loudest moment is `decibels`.
    pub fn levelled(self, decibels: f64) -> Self {
        let window = self.count(LOUDNESS_SECONDS);
        let loudest = self
            .samples
            .windows(window.min(self.samples.len()))
            .step_by(window / 10)
            .map(|moment| moment.iter().map(|s| s * s).sum::<f64>() / window as f64)
            .fold(0.0, f64::max);
        self.scaled(10_f64.powf(decibels / 20.0) / loudest.sqrt())
    }

    /// Scales the track so that, taken as a whole, it sounds as loud as `other`.
    pub fn matched_to(self, other: &Self) -> Self {
        let gain = (other.heard_power() / self.heard_power()).sqrt();
        self.scaled(gain)
    }

    fn peak(&self) -> f64 {
        self.samples.iter().fold(0.0, |peak, s| s.abs().max(peak))
    }

    fn heard_power(&self) -> f64 {
        let drift = 1.0 - (-TAU * BASS_HERTZ * self.step()).exp();
        let mut bass = 0.0;
        let powers = self.samples.iter().map(|sample| {
            let before = bass;
            bass += (sample - bass) * drift;
            (sample - f64::midpoint(before, bass)).powi(2)
        });
        powers.sum::<f64>() / self.samples.len() as f64
    }

    fn scaled(mut self, gain: f64) -> Self {
        for sample in &mut self.samples {
            *sample *= gain;
        }
        self
    }

    fn mix(&mut self, at: f64, seconds: f64, mut wave: impl FnMut(f64) -> f64) {
        let (start, end, step) = (self.count(at), self.count(at + seconds), self.step());
        self.samples.resize(end.max(self.samples.len()), 0.0);
        for (index, sample) in self.samples[start..end].iter_mut().enumerate() {
            *sample += wave(index as f64 * step);
        }
    }

    fn count(&self, seconds: f64) -> usize {
        (seconds * f64::from(self.rate)).round() as usize
    }

    fn step(&self) -> f64 {
        1.0 / f64::from(self.rate)
    }
}
