//! The water around every sound: a feedback delay network whose echoes lose their treble.

use std::collections::VecDeque;
use std::f64::consts::TAU;

/// The delays are in seconds and have no common measure, so that echoes never pile up into a ring.
const DELAYS: [f64; 8] = [
    0.0233, 0.0293, 0.0359, 0.0431, 0.0521, 0.0613, 0.0727, 0.0853,
];
/// Each echo is duller than the last above this frequency.
const MUFFLE_HERTZ: f64 = 2500.0;

pub struct Reverb {
    lines: [DelayLine; DELAYS.len()],
    muffle: f64,
}

struct DelayLine {
    waiting: VecDeque<f64>,
    feedback: f64,
    heard: f64,
}

impl Reverb {
    /// Makes a reverb whose echoes fall by 60 dB in `seconds`.
    pub fn new(rate: f64, seconds: f64) -> Self {
        Self {
            lines: DELAYS.map(|delay| DelayLine {
                waiting: vec![0.0; (delay * rate) as usize].into(),
                feedback: 0.001_f64.powf(delay / seconds),
                heard: 0.0,
            }),
            muffle: 1.0 - (-TAU * MUFFLE_HERTZ / rate).exp(),
        }
    }

    /// Takes the next sample and gives the echoes alone.
    pub fn echo(&mut self, sample: f64) -> f64 {
        for line in &mut self.lines {
            let arrived = line.waiting.pop_front().unwrap_or_default();
            line.heard += (arrived * line.feedback - line.heard) * self.muffle;
        }
        let mean = self.lines.iter().map(|line| line.heard).sum::<f64>() / DELAYS.len() as f64;
        // A Householder reflection: every line feeds every other, and no energy is gained.
        for line in &mut self.lines {
            line.waiting.push_back(sample + line.heard - 2.0 * mean);
        }
        mean
    }
}
