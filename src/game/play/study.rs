//! Why that fish? The route, the search and the classic mistake, drawn on the board and put in words.

use bevy::prelude::*;

use super::session::{Open, Setup};
use super::timeline::{Seek, Timeline};
use crate::game::Frame;
use crate::game::input::Action;
use crate::game::screens::Screen;
use crate::game::settings::Prefs;
use crate::game::simulation::{Clock, GhostPath, Simulation};
use crate::game::ui::{CaptionLine, Words};
use crate::game::view::{Cursor, Lens, Overlays, Seen};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Cell, Choice, Outcome, Survey};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Study>()
        .add_systems(
            OnEnter(Screen::Play),
            (|mut study: ResMut<Study>| *study = default()).in_set(Setup),
        )
        .add_systems(
            Update,
            (keep_up, draw)
                .chain()
                .in_set(Frame::Interface)
                .run_if(resource_exists::<Timeline>),
        )
        .add_observer(obey.run_if(resource_exists::<Timeline>));
}

#[derive(Resource, Default)]
pub(super) struct Study {
    pub searching: bool,
    /// The hunt of a shark that makes the classic mistake, while its ghost is shown.
    pub mistake: Option<Mistake>,
    /// The search for the meal that is on its way, made when something needs it.
    survey: Option<Survey>,
    rings: Rings,
}

pub(super) struct Mistake {
    pub seconds: usize,
    /// The number of the first meal at which it goes for another fish.
    pub parts_at: Option<usize>,
}

/// How far the search on screen has spread.
#[derive(Clone, Copy)]
enum Rings {
    /// By itself, for this many seconds.
    Spreading(f32),
    HeldAt(u32),
}

impl Default for Rings {
    fn default() -> Self {
        Rings::Spreading(0.0)
    }
}

impl Study {
    /// The ring on screen and the last ring.
    pub fn ring(&self) -> (u32, u32) {
        let last = self.survey.as_ref().map_or(0, Survey::rings);
        let shown = match self.rings {
            Rings::Spreading(seconds) => (seconds * (last as f32 / 0.6).max(8.0)) as u32,
            Rings::HeldAt(ring) => ring,
        };
        (shown.min(last), last)
    }

    /// The survey from where the shark set out. It stays the same until the next meal.
    fn survey(&mut self, hunt: &Outcome, second: usize) -> &Survey {
        let set_out = hunt.sets_out(hunt.meals_by(second));
        if self
            .survey
            .take_if(|survey| survey.sea().seconds() != set_out)
            .is_some()
        {
            self.rings = default();
        }
        self.survey
            .get_or_insert_with(|| Survey::of(&hunt.sea_at(set_out)))
    }

    fn show_mistake(&mut self, hunt: &Outcome, ghost: &mut GhostPath) {
        let mistaken = Outcome::choosing(hunt.start(), Choice::FirstFound);
        *ghost = GhostPath::of(&mistaken);
        self.mistake = Some(Mistake {
            seconds: mistaken.seconds(),
            parts_at: hunt.parts_from(&mistaken),
        });
    }

    /// The second at which the two sharks set out for different fish.
    fn parting(&self, hunt: &Outcome) -> Option<usize> {
        Some(hunt.sets_out(self.mistake.as_ref()?.parts_at?))
    }
}

