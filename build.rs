//! What the compiler cannot work out for itself.

use std::{env, io};

fn main() -> io::Result<()> {
    // It does not notice when an embedded folder gains or loses a file.
    for folder in ["assets", "levels", "packaging/windows"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // The version comes from Cargo.toml.
        winresource::WindowsResource::new()
            .set("ProductName", "Sharkling")
            .set("FileDescription", "Sharkling")
            .set_icon("packaging/windows/sharkling.ico")
            .set_manifest_file("packaging/windows/sharkling.manifest")
            .compile_for("sharkling")?;
    }
    Ok(())
}
