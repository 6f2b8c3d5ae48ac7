//! Text that is changed before it is read, whose errors still point into the text as written.

use super::error::SpanError;

pub(super) struct Rewrite<'a> {
    source: &'a str,
    /// The new text, as far as the end of the last change.
    text: String,
    /// Where each change ends, in the new text and in the source.
    ends: Vec<(usize, usize)>,
}

impl<'a> Rewrite<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            source,
            text: String::new(),
            ends: Vec::new(),
        }
    }

    /// Replaces `part`, which must be a slice of the source that comes after the last one replaced.
    pub fn replace(&mut self, part: &'a str, with: &str) {
        let start = part.as_ptr().addr() - self.source.as_ptr().addr();
        self.text += &self.source[self.source_offset(self.text.len())..start];
        self.text += with;
        self.ends.push((self.text.len(), start + part.len()));
    }

    /// Runs `read` on the new text, and moves its error to the same place in the source.
    pub fn read<T>(
        mut self,
        read: impl FnOnce(&str) -> Result<T, SpanError>,
    ) -> Result<T, SpanError> {
        if self.ends.is_empty() {
            return read(self.source);
        }
        self.text += &self.source[self.source_offset(self.text.len())..];
        read(&self.text).map_err(|error| error.moved(|at| self.source_offset(at)))
    }

    fn source_offset(&self, at: usize) -> usize {
        let earlier = &self.ends[..self.ends.partition_point(|&(end, _)| end <= at)];
        earlier.last().map_or(at, |(new, old)| old + (at - new))
    }
}
