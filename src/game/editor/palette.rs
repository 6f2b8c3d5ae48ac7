//! The marks and tools down the editor's left side.

use bevy::prelude::*;

use super::hand::{Hand, Tool};
use crate::art::{Drawing, Icon, Mood, SharkFace, palette};
use crate::game::Frame;
use crate::game::input::Action;
use crate::game::ui::{Build, Control, Look, Panel, Style, Ui, theme};
use crate::phrase::Phrase;
use crate::rules::{Mark, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Frame::Interface));
}

pub(super) const MARKS: [(Action, Mark); 12] = [
    (Action::Shark, Mark::Shark),
    (Action::Rock, Mark::Tile(Tile::Rock)),
    (Action::Water, Mark::Tile(Tile::Water)),
    (Action::DeepWater, Mark::Tile(Tile::Deep)),
    (Action::Fish1, Mark::Tile(Tile::Fish(1))),
    (Action::Fish2, Mark::Tile(Tile::Fish(2))),
    (Action::Fish3, Mark::Tile(Tile::Fish(3))),
    (Action::Fish4, Mark::Tile(Tile::Fish(4))),
    (Action::Fish5, Mark::Tile(Tile::Fish(5))),
    (Action::Fish6, Mark::Tile(Tile::Fish(6))),
    (Action::Fish7, Mark::Tile(Tile::Fish(7))),
    (Action::Fish8, Mark::Tile(Tile::Fish(8))),
];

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

pub(super) fn spawn(ui: &mut Ui) {
    let node = Node {
        width: px(2.0 * (SIDE + theme::MEDIUM) + theme::SMALL + 2.0),
        align_content: AlignContent::Start,
        ..theme::wrapping(theme::SMALL)
    };
    ui.spawn((Palette, theme::docked(node, theme::MEDIUM)));
}

fn show(mut panel: Panel<Palette>, hand: Res<Hand>) {
    let free = hand.carrying.is_none();
    panel.show((hand.tool, hand.mark, free), |ui| {
        let slot = |action, chosen| {
            Control::action(action)
                .chosen(chosen)
                .shaped(|node| (node.width, node.height) = (px(SIDE), px(SIDE)))
        };
        for (action, mark) in MARKS {
            let chosen = mark == hand.mark;
            ui.control(slot(action, chosen))
                .with_children(|ui| match mark {
                    Mark::Shark => _ = ui.picture(Drawing::WholeShark(1, SharkFace::Calm), 38.0),
                    Mark::Tile(Tile::Water) => _ = ui.symbol(Drawing::Tile, 32.0, palette::LAGOON),
                    Mark::Tile(Tile::Fish(size)) => {
                        ui.picture(drawing_of(mark), 34.0)
                            .insert(UiTransform::from_xy(px(3), px(-3)));
                        let ink = if chosen { Look::Chosen } else { Look::Plain }.ink();
                        let corner = Node {
                            position_type: PositionType::Absolute,
                            left: px(4),
                            bottom: px(0),
                            ..default()
                        };
                        ui.words(
                            Style::LABEL.coloured(ink),
                            Phrase::verbatim(size.to_string()),
                        )
                        .insert(corner);
                    }
                    _ => _ = ui.picture(drawing_of(mark), 32.0),
                });
        }
        ui.spawn(Node {
            width: percent(100),
            height: px(theme::SMALL),
            ..default()
        });
        let tools = [
            (Action::Brush, Icon::Brush, hand.tool == Tool::Brush),
            (Action::Fill, Icon::Fill, hand.tool == Tool::Fill),
            (Action::Line, Icon::Line, hand.tool == Tool::Line),
            (
                Action::Rectangle,
                Icon::Rectangle,
                matches!(hand.tool, Tool::Rectangle { .. }),
            ),
            (Action::Select, Icon::Select, hand.tool == Tool::Select),
            (Action::Picker, Icon::Picker, hand.tool == Tool::Picker),
        ];
        for (action, icon, chosen) in tools {
            ui.control(slot(action, chosen && free).picture(Drawing::Icon(icon), 24.0));
        }
    });
}
