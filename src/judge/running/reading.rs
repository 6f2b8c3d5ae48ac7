//! Reading a program's answer out of output that holds other things too.

/// Where a program's answer is, among whatever else it prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerPlace {
    LastNumber,
    /// The answer is the last line that holds only a number.
    LastLine,
    /// The answer is the first line that holds only a number.
    FirstLine,
    FirstNumber,
}

impl AnswerPlace {
    /// The likeliest places come first.
    pub const ALL: [Self; 4] = [
        Self::LastNumber,
        Self::LastLine,
        Self::FirstLine,
        Self::FirstNumber,
    ];

    pub fn read(self, output: &str) -> Option<i64> {
        match self {
            Self::LastNumber => numbers_in(output).next_back(),
            Self::LastLine => output.lines().rev().find_map(whole_number),
            Self::FirstLine => output.lines().find_map(whole_number),
            Self::FirstNumber => numbers_in(output).next(),
        }
    }
}

/// Parses `text` if it is one whole number, written as an answer must be, with any space round it.
pub fn whole_number(text: &str) -> Option<i64> {
    let text = text.trim();
    text.parse()
        .ok()
        .filter(|number: &i64| number.to_string() == text)
}

/// Lists the whole numbers in `output` that are words of their own, so not those of `1.5` or `1e9`.
pub fn numbers_in(output: &str) -> impl DoubleEndedIterator<Item = i64> {
    output
        .split(|c: char| !c.is_ascii_alphanumeric() && !".-+".contains(c))
        .filter_map(|word| whole_number(word.trim_end_matches('.')))
}

/// Whether `output` is one number after a label for the first case, such as `#1` or `Case 1:`.
pub fn is_labelled_number(output: &str) -> bool {
    let label = output
        .trim_end()
        .trim_end_matches(|c: char| c.is_ascii_digit());
    let label = label.to_lowercase();
    let mut words = label.split(|c: char| !c.is_alphanumeric());
    words.clone().any(|word| word.ends_with('1'))
        && words.all(|word| {
            ["", "case", "test", "testcase", "tc"].contains(&word.trim_end_matches('1'))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_has_its_own_number() {
        let output = "at (1, 2)\r\n3\r\n-4\r\nsize=5, 0.7 s, 1e+09";
        assert_eq!(
            AnswerPlace::ALL.map(|place| place.read(output)),
            [5, -4, 3, 1].map(Some)
        );
    }

    #[test]
    fn a_label_for_a_case_is_told_from_a_debug_print() {
        for output in ["#1 14\n", "Case #1: 14", "Test case 1:\n14", "TC1 14"] {
            assert!(is_labelled_number(output), "{output}");
        }
        for output in ["14", "ate 1\n#1 14", "#1 14\ndone", "2 14"] {
            assert!(!is_labelled_number(output), "{output}");
        }
    }
}
