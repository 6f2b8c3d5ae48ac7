//! Making a source file into a program, with the tools on the PATH.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::java::JavaNames;
use super::process::{self, Ending, Limits};
use super::source::{self, SourceFile};
use super::tokens::SourceLanguage;
use super::{CompileError, JudgeError, Program};
use crate::control::Control;

const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(120),
    wall: Duration::from_secs(600),
};

/// These headers stand in for GCC's `<bits/stdc++.h>` where there is none, as on macOS.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype chrono climits cmath cstdint \
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map \
    memory numeric queue random set sstream stack string tuple unordered_map unordered_set utility \
    vector";

/// The original judge's GCC only warns of these, but GCC 14 and clang refuse them.
const OLDER_C: &str = "-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type";

impl Program {
    /// Compiles a copy of `file` in a temporary folder, where the program then runs.
    pub fn compile(file: &Path, control: &Control) -> Result<Self, JudgeError> {
        Self::build(SourceFile::read(file)?, control)
    }

    pub(in crate::judge) fn build(
        source: SourceFile,
        control: &Control,
    ) -> Result<Self, JudgeError> {
        let copy = source.confined();
        let mut builder = ProgramBuilder {
            program: Self::new(Some(source))?,
            control,
        };
        builder.program.command = match copy.language {
            SourceLanguage::C => builder.c(&copy),
            SourceLanguage::Cpp => builder.cpp(&copy.code),
            SourceLanguage::Java => builder.java(&copy.code),
            SourceLanguage::Node => builder.node(&copy),
            SourceLanguage::Python => builder.python(&copy.code),
        }?;
        Ok(builder.program)
    }
}

/// Has a method for each language, which compiles the code and returns the command that runs it.
struct ProgramBuilder<'a> {
    program: Program,
    control: &'a Control,
}

