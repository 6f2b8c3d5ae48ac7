//! A race: the player steers, and the greedy shark's ghost takes a step for each of theirs.

use bevy::prelude::*;

use super::contest::Contest;
use super::result::Finish;
use super::session::{Open, Setup, in_mode};
use crate::art::{Drawing, Icon};
use crate::game::Frame;
use crate::game::input::{Action, Context, Strokes};
use crate::game::kept::Kept;
use crate::game::screens::Screen;
use crate::game::settings::Prefs;
use crate::game::simulation::{Clock, GhostPath, Helm, Load, Simulation, Speed, Step};
use crate::game::ui::{Build, CaptionLine, Panel, Style, Ui, Words, theme};
use crate::game::view::{BoardPointer, Burst, Cursor, Lens, Overlays, Seen};
use crate::level::Mode;
use crate::phrase;
use crate::rules::{Dir, Encounter, Outcome, Race};
use crate::storage::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Play),
        begin.in_set(Setup).run_if(in_mode(Mode::Race)),
    )
    .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
        commands.remove_resource::<Contest>()
    })
    .add_systems(
        Update,
        (
            keep_score.in_set(Frame::Play),
            (show_panel, draw).in_set(Frame::Interface),
        )
            .run_if(resource_exists::<Contest>),
    )
    .add_observer(obey.run_if(resource_exists::<Contest>))
    .add_observer(swim_to.run_if(resource_exists::<Contest>));
}

#[derive(Component)]
struct Standings;

pub(super) fn spawn_panel(ui: &mut Ui) {
    ui.spawn((
        Standings,
        theme::boxed(theme::column(theme::SMALL), theme::MEDIUM, theme::RAISED),
    ));
}

fn begin(open: Res<Open>, progress: Res<Kept<Progress>>, mut commands: Commands) {
    let start = open.level.start().clone();
    let saved = open.saved(&progress);
    let resumed = Race::resumed(
        start.clone(),
        &saved.map(|record| record.moves()).unwrap_or_default(),
    );
    // A race that was finished starts afresh.
    let moves = if resumed.is_over() {
        Vec::new()
    } else {
        resumed.moves().to_vec()
    };
    let contest = Contest::new(Outcome::of(&start), moves);
    commands.insert_resource(GhostPath::of(&contest.hunt));
    commands.insert_resource(Context::Race);
    commands.trigger(Load(Simulation::Race(contest.race())));
    commands.insert_resource(contest);
}

fn obey(
    action: On<Action>,
    simulation: Res<Simulation>,
    (mut contest, mut helm, mut cursor): (ResMut<Contest>, ResMut<Helm>, ResMut<Cursor>),
    mut commands: Commands,
) {
    let Some(sea) = simulation.sea() else {
        return;
    };
    if let Some(dir) = action.dir() {
        let cell = sea.shark().cell.step(dir);
        *cursor = Cursor {
            cell: None,
            by_keys: true,
        };
        helm.0 = [dir].into();
        commands.trigger(Step);
        if sea.encounter(cell) == Encounter::Wall {
            let wall = Some(cell).filter(|&cell| sea.board().contains(cell));
            commands.trigger(Burst::Refusal(wall.unwrap_or(sea.shark().cell)));
        }
        return;
    }
    match *action {
        Action::Undo => contest.undo(),
        Action::Redo => contest.redo(),
        Action::Restart => contest.restart(),
        _ => return,
    }
    helm.clear();
    commands.trigger(Load(Simulation::Race(contest.race())));
}

fn swim_to(
    pointer: On<BoardPointer>,
    simulation: Res<Simulation>,
    mut helm: ResMut<Helm>,
    mut commands: Commands,
) {
    if let (
        BoardPointer::Press {
            cell,
            secondary: false,
        },
        Some(sea),
    ) = (*pointer, simulation.sea())
    {
        match sea.route_to(cell) {
            Some(route) => helm.0 = route.into(),
            None => commands.trigger(Burst::Refusal(cell)),
        }
    }
}

