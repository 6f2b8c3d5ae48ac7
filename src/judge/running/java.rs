//! What a Java file must be called, and which of its classes to run.

const USUAL_CLASS: &str = "Main";

#[derive(Debug, PartialEq, Eq)]
pub(super) struct JavaNames {
    /// Without `.java`.
    pub file: String,
    /// With its package.
    pub main_class: String,
}

impl JavaNames {
    pub fn of(code: &str) -> Self {
        let words = words(code);
        let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
        // For each open brace, the class that it opens, if it opens one.
        let (mut open, mut declared, mut is_public) = (Vec::new(), None, false);
        for (at, &word) in words.iter().enumerate() {
            let next = words.get(at + 1).copied().unwrap_or_default();
            match word {
                "package" if open.is_empty() => {
                    let parts = words[at + 1..].iter().take_while(|&&part| part != ";");
                    package = parts.copied().chain(["."]).collect();
                }
                "public" if open.is_empty() => is_public = true,
                "class" | "interface" | "enum" | "record" if next.starts_with(is_name) => {
                    declared = Some(next);
                    if std::mem::take(&mut is_public) {
                        public = public.or(declared);
                    }
                }
                "{" => open.push(declared.take()),
                "}" => _ = open.pop(),
                "void" if next == "main" && !open.is_empty() => {
                    mains.push(Vec::from_iter(open.iter().flatten().copied()).join("$"));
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

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Names and single marks, without comments, strings and characters.
fn words(mut code: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] = [
        ("//", "\n"),
        ("/*", "*/"),
        ("\"\"\"", "\"\"\""),
        ("\"", "\""),
        ("'", "'"),
    ];
    let mut words = Vec::new();
    while let Some(first) = code.chars().next() {
        if let Some(&(start, end)) = SKIPPED.iter().find(|(start, _)| code.starts_with(start)) {
            let mut rest = code[start.len()..].chars();
            while !rest.as_str().is_empty() && !rest.as_str().starts_with(end) {
                if rest.next() == Some('\\') && start == end {
                    rest.next();
                }
            }
            code = rest.as_str().get(end.len()..).unwrap_or_default();
            continue;
        }
        let name = code.find(|c| !is_name(c)).unwrap_or(code.len());
        let (word, rest) = code.split_at(name.max(first.len_utf8()));
        words.extend((!first.is_whitespace()).then_some(word));
        code = rest;
    }
    words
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
            prop_assert!(!file.is_empty() && file.chars().all(is_name));
        }
    }
}
