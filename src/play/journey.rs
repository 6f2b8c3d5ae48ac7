//! The player's way through the packs: where they have got to, and what comes next.

use std::sync::Arc;

use super::{Catalogue, PackEntry, Session, Source, is_chapter};
use crate::solver::Recipe;
use crate::store::{Origin, Pack, PackId, Progress, Record};

/// The packs, and what the player has done in them.
#[derive(Clone, Copy)]
pub struct Journey<'a> {
    pub catalogue: &'a Catalogue,
    pub progress: &'a Progress,
}

/// Where the player goes on to from a level that is done.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Level(PackEntry),
    /// The map, where another chapter waits.
    Chapter,
    /// The map, at the end of a campaign whose last level has not just been won.
    Map,
    Ending,
    /// The list of a pack's levels, or else of the pack that the player has got to.
    List(Option<PackId>),
    /// Another level made like this one.
    Another(Recipe),
    Calendar,
    Editor,
}

/// How many of some levels are solved. Side levels count only in `side` and `side_solved`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SolvedCount {
    pub challenges: usize,
    pub solved: usize,
    pub perfect: usize,
    pub side: usize,
    pub side_solved: usize,
}

impl<'a> Journey<'a> {
    /// What the player has done in the entry's puzzle or race.
    pub fn record(self, entry: &PackEntry) -> Option<&'a Record> {
        self.progress.record(entry.challenge()?)
    }

    pub fn is_solved(self, entry: &PackEntry) -> bool {
        self.record(entry).is_some_and(|record| record.solved)
    }

    /// Whether the player has yet to open any level of `pack`.
    pub fn is_new(self, pack: &Pack) -> bool {
        !pack.levels().any(|level| {
            self.progress.record(level).is_some()
                || self.progress.last_played() == Some(&level.fingerprint())
        })
    }

    pub fn count(self, entries: impl Iterator<Item = PackEntry>) -> SolvedCount {
        let mut count = SolvedCount::default();
        for entry in entries.filter(|entry| entry.challenge().is_some()) {
            let record = self.record(&entry);
            let solved = usize::from(record.is_some_and(|record| record.solved));
            if entry.file().side {
                count.side += 1;
                count.side_solved += solved;
            } else {
                count.challenges += 1;
                count.solved += solved;
                count.perfect += usize::from(record.is_some_and(|record| record.perfect));
            }
        }
        count
    }

    /// The challenge to go on with, which is never a side level. It is in the pack last played if
    /// that is unfinished, or else in one that is half done, or else in the campaign. The bundled
    /// extras wait until the campaign is done.
    pub fn resume(self) -> Option<PackEntry> {
        let packs = self.catalogue.packs().iter();
        let main = packs.filter(|pack| is_chapter(pack) || pack.origin != Origin::Bundled);
        let is_begun = |pack: &&Arc<Pack>| PackEntry::all_of(pack).any(|it| self.is_solved(&it));
        let go_on = |last: Option<PackEntry>| self.first_unsolved_from(&last?);
        let begun = main.clone().filter(is_begun);
        go_on(self.last_played(main.flat_map(PackEntry::all_of)))
            .or_else(|| self.first_unsolved(begun.flat_map(|pack| self.course(pack))))
            .or_else(|| self.first_unsolved(self.catalogue.campaign()))
            .or_else(|| go_on(self.last_played(self.catalogue.entries())))
    }

    /// The level of the campaign that the player has got to. With all solved, that is the last.
    pub fn reached(self) -> Option<PackEntry> {
        let campaign = || self.catalogue.campaign();
        let from = self.last_played(campaign()).or_else(|| campaign().next())?;
        self.first_unsolved_from(&from)
            .or_else(|| campaign().last())
    }

    /// Where to go from `session`, whose level is over. Only a win leads to the ending.
    pub(super) fn next(self, session: &Session, is_won: bool) -> Next {
        let entry = match &session.source {
            Source::Pack(entry) => entry,
            Source::Endless(recipe) => return Next::Another(*recipe),
            Source::Daily(_) => return Next::Calendar,
            Source::Playtest(_) => return Next::Editor,
            Source::File(_) | Source::Loose => return Next::List(None),
        };
        let in_campaign = is_chapter(&entry.pack);
        let (mut earlier, mut later) = self.split_at(entry);
        let is_on_path = |other: &PackEntry| other.level().is_some() && !other.file().side;
        earlier.retain(is_on_path);
        later.retain(|other| other != entry && is_on_path(other));
        if in_campaign && later.is_empty() && is_won && session.is_as_written() {
            return Next::Ending;
        }
        // A board to watch is never solved, so it waits only for those who have yet to pass it.
        let waiting = later.iter().find(|other| !self.is_solved(other)).cloned();
        let next = waiting
            .map(|next| self.after_meeting_sister(next))
            .or_else(|| self.first_unsolved(earlier.into_iter()))
            .or_else(|| later.first().cloned());
        match next {
            Some(next) if next.pack.id == entry.pack.id => Next::Level(next),
            Some(next) if later.contains(&next) => Next::Chapter,
            _ if in_campaign => Next::Map,
            _ => Next::List(Some(entry.pack.id.clone())),
        }
    }

    /// The entries that are played through with `pack`'s: the whole campaign, if it is a chapter.
    fn course(self, pack: &Arc<Pack>) -> Vec<PackEntry> {
        if is_chapter(pack) {
            self.catalogue.campaign().collect()
        } else {
            PackEntry::all_of(pack).collect()
        }
    }

    /// The entries of `entry`'s course that come before it, and the rest.
    fn split_at(self, entry: &PackEntry) -> (Vec<PackEntry>, Vec<PackEntry>) {
        let mut earlier = self.course(&entry.pack);
        let at = earlier.iter().position(|other| other == entry);
        let rest = earlier.split_off(at.unwrap_or(0));
        (earlier, rest)
    }

    fn first_unsolved_from(self, entry: &PackEntry) -> Option<PackEntry> {
        let (earlier, rest) = self.split_at(entry);
        let next = self.first_unsolved(rest.into_iter().chain(earlier))?;
        Some(self.after_meeting_sister(next))
    }

    /// `next`, unless it has the sister and the chapter that introduces her was passed over.
    fn after_meeting_sister(self, next: PackEntry) -> PackEntry {
        let has_sister = |entry: &PackEntry| entry.level().is_some_and(|it| it.has_sister());
        let first = self.catalogue.campaign().find(has_sister);
        let is_early = is_chapter(&next.pack) && has_sister(&next);
        first
            .filter(|first| is_early && self.is_new(&first.pack))
            .unwrap_or(next)
    }

    fn first_unsolved(self, mut entries: impl Iterator<Item = PackEntry>) -> Option<PackEntry> {
        entries.find(|entry| {
            !entry.file().side && entry.challenge().is_some() && !self.is_solved(entry)
        })
    }

    fn last_played(self, mut entries: impl Iterator<Item = PackEntry>) -> Option<PackEntry> {
        let last = self.progress.last_played()?;
        entries.find(|entry| {
            entry
                .challenge()
                .is_some_and(|level| level.fingerprint() == last)
        })
    }
}
