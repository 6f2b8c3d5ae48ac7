//! A level that has passed validation.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Draft, Problem};
use crate::rules::{Sea, Shark};

/// A [`Draft`] with no problems. Its fields are read through `Deref`, and cannot be changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    draft: Draft,
    start: Sea,
}

impl Level {
    /// Validates `draft`. The error is the first of [`Draft::problems`].
    pub fn new(mut draft: Draft) -> Result<Self, Problem> {
        if let Some(problem) = draft.problems().into_iter().next() {
            return Err(problem);
        }
        if !draft.has_sister() {
            draft.sister_size = Shark::USUAL_SIZE;
        }
        let start = draft.sea().ok_or(Problem::NoShark)?;
        Ok(Self { draft, start })
    }

    /// The sea at second 0, with no pieces placed.
    pub fn start(&self) -> &Sea {
        &self.start
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }
}

impl Deref for Level {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.draft
    }
}
