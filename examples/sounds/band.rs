//! The instruments that only the music's variations and the fanfare use.

use crate::timbre::Timbre;

/// A steel pan's octave is as strong as its note, and beats against a neighbour.
pub const STEEL_PAN: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.32),
        (2.0, 0.7, 0.28),
        (2.008, 0.3, 0.35),
        (3.0, 0.3, 0.11),
        (4.0, 0.12, 0.06),
    ],
    attack: 0.012,
    release: 0.3,
};

/// A shaker's overtones are too many and too brief to have a pitch.
pub const SHAKER: Timbre = Timbre {
    partials: &[
        (1.0, 0.7, 0.012),
        (1.17, 0.9, 0.011),
        (1.31, 1.0, 0.012),
        (1.53, 0.8, 0.01),
        (1.69, 0.7, 0.009),
        (1.94, 0.5, 0.008),
    ],
    attack: 0.008,
    release: 0.03,
};

/// A flute is hollow, with a puff of overtones as each note speaks.
pub const FLUTE: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 2.5),
        (2.0, 0.08, 1.5),
        (3.0, 0.16, 1.0),
        (2.02, 0.25, 0.04),
        (4.1, 0.1, 0.03),
    ],
    attack: 0.09,
    release: 0.22,
};

/// A short gut string.
pub const PLUCK: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.13),
        (2.0, 0.75, 0.09),
        (3.0, 0.5, 0.06),
        (4.0, 0.35, 0.04),
        (5.0, 0.2, 0.03),
        (6.0, 0.12, 0.02),
        (8.0, 0.06, 0.012),
    ],
    attack: 0.003,
    release: 0.15,
};

/// A long string, plucked near its middle.
pub const HARP: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.42),
        (2.0, 0.4, 0.24),
        (3.0, 0.22, 0.14),
        (4.0, 0.08, 0.08),
        (6.0, 0.03, 0.04),
    ],
    attack: 0.008,
    release: 0.5,
};

/// A squeezebox, which wants a shimmer.
pub const REED: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 4.0),
        (2.0, 0.55, 4.0),
        (3.0, 0.65, 4.0),
        (4.0, 0.35, 4.0),
        (5.0, 0.2, 4.0),
        (6.0, 0.2, 4.0),
        (7.0, 0.08, 4.0),
        (8.0, 0.07, 4.0),
    ],
    attack: 0.07,
    release: 0.12,
};

/// Glass is nearly pure, with a slow beat and a tink.
pub const GLASS: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.6),
        (1.002, 0.3, 0.9),
        (2.0, 0.06, 0.3),
        (3.0, 0.12, 0.16),
        (4.23, 0.08, 0.04),
    ],
    attack: 0.004,
    release: 1.0,
};

/// Several voices on "ah", never quite in tune with each other.
pub const CHOIR: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 9.0),
        (0.996, 0.35, 9.0),
        (2.0, 0.55, 9.0),
        (2.007, 0.3, 9.0),
        (3.0, 0.35, 9.0),
        (2.988, 0.2, 9.0),
        (4.0, 0.12, 9.0),
        (4.015, 0.07, 9.0),
    ],
    attack: 0.55,
    release: 0.8,
};

/// A tower bell rings a minor chord, so it is in key only on D.
pub const BELL: Timbre = Timbre {
    partials: &[
        (0.5, 0.5, 1.5),
        (1.0, 0.8, 1.0),
        (1.004, 0.3, 1.1),
        (1.189, 0.6, 0.8),
        (1.498, 0.25, 0.6),
        (2.0, 1.0, 0.65),
        (2.997, 0.5, 0.35),
        (4.0, 0.3, 0.2),
        (5.34, 0.2, 0.1),
        (6.7, 0.1, 0.05),
    ],
    attack: 0.004,
    release: 1.5,
};

/// A soft, deep beat, with overtones for small speakers.
pub const THROB: Timbre = Timbre {
    partials: &[
        (1.0, 0.8, 0.2),
        (2.0, 1.0, 0.18),
        (3.0, 0.6, 0.13),
        (4.0, 0.35, 0.1),
    ],
    attack: 0.025,
    release: 0.15,
};

/// The modes of a drumskin.
pub const HAND_DRUM: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.06),
        (1.59, 0.45, 0.03),
        (2.14, 0.35, 0.02),
        (2.65, 0.25, 0.014),
        (3.5, 0.2, 0.009),
        (5.2, 0.12, 0.005),
    ],
    attack: 0.002,
    release: 0.08,
};

/// The low pipe has only the odd overtones, as a clarinet has.
pub const LOW_PIPE: Timbre = Timbre {
    partials: &[(1.0, 1.0, 2.0), (3.0, 0.55, 1.2), (5.0, 0.15, 0.8)],
    attack: 0.06,
    release: 0.25,
};

/// Pipes at the octaves and fifths.
pub const ORGAN: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 30.0),
        (2.0, 0.8, 30.0),
        (3.0, 0.25, 30.0),
        (4.0, 0.55, 30.0),
        (6.0, 0.15, 30.0),
        (8.0, 0.25, 30.0),
        (12.0, 0.05, 30.0),
    ],
    attack: 0.09,
    release: 0.25,
};

/// A horn is brassy at first, then round.
pub const HORN: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 3.0),
        (2.0, 0.85, 2.0),
        (3.0, 0.55, 1.2),
        (4.0, 0.3, 0.7),
        (5.0, 0.14, 0.45),
        (6.0, 0.07, 0.3),
    ],
    attack: 0.05,
    release: 0.16,
};

/// A drum with a note.
pub const TIMPANI: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.3),
        (1.5, 0.5, 0.22),
        (2.0, 0.35, 0.16),
        (2.44, 0.15, 0.07),
        (2.9, 0.1, 0.05),
    ],
    attack: 0.005,
    release: 0.4,
};
