//! The marks and tools down the editor's left side.

use bevy::prelude::*;

use super::tools::{Tool, Toolbox};
use crate::art::{Drawing, Icon, Mood, SharkFace, palette};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, Panel, Widget, theme};
use crate::phrase::Phrase;
use crate::rules::{LARGEST_FISH, Mark, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface));
}

/// Every mark, with the shark and the rock first.
pub(super) fn marks() -> impl Iterator<Item = Mark> {
    let others = Tile::all().filter(|&tile| tile != Tile::Rock);
    [Mark::Shark, Mark::Tile(Tile::Rock)]
        .into_iter()
        .chain(others.map(Mark::Tile))
}

pub(super) fn action_for(mark: Mark) -> Action {
    use Action::*;
    const FISH: [Action; LARGEST_FISH as usize] =
        [Fish1, Fish2, Fish3, Fish4, Fish5, Fish6, Fish7, Fish8];
    match mark {
        Mark::Shark => Shark,
        Mark::Tile(Tile::Water) => Water,
        Mark::Tile(Tile::Deep) => DeepWater,
        Mark::Tile(Tile::Rock) => Rock,
        Mark::Tile(Tile::Fish(size)) => FISH[usize::from(size) - 1],
    }
}

const SIDE: f32 = 46.0;

#[derive(Component)]
struct Palette;

pub(super) fn drawing_of(mark: Mark) -> Drawing {
    match mark {
        Mark::Shark => Drawing::Shark(1, SharkFace::Calm),
        Mark::Tile(Tile::Water) => Drawing::Bubble,
        Mark::Tile(Tile::Deep) => Drawing::Deep,
        Mark::Tile(Tile::Rock) => Drawing::Rock,
        Mark::Tile(Tile::Fish(size)) => Drawing::Fish(size, Mood::Calm),
    }
}

pub(super) fn spawn(ui: &mut Widget) {
    let width = 2.0 * (SIDE + theme::MEDIUM) + theme::SMALL + 2.0;
    let column = ui.wrapping(theme::SMALL).width(px(width)).once(Palette);
    column.docked(theme::MEDIUM);
    column.style(|node| node.align_content = AlignContent::Start);
}

fn show(mut panel: Panel<Palette>, tools: Res<Toolbox>) {
    panel.show(|ui| {
        for mark in marks() {
            let button = ButtonSpec::action(action_for(mark)).chosen(mark == tools.mark);
            let (ink, slot) = (button.ink(), ui.button(button).size(SIDE, SIDE));
            match mark {
                Mark::Shark => slot.picture(Drawing::WholeShark(1, SharkFace::Calm), 38.0),
                Mark::Tile(Tile::Water) => slot.symbol(Drawing::Tile, 32.0, palette::LAGOON),
                Mark::Tile(Tile::Fish(size)) => {
                    slot.picture(drawing_of(mark), 34.0)
                        .with(UiTransform::from_xy(px(3), px(-3)));
                    let number = slot.label(Phrase::verbatim(size)).colour(ink).absolute();
                    number.style(|node| (node.left, node.bottom) = (px(4), px(0)))
                }
                Mark::Tile(_) => slot.picture(drawing_of(mark), 32.0),
            };
        }
        ui.child().width(percent(100)).height(px(theme::SMALL));
        let is_rectangle = matches!(tools.tool, Tool::Rectangle { .. });
        for (action, icon, is_in_hand) in [
            (Action::Brush, Icon::Brush, tools.tool == Tool::Brush),
            (Action::Fill, Icon::Fill, tools.tool == Tool::Fill),
            (Action::Line, Icon::Line, tools.tool == Tool::Line),
            (Action::Rectangle, Icon::Rectangle, is_rectangle),
            (Action::Select, Icon::Select, tools.tool == Tool::Select),
            (Action::Picker, Icon::Picker, tools.tool == Tool::Picker),
        ] {
            let button = ButtonSpec::action(action).picture(Drawing::Icon(icon), 24.0);
            ui.button(button.chosen(is_in_hand && tools.carrying.is_none()))
                .size(SIDE, SIDE);
        }
    });
}
