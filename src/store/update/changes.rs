//! The account of an update that its user is given.

/// What an update does. The numbers count levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub updated: usize,
    /// Those of the updated whose board or challenge is new, so that they have no marks yet.
    pub new_boards: usize,
    pub added: usize,
    pub removed: usize,
    /// Changed by the user and by the author, whose version is put after the user's.
    pub both_kept: usize,
    /// The other levels that the user has changed or added.
    pub own_kept: usize,
    /// Deleted or moved away by the user, and not brought back.
    pub left_out: usize,
    /// The order, or which levels are off the main path.
    pub rearranged: bool,
    /// The pack's title or author.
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
