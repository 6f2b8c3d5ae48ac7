//! The list of controls, as they are now bound. Choosing one rebinds it.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::Frame;
use crate::game::input::{Action, ActionMap, Context};
use crate::game::settings::Prefs;
use crate::game::ui::{
    Build, Captured, CloseModal, Control, FirstFocus, Listening, Look, Panel, Style, Ui,
    open_modal, theme,
};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_tabs, show_list).in_set(Frame::Interface))
        .add_observer(toggle)
        .add_observer(open)
        .add_observer(obey)
        .add_observer(rebind)
        .add_observer(|_: On<Remove, Listing>, mut listening: ResMut<Listening>| {
            listening.0 = false
        });
}

#[derive(Event, Clone, Debug)]
pub(super) struct ShowControls;

#[derive(Event, Clone, Debug)]
enum Order {
    Show(Context),
    Rebind { action: Action, pad: bool },
    Reset,
}

#[derive(Component, Hash)]
struct Listing {
    context: Context,
    /// The action whose key, or gamepad button, is being waited for.
    waiting: Option<(Action, bool)>,
}

#[derive(Component)]
struct Tabs;

fn toggle(action: On<Action>, listing: Query<(), With<Listing>>, mut commands: Commands) {
    match *action {
        Action::Controls if listing.is_empty() => commands.trigger(ShowControls),
        Action::Controls => commands.trigger(CloseModal),
        _ => {}
    }
}

fn open(_: On<ShowControls>, context: Res<Context>, mut commands: Commands) {
    let listing = Listing {
        context: *context,
        waiting: None,
    };
    open_modal(&mut commands, phrase!("controls-title"), 680.0, |ui| {
        ui.spawn((Tabs, theme::wrapping(theme::SMALL)));
        ui.scrolling(0.0, |ui| _ = ui.spawn((listing, theme::column(2.0))));
        ui.group(theme::row(theme::LARGE), |ui| {
            ui.words(Style::SMALL, phrase!("controls-mouse"))
                .insert(theme::rest_of_row());
            ui.control(
                Control::sends(Order::Reset)
                    .icon(Icon::Restart)
                    .label(phrase!("controls-reset")),
            );
        });
    });
}

fn obey(
    order: On<Order>,
    mut listing: Single<&mut Listing>,
    mut listening: ResMut<Listening>,
    mut prefs: ResMut<Prefs>,
) {
    listing.waiting = None;
    match *order {
        Order::Show(context) => listing.context = context,
        Order::Rebind { action, pad } => listing.waiting = Some((action, pad)),
        Order::Reset => prefs.change(|settings| settings.bindings = default()),
    }
    listening.0 = listing.waiting.is_some();
}

fn rebind(captured: On<Captured>, mut listing: Single<&mut Listing>, mut prefs: ResMut<Prefs>) {
    let Captured(binding) = *captured;
    // Escape cancels, and so does the other device, which is all that a gamepad can do.
    if let Some((action, pad)) = listing.waiting.take()
        && binding != ActionMap::ESCAPE
        && binding.is_pad() == pad
    {
        prefs.change(move |settings| settings.bindings.rebind(action, binding));
    }
}

fn show_tabs(mut panel: Panel<Tabs>, listing: Single<&Listing>) {
    panel.show(listing.context, |ui| {
        for context in Context::ALL {
            let chosen = context == listing.context;
            let tab = Control::sends(Order::Show(context))
                .label(context.phrase())
                .chosen(chosen);
            ui.control(tab.wide()).insert_if(FirstFocus, || chosen);
        }
    });
}

fn show_list(mut panel: Panel<Listing>, listing: Single<&Listing>, prefs: Res<Prefs>) {
    panel.show((*listing, prefs.last_changed()), |ui| {
        ui.group(theme::row(theme::SMALL), |ui| {
            ui.words(Style::SMALL, phrase!("controls-how"))
                .insert(theme::rest_of_row());
            for (heading, pad) in [
                (phrase!("controls-keyboard"), false),
                (phrase!("controls-gamepad"), true),
            ] {
                ui.words_in(width(pad), JustifyContent::Center, Style::LABEL, heading);
            }
        });
        for &action in Action::ALL
            .iter()
            .filter(|action| action.contexts().contains(&listing.context))
        {
            row(ui, action, &prefs.bindings, listing.waiting);
        }
    });
}

fn width(pad: bool) -> f32 {
    if pad { 110.0 } else { 200.0 }
}

fn row(ui: &mut Ui, action: Action, map: &ActionMap, waiting: Option<(Action, bool)>) {
    ui.group(theme::row(theme::SMALL), |ui| {
        ui.group(theme::growing(theme::column(0.0)), |ui| {
            ui.words(Style::BODY, action.phrase());
            if let Some(other) = map.conflict(action) {
                ui.words(
                    Style::LABEL.coloured(theme::ALARM),
                    phrase!("controls-conflict", other = other.phrase()),
                );
            }
        });
        for pad in [false, true] {
            let bound = map
                .bindings(action)
                .iter()
                .filter(|binding| binding.is_pad() == pad);
            let names: Vec<String> = bound.map(|binding| binding.label()).collect();
            let button = Control::sends(Order::Rebind { action, pad }).style(Style::LABEL);
            let button = match waiting == Some((action, pad)) {
                true => button.label(phrase!("controls-press")).look(Look::Primary),
                false if names.is_empty() => button.label(Phrase::verbatim("–")).look(Look::Quiet),
                false => button.label(Phrase::verbatim(names.join("  /  "))),
            };
            ui.control(
                button.shaped(|node| (node.width, node.min_height) = (px(width(pad)), px(28))),
            );
        }
    });
}
