//! What can go wrong with a file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::level::{MAX_FILE_BYTES, ReadError};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// The system does not say where the user's files belong.
    NoHome,
    Failed {
        operation: Operation,
        path: PathBuf,
        cause: FileError,
    },
    /// The file was read, but is not a level or a pack.
    Invalid {
        path: PathBuf,
        error: Box<ReadError>,
    },
    /// Something else has written the file since it was opened.
    ChangedOutside { path: PathBuf },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Read,
    Save,
    Move,
    Remove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    DiskFull,
    ReadOnly,
    Forbidden,
    Missing,
    BadName,
    NameTaken,
    NotAFile,
    NotAFolder,
    NotAPack,
    /// Another running copy has held the file for too long.
    Busy,
    /// What was written did not read back the same.
    Garbled,
    /// The game would refuse to open a file of that size.
    TooLarge,
    NotOneLevel,
    /// Saving a level over it would change its format.
    NotRon,
    NoLevels,
    /// Any other error is told in the system's own words.
    Other(String),
}

impl Operation {
    /// Gives a function that makes the error for this operation on `path`.
    pub(super) fn on(self, path: &Path) -> impl Fn(FileError) -> StoreError {
        move |cause| StoreError::Failed {
            operation: self,
            path: path.to_owned(),
            cause,
        }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => FileError::DiskFull,
            ErrorKind::ReadOnlyFilesystem => FileError::ReadOnly,
            ErrorKind::PermissionDenied => FileError::Forbidden,
            ErrorKind::NotFound => FileError::Missing,
            ErrorKind::InvalidFilename => FileError::BadName,
            ErrorKind::AlreadyExists => FileError::NameTaken,
            ErrorKind::IsADirectory => FileError::NotAFile,
            ErrorKind::NotADirectory => FileError::NotAFolder,
            _ => FileError::Other(error.to_string()),
        }
    }
}

impl StoreError {
    pub(super) fn invalid(path: &Path, error: ReadError) -> Self {
        Self::Invalid {
            path: path.to_owned(),
            error: Box::new(error),
        }
    }

    /// Tells the same failure of the file that the user knows, and not of a helper file.
    pub(super) fn about(self, operation: Operation, path: &Path) -> Self {
        match self {
            Self::Failed { cause, .. } => operation.on(path)(cause),
            other => other,
        }
    }

    pub fn cause(&self) -> Option<&FileError> {
        match self {
            Self::Failed { cause, .. } => Some(cause),
            _ => None,
        }
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoHome => phrase!("storage-no-home"),
            Self::Invalid { path, error } => error.located(&shown(path)),
            Self::ChangedOutside { path } => phrase!("storage-changed-outside", file = shown(path)),
            Self::Failed {
                operation,
                path,
                cause,
            } => {
                let (file, cause) = (shown(path), cause.phrase());
                match operation {
                    Operation::Read => phrase!("storage-cannot-read", file = file, cause = cause),
                    Operation::Save => phrase!("storage-cannot-save", file = file, cause = cause),
                    Operation::Move => phrase!("storage-cannot-move", file = file, cause = cause),
                    Operation::Remove => {
                        phrase!("storage-cannot-remove", file = file, cause = cause)
                    }
                }
            }
        }
    }
}

impl FileError {
    fn phrase(&self) -> Phrase {
        match self {
            FileError::DiskFull => phrase!("storage-disk-full"),
            FileError::ReadOnly => phrase!("storage-read-only"),
            FileError::Forbidden => phrase!("storage-forbidden"),
            FileError::Missing => phrase!("storage-missing"),
            FileError::BadName | FileError::NameTaken => phrase!("storage-bad-name"),
            FileError::NotAFile => phrase!("storage-not-a-file"),
            FileError::NotAFolder => phrase!("storage-not-a-folder"),
            FileError::NotAPack => phrase!("storage-not-a-pack"),
            FileError::Busy => phrase!("storage-busy"),
            FileError::Garbled => phrase!("storage-garbled"),
            FileError::TooLarge => phrase!("storage-too-large", max = MAX_FILE_BYTES >> 20),
            FileError::NotOneLevel => phrase!("storage-not-one-level"),
            FileError::NotRon => phrase!("storage-not-ron"),
            FileError::NoLevels => phrase!("storage-no-levels"),
            FileError::Other(words) => Phrase::verbatim(words),
        }
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn an_error_names_the_file_and_the_cause() {
        let error = Operation::Save.on(Path::new("reef.ron"))(
            io::Error::from(ErrorKind::StorageFull).into(),
        );
        assert_eq!(
            Language::english().say(&error.phrase()),
            "cannot save reef.ron: the disk is full"
        );
    }
}
