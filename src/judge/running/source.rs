//! Source code as students save it, made into what any compiler reads.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::ops::Range;
use std::path::Path;

use super::JudgeError;
use super::tokens::{SourceLanguage, SourceToken, tokenize};
use crate::level::to_text;

const LARGEST_SOURCE: u64 = 16 << 20;

/// The code of a user's file, in memory. The file itself is only ever read.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The file's name, without its folder.
    pub name: String,
    pub language: SourceLanguage,
    pub code: String,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, JudgeError> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let language = match &*extension.to_lowercase() {
            "c" => SourceLanguage::C,
            "cpp" | "cc" | "cxx" => SourceLanguage::Cpp,
            "java" => SourceLanguage::Java,
            "py" => SourceLanguage::Python,
            "js" | "cjs" | "mjs" => SourceLanguage::Node,
            _ => return Err(JudgeError::UnknownLanguage(path.to_owned())),
        };
        Ok(Self {
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            language,
            code: read_code(path)?,
        })
    }

    pub(super) fn tokens(&self) -> Vec<SourceToken<'_>> {
        tokenize(&self.code, self.language)
    }

    /// Returns a copy with each range, in order, replaced. Every line keeps its number.
    pub(super) fn edited(&self, edits: impl Iterator<Item = (Range<usize>, String)>) -> Self {
        let mut code = String::new();
        let mut copied = 0;
        for (range, replacement) in edits {
            code += &self.code[copied..range.start];
            code += &replacement;
            copied = range.end;
            code.extend(self.code[range].matches('\n'));
        }
        code += &self.code[copied..];
        Self {
            code,
            ..self.clone()
        }
    }

    /// Whether the code has a header or a word that only C++ has.
    pub(super) fn has_signs_of_cpp(&self) -> bool {
        self.tokens().windows(4).any(|tokens| {
            matches!(
                [0, 1, 2, 3].map(|at| tokens[at].text),
                ["include", "<", _, ">"]
                    | ["include", "<", "bits", _]
                    | ["using", "namespace", ..]
                    | ["std", ":", ":", _]
            )
        })
    }

    #[cfg(test)]
    pub(super) fn of(language: SourceLanguage, code: &str) -> Self {
        Self {
            name: String::new(),
            language,
            code: code.to_owned(),
        }
    }
}

fn read_code(path: &Path) -> Result<String, JudgeError> {
    let file = path.display().to_string();
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes));
    let error = match read {
        Ok(length) if length as u64 <= LARGEST_SOURCE => return Ok(decode(&bytes)),
        Ok(_) => ErrorKind::FileTooLarge.into(),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Err(JudgeError::NoSuchFile(file));
        }
        Err(error) => error,
    };
    let reason = error.to_string();
    Err(JudgeError::Unreadable { file, reason })
}

/// Decodes text that is likely to be Korean, as the original problem is.
///
/// This never fails, since a bad byte is likely to be in a comment.
pub(super) fn decode(bytes: &[u8]) -> String {
    to_text(bytes, Some("kr")).0.replace("\r\n", "\n")
}

/// Returns Python `code` with any `# coding: cp949` line disarmed, since it is now UTF-8.
pub(super) fn without_declared_encoding(code: &str) -> String {
    let line = |(number, line): (usize, &str)| {
        if number < 2 && line.trim().starts_with('#') {
            line.replace("coding", "Coding")
        } else {
            line.to_owned()
        }
    };
    code.split_inclusive('\n').enumerate().map(line).collect()
}

/// Whether JavaScript `code` uses `import`, which Node reads only in a module.
pub(super) fn is_module(code: &str) -> bool {
    code.lines().any(|line| line.starts_with("import "))
}

#[cfg(test)]
mod tests {
    use encoding_rs::EUC_KR;

    use super::*;

    #[test]
    fn korean_reads_the_same_however_it_was_saved() {
        let saved = "// 똠방각하 상어\r\nint 크기;\r\n";
        let utf16 = "\u{feff}".encode_utf16().chain(saved.encode_utf16());
        for bytes in [
            saved.as_bytes().to_vec(),
            format!("\u{feff}{saved}").into_bytes(),
            EUC_KR.encode(saved).0.into_owned(),
            utf16.flat_map(u16::to_le_bytes).collect(),
        ] {
            assert_eq!(decode(&bytes), "// 똠방각하 상어\nint 크기;\n");
        }
    }

    #[test]
    fn one_word_of_cp949_is_enough() {
        for word in ["물", "답", "좌표", "탐색", "방향", "행"] {
            let code = format!("int {word};");
            assert_eq!(decode(&EUC_KR.encode(&code).0), code);
        }
    }

    #[test]
    fn a_byte_of_another_encoding_spoils_nothing_round_it() {
        assert_eq!(decode(b"// caf\xe9\nint n;"), "// café\nint n;");
    }

    #[test]
    fn only_a_declaration_of_encoding_is_changed() {
        let code = "# -*- coding: cp949 -*-\ncoding = 1\n# coding\n";
        let disarmed = code.replacen("coding", "Coding", 1);
        assert_eq!(without_declared_encoding(code), disarmed);
    }
}
