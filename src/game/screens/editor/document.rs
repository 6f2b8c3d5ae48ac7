//! The level being edited. It stays here through a playtest, undo history and all.

use std::sync::Arc;

use bevy::prelude::*;

use crate::editing::{Edit, Editor};
use crate::game::input::CancelGestures;
use crate::game::requests::{Notice, TryLayout};
use crate::game::schedule::GameSystems;
use crate::game::simulation::{LoadSimulation, Simulation};
use crate::game::state::Screen;
use crate::game::ui::ButtonSpec;
use crate::level::{Draft, Level, Problem, Puzzle};
use crate::phrase;
use crate::rules::{Sea, Shark};
use crate::store::LevelFile;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Document>()
        .add_observer(make)
        .add_observer(|tried: On<TryLayout>, mut document: ResMut<Document>| {
            document.try_out(tried.0.clone())
        })
        .add_systems(OnEnter(Screen::Editor), |mut document: ResMut<Document>| {
            document.set_changed()
        })
        .add_systems(
            Update,
            show_on_board
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Editor).and_then(resource_changed::<Document>)),
        );
}

#[derive(Resource, Deref, DerefMut)]
pub struct Document {
    #[deref]
    editor: Editor,
    pub file: Option<LevelFile>,
    /// What a level with no file began as. Until it differs from that, there is nothing to lose.
    pub began_as: Draft,
    /// The file may not hold what it was read as: it has gone, or been spoilt, or this work was
    /// recovered from before its last change.
    pub file_in_doubt: bool,
}

impl Default for Document {
    fn default() -> Self {
        Self::untitled(Editor::blank())
    }
}

impl Document {
    pub fn untitled(draft: Draft) -> Self {
        Self {
            editor: Editor::new(draft.clone()),
            file: None,
            began_as: draft,
            file_in_doubt: false,
        }
    }

    pub fn of_file(file: LevelFile) -> Self {
        let document = Self::untitled(file.saved().clone());
        Self {
            file: Some(file),
            ..document
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.file_in_doubt || self.is_edited()
    }

    pub fn is_edited(&self) -> bool {
        self.draft() != self.file.as_ref().map_or(&self.began_as, LevelFile::saved)
    }

    pub fn set_file(&mut self, file: Option<LevelFile>) {
        (self.file, self.file_in_doubt) = (file, false);
    }

    pub fn level(&self) -> Result<Arc<Level>, Problem> {
        Level::new(self.draft().clone()).map(Arc::new)
    }

    /// A valid puzzle as the solver is to see it, without the goals that are switched off.
    pub fn puzzle(&self) -> Option<(Sea, Puzzle)> {
        let puzzle = self.draft().challenge.puzzle()?;
        Some(self.workings().unmuted(self.level().ok()?.start(), puzzle))
    }
}

/// Makes one edit.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Make(pub Edit);

pub(super) fn edit_button(edit: Edit) -> ButtonSpec {
    ButtonSpec::sends(Make(edit))
}

fn make(make: On<Make>, mut document: ResMut<Document>, mut commands: Commands) {
    commands.trigger(CancelGestures);
    let named = |document: &Document| {
        let goals = document.draft().challenge.goals().iter();
        goals.map(|goal| goal.cells().len()).sum::<usize>()
    };
    let before = named(&document);
    document.apply(make.0.clone());
    let can_crop = matches!(
        make.0,
        Edit::Shrink(_) | Edit::Resize { .. } | Edit::Move { .. }
    );
    if can_crop && let count @ 1.. = before.saturating_sub(named(&document)) {
        commands.trigger(Notice::Brief(phrase!("editor-goals-cropped", count)));
    }
}

fn show_on_board(document: Res<Document>, mut commands: Commands) {
    let (draft, trial) = (document.draft(), document.trial());
    let shark = draft
        .shark
        .map(|cell| Shark::new(cell, draft.shark_size.max(1)));
    let mut board = draft.board.clone();
    for (&cell, piece) in &trial {
        board[cell] = piece.tile();
    }
    commands.trigger(LoadSimulation(Simulation::Still { board, shark }, trial));
}
