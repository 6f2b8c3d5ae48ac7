//! The level that is being played: entering it, pacing it, and keeping up with its file.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::Swimmer;
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::platform::{FileWatcher, KeepAwake, Tasks};
use crate::game::requests::{Notice, OpenEditor, PlayLevel};
use crate::game::schedule::GameSystems;
use crate::game::session::{Session, Source};
use crate::game::simulation::{Clock, SetClock, Shark};
use crate::game::state::{PlayMode, PuzzlePhase, Screen, remove, reset};
use crate::game::ui::Modal;
use crate::level::{Level, Mode};
use crate::phrase;
use crate::store::{LevelFile, Progress, Record, StoreError};

pub(super) fn plugin(app: &mut App) {
    let stop_clock = |mut commands: Commands| commands.trigger(SetClock::Reset);
    app.add_systems(OnEnter(Screen::Play), (begin, note_last_played).chain())
        .add_systems(
            OnExit(Screen::Play),
            (remove::<Current>, reset::<KeepAwake>, stop_clock),
        )
        .add_systems(
            Update,
            (reload, pace)
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Play)),
        )
        .add_observer(enter)
        .add_observer(edit.run_if(in_state(Screen::Play)));
}

#[derive(Resource, Deref)]
pub(super) struct Current(#[deref] Session, FileWatcher);

impl Current {
    /// Whether the whole board is too much to take in closely.
    pub fn is_large(&self) -> bool {
        self.level.board.rows().max(self.level.board.cols()) > 12
    }
}

/// Held back until the old screen has gone, so that its systems never see the new level.
#[derive(Resource)]
pub(super) struct Upcoming(Session);

/// The player's progress in the current level. A playtest has none, and leaves none.
#[derive(SystemParam)]
pub(super) struct LevelProgress<'w> {
    current: Res<'w, Current>,
    progress: ResMut<'w, Persistent<Progress>>,
}

impl LevelProgress<'_> {
    fn level(&self) -> Option<&Arc<Level>> {
        (!matches!(self.current.source, Source::Playtest(_))).then_some(&self.current.level)
    }

    /// In every level.
    pub fn all(&self) -> &Progress {
        &self.progress
    }

    pub fn record(&self) -> Option<&Record> {
        self.progress.record(self.level()?)
    }

    pub fn change(&mut self, change: impl Fn(&mut Progress, &Level) + Send + 'static) {
        if let Some(level) = self.level().cloned() {
            self.progress
                .change(move |progress| change(progress, &level));
        }
    }
}

/// Every state is entered afresh, even those that the last level was in.
fn enter(play: On<PlayLevel>, mut commands: Commands) {
    commands.insert_resource(Upcoming(play.0.clone()));
    commands.set_state(Screen::Play);
    commands.set_state(PuzzlePhase::Placing);
    commands.set_state(match play.0.mode() {
        Mode::Watch => PlayMode::Watch,
        Mode::Puzzle => PlayMode::Puzzle,
        Mode::Race => PlayMode::Race,
    });
}

pub(super) fn begin(upcoming: Res<Upcoming>, tasks: Res<Tasks>, mut commands: Commands) {
    let watcher = FileWatcher::new(&tasks, upcoming.0.path().map(ToOwned::to_owned));
    commands.insert_resource(Current(upcoming.0.clone(), watcher));
    commands.remove_resource::<Upcoming>();
}

fn note_last_played(current: Res<Current>, mut progress: LevelProgress) {
    if matches!(current.source, Source::Pack(_))
        && current.is_as_written()
        && current.mode() != Mode::Watch
    {
        progress.change(Progress::set_last_played);
    }
}

/// The shark waits while a menu covers it, pauses as it grows, and is worth drawing while it swims.
pub(super) fn pace(
    modals: Query<(), With<Modal>>,
    shark: Query<&Swimmer, With<Shark>>,
    (clock, current, settings): (Res<Clock>, Res<Current>, Res<Persistent<Settings>>),
    mut awake: ResMut<KeepAwake>,
    mut commands: Commands,
) {
    let has_time = !clock.is_hurried() && !settings.reduced_motion && current.mode() != Mode::Race;
    commands.trigger(SetClock::Hold(!modals.is_empty()));
    commands.trigger(SetClock::Linger(
        has_time && shark.iter().any(Swimmer::is_growing),
    ));
    awake.0 = clock.is_running();
}

fn edit(action: On<Action>, current: Res<Current>, mut commands: Commands) {
    if *action == Action::Edit {
        commands.trigger(match current.source {
            Source::Playtest(_) => OpenEditor::Resume,
            _ => OpenEditor::Level(
                current.original.clone(),
                current.path().map(ToOwned::to_owned),
            ),
        });
    }
}

/// A level that is changed in another program starts again as it now is.
fn reload(current: Res<Current>, mut commands: Commands) {
    let Some(path) = current.path().filter(|_| current.1.poll()) else {
        return;
    };
    let notice = match LevelFile::open(path).map(|(_, draft)| Level::new(draft)) {
        Ok(Ok(level)) if level != *current.original => {
            let (level, mut source) = (Arc::new(level), current.source.clone());
            if let Source::Pack(entry) = &mut source {
                Arc::make_mut(&mut entry.pack).entries[entry.index].level = Ok(level.clone());
            }
            let session = Session::new(level, source);
            commands.trigger(PlayLevel(match current.is_as_written() {
                true => session,
                false => session.in_mode(current.mode()),
            }));
            phrase!("file-reloaded")
        }
        Ok(Err(problem)) => phrase!("verdict-problem", problem = problem.phrase()),
        Err(error @ StoreError::Invalid { .. }) => error.phrase(),
        // A file that has gone, or holds several levels, leaves the one on screen as it is.
        _ => return,
    };
    commands.trigger(Notice::Brief(notice));
}
