//! The calls by which a source opens files, and a copy of it that opens the judge's files instead.

use std::ops::Range;
use std::path::Path;

use super::source::SourceFile;
use super::tokens::{SourceLanguage, SourceToken, is_name_char, text_at};

/// Each run has the board in a file of this name, in its own current folder.
pub(super) const BOARD_FILE: &str = "sharkling-board.txt";
/// A file of this name stands in for standard output, if a run prints nothing there.
pub(super) const ANSWER_FILE: &str = "sharkling-answer.txt";
const DISCARDED_FILE: &str = "sharkling-discarded.txt";

/// A call that opens a file.
#[derive(Clone, Debug)]
pub struct FileCall {
    /// The line on which the call's path starts.
    pub line: usize,
    /// The bytes of the code that give the path, whether as a string or as any expression.
    path: Range<usize>,
    /// The judge's file that can take the place of the user's.
    stand_in: &'static str,
    /// Whether the call spells out a path by which it would write outside the temporary folder.
    writes_outside: bool,
}

impl SourceFile {
    /// Finds the calls that open files. Only a run can tell which of them are ever made.
    pub fn file_calls(&self) -> Vec<FileCall> {
        let tokens = self.tokens();
        let mut calls: Vec<FileCall> = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            let is_nested = calls.last().is_some_and(|it| token.start < it.path.end);
            if !is_nested {
                calls.extend(file_call(&tokens, at, self.language));
            }
        }
        calls
    }

    /// Returns a copy in which `calls` read the board and write the answer.
    pub fn redirecting(&self, calls: &[FileCall]) -> Self {
        self.edited(
            calls
                .iter()
                .map(|it| (it.path.clone(), format!("{:?}", it.stand_in))),
        )
    }

    /// Returns a copy that spares the user's own files where the code names them as its output.
    pub(super) fn confined(&self) -> Self {
        let calls = self.file_calls().into_iter().filter(|it| it.writes_outside);
        self.edited(calls.map(|it| (it.path, format!("{DISCARDED_FILE:?}"))))
    }
}

/// Reads the call that starts with the name at `at`, if it is one that opens a file.
fn file_call(tokens: &[SourceToken], at: usize, language: SourceLanguage) -> Option<FileCall> {
    use SourceLanguage::*;

    let before = |back: usize| text_at(tokens, at.wrapping_sub(back));
    let name = tokens[at].text;
    let is_writer = match (language, name) {
        (C | Cpp, "freopen" | "fopen") | (Cpp, "ifstream" | "fstream") => false,
        (Cpp, "ofstream") => true,
        (Cpp, "open") if before(1) == "." => tokens
            .windows(2)
            .any(|pair| pair[0].text == "ofstream" && pair[1].text == before(2)),
        // The first argument of `Path(..).open(..)` is a mode.
        (Python, "open") if (before(2), before(1)) == (")", ".") => return None,
        (Python, "open" | "Path") if before(1) != "def" => false,
        (Java, "FileInputStream" | "FileReader" | "File") => false,
        (Java, "get" | "of") if ["Paths", "Path"].contains(&before(2)) => false,
        (Java, "FileOutputStream" | "FileWriter") => true,
        (Java, "PrintStream" | "PrintWriter")
            if tokens.get(at + 2)?.string().is_some() || text_at(tokens, at + 3) == "File" =>
        {
            true
        }
        (Node, "readFileSync" | "readFile" | "createReadStream" | "openSync") => false,
        (Node, "writeFileSync" | "appendFileSync" | "createWriteStream") => true,
        _ => return None,
    };
    let declares = name.ends_with("fstream") && text_at(tokens, at + 1).starts_with(is_name_char);
    let arguments = arguments(&tokens[at + 1 + usize::from(declares)..])?;
    let (&first, others) = arguments.split_first()?;
    // Java gives a path in several parts, and none of its other arguments matter.
    let last = if language == Java {
        *arguments.last()?
    } else {
        first
    };

    let others = others.concat();
    let is_write_mode = |token: &SourceToken| {
        let is_mode = |text: &str| text.len() <= 3 && text.starts_with(['w', 'a']);
        token.string().is_some_and(is_mode) || ["out", "app"].contains(&token.text)
    };
    let stand_in = if others.iter().any(|token| token.text == "stderr") {
        DISCARDED_FILE
    } else if is_writer || language != Java && others.iter().any(is_write_mode) {
        ANSWER_FILE
    } else {
        BOARD_FILE
    };
    let mut strings = first.iter().filter_map(SourceToken::string);
    Some(FileCall {
        line: first.first()?.line,
        path: first.first()?.start..last.last()?.end(),
        stand_in,
        writes_outside: stand_in != BOARD_FILE && strings.next().is_some_and(leads_outside),
    })
}

/// Splits the bracketed list that `tokens` starts with at its commas.
fn arguments<'a, 'b>(tokens: &'a [SourceToken<'b>]) -> Option<Vec<&'a [SourceToken<'b>]>> {
    if !["(", "{"].contains(&text_at(tokens, 0)) {
        return None;
    }
    let mut arguments = Vec::new();
    let mut start = 1;
    let mut depth = 0;
    // The limit keeps a source that is full of unclosed calls from taking quadratic time.
    for (at, token) in tokens.iter().enumerate().take(200) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 || depth == 1 && token.text == "," {
            arguments.push(&tokens[start..at]);
            start = at + 1;
        }
        if depth == 0 {
            return Some(arguments);
        }
    }
    None
}