impl ProgramBuilder<'_> {
    fn c(&mut self, source: &SourceFile) -> Result<Vec<OsString>, JudgeError> {
        let (compiler, _) = self.find(&["gcc", "clang", "cc"], &["--version"])?;
        self.copy("solution.c", &source.code)?;
        let mut built = self.native(&compiler, &format!("solution.c -std=gnu11 -lm {OLDER_C}"));
        if let Err(JudgeError::DoesNotCompile(error)) = &mut built {
            error.is_cpp_named_as_c = source.has_signs_of_cpp() || self.cpp(&source.code).is_ok();
        }
        built
    }

    fn cpp(&mut self, code: &str) -> Result<Vec<OsString>, JudgeError> {
        let (compiler, _) = self.find(&["g++", "clang++", "c++"], &["--version"])?;
        self.copy("solution.cpp", code)?;
        let headers = STANDARD_HEADERS.split(' ');
        let headers: String = headers.map(|name| format!("#include <{name}>\n")).collect();
        self.write("include/bits/stdc++.h", &headers)?;
        let compile = |standard| {
            let flags = format!("solution.cpp -idirafter include -Wno-narrowing -std={standard}");
            self.native(&compiler, &flags)
        };
        // Older compilers lack C++20, and it refuses some older code, so it is the second choice.
        compile("gnu++17").or_else(|first| match compile("gnu++20") {
            Err(JudgeError::DoesNotCompile(_)) => Err(first),
            second => second,
        })
    }

    fn native(&self, compiler: &Path, flags: &str) -> Result<Vec<OsString>, JudgeError> {
        let binary = Path::new("solution").with_extension(EXE_EXTENSION);
        let mut flags = format!(
            "{flags} -O2 -w -DONLINE_JUDGE -DBOJ -o {}",
            binary.display()
        );
        if cfg!(windows)
            && compiler
                .file_stem()
                .is_some_and(|it| it == "gcc" || it == "g++")
        {
            // Another MinGW's libraries may be first on the PATH, and its usual stack is small.
            flags += " -static -Wl,--stack,67108864";
        }
        self.tool(compiler, &flags.split(' ').collect::<Vec<_>>())?;
        Ok(vec![self.path(binary)])
    }

    fn java(&mut self, code: &str) -> Result<Vec<OsString>, JudgeError> {
        let ask = ["-J-XshowSettings:properties", "-version"];
        let (compiler, settings) = self.find(&["javac"], &ask)?;
        // The first `java` on the PATH may be older than the compiler, or only a launcher.
        let home = settings
            .lines()
            .find_map(|it| it.trim().strip_prefix("java.home = "));
        let java = which::which(Path::new(home.unwrap_or_default()).join("bin/java"))
            .or_else(|_| which::which(compiler.with_file_name("java")))
            .map_err(|_| JudgeError::NoTool(&["java"]))?;
        let JavaNames { file, main_class } = JavaNames::of(code);
        let file = file + ".java";
        self.copy(&file, code)?;
        let flags = ["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."];
        self.tool(&compiler, &[&flags[..], &[&file]].concat())?;
        // There is one collector thread, because the other cores have boards of their own. With a
        // larger stack, endless recursion would run out of time before it overflowed.
        let flags = "-XX:+UseSerialGC -XX:-UsePerfData -Xmx768m -Xss64m -DONLINE_JUDGE=1 -cp ..";
        let arguments = flags.split(' ').chain([&*main_class]).map(OsString::from);
        Ok([java.into()].into_iter().chain(arguments).collect())
    }

    fn python(&mut self, code: &str) -> Result<Vec<OsString>, JudgeError> {
        let python = self.find_python()?;
        self.copy("solution.py", &source::without_declared_encoding(code))?;
        self.tool(&python, &["-X", "utf8", "-m", "py_compile", "solution.py"])?;
        Ok(vec![
            python.into(),
            "-X".into(),
            "utf8".into(),
            self.path("solution.py"),
        ])
    }

    /// Finds the interpreter itself, so that it is timed and not a launcher that waits for it.
    fn find_python(&self) -> Result<PathBuf, JudgeError> {
        // On Windows a virtual environment's `python` is a launcher too.
        let ask =
            "import sys; print(sys.platform == 'win32' and sys._base_executable or sys.executable)";
        let (found, path) = self.find(&["python3", "python", "py"], &["-X", "utf8", "-c", ask])?;
        let path = PathBuf::from(path.lines().last().unwrap_or_default());
        Ok(if path.is_file() { path } else { found })
    }

    fn node(&mut self, source: &SourceFile) -> Result<Vec<OsString>, JudgeError> {
        let (node, _) = self.find(&["node", "nodejs"], &["--version"])?;
        let file = if source.name.ends_with(".mjs") || source::is_module(&source.code) {
            "solution.mjs"
        } else {
            "solution.cjs"
        };
        self.copy(file, &source.code)?;
        self.write("stdin.cjs", include_str!("stdin.cjs"))?;
        self.tool(&node, &["--check", file])?;
        Ok(vec![
            node.into(),
            // This is in KiB, and nearly all of the 8 MiB that systems give a program.
            "--stack-size=7000".into(),
            "--require".into(),
            self.path("stdin.cjs"),
            self.path(file),
        ])
    }

    /// Finds the first of `names` that works with the arguments `ask`, and returns it with its answer.
    ///
    /// The PATH may hold Python 2, or a stub that only offers to install the tool.
    fn find(
        &self,
        names: &'static [&'static str],
        ask: &[&str],
    ) -> Result<(PathBuf, String), JudgeError> {
        for found in names.iter().filter_map(|name| which::which(name).ok()) {
            match self.tool(&found, ask) {
                Ok(answer) => return Ok((found, answer)),
                Err(JudgeError::Cancelled) => return Err(JudgeError::Cancelled),
                Err(_) => {}
            }
        }
        Err(JudgeError::NoTool(names))
    }

    fn path(&self, name: impl AsRef<Path>) -> OsString {
        self.program.folder.path().join(name).into()
    }

    fn copy(&mut self, name: &str, code: &str) -> Result<(), JudgeError> {
        self.program.copy_name = name.to_owned();
        self.write(name, code)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), JudgeError> {
        let path = self.program.folder.path().join(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, text))
            .map_err(JudgeError::temporary)
    }

    /// Runs `tool` in the temporary folder, and returns what it printed.
    ///
    /// Files are named relative to that folder, whose path the tool may be unable to spell.
    fn tool(&self, tool: &Path, arguments: &[&str]) -> Result<String, JudgeError> {
        let folder = self.program.folder.path();
        let mut command = Command::new(tool);
        // With this TMPDIR, a compiler that is interrupted leaves nothing elsewhere.
        command
            .args(arguments)
            .current_dir(folder)
            .env("TMPDIR", folder);
        let run = process::run(command, Stdio::null(), COMPILER_LIMITS, self.control)?;
        let output = run.stderr + &run.stdout;
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(output),
            _ => Err(JudgeError::DoesNotCompile(CompileError {
                output: self.program.with_original_name(&output),
                is_cpp_named_as_c: false,
            })),
        }
    }
}
