//! The game's frame cost, frame rate, start-up, idling and memory. See docs/performance.md.
//!
//! With no arguments it measures everything. Name parts to run only those.

mod bare;
mod boards;
mod headless;
mod library;
#[cfg(target_os = "linux")]
#[path = "../solver/long_board.rs"]
mod long_board;
#[cfg(target_os = "linux")]
mod long_hunt;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(target_os = "linux")]
mod running;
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
    #[cfg(target_os = "linux")]
    if let [first, case] = &words[..]
        && first == "long-hunt"
    {
        return long_hunt::measure(case);
    }
    let parts: &[(&str, fn())] = &[
        ("frames", headless::frames),
        ("seek", headless::seek),
        ("hint", headless::hint),
        #[cfg(target_os = "linux")]
        ("long", long_hunt::run),
        ("library", library::frames),
        #[cfg(target_os = "linux")]
        ("library", || on_a_display(memory::library)),
        #[cfg(target_os = "linux")]
        ("window", || on_a_display(windowed::run)),
        #[cfg(target_os = "linux")]
        ("memory", || on_a_display(memory::run)),
    ];
    for (name, measure) in parts {
        if words.is_empty() || words.iter().any(|word| word == name) {
            measure();
        }
    }
}

#[cfg(target_os = "linux")]
fn on_a_display(measure: fn()) {
    match std::env::var_os("DISPLAY") {
        Some(_) => measure(),
        None => println!("No X display, so the window is not measured"),
    }
}
