//! Every folder in `assets/locales` says all that the game and its bundled levels have to say.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use sharkling::art::act::Act;
use sharkling::art::{Habitat, Look};
use sharkling::phrase::Phrase;
use sharkling::store::Library;
use sharkling::text::Language;

type Names = BTreeSet<String>;

static CATALOGUES: LazyLock<BTreeMap<String, Catalogue>> = LazyLock::new(|| {
    let mut catalogues = BTreeMap::<String, Catalogue>::new();
    for file in files_under(&path("assets/locales")) {
        let code = file
            .parent()
            .unwrap()
            .file_name()
            .unwrap()
            .to_str()
            .unwrap();
        catalogues.entry(code.to_owned()).or_default().read(&file);
    }
    catalogues
});

/// Every use of `phrase!`. The source is read as text, so that the
/// game's phrases are checked even when it is not built.
static CALLS: LazyLock<Vec<Call>> = LazyLock::new(|| {
    let calls_in = |file: PathBuf| {
        let source = fs::read_to_string(file).unwrap();
        let code = source.lines().filter(|line| !line.trim().starts_with("//"));
        let code = code.collect::<Vec<_>>().join("\n");
        let calls = code.split("phrase!(").skip(1).filter_map(Call::parse);
        calls.collect::<Vec<_>>()
    };
    let files = files_under(&path("src"));
    files.into_iter().flat_map(calls_in).collect()
});

/// One language's messages.
#[derive(Default)]
struct Catalogue {
    messages: BTreeMap<String, Mentions>,
    faults: Vec<String>,
}

impl Catalogue {
    fn read(&mut self, file: &Path) {
        let source = fs::read_to_string(file).unwrap();
        let parsed = fluent_syntax::parser::parse(source.as_str());
        for entry in parsed.unwrap_or_else(|(partial, _)| partial).body {
            match entry {
                Entry::Message(message) => self.add(message.id.name, message.value),
                Entry::Junk { content } => self.faults.push(format!("unreadable: {content}")),
                _ => {}
            }
        }
    }

    fn add(&mut self, id: &str, value: Option<Pattern<&str>>) {
        let mut mentions = Mentions::default();
        match value {
            Some(pattern) => mentions.note_pattern(&pattern),
            None => self.faults.push(format!("{id} has no text")),
        }
        if self.messages.insert(id.to_owned(), mentions).is_some() {
            self.faults.push(format!("{id} is given twice"));
        }
    }

    fn ids(&self) -> Names {
        self.messages.keys().cloned().collect()
    }

    /// The variables of a message and of those it refers to, or `None` if any of them is missing.
    fn variables(&self, id: &str) -> Option<Names> {
        let mentions = self.messages.get(id)?;
        let mut variables = mentions.variables.clone();
        for other in &mentions.messages {
            variables.extend(self.variables(other)?);
        }
        Some(variables)
    }
}

/// What one message names between its braces.
#[derive(Default)]
struct Mentions {
    variables: Names,
    messages: Names,
}

impl Mentions {
    fn note_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.note_expression(expression);
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    self.note_pattern(&variant.value);
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self.note_expression(expression),
            _ => {}
        }
    }
}

/// A use of `phrase!` with a literal id.
#[derive(Debug, PartialEq)]
struct Call {
    id: String,
    given: Names,
}

impl Call {
    /// Reads the source that follows `phrase!(`.
    fn parse(source: &str) -> Option<Self> {
        let (id, rest) = source.trim_start().strip_prefix('"')?.split_once('"')?;
        let name = |argument: &str| {
            let name = argument.split('=').next()?.trim();
            (!name.is_empty()).then(|| name.to_owned())
        };
        Some(Self {
            id: id.to_owned(),
            given: outermost(rest).split(',').filter_map(name).collect(),
        })
    }
}

/// `source` up to the bracket that closes it, less whatever is in strings or other brackets.
fn outermost(source: &str) -> String {
    let mut kept = String::new();
    let mut depth = 0;
    let mut quoted = false;
    let mut letters = source.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '"' => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => kept.push(letter),
            _ => {}
        }
    }
    kept
}

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The messages and the source under `folder`, without what editors leave beside them.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else if path.extension().is_some_and(|it| it == "ftl" || it == "rs") {
            files.push(path);
        }
    }
    files
}

fn english() -> &'static Catalogue {
    &CATALOGUES["en"]
}

fn translations() -> impl Iterator<Item = (&'static String, &'static Catalogue)> {
    CATALOGUES.iter().filter(|(code, _)| *code != "en")
}

/// Every title, name, intro and hint of the bundled packs.
fn bundled_text() -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for pack in Library::bundled().packs {
        phrases.push(Phrase::of_pack(&pack.key, &pack.title));
        for entry in &pack.entries {
            let level = entry.level.as_ref().unwrap();
            let fields = [
                ("name", &level.name),
                ("intro", &level.intro),
                ("hint", &level.hint),
            ];
            for (field, text) in fields.into_iter().filter(|(_, text)| !text.is_empty()) {
                phrases.push(Phrase::of_level(&pack.key, &entry.file_name, field, text));
            }
        }
    }
    phrases
}

