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
fn the_daily_puzzle_is_that_of_the_local_date_or_of_the_one_given() {
    let shell = Shell::new();
    let first = shell.out(&words("generate --daily --date 2026-12-28"), "");
    assert!(first.contains("Daily puzzle 2026-12-28"), "{first}");
    let link = "https://example.org/#daily=2026-12-28";
    assert_eq!(shell.out(&["convert", link, "--to", "ron"], ""), first);
    // These two zones are more than a day apart, so their dates always differ.
    #[cfg(unix)]
    {
        let daily_in = |zone| {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sharkling"));
            let output = command
                .args(["generate", "--daily"])
                .env("TZ", zone)
                .output();
            output.unwrap().stdout
        };
        assert_ne!(daily_in("EAST-14"), daily_in("WEST+12"));
    }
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
        ("generate --daily --date 2026-12-27", "2026-12-28"),
        ("generate --daily --date 2027-02-30", "--date"),
        ("generate --seed 1 --date 2027-01-01", "--date"),
    ] {
        let message = Shell::new().err(&words(line), "", 2);
        assert!(message.contains(why), "{message}");
    }
}
