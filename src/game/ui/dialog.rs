//! A message, a menu or a question in a modal.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::SelectAllOnFocus;

use super::button::ButtonEvent;
use super::text_field::Submits;
use super::{ButtonSpec, CloseModal, FirstFocus, Lasting, TopScope, Widget, open_modal, theme};
use crate::game::state::Screen;
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(submit);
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

/// Closes a prompt, and sends the event that is made from its text.
#[derive(Event, Clone)]
struct Submit(Arc<dyn Fn(String, &mut Commands) + Send + Sync>);

impl PartialEq for Submit {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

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

    /// Starts a dialog that lists its choices one to a line.
    pub fn menu(title: Phrase) -> Self {
        let mut menu = Self::new(title);
        menu.is_menu = true;
        menu
    }

    /// Asks for a line of text, starting as `text`. OK sends what `confirm` makes of it, trimmed.
    pub fn prompt<E: ButtonEvent>(
        title: Phrase,
        text: &str,
        confirm: impl Fn(String) -> E + Send + Sync + 'static,
    ) -> Self {
        let mut prompt = Self::new(title);
        prompt.prompt = Some(text.to_owned());
        prompt.text_choice(
            ButtonSpec::default().label(phrase!("button-ok")).primary(),
            confirm,
        )
    }

    /// Adds a choice that sends what `event` makes of the prompt's text.
    pub fn text_choice<E: ButtonEvent>(
        mut self,
        button: ButtonSpec,
        event: impl Fn(String) -> E + Send + Sync + 'static,
    ) -> Self {
        let submit = Submit(Arc::new(move |text, commands| {
            event(text).trigger(commands)
        }));
        self.choices.push(button.after(submit));
        self
    }

    /// Adds a label over the choices that follow.
    pub fn heading(mut self, phrase: Phrase) -> Self {
        self.headings.push((self.choices.len(), phrase));
        self
    }

    pub fn says(mut self, phrase: Phrase) -> Self {
        self.body.push(phrase);
        self
    }

    /// Adds a choice. The first one has the focus.
    pub fn choice(self, button: ButtonSpec) -> Self {
        self.choices([button])
    }

    pub fn choices(mut self, buttons: impl IntoIterator<Item = ButtonSpec>) -> Self {
        self.choices
            .extend(buttons.into_iter().map(|button| button.after(CloseModal)));
        self
    }

    /// Adds a choice that only closes the dialog.
    pub fn dismiss(self, label: Phrase) -> Self {
        self.choice(ButtonSpec::default().label(label))
    }

    /// Keeps the dialog open when the screen under it changes.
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
        let list = if self.is_menu {
            ui.column(theme::SMALL)
        } else {
            ui.wrapping(theme::MEDIUM)
        };
        for (index, choice) in self.choices.iter().cloned().enumerate() {
            for (_, heading) in self.headings.iter().filter(|(above, _)| *above == index) {
                list.label(heading.clone())
                    .rigid()
                    .margin(UiRect::top(px(theme::SMALL)));
            }
            if self.is_menu {
                list.button(choice.listed());
            } else {
                list.button(choice).wide();
            }
        }
        list.with(FirstFocus);
    }
}

fn open(dialog: On<Dialog>, screen: Res<State<Screen>>, mut commands: Commands) {
    let width = if dialog.is_menu { 380.0 } else { 480.0 };
    open_modal(&mut commands, dialog.title.clone(), width, |ui| {
        dialog.describe(ui)
    })
    .insert_if(DespawnOnExit(*screen.get()), || !dialog.is_lasting)
    .insert_if(Lasting, || dialog.is_lasting);
}

fn submit(
    submit: On<Submit>,
    top: TopScope,
    fields: Query<&EditableText, With<Submits>>,
    mut commands: Commands,
) {
    if let Some(field) = fields.iter_many(top.nodes()).next() {
        commands.trigger(CloseModal);
        submit.0(field.editor().raw_text().trim().to_owned(), &mut commands);
    }
}
