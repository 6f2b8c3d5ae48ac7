//! Making a source file into a program, with the tools on the PATH.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::java::JavaNames;
use super::process::{self, Ending, Limits};
use super::{JudgeError, Program, source};
use crate::control::Control;

const PATIENCE: Limits = Limits {
    cpu: Duration::from_secs(120),
    wall: Duration::from_secs(600),
};

/// Stands in for GCC's `<bits/stdc++.h>` where there is none, as on macOS.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype chrono climits cmath cstdint \
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map \
    memory numeric queue random set sstream stack string tuple unordered_map unordered_set utility \
    vector";

impl Program {
    /// Compiles a copy of `file` in a temporary folder, where the program then runs.
    pub fn compile(file: &Path, control: &Control) -> Result<Self, JudgeError> {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let build = match &*extension.to_lowercase() {
            "c" => Build::c,
            "cpp" | "cc" | "cxx" => Build::cpp,
            "java" => Build::java,
            "py" => Build::python,
            "js" | "cjs" | "mjs" => Build::node,
            _ => return Err(JudgeError::UnknownLanguage(file.display().to_string())),
        };
        let code = source::read(file)?;
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let mut job = Build {
            program: Self::empty()?,
            name: name.into_owned(),
            control: control.clone(),
        };
        job.program.words = build(&mut job, &code)?;
        Ok(job.program)
    }
}

struct Build {
    program: Program,
    /// The source file's.
    name: String,
    control: Control,
}

/// The command that runs the program.
type Built = Result<Vec<OsString>, JudgeError>;

impl Build {
    fn c(&mut self, code: &str) -> Built {
        let compiler = find(&["gcc", "clang", "cc"])?;
        self.copy("solution.c", code)?;
        self.native(&compiler, "solution.c -std=gnu11 -lm")
    }

    fn cpp(&mut self, code: &str) -> Built {
        let compiler = find(&["g++", "clang++", "c++"])?;
        self.copy("solution.cpp", code)?;
        let headers = STANDARD_HEADERS.split(' ');
        let headers = String::from_iter(headers.map(|name| format!("#include <{name}>\n")));
        self.write("include/bits/stdc++.h", &headers)?;
        let compile = |standard| {
            let flags = format!("solution.cpp -idirafter include -std={standard}");
            self.native(&compiler, &flags)
        };
        // Older compilers lack C++20, and it refuses some older code, so it is the second choice.
        compile("gnu++17").or_else(|first| match compile("gnu++20") {
            Err(JudgeError::DoesNotCompile(_)) => Err(first),
            second => second,
        })
    }

    fn native(&self, compiler: &Path, flags: &str) -> Built {
        let binary = Path::new("solution").with_extension(EXE_EXTENSION);
        let mut flags = format!(
            "{flags} -O2 -w -DONLINE_JUDGE -DBOJ -o {}",
            binary.display()
        );
        if cfg!(windows) && (compiler.file_stem()).is_some_and(|it| it == "gcc" || it == "g++") {
            // Another MinGW's libraries may be first on the PATH, and its usual stack is small.
            flags += " -static -Wl,--stack,67108864";
        }
        self.tool(compiler, &Vec::from_iter(flags.split(' ')))?;
        Ok(vec![self.program.folder.path().join(binary).into()])
    }

    fn java(&mut self, code: &str) -> Built {
        let compiler = find(&["javac"])?;
        // The first `java` on the PATH may be older than the compiler.
        let java = which::which(compiler.with_file_name("java")).or_else(|_| find(&["java"]))?;
        let JavaNames { file, main_class } = JavaNames::of(code);
        let file = file + ".java";
        self.copy(&file, code)?;
        let flags = ["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."];
        self.tool(&compiler, &[&flags[..], &[&file]].concat())?;
        // One collector thread, because the other cores have boards of their own.
        let flags = "-XX:+UseSerialGC -XX:-UsePerfData -Xmx768m -Xss64m -DONLINE_JUDGE=1 -cp .";
        Ok(words(java, flags.split(' ').chain([&*main_class])))
    }

    fn python(&mut self, code: &str) -> Built {
        let python = self.find_python()?;
        self.copy("solution.py", &source::without_declared_encoding(code))?;
        self.tool(&python, &["-X", "utf8", "-m", "py_compile", "solution.py"])?;
        Ok(words(python, ["-X", "utf8", "solution.py"]))
    }

    /// The interpreter itself. What is on the PATH may be Python 2, a launcher, or a link to a shop.
    fn find_python(&self) -> Result<PathBuf, JudgeError> {
        const NAMES: &[&str] = &["python3", "python", "py"];
        let ask = ["-X", "utf8", "-c", "import sys; print(sys.executable)"];
        for found in NAMES.iter().filter_map(|name| which::which(name).ok()) {
            match self.tool(&found, &ask) {
                Ok(path) if Path::new(path.trim()).is_file() => return Ok(path.trim().into()),
                Ok(_) => return Ok(found),
                Err(JudgeError::Cancelled) => return Err(JudgeError::Cancelled),
                Err(_) => {}
            }
        }
        Err(JudgeError::NoTool(NAMES))
    }

    fn node(&mut self, code: &str) -> Built {
        let node = find(&["node", "nodejs"])?;
        let file = match self.name.ends_with(".mjs") || source::is_module(code) {
            true => "solution.mjs",
            false => "solution.cjs",
        };
        self.copy(file, code)?;
        self.write("stdin.cjs", include_str!("stdin.cjs"))?;
        self.tool(&node, &["--check", file])?;
        Ok(words(node, ["--require", "./stdin.cjs", file]))
    }

    fn copy(&mut self, name: &str, code: &str) -> Result<(), JudgeError> {
        self.program.renamed = Some((name.to_owned(), self.name.clone()));
        self.write(name, code)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), JudgeError> {
        let path = self.program.folder.path().join(name);
        (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::write(&path, text))
            .map_err(JudgeError::temporary)
    }

    /// What the tool printed. Files are named from its folder, whose path it may be unable to spell.
    fn tool(&self, tool: &Path, arguments: &[&str]) -> Result<String, JudgeError> {
        let (mut command, folder) = (Command::new(tool), self.program.folder.path());
        // So that a compiler that is interrupted leaves nothing elsewhere.
        (command.args(arguments).current_dir(folder)).env("TMPDIR", folder);
        let run = process::run(command, Stdio::null(), PATIENCE, &self.control)?;
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(run.stdout),
            _ => {
                let said = self.program.with_original_name(&(run.stderr + &run.stdout));
                Err(JudgeError::DoesNotCompile(said))
            }
        }
    }
}

fn find(names: &'static [&'static str]) -> Result<PathBuf, JudgeError> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or(JudgeError::NoTool(names))
}

fn words<'a>(program: PathBuf, arguments: impl IntoIterator<Item = &'a str>) -> Vec<OsString> {
    let arguments = arguments.into_iter().map(OsString::from);
    [program.into()].into_iter().chain(arguments).collect()
}
