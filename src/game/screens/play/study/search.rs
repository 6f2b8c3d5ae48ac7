//! Why that fish? The route, the search and the classic mistake, drawn on the board and put in words.

use bevy::prelude::*;

use crate::game::board::{BoardCamera, BoardView, Cursor, Finale, Overlays};
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::{CurrentPlay, HuntKnown};
use crate::game::screens::play::pointing;
use crate::game::screens::play::view::View;
use crate::game::simulation::{Clock, SetClock, Simulation};
use crate::game::state::{PlayPhase, Screen, reset};
use crate::game::ui::Localized;
use crate::game::widgets::Caption;
use crate::judge::Mistake;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::Timeline;
use crate::rules::{Cell, Outcome, Survey};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    let watching = || in_state(PlayPhase::Watching);
    app.init_resource::<SearchView>()
        .add_systems(OnExit(Screen::Play), reset::<SearchView>)
        .add_systems(
            Update,
            (keep_up, draw)
                .chain()
                .in_set(GameSystems::Interface)
                .run_if(watching()),
        )
        .add_observer(switch_explanation.run_if(watching()));
}

#[derive(Resource, Default)]
pub struct SearchView {
    pub is_on: bool,
    /// The search for the meal that is on its way, made when something needs it.
    survey: Option<Survey>,
    rings: Rings,
}

/// How far the search on screen has spread.
#[derive(Clone, Copy)]
enum Rings {
    /// It has spread by itself for this many seconds.
    Spreading(f32),
    HeldAt(u32),
}

impl Default for Rings {
    fn default() -> Self {
        Rings::Spreading(0.0)
    }
}

impl SearchView {
    /// The ring on screen and the last ring.
    pub fn ring(&self) -> (u32, u32) {
        let last = self.survey.as_ref().map_or(0, Survey::rings);
        let shown = match self.rings {
            Rings::Spreading(seconds) => (seconds * (last as f32 / 0.6).max(8.0)) as u32,
            Rings::HeldAt(ring) => ring,
        };
        (shown.min(last), last)
    }

    /// The survey from where the next hunter to eat set out. It stays the same until the next meal.
    fn survey(&mut self, hunt: &Outcome, second: usize) -> &Survey {
        let set_out = hunt.route_start(hunt.meals_by(second));
        let is_stale = |survey: &mut Survey| survey.sea().seconds() != set_out;
        if self.survey.take_if(is_stale).is_some() {
            self.rings = default();
        }
        self.survey.get_or_insert_with(|| {
            Survey::of(&hunt.sea_at(set_out).as_seen_by(hunt.next_eater(second)))
        })
    }
}

fn switch_explanation(
    action: On<Action>,
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    mut view: ResMut<View>,
    mut search: ResMut<SearchView>,
    mut cursor: ResMut<Cursor>,
    mut camera: ResMut<BoardCamera>,
    mut commands: Commands,
) {
    // These bring the view that they report in, for this level only.
    use Action::{Mistake, NextRing, Parting, PreviousRing, Search};
    view.study |= matches!(
        *action,
        Search | PreviousRing | NextRing | Mistake | Parting
    );
    // A fish that the keys pointed at would go on hiding every other sentence.
    if cursor.by_keys && *action != Action::NextFish {
        cursor.cell = None;
    }
    match *action {
        Action::Search => (search.is_on, search.rings) = (!search.is_on, default()),
        Action::PreviousRing | Action::NextRing if let Some(hunt) = play.hunt() => {
            search.survey(hunt, simulation.seconds());
            let (ring, last) = search.ring();
            search.rings = Rings::HeldAt(match *action {
                Action::PreviousRing if search.is_on => ring.saturating_sub(1),
                _ if search.is_on && ring < last => ring + 1,
                _ => 0,
            });
            search.is_on = true;
            commands.trigger(SetClock::Pause);
        }
        Action::NextFish => {
            let fish = || simulation.board().fish().map(|(cell, _)| cell);
            if let Some(cell) = fish()
                .find(|&cell| Some(cell) > cursor.cell)
                .or_else(|| fish().next())
            {
                *cursor = Cursor::keyed(cell);
                commands.trigger(SetClock::Pause);
                camera.reveal(cell);
            }
        }
        _ => {}
    }
}

