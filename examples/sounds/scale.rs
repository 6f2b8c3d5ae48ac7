//! The notes of F major pentatonic, in hertz.
//!
//! No two are a semitone or a tritone apart, so any sound can land on any other without a clash.

use std::f64::consts::TAU;

const SEMITONE: f64 = 1.059_463_094_359_295_3;

pub const F4: f64 = G4 / (SEMITONE * SEMITONE);
pub const G4: f64 = A4 / (SEMITONE * SEMITONE);
pub const A4: f64 = 440.0;
pub const C5: f64 = A4 * SEMITONE * SEMITONE * SEMITONE;
pub const D5: f64 = C5 * SEMITONE * SEMITONE;

pub const D2: f64 = D5 / 8.0;
pub const F2: f64 = F4 / 4.0;
pub const G2: f64 = G4 / 4.0;
pub const A2: f64 = A4 / 4.0;
pub const C3: f64 = C5 / 4.0;
pub const D3: f64 = D5 / 4.0;

pub const F3: f64 = F4 / 2.0;
pub const G3: f64 = G4 / 2.0;
pub const A3: f64 = A4 / 2.0;
pub const C4: f64 = C5 / 2.0;
pub const D4: f64 = D5 / 2.0;

pub const F5: f64 = F4 * 2.0;
pub const G5: f64 = G4 * 2.0;
pub const A5: f64 = A4 * 2.0;
pub const C6: f64 = C5 * 2.0;
pub const F6: f64 = F4 * 4.0;

/// The note `steps` up the scale from the note at `hertz`. Five steps are an octave.
pub fn shifted(hertz: f64, steps: i32) -> f64 {
    let from = (5.0 * (hertz / F4).log2()).round() as i32;
    let to = from + steps;
    [F4, G4, A4, C5, D5][to.rem_euclid(5) as usize] * 2_f64.powi(to.div_euclid(5))
}

/// Eases from 0 to 1 as `progress` does, flat at both ends so that neither is heard as a corner.
pub fn ease(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// A pitch that slides between two notes in `seconds`, then stays.
pub fn glide(from: f64, to: f64, seconds: f64) -> impl Fn(f64) -> f64 {
    move |time| from * (to / from).powf(ease(time / seconds))
}

/// A vibrato of `hertz` that creeps in as a held note settles, which makes a tone a voice.
pub fn waver(hertz: f64, pitch: impl Fn(f64) -> f64) -> impl Fn(f64) -> f64 {
    move |time| pitch(time) * (1.0 + 0.009 * ease(time / 0.4) * (TAU * hertz * time).sin())
}
