//! What either search of a race finds.

use crate::rules::Race;

pub struct Finish {
    pub race: Race,
    pub proven: bool,
    pub work: u64,
}
