//! Modals: boxes over a screen that take all the input until they are closed.

use bevy::prelude::*;
use bevy::ui_widgets::SelectAllOnFocus;

use super::field::Submits;
use super::{Build, Control, FirstFocus, Layer, Look, Style, TextField, Ui, theme};
use crate::art::{Drawing, Icon, palette};
use crate::game::screens::Screen;
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stack)
        .add_observer(close_top)
        .add_observer(open_dialog);
}

#[derive(Component)]
#[require(Layer)]
pub struct Modal;

/// Closes the topmost modal.
#[derive(Event, Clone, Debug)]
pub struct CloseModal;

/// Opens a modal `width` wide, under a title and a close button.
pub fn open_modal<'a>(
    commands: &'a mut Commands,
    title: Phrase,
    width: f32,
    fill: impl FnOnce(&mut Ui),
) -> EntityCommands<'a> {
    let scrim = theme::whole_window(Node {
        justify_content: JustifyContent::Center,
        padding: UiRect::all(px(theme::LARGE)),
        ..theme::row(0.0)
    });
    let card = Node {
        width: px(width),
        max_width: percent(100),
        max_height: percent(100),
        border: UiRect::all(px(2)),
        ..theme::column(theme::LARGE)
    };
    let card = (
        theme::boxed(card, 16.0, theme::PANEL),
        BorderColor::all(theme::paint(theme::RAISED_HOVER)),
    );
    let mut modal = commands.spawn((Modal, scrim, theme::fill(palette::BLACK.faded(0.6))));
    modal.with_children(|ui| {
        ui.group(card, |ui| {
            ui.group(theme::row(theme::MEDIUM), |ui| {
                ui.words(Style::HEADING, title).insert(theme::rest_of_row());
                ui.control(
                    Control::sends(CloseModal)
                        .icon(Icon::Close)
                        .look(Look::Quiet),
                );
            });
            fill(ui);
        });
    });
    modal
}

/// A message with things to do about it. Choosing one closes it first.
#[derive(Event, Clone)]
pub struct Dialog {
    title: Phrase,
    pictures: Vec<Drawing>,
    body: Vec<Phrase>,
    prompt: Option<String>,
    choices: Vec<Control>,
    menu: bool,
    lasting: bool,
}

/// What was typed in the prompt that has just closed.
#[derive(Resource, Default)]
struct Answer(String);

impl Dialog {
    pub fn new(title: Phrase) -> Self {
        Self {
            title,
            pictures: Vec::new(),
            body: Vec::new(),
            prompt: None,
            choices: Vec::new(),
            menu: false,
            lasting: false,
        }
    }

    /// A list of things to do, one to a line.
    pub fn menu(title: Phrase) -> Self {
        Self {
            menu: true,
            ..Self::new(title)
        }
    }

    /// Asks for a line of text, and gives it to `then`.
    pub fn prompt(
        title: Phrase,
        text: &str,
        then: impl Fn(&mut World, String) + Send + Sync + 'static,
    ) -> Self {
        let confirm = Control::new("Ok", move |world| {
            let text = Self::answer(world);
            then(world, text);
        });
        let dialog = Self {
            prompt: Some(text.to_owned()),
            ..Self::new(title)
        };
        dialog.choice(confirm.label(phrase!("button-ok")).look(Look::Primary))
    }

    /// What was typed in the prompt whose choice is being acted on.
    pub fn answer(world: &mut World) -> String {
        let Answer(text) = world.remove_resource().unwrap_or_default();
        text.trim().to_owned()
    }

    pub fn pictures(mut self, drawings: impl IntoIterator<Item = Drawing>) -> Self {
        self.pictures.extend(drawings);
        self
    }

    pub fn says(mut self, phrase: Phrase) -> Self {
        self.body.push(phrase);
        self
    }

    /// The first choice has the focus.
    pub fn choice(mut self, control: Control) -> Self {
        self.choices.push(control);
        self
    }

    pub fn choice_if(self, offered: bool, control: Control) -> Self {
        if offered { self.choice(control) } else { self }
    }

    /// A choice that only closes it.
    pub fn dismiss(self, label: Phrase) -> Self {
        self.choice(Control::new("Dismiss", |_| {}).label(label))
    }

    /// Stays open when the screen under it changes.
    pub fn lasting(mut self) -> Self {
        self.lasting = true;
        self
    }
}

fn open_dialog(dialog: On<Dialog>, screen: Res<State<Screen>>, mut commands: Commands) {
    let Dialog {
        title,
        pictures,
        body,
        prompt,
        choices,
        menu,
        lasting,
    } = dialog.clone();
    let mut modal = open_modal(
        &mut commands,
        title,
        if menu { 380.0 } else { 480.0 },
        |ui| {
            ui.scrolling(if menu { theme::SMALL } else { theme::LARGE }, |ui| {
                if !pictures.is_empty() {
                    let centred = Node {
                        justify_content: JustifyContent::Center,
                        ..theme::row(0.0)
                    };
                    ui.group(centred, |ui| {
                        let count = pictures.len();
                        for (index, drawing) in pictures.into_iter().enumerate() {
                            // Those on the right turn to face the middle, and one between others is small.
                            let side = if count > 1 && 2 * index + 1 == count {
                                48.0
                            } else {
                                140.0
                            };
                            ui.picture(drawing, side).insert(ImageNode {
                                flip_x: 2 * index >= count,
                                ..default()
                            });
                        }
                    });
                }
                for phrase in body {
                    ui.words(Style::BODY, phrase).insert(theme::column(0.0));
                }
                if let Some(text) = &prompt {
                    ui.spawn((
                        TextField::bundle("Prompt", text, 1.0),
                        FirstFocus,
                        Submits,
                        SelectAllOnFocus,
                    ));
                }
                let list = if menu {
                    theme::column(theme::SMALL)
                } else {
                    theme::wrapping(theme::MEDIUM)
                };
                ui.group(list, |ui| {
                    for (index, choice) in choices.into_iter().enumerate() {
                        let choice = if menu { choice.listed() } else { choice.wide() };
                        ui.control(choice.after(answer_and_close))
                            .insert_if(FirstFocus, || index == 0);
                    }
                });
            });
        },
    );
    modal.insert_if(DespawnOnExit(*screen.get()), || !lasting);
}

fn answer_and_close(world: &mut World) {
    let typed = world
        .query_filtered::<&TextField, With<Submits>>()
        .iter(world)
        .last()
        .map(|field| field.text().to_owned());
    world.insert_resource(Answer(typed.unwrap_or_default()));
    world.trigger(CloseModal);
    world.flush();
}

fn stack(added: On<Add, Modal>, mut depths: Query<&mut GlobalZIndex, With<Layer>>) {
    let top = depths.iter().map(|depth| depth.0).max().unwrap_or(0);
    if let Ok(mut depth) = depths.get_mut(added.entity) {
        depth.0 = top + 1;
    }
}

fn close_top(
    _: On<CloseModal>,
    modals: Query<(Entity, &GlobalZIndex), With<Modal>>,
    mut commands: Commands,
) {
    if let Some((top, _)) = modals.iter().max_by_key(|(_, depth)| depth.0) {
        commands.entity(top).despawn();
    }
}
