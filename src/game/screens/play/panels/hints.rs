//! Hints in words, and on the board.

use bevy::prelude::*;

use crate::art::pieces::piece_preview;
use crate::art::{Drawing, Icon, Stamp, palette};
use crate::game::board::{BoardView, Overlays};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::puzzle::goals;
use crate::game::screens::play::view::View;
use crate::game::state::{PlayPhase, Screen};
use crate::game::ui::{Panel, Reveal, TextStyle, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{HintStage, Play, RaceHint};
use crate::solver::Outlook;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    let draw = draw
        .after(goals::draw)
        .run_if(not(in_state(PlayPhase::Watching)));
    app.add_systems(
        Update,
        (
            show.in_set(GameSystems::Interface),
            draw.in_set(GameSystems::Annotations),
        )
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
pub struct HintPanel;

fn race_hint(play: &Play) -> Option<RaceHint> {
    play.hints().for_race(play.steering()?.race())
}

fn duel_hint(hint: RaceHint, play: &Play) -> Phrase {
    let here = play.steering().map(|it| it.race().sea().shark().cell);
    let score = explain::score(hint.total);
    let advice = if hint.cell == here {
        phrase!("hint-duel-wait")
    } else {
        phrase!("hint-duel-step")
    };
    match (hint.proven, hint.total.lead() > 0) {
        (true, true) => phrase!("hint-duel", advice, score),
        (true, false) => phrase!("hint-duel-lost", score),
        (false, _) => phrase!("hint-duel-unproven", advice, score),
    }
}

fn sentences(play: &Play, view: &View) -> impl Iterator<Item = Phrase> {
    let hints = play.hints();
    let placed = play
        .placement()
        .is_some_and(|placement| !placement.layout().is_empty());
    let outlook = match (race_hint(play), hints.advice()) {
        (None, None) => phrase!("hint-thinking"),
        (Some(hint), _) if hint.cell.is_none() => phrase!("caption-race-over"),
        (Some(hint), _) if hint.total.is_duel() => duel_hint(hint, play),
        (Some(hint), _) if hint.proven => phrase!("hint-race", score = explain::score(hint.total)),
        (Some(hint), _) => phrase!("hint-race-unproven", score = explain::score(hint.total)),
        (None, Some(advice)) => match (advice.outlook, placed) {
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

fn show(mut panel: Panel<HintPanel>, play: Res<CurrentPlay>, view: Res<View>) {
    let hints = play.hints();
    let is_shown = hints.stage > HintStage::Nothing && play.timeline().is_none();
    // Whatever is said anew is scrolled to anew.
    let turn = 2 * hints.stage as usize + usize::from(!hints.is_thinking());
    panel.show(|ui| {
        let all = play
            .session()
            .hint()
            .into_iter()
            .chain(sentences(&play, &view));
        for sentence in all.filter(|_| is_shown) {
            ui.remark(Icon::Hint, theme::ACCENT, TextStyle::BODY, sentence)
                .key(turn)
                .once(Reveal);
        }
    });
}

fn draw(play: Res<CurrentPlay>, view: Res<BoardView>, mut overlays: ResMut<Overlays>) {
    let hints = play.hints();
    let solution = hints.solution().cloned();
    let with_piece = |(cell, piece)| (cell, Some(piece));
    let starred: Vec<_> = match (race_hint(&play), hints.stage) {
        (Some(hint), _) => hint.cell.iter().map(|&cell| (cell, None)).collect(),
        (_, HintStage::OnePiece) => hints.piece.into_iter().map(with_piece).collect(),
        (_, HintStage::AllPieces) => solution.into_iter().flatten().map(with_piece).collect(),
        _ => Vec::new(),
    };
    for (cell, piece) in starred {
        let bracket = Stamp::on(Drawing::Bracket, cell).scaled(view.at_least(1.0, 12.0));
        overlays.under.push(bracket.tinted(palette::VIOLET));
        if let Some(piece) = piece {
            overlays.under.extend(piece_preview(
                piece,
                cell,
                play.session().level.shark_size,
                &view,
            ));
        }
        let star = Stamp::on(Drawing::Star, cell).scaled(view.at_least(0.36, 14.0));
        overlays.over.push(star.shifted(-0.3, -0.3));
    }
}
