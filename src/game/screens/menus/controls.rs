//! The list of controls, as they are now bound. Choosing one rebinds it.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::data::{Persistent, Settings};
use crate::game::input::{Action, ActionMap};
use crate::game::requests::OpenMenu;
use crate::game::schedule::GameSystems;
use crate::game::state::InputContext;
use crate::game::ui::{
    BindingCaptured, ButtonSpec, CapturingBinding, CloseModal, FirstFocus, Panel, TextStyle,
    Widget, WindowShape, open_modal, theme,
};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface))
        .add_observer(toggle)
        .add_observer(change)
        .add_observer(rebind);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum ChangeControls {
    Show(InputContext),
    Rebind { action: Action, pad: bool },
    Reset,
}

#[derive(Component)]
struct ControlsMenu {
    context: InputContext,
    /// The action whose key, or gamepad button, is being waited for.
    waiting: Option<(Action, bool)>,
}

fn toggle(action: On<Action>, menu: Query<(), With<ControlsMenu>>, mut commands: Commands) {
    match *action {
        Action::Controls if menu.is_empty() => commands.trigger(OpenMenu::Controls),
        Action::Controls => commands.trigger(CloseModal),
        _ => {}
    }
}

pub(super) fn open(context: Res<State<InputContext>>, mut commands: Commands) {
    let (context, waiting) = (*context.get(), None);
    open_modal(&mut commands, phrase!("controls-title"), 680.0, |ui| {
        let page = ui.column(theme::LARGE).shrinks();
        page.once(ControlsMenu { context, waiting });
        let footer = ui.row(theme::LARGE);
        footer
            .small(phrase!("controls-mouse"))
            .rest_of_row()
            .hidden_if(WindowShape::is_small);
        footer.button(ButtonSpec::new(
            ChangeControls::Reset,
            Icon::Restart,
            phrase!("controls-reset"),
        ));
    });
}

fn change(
    change: On<ChangeControls>,
    menu: Single<(Entity, &mut ControlsMenu)>,
    mut settings: ResMut<Persistent<Settings>>,
    mut commands: Commands,
) {
    let (entity, mut menu) = menu.into_inner();
    menu.waiting = None;
    match *change {
        ChangeControls::Show(context) => menu.context = context,
        ChangeControls::Rebind { action, pad } => menu.waiting = Some((action, pad)),
        ChangeControls::Reset => settings.change(|settings| settings.bindings = default()),
    }
    let mut entity = commands.entity(entity);
    entity
        .remove::<CapturingBinding>()
        .insert_if(CapturingBinding, || menu.waiting.is_some());
}

fn rebind(
    captured: On<BindingCaptured>,
    menu: Single<&ControlsMenu>,
    mut settings: ResMut<Persistent<Settings>>,
    mut commands: Commands,
) {
    let BindingCaptured(binding) = *captured;
    // Escape cancels, and so does the other device, which is all that a gamepad can do.
    if let Some((action, pad)) = menu.waiting
        && binding != ActionMap::ESCAPE
        && binding.is_pad() == pad
    {
        settings.change(move |settings| settings.bindings.rebind(action, binding));
    }
    commands.trigger(ChangeControls::Show(menu.context));
}

fn show(
    mut panel: Panel<ControlsMenu>,
    menu: Single<&ControlsMenu>,
    settings: Res<Persistent<Settings>>,
    shape: Res<WindowShape>,
) {
    panel.show(|ui| {
        let tabs = ui.wrapping(theme::SMALL);
        for (context, name) in [
            (InputContext::Menu, phrase!("context-menu")),
            (InputContext::Watch, phrase!("context-watch")),
            (InputContext::Placing, phrase!("context-place")),
            (InputContext::Race, phrase!("context-race")),
            (InputContext::Edit, phrase!("context-edit")),
        ] {
            let chosen = context == menu.context;
            let tab = ButtonSpec::sends(ChangeControls::Show(context)).label(name);
            let tab = tabs.button(tab.chosen(chosen)).wide();
            tab.with_if(chosen, FirstFocus);
        }
        let list = ui.scrolling(2.0);
        let headings = list.row(theme::SMALL);
        headings.small(phrase!("controls-how")).rest_of_row();
        headings.text_in(
            width(false, *shape),
            TextStyle::LABEL,
            phrase!("controls-keyboard"),
        );
        headings.text_in(
            width(true, *shape),
            TextStyle::LABEL,
            phrase!("controls-gamepad"),
        );
        let is_live = |action: &&Action| action.contexts().contains(&menu.context);
        for &action in Action::ALL.iter().filter(is_live) {
            let ui = list.row(theme::SMALL);
            row(ui, action, &settings.bindings, menu.waiting, *shape);
        }
    });
}

fn width(pad: bool, shape: WindowShape) -> f32 {
    if pad || shape.is_narrow() {
        100.0
    } else {
        200.0
    }
}

fn row(
    ui: &mut Widget,
    action: Action,
    map: &ActionMap,
    waiting: Option<(Action, bool)>,
    shape: WindowShape,
) {
    let names = ui.column(0.0).grow();
    names.body(action.phrase());
    if let Some(other) = map.conflict(action) {
        let conflict = phrase!("controls-conflict", other = other.phrase());
        names.label(conflict).colour(theme::ALARM);
    }
    for pad in [false, true] {
        let bound = map.bindings(action).iter().filter(|it| it.is_pad() == pad);
        let names: Vec<String> = bound.map(|binding| binding.label()).collect();
        let button = ButtonSpec::sends(ChangeControls::Rebind { action, pad })
            .named(format!(
                "{}-{}",
                if pad { "pad" } else { "key" },
                action.id()
            ))
            .style(TextStyle::LABEL);
        let button = if waiting == Some((action, pad)) {
            button.label(phrase!("controls-press")).primary()
        } else if names.is_empty() {
            button.label(Phrase::verbatim("–")).quiet()
        } else {
            button.label(Phrase::verbatim(names.join("  /  ")))
        };
        ui.button(button).width(px(width(pad, shape)));
    }
}
