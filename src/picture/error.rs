//! Why a picture was not made.

use serde::{Deserialize, Serialize};

use crate::control::Cancelled;
use crate::phrase;
use crate::phrase::Phrase;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PictureError {
    #[error("cancelled")]
    Cancelled,
    #[error("{0}")]
    Encoding(String),
}

impl PictureError {
    pub fn phrase(&self) -> Phrase {
        phrase!("picture-failed", cause = self.to_string())
    }

    pub(super) fn encoding(cause: impl ToString) -> Self {
        Self::Encoding(cause.to_string())
    }
}

impl From<Cancelled> for PictureError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
