//! A short joke for each way that a puzzle can fail.

use std::f64::consts::TAU;

use crate::scale::{
    A2, A3, A4, A5, C4, C5, C6, D3, D4, D5, F2, F3, F4, F5, F6, G3, G4, G5, glide, waver,
};
use crate::timbre::{BUBBLE, BUZZ, CALF, CHIME, HUM, SQUEAK, THUD, VOWEL};
use crate::track::Track;

const RATE: u32 = 22_050;

/// A hungry tummy: two growls, and a gurgle.
pub fn rumble() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&BUZZ, 0.0, 0.3, 0.7, shake(19.0, 0.16, glide(F2, D3, 0.3)));
    track.bend(&BUZZ, 0.28, 0.52, 1.0, shake(14.0, 0.2, glide(G3, F2, 0.5)));
    for (at, hertz) in [(0.14, G3), (0.4, C4), (0.52, A3), (0.63, F3), (0.84, D4)] {
        track.bend(&BUBBLE, at, 0.08, 0.9, glide(hertz, hertz * 1.5, 0.03));
    }
    finish(track)
}

/// A balloon let go: it darts about, runs down, and has one last splutter.
pub fn deflate() -> Track {
    let mut track = Track::new(RATE);
    let darting = shake(4.5, 0.16, glide(G5, A2, 0.85));
    track.bend(&BUZZ, 0.0, 0.76, 1.0, shake(36.0, 0.07, darting));
    track.wash(0.0, 0.7, 1.2, glide(F6, C5, 0.7));
    track.bend(&BUZZ, 0.82, 0.11, 0.6, shake(36.0, 0.2, glide(D3, A2, 0.1)));
    finish(track)
}

/// Three gasps, and a droop.
pub fn pant() -> Track {
    let mut track = Track::new(RATE);
    for (at, hertz) in [(0.0, D5), (0.16, C5), (0.32, C5)] {
        track.wash(at, 0.12, 2.2, glide(F6, A5, 0.12));
        track.bend(&VOWEL, at + 0.04, 0.07, 0.2, glide(hertz, A4, 0.1));
    }
    track.wash(0.46, 0.45, 1.0, glide(C6, C4, 0.45));
    track.bend(&CALF, 0.48, 0.5, 0.9, glide(C5, A3, 0.46));
    finish(track)
}

/// A swallow, then "uh-oh".
pub fn gulp() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&THUD, 0.0, 0.1, 1.6, glide(D4, A2, 0.06));
    track.bend(&BUBBLE, 0.1, 0.1, 2.0, glide(D3, A4, 0.06));
    track.bend(&VOWEL, 0.38, 0.14, 0.8, glide(A4, C5, 0.02));
    track.bend(&VOWEL, 0.6, 0.36, 0.8, waver(6.0, glide(C5, A4, 0.03)));
    finish(track)
}

/// Two hiccups, with a queasy moan between them.
pub fn hiccup() -> Track {
    let mut track = Track::new(RATE);
    for (at, hertz) in [(0.0, G5), (0.76, C6)] {
        track.wash(at, 0.05, 1.0, glide(C5, C6, 0.05));
        track.bend(&VOWEL, at + 0.02, 0.085, 1.0, glide(D4, hertz, 0.05));
        track.note(&THUD, at + 0.09, 0.05, 0.4, G3);
    }
    track.bend(&HUM, 0.24, 0.42, 0.5, shake(7.0, 0.06, glide(C4, G3, 0.4)));
    track.bend(&BUBBLE, 0.9, 0.06, 0.4, glide(C5, G5, 0.02));
    finish(track)
}

/// The world goes round, and stars circle.
pub fn wobble() -> Track {
    let mut track = Track::new(RATE);
    track.bend(
        &SQUEAK,
        0.0,
        0.92,
        1.0,
        shake(6.5, 0.22, glide(D5, D4, 0.95)),
    );
    for (star, hertz) in (0..).zip([F6, C6, F6, C6]) {
        track.note(&CHIME, 0.25 + f64::from(star) * 0.15, 0.25, 0.2, hertz);
    }
    finish(track)
}

/// A puzzled "Hm?".
pub fn query() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&HUM, 0.0, 0.17, 0.7, glide(F4, D4, 0.04));
    track.bend(&HUM, 0.21, 0.38, 1.0, |time| {
        glide(D4, C5, 0.16)(time - 0.08)
    });
    finish(track)
}

/// A crack, a fizz, and a yelp.
pub fn zap() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&BUZZ, 0.0, 0.09, 1.0, glide(F6, F3, 0.07));
    for (at, seconds) in [(0.06, 0.2), (0.28, 0.09), (0.39, 0.07)] {
        track.bend(&BUZZ, at, seconds, 0.7, shake(110.0, 0.6, |_| A4));
        track.wash(at, seconds, 0.8, |_| F6 * 2.0);
    }
    track.bend(&VOWEL, 0.5, 0.16, 0.6, glide(G4, F5, 0.05));
    finish(track)
}

/// Swings a pitch `hertz` times a second, by the fraction `depth`.
fn shake(hertz: f64, depth: f64, pitch: impl Fn(f64) -> f64) -> impl Fn(f64) -> f64 {
    move |time| pitch(time) * (1.0 + depth * (TAU * hertz * time).sin())
}

/// Finishes a sound nearly dry, because an echo would spoil the timing.
fn finish(track: Track) -> Track {
    track.underwater(0.2, 0.3).trimmed()
}
