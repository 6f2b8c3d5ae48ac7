//! A name for what a level asks of the player, by which progress is kept.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::code::{goal_bytes, piece_byte, play_bytes};
use super::{Challenge, Draft, Level, Version};

impl Level {
    /// Gives 32 hex digits that depend on the board, the hunters and the challenge, and on nothing else.
    ///
    /// Saved progress holds these, so they must stay the same in every release.
    pub fn fingerprint(&self) -> String {
        let version = self.play_version();
        let mut hash = Sha256::new();
        if version > Version::One {
            // No board has 0 rows, so two versions' bytes are never the same.
            hash.update([0, version.number() as u8]);
        }
        hash.update(play_bytes(&self.in_standard_order(), version));
        HEXLOWER.encode(&hash.finalize()[..16])
    }

    fn in_standard_order(&self) -> Draft {
        let mut draft = self.draft().clone();
        if let Challenge::Puzzle(puzzle) = &mut draft.challenge {
            puzzle.pieces.sort_by_key(|&piece| piece_byte(piece));
            puzzle.goals.sort_by_cached_key(goal_bytes);
            puzzle.goals.dedup();
        }
        draft
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::level::testing::levels;

    const LEVEL: &str = r#"(version: 3, name: "A", grid: ["S.1", "~1#"], shark_size: 2,
        challenge: Puzzle(pieces: [Rock, Bait(1)], goals: [Within(9), EatInOrder([(0, 2), (1, 1)])]))"#;

    fn after(from: &str, to: &str) -> String {
        assert!(LEVEL.contains(from));
        levels(&LEVEL.replace(from, to))[0].fingerprint()
    }

    #[test]
    fn words_and_the_order_of_pieces_and_goals_leave_a_fingerprint_alone() {
        let order = "EatInOrder([(0, 2), (1, 1)])";
        for fingerprint in [
            after(
                r#""A""#,
                r#""B", author: "C", intro: "D", hint: "E", water: "F""#,
            ),
            after("Rock, Bait(1)", "Bait(1), Rock"),
            after(
                &format!("Within(9), {order}"),
                &format!("{order}, Within(9)"),
            ),
        ] {
            assert_eq!(fingerprint, levels(LEVEL)[0].fingerprint());
        }
    }

    #[test]
    fn any_change_to_the_play_changes_the_fingerprint() {
        let all = [
            levels(LEVEL)[0].fingerprint(),
            after("S.1", ".S1"),
            after("~1#", ".1#"),
            after("shark_size: 2", "shark_size: 3"),
            after("Rock,", "Rock, Rock,"),
            after("Bait(1)", "Bait(2)"),
            after("Bait(1)", "Gap(1)"),
            after("Bait(1)", "Current(Up)"),
            after("Bait(1)", "Gate(Open)"),
            after("Bait(1)", "Gate(Shut)"),
            after("S.1", "S<1"),
            after("S.1", "S>1"),
            after("S.1", "Sa1"),
            after("S.1", "S+1"),
            after("S.1", "Sx1"),
            after("S.1", "SZ1"),
            after("S.1", "ZS1"),
            after("Bait(1)", "Sister"),
            after(r#"grid: ["S."#, r#"sister_size: 3, grid: ["SZ"#),
            after("Within(9)", "ReachSize(9)"),
            after("(0, 2), (1, 1)", "(1, 1), (0, 2)"),
        ];
        assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
    }
}
