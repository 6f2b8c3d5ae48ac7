//! The lullaby that all the music is made from, and the chords that can go under it.

use crate::scale::{A2, A3, A4, A5, C3, C4, C5, D2, D3, D4, D5, F2, F3, F4, F5, G2, G3, G4, G5};

/// The notes of a bar of three beats: the beat that each falls on, and its pitch.
pub type Bar = &'static [(f64, f64)];

/// Four phrases of four bars. The second ends on a question, and the fourth comes home.
pub const THEME: [[Bar; 4]; 4] = [
    [
        &[(0.0, A4), (2.0, C5)],
        &[(0.0, G5), (2.0, F5)],
        &[(0.0, D5)],
        &[(1.0, C5), (2.0, A4)],
    ],
    [
        &[(0.0, G4), (2.0, D5)],
        &[(0.0, C5), (1.5, D5), (2.0, A4)],
        &[(0.0, G4)],
        &[],
    ],
    [
        &[(0.0, A4), (2.0, D5)],
        &[(0.0, A5), (2.0, F5)],
        &[(0.0, G5)],
        &[(1.0, F5), (2.0, A4)],
    ],
    [
        &[(0.0, D5), (2.0, C5)],
        &[(0.0, A4), (1.5, C5), (2.0, G4)],
        &[(0.0, F4)],
        &[],
    ],
];

/// The bass, then three voices from the lowest.
pub type Chord = [f64; 4];

pub const F: Chord = [F2, A3, C4, F4];
pub const F_6: Chord = [F2, A3, C4, D4];
pub const F_9: Chord = [F2, G3, A3, C4];
pub const F_ON_A: Chord = [A2, F3, C4, F4];
pub const F_ON_C: Chord = [C3, A3, C4, F4];
pub const DM: Chord = [D3, A3, D4, F4];
pub const DM_LOW: Chord = [D2, F3, A3, D4];
pub const DM7: Chord = [D3, F3, A3, C4];
pub const DSUS4: Chord = [D2, G3, A3, D4];
pub const AM7: Chord = [A2, A3, C4, G4];
pub const ASUS4: Chord = [A2, G3, A3, D4];
pub const G7SUS4: Chord = [G2, C4, D4, F4];
pub const GSUS2: Chord = [G2, A3, D4, G4];
pub const GSUS4: Chord = [G2, G3, C4, D4];
pub const CSUS4: Chord = [C3, G3, C4, F4];
pub const CSUS2: Chord = [C3, G3, D4, G4];
pub const C_6: Chord = [C3, G3, A3, C4];
