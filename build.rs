//! Rebuilds when an embedded folder gains or loses a file, which the compiler cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
