//! `generate` as a shell runs it.

use serde_json::Value;

use super::Shell;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn a_seed_always_gives_the_same_level_and_it_passes_check() {
    let shell = Shell::new();
    let modes = ["watch", "puzzle", "race"].map(|mode| [(mode, ""), (mode, " --sister")]);
    for (mode, sister) in modes.concat() {
        let line = format!("generate --mode {mode} --difficulty easy --seed 7{sister}");
        let level = shell.out(&words(&line), "");
        assert_eq!(level.contains("version: 3"), !sister.is_empty());
        assert_eq!(level, shell.out(&words(&line), ""));
        let checked = shell.out(&["check", "--json", "-"], &level);
        assert_eq!(
            serde_json::from_str::<Value>(&checked).unwrap()["mode"],
            mode
        );
    }
}

#[test]
fn the_daily_puzzle_is_the_medium_one_with_the_date_for_a_seed() {
    let shell = Shell::new();
    let daily = shell.out(&["generate", "--daily"], "");
    let (_, date) = daily.split_once("Medium puzzle ").unwrap();
    let line = format!("generate --mode puzzle --seed {}", &date[..8]);
    assert_eq!(daily, shell.out(&words(&line), ""));
}

#[test]
fn a_boj_board_is_the_problems_own_input() {
    let shell = Shell::new();
    let board = shell.out(&words("generate --judge --size 4 --seed 1"), "");
    let widths: Vec<usize> = board.lines().map(|line| words(line).len()).collect();
    assert!(
        board.starts_with("4\n") && widths == [1, 4, 4, 4, 4],
        "{board}"
    );
    shell.out(&["solve"], &board);
}

#[test]
fn options_that_cannot_be_met_are_wrong_usage() {
    for (line, why) in [
        ("generate --seed 1 --mode puzzle --size 4", "from 5 to 20"),
        ("generate --seed 1 --size 257", "from 2 to 256"),
        ("generate --seed 1 --judge --size 21", "from 2 to 20"),
        ("generate --seed 1 --judge --mode race", "no challenge"),
        ("generate --seed 1 --judge --sister", "--sister"),
        ("generate --mode race", "--seed"),
        ("generate --daily --seed 1", "--daily"),
    ] {
        let message = Shell::new().err(&words(line), "", 2);
        assert!(message.contains(why), "{message}");
    }
}
