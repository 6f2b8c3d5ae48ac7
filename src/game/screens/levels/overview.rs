//! A pack as its author needs to see it: each level's wins, warnings and difficulty.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::{Colour, palette};
use crate::editing::{Destination, EditingCommand, about_puzzle, about_race};
use crate::game::state::Screen;
use crate::game::ui::{
    ButtonSpec, CloseModal, FirstFocus, WaitCommands, Widget, open_modal, theme,
};
use crate::game::widgets::remark;
use crate::job::Job;
use crate::level::Level;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::PackEntry;
use crate::solver::remarks::Tone;
use crate::solver::{Assessment, Verdict};
use crate::store::Pack;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(assess);
}

/// The overview is of no more levels than this.
const MOST_LEVELS: usize = 200;

#[derive(Event, Clone, PartialEq)]
pub(super) struct ShowOverview(pub Arc<Pack>);

fn assess(request: On<ShowOverview>, mut commands: Commands) {
    let entries: Vec<_> = PackEntry::all_of(&request.0).take(MOST_LEVELS).collect();
    let levels = entries
        .iter()
        .filter_map(PackEntry::level)
        .cloned()
        .collect();
    commands.wait_for_job(
        phrase!("overview-working"),
        Job::Assess(levels),
        |answer, commands| {
            let mut assessments = answer.try_as_assessments().into_iter().flatten();
            open_modal(commands, phrase!("overview-title"), 760.0, |ui| {
                let list = ui.scrolling(theme::SMALL).with(FirstFocus);
                list.small(phrase!("overview-about")).rigid();
                for entry in entries {
                    let assessment = entry.level().and_then(|_| assessments.next());
                    row(list, &entry, assessment);
                }
            })
            .insert(DespawnOnExit(Screen::Levels));
        },
    );
}

fn row(ui: &mut Widget, entry: &PackEntry, assessment: Option<Assessment>) {
    let edit = entry
        .file()
        .id
        .clone()
        .map(|id| ButtonSpec::sends(EditingCommand::Go(Destination::File(id))));
    let edit = edit
        .unwrap_or_default()
        .after(CloseModal)
        .named(format!("overview-{}", entry.index));
    let row = ui
        .button(edit.listed())
        .padding(UiRect::all(px(theme::MEDIUM)));
    row.align(AlignItems::Start);
    let left = row.column(theme::SMALL).width(percent(34)).clip();
    left.strong(phrase!(
        "overview-level",
        number = entry.index + 1,
        name = entry.name()
    ));
    if let Some(difficulty) = assessment.as_ref().and_then(Assessment::difficulty) {
        let colour = if entry.file().side {
            palette::LILAC
        } else {
            theme::ACCENT
        };
        bar(left.row(theme::SMALL), difficulty, colour);
    }
    let lines = match (entry.level(), &assessment) {
        (Some(level), Some(assessment)) => findings(level, assessment),
        _ => vec![(Tone::Bad, phrase!("levels-broken"))],
    };
    let right = row.column(2.0).grow();
    for (tone, phrase) in lines {
        remark(right, tone, phrase);
    }
}

fn bar(ui: &mut Widget, difficulty: u32, colour: Colour) {
    let track = ui.child().grow().height(px(10)).boxed(0.0, theme::WELL);
    track
        .child()
        .width(percent(10 * difficulty))
        .boxed(0.0, colour);
    ui.label(Phrase::verbatim(difficulty)).width(px(18));
}

/// The first of what the editor would say, and its warnings.
fn findings(level: &Level, Assessment { verdict, design }: &Assessment) -> Vec<(Tone, Phrase)> {
    let mut lines = match (verdict, level.challenge.puzzle()) {
        (Verdict::Puzzle(report), Some(puzzle)) => {
            let (hunts, review) = design
                .as_ref()
                .map(|(hunts, review)| (*hunts, review))
                .unzip();
            about_puzzle(puzzle, report, hunts, review)
        }
        (Verdict::Race(report), _) => about_race(report),
        _ => return vec![(Tone::Note, phrase!("challenge-watch"))],
    };
    let warnings = lines.split_off(1).into_iter();
    lines.extend(warnings.filter(|(tone, _)| *tone == Tone::Warning));
    lines
}
