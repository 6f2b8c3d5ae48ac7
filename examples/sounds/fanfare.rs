//! The crowning: a drum roll, the theme's first notes on horns, and a chord that glitters.

use crate::band::{HORN, ORGAN, TIMPANI};
use crate::scale::{A5, C3, C4, C5, C6, F2, F3, F5, F6, shifted};
use crate::theme::{F, THEME};
use crate::timbre::CHIME;
use crate::track::Track;

const RATE: u32 = 22_050;
const LANDING: f64 = 1.5;

pub fn fanfare() -> Track {
    let mut track = Track::new(RATE);
    for at in [0.0, 0.13, 0.26] {
        track.note(&HORN, at, 0.14, 0.9, C4);
    }
    let opening = THEME[0].into_iter().flatten();
    let rhythm = [(0.39, 0.42), (0.78, 0.2), (0.97, 0.55), (LANDING, 1.6)];
    for ((at, seconds), &(_, hertz)) in rhythm.into_iter().zip(opening) {
        track.note(&HORN, at, seconds, 0.8, hertz);
        track.note(&HORN, at, seconds, 0.5, shifted(hertz, -2));
    }
    for stroke in (0..8).map(f64::from) {
        track.note(
            &TIMPANI,
            0.94 + stroke * 0.07,
            0.45,
            0.1 + stroke * 0.03,
            C3,
        );
    }
    track.note(&TIMPANI, LANDING, 1.4, 0.6, F2);
    for hertz in F.into_iter().chain([F3]) {
        track.note(&ORGAN, LANDING, 1.6, 0.17, hertz);
    }
    for (step, hertz) in (1..).zip([C5, F5, A5, C6, F6]) {
        track.note(&CHIME, LANDING + f64::from(step) * 0.11, 0.7, 0.45, hertz);
    }
    track.underwater(1.3, 1.1).trimmed()
}
