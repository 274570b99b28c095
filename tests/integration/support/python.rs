use std::io::{Seek, Write};
use std::process::Command;

use serde_json::Value;

use super::provided;

/// Runs a script of `tests/consumers` with this on its standard input, and reads the JSON that it prints.
#[track_caller]
pub fn python(script: &str, arguments: &[&str], input: &[u8]) -> Value {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
    let output = Command::new(provided("LOTKA_TEST_PYTHON"))
        .arg(format!("{}/tests/consumers/{script}", env!("CARGO_MANIFEST_DIR")))
        .args(arguments)
        .stdin(stdin)
        .output()
        .unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}
