//! What is said and shown of the cell that the player points at.

use crate::art::Sight;
use crate::art::overlay::Overlay;
use crate::phrase::Phrase;
use crate::rules::{Cell, Reason, Survey};
use crate::text::explain;

/// A sentence on the fish or terrain in `cell`. Whatever cuts a fish off is marked on the board.
pub(super) fn about(
    survey: &Survey,
    cell: Cell,
    sight: &Sight,
    overlay: &mut Overlay,
) -> Option<Phrase> {
    if let Some(Reason::CutOff { at, .. }) = survey.reason(cell) {
        overlay.barrier(sight, at);
    }
    explain::fish(survey, cell).or_else(|| explain::terrain(survey.sea(), cell))
}
