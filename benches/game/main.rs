//! The game's frame cost, frame rate, start-up, idling and memory. See docs/performance.md.
//!
//! With no arguments it measures everything. Name parts to run only those.

mod bare;
mod boards;
mod headless;
#[cfg(target_os = "linux")]
mod windowed;

fn main() {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    if let [first, side] = &words[..]
        && first == "bare"
    {
        return bare::run(side.parse().expect("a number of tiles"));
    }
    let parts: &[(&str, fn())] = &[
        ("frames", headless::frames),
        ("seek", headless::seek),
        ("memory", headless::memory),
        #[cfg(target_os = "linux")]
        ("window", windowed::run),
    ];
    for (name, measure) in parts {
        if words.is_empty() || words.iter().any(|word| word == name) {
            measure();
        }
    }
}
