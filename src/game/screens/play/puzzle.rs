//! A puzzle in hand: its layout, undoing changes to it, and releasing the shark.

use std::sync::Arc;

use bevy::prelude::*;

use super::current::{Current, LevelProgress};
use super::timeline::Timeline;
use crate::game::board::Burst;
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::requests::{PlaySound, TryLayout};
use crate::game::session::Source;
use crate::game::simulation::{LoadSimulation, SetClock, Simulation, Speed};
use crate::game::state::{PlayMode, PuzzlePhase, remove};
use crate::level::{Layout, Puzzle};
use crate::rules::{Outcome, Piece, Sea};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayMode::Puzzle), begin)
        .add_systems(OnExit(PlayMode::Puzzle), remove::<PuzzleState>)
        .add_systems(OnEnter(PuzzlePhase::Placing), show_layout)
        .add_systems(OnEnter(PuzzlePhase::Released), release)
        .add_observer(change_layout)
        .add_observer(undo_or_release.run_if(in_state(PuzzlePhase::Placing)))
        .add_observer(return_to_layout.run_if(in_state(PuzzlePhase::Released)));
}

#[derive(Resource)]
pub(super) struct PuzzleState {
    pub puzzle: Puzzle,
    /// The board with no pieces.
    pub start: Sea,
    /// Every layout so far, of which `now` is on the board.
    history: Vec<Layout>,
    now: usize,
    /// The kind of piece that the next click places.
    pub held: Option<Piece>,
    /// The hunt that was last released.
    pub last_hunt: Option<Arc<Outcome>>,
}

#[derive(Event)]
pub(super) enum ChangeLayout {
    To(Layout),
    Undo,
    Redo,
}

impl PuzzleState {
    pub fn layout(&self) -> &Layout {
        &self.history[self.now]
    }

    /// The layout that the one on the board replaced.
    pub fn previous(&self) -> Option<&Layout> {
        self.history.get(self.now.checked_sub(1)?)
    }

    pub fn sea(&self, layout: &Layout) -> Sea {
        self.start.with_pieces(layout.clone())
    }

    pub fn unused(&self) -> Vec<Piece> {
        self.puzzle.unused(self.layout())
    }

    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        (self.now > 0, self.now + 1 < self.history.len())
    }
}

fn begin(
    current: Res<Current>,
    progress: LevelProgress,
    settings: Res<Persistent<Settings>>,
    mut commands: Commands,
) {
    let (level, start) = (&current.level, current.level.start().clone());
    let puzzle = level.challenge.puzzle().cloned().unwrap_or_default();
    let saved = match &current.source {
        Source::Playtest(trial) => Some(trial.clone()),
        _ => progress.record().map(|record| record.layout()),
    };
    let layout = saved.filter(|layout| puzzle.allows(&start, layout));
    let layout = layout.unwrap_or_default();
    commands.trigger(SetClock::Speed(Speed::new(settings.speed)));
    commands.insert_resource(PuzzleState {
        held: puzzle.unused(&layout).first().copied(),
        puzzle,
        start,
        history: vec![layout],
        now: 0,
        last_hunt: None,
    });
}

fn show_layout(state: Res<PuzzleState>, mut commands: Commands) {
    let still = Simulation::still(&state.sea(state.layout()));
    commands.trigger(LoadSimulation(still, state.layout().clone()));
}

pub(super) fn release(mut state: ResMut<PuzzleState>, mut commands: Commands) {
    let hunt = Arc::new(Outcome::of(&state.sea(state.layout())));
    state.last_hunt = Some(hunt.clone());
    Timeline(hunt, state.layout().clone()).start(&mut commands);
}

fn undo_or_release(action: On<Action>, mut commands: Commands) {
    match *action {
        Action::Undo => commands.trigger(ChangeLayout::Undo),
        Action::Redo => commands.trigger(ChangeLayout::Redo),
        Action::ClearPieces => commands.trigger(ChangeLayout::To(Layout::new())),
        Action::Release => commands.set_state(PuzzlePhase::Released),
        _ => {}
    }
}

fn return_to_layout(action: On<Action>, mut commands: Commands) {
    if *action == Action::Restart {
        commands.set_state(PuzzlePhase::Placing);
    }
}

/// Carries a change to the board, the ear and the saved progress.
fn change_layout(
    change: On<ChangeLayout>,
    (mut state, mut progress): (ResMut<PuzzleState>, LevelProgress),
    current: Res<Current>,
    mut commands: Commands,
) {
    let (before, now) = (state.layout().clone(), state.now);
    state.now = match (change.event(), state.can_undo_and_redo()) {
        (ChangeLayout::To(layout), _) if *layout != before => {
            state.history.splice(now + 1.., [layout.clone()]);
            now + 1
        }
        (ChangeLayout::Undo, (true, _)) => now - 1,
        (ChangeLayout::Redo, (_, true)) => now + 1,
        _ => return,
    };
    let (after, unused) = (state.layout().clone(), state.unused());
    let added = after
        .iter()
        .find(|(cell, piece)| before.get(cell) != Some(piece));
    let removed = before.iter().find(|(cell, _)| !after.contains_key(cell));
    // A piece that is taken back is the one in hand.
    let taken_back = removed.filter(|_| after.len() + 1 == before.len());
    let held = taken_back.map(|(_, &piece)| piece).or(state.held);
    state.held = held
        .filter(|held| unused.contains(held))
        .or(unused.first().copied());

    commands.trigger(added.map_or(PlaySound::Lift, |_| PlaySound::PutDown));
    if let Some((&cell, _)) = added.or(removed) {
        commands.trigger(Burst::Splash(cell));
    }
    commands.run_system_cached(show_layout);
    if let Source::Playtest(_) = current.source {
        commands.trigger(TryLayout(after.clone()));
    }
    progress.change(move |progress, level| progress.keep_layout(level, &after));
}
