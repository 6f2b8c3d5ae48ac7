//! The switches for the search and the classic mistake, and what each has to report.

use bevy::prelude::*;

use super::study::Study;
use super::timeline::Timeline;
use crate::art::Icon;
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, Panel};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface));
}

#[derive(Component)]
pub(super) struct StudyPanel;

fn show(mut panel: Panel<StudyPanel>, timeline: Option<Res<Timeline>>, study: Res<Study>) {
    let switch = |action, icon| ButtonSpec::labelled(action, icon).keyed().listed();
    panel.show(|ui| {
        let Some(timeline) = timeline else {
            return;
        };
        ui.button(switch(Action::Search, Icon::Search).chosen(study.searching));
        if study.searching {
            let (ring, last) = study.ring();
            let buttons = [Action::PreviousRing, Action::NextRing].map(ButtonSpec::action);
            let count = Phrase::verbatim(format!("{ring} / {last}"));
            ui.stepper(phrase!("study-ring"), count, buttons);
        }
        ui.button(switch(Action::Mistake, Icon::Ghost).chosen(study.mistake.is_some()));
        if let Some(mistake) = &study.mistake {
            let (right, wrong) = (timeline.seconds(), mistake.seconds);
            let totals = phrase!("mistake-totals", right, wrong);
            ui.small(phrase!("mistake-about"));
            ui.strong(totals);
            let parting = ButtonSpec::action(Action::Parting).keyed();
            match mistake.parts_at {
                Some(meal) => ui.button(parting.label(phrase!("mistake-jump", meal = meal + 1))),
                None => ui.small(phrase!("mistake-harmless")),
            };
        }
    });
}
