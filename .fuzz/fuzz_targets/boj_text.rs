//! Pasted text: any bytes, and the same bytes as pieces of the things that people paste.
#![no_main]

use sharkling_fuzz::check_reading;

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "0 ",
    "1 ",
    "2 ",
    "3 ",
    "9 ",
    "19",
    "0 1 0",
    "0 9 2",
    "9 1\n0 0\n",
    "2\n",
    "3\n",
    ",",
    ",,\n",
    "\t",
    "9",
    "S.~#",
    "^<>v",
    "+b",
    "Z ",
    "[",
    "]",
    "(",
    "# ",
    "// ",
    "/*",
    " * ",
    "*/",
    "---",
    "```",
    "\\n",
    "vec!",
    "x",
    "N = ",
    "answer: ",
    "입력 ",
    ": ",
    "\u{a0}",
    "９",
    "> ",
    ".0",
    ",0,1\n",
    "—",
    "(version: 1, name: \"\"",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_reading(bytes);
    let pieces = bytes
        .iter()
        .map(|&byte| PIECES[usize::from(byte) % PIECES.len()]);
    check_reading(pieces.collect::<String>().as_bytes());
});
