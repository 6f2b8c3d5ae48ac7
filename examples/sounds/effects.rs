//! The sound effects. Those that repeat quickly are short and nearly dry, so they never smear.

use crate::scale::{A3, A4, A5, C4, C5, C6, D3, D5, F3, F4, F5, F6, G3, G4, G5, glide, waver};
use crate::timbre::{
    BUBBLE, CALF, CELESTA, CHIME, CHIRP, HUM, MARIMBA, SQUEAK, STONE, THUD, WHALE, WOOD,
};
use crate::track::Track;

const RATE: u32 = 44_100;

/// A plop, then the jaws closing. It is all on the keynote, so it stays in key when played 2, 4,
/// 7, 9 or 12 semitones higher.
pub fn bite() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&BUBBLE, 0.0, 0.08, 1.0, glide(A3, F4, 0.022));
    track.wash(0.03, 0.045, 0.9, glide(C6, C5, 0.045));
    track.bend(&THUD, 0.048, 0.075, 0.7, glide(C4, F3, 0.02));
    track.underwater(0.15, 0.25).trimmed()
}

pub fn grow() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&CALF, 0.0, 0.4, 0.3, glide(F3, F4, 0.22));
    for (step, hertz) in (0..).zip([A4, C5, F5, G5, C6, F6]) {
        let step = f64::from(step);
        track.note(&CHIME, step * 0.055, 0.5, 0.8 - step * 0.06, hertz);
    }
    track.underwater(0.9, 1.2).trimmed()
}

/// A nip and a hop, an octave above `bite` and reedy where that is round. It too lands on the
/// keynote, so it can be played higher in the same steps.
pub fn sister_bite() -> Track {
    let mut track = Track::new(RATE);
    track.note(&WOOD, 0.0, 0.03, 0.5, C6);
    track.bend(&CHIRP, 0.004, 0.05, 0.7, glide(C5, F5, 0.012));
    track.bend(&CHIRP, 0.062, 0.075, 1.0, glide(C6, F6, 0.016));
    track.underwater(0.15, 0.25).trimmed()
}

/// She skips up the scale that `grow` runs up, two steps forward and one back, and ends on a flick.
pub fn sister_grow() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&CALF, 0.0, 0.4, 0.2, glide(F4, F5, 0.16));
    for (at, hertz) in [(0.0, C5), (0.08, G5), (0.13, F5), (0.21, C6), (0.26, A5)] {
        track.note(&CHIRP, at, 0.16, 0.8, hertz);
    }
    track.bend(&CHIRP, 0.36, 0.2, 0.8, glide(C6, F6, 0.03));
    track.note(&CHIME, 0.39, 0.45, 0.3, F6);
    track.underwater(0.8, 1.0).trimmed()
}

pub fn pass() -> Track {
    let mut track = Track::new(RATE);
    track.wash(0.0, 0.24, 1.0, glide(F4, C6, 0.22));
    track.bend(&BUBBLE, 0.13, 0.06, 0.1, glide(G4, C5, 0.02));
    track.bend(&BUBBLE, 0.18, 0.06, 0.07, glide(D5, G5, 0.02));
    track.underwater(0.25, 0.4).trimmed()
}

/// This swell falls where `pass` rises, and has no bubbles to count when it repeats.
pub fn current() -> Track {
    let mut track = Track::new(RATE);
    track.wash(0.0, 0.14, 0.6, glide(C5, C6, 0.08));
    track.wash(0.03, 0.22, 1.0, glide(A5, C4, 0.22));
    track.underwater(0.2, 0.3).trimmed()
}

/// A squeak on the way in, and a pop on the way out.
pub fn gap() -> Track {
    let mut track = Track::new(RATE);
    track.wash(0.0, 0.15, 0.8, glide(F4, F5, 0.15));
    track.bend(&SQUEAK, 0.0, 0.14, 0.45, glide(G4, D5, 0.12));
    track.bend(&BUBBLE, 0.14, 0.07, 1.0, glide(C5, F5, 0.015));
    track.underwater(0.2, 0.3).trimmed()
}