/// The message that each row of the `actions!` table needs.
fn action_ids() -> Names {
    let source = fs::read_to_string(path("src/game/input/action.rs")).unwrap();
    let (_, table) = source.split_once("\nactions! {").unwrap();
    let id = |row: &str| Some(format!("action-{}", row.split('"').nth(1)?));
    let rows = table.lines().take_while(|&row| row != "}");
    rows.filter_map(id).collect()
}

#[track_caller]
fn assert_none<'a>(ids: impl Iterator<Item = &'a String>, fault: &str) {
    let ids: Vec<_> = ids.collect();
    assert!(ids.is_empty(), "{fault}: {ids:#?}");
}

#[test]
fn every_folder_is_a_language_of_the_game() {
    let spoken: BTreeSet<_> = Language::all().iter().map(Language::code).collect();
    assert_eq!(spoken, CATALOGUES.keys().map(String::as_str).collect());
    assert_eq!(Language::of_locale("ko_KR.UTF-8").unwrap().name(), "한국어");
}

#[test]
fn every_file_parses_and_gives_each_message_once() {
    for (code, catalogue) in CATALOGUES.iter() {
        assert_none(catalogue.faults.iter(), code);
    }
}

#[test]
fn a_translation_has_the_english_messages_and_the_bundled_text_and_no_more() {
    let mut wanted = english().ids();
    for phrase in bundled_text() {
        let id = phrase.id.into_owned();
        assert!(wanted.insert(id.clone()), "{id} names two things");
    }
    for (code, catalogue) in translations() {
        let ids = catalogue.ids();
        assert_none(wanted.difference(&ids), &format!("{code} lacks"));
        assert_none(ids.difference(&wanted), &format!("only {code} has"));
    }
}

#[test]
fn a_translation_uses_the_same_variables_as_the_english() {
    for (code, catalogue) in translations() {
        for id in catalogue.messages.keys() {
            // Bundled text has no English message, and no variables.
            let wanted = english().variables(id).unwrap_or_default();
            assert_eq!(catalogue.variables(id), Some(wanted), "{code}: {id}");
        }
    }
}

#[test]
fn every_phrase_has_a_message_and_gives_it_its_variables() {
    for Call { id, given } in CALLS.iter() {
        let Some(used) = english().variables(id) else {
            panic!("English lacks {id}, or a message that it refers to");
        };
        assert_none(used.difference(given), &format!("{id} is not given"));
    }
}

/// The ids that the game puts together from names.
fn built_ids() -> Names {
    let numbered = |stem: String, count| (1..=count).map(move |nth| format!("{stem}-{nth}"));
    let mut ids = action_ids();
    ids.extend(
        Act::ALL
            .iter()
            .flat_map(|act| numbered(format!("act-{}", act.name()), 3)),
    );
    ids.extend(Look::ALL.iter().map(|look| format!("look-{}", look.name())));
    ids.extend(numbered("story-ending".into(), 7));
    for name in Habitat::ALL.iter().map(|habitat| habitat.name()) {
        ids.extend([format!("water-{name}"), format!("host-{name}")]);
        let lines = match name {
            "wreck" => 5,
            "vents" | "palace" => 4,
            _ => 3,
        };
        ids.extend(numbered(format!("story-{name}"), lines));
    }
    ids
}

#[test]
fn every_message_whose_id_is_built_is_there() {
    assert_none(built_ids().difference(&english().ids()), "English lacks");
}

#[test]
fn every_english_message_is_used() {
    let mut used = built_ids();
    used.extend(CALLS.iter().map(|call| call.id.clone()));
    for mentions in english().messages.values() {
        used.extend(mentions.messages.iter().cloned());
    }
    assert_none(english().ids().difference(&used), "nothing says");
}

#[test]
fn the_wrong_answers_keep_their_figures_in_translation() {
    let figures = |text: &str| -> Vec<u32> {
        let runs = text.split(|letter: char| !letter.is_ascii_digit());
        runs.filter_map(|run| run.parse().ok()).collect()
    };
    let mut intros = bundled_text();
    intros.retain(|text| text.id.starts_with("level-wrong-answers") && text.id.ends_with("intro"));
    assert!(!intros.is_empty());
    for language in Language::all() {
        for intro in &intros {
            let said = language.say(intro);
            assert_eq!(figures(&said), figures(intro.original()), "{said}");
        }
    }
}

#[test]
fn only_a_phrases_own_arguments_count_as_given() {
    let source = r#" "outer", a = phrase!("inner", b = 1), c = f(")\", d = 2")), e = 3"#;
    let call = Call {
        id: "outer".into(),
        given: ["a".into(), "c".into()].into(),
    };
    assert_eq!(Call::parse(source), Some(call));
}
