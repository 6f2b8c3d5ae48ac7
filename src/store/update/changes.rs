//! The account of an update that its user is given.

/// What an update does. The numbers count levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub updated: usize,
    pub added: usize,
    pub removed: usize,
    /// These were changed by the user and by the author, whose version is put after the user's.
    pub both_kept: usize,
    /// These are the other levels that the user has changed or added.
    pub own_kept: usize,
    /// These were deleted or moved away by the user, and are not brought back.
    pub left_out: usize,
    /// Whether the order changes, or which levels are off the main path.
    pub rearranged: bool,
    /// Whether the pack's title, author or description changes.
    pub retitled: bool,
    /// Without a record of what was imported, nothing is removed and no difference is settled.
    pub had_record: bool,
}

impl Changes {
    pub fn is_nothing(&self) -> bool {
        self.updated + self.added + self.removed + self.both_kept == 0
            && !(self.rearranged || self.retitled)
    }
}