/// Stones slide and settle, below the chimes of `grow` so that both are heard.
pub fn tight() -> Track {
    let mut track = Track::new(RATE);
    track.wash(0.0, 0.18, 0.9, glide(G4, G3, 0.18));
    track.note(&STONE, 0.05, 0.08, 0.35, G3);
    track.note(&STONE, 0.16, 0.16, 1.0, F3);
    track.bend(&THUD, 0.16, 0.14, 0.5, glide(C4, F3, 0.015));
    track.note(&STONE, 0.25, 0.08, 0.2, C4);
    track.underwater(0.35, 0.45).trimmed()
}

/// A creak and a latch, which waits until `bite` is over.
pub fn gate() -> Track {
    let mut track = Track::new(RATE);
    track.wash(0.0, 0.2, 0.5, glide(C4, G4, 0.2));
    // A hinge sticks and slips, faster as it swings.
    for at in [0.03, 0.062, 0.089, 0.112, 0.131, 0.147, 0.16] {
        track.note(&WOOD, at, 0.03, 0.22, glide(F4, C5, 0.18)(at));
    }
    track.note(&WOOD, 0.2, 0.06, 0.6, F5);
    track.note(&WOOD, 0.25, 0.09, 1.0, C5);
    track.note(&THUD, 0.25, 0.09, 0.4, C4);
    track.underwater(0.2, 0.3).trimmed()
}

/// The call rises and stays off the keynote, as a question does.
pub fn call() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&CALF, 0.0, 0.36, 0.8, waver(5.5, glide(A4, C5, 0.11)));
    track.bend(&CALF, 0.33, 0.62, 1.0, waver(5.5, glide(C5, G5, 0.17)));
    track.underwater(1.4, 1.3).trimmed()
}

/// The mother answers the call by coming down to the keynote.
pub fn mother() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&WHALE, 0.0, 0.95, 0.9, waver(4.0, glide(G3, C4, 0.3)));
    track.bend(&WHALE, 0.65, 1.35, 1.0, waver(4.0, glide(C4, F3, 0.35)));
    track.underwater(1.8, 1.3).trimmed()
}

pub fn place() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&THUD, 0.0, 0.12, 1.0, glide(G4, C4, 0.018));
    track.bend(&BUBBLE, 0.05, 0.07, 0.25, glide(G4, C5, 0.02));
    track.underwater(0.25, 0.3).trimmed()
}

pub fn lift() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&BUBBLE, 0.0, 0.09, 0.8, glide(C4, G4, 0.035));
    track.bend(&BUBBLE, 0.05, 0.09, 1.0, glide(G4, D5, 0.03));
    track.underwater(0.25, 0.3).trimmed()
}

pub fn bump() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&THUD, 0.0, 0.1, 1.0, glide(A3, G3, 0.02));
    track.bend(&THUD, 0.08, 0.12, 0.8, glide(G3, D3, 0.025));
    track.underwater(0.2, 0.25).trimmed()
}

pub fn click() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&BUBBLE, 0.0, 0.045, 1.0, glide(C5, F5, 0.01));
    track.underwater(0.1, 0.2).trimmed()
}

pub fn goal() -> Track {
    let mut track = Track::new(RATE);
    track.note(&CHIME, 0.0, 0.35, 0.7, F5);
    track.note(&CHIME, 0.075, 0.5, 1.0, C6);
    track.underwater(0.7, 1.0).trimmed()
}

pub fn win() -> Track {
    const LANDING: f64 = 0.72;
    let mut track = Track::new(RATE);
    for (at, hertz) in [(0.0, F4), (0.12, A4), (0.24, D5), (0.36, C5), (0.54, G5)] {
        track.note(&MARIMBA, at, 0.6, 0.9, hertz);
    }
    for (string, hertz) in (0..).zip([F3, C4, A4, F5]) {
        let at = LANDING + f64::from(string) * 0.015;
        track.note(&CELESTA, at, 1.6, 0.5, hertz);
    }
    for (after, hertz) in [(0.2, A5), (0.3, C6), (0.4, F6)] {
        track.note(&CHIME, LANDING + after, 0.6, 0.3, hertz);
    }
    track.underwater(1.4, 1.3).trimmed()
}

/// A syllable, for each line of dialogue.
pub fn talk() -> Track {
    let mut track = Track::new(RATE);
    track.bend(&HUM, 0.0, 0.08, 1.0, glide(G4, A4, 0.015));
    track.underwater(0.05, 0.1).trimmed()
}
