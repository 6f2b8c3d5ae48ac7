//! Synthesises every sound in `assets/sounds`: `cargo run --no-default-features --example sounds`.
//!
//! Nothing is recorded or left to chance, so running it again writes the same files. It needs `oggenc`,
//! from vorbis-tools.

mod arrangement;
mod band;
mod effects;
mod failures;
mod fanfare;
mod music;
mod reverb;
mod scale;
mod theme;
mod timbre;
mod track;

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::track::Track;

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sounds");
    std::fs::create_dir_all(folder.join("music"))?;

    // The whole mix, in dB below full scale, so the game needs no volume for each sound. What is
    // heard most often is quietest.
    let sounds = [
        ("bite", effects::bite(), -18.0),
        ("grow", effects::grow(), -17.0),
        ("sister-bite", effects::sister_bite(), -21.0),
        ("sister-grow", effects::sister_grow(), -19.0),
        ("pass", effects::pass(), -23.0),
        ("current", effects::current(), -24.0),
        ("gap", effects::gap(), -23.0),
        ("tight", effects::tight(), -20.0),
        ("gate", effects::gate(), -23.0),
        ("call", effects::call(), -17.0),
        ("mother", effects::mother(), -15.0),
        ("place", effects::place(), -19.0),
        ("lift", effects::lift(), -21.0),
        ("bump", effects::bump(), -19.0),
        ("click", effects::click(), -24.0),
        ("goal", effects::goal(), -19.0),
        ("win", effects::win(), -15.0),
        ("talk", effects::talk(), -23.0),
        ("fanfare", fanfare::fanfare(), -15.0),
        ("rumble", failures::rumble(), -19.0),
        ("deflate", failures::deflate(), -19.0),
        ("pant", failures::pant(), -19.0),
        ("gulp", failures::gulp(), -19.0),
        ("hiccup", failures::hiccup(), -19.0),
        ("wobble", failures::wobble(), -19.0),
        ("query", failures::query(), -19.0),
        ("zap", failures::zap(), -19.0),
    ];
    for (name, track, loudness) in sounds {
        // Vorbis spreads an attack backwards, so one at the very start would become a click.
        write(&folder.join(name), &track.levelled(loudness).delayed(0.008))?;
    }

    let folder = folder.join("music");
    let lagoon = music::LAGOON.play().levelled(-27.0);
    write(&folder.join("lagoon"), &lagoon)?;
    for (name, arrangement) in music::VARIATIONS {
        write(&folder.join(name), &arrangement.play().matched_to(&lagoon))?;
    }
    Ok(())
}

fn write(stem: &Path, track: &Track) -> io::Result<()> {
    let path = stem.with_extension("ogg");
    println!("{}", path.display());
    let mut encoder = Command::new("oggenc")
        .args([
            "--quiet",
            "--quality=6",
            "--serial=1",
            "--raw",
            "--raw-chan=1",
        ])
        .arg(format!("--raw-rate={}", track.rate()))
        .args(["-", "--output"])
        .arg(path)
        .stdin(Stdio::piped())
        .spawn()?;
    let to_bytes = |sample: &f64| ((sample * f64::from(i16::MAX)).round() as i16).to_le_bytes();
    let bytes: Vec<u8> = track.samples().iter().flat_map(to_bytes).collect();
    if let Some(mut input) = encoder.stdin.take() {
        input.write_all(&bytes)?;
    }
    let is_written = encoder.wait()?.success();
    is_written
        .then_some(())
        .ok_or(io::Error::other("oggenc failed"))
}
