//! The level being edited, and its file: opening, saving, and leaving with nothing lost.

use std::mem;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::edits::{Edit, Editor, Field};
use super::{AuthorData, Destination, EditingCommand, EditingEffect, FileRequest, Opened, Unsaved};
use crate::level::{Draft, Level, Problem, Puzzle};
use crate::phrase;
use crate::rules::Sea;
use crate::store::{LevelFile, PackId, StoreError, Written};

#[derive(Debug)]
pub struct Document {
    editor: Editor,
    file: Option<LevelFile>,
    file_state: FileState,
    /// What a level with no file began as. Until it differs from that, there is nothing to lose.
    began_as: Draft,
    /// The pack that a level with no file was begun in.
    begun_in: Option<PackId>,
    /// Where the author was going when they chose to save.
    after_saving: Option<Destination>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum FileState {
    AsRead,
    /// The file has gone, or no longer holds a level.
    Lost,
    /// The work was recovered after a crash, and the file may have changed since it was done.
    Recovered,
}

impl Default for Document {
    fn default() -> Self {
        Self::untitled(Editor::blank())
    }
}

impl Deref for Document {
    type Target = Editor;

    fn deref(&self) -> &Editor {
        &self.editor
    }
}

impl DerefMut for Document {
    fn deref_mut(&mut self) -> &mut Editor {
        &mut self.editor
    }
}

impl Document {
    fn untitled(draft: Draft) -> Self {
        Self {
            editor: Editor::new(draft.clone()),
            file: None,
            file_state: FileState::AsRead,
            began_as: draft,
            begun_in: None,
            after_saving: None,
        }
    }

    fn of_file(file: LevelFile) -> Self {
        let mut document = Self::untitled(file.saved().clone());
        document.set_file(Some(file));
        document
    }

    pub fn file(&self) -> Option<&LevelFile> {
        self.file.as_ref()
    }

    /// The pack that the level is in, or was begun in.
    pub fn pack(&self) -> Option<PackId> {
        let of_file = self.file.as_ref().map(|file| file.id().pack());
        of_file.or_else(|| self.begun_in.clone())
    }

    pub fn is_unsaved(&self) -> bool {
        self.file_state != FileState::AsRead || self.is_edited()
    }

    pub fn level(&self) -> Result<Arc<Level>, Problem> {
        Level::new(self.draft().clone()).map(Arc::new)
    }

    /// A valid puzzle as the solver is to see it, without its paused goals.
    pub(super) fn puzzle(&self) -> Option<(Sea, Puzzle)> {
        let puzzle = self.draft().challenge.puzzle()?;
        Some(
            self.aids()
                .without_paused(self.level().ok()?.start(), puzzle),
        )
    }

    /// The index in the level of each goal that the solver sees.
    pub fn active_goals(&self) -> impl Iterator<Item = usize> {
        let all = 0..self.draft().challenge.goals().len();
        all.filter(|index| !self.aids().paused.contains(index))
    }

    /// What a crash would lose.
    pub(super) fn unsaved(&self) -> Option<Unsaved> {
        self.is_unsaved().then(|| Unsaved {
            draft: self.draft().clone(),
            file: self.file.as_ref().map(|file| file.id().clone()),
            notes: self.aids().to_notes(),
        })
    }

    fn is_edited(&self) -> bool {
        self.draft() != self.file.as_ref().map_or(&self.began_as, LevelFile::saved)
    }

    /// Saving RON over BOJ text would break the program that reads it, so that is edited as a copy.
    fn set_file(&mut self, file: Option<LevelFile>) {
        self.file = file.filter(LevelFile::is_ron);
        self.file_state = FileState::AsRead;
    }

    /// Carries out a command about files or leaving.
    pub(super) fn handle(
        &mut self,
        command: &EditingCommand,
        author: AuthorData,
        effects: &mut Vec<EditingEffect>,
    ) {
        let draft = self.draft().clone();
        match command.clone() {
            EditingCommand::Go(to) if to != Destination::Resume && self.is_unsaved() => {
                effects.push(EditingEffect::AskToSave(to));
            }
            EditingCommand::Go(to) | EditingCommand::Discard(to) => self.go(to, author, effects),
            EditingCommand::Load(loaded) => self.load(loaded, author, effects),
            EditingCommand::Save(then) => {
                self.after_saving = then;
                effects.push(match (self.file.clone(), self.file_state) {
                    (Some(file), FileState::Recovered) => {
                        FileRequest::SaveWithBackup(file, draft).into()
                    }
                    (Some(file), _) => FileRequest::Save(file, draft).into(),
                    (None, _) => EditingEffect::AskName,
                });
            }
            EditingCommand::SaveAs => {
                self.after_saving = None;
                effects.push(EditingEffect::AskName);
            }
            EditingCommand::SaveInstead => effects.push(EditingEffect::AskName),
            EditingCommand::Forget(abandoned_draft) => {
                effects.push(EditingEffect::Forget(abandoned_draft))
            }
            EditingCommand::Overwrite => effects.push(match self.file.clone() {
                Some(file) => FileRequest::Overwrite(file, draft).into(),
                None => EditingEffect::AskName,
            }),
            EditingCommand::SaveNew { name, pack } => {
                self.apply(Edit::SetText(Field::Name, name));
                effects.push(FileRequest::Create(pack, self.draft().clone()).into());
            }
            EditingCommand::SaveElsewhere { name } => {
                self.apply(Edit::SetText(Field::Name, name));
                effects.push(EditingEffect::AskPlace);
            }
            EditingCommand::SaveTo(id) => effects.push(FileRequest::SaveAs(id, draft).into()),
            EditingCommand::Saved(Ok(written)) => self.finish_saving(written, author, effects),
            EditingCommand::Saved(Err(error)) => effects.push(EditingEffect::SaveFailed(error)),
            EditingCommand::Compared {
                was,
                now: Some(now),
            } if self.file() == Some(&was) => {
                self.take_in_change(now, effects);
            }
            EditingCommand::TakeTheirs(file) => self.take_theirs(file, effects),
            _ => {}
        }
    }

