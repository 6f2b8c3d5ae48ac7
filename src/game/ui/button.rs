//! Buttons, which send an event when they are activated.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{InteractionDisabled, Pressed};
use bevy::ui_widgets::{Activate, Button};

use super::text::KeyCap;
use super::tooltip::Tooltip;
use super::{TextStyle, Widget, theme};
use crate::art::{Colour, Drawing, Icon, palette};
use crate::game::input::Action;
use crate::game::requests::PlaySound;
use crate::game::schedule::GameSystems;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_colours.in_set(GameSystems::Widgets))
        .add_observer(send_events);
}

/// Any event that a button can send.
pub trait ButtonEvent: Any + Send + Sync {
    fn trigger(&self, commands: &mut Commands);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<E> ButtonEvent for E
where
    E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + PartialEq,
{
    fn trigger(&self, commands: &mut Commands) {
        commands.trigger(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// A button event that inserts its value as a resource, for a choice among views such as tabs.
#[derive(Clone, PartialEq)]
pub struct Select<R>(pub R);

impl<R: Resource + Clone + PartialEq> ButtonEvent for Select<R> {
    fn trigger(&self, commands: &mut Commands) {
        commands.insert_resource(self.0.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn ButtonEvent {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

/// The events that a button sends, in order.
#[derive(Component, Clone, Default, PartialEq)]
struct Sends(Vec<Arc<dyn ButtonEvent>>);

#[derive(Component, Clone, Copy, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Plain,
    /// The one obvious thing to do.
    Primary,
    /// A switch that is on, or the option that is picked.
    Chosen,
    /// A button with no box until it is pointed at.
    Quiet,
    /// A dark button, for a picture to stand out on.
    Card,
}

impl Variant {
    /// Returns the colours of the button at rest, of the button pointed at, and of its contents.
    fn colours(self) -> [Colour; 3] {
        match self {
            Self::Plain => [theme::RAISED, theme::RAISED_HOVER, theme::TEXT],
            Self::Primary => [theme::ACCENT, theme::ACCENT_HOVER, theme::DARK],
            Self::Chosen => [theme::CHOSEN, theme::CHOSEN_HOVER, theme::DARK],
            Self::Quiet => [theme::RAISED.faded(0.0), theme::RAISED, theme::TEXT],
            Self::Card => [theme::PANEL, theme::RAISED, theme::TEXT],
        }
    }
}

/// What a button shows, and what it sends.
#[derive(Clone, Default)]
pub struct ButtonSpec {
    sends: Sends,
    name: Option<Cow<'static, str>>,
    picture: Option<(Drawing, f32)>,
    label: Option<Phrase>,
    style: Option<TextStyle>,
    tip: Option<Phrase>,
    action: Option<Action>,
    variant: Variant,
    shows_key: bool,
    listed: bool,
    stacked: bool,
    disabled: bool,
}

impl ButtonSpec {
    pub fn sends(event: impl ButtonEvent) -> Self {
        Self::default().after(event)
    }

    /// Makes a button that does what the action's key does, and names that key in its tooltip.
    pub fn action(action: Action) -> Self {
        let mut spec = Self::sends(action).named(action.id()).tip(action.phrase());
        spec.action = Some(action);
        spec
    }

    pub fn new(event: impl ButtonEvent, icon: Icon, label: Phrase) -> Self {
        Self::sends(event).face(icon, label)
    }

    /// Makes the action's button, with only an icon on its face.
    pub fn iconic(action: Action, icon: Icon) -> Self {
        Self::action(action).icon(icon)
    }

    /// Makes the action's button, with the action's name on its face.
    pub fn labelled(action: Action, icon: Icon) -> Self {
        Self::action(action).face(icon, action.phrase())
    }

    /// Makes the button send `event` before the events that it already sends.
    pub fn after(mut self, event: impl ButtonEvent) -> Self {
        self.sends.0.insert(0, Arc::new(event));
        self
    }

    /// Sets the [`Name`] that tests find the button by, in place of its label's or tooltip's id.
    pub fn named(mut self, name: impl Into<Cow<'static, str>>) -> Self {
        self.name = Some(name.into());
        self
    }

    pub fn face(self, icon: Icon, label: Phrase) -> Self {
        self.icon(icon).label(label)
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
        self
    }

    pub fn style(mut self, style: TextStyle) -> Self {
        self.style = Some(style);
        self
    }

    pub fn tip(mut self, tip: Phrase) -> Self {
        self.tip = Some(tip);
        self
    }

    /// Shows the action's key on the button's face.
    pub fn keyed(mut self) -> Self {
        self.shows_key = true;
        self
    }

    /// Aligns the contents to the left, as for an item in a list.
    pub fn listed(mut self) -> Self {
        self.listed = true;
        self
    }

    /// Puts the label under the picture, in small letters.
    pub fn stacked(mut self) -> Self {
        self.stacked = true;
        self.style(TextStyle::TINY)
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.disabled = !enabled;
        self
    }

    pub fn variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    pub fn primary(self) -> Self {
        self.variant(Variant::Primary)
    }

    pub fn quiet(self) -> Self {
        self.variant(Variant::Quiet)
    }

    /// Makes a plain button dark enough to lie on the sea, with no panel under it.
    pub fn floating(self) -> Self {
        match self.variant {
            Variant::Plain => self.variant(Variant::Card),
            _ => self,
        }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        if chosen {
            self.variant(Variant::Chosen)
        } else {
            self
        }
    }

    /// Returns the colour for text on the button.
    pub fn ink(&self) -> Colour {
        self.variant.colours()[2]
    }
}

impl Widget {
    #[track_caller]
    pub fn button(&mut self, spec: ButtonSpec) -> &mut Self {
        let ink = spec.ink().faded(if spec.disabled { 0.3 } else { 1.0 });
        let button = self.row(if spec.listed { 10.0 } else { 6.0 }).pickable();
        button.rounded(theme::RADIUS).min_height(theme::BUTTON);
        button.node.min_width = px(theme::BUTTON);
        button.once((Button, TabIndex(0), Hovered::default()));
        button.with(spec.sends).with(spec.variant);
        let words = spec.label.as_ref().or(spec.tip.as_ref());
        if let Some(name) = spec.name.or_else(|| Some(words?.id.clone())) {
            button.with(Name::new(name));
        }
        button.with_if(spec.disabled, Disabled);
        if !spec.listed {
            button.justify(JustifyContent::Center);
        }
        if let Some((drawing, side)) = spec.picture {
            let full_colour = palette::WHITE.faded(if spec.disabled { 0.35 } else { 1.0 });
            let tint = if drawing.is_white() { ink } else { full_colour };
            button.tinted_picture(drawing, side, tint);
        }
        if let Some(label) = spec.label {
            button.node.max_width = percent(100);
            button.padding(UiRect::axes(px(theme::LARGE - 2.0), px(theme::SMALL)));
            let words = button.text(spec.style.unwrap_or(TextStyle::STRONG).coloured(ink), label);
            if spec.stacked {
                words.once(TextLayout::no_wrap());
                button.flow(FlexDirection::Column, 1.0);
                button.padding(UiRect::all(px(theme::SMALL)));
            }
        }
        match (spec.action, spec.tip) {
            (Some(action), _) if spec.shows_key => {
                let cap = button.row(0.0).background(ink.faded(0.12)).rounded(5.0);
                cap.node.margin.left = if spec.listed { Val::Auto } else { px(0) };
                let name = cap.padding(UiRect::axes(px(6), px(1))).child();
                name.font(TextStyle::LABEL.coloured(ink))
                    .with(KeyCap(action));
            }
            (action, Some(phrase)) => _ = button.with(Tooltip { phrase, action }),
            (_, None) => {}
        }
        button
    }
}

/// Stands in a description for [`InteractionDisabled`], which cannot be compared.
#[derive(Component, Clone, PartialEq)]
#[require(InteractionDisabled)]
#[component(on_remove = enable)]
struct Disabled;

fn enable(mut world: DeferredWorld, context: HookContext) {
    world
        .commands()
        .entity(context.entity)
        .try_remove::<InteractionDisabled>();
}

fn send_events(
    activate: On<Activate>,
    buttons: Query<&Sends, Without<InteractionDisabled>>,
    mut commands: Commands,
) {
    if let Ok(Sends(events)) = buttons.get(activate.entity) {
        commands.trigger(PlaySound::Click);
        events.iter().for_each(|event| event.trigger(&mut commands));
    }
}

fn update_colours(
    mut buttons: Query<(
        &Variant,
        &Hovered,
        Has<Pressed>,
        Has<Disabled>,
        &mut BackgroundColor,
    )>,
) {
    for (variant, hovered, pressed, disabled, mut background) in &mut buttons {
        let [resting, pointed_at, _] = variant.colours();
        background.set_if_neq(BackgroundColor(theme::paint(match hovered.get() {
            _ if disabled => resting.faded(0.35),
            true if pressed => pointed_at.towards(theme::WELL, 0.2),
            true => pointed_at,
            false => resting,
        })));
    }
}