fn keep_score(
    (simulation, open, finish): (Res<Simulation>, Res<Open>, Option<Res<Finish>>),
    (mut contest, mut progress): (ResMut<Contest>, ResMut<Kept<Progress>>),
    (mut helm, mut clock, mut lens): (ResMut<Helm>, ResMut<Clock>, ResMut<Lens>),
    mut commands: Commands,
) {
    let Simulation::Race(race) = &*simulation else {
        return;
    };
    if race.is_over() {
        helm.clear();
    }
    // The clock runs only to swim a clicked route, and faster for a long one.
    clock.set_if_neq(Clock {
        running: !helm.is_empty(),
        speed: Speed::new(if helm.len() > 12 { 4 } else { 2 }),
    });
    if !simulation.is_changed() {
        return;
    }
    contest.catch_up(race.moves());
    if !contest.is_added() {
        let moves = race.moves().to_vec();
        open.record(&mut progress, move |progress, level| {
            progress.keep_moves(level, &moves)
        });
    }
    lens.reveal(race.sea().shark().cell);
    match (race.is_over(), finish) {
        (true, None) => commands.insert_resource(Finish::Raced {
            moves: race.moves().len(),
            hunt: contest.hunt.seconds(),
        }),
        (false, Some(_)) => commands.remove_resource::<Finish>(),
        _ => {}
    }
}

fn show_panel(mut panel: Panel<Standings>, (contest, simulation): (Res<Contest>, Res<Simulation>)) {
    let hunt = &contest.hunt;
    let yours = hunt
        .start()
        .fish_left()
        .saturating_sub(simulation.fish_left());
    let (ghosts, meals) = (hunt.meals_by(simulation.seconds()), hunt.meals().len());
    panel.show((yours, ghosts), |ui| {
        ui.captioned(
            Drawing::Clock,
            26.0,
            Style::STRONG,
            phrase!("race-goal", seconds = hunt.seconds()),
        );
        ui.captioned(
            Drawing::Bones,
            26.0,
            Style::BODY,
            phrase!("race-yours", eaten = yours, meals = meals),
        );
        ui.captioned(
            Drawing::Icon(Icon::Ghost),
            26.0,
            Style::BODY,
            phrase!("race-ghosts", eaten = ghosts, meals = meals),
        );
    });
}

fn draw(
    (simulation, contest, cursor, seen, helm): (
        Res<Simulation>,
        Res<Contest>,
        Res<Cursor>,
        Res<Seen>,
        Res<Helm>,
    ),
    (prefs, strokes): (Res<Prefs>, Res<Strokes>),
    mut pointed: Local<Vec<Dir>>,
    mut overlays: ResMut<Overlays>,
    mut caption: CaptionLine,
) {
    let Some(sea) = simulation.sea() else {
        return;
    };
    if cursor.is_changed() || simulation.is_changed() {
        let wanted = cursor
            .cell
            .filter(|_| !simulation.is_over() && helm.is_empty());
        *pointed = wanted
            .and_then(|cell| sea.route_to(cell))
            .unwrap_or_default();
    }
    let route = if helm.is_empty() {
        pointed.clone()
    } else {
        helm.iter().copied().collect()
    };
    overlays.route(&seen, sea.shark().cell, &route);

    let key = |action| prefs.bindings.label(action, strokes.on_pad);
    caption.set_if_neq(Words(match pointed.len() {
        _ if simulation.is_over() => phrase!("caption-race-over"),
        0 if sea.seconds() >= contest.hunt.seconds() => phrase!("caption-race-behind"),
        0 => phrase!(
            "caption-race",
            keys = [Action::Up, Action::Left, Action::Down, Action::Right]
                .map(key)
                .join(" / ")
        ),
        steps => phrase!("caption-race-steps", steps = steps),
    }));
}
