//! The switches for the search and the classic mistake, and what each has to report.

use bevy::prelude::*;

use super::current::Current;
use super::ghost::Comparison;
use super::study::Study;
use super::timeline::Timeline;
use super::view::View;
use crate::art::Icon;
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, Widget, theme};
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
pub(super) struct StudyPanel;

fn show(
    mut panel: Panel<StudyPanel>,
    (timeline, comparison): (Option<Res<Timeline>>, Option<Res<Comparison>>),
    (study, view, current): (Res<Study>, Res<View>, Res<Current>),
) {
    let switch = |action, icon| ButtonSpec::labelled(action, icon).keyed().listed();
    panel.show(|ui| {
        let Some(timeline) = timeline.filter(|_| view.study) else {
            return;
        };
        ui.button(switch(Action::Search, Icon::Search).chosen(study.searching));
        if study.searching {
            let (ring, last) = study.ring();
            let buttons = [Action::PreviousRing, Action::NextRing].map(ButtonSpec::action);
            let count = Phrase::verbatim(format!("{ring} / {last}"));
            ui.stepper(phrase!("study-ring"), count, buttons);
        }
        // Beside the player's own layout it would seem to be about that, so only its key brings it.
        if current.mode() == Mode::Watch || comparison.is_some() {
            ui.button(switch(Action::Mistake, Icon::Ghost).chosen(comparison.is_some()));
        }
        if let Some(comparison) = &comparison {
            report(ui, comparison, timeline.seconds());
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
    ui.strong(match comparison.answer {
        Some(wrong) => phrase!("mistake-totals", right, wrong),
        None => phrase!("mistake-totals-endless", right),
    });
    let parting = ButtonSpec::action(Action::Parting).keyed();
    match comparison.parts_at {
        Some(meal) => ui.button(parting.label(phrase!("mistake-jump", meal = meal + 1))),
        None => ui.small(phrase!("mistake-harmless")),
    };
}
