//! The commands that open the window, in the build that has none.

use super::{BOARD, Shell};

#[test]
fn a_level_is_read_before_the_window_is_missed() {
    let shell = Shell::new();
    assert!(shell.err(&["watch", "-"], BOARD, 1).contains("no window"));
    assert!(shell.err(&["slove"], "", 1).contains("slove"));
}

#[cfg(unix)]
#[test]
fn a_com_file_hands_the_window_to_the_exe_beside_it() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let com = folder.path().join("sharkling.com");
    std::fs::hard_link(env!("CARGO_BIN_EXE_sharkling"), &com).unwrap();
    let shell = Shell::new();
    let run = |args: &[&str]| super::finish(shell.command_of(&com, args), BOARD.as_bytes());
    assert!(run(&[]).err.contains("no window"));

    // A shell stands in for the game, so each command is the name of a script.
    std::os::unix::fs::symlink("/bin/sh", com.with_extension("exe")).unwrap();
    shell.write("watch", r#"cat >given; echo "$@" >&2"#);
    let ran = run(&["watch", "-", "--mistake", "first-found"]);
    assert_eq!(
        (ran.status, &*ran.err),
        (Some(0), "- --mistake first-found\n")
    );
    assert_eq!(shell.read("given").unwrap(), BOARD.as_bytes());

    // What there is to say about the level is left to the game, or it would be said twice.
    let with_a_list = format!("steps = [(0, 1), (1, 0)]\n{BOARD}");
    assert_ne!(shell.run(&["solve"], &with_a_list).err, "");
    let command = shell.command_of(&com, &["watch", "-"]);
    assert_eq!(super::finish(command, with_a_list.as_bytes()).err, "-\n");

    shell.write("edit", r#"echo "cannot open $1" >&2; exit 1"#);
    let ran = run(&["edit", "my draft.ron"]);
    assert_eq!(
        (ran.status, &*ran.err),
        (Some(1), "cannot open my draft.ron\n")
    );

    shell.write("solve", "exit 1");
    assert_eq!(run(&["solve"]).out, "6\n");
}
