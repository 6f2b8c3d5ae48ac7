//! Imports run one way. Test code is exempt.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each may use only those before it.
const LAYERS: [(&str, &str); 2] = [
    (
        "",
        "control history rules phrase text art level solver picture job worker judge store play editing game cli",
    ),
    (
        "game",
        "schedule state requests platform input data simulation ui board widgets screens app",
    ),
];

/// The children of this module do not use each other at all.
const APART: &str = "game/screens";

type Module = Vec<String>;

/// The code of each module, less its comments and tests.
struct Sources(BTreeMap<Module, String>);

fn child(parent: &[String], name: &str) -> Module {
    [parent, &[name.to_owned()]].concat()
}

/// The paths in the `a::{b, c::d}` that `code` starts with, and the code after it.
fn use_tree(code: &str) -> (Vec<Module>, &str) {
    let code = code.trim_start();
    if let Some(mut rest) = code.strip_prefix('{') {
        let mut paths = Vec::new();
        loop {
            let (more, after) = use_tree(rest);
            paths.extend(more);
            let (end, tail) = after[after.find([',', '}']).unwrap()..].split_at(1);
            rest = tail;
            if end == "}" {
                return (paths, rest);
            }
        }
    }
    let is_past_name = |c: char| !c.is_alphanumeric() && c != '_';
    let (name, rest) = code.split_at(code.find(is_past_name).unwrap_or(code.len()));
    let (tails, rest) = rest
        .strip_prefix("::")
        .map_or((vec![vec![]], rest), use_tree);
    let paths = tails
        .iter()
        .map(|tail| [&[name.to_owned()], &tail[..]].concat());
    (paths.filter(|_| !name.is_empty()).collect(), rest)
}

impl Sources {
    fn read(&mut self, module: Module, file: &Path) {
        let text = fs::read_to_string(file).unwrap();
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines: Vec<_> = text
            .lines()
            .map(|line| line.split("// ").next().unwrap())
            .collect();
        for (before, line) in [""].iter().chain(&lines).zip(&lines) {
            if let Some((_, name)) = line.strip_suffix(';').and_then(|it| it.split_once("mod "))
                && !before.contains("cfg(test)")
            {
                let plain = file.with_file_name(format!("{name}.rs"));
                let file = Some(plain)
                    .filter(|it| it.exists())
                    .unwrap_or(file.with_file_name(name).join("mod.rs"));
                self.read(child(&module, name), &file);
            }
        }
        self.0
            .insert(module, lines.join("\n").replace("self::", ""));
    }

    /// Every path in a module's code that starts with `root`, less that start.
    fn paths(&self, module: &Module, root: &str) -> Vec<Module> {
        let (code, start) = (&self.0[module], format!("{root}::"));
        let is_whole =
            |at: &usize| !code[..*at].ends_with(|c: char| c.is_alphanumeric() || "_:".contains(c));
        let starts = code
            .match_indices(&start)
            .map(|(at, _)| at)
            .filter(is_whole);
        starts
            .flat_map(|at| use_tree(&code[at + start.len()..]).0)
            .collect()
    }

    fn children<'a>(&'a self, parent: &'a Module) -> impl Iterator<Item = &'a Module> {
        self.0
            .keys()
            .filter(move |it| it.split_last().is_some_and(|(_, up)| up == *parent))
    }

    /// The module that defines what `path` names from `from`, through any re-exports.
    fn resolve(&self, from: &[String], path: &[String]) -> Module {
        let (here, Some((name, rest))) = (from.to_vec(), path.split_first()) else {
            return from.to_vec();
        };
        if name == "super" {
            return self.resolve(&from[..from.len() - 1], rest);
        } else if self.0.contains_key(&child(from, name)) {
            return self.resolve(&child(from, name), rest);
        }
        let exports = self.children(&here).find_map(|inner| {
            let mut paths = self
                .paths(&here, &format!("use {}", inner.last()?))
                .into_iter();
            Some(self.resolve(inner, &paths.find(|path| path.last() == Some(name))?))
        });
        exports.unwrap_or(here)
    }

    /// For each folder, which of its files and folders use which. Its `mod.rs` is "".
    fn graphs(&self) -> BTreeMap<String, BTreeSet<(String, String)>> {
        let mut graphs = BTreeMap::<_, BTreeSet<_>>::new();
        for from in self.0.keys() {
            let up = &from[..from.len().saturating_sub(1)];
            let outward =
                [("crate", &[][..]), ("super", up)]
                    .into_iter()
                    .flat_map(|(root, start)| {
                        self.paths(from, root)
                            .into_iter()
                            .map(move |path| self.resolve(start, &path))
                    });
            let is_called = |inner: &&Module| {
                let name = inner.last().unwrap();
                self.paths(from, name).len() > self.paths(from, &format!("pub use {name}")).len()
            };
            for to in outward.chain(self.children(from).filter(is_called).cloned()) {
                let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
                let [a, b] = [from, &to].map(|it| it.get(shared).cloned().unwrap_or_default());
                if a != b {
                    graphs
                        .entry(from[..shared].join("/"))
                        .or_default()
                        .insert((a, b));
                }
            }
        }
        graphs
    }

    fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (folder, mut uses) in self.graphs() {
            let order = LAYERS.iter().find(|layers| layers.0 == folder);
            for (from, to) in uses.iter().filter(|(from, _)| !from.is_empty()) {
                let rank = |name| order?.1.split(' ').position(|layer| layer == name);
                let runs_down = rank(to).zip(rank(from)).is_some_and(|(to, from)| to < from);
                if folder == APART || (order.is_some() && !runs_down) {
                    faults.push(format!("in src/{folder}, {from} may not use {to}"));
                }
            }
            // What is left when all that uses nothing has been taken away, again and again.
            while let Some(end) = uses
                .iter()
                .find(|a| uses.iter().all(|b| b.0 != a.1))
                .cloned()
            {
                uses.remove(&end);
            }
            if !uses.is_empty() {
                faults.push(format!("in src/{folder}, there is a circle among {uses:?}"));
            }
        }
        faults
    }
}

fn sources() -> Sources {
    let mut sources = Sources(BTreeMap::new());
    sources.read(
        Vec::new(),
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"),
    );
    sources
}

#[test]
fn no_import_runs_up_the_layers_across_the_screens_or_round_a_circle() {
    assert_eq!(sources().faults(), [""; 0]);
}

#[test]
fn the_check_notices_each_of_those() {
    for (module, import, fault) in [
        (
            "rules/goal",
            "use crate::level::Level;",
            "rules may not use level",
        ),
        (
            "game/ui/text",
            "use crate::game::{state, board::Cursor};",
            "ui may not use board",
        ),
        (
            "game/screens/title",
            "fn f(_: super::editor::Tabs) {}",
            "title may not use editor",
        ),
        (
            "game/ui/widget",
            "use super::Panel;",
            "in src/game/ui, there is a circle",
        ),
    ] {
        let (mut sources, module) = (
            sources(),
            module.split('/').map(String::from).collect::<Vec<_>>(),
        );
        *sources.0.get_mut(&module).unwrap() += &format!("\n{import}");
        assert!(sources.faults().concat().contains(fault), "{import}");
    }
}
