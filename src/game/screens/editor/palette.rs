//! The symbols and tools down the editor's left side.

use bevy::prelude::*;

use super::current::CurrentEditing;
use crate::art::pieces::piece_drawing;
use crate::art::{Colour, Drawing, Icon, palette};
use crate::editing::edits::Symmetry;
use crate::editing::{EditingCommand, Tool};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Dir, Gate, LARGEST_FISH, Piece, Symbol, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface));
}

/// The action that takes `symbol` in hand. All currents share one, as do all gaps and both gates.
fn action_for(symbol: Symbol) -> Action {
    use Action::*;
    const FISH: [Action; LARGEST_FISH as usize] =
        [Fish1, Fish2, Fish3, Fish4, Fish5, Fish6, Fish7, Fish8];
    match symbol {
        Symbol::SHARK => Shark,
        Symbol::SISTER => Sister,
        Symbol::Tile(Tile::Water) => Water,
        Symbol::Tile(Tile::Deep) => DeepWater,
        Symbol::Tile(Tile::Rock) => Rock,
        Symbol::Tile(Tile::Fish(size)) => FISH[usize::from(size) - 1],
        Symbol::Tile(Tile::Current(_)) => Current,
        Symbol::Tile(Tile::Gap(_)) => Gap,
        Symbol::Tile(Tile::Gate(_)) => Gate,
    }
}

fn symbols_of(action: Action) -> impl ExactSizeIterator<Item = Symbol> + Clone {
    let symbols = Symbol::all().filter(|&symbol| action_for(symbol) == action);
    symbols.collect::<Vec<_>>().into_iter()
}

/// One symbol for each action, in the palette's order.
fn shown_symbols() -> impl Iterator<Item = Symbol> {
    let fish = (1..=LARGEST_FISH).map(Tile::Fish);
    let passages = [
        Tile::Current(Dir::Right),
        Tile::Gap(2),
        Tile::Gate(Gate::Open),
    ];
    let tiles = [Tile::Rock, Tile::Water].into_iter().chain(fish);
    let tiles = tiles.chain([Tile::Deep]).chain(passages);
    let symbols = [Symbol::SHARK].into_iter().chain(tiles.map(Symbol::Tile));
    symbols.chain([Symbol::SISTER])
}

/// The symbol that `action` takes. With one of its own in hand already, that is the next of them.
pub(super) fn symbol_for(action: Action, in_hand: Symbol) -> Option<Symbol> {
    if action_for(in_hand) == action {
        symbols_of(action)
            .cycle()
            .skip_while(|&symbol| symbol != in_hand)
            .nth(1)
    } else {
        shown_symbols().find(|&symbol| action_for(symbol) == action)
    }
}

const SIDE: f32 = 40.0;

#[derive(Component)]
struct Palette;

pub(super) fn spawn(ui: &mut Widget) {
    let width = 3.0 * SIDE + 2.0 * (theme::MEDIUM + theme::SMALL) + 2.0;
    let column = ui.column(theme::MEDIUM).width(px(width)).once(Palette);
    column.docked(theme::MEDIUM);
}

fn show(mut panel: Panel<Palette>, editing: Res<CurrentEditing>) {
    let tools = editing.tools();
    let is_painting = tools.carrying.is_none();
    panel.show(|ui| {
        let row = ui.wrapping(theme::SMALL);
        let is_rectangle = matches!(tools.tool, Tool::Rectangle { .. });
        for (action, icon, is_in_hand) in [
            (Action::Brush, Icon::Brush, tools.tool == Tool::Brush),
            (Action::Line, Icon::Line, tools.tool == Tool::Line),
            (Action::Rectangle, Icon::Rectangle, is_rectangle),
            (Action::Fill, Icon::Fill, tools.tool == Tool::Fill),
            (Action::Select, Icon::Select, tools.tool == Tool::Select),
            (Action::Picker, Icon::Picker, tools.tool == Tool::Picker),
        ] {
            let button = ButtonSpec::action(action).picture(Drawing::Icon(icon), 22.0);
            square(row, button.chosen(is_in_hand && is_painting), SIDE);
        }

        let (row, held) = (ui.wrapping(theme::SMALL), action_for(tools.symbol));
        for symbol in shown_symbols() {
            let action = action_for(symbol);
            let button = ButtonSpec::action(action).chosen(action == held && is_painting);
            slot(
                row,
                button,
                if action == held { tools.symbol } else { symbol },
                SIDE,
            );
        }
        let kinds = symbols_of(held);
        if kinds.len() > 1 {
            let row = ui.wrapping(2.0).boxed(2.0, theme::WELL);
            for symbol in kinds {
                let button = ButtonSpec::sends(EditingCommand::TakeSymbol(symbol)).quiet();
                slot(row, button.chosen(symbol == tools.symbol), symbol, 29.0);
            }
        }
        let is_mirrored = tools.symmetry != Symmetry::None;
        let mirror = ButtonSpec::iconic(Action::Mirror, Icon::Mirror).chosen(is_mirrored);
        ui.button(
            mirror
                .label(symmetry_name(tools.symmetry))
                .style(TextStyle::LABEL),
        )
        .margin(UiRect::top(Val::Auto));
    });
}

fn symmetry_name(symmetry: Symmetry) -> Phrase {
    match symmetry {
        Symmetry::None => phrase!("mirror-none"),
        Symmetry::LeftRight => phrase!("mirror-left-right"),
        Symmetry::TopBottom => phrase!("mirror-top-bottom"),
        Symmetry::Both => phrase!("mirror-both"),
    }
}

/// Adds a square button, which may be smaller than others are.
#[track_caller]
fn square(ui: &mut Widget, button: ButtonSpec, side: f32) -> &mut Widget {
    let button = ui.button(button).size(side, side).min_height(side);
    button.style(|node| node.min_width = px(side))
}

/// A square button that shows `symbol`.
#[track_caller]
pub(super) fn slot(ui: &mut Widget, button: ButtonSpec, symbol: Symbol, side: f32) {
    let (ink, slot) = (button.ink(), square(ui, button, side));
    let (drawing, tint) = drawing_of(symbol);
    let picture = slot.tinted_picture(drawing, side * 0.8, tint);
    match symbol {
        Symbol::Tile(Tile::Fish(size)) => {
            picture.with(UiTransform::from_xy(px(2), px(-3)));
            let number = slot.label(Phrase::verbatim(size)).colour(ink).absolute();
            number.style(|node| (node.left, node.bottom) = (px(3), px(-1)));
        }
        Symbol::Tile(Tile::Gap(size)) => {
            let hole = side * 0.44;
            slot.child()
                .absolute()
                .size(hole, hole)
                .background(palette::SHALLOWS)
                .rounded(hole);
            slot.label(Phrase::verbatim(size))
                .colour(theme::DARK)
                .absolute();
        }
        _ => {}
    }
}

fn drawing_of(symbol: Symbol) -> (Drawing, Colour) {
    let drawing = match symbol {
        Symbol::Start(by) => Drawing::pup(by),
        Symbol::Tile(Tile::Deep) => Drawing::Deep,
        Symbol::Tile(tile) => match Piece::of(tile) {
            Some(piece) => piece_drawing(piece),
            None => return (Drawing::Tile, palette::LAGOON),
        },
    };
    (drawing, palette::WHITE)
}