fn obey(
    action: On<Action>,
    (timeline, simulation): (Res<Timeline>, Res<Simulation>),
    (mut study, mut ghost, mut clock): (ResMut<Study>, ResMut<GhostPath>, ResMut<Clock>),
    (mut cursor, mut lens): (ResMut<Cursor>, ResMut<Lens>),
    mut commands: Commands,
) {
    // A fish that the keys pointed at would go on hiding every other sentence.
    if cursor.by_keys && *action != Action::NextFish {
        cursor.cell = None;
    }
    match *action {
        Action::Search => (study.searching, study.rings) = (!study.searching, default()),
        Action::PreviousRing | Action::NextRing => {
            study.survey(&timeline, simulation.seconds());
            let (ring, last) = study.ring();
            study.rings = Rings::HeldAt(match *action {
                Action::PreviousRing if study.searching => ring.saturating_sub(1),
                _ if study.searching && ring < last => ring + 1,
                _ => 0,
            });
            (study.searching, clock.running) = (true, false);
        }
        Action::Mistake if study.mistake.is_some() => (study.mistake, *ghost) = default(),
        Action::Mistake => study.show_mistake(&timeline, &mut ghost),
        Action::Parting => {
            study.show_mistake(&timeline, &mut ghost);
            if let Some(second) = study.parting(&timeline) {
                commands.trigger(Seek(second));
                lens.reveal(timeline.sea_at(second).shark().cell);
            }
        }
        Action::NextFish => {
            let fish = || simulation.board().fish().map(|(cell, _)| cell);
            if let Some(cell) = fish()
                .find(|&cell| Some(cell) > cursor.cell)
                .or_else(|| fish().next())
            {
                *cursor = Cursor::keyed(cell);
                clock.running = false;
                lens.reveal(cell);
            }
        }
        _ => {}
    }
}

fn keep_up(
    (timeline, clock, prefs, time): (Res<Timeline>, Res<Clock>, Res<Prefs>, Res<Time>),
    (mut study, mut ghost): (ResMut<Study>, ResMut<GhostPath>),
) {
    if timeline.is_changed() {
        (study.survey, study.rings) = default();
        if study.mistake.is_some() {
            study.show_mistake(&timeline, &mut ghost);
        }
    }
    // The rings must be all the way out well before the shark gets there.
    let pace = if clock.running {
        clock.speed.ticks_per_second() / 3.0
    } else {
        1.0
    };
    study.rings = match study.rings {
        Rings::HeldAt(ring) if !clock.running => Rings::HeldAt(ring),
        Rings::Spreading(seconds) if !prefs.reduced_motion && pace < 4.0 => {
            Rings::Spreading(seconds + time.delta_secs() * pace.max(1.0))
        }
        _ => Rings::Spreading(1.0),
    };
}

fn draw(
    (timeline, simulation, cursor, seen): (Res<Timeline>, Res<Simulation>, Res<Cursor>, Res<Seen>),
    (open, clock, mut study): (Res<Open>, Res<Clock>, ResMut<Study>),
    mut overlays: ResMut<Overlays>,
    mut caption: CaptionLine,
) {
    let Simulation::Hunt(hunt) = &*simulation else {
        return;
    };
    let (second, shark) = (hunt.sea().seconds(), hunt.sea().shark().cell);
    let is_fish = |cell: &Cell| {
        hunt.sea()
            .tile(*cell)
            .is_some_and(|tile| tile.fish().is_some())
    };
    // At speed, whatever the mouse is resting on would flash by unread.
    let pointed_at = cursor
        .cell
        .filter(is_fish)
        .filter(|_| !clock.running || clock.speed.doublings() <= 2);

    overlays.leave_room_for(open.level.challenge.goals());
    let mut sentence = if study.parting(&timeline) == Some(second) && !clock.running {
        let survey = study.survey(&timeline, second);
        overlays.visiting_order(&seen, survey);
        parting_words(survey)
    } else if study.searching {
        study.survey(&timeline, second);
        if clock.running && clock.speed.doublings() >= 2 {
            study.rings = Rings::Spreading(1.0);
        }
        let (ring, _) = study.ring();
        let survey = study.survey(&timeline, second);
        overlays.search(&seen, survey, ring);
        explain::ring(survey, ring)
    } else {
        overlays.route(&seen, shark, hunt.route());
        if simulation.is_over() {
            explain::total(&timeline)
        } else {
            phrase!("caption-watch")
        }
    };
    if let Some(cell) = pointed_at {
        overlays.cursor(&seen, cell);
        sentence = explain::fish(study.survey(&timeline, second), cell).unwrap_or(sentence);
    }
    caption.set_if_neq(Words(sentence));
}

fn parting_words(survey: &Survey) -> Phrase {
    let (first, target) = (survey.candidates().first().copied(), survey.target());
    let [first, target] = [first, target].map(|cell| explain::cell(cell.unwrap_or_default()));
    phrase!("mistake-parting", first = first, target = target)
}
