//! Opening a level, applying commands to it, and carrying out their effects.

use bevy::prelude::*;

use super::current::{CurrentPlay, HuntKnown};
use crate::editing::{Destination, EditingCommand};
use crate::game::board::{BoardCamera, Burst, Cursor};
use crate::game::data::{
    DataStore, Earned, LastPlayed, LevelLibrary, Persistent, PlayerJourney, Settings,
};
use crate::game::platform::{Tasks, is_embedded};
use crate::game::requests::{Browse, GoTo, Notice, PlayLevel, PlaySound};
use crate::game::simulation::{
    LoadSimulation, MoveQueue, SetClock, ShownGhost, Simulation, Speed, TickOnce,
};
use crate::game::state::{PlayPhase, Screen, reset};
use crate::level::Mode;
use crate::phrase;
use crate::play::{Journey, Play, PlayCommand, PlayEffect, ProgressChange, Scene, Session, Source};
use crate::play::{Wardrobe, is_chapter, look_name};
use crate::rules::{Hunt, Race};
use crate::store::Progress;

pub(super) fn plugin(app: &mut App) {
    let stop_clock = |mut commands: Commands| commands.trigger(SetClock::Reset);
    app.init_resource::<CameFromList>()
        .add_systems(OnEnter(Screen::Play), begin)
        .add_systems(OnExit(Screen::Play), (stop_clock, reset::<ShownGhost>))
        .add_systems(Update, note_origin.run_if(state_changed::<Screen>))
        .add_observer(enter)
        .add_observer(apply.run_if(in_state(Screen::Play)));
}

/// The next level, held back until the old screen has gone so that its systems never see it.
#[derive(Resource)]
pub(super) struct Upcoming(Session);

/// Whether the plain list was the last way in. Otherwise a chapter's levels lead back to the map.
#[derive(Resource, Default)]
struct CameFromList(bool);

fn enter(request: On<PlayLevel>, mut last_played: ResMut<LastPlayed>, mut commands: Commands) {
    let session = request.0.clone();
    last_played.0 = session.entry().cloned().or(last_played.0.take());
    commands.set_state(Screen::Play);
    commands.set_state(match session.mode() {
        Mode::Watch => PlayPhase::Watching,
        Mode::Puzzle => PlayPhase::Placing,
        Mode::Race => PlayPhase::Racing,
    });
    commands.insert_resource(Upcoming(session));
}

pub(super) fn begin(
    upcoming: Res<Upcoming>,
    journey: PlayerJourney,
    settings: Res<Persistent<Settings>>,
    store: Res<DataStore>,
    tasks: Res<Tasks>,
    mut commands: Commands,
) {
    let (play, effects) = Play::new(upcoming.0.clone(), journey.get());
    commands.remove_resource::<Upcoming>();
    commands.insert_resource(CurrentPlay::new(play, &store, &tasks));
    commands.trigger(SetClock::Speed(Speed::new(settings.speed)));
    commands.run_system_cached_with(carry_out, effects);
}

fn apply(
    command: On<PlayCommand>,
    journey: PlayerJourney,
    mut play: ResMut<CurrentPlay>,
    mut cursor: ResMut<Cursor>,
    mut commands: Commands,
) {
    let was_placing = play.placing().is_some();
    commands.run_system_cached_with(carry_out, play.apply(&command, journey.get()));
    match (was_placing, play.placing().is_some()) {
        (true, false) => {
            cursor.cell = None;
            commands.set_state(PlayPhase::Watching);
        }
        (false, true) => commands.set_state(PlayPhase::Placing),
        _ => {}
    }
}

