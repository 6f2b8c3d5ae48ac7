//! What is said and shown of the cell that the player points at.

use crate::art::Sight;
use crate::art::overlay::Overlay;
use crate::phrase::Phrase;
use crate::rules::{Cell, Hunter, Reason, Survey};
use crate::text::explain;

/// A sentence on what the fish or terrain in `cell` is to `by`, whose `survey` this is. Whatever
/// cuts a fish off is marked on the board.
pub(super) fn about(
    by: Hunter,
    survey: &Survey,
    cell: Cell,
    sight: &Sight,
    overlay: &mut Overlay,
) -> Option<Phrase> {
    if let Some(Reason::CutOff { at, .. }) = survey.reason(cell) {
        overlay.barrier(sight, at);
    }
    let sentence = explain::fish(survey, cell).or_else(|| explain::terrain(survey.sea(), cell))?;
    Some(explain::concerning(by, sentence))
}
