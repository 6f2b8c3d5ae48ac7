//! Commands for the user to type, indented to stand under a message.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use crate::judge::Mistake;

/// Returns the command that shows the hunt on a saved board, beside a ghost if there is a mistake.
pub fn watch(board: &Path, mistake: Option<Mistake>) -> String {
    let flag = mistake.map(|mistake| format!(" --mistake {mistake}"));
    format!(
        "    sharkling watch {}{}",
        shell_word(board),
        flag.unwrap_or_default()
    )
}

/// Returns the commands that build and then judge a source that `judge` does not compile itself.
pub fn build_and_judge(source: &Path) -> Option<String> {
    let file = shell_word(source);
    let binary = format!("./mine{EXE_SUFFIX}");
    let (build, run) = match &*source.extension()?.to_str()?.to_lowercase() {
        "kt" => (
            format!("kotlinc {file} -include-runtime -d mine.jar"),
            "java -jar mine.jar",
        ),
        "cs" => (
            "dotnet build -c Release -o out -p:AssemblyName=mine".into(),
            "dotnet out/mine.dll",
        ),
        "go" => (format!("go build -o {binary} {file}"), &*binary),
        "rs" => (
            format!("rustc -O --edition 2021 --crate-name mine {file}"),
            &*binary,
        ),
        "swift" => (format!("swiftc -O {file} -o {binary}"), &*binary),
        _ => return None,
    };
    Some(format!("    {build}\n    sharkling judge -- {run}"))
}

/// Quotes `path` as a shell needs it.
fn shell_word(path: &Path) -> String {
    let path = path.display().to_string();
    if cfg!(windows) {
        // Without quotes, Git Bash would drop the backslashes.
        format!("\"{path}\"")
    } else if path
        .chars()
        .all(|c| c.is_alphanumeric() || "/._-".contains(c))
    {
        path
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
