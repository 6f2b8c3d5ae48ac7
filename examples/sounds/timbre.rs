//! The instruments, each a few sine waves that die away at their own pace.

use crate::scale::ease;

pub struct Timbre {
    /// Each overtone's frequency as a multiple of the note's, its strength, and the seconds it
    /// takes to halve.
    pub partials: &'static [(f64, f64, f64)],
    pub attack: f64,
    pub release: f64,
}

impl Timbre {
    /// The wave `time` seconds into a note that lasts `seconds`, whose fundamental is at `phase`.
    /// Overtones fade to nothing as they near the multiple `ceiling`.
    pub fn sample(&self, phase: f64, time: f64, seconds: f64, ceiling: f64) -> f64 {
        let wave: f64 = self
            .partials
            .iter()
            .map(|(ratio, gain, half_life)| {
                let room = ease(3.0 * (1.0 - ratio / ceiling));
                (phase * ratio).sin() * gain * room * (-time / half_life).exp2()
            })
            .sum();
        wave * ease(time / self.attack) * ease((seconds - time) / self.release)
    }
}

/// A bubble is nearly pure. With a rising pitch it sounds as a real one does as it nears the surface.
pub const BUBBLE: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.03), (2.0, 0.12, 0.015)],
    attack: 0.004,
    release: 0.03,
};

/// A padded knock. The overtones carry it on speakers too small for its fundamental.
pub const THUD: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.028), (2.0, 0.5, 0.02), (3.0, 0.2, 0.012)],
    attack: 0.004,
    release: 0.04,
};

/// A stone's overtones are out of tune with each other, as a boulder's are.
pub const STONE: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.03),
        (2.3, 0.7, 0.016),
        (3.9, 0.5, 0.011),
        (6.1, 0.3, 0.007),
        (9.4, 0.15, 0.004),
    ],
    attack: 0.002,
    release: 0.04,
};

/// A hollow, dry tap.
pub const WOOD: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.013), (2.76, 0.4, 0.006), (5.4, 0.1, 0.003)],
    attack: 0.0015,
    release: 0.02,
};

/// A squeak is reedy, like a finger on a balloon.
pub const SQUEAK: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.4), (2.0, 0.2, 0.2), (3.0, 0.25, 0.2)],
    attack: 0.05,
    release: 0.04,
};

/// The sister's voice is a quick pluck, hollow because its overtones are the odd ones.
pub const CHIRP: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.05), (3.0, 0.22, 0.025), (5.0, 0.05, 0.012)],
    attack: 0.004,
    release: 0.03,
};

/// A voice with its mouth shut.
pub const HUM: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 1.0),
        (2.0, 0.3, 1.0),
        (3.0, 0.12, 1.0),
        (5.0, 0.04, 1.0),
    ],
    attack: 0.015,
    release: 0.05,
};

/// A voice with its mouth open, which closes as it goes on.
pub const VOWEL: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.8),
        (2.0, 0.9, 0.3),
        (3.0, 0.6, 0.15),
        (4.0, 0.2, 0.1),
        (6.0, 0.08, 0.1),
    ],
    attack: 0.012,
    release: 0.05,
};

/// A buzz rasps, as flapping rubber does.
pub const BUZZ: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.7),
        (2.0, 0.7, 0.7),
        (3.0, 0.55, 0.6),
        (4.0, 0.4, 0.5),
        (5.0, 0.3, 0.5),
        (6.0, 0.2, 0.4),
        (7.0, 0.12, 0.4),
        (8.0, 0.07, 0.3),
    ],
    attack: 0.01,
    release: 0.06,
};

/// A wooden bar under a soft mallet.
pub const MARIMBA: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.2), (2.0, 0.14, 0.12), (4.0, 0.12, 0.035)],
    attack: 0.006,
    release: 0.25,
};

pub const CHIME: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.12), (2.0, 0.18, 0.07), (3.0, 0.05, 0.04)],
    attack: 0.005,
    release: 0.2,
};

/// A celesta rings long enough to carry a slow tune.
pub const CELESTA: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.65), (2.0, 0.22, 0.35), (4.0, 0.05, 0.1)],
    attack: 0.015,
    release: 0.8,
};

pub const CALF: Timbre = Timbre {
    partials: &[(1.0, 1.0, 1.2), (2.0, 0.24, 0.6), (3.0, 0.07, 0.4)],
    attack: 0.07,
    release: 0.2,
};

pub const WHALE: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 2.0),
        (2.0, 0.65, 1.4),
        (3.0, 0.3, 1.0),
        (4.0, 0.12, 0.7),
        (6.0, 0.03, 0.5),
    ],
    attack: 0.2,
    release: 0.55,
};

pub const BASS: Timbre = Timbre {
    partials: &[(1.0, 1.0, 1.3), (2.0, 0.45, 0.9), (3.0, 0.12, 0.5)],
    attack: 0.06,
    release: 0.6,
};

/// A pad swells and ebbs so slowly that one chord melts into the next.
pub const PAD: Timbre = Timbre {
    partials: &[(1.0, 1.0, 8.0), (2.0, 0.25, 4.0), (3.0, 0.07, 3.0)],
    attack: 0.9,
    release: 0.9,
};
