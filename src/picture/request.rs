//! What to draw, and in which format.

use serde::{Deserialize, Serialize};

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Gif,
    Png,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Gif => "gif",
            Format::Png => "png",
        }
    }

    pub fn of_extension(extension: &str) -> Option<Self> {
        let named = |format: &Format| format.extension().eq_ignore_ascii_case(extension);
        [Format::Gif, Format::Png].into_iter().find(named)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub format: Format,
    /// Whether to show the search that picks each fish. A steered race has none.
    pub search: bool,
    /// For a PNG, the second to show. With `None` and no search, a PNG shows the whole route.
    pub second: Option<usize>,
    pub language: &'static Language,
}
