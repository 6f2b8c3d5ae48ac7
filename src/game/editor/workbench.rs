//! The level being edited. It stays here through a playtest, undo history and all.

use std::sync::Arc;

use bevy::prelude::*;

use super::hand::Hand;
use crate::edit::{Edit, Editor};
use crate::game::Frame;
use crate::game::screens::Screen;
use crate::game::simulation::{Load, Simulation};
use crate::game::ui::Control;
use crate::level::{Draft, Level, Problem};
use crate::rules::Shark;
use crate::storage::LevelFile;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Workbench::untitled(Editor::blank()))
        .add_systems(OnEnter(Screen::Editor), |mut bench: ResMut<Workbench>| {
            bench.set_changed()
        })
        .add_systems(
            Update,
            show_on_board
                .in_set(Frame::Play)
                .run_if(in_state(Screen::Editor).and_then(resource_changed::<Workbench>)),
        );
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Workbench {
    #[deref]
    editor: Editor,
    pub file: Option<LevelFile>,
    /// What a level with no file began as. Until it differs from that, there is nothing to lose.
    pub began_as: Draft,
    /// The file may not hold what it was read as: it has gone, or been spoilt, or this work was
    /// recovered from before its last change.
    pub file_in_doubt: bool,
}

impl Workbench {
    pub fn untitled(draft: Draft) -> Self {
        Self {
            editor: Editor::new(draft.clone()),
            file: None,
            began_as: draft,
            file_in_doubt: false,
        }
    }

    pub fn of_file(file: LevelFile) -> Self {
        let bench = Self::untitled(file.saved().clone());
        Self {
            file: Some(file),
            ..bench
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
}

/// A button that makes one edit.
pub(super) fn edit_button(edit: Edit) -> Control {
    Control::new(format!("{edit:?}"), move |world| {
        world.resource_mut::<Hand>().gesture = None;
        world.resource_mut::<Workbench>().apply(edit.clone());
    })
}

fn show_on_board(bench: Res<Workbench>, mut commands: Commands) {
    let draft = bench.draft();
    let shark = draft
        .shark
        .map(|cell| Shark::new(cell, draft.shark_size.max(1)));
    commands.trigger(Load(Simulation::Still {
        board: draft.board.clone(),
        shark,
    }));
}
