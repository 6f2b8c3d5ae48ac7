//! How a variation of the theme is written down, and how it is played into a loop.

use crate::scale::{glide, shifted, waver};
use crate::theme::{Bar, Chord, THEME};
use crate::timbre::Timbre;
use crate::track::Track;

pub struct Arrangement {
    /// The sample rate. A darker piece needs a lower one, and so can be longer for its size.
    pub rate: u32,
    /// The seconds in a pulse, the shortest step of the rhythm.
    pub pulse: f64,
    /// The pulses that each of the theme's three beats is stretched to.
    pub metre: [usize; 3],
    /// Which of the theme's phrases are played.
    pub phrases: &'static [usize],
    /// The chords are spread evenly over the bars.
    pub chords: &'static [Chord],
    pub parts: &'static [Part],
    /// The seconds that echoes last, and their strength.
    pub echo: (f64, f64),
}

/// What a part plays. A pattern repeats, and has a character for each pulse, with `.` for a rest.
pub enum Role {
    /// The theme, left to ring, this many pulses late.
    Struck(usize),
    /// The theme, each note ending as the next begins.
    Sung,
    /// The chord, note by note: `0` is its bass, `1` to `3` its voices, `4` to `9` those in the
    /// next two octaves.
    Figure(&'static str),
    /// The chord's three voices together, at each `x`.
    Chords(&'static str),
    /// One pitch, as hard as each digit says.
    Drum(f64, &'static str),
    /// The chord's voices as bubbles, in each bar where the theme rests.
    Bubbles,
}

pub struct Part {
    timbre: &'static Timbre,
    role: Role,
    /// The longest that a note lasts.
    seconds: f64,
    gain: f64,
    steps: i32,
    shimmer: f64,
    vibrato: f64,
}

pub const fn part(timbre: &'static Timbre, role: Role, seconds: f64, gain: f64) -> Part {
    Part {
        timbre,
        role,
        seconds,
        gain,
        steps: 0,
        shimmer: 0.0,
        vibrato: 0.0,
    }
}

impl Part {
    /// Moves the part along the scale. Five steps are an octave, and one step down makes the theme minor.
    pub const fn shift(self, steps: i32) -> Self {
        Self { steps, ..self }
    }

    /// Adds a second voice, a shade sharp, with this gain.
    pub const fn shimmer(self, shimmer: f64) -> Self {
        Self { shimmer, ..self }
    }

    /// Makes the part waver this many times a second.
    pub const fn vibrato(self, vibrato: f64) -> Self {
        Self { vibrato, ..self }
    }

    fn sound(&self, track: &mut Track, at: f64, seconds: f64, accent: f64, hertz: f64) {
        let hertz = shifted(hertz, self.steps);
        for (gain, sharp) in [(self.gain, 1.0), (self.shimmer, 1.003)] {
            if gain > 0.0 {
                let pitch = waver(self.vibrato, |_| hertz * sharp);
                track.bend(self.timbre, at, seconds, gain * accent, pitch);
            }
        }
    }
}

impl Arrangement {
    pub fn play(&self) -> Track {
        let mut track = Track::new(self.rate);
        for part in self.parts {
            self.play_part(&mut track, part);
        }
        let (seconds, wetness) = self.echo;
        track
            .underwater(seconds, wetness)
            .looped(self.time(self.pulses()))
    }

    fn play_part(&self, track: &mut Track, part: &Part) {
        let mut strike = |pulse, accent, hertz| {
            part.sound(track, self.time(pulse), part.seconds, accent, hertz);
        };
        match part.role {
            Role::Struck(late) => {
                for (pulse, hertz) in self.melody() {
                    strike(pulse + late, self.accent(pulse), hertz);
                }
            }
            Role::Figure(pattern) => {
                for (pulse, symbol) in self.strikes(pattern) {
                    let (chord, note) = (self.chord(pulse), digit(symbol));
                    let hertz = note.checked_sub(1).map_or(chord[0], |voice| {
                        chord[1 + voice as usize % 3] * f64::from(1 << (voice / 3))
                    });
                    strike(pulse, 1.0, hertz);
                }
            }
            Role::Chords(pattern) => {
                for (pulse, _) in self.strikes(pattern) {
                    for &hertz in &self.chord(pulse)[1..] {
                        strike(pulse, 1.0, hertz);
                    }
                }
            }
            Role::Drum(hertz, pattern) => {
                for (pulse, symbol) in self.strikes(pattern) {
                    strike(pulse, f64::from(digit(symbol)) / 9.0, hertz);
                }
            }
            Role::Sung => self.sing(track, part),
            Role::Bubbles => self.bubble(track, part),
        }
    }

    fn sing(&self, track: &mut Track, part: &Part) {
        let ends = self.melody().skip(1).map(|(pulse, _)| pulse);
        for ((pulse, hertz), end) in self.melody().zip(ends.chain([self.pulses()])) {
            // One note dies away while the next swells.
            let seconds = (self.time(end - pulse) + part.timbre.attack).min(part.seconds);
            part.sound(track, self.time(pulse), seconds, self.accent(pulse), hertz);
        }
    }

    /// Plays a triplet on the second beat of each empty bar.
    fn bubble(&self, track: &mut Track, part: &Part) {
        for (start, _) in self.bars().filter(|(_, bar)| bar.is_empty()) {
            for (third, &hertz) in (0..).zip(&self.chord(start)[1..]) {
                let after = f64::from(third) * self.time(self.metre[1]) / 3.0;
                let at = self.time(start + self.metre[0]) + after;
                let pitch = glide(hertz, hertz * 2.0, 0.03);
                track.bend(part.timbre, at, part.seconds, part.gain, pitch);
            }
        }
    }

    /// Each bar, with the pulse that it starts on.
    fn bars(&self) -> impl Iterator<Item = (usize, Bar)> {
        let bars = self.phrases.iter().flat_map(|&phrase| THEME[phrase]);
        (0..).step_by(self.bar_pulses()).zip(bars)
    }

    /// Each note of the theme in this metre: its pulse and its pitch.
    fn melody(&self) -> impl Iterator<Item = (usize, f64)> {
        self.bars().flat_map(move |(start, bar)| {
            bar.iter().map(move |&(beat, hertz)| {
                let before: usize = self.metre[..beat as usize].iter().sum();
                let within = beat.fract() * self.metre[beat as usize] as f64;
                (start + before + within as usize, hertz)
            })
        })
    }

    /// Each pulse of the piece on which `pattern` does not rest, with its character.
    fn strikes(&self, pattern: &str) -> impl Iterator<Item = (usize, char)> {
        assert!(
            self.pulses().is_multiple_of(pattern.len()),
            "{pattern} does not fit the loop"
        );
        let strikes = (0..self.pulses()).zip(pattern.chars().cycle());
        strikes.filter(|&(_, symbol)| symbol != '.')
    }

    fn chord(&self, pulse: usize) -> Chord {
        self.chords[pulse * self.chords.len() / self.pulses()]
    }

    fn accent(&self, pulse: usize) -> f64 {
        if pulse.is_multiple_of(self.bar_pulses()) {
            1.0
        } else {
            0.75
        }
    }

    fn bar_pulses(&self) -> usize {
        self.metre.iter().sum()
    }

    fn pulses(&self) -> usize {
        self.bars().count() * self.bar_pulses()
    }

    fn time(&self, pulses: usize) -> f64 {
        pulses as f64 * self.pulse
    }
}

fn digit(symbol: char) -> u32 {
    symbol.to_digit(10).expect("a digit in the pattern")
}