    fn go(&mut self, to: Destination, author: AuthorData, effects: &mut Vec<EditingEffect>) {
        let blank = Draft {
            author: author.name.to_owned(),
            ..Editor::blank()
        };
        let open = |id, otherwise| FileRequest::Open { id, otherwise }.into();
        effects.push(match to {
            Destination::Resume => {
                let is_unused = self.file.is_none() && !self.can_undo() && !self.can_redo();
                if is_unused && *self.draft() == Editor::blank() {
                    *self = Self {
                        begun_in: self.begun_in.take(),
                        ..Self::untitled(blank)
                    };
                    if let Some(last) = author.designs.last().filter(|_| self.begun_in.is_none()) {
                        return effects.push(FileRequest::Reopen(last).into());
                    }
                }
                EditingEffect::Show
            }
            Destination::New(pack) => {
                self.apply(Edit::Replace(blank.clone()));
                self.set_file(None);
                self.began_as = blank;
                self.begun_in = pack;
                EditingEffect::Show
            }
            Destination::Level(level, None) => {
                *self = Self::untitled(level.draft().clone());
                EditingEffect::Show
            }
            Destination::Level(level, Some(id)) => open(id, Some(level)),
            Destination::File(id) => open(id, None),
            Destination::Neighbour(which) => FileRequest::OpenNeighbour(which).into(),
            Destination::Recover(abandoned_draft) => FileRequest::Recover(abandoned_draft).into(),
            // The file is let go of, since My levels may now rename, move or delete it.
            Destination::Back => EditingEffect::Leave(mem::take(self).pack()),
            Destination::Quit => {
                // Otherwise the work would be offered for recovery at the next start.
                *self = Self::default();
                EditingEffect::Quit
            }
        });
    }

    fn load(&mut self, loaded: Opened, author: AuthorData, effects: &mut Vec<EditingEffect>) {
        match loaded {
            Opened::File(file) => {
                *self = Self::of_file(file);
                let notes = author.designs.notes(self.draft());
                self.restore_notes(&notes);
            }
            Opened::Nothing => {}
            Opened::Copy(draft) => *self = Self::untitled(draft),
            Opened::Recovered(abandoned_draft, file) => {
                *self = file.map_or_else(Self::default, Self::of_file);
                let saved_notes = author.designs.notes(self.draft());
                self.restore_notes(&saved_notes);
                self.apply(Edit::Replace(abandoned_draft.draft.clone()));
                self.restore_notes(&abandoned_draft.notes);
                if self.file.is_some() {
                    self.file_state = FileState::Recovered;
                }
                effects.extend([
                    EditingEffect::Keep(self.unsaved()),
                    EditingEffect::Forget(*abandoned_draft),
                ]);
            }
            Opened::NoNeighbour => {
                effects.push(EditingEffect::Say(phrase!("editor-no-neighbour")));
                return;
            }
        }
        effects.push(EditingEffect::Show);
    }

    fn finish_saving(
        &mut self,
        written: Written,
        author: AuthorData,
        effects: &mut Vec<EditingEffect>,
    ) {
        let notice = match &written.backup {
            Some(backup) => phrase!("saved-with-backup", backup = backup.to_string()),
            None if written.changed => phrase!("saved-as", file = written.file.id().file_name()),
            None => phrase!("editor-saved"),
        };
        effects.extend([EditingEffect::Say(notice), EditingEffect::LibraryChanged]);
        self.set_file(Some(written.file));
        // An edit may have been made while the file was being written.
        if let Some(to) = self.after_saving.take() {
            self.handle(&EditingCommand::Go(to), author, effects);
        }
    }

    fn take_in_change(
        &mut self,
        now: Result<LevelFile, StoreError>,
        effects: &mut Vec<EditingEffect>,
    ) {
        match now {
            Ok(file) if self.is_edited() => effects.push(EditingEffect::AskWhichToKeep(file)),
            Ok(file) => self.take_theirs(file, effects),
            Err(error) => {
                self.file_state = FileState::Lost;
                effects.push(EditingEffect::Say(error.phrase()));
            }
        }
    }

    fn take_theirs(&mut self, file: LevelFile, effects: &mut Vec<EditingEffect>) {
        let notes = self.aids().to_notes();
        self.apply(Edit::Replace(file.saved().clone()));
        self.restore_notes(&notes);
        self.set_file(Some(file));
        effects.push(EditingEffect::Say(phrase!("file-reloaded")));
    }
}
