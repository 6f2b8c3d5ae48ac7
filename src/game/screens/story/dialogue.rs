//! A scene's words: its title, the line being said, and the tally at the very end.

use bevy::prelude::*;

use super::playback::Story;
use super::script::{self, Character};
use crate::art::{Habitat, Icon, palette};
use crate::editing::{Destination, EditingCommand};
use crate::game::data::PlayerJourney;
use crate::game::input::Action;
use crate::game::requests::{OpenMenu, StoryScene};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, FirstFocus, Panel, TextStyle, Widget, WindowShape, theme};
use crate::game::widgets::{map_button, menu_button, spawn_screen};
use crate::phrase;
use crate::play::{SolvedCount, habitat_of};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Story), spawn).add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Story)),
    );
}

/// Holds how much the player has solved, for the tally.
#[derive(Component)]
struct Dialogue(SolvedCount);

fn spawn(story: Res<Story>, journey: PlayerJourney, mut commands: Commands) {
    let journey = journey.get();
    let library = journey.catalogue;
    let chapter = (1usize..)
        .zip(library.chapters())
        .find(|(_, pack)| StoryScene::Opening(habitat_of(pack)) == story.scene);
    spawn_screen(&mut commands, Screen::Story, |ui| {
        ui.flow(FlexDirection::Column, 0.0)
            .align(AlignItems::Center)
            .padding(UiRect::all(px(theme::HUGE)));
        ui.adapts(|node, shape| {
            if shape.is_small() {
                node.padding = UiRect::all(px(theme::MEDIUM));
            }
        });
        let anywhere = ui.child().covering().pickable();
        anywhere.on_spawn(|it| {
            _ = it.observe(|_: On<Pointer<Click>>, mut commands: Commands| {
                commands.trigger(Action::Confirm)
            })
        });
        if let Some((number, pack)) = chapter {
            let title = ui
                .column(0.0)
                .align(AlignItems::Center)
                .boxed(theme::LARGE, theme::PANEL);
            title
                .padding(UiRect::axes(px(theme::HUGE), px(theme::MEDIUM)))
                .border(2.0, theme::TEXT);
            title
                .label(phrase!("story-chapter", number))
                .colour(theme::ACCENT);
            title.text(TextStyle::TITLE, library.title(pack));
        }
        let foot = ui.column(0.0).width(px(720)).margin(UiRect::top(Val::Auto));
        foot.max_width(percent(100))
            .once(Dialogue(journey.count(library.campaign())));
    });
}

fn show(
    mut panel: Panel<Dialogue>,
    dialogue: Single<&Dialogue>,
    story: Res<Story>,
    shape: Res<WindowShape>,
) {
    panel.show(|ui| match story.lines.get(story.line()) {
        Some(&(character, _)) => line(ui, &story, character, *shape),
        None => tally(ui, dialogue.0),
    });
}

fn line(ui: &mut Widget, story: &Story, character: Character, shape: WindowShape) {
    // The name goes on the side where the character is.
    let is_left = match character {
        Character::Shark | Character::Sister => true,
        Character::Host(habitat) => story.scene == StoryScene::Ending && habitat != Habitat::Palace,
    };
    let tags = ui.row(0.0).padding(UiRect::horizontal(px(theme::HUGE)));
    tags.justify(if is_left {
        JustifyContent::Start
    } else {
        JustifyContent::End
    });
    let tag = tags
        .row(0.0)
        .background(theme::PANEL)
        .padding(UiRect::axes(px(theme::LARGE), px(theme::SMALL)));
    tag.style(|node| node.border_radius = BorderRadius::top(px(theme::RADIUS)));
    tag.strong(script::name(character)).colour(theme::ACCENT);

    let card = ui.row(theme::LARGE).boxed(theme::LARGE, palette::CREAM);
    card.border(3.0, theme::DARK);
    let style = if shape.is_small() {
        TextStyle::STRONG
    } else {
        TextStyle::HEADING
    };
    let words = card.text(
        style.coloured(theme::DARK),
        script::words(story.scene, story.line()),
    );
    let buttons = if shape.is_narrow() {
        words.min_height(80.0);
        card.flow(FlexDirection::Column, theme::SMALL)
            .align(AlignItems::Stretch);
        card.child().flow(FlexDirection::RowReverse, theme::SMALL)
    } else {
        words.rest_of_row();
        card.column(theme::SMALL).width(px(136))
    };
    let next = ButtonSpec::new(Action::Confirm, Icon::Next, phrase!("story-next"));
    buttons.button(next.primary()).wide().with(FirstFocus);
    buttons.button(
        ButtonSpec::action(Action::Back)
            .label(phrase!("story-skip"))
            .keyed(),
    );
}

fn tally(ui: &mut Widget, count: SolvedCount) {
    let (solved, perfect, levels) = (count.solved, count.perfect, count.challenges);
    let card = ui
        .column(6.0)
        .boxed(16.0, theme::PANEL)
        .border(3.0, theme::ACCENT);
    card.text(
        TextStyle::TITLE.coloured(theme::ACCENT),
        phrase!("ending-title"),
    );
    card.body(phrase!("ending-story"));
    card.small(phrase!("ending-tally", solved, perfect, levels));
    card.small(phrase!(
        "ending-side",
        solved = count.side_solved,
        levels = count.side
    ));
    card.wrapping(theme::MEDIUM).with(FirstFocus).wide_buttons([
        map_button().primary(),
        menu_button(OpenMenu::Looks),
        menu_button(OpenMenu::Endless),
        ButtonSpec::new(
            EditingCommand::Go(Destination::Resume),
            Icon::Edit,
            phrase!("title-editor"),
        ),
    ]);
}