fn carry_out(
    In(effects): In<Vec<PlayEffect>>,
    mut camera: ResMut<BoardCamera>,
    mut commands: Commands,
) {
    for effect in effects {
        match effect {
            PlayEffect::Show(scene) => commands.trigger(load(scene)),
            PlayEffect::Run => commands.trigger(SetClock::Run),
            PlayEffect::Pause => commands.trigger(SetClock::Pause),
            PlayEffect::Tick => commands.trigger(TickOnce),
            PlayEffect::StopAt(second) => commands.trigger(SetClock::StopAt(second)),
            PlayEffect::Swim(moves) => commands.insert_resource(MoveQueue(moves.into())),
            PlayEffect::HuntKnown(hunt) => _ = commands.write_message(HuntKnown(hunt)),
            PlayEffect::SetGhost(path) => commands.insert_resource(ShownGhost(path)),
            PlayEffect::Reveal(cell) => camera.reveal(cell),
            PlayEffect::PiecePlaced(cell) => {
                commands.trigger(PlaySound::PutDown);
                commands.trigger(Burst::Splash(cell));
            }
            PlayEffect::PieceLifted(cell) => {
                commands.trigger(PlaySound::Lift);
                commands.trigger(Burst::Splash(cell));
            }
            PlayEffect::Refused(cell) => commands.trigger(Burst::Refusal(cell)),
            PlayEffect::GoalMet(cell) => {
                commands.trigger(PlaySound::Goal);
                if let Some(cell) = cell {
                    commands.trigger(Burst::Glint(cell));
                }
            }
            PlayEffect::Say(phrase) => commands.trigger(Notice::Brief(phrase)),
            PlayEffect::Save(change) => commands.run_system_cached_with(save, change),
            PlayEffect::TryInEditor(layout) => commands.trigger(EditingCommand::Try(layout)),
            PlayEffect::Open(session) => commands.trigger(PlayLevel(session)),
            PlayEffect::Leave if is_embedded() => {}
            PlayEffect::Leave => commands.run_system_cached(leave),
        }
    }
}

fn load(scene: Scene) -> LoadSimulation {
    match scene {
        Scene::Still(sea, layout) => LoadSimulation(Simulation::still(&sea), layout),
        Scene::Hunt(sea, layout) => LoadSimulation(Simulation::Hunt(Hunt::new(sea)), layout),
        Scene::Race(start, moves) => {
            LoadSimulation(Simulation::Race(Race::resumed(start, &moves)), default())
        }
    }
}

fn save(
    In(change): In<ProgressChange>,
    library: Res<LevelLibrary>,
    mut progress: ResMut<Persistent<Progress>>,
    mut earned: ResMut<Earned>,
    mut commands: Commands,
) {
    let is_win = matches!(change, ProgressChange::Won { .. });
    progress.change(move |progress| change.apply(progress));
    if is_win {
        let wardrobe = Wardrobe::of(Journey {
            catalogue: &library,
            progress: &progress,
        });
        if let Some(look) = wardrobe.earned_since(earned.0) {
            commands.trigger(Notice::Brief(phrase!(
                "looks-earned",
                look = look_name(look)
            )));
        }
        earned.0 = wardrobe;
    }
}

fn note_origin(screen: Res<State<Screen>>, mut from_list: ResMut<CameFromList>) {
    match screen.get() {
        Screen::Levels => from_list.0 = true,
        Screen::Title | Screen::Map => from_list.0 = false,
        Screen::Story | Screen::Play | Screen::Editor => {}
    }
}

fn leave(play: Res<CurrentPlay>, from_list: Res<CameFromList>, mut commands: Commands) {
    match &play.session().source {
        Source::Playtest(_) => commands.trigger(EditingCommand::Go(Destination::Resume)),
        Source::Pack(entry) if is_chapter(&entry.pack) && !from_list.0 => {
            commands.trigger(GoTo(Screen::Map))
        }
        Source::Pack(entry) => commands.trigger(Browse::Pack(entry.pack.id.clone())),
        Source::File(_) | Source::Loose | Source::Endless(_) | Source::Daily(_) => {
            commands.trigger(GoTo(Screen::Title))
        }
    }
}
