//! A message, a menu or a question in a modal.

use bevy::prelude::*;
use bevy::ui_widgets::SelectAllOnFocus;

use super::text_field::Submits;
use super::{ButtonSpec, CloseModal, FirstFocus, Typed, Widget, open_modal, theme};
use crate::game::state::Screen;
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PromptText>()
        .add_observer(open)
        .add_observer(note_typing);
}

/// Opens a dialog. Choosing one of its buttons closes it first.
#[derive(Event)]
pub struct Dialog {
    title: Phrase,
    body: Vec<Phrase>,
    prompt: Option<String>,
    choices: Vec<ButtonSpec>,
    /// Labels in a menu, each with the number of choices above it.
    headings: Vec<(usize, Phrase)>,
    is_menu: bool,
    is_lasting: bool,
}

/// What was typed in the last prompt, trimmed, for the observers of its choices to read.
#[derive(Resource, Default, Deref)]
pub struct PromptText(String);

/// Sent by a choice that only closes its dialog.
#[derive(Event, Clone, Debug, PartialEq)]
struct Dismiss;

impl Dialog {
    pub fn new(title: Phrase) -> Self {
        Self {
            title,
            body: Vec::new(),
            prompt: None,
            choices: Vec::new(),
            headings: Vec::new(),
            is_menu: false,
            is_lasting: false,
        }
    }

    /// A list of things to do, one to a line.
    pub fn menu(title: Phrase) -> Self {
        let mut menu = Self::new(title);
        menu.is_menu = true;
        menu
    }

    /// Asks for a line of text, which starts as `text`. `confirm` becomes its OK button.
    pub fn prompt(title: Phrase, text: &str, confirm: ButtonSpec) -> Self {
        let mut prompt = Self::new(title);
        prompt.prompt = Some(text.to_owned());
        prompt.choice(confirm.label(phrase!("button-ok")).primary())
    }

    /// A label over the choices that follow.
    pub fn heading(mut self, phrase: Phrase) -> Self {
        self.headings.push((self.choices.len(), phrase));
        self
    }

    pub fn says(mut self, phrase: Phrase) -> Self {
        self.body.push(phrase);
        self
    }

    /// The first choice has the focus.
    pub fn choice(self, button: ButtonSpec) -> Self {
        self.choices([button])
    }

    pub fn choices(mut self, buttons: impl IntoIterator<Item = ButtonSpec>) -> Self {
        self.choices.extend(buttons);
        self
    }

    /// A choice that only closes it.
    pub fn dismiss(self, label: Phrase) -> Self {
        self.choice(ButtonSpec::sends(Dismiss).label(label))
    }

    /// Stays open when the screen under it changes.
    pub fn lasting(mut self) -> Self {
        self.is_lasting = true;
        self
    }

    fn describe(&self, ui: &mut Widget) {
        let ui = ui.scrolling(if self.is_menu {
            theme::SMALL
        } else {
            theme::LARGE
        });
        for phrase in &self.body {
            ui.body(phrase.clone()).rigid();
        }
        if let Some(text) = &self.prompt {
            let field = ui.text_field(text, 1.0);
            field.with(FirstFocus).once((Submits, SelectAllOnFocus));
        }
        let list = match self.is_menu {
            true => ui.column(theme::SMALL),
            false => ui.wrapping(theme::MEDIUM),
        };
        for (index, choice) in self
            .choices
            .iter()
            .map(|it| it.clone().after(CloseModal))
            .enumerate()
        {
            for (_, heading) in self.headings.iter().filter(|(above, _)| *above == index) {
                list.label(heading.clone())
                    .rigid()
                    .margin(UiRect::top(px(theme::SMALL)));
            }
            match self.is_menu {
                true => list.button(choice.listed()),
                false => list.button(choice).wide(),
            };
        }
        list.with(FirstFocus);
    }
}

fn open(
    dialog: On<Dialog>,
    screen: Res<State<Screen>>,
    mut prompt: ResMut<PromptText>,
    mut commands: Commands,
) {
    if let Some(text) = &dialog.prompt {
        text.trim().clone_into(&mut prompt.0);
    }
    let width = if dialog.is_menu { 380.0 } else { 480.0 };
    open_modal(&mut commands, dialog.title.clone(), width, |ui| {
        dialog.describe(ui)
    })
    .insert_if(DespawnOnExit(*screen.get()), || !dialog.is_lasting);
}

fn note_typing(
    typed: On<Typed>,
    prompts: Query<(), With<Submits>>,
    mut prompt: ResMut<PromptText>,
) {
    if prompts.contains(typed.entity) {
        typed.text.trim().clone_into(&mut prompt.0);
    }
}
