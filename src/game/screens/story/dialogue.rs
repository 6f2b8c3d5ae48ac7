//! A scene's words: its title, the line being said, and the tally at the very end.

use bevy::prelude::*;

use super::script::{self, Speaker};
use super::telling::{NextLine, Story};
use crate::art::{Icon, palette};
use crate::game::data::{DataFolder, LevelLibrary, MarkCount, Persistent, habitat_of, title_of};
use crate::game::input::Action;
use crate::game::requests::{OpenEditor, OpenMenu, TellStory};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, FirstFocus, Panel, TextStyle, Widget, theme};
use crate::game::widgets::{map_button, menu_button, spawn_screen};
use crate::phrase;
use crate::store::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Story), spawn).add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Story)),
    );
}

/// With the player's marks, for the tally.
#[derive(Component)]
struct Dialogue(MarkCount);

fn spawn(
    (story, library): (Res<Story>, Res<LevelLibrary>),
    (progress, home): (Res<Persistent<Progress>>, Res<DataFolder>),
    mut commands: Commands,
) {
    let chapter = (1usize..)
        .zip(library.chapters())
        .find(|(_, pack)| TellStory::Opening(habitat_of(pack)) == story.scene);
    spawn_screen(&mut commands, Screen::Story, |ui| {
        ui.flow(FlexDirection::Column, 0.0)
            .align(AlignItems::Center)
            .padding(UiRect::all(px(theme::HUGE)));
        let anywhere = ui.child().absolute().pickable();
        anywhere.style(|node| {
            (node.left, node.right, node.top, node.bottom) = (px(0), px(0), px(0), px(0))
        });
        anywhere.on_spawn(|it| {
            _ = it
                .observe(|_: On<Pointer<Click>>, mut commands: Commands| commands.trigger(NextLine))
        });
        if let Some((number, pack)) = chapter {
            let title = ui
                .column(0.0)
                .align(AlignItems::Center)
                .boxed(theme::LARGE, theme::PANEL);
            title
                .padding(UiRect::axes(px(32), px(theme::MEDIUM)))
                .border(2.0, theme::TEXT);
            title
                .label(phrase!("story-chapter", number))
                .colour(theme::ACCENT);
            title.text(TextStyle::TITLE, title_of(pack, &home));
        }
        let foot = ui.column(0.0).width(px(720)).margin(UiRect::top(Val::Auto));
        foot.once(Dialogue(MarkCount::of(library.campaign(), &progress)));
    });
}

fn show(mut panel: Panel<Dialogue>, dialogue: Single<&Dialogue>, story: Res<Story>) {
    panel.show(|ui| match story.lines.get(story.line()) {
        Some(&(speaker, _)) => line(ui, &story, speaker),
        None => tally(ui, dialogue.0),
    });
}

fn line(ui: &mut Widget, story: &Story, speaker: Speaker) {
    // The name is on the speaker's side.
    let is_left = speaker == Speaker::Shark
        || (story.scene == TellStory::Ending && speaker != Speaker::Host(story.habitat()));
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
    tag.strong(script::name(speaker)).colour(theme::ACCENT);

    let card = ui
        .row(theme::LARGE)
        .min_height(112.0)
        .boxed(16.0, palette::CREAM)
        .border(3.0, theme::DARK);
    let words = script::words(story.scene, story.line());
    card.text(TextStyle::HEADING.coloured(theme::DARK), words)
        .rest_of_row();
    let buttons = card.column(theme::SMALL).width(px(128));
    buttons
        .button(ButtonSpec::new(NextLine, Icon::Next, phrase!("story-next")).primary())
        .with(FirstFocus);
    buttons.button(
        ButtonSpec::action(Action::Back)
            .label(phrase!("story-skip"))
            .keyed(),
    );
}

fn tally(ui: &mut Widget, marks: MarkCount) {
    let (solved, perfect, levels) = (marks.solved, marks.perfect, marks.challenges);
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
        solved = marks.side_solved,
        levels = marks.side
    ));
    card.row(theme::MEDIUM).with(FirstFocus).wide_buttons([
        map_button().primary(),
        menu_button(OpenMenu::Looks),
        menu_button(OpenMenu::Endless),
        ButtonSpec::new(OpenEditor::Resume, Icon::Edit, phrase!("title-editor")),
    ]);
}
