//! Other programs, which use Lotka as its users' would.

use std::io::{Seek, Write};
use std::process::Command;

use serde_json::Value;

use super::provided;

/// Runs a script of `tests/consumers` with this on its standard input, and reads the JSON that it prints.
#[track_caller]
pub fn consumer(script: &str, arguments: &[&str], input: &[u8]) -> Value {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
    let program = if script.ends_with(".py") { provided("LOTKA_TEST_PYTHON") } else { "node".to_owned() };
    let printed = succeed(Command::new(program).arg(format!("tests/consumers/{script}")).args(arguments).stdin(stdin));
    serde_json::from_str(&printed).unwrap()
}

/// Runs it, at the project's root unless it has a folder of its own, and gives what it printed.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let folder = command.get_current_dir().unwrap_or(env!("CARGO_MANIFEST_DIR").as_ref()).to_owned();
    let output = command.current_dir(folder).env("no_proxy", "127.0.0.1").output().unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?}:\n{stdout}\n{stderr}");
    stdout.into_owned()
}
