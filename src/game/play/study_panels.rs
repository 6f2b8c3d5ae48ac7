//! The switches for the search and the classic mistake, and what each has to report.

use bevy::prelude::*;

use super::study::Study;
use super::timeline::Timeline;
use crate::art::Icon;
use crate::game::Frame;
use crate::game::input::Action;
use crate::game::ui::{Build, Control, Panel, Style, Ui, theme};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Frame::Interface));
}

#[derive(Component)]
struct Switches;

pub(super) fn spawn(ui: &mut Ui) {
    ui.spawn((Switches, theme::column(theme::SMALL)));
}

fn show(mut panel: Panel<Switches>, timeline: Option<Res<Timeline>>, study: Res<Study>) {
    let Some(timeline) = panel.only_with(timeline) else {
        return;
    };
    let ring = study.searching.then(|| study.ring());
    let mistake = study
        .mistake
        .as_ref()
        .map(|mistake| (mistake.seconds, mistake.parts_at));
    panel.show((ring, mistake, timeline.seconds()), |ui| {
        let switch =
            |action: Action, icon, on| Control::labelled(action, icon).keyed().listed().chosen(on);
        ui.control(switch(Action::Search, Icon::Search, ring.is_some()));
        if let Some((ring, last)) = ring {
            let (less, more) = (
                Control::action(Action::PreviousRing),
                Control::action(Action::NextRing),
            );
            ui.stepper(
                phrase!("study-ring"),
                Phrase::verbatim(format!("{ring} / {last}")),
                less,
                more,
            );
        }
        ui.control(switch(Action::Mistake, Icon::Ghost, mistake.is_some()));
        if let Some((seconds, parts_at)) = mistake {
            ui.words(Style::SMALL, phrase!("mistake-about"));
            ui.words(
                Style::STRONG,
                phrase!(
                    "mistake-totals",
                    right = timeline.seconds(),
                    wrong = seconds
                ),
            );
            match parts_at {
                Some(meal) => {
                    _ = ui.control(
                        Control::action(Action::Parting)
                            .label(phrase!("mistake-jump", meal = meal + 1))
                            .keyed(),
                    )
                }
                None => _ = ui.words(Style::SMALL, phrase!("mistake-harmless")),
            }
        }
    });
}
