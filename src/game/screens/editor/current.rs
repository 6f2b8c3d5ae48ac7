//! The level being edited: putting it on the board, and telling it what the jobs and its file have done.

use bevy::prelude::*;

use crate::editing::edits::Edit;
use crate::editing::{Editing, EditingCommand, FileRequest};
use crate::game::data::DataStore;
use crate::game::platform::{RunningJobs, Tasks, fresh_seed};
use crate::game::schedule::GameSystems;
use crate::game::simulation::{LoadSimulation, Simulation};
use crate::game::state::{Screen, reset};
use crate::game::ui::{ButtonSpec, Wait, WaitCommands};
use crate::rules::{Pair, Shark, Symbol};
use crate::store::{LevelFile, LevelId, Watcher};

pub(super) fn plugin(app: &mut App) {
    let hide = |mut commands: Commands| commands.trigger(EditingCommand::Hide);
    app.insert_resource(CurrentEditing(Editing::new(fresh_seed())))
        .init_resource::<FileWatch>()
        .add_systems(OnEnter(Screen::Editor), show_on_board)
        .add_systems(
            OnExit(Screen::Editor),
            (hide, reset::<FileWatch>, reset::<RunningJobs>),
        )
        .add_systems(
            Update,
            (run_jobs, watch_file)
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Editor)),
        );
}

/// Only an [`EditingCommand`] changes it. It lasts through a playtest, undo history and all.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct CurrentEditing(Editing);

#[derive(Resource, Default)]
struct FileWatch {
    id: Option<LevelId>,
    watcher: Watcher,
}

pub(super) fn edit_button(edit: Edit) -> ButtonSpec {
    ButtonSpec::sends(EditingCommand::Edit(edit))
}

pub(super) fn show_on_board(editing: Res<CurrentEditing>, mut commands: Commands) {
    let (draft, trial) = (editing.document().draft(), editing.document().trial());
    let (mut board, mut starts) = (draft.board.clone(), draft.starts());
    for (&cell, piece) in &trial {
        match piece.symbol() {
            Symbol::Tile(tile) => board[cell] = tile,
            Symbol::Start(by) => starts[by] = Some(cell),
        }
    }
    let sizes = Pair {
        shark: draft.shark_size,
        sister: draft.sister_size,
    };
    let hunters = Pair::from_fn(|by| Some(Shark::new(starts[by]?, sizes[by].max(1))));
    commands.trigger(LoadSimulation(Simulation::Still { board, hunters }, trial));
}

pub(super) fn send_to_store(request: FileRequest, commands: &mut Commands) {
    commands.wait_for_store(
        |store| request.run(store),
        |reply, commands| commands.trigger(reply),
    );
}

fn run_jobs(
    editing: Res<CurrentEditing>,
    tasks: Res<Tasks>,
    mut jobs: ResMut<RunningJobs>,
    mut commands: Commands,
) {
    for (job, answer) in jobs.update(editing.jobs(), &tasks) {
        commands.trigger(EditingCommand::Answer(job, answer));
    }
}

fn watch_file(
    editing: Res<CurrentEditing>,
    store: Res<DataStore>,
    tasks: Res<Tasks>,
    waits: Query<(), With<Wait>>,
    mut watch: ResMut<FileWatch>,
    mut commands: Commands,
) {
    // A save that is under way would be taken for another program's.
    if !waits.is_empty() {
        return;
    }
    let file = editing.document().file();
    let id = file.map(LevelFile::id);
    let is_new = id != watch.id.as_ref();
    if is_new {
        watch.id = id.cloned();
        watch.watcher = id
            .map(|id| store.watch_level(id, tasks.wake()))
            .unwrap_or_default();
    }
    // A new watch starts with a look, since the file may have changed during a playtest.
    if let Some(file) = file.filter(|_| is_new || watch.watcher.poll()) {
        send_to_store(FileRequest::Compare(file.clone()), &mut commands);
    }
}
