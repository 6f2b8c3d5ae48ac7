//! Buttons.

use std::fmt::Debug;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;

use super::tooltip::Tooltip;
use super::{Build, Focusable, KeyCap, Style, Ui, theme};
use crate::art::{Colour, Drawing, Icon, palette};
use crate::game::Frame;
use crate::game::audio::Sound;
use crate::game::input::Action;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldDown>()
        .add_systems(Update, shade.in_set(Frame::Dress))
        .add_observer(press)
        .add_observer(release)
        .add_observer(activate);
}

/// A button to be spawned: what it shows, and what it does.
#[derive(Clone)]
pub struct Control {
    /// Tells it from the others, so that focus and a click in progress survive a rebuild.
    name: String,
    effect: Effect,
    picture: Option<(Drawing, f32)>,
    label: Option<Phrase>,
    tip: Option<Phrase>,
    action: Option<Action>,
    shows_key: bool,
    look: Look,
    enabled: bool,
    style: Style,
    node: Node,
}

#[derive(Component, Clone)]
struct Effect(Arc<dyn Fn(&mut World) + Send + Sync>);

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The one obvious thing to do.
    Primary,
    /// A switch that is on, or the option that is picked.
    Chosen,
    /// No box until it is pointed at.
    Quiet,
    /// Dark, for a picture to stand out on.
    Card,
}

/// Does what a control does.
#[derive(EntityEvent)]
pub(super) struct Activate(pub Entity);

/// The name of the control that the mouse button went down on.
#[derive(Resource, Default)]
struct HeldDown(Option<Name>);

impl Look {
    /// Its colour at rest and pointed at, and the colour of what it holds.
    fn colours(self) -> [Colour; 3] {
        match self {
            Look::Plain => [theme::RAISED, theme::RAISED_HOVER, theme::TEXT],
            Look::Primary => [theme::ACCENT, theme::ACCENT_HOVER, theme::DARK],
            Look::Chosen => [theme::CHOSEN, theme::CHOSEN_HOVER, theme::DARK],
            Look::Quiet => [theme::RAISED.faded(0.0), theme::RAISED, theme::TEXT],
            Look::Card => [theme::PANEL, theme::RAISED, theme::TEXT],
        }
    }

    pub fn ink(self) -> Colour {
        self.colours()[2]
    }
}

