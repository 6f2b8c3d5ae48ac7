//! Holding the files of levels and packs to the size that the reader takes.

use std::path::Path;

use super::files::read;
use super::{FileError, Operation, Result, StoreError};
use crate::level::MAX_FILE_BYTES;

/// The bytes of a file that should hold levels: all of them, or enough to be refused as too many.
pub fn read_level_file(path: &Path) -> Result<Vec<u8>> {
    read(path, MAX_FILE_BYTES)
}

/// Refuses to save what could not be opened again.
pub(super) fn within_limit(path: &Path, text: String) -> Result<Vec<u8>> {
    if text.len() > MAX_FILE_BYTES {
        return Err(StoreError::failed(
            Operation::Save,
            path,
            FileError::TooLarge,
        ));
    }
    Ok(text.into_bytes())
}
