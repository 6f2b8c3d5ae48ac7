//! The switches for the search and the classic mistake, and what each has to report.

use bevy::prelude::*;

use super::search::SearchView;
use crate::art::Icon;
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::view::View;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, Widget, theme};
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::Comparison;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
pub struct StudyPanel;

fn show(
    mut panel: Panel<StudyPanel>,
    play: Res<CurrentPlay>,
    search: Res<SearchView>,
    view: Res<View>,
) {
    let switch = |action, icon| ButtonSpec::labelled(action, icon).keyed().listed();
    panel.show(|ui| {
        let Some(timeline) = play.timeline().filter(|_| view.study) else {
            return;
        };
        ui.row(0.0).wide_buttons(
            [
                (Action::ToStart, Icon::ToStart),
                (Action::PreviousMeal, Icon::PreviousMeal),
                (Action::StepBack, Icon::StepBack),
                (Action::StepForward, Icon::StepForward),
                (Action::NextMeal, Icon::NextMeal),
                (Action::ToEnd, Icon::ToEnd),
            ]
            .map(|(action, icon)| ButtonSpec::iconic(action, icon).quiet()),
        );
        ui.button(switch(Action::Search, Icon::Search).chosen(search.is_on));
        if search.is_on {
            let (ring, last) = search.ring();
            let buttons = [Action::PreviousRing, Action::NextRing].map(ButtonSpec::action);
            let count = Phrase::verbatim(format!("{ring} / {last}"));
            ui.stepper(phrase!("study-ring"), count, buttons);
        }
        // Beside the player's own layout it would seem to be about that, so only its key brings it.
        let is_alone = !play.session().level.has_sister();
        if (play.session().mode() == Mode::Watch && is_alone) || timeline.has_ghost() {
            ui.button(switch(Action::Mistake, Icon::Ghost).chosen(timeline.has_ghost()));
        }
        if let Some((comparison, hunt)) = timeline.comparison().zip(timeline.hunt()) {
            report(ui, comparison, hunt.seconds());
        }
    });
}

fn report(ui: &mut Widget, comparison: &Comparison, right: usize) {
    match comparison.named {
        Some(mistake) => {
            ui.strong(mistake.phrase()).colour(theme::ACCENT);
            ui.small(mistake.fix())
        }
        None => ui.small(phrase!("mistake-about")),
    };
    ui.strong(match comparison.total {
        Some(wrong) => phrase!("mistake-totals", right, wrong),
        None => phrase!("mistake-totals-endless", right),
    });
    let parting = ButtonSpec::action(Action::Parting).keyed();
    match comparison.parts_at {
        Some(meal) => ui.button(parting.label(phrase!("mistake-jump", meal = meal + 1))),
        None => ui.small(phrase!("mistake-harmless")),
    };
}
