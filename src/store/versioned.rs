//! The wrapping that all the game's own data files share: `(version: 1, data: ...)`.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::Files;
use super::{FileError, Operation, Result};

/// No real file of the game's comes near this size, so a larger one is damaged.
pub(super) const MAX_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unusable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Wrapped<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Gives the bytes to write. `path` is for the error.
pub(super) fn encode(path: &Path, version: u32, data: &impl Serialize) -> Result<Vec<u8>> {
    let style = PrettyConfig::new().depth_limit(3).new_line("\n");
    let text = ron::ser::to_string_pretty(&Wrapped { version, data }, style);
    let text = text.map_err(|error| FileError::Other(error.to_string()));
    Ok((text.map_err(Operation::Save.on(path))? + "\n").into_bytes())
}

/// Reads any version up to `newest`.
pub(super) fn decode<T: DeserializeOwned>(
    bytes: &[u8],
    newest: u32,
) -> std::result::Result<T, Unusable> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let version = match ron::de::from_bytes::<Wrapped<T>>(bytes) {
        Ok(wrapped) if (1..=newest).contains(&wrapped.version) => return Ok(wrapped.data),
        Ok(wrapped) => wrapped.version,
        Err(_) => ron::de::from_bytes::<Header>(bytes).map_or(0, |header| header.version),
    };
    Err(if version > newest {
        Unusable::Newer
    } else {
        Unusable::Damaged
    })
}

/// Gives `None` for a file that is missing, unreadable or unusable.
pub(super) fn load<T: DeserializeOwned>(files: &Files, path: &Path, newest: u32) -> Option<T> {
    decode(&files.backend.read(path, MAX_BYTES).ok()?, newest).ok()
}
