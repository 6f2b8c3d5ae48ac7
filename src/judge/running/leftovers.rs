//! Finding the lines of a source that read a count of cases, and that print more than the answer.

use super::reading::AnswerPlace;
use super::source::SourceFile;
use super::tokens::{SourceLanguage, SourceToken, text_at};

/// A tagged print statement first prints this, its line number and a closing bracket.
const TAG: &str = "[sharkling-line ";

/// A line with one of these names in it reads input.
const READS: &str =
    "scanf fscanf cin fin input stdin readline readLine readFileSync nextInt nextLine shift lines";

impl SourceFile {
    /// Finds the line that reads a count of cases, if exactly one looks as if it does.
    pub fn count_line(&self) -> Option<usize> {
        let tokens = self.tokens();
        let lines = tokens.chunk_by(|a, b| a.line == b.line);
        let mut found = lines.filter(|line| reads_a_count(line));
        found.next().xor(found.next()).map(|line| line[0].line)
    }

    /// Returns a copy in which each print statement also prints which line it is on.
    pub fn tagging_prints(&self) -> Self {
        use SourceLanguage::*;

        let tokens = self.tokens();
        let tag = |at: usize| {
            let tag = format!("\"{TAG}{}]\"", tokens[at].line);
            let text = |offset| text_at(&tokens, at + offset);
            let (offset, inserted) = match (self.language, text(0), text(1), text(2)) {
                (C | Cpp, "printf" | "puts", "(", next) if next.starts_with('"') => (1, tag),
                (Cpp, "cout", "<", "<") => (0, format!(" << {tag}")),
                (Python, "print", "(", _) => (1, format!("{tag}, ")),
                (Node, "console", ".", "log") if text(3) == "(" => (3, format!("{tag}, ")),
                (Java, "System", ".", "out") if text(3) == "." => (2, format!(".append({tag})")),
                _ => return None,
            };
            let end = tokens[at + offset].end();
            Some((end..end, inserted))
        };
        self.edited((0..tokens.len()).filter_map(tag))
    }
}

fn reads_a_count(line: &[SourceToken]) -> bool {
    let is_read = |token: &SourceToken| READS.split(' ').any(|name| name == token.text);
    let is_count = |token: &SourceToken| {
        let name = token.text.to_lowercase();
        let has_word = name.contains("test") || name.contains("case");
        token.string().is_none() && (has_word || name == "t" || name == "tc")
    };
    // This is Python's `for _ in range(int(input())):`.
    let is_loop = text_at(line, 0) == "for"
        && text_at(line, 3) == "range"
        && text_at(line, line.len() - 1) == ":";
    line.iter().any(is_read) && (is_loop || line.iter().any(is_count))
}

/// Finds the lines that printed anything but `answer`, in the output of a copy with tagged prints.
pub fn debug_lines(output: &str, answer: usize, place: AnswerPlace) -> Vec<usize> {
    let parse = |part| {
        let (line, text) = str::split_once(part, ']')?;
        Some((line.parse::<usize>().ok()?, text))
    };
    let mut prints: Vec<_> = output.split(TAG).skip(1).filter_map(parse).collect();
    if matches!(place, AnswerPlace::LastNumber | AnswerPlace::LastLine) {
        prints.reverse();
    }
    let prints_answer = |text: &str| {
        // Any further lines may come from a statement that has no tag.
        let first = text.trim().lines().next().unwrap_or_default();
        place.read(first) == Some(answer as i64)
    };
    let answer_print = prints.iter().find(|(_, text)| prints_answer(text));
    let answer_line = answer_print.map(|&(line, _)| line);
    let mut lines: Vec<_> = prints.iter().map(|&(line, _)| line).collect();
    lines.retain(|&line| Some(line) != answer_line);
    lines.sort_unstable();
    lines.dedup();
    lines
}

#[cfg(test)]
mod tests {
    use super::SourceLanguage::*;
    use super::*;

    #[test]
    fn the_count_line_is_given_only_when_there_is_no_doubt() {
        for (language, code, line) in [
            (Cpp, "cin >> n;\n// cin >> T;\ncin >> TC;", Some(3)),
            (Cpp, "cin >> t;\ncin >> T;", None),
            (
                Java,
                "int testCases = sc.nextInt();\nn = sc.nextInt();",
                Some(1),
            ),
            (
                Python,
                "stdin = open('test')\nfor _ in range(int(input())):",
                Some(2),
            ),
            (Python, "for _ in range(n): sea.append(input())", None),
            (Node, "const T = +input.shift();", Some(1)),
        ] {
            assert_eq!(SourceFile::of(language, code).count_line(), line, "{code}");
        }
    }

    #[test]
    fn the_line_that_prints_the_answer_is_no_debug_line() {
        for (output, place, lines) in [
            (
                "<7]2\n<7]5\n<3]ate\n<9]5\n",
                AnswerPlace::LastNumber,
                vec![3, 7],
            ),
            ("<7]ate 1 2\n5\n", AnswerPlace::LastNumber, vec![7]),
            ("<8]5\n<9]took 5 ms\n", AnswerPlace::FirstLine, vec![9]),
        ] {
            assert_eq!(debug_lines(&output.replace('<', TAG), 5, place), lines);
        }
    }
}
