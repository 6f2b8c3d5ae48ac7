//! What a Java file must be called, and which of its classes to run.

use super::tokens::{SourceLanguage, is_name_char, text_at, tokenize};

const USUAL_CLASS: &str = "Main";

#[derive(Debug, PartialEq, Eq)]
pub(super) struct JavaNames {
    /// The file's name, without `.java`.
    pub file: String,
    /// The name of the class to run, with its package.
    pub main_class: String,
}

impl JavaNames {
    pub fn of(code: &str) -> Self {
        let tokens = tokenize(code, SourceLanguage::Java);
        let mut package = String::new();
        let mut public = None;
        let mut mains = Vec::new();
        // Each open brace has the class that it opens, if it opens one.
        let mut open = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        for (at, token) in tokens.iter().enumerate() {
            let next = text_at(&tokens, at + 1);
            match token.text {
                "package" if open.is_empty() => {
                    let parts = tokens[at + 1..].iter().map(|part| part.text);
                    package = parts.take_while(|&part| part != ";").chain(["."]).collect();
                }
                "public" if open.is_empty() => is_public = true,
                "class" | "interface" | "enum" | "record" if next.starts_with(is_name_char) => {
                    declared = Some(next);
                    if std::mem::take(&mut is_public) {
                        public = public.or(declared);
                    }
                }
                "{" => open.push(declared.take()),
                "}" => _ = open.pop(),
                "void" if next == "main" && !open.is_empty() => {
                    let classes: Vec<_> = open.iter().flatten().copied().collect();
                    mains.push(classes.join("$"));
                }
                _ => {}
            }
        }
        let file = public.unwrap_or(USUAL_CLASS).to_owned();
        let main = mains.iter().find(|&it| *it == file).or(mains.first());
        Self {
            main_class: package + main.unwrap_or(&file),
            file,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;

    #[test]
    fn the_file_is_named_for_the_public_class_and_the_class_with_main_is_run() {
        for (code, file, main_class) in [
            ("public class Main { void main() {} }", "Main", "Main"),
            ("class Shark { void main() {} }", "Main", "Shark"),
            (
                "package boj . gold3; public final class 아기상어 { void main() {} }",
                "아기상어",
                "boj.gold3.아기상어",
            ),
            (
                "class Fish { public class Fin {} void main() {} } public class B { void main() {} }",
                "B",
                "B",
            ),
            (
                "public class A { static class In { void main() {} } }",
                "A",
                "A$In",
            ),
            (
                "// package a;\n/* public class Old { */ class A { char c = '\\'', d = '}';
                 String s = \"\\\" } class B {\"; Class<A> k = A.class; void main() {} }",
                "Main",
                "A",
            ),
            ("void main() {}", "Main", "Main"),
        ] {
            let names = JavaNames::of(code);
            assert_eq!((&*names.file, &*names.main_class), (file, main_class));
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn whatever_the_code_the_file_has_a_plain_name(
            code in r#"(public |class |package |void main|[{};"'/*.\\ \n]|상|a){0,30}"#,
        ) {
            let file = JavaNames::of(&code).file;
            prop_assert!(!file.is_empty() && file.chars().all(is_name_char));
        }
    }
}
