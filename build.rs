//! What the compiler cannot work out for itself.

use std::env;

fn main() {
    // It does not notice when an embedded folder gains or loses a file.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");

    // Bevy's tables hold half a million addresses, which a position-independent binary must patch
    // at every start: that takes longer than `solve` does. See docs/performance.md for the price.
    let target = env::var("TARGET").unwrap_or_default();
    if env::var_os("CARGO_FEATURE_GAME").is_some() && target.ends_with("-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
