//! Runs the commands of `tests/data/release.txt`, whose first lines describe it.

#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

struct Case<'a> {
    command: &'a str,
    output: String,
    code: i32,
}

fn cases(transcript: &str) -> impl Iterator<Item = Case<'_>> {
    transcript.split("\n$ ").skip(1).map(|case| {
        let (command, rest) = case.split_once('\n').unwrap();
        let (output, rest) = rest.split_once("[exit ").unwrap();
        let (code, _) = rest.split_once(']').unwrap();
        Case { command, output: output.to_owned(), code: code.parse().unwrap() }
    })
}

/// Whether `value` is `released`, but for keys that its objects have gained.
fn extends(value: &Value, released: &Value) -> bool {
    match (value, released) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => value == released,
    }
}

/// Whether each line is the released one, or a JSON object that extends it.
fn keeps(printed: &str, released: &str) -> bool {
    let object = |line| serde_json::from_str(line).ok().filter(Value::is_object);
    let same = |(new, old)| {
        new == old || object(new).zip(object(old)).is_some_and(|(new, old)| extends(&new, &old))
    };
    let (new, old) = (printed.split('\n'), released.split('\n'));
    new.clone().count() == old.clone().count() && new.zip(old).all(same)
}

#[test]
fn commands_print_what_the_release_printed() {
    let scratch = tempfile::tempdir().unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_queens")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut faults = Vec::new();
    let mut count = 0;
    for Case { command, output, code } in cases(include_str!("../data/release.txt")) {
        let ran = Command::new("sh")
            .args(["-c", command])
            .current_dir(&scratch)
            .env("PATH", &path)
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let [printed, remarks] = [&ran.stdout, &ran.stderr].map(|out| String::from_utf8_lossy(out));
        if ran.status.code() != Some(code) || !keeps(&printed, &output) {
            faults.push(format!(
                "$ {command}\n{printed}{remarks}[{}]\n-- released:\n{output}[exit {code}]\n",
                ran.status
            ));
        }
        count += 1;
    }
    assert!(count > 200, "only {count} commands ran");
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn objects_may_gain_keys_and_nothing_else_may_change() {
    let released = "[1]\n{\"a\":[{\"b\":1}]}\n";
    assert!(keeps("[1]\n{\"c\":0,\"a\":[{\"b\":1,\"d\":2}]}\n", released));
    for changed in [
        "[1]\n{\"a\":[{\"b\":2}]}\n",
        "[1]\n{\"a\":[{}]}\n",
        "[1]\n{\"a\":[{\"b\":1},{}]}\n",
        "[ 1]\n{\"a\":[{\"b\":1}]}\n",
        "[1]\n{\"a\":[{\"b\":1}]}",
    ] {
        assert!(!keeps(changed, released), "{changed}");
    }
}
