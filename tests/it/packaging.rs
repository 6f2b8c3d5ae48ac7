//! What installing and packaging rely on.

use std::fs;
use std::path::{Path, PathBuf};

/// The manifests that `cargo install --git` finds: it skips hidden folders, and git has no build output.
fn manifests(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_skipped = name.starts_with('.') || name == "target" || name == "node_modules";
        if name == "Cargo.toml" {
            found.push(entry.path());
        } else if entry.file_type().unwrap().is_dir() && !is_skipped {
            found.extend(manifests(&entry.path()));
        }
    }
    found
}

#[test]
fn cargo_install_sees_one_package_and_so_needs_no_name() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(manifests(root), [root.join("Cargo.toml")]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_binary_can_be_loaded_at_a_random_address() {
    const POSITION_INDEPENDENT: u16 = 3;
    let elf = fs::read(env!("CARGO_BIN_EXE_sharkling")).unwrap();
    assert_eq!(u16::from_ne_bytes([elf[16], elf[17]]), POSITION_INDEPENDENT);
}
