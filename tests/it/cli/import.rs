//! `convert --import` as a shell runs it.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Shell, TIE};

fn pack(title: &str, levels: usize) -> String {
    let levels = vec![TIE; levels].join(",");
    format!(r#"(version: 1, title: "{title}", levels: [{levels}])"#)
}

/// Hidden ones too.
fn folders_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_pack_that_is_there_already_is_not_added_again() {
    let shell = Shell::new();
    let [first, second] =
        [(); 2].map(|()| shell.run(&["convert", "-", "--import"], &pack("Reef", 2)));
    assert_eq!((second.status, &second.out), (Some(0), &first.out));
    assert_eq!(
        [first.err, second.err],
        ["", "This pack is in My levels already.\n"]
    );
}

#[test]
fn a_killed_import_adds_no_pack_and_the_next_clears_up_after_it() {
    let shell = Shell::new();
    let import_small = || {
        PathBuf::from(
            shell
                .out(&["convert", "-", "--import"], &pack("Small", 2))
                .trim(),
        )
    };
    let small = import_small();
    let levels = small.parent().unwrap();

    shell.write("large.ron", &pack("Large", 20_000));
    let mut child = shell
        .command(&["convert", "large.ron", "--import"])
        .spawn()
        .unwrap();
    let has_begun =
        |folder: &PathBuf| *folder != small && fs::read_dir(folder).unwrap().next().is_some();
    while !folders_in(levels).iter().any(has_begun) {
        assert_eq!(child.try_wait().unwrap(), None);
    }
    child.kill().unwrap();
    child.wait().unwrap();

    let checked = shell.out(&["check", "--json", levels.to_str().unwrap()], "");
    assert_eq!(checked.lines().count(), 2);
    assert_eq!(import_small(), small);
    assert_eq!(folders_in(levels), std::slice::from_ref(&small));
}