/// Whether a file could be made at `path`, outside the temporary folder.
fn leads_outside(path: &str) -> bool {
    let Some(folder) = Path::new(path).parent() else {
        return false;
    };
    let is_device = folder.starts_with("/dev") || folder.starts_with("/proc");
    folder.ends_with("..") || folder.is_absolute() && folder.is_dir() && !is_device
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::SourceLanguage::*;
    use super::*;
    use crate::rules::testing::seeded;

    /// Returns `code` with every call redirected, and the judge's files written as IN and OUT.
    fn redirected(language: SourceLanguage, code: &str) -> String {
        let source = SourceFile::of(language, code);
        let copy = source.redirecting(&source.file_calls());
        copy.code
            .replace(&format!("{BOARD_FILE:?}"), "IN")
            .replace(&format!("{ANSWER_FILE:?}"), "OUT")
    }

    #[test]
    fn a_path_is_replaced_however_it_is_written() {
        for (language, code, expected) in [
            (
                C,
                r#"freopen("C:\\a (1)\\in.txt", "r", stdin);"#,
                r#"freopen(IN, "r", stdin);"#,
            ),
            (
                C,
                r#"freopen(OUTPUT, "w", stdout);"#,
                r#"freopen(OUT, "w", stdout);"#,
            ),
            (
                C,
                r#"FILE *f = fopen(argv[1], "rt");"#,
                r#"FILE *f = fopen(IN, "rt");"#,
            ),
            (
                Cpp,
                r#"ifstream a("a"); ofstream b{"b"};"#,
                "ifstream a(IN); ofstream b{OUT};",
            ),
            (
                Cpp,
                "ofstream b; a.open(x); b.open(y);",
                "ofstream b; a.open(IN); b.open(OUT);",
            ),
            (
                Python,
                r"sys.stdin = open(r'D:\in.txt', 'r')",
                "sys.stdin = open(IN, 'r')",
            ),
            (Python, "open(Path(__file__).parent / 'a')", "open(IN)"),
            (
                Python,
                "n //= 2; open('a', mode='w')",
                "n //= 2; open(OUT, mode='w')",
            ),
            (Python, "Path('a').open('r')", "Path(IN).open('r')"),
            (
                Java,
                r#"new FileReader(new File("res", "a"))"#,
                "new FileReader(IN)",
            ),
            (
                Java,
                r#"new Scanner(Paths.get("res", "a"))"#,
                "new Scanner(Paths.get(IN))",
            ),
            (
                Java,
                r#"new PrintStream(new File("a"))"#,
                "new PrintStream(OUT)",
            ),
            (
                Node,
                "readFileSync(`${__dirname}/a`, 'ascii')",
                "readFileSync(IN, 'ascii')",
            ),
            (
                Node,
                "readFileSync(\njoin(a,\n'b'))\nc",
                "readFileSync(\nIN\n)\nc",
            ),
        ] {
            assert_eq!(redirected(language, code), expected);
        }
    }

    #[test]
    fn comments_strings_and_other_calls_are_left_alone() {
        for (language, code) in [
            (C, "// freopen(a)\n/* fopen(b) */ puts(\"fopen(c)\");"),
            (
                Cpp,
                "bool open(int r); ifstream in; void read(ifstream &in);",
            ),
            (
                Python,
                "# open('a')\n'''\nopen('b')\n'''\ndef open(cell): pass",
            ),
            (
                Java,
                "import java.io.File; new PrintWriter(System.out); list.get(0);",
            ),
        ] {
            assert_eq!(redirected(language, code), code);
        }
    }

    #[test]
    fn only_output_to_a_real_folder_outside_is_confined() {
        let outside = std::env::temp_dir().join("out.txt");
        for (code, is_confined) in [
            (format!("open({outside:?}, 'w')"), true),
            (format!("open({outside:?})"), false),
            ("open('../../out.txt', 'a')".into(), true),
            ("open('out.txt', 'w')".into(), false),
            ("open('/dev/stdout', 'w')".into(), false),
            ("open('/no/such/folder/out.txt', 'w')".into(), false),
        ] {
            let copy = SourceFile::of(Python, &code).confined();
            assert_eq!(copy.code.contains(DISCARDED_FILE), is_confined, "{code}");
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn whatever_the_code_a_copy_keeps_its_lines(
            language in select(vec![C, Cpp, Java, Node, Python]),
            code in r#"(open|fopen|File|ofstream|readFile|print|cout|[(){},.<"'`/*#\\ \n]|상){0,30}"#,
        ) {
            let source = SourceFile::of(language, &code);
            for copy in [source.redirecting(&source.file_calls()), source.tagging_prints()] {
                prop_assert_eq!(copy.code.matches('\n').count(), code.matches('\n').count());
            }
        }
    }
}
