//! Hints in words, and on the board.

use bevy::prelude::*;

use super::current::Current;
use super::goals;
use super::hints::{Answer, HintStage, Hints};
use super::puzzle::PuzzleState;
use super::view::View;
use crate::art::pieces::piece_to_be;
use crate::art::{Drawing, Icon, Stamp, palette};
use crate::game::board::{BoardView, Overlays};
use crate::game::schedule::GameSystems;
use crate::game::state::{InputContext, Screen};
use crate::game::ui::{Panel, Reveal, TextStyle, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::Outlook;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    let draw = draw
        .after(goals::draw)
        .run_if(not(in_state(InputContext::Watch)));
    app.add_systems(
        Update,
        (
            show.in_set(GameSystems::Interface),
            draw.in_set(GameSystems::Marks),
        )
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
pub(super) struct HintPanel;

fn sentences(hints: &Hints, placed: bool, view: &View) -> impl Iterator<Item = Phrase> {
    let outlook = match &hints.answer {
        None => phrase!("hint-thinking"),
        Some(Answer::Race { meal: None, .. }) => phrase!("caption-race-over"),
        Some(Answer::Race { total, proven, .. }) => match proven {
            true => phrase!("hint-race", score = explain::score(*total)),
            false => phrase!("hint-race-unproven", score = explain::score(*total)),
        },
        Some(Answer::Puzzle(advice)) => match (advice.outlook, placed) {
            (Outlook::Unknown, _) => phrase!("hint-unknown"),
            (Outlook::CanWork, true) => phrase!("hint-can-work"),
            (Outlook::CanWork, false) => phrase!("hint-place-first"),
            (Outlook::CannotWork, true) if advice.solution.is_some() => phrase!("hint-cannot-work"),
            (Outlook::CannotWork, _) => phrase!("hint-no-solution"),
        },
    };
    let given = match (hints.stage, hints.piece) {
        (HintStage::OnePiece, Some((_, piece))) if !view.study => {
            Some(phrase!("hint-piece-starred", piece = explain::piece(piece)))
        }
        (HintStage::OnePiece, Some((cell, piece))) => {
            let (piece, cell) = (explain::piece(piece), explain::cell(cell));
            Some(phrase!("hint-piece", piece, cell))
        }
        (HintStage::AllPieces, _) => hints.solution().map(|_| phrase!("hint-all")),
        _ => None,
    };
    // With a piece given away, there is no need to ask for one to be placed.
    let is_wanted = hints.stage >= HintStage::Outlook && (placed || given.is_none());
    is_wanted.then_some(outlook).into_iter().chain(given)
}

fn show(
    mut panel: Panel<HintPanel>,
    (hints, current, context): (Res<Hints>, Res<Current>, Res<State<InputContext>>),
    (puzzle, view): (Option<Res<PuzzleState>>, Res<View>),
) {
    let placed = puzzle.is_some_and(|puzzle| !puzzle.layout().is_empty());
    let is_shown = hints.stage > HintStage::Nothing && *context != InputContext::Watch;
    // Whatever is said anew is scrolled to anew.
    let turn = 2 * hints.stage as usize + usize::from(hints.answer.is_some());
    panel.show(|ui| {
        let all = current
            .hint()
            .into_iter()
            .chain(sentences(&hints, placed, &view));
        for sentence in all.filter(|_| is_shown) {
            ui.remark(Icon::Hint, theme::ACCENT, TextStyle::BODY, sentence)
                .key(turn)
                .once(Reveal);
        }
    });
}

fn draw(
    (hints, current, view): (Res<Hints>, Res<Current>, Res<BoardView>),
    mut overlays: ResMut<Overlays>,
) {
    let solution = hints.solution().cloned();
    let with_piece = |(cell, piece)| (cell, Some(piece));
    let marks: Vec<_> = match (&hints.answer, hints.stage) {
        (Some(Answer::Race { meal, .. }), _) => meal.iter().map(|&cell| (cell, None)).collect(),
        (_, HintStage::OnePiece) => hints.piece.into_iter().map(with_piece).collect(),
        (_, HintStage::AllPieces) => solution.into_iter().flatten().map(with_piece).collect(),
        _ => Vec::new(),
    };
    for (cell, piece) in marks {
        let bracket = Stamp::on(Drawing::Bracket, cell).scaled(view.at_least(1.0, 12.0));
        overlays.under.push(bracket.tinted(palette::VIOLET));
        if let Some(piece) = piece {
            overlays
                .under
                .extend(piece_to_be(piece, cell, current.level.shark_size, &view));
        }
        let star = Stamp::on(Drawing::Star, cell).scaled(view.at_least(0.36, 14.0));
        overlays.over.push(star.shifted(-0.3, -0.3));
    }
}