fn keep_up(
    mut hunts: MessageReader<HuntKnown>,
    clock: Res<Clock>,
    time: Res<Time>,
    settings: Res<Persistent<Settings>>,
    mut search: ResMut<SearchView>,
) {
    if hunts.read().count() > 0 {
        (search.survey, search.rings) = default();
    }
    // The rings must be all the way out well before the shark gets there.
    let pace = if clock.is_running() {
        clock.speed().ticks_per_second() / 3.0
    } else {
        1.0
    };
    search.rings = match search.rings {
        Rings::HeldAt(ring) if !clock.is_running() => Rings::HeldAt(ring),
        Rings::Spreading(seconds) if !settings.reduced_motion && pace < 4.0 => {
            Rings::Spreading(seconds + time.delta_secs() * pace.max(1.0))
        }
        _ => Rings::Spreading(1.0),
    };
}

fn draw(
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    cursor: Res<Cursor>,
    view: Res<BoardView>,
    finale: Res<Finale>,
    clock: Res<Clock>,
    mut search: ResMut<SearchView>,
    shown: Res<View>,
    mut overlays: ResMut<Overlays>,
    mut caption: Caption,
) {
    let Simulation::Hunt(hunt) = &*simulation else {
        return;
    };
    let second = hunt.sea().seconds();
    let is_notable = |cell: &Cell| {
        let tile = hunt.sea().tile(*cell);
        tile.is_some_and(|tile| tile.fish().is_some() || tile.is_passage())
    };
    // At speed, whatever the mouse is resting on would flash by unread.
    let is_readable = !clock.is_hurried() && !shown.cinema;
    let pointed_at = cursor.cell.filter(|cell| is_readable && is_notable(cell));

    overlays.leave_room_for(play.session().level.challenge.goals());
    let Some(outcome) = play.hunt() else {
        overlays.routes(&view, hunt);
        caption.set_if_neq(Localized(phrase!("caption-watch")));
        return;
    };
    let by = outcome.next_eater(second);
    let comparison = play.timeline().and_then(Timeline::comparison);
    let classic = comparison.filter(|it| it.named.is_none_or(|named| named == Mistake::ALL[0]));
    let parting = classic.and_then(|classic| classic.parting(outcome));
    let mut sentence = if parting == Some(second) && !clock.is_running() {
        let survey = search.survey(outcome, second);
        overlays.visiting_order(&view, survey);
        parting_words(survey)
    } else if search.is_on && shown.study {
        search.survey(outcome, second);
        if clock.is_running() && clock.speed().doublings() >= 2 {
            search.rings = Rings::Spreading(1.0);
        }
        let (ring, _) = search.ring();
        let survey = search.survey(outcome, second);
        overlays.search(&view, survey, ring);
        explain::concerning(by, explain::ring(survey, ring))
    } else if let Some(leg) = play.timeline().and_then(Timeline::leg) {
        overlays.leg(&view, leg);
        explain::leg(leg)
    } else {
        if !finale.has_begun() {
            overlays.routes(&view, hunt);
        }
        if simulation.is_over() {
            explain::total(outcome)
        } else {
            phrase!("caption-watch")
        }
    };
    if let Some(cell) = pointed_at {
        overlays.cursor(&view, cell);
        let (by, survey) = match play.timeline().and_then(Timeline::leg) {
            Some(leg) => (leg.by, &leg.survey),
            None => (by, search.survey(outcome, second)),
        };
        sentence = pointing::about(by, survey, cell, &view, &mut overlays).unwrap_or(sentence);
    }
    caption.set_if_neq(Localized(sentence));
}

fn parting_words(survey: &Survey) -> Phrase {
    let (first, target) = (survey.candidates().first().copied(), survey.target());
    let [first, target] = [first, target].map(|cell| explain::cell(cell.unwrap_or_default()));
    phrase!("mistake-parting", first, target)
}
