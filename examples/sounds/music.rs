//! The music: a variation of the theme for each habitat, whose last chord leads back to its first.

use crate::arrangement::Role::{Bubbles, Chords, Drum, Figure, Struck, Sung};
use crate::arrangement::{Arrangement, part};
use crate::band::{
    BELL, CHOIR, FLUTE, GLASS, HAND_DRUM, HARP, HORN, LOW_PIPE, ORGAN, PLUCK, REED, SHAKER,
    STEEL_PAN, THROB, TIMPANI,
};
use crate::scale::{A3, D3, D4, D5, F6};
use crate::theme::{
    AM7, ASUS4, C_6, CSUS2, CSUS4, DM, DM_LOW, DM7, DSUS4, F, F_6, F_9, F_ON_A, F_ON_C, G7SUS4,
    GSUS2, GSUS4,
};
use crate::timbre::{BASS, BUBBLE, CELESTA, MARIMBA, PAD, WOOD};

const WHOLE_THEME: &[usize] = &[0, 1, 2, 3];

pub const VARIATIONS: [(&str, Arrangement); 8] = [
    ("coral", CORAL),
    ("kelp", KELP),
    ("stream", STREAM),
    ("wreck", WRECK),
    ("ice", ICE),
    ("ruins", RUINS),
    ("vents", VENTS),
    ("palace", PALACE),
];

/// The theme as it is: a slow waltz.
pub const LAGOON: Arrangement = Arrangement {
    rate: 22_050,
    pulse: 30.0 / 72.0,
    metre: [2, 2, 2],
    phrases: WHOLE_THEME,
    chords: &[
        F, F_ON_A, DM, F_ON_C, G7SUS4, F_ON_A, CSUS4, CSUS2, DM, F_ON_C, AM7, DM, GSUS2, CSUS4, F,
        CSUS2,
    ],
    parts: &[
        part(&CELESTA, Struck(0), 2.5, 1.0),
        part(&MARIMBA, Figure("..123."), 1.2, 0.3),
        part(&PAD, Chords("x....."), 3.4, 0.13).shimmer(0.05),
        part(&BASS, Figure("0....."), 2.8, 0.4),
        part(&BUBBLE, Bubbles, 0.12, 0.25),
    ],
    echo: (2.8, 1.2),
};

/// An easy calypso, three and three and two.
const CORAL: Arrangement = Arrangement {
    rate: 16_000,
    pulse: 0.205,
    metre: [3, 3, 2],
    phrases: WHOLE_THEME,
    chords: &[F_6, DM7, GSUS4, C_6, F_6, DM7, GSUS4, F_6],
    parts: &[
        part(&STEEL_PAN, Struck(0), 1.4, 0.52),
        // A pan cannot hold a note, so it strikes it again.
        part(&STEEL_PAN, Struck(2), 1.0, 0.16),
        part(&MARIMBA, Figure(".13.23.2.13.32.1"), 0.6, 0.36),
        part(&MARIMBA, Figure("0..0..0."), 0.7, 0.2),
        part(&SHAKER, Drum(F6 * 2.0, ".5.935.9"), 0.07, 0.05),
        part(&PAD, Chords("x......."), 2.5, 0.08).shift(5),
    ],
    echo: (1.5, 1.0),
};

/// The theme wanders in five, a step up the scale, where it never quite comes home.
const KELP: Arrangement = Arrangement {
    rate: 12_000,
    pulse: 0.39,
    metre: [2, 1, 2],
    phrases: WHOLE_THEME,
    chords: &[GSUS4, F_9, DM7, ASUS4, GSUS4, DM7, F_9, GSUS4],
    parts: &[
        part(&FLUTE, Sung, 2.4, 0.62).shift(1).vibrato(4.8),
        part(&PLUCK, Figure("0213202131"), 0.9, 0.62),
        part(&WOOD, Drum(D5, "...5....94"), 0.08, 0.22),
    ],
    echo: (1.6, 0.9),
};

/// The theme is in nine, with a wave that rises through one bar and falls through the next.
const STREAM: Arrangement = Arrangement {
    rate: 16_000,
    pulse: 0.18,
    metre: [3, 3, 3],
    phrases: WHOLE_THEME,
    chords: &[F_9, DM7, F_6, C_6, DM7, ASUS4, GSUS4, F_9],
    parts: &[
        part(&HARP, Struck(0), 1.8, 0.6),
        part(&HARP, Struck(0), 1.5, 0.45).shift(5),
        part(&HARP, Figure(".12345678987654321"), 1.1, 0.4),
        part(&HARP, Figure("0................."), 2.6, 0.6).shift(5),
    ],
    echo: (2.2, 1.1),
};

