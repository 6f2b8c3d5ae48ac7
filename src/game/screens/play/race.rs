//! A race: the player steers, and the greedy shark's ghost takes a step for each of theirs.

use bevy::prelude::*;

use super::current::{Current, LevelProgress};
use super::finish::Finish;
use super::race_history::RaceHistory;
use crate::game::board::{BoardCamera, BoardPointer, Burst, Cursor};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::simulation::{
    GhostPath, LoadSimulation, MoveQueue, SetClock, Simulation, Speed, TickOnce,
};
use crate::game::state::{PlayMode, remove, reset};
use crate::rules::{Outcome, Race};

pub(super) fn plugin(app: &mut App) {
    let racing = || in_state(PlayMode::Race);
    app.add_systems(OnEnter(PlayMode::Race), begin)
        .add_systems(
            OnExit(PlayMode::Race),
            (remove::<RaceHistory>, reset::<GhostPath>),
        )
        .add_systems(
            Update,
            keep_score
                .in_set(GameSystems::Logic)
                .run_if(racing().and_then(resource_changed::<Simulation>)),
        )
        .add_observer(steer.run_if(racing()))
        .add_observer(undo.run_if(racing()))
        .add_observer(swim_to.run_if(racing()));
}

fn begin(current: Res<Current>, progress: LevelProgress, mut commands: Commands) {
    let start = current.level.start();
    let saved = progress.record().map(|record| record.moves());
    let resumed = Race::resumed(start.clone(), &saved.unwrap_or_default());
    // A race that was finished starts afresh.
    let moves = if resumed.is_over() {
        &[]
    } else {
        resumed.moves()
    };
    let history = RaceHistory::new(Outcome::of(start), moves.to_vec());
    commands.insert_resource(GhostPath::of(&history.hunt));
    commands.trigger(LoadSimulation(Simulation::Race(history.race()), default()));
    commands.insert_resource(history);
}

fn steer(
    action: On<Action>,
    (simulation, mut moves, mut cursor): (Res<Simulation>, ResMut<MoveQueue>, ResMut<Cursor>),
    mut commands: Commands,
) {
    let Some((dir, sea)) = action.dir().zip(simulation.sea()) else {
        return;
    };
    (cursor.cell, cursor.by_keys, moves.0) = (None, true, [dir].into());
    commands.trigger(TickOnce);
    let from = sea.shark().cell;
    if !sea.step(from, dir).is_passable() {
        let barrier = Some(sea.barrier(from, dir)).filter(|&cell| sea.board().contains(cell));
        commands.trigger(Burst::Refusal(barrier.unwrap_or(from)));
    }
}

fn undo(action: On<Action>, mut history: ResMut<RaceHistory>, mut commands: Commands) {
    match *action {
        Action::Undo => history.undo(),
        Action::Redo => history.redo(),
        Action::Restart => history.restart(),
        _ => return,
    }
    commands.trigger(LoadSimulation(Simulation::Race(history.race()), default()));
}

fn swim_to(
    pointer: On<BoardPointer>,
    simulation: Res<Simulation>,
    mut moves: ResMut<MoveQueue>,
    mut commands: Commands,
) {
    let (BoardPointer::Press(cell, PointerButton::Primary), Simulation::Race(race)) =
        (*pointer, &*simulation)
    else {
        return;
    };
    let Some(route) = race.route_to(cell) else {
        return commands.trigger(Burst::Refusal(cell));
    };
    moves.0 = route.into();
    commands.trigger(pace(&moves));
    commands.trigger(SetClock::Run);
}

/// A clicked route is swum faster while much of it is left.
fn pace(moves: &MoveQueue) -> SetClock {
    SetClock::Speed(Speed::new(if moves.len() > 12 { 4 } else { 2 }))
}

fn keep_score(
    (simulation, queue, finish): (Res<Simulation>, Res<MoveQueue>, Option<Res<Finish>>),
    (mut history, mut progress): (ResMut<RaceHistory>, LevelProgress),
    mut camera: ResMut<BoardCamera>,
    mut commands: Commands,
) {
    let Simulation::Race(race) = &*simulation else {
        return;
    };
    commands.trigger(pace(&queue));
    history.catch_up(race.moves());
    if !history.is_added() {
        let moves = race.moves().to_vec();
        progress.change(move |progress, level| progress.keep_moves(level, &moves));
    }
    camera.reveal(race.sea().shark().cell);
    let (score, hunt) = (race.score(), history.hunt.score());
    match (race.is_over(), finish) {
        (true, None) => commands.insert_resource(Finish::Raced { score, hunt }),
        (false, Some(_)) => commands.remove_resource::<Finish>(),
        _ => {}
    }
}
