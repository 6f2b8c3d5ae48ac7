//! The music: sixteen bars of a slow waltz whose last chord leads back to its first.

use crate::scale::{A2, A3, A4, A5, C3, C4, C5, D3, D4, D5, F2, F3, F4, F5, G2, G3, G4, G5, glide};
use crate::timbre::{BASS, BUBBLE, CELESTA, MARIMBA, PAD};
use crate::track::Track;

/// Nothing here is bright enough to need more, and it halves the largest file in the game.
const RATE: u32 = 22_050;
const BEAT: f64 = 60.0 / 72.0;
const BAR: f64 = 3.0 * BEAT;

struct Chord {
    bass: f64,
    voices: [f64; 3],
}

const fn chord(bass: f64, voices: [f64; 3]) -> Chord {
    Chord { bass, voices }
}

const F_MAJOR: Chord = chord(F2, [A3, C4, F4]);
const F_OVER_A: Chord = chord(A2, [F3, C4, F4]);
const F_OVER_C: Chord = chord(C3, [A3, C4, F4]);
const D_MINOR: Chord = chord(D3, [A3, D4, F4]);
const A_MINOR_7: Chord = chord(A2, [A3, C4, G4]);
const G_7_SUS_4: Chord = chord(G2, [C4, D4, F4]);
const G_SUS_2: Chord = chord(G2, [A3, D4, G4]);
const C_SUS_4: Chord = chord(C3, [G3, C4, F4]);
const C_SUS_2: Chord = chord(C3, [G3, D4, G4]);

/// Each bar's chord, and its melody as the beat a note falls on and its pitch.
const SCORE: [(Chord, &[(f64, f64)]); 16] = [
    (F_MAJOR, &[(0.0, A4), (2.0, C5)]),
    (F_OVER_A, &[(0.0, G5), (2.0, F5)]),
    (D_MINOR, &[(0.0, D5)]),
    (F_OVER_C, &[(1.0, C5), (2.0, A4)]),
    (G_7_SUS_4, &[(0.0, G4), (2.0, D5)]),
    (F_OVER_A, &[(0.0, C5), (1.5, D5), (2.0, A4)]),
    (C_SUS_4, &[(0.0, G4)]),
    (C_SUS_2, &[]),
    (D_MINOR, &[(0.0, A4), (2.0, D5)]),
    (F_OVER_C, &[(0.0, A5), (2.0, F5)]),
    (A_MINOR_7, &[(0.0, G5)]),
    (D_MINOR, &[(1.0, F5), (2.0, A4)]),
    (G_SUS_2, &[(0.0, D5), (2.0, C5)]),
    (C_SUS_4, &[(0.0, A4), (1.5, C5), (2.0, G4)]),
    (F_MAJOR, &[(0.0, F4)]),
    (C_SUS_2, &[]),
];

pub fn lullaby() -> Track {
    let mut track = Track::new(RATE);
    for (bar, (chord, melody)) in (0..).zip(SCORE) {
        let start = f64::from(bar) * BAR;
        accompany(&mut track, start, &chord);
        for &(beat, hertz) in melody {
            let accent = if beat == 0.0 { 1.0 } else { 0.75 };
            track.note(&CELESTA, start + beat * BEAT, BAR, accent, hertz);
        }
        if melody.is_empty() {
            bubble(&mut track, start + BEAT, &chord);
        }
    }
    track.underwater(2.8, 1.2).looped(SCORE.len() as f64 * BAR)
}

fn accompany(track: &mut Track, start: f64, chord: &Chord) {
    track.note(&BASS, start, BAR + 0.3, 0.4, chord.bass);
    for (half_beat, hertz) in (2..).zip(chord.voices) {
        track.note(&PAD, start, BAR + 0.9, 0.13, hertz);
        // A second voice a shade sharp makes the chord shimmer.
        track.note(&PAD, start, BAR + 0.9, 0.05, hertz * 1.003);
        let at = start + f64::from(half_beat) * BEAT / 2.0;
        track.note(&MARIMBA, at, 1.2, 0.3, hertz);
    }
}

/// Fills a bar in which the melody rests.
fn bubble(track: &mut Track, start: f64, chord: &Chord) {
    for (third, hertz) in (0..).zip(chord.voices) {
        let at = start + f64::from(third) * BEAT / 3.0;
        track.bend(&BUBBLE, at, 0.12, 0.25, glide(hertz, hertz * 2.0, 0.03));
    }
}