impl Control {
    pub fn new(
        name: impl Into<String>,
        effect: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            effect: Effect(Arc::new(effect)),
            picture: None,
            label: None,
            tip: None,
            action: None,
            shows_key: false,
            look: Look::Plain,
            enabled: true,
            style: Style::STRONG,
            node: Node {
                min_width: px(theme::CONTROL),
                min_height: px(theme::CONTROL),
                justify_content: JustifyContent::Center,
                border_radius: BorderRadius::all(px(theme::RADIUS)),
                ..theme::row(6.0)
            },
        }
    }

    pub fn sends<E>(event: E) -> Self
    where
        E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + Debug,
    {
        Self::new(format!("{event:?}"), move |world| {
            world.trigger(event.clone())
        })
    }

    /// Does what the action's key does, and names that key in its tooltip.
    pub fn action(action: Action) -> Self {
        Self {
            action: Some(action),
            ..Self::sends(action).tip(action.phrase())
        }
    }

    /// The action's button, with its name on its face.
    pub fn labelled(action: Action, icon: Icon) -> Self {
        Self::action(action).icon(icon).label(action.phrase())
    }

    pub fn named(mut self, name: &str) -> Self {
        name.clone_into(&mut self.name);
        self
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.picture(Drawing::Icon(icon), 20.0)
    }

    pub fn picture(mut self, drawing: Drawing, side: f32) -> Self {
        self.picture = Some((drawing, side));
        self
    }

    pub fn label(mut self, label: Phrase) -> Self {
        self.label = Some(label);
        self.node.padding = UiRect::axes(px(theme::LARGE - 2.0), px(theme::SMALL));
        self.node.max_width = percent(100);
        self
    }

    pub fn tip(mut self, tip: Phrase) -> Self {
        self.tip = Some(tip);
        self
    }

    /// Shows its action's key on its face.
    pub fn keyed(mut self) -> Self {
        self.shows_key = true;
        self
    }

    pub fn look(mut self, look: Look) -> Self {
        self.look = look;
        self
    }

    pub fn chosen(self, chosen: bool) -> Self {
        if chosen {
            self.look(Look::Chosen)
        } else {
            self
        }
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    pub fn style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }

    /// Shares out the width of its row with the others that do.
    pub fn wide(self) -> Self {
        self.shaped(|node| node.flex_grow = 1.0)
    }

    /// Reads from the left, as an item in a list does.
    pub fn listed(self) -> Self {
        self.shaped(|node| {
            (node.justify_content, node.column_gap) = (JustifyContent::Start, px(10))
        })
    }

    pub fn shaped(mut self, shape: impl FnOnce(&mut Node)) -> Self {
        shape(&mut self.node);
        self
    }

    /// Does `first`, and then what it did before.
    pub(super) fn after(mut self, first: fn(&mut World)) -> Self {
        let Effect(then) = self.effect;
        self.effect = Effect(Arc::new(move |world| {
            first(world);
            then(world);
        }));
        self
    }

    pub(super) fn spawn<'a>(self, ui: &'a mut Ui) -> EntityCommands<'a> {
        let [ground, _, ink] = self.look.colours();
        let ink = if self.enabled { ink } else { ink.faded(0.3) };
        let parts = (
            Button,
            Focusable,
            Hovered::default(),
            self.look,
            theme::fill(ground),
        );
        let mut button = ui.group(
            (self.node.clone(), Name::new(self.name), self.effect, parts),
            |ui| {
                if let Some((drawing, side)) = self.picture {
                    let full_colour = palette::WHITE.faded(if self.enabled { 1.0 } else { 0.35 });
                    ui.symbol(
                        drawing,
                        side,
                        if drawing.is_white() { ink } else { full_colour },
                    );
                }
                if let Some(label) = self.label {
                    ui.words(self.style.coloured(ink), label);
                }
                if let Some(action) = self.action.filter(|_| self.shows_key) {
                    let (mut cap, _) = theme::boxed(theme::row(0.0), 0.0, ink);
                    if self.node.justify_content == JustifyContent::Start {
                        cap.margin = UiRect::left(Val::Auto);
                    }
                    (cap.padding, cap.border_radius) =
                        (UiRect::axes(px(6), px(1)), BorderRadius::all(px(5)));
                    ui.group(
                        (cap, theme::fill(ink.faded(0.12)), Pickable::IGNORE),
                        |ui| {
                            ui.words(Style::LABEL.coloured(ink), Phrase::verbatim(""))
                                .insert(KeyCap(action));
                        },
                    );
                }
            },
        );
        if let Some(phrase) = self.tip.filter(|_| !self.shows_key) {
            button.insert(Tooltip {
                phrase,
                action: self.action,
            });
        }
        if !self.enabled {
            button.insert(InteractionDisabled);
        }
        button
    }
}

fn press(
    mut press: On<Pointer<Press>>,
    controls: Query<&Name, With<Effect>>,
    mut held: ResMut<HeldDown>,
) {
    if press.button == PointerButton::Primary {
        held.0 = controls.get(press.entity).ok().cloned();
        press.propagate(held.0.is_none());
    }
}

/// Matched by name, since the panel may have been rebuilt while the button was down.
fn release(
    release: On<Pointer<Release>>,
    controls: Query<&Name, With<Effect>>,
    mut held: ResMut<HeldDown>,
    mut commands: Commands,
) {
    if let Ok(name) = controls.get(release.entity)
        && held.0.take_if(|held| held == name).is_some()
    {
        commands.trigger(Activate(release.entity));
    }
}

fn activate(
    activate: On<Activate>,
    controls: Query<&Effect, Without<InteractionDisabled>>,
    mut commands: Commands,
) {
    if let Ok(Effect(effect)) = controls.get(activate.0).cloned() {
        commands.trigger(Sound::Click);
        commands.queue(move |world: &mut World| effect(world));
    }
}

fn shade(
    mut controls: Query<(
        &Look,
        &Hovered,
        Has<InteractionDisabled>,
        &mut BackgroundColor,
    )>,
    mouse: Res<ButtonInput<MouseButton>>,
) {
    for (look, hovered, disabled, mut background) in &mut controls {
        let [resting, pointed_at, _] = look.colours();
        background.set_if_neq(theme::fill(
            match (disabled, hovered.get(), mouse.pressed(MouseButton::Left)) {
                (true, ..) => resting.faded(0.35),
                (_, true, true) => pointed_at.towards(theme::WELL, 0.2),
                (_, true, false) => pointed_at,
                (_, false, _) => resting,
            },
        ));
    }
}
