//! The wrapping that all the game's own data files share: `(version: 1, data: ...)`.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{FileError, Operation, Result};

/// Far more than any real file of the game's, so a larger one is damaged.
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

/// What to write to `path`.
pub(super) fn encode(path: &Path, version: u32, data: &impl Serialize) -> Result<Vec<u8>> {
    let style = PrettyConfig::new().depth_limit(3).new_line("\n");
    let text = ron::ser::to_string_pretty(&Wrapped { version, data }, style);
    let text =
        text.map_err(|error| Operation::Save.on(path)(FileError::Other(error.to_string())))?;
    Ok((text + "\n").into_bytes())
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