/// A slow shanty in six-eight, in D minor.
const WRECK: Arrangement = Arrangement {
    rate: 11_025,
    pulse: 0.4,
    metre: [3, 2, 1],
    phrases: WHOLE_THEME,
    chords: &[
        DM, DM, CSUS2, F, F, DM, F_ON_C, AM7, CSUS2, CSUS2, DM, DM, CSUS4, AM7, DM, ASUS4,
    ],
    parts: &[
        part(&REED, Sung, 1.9, 0.5)
            .shift(-1)
            .shimmer(0.2)
            .vibrato(3.3),
        part(&REED, Figure("0..0.."), 0.85, 0.26),
        part(&REED, Chords("..x..x"), 0.45, 0.16).shimmer(0.08),
        part(&HAND_DRUM, Drum(D3, "9..5.."), 0.25, 0.25),
    ],
    echo: (1.1, 0.6),
};

/// Half the theme, an octave up, with its echo and no bass.
const ICE: Arrangement = Arrangement {
    rate: 16_000,
    pulse: 0.545,
    metre: [2, 2, 2],
    phrases: &[0, 3],
    chords: &[CSUS2, GSUS2, G7SUS4, CSUS4],
    parts: &[
        part(&GLASS, Struck(0), 3.0, 0.8).shift(5),
        part(&GLASS, Struck(1), 2.5, 0.25).shift(5),
        part(&GLASS, Figure("...5.......6.........4.."), 2.5, 0.25).shift(5),
        part(&PAD, Chords("x....."), 4.2, 0.1)
            .shift(5)
            .shimmer(0.04),
    ],
    echo: (3.6, 1.5),
};

/// A chant on A, in bare fourths, from a long way off.
const RUINS: Arrangement = Arrangement {
    rate: 12_000,
    pulse: 1.08,
    metre: [2, 1, 1],
    phrases: &[2, 3],
    chords: &[DM7, GSUS4, DM7, ASUS4],
    parts: &[
        part(&CHOIR, Sung, 7.0, 0.5).shift(-3).vibrato(5.1),
        part(&CHOIR, Sung, 7.0, 0.3).shift(-5).vibrato(4.4),
        part(&CHOIR, Figure("0..."), 5.0, 0.2),
        part(&BELL, Drum(D4, "9...6..."), 5.0, 0.6),
    ],
    echo: (4.5, 2.6),
};

/// The music simmers in seven over a low D, with the theme minor and an octave down.
const VENTS: Arrangement = Arrangement {
    rate: 12_000,
    pulse: 0.26,
    metre: [2, 2, 3],
    phrases: WHOLE_THEME,
    chords: &[DM_LOW, DSUS4, DM_LOW, DM_LOW, GSUS4, DM_LOW, ASUS4, DM_LOW],
    parts: &[
        part(&LOW_PIPE, Sung, 2.2, 0.5).shift(-6),
        part(&THROB, Figure("0.0.0..0.0.0.0"), 0.6, 0.3),
        part(&PAD, Chords("x......"), 2.7, 0.06),
        part(&HAND_DRUM, Drum(D3, "9...7..9...7.4"), 0.3, 0.42),
        part(&HAND_DRUM, Drum(A3, "..7..59.47..6."), 0.2, 0.55),
        part(&HAND_DRUM, Drum(D5, ".3.6......5..."), 0.1, 0.4),
    ],
    echo: (1.2, 0.7),
};

/// A procession in four, with dotted steps, on plain chords.
const PALACE: Arrangement = Arrangement {
    rate: 12_000,
    pulse: 0.36,
    metre: [4, 3, 1],
    phrases: &[0, 2, 3],
    chords: &[
        F, CSUS4, DM, F_ON_A, DM, F, CSUS2, F_ON_A, G7SUS4, F_ON_C, F, CSUS4,
    ],
    parts: &[
        part(&HORN, Sung, 2.8, 0.55).shift(-5).shimmer(0.12),
        part(&ORGAN, Sung, 2.8, 0.22),
        part(&ORGAN, Chords("x...x..."), 1.5, 0.13).shift(5),
        part(&ORGAN, Figure("0...0..."), 1.45, 0.3),
        part(&TIMPANI, Figure("0......00......."), 1.2, 0.55),
    ],
    echo: (2.8, 1.3),
};
