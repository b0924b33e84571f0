//! Help, the manual, completions, and mistakes in the arguments.

use crate::common::run;

const COMMANDS: [&str; 15] = [
    "list",
    "count",
    "merge",
    "sample",
    "solve",
    "hint",
    "generate",
    "vegas",
    "attack",
    "check",
    "show",
    "explain",
    "compare",
    "completions",
    "man",
];

#[test]
fn a_mistake_gets_one_line_that_names_it() {
    for (args, cause) in [
        ("list -1", "-1"),
        ("list 99999999999999999999999", "99999999999999999999999"),
        ("list eight", "eight"),
        ("list 8.5", "8.5"),
        ("list", "<PUZZLE>"),
        ("list 8 9", "'9'"),
        ("list 8 --format xml", "grid, columns, json"),
        ("list 8 --format", "--format"),
        ("list 8 --method magic", "bitmask"),
        ("list 8 --limit -1", "a whole number from 0"),
        ("list 8 --threads 0", "from 1 to 4096"),
        ("list 8 --base 2", "--base"),
        ("list 8 --backend abacus", "portable"),
        ("list 8 --limt 1", "--limit"),
        ("lst 8", "list"),
        ("completions", "<SHELL>"),
        ("man lst", "lst"),
    ] {
        let refused = run(args);
        assert_eq!(refused.stdout, "");
        let line = refused.refusal();
        assert!(line.starts_with("queens: ") && line.contains(cause), "{args}: {line}");
    }
}

#[test]
fn every_command_has_help_with_examples() {
    let overview = run("--help").answer();
    for command in COMMANDS {
        assert!(overview.contains(&format!("\n  {command} ")), "{command}");
        let help = run(&format!("{command} --help")).answer();
        let examples = help.split_once("Examples:").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("queens {command}")), "{help}");
    }
    assert_eq!(run("--version").answer(), format!("queens {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn no_arguments_get_the_overview() {
    let bare = run("");
    assert_eq!((bare.code, bare.stdout.as_str()), (2, ""));
    assert!(bare.stderr.contains("Examples:"));
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).answer().contains("unique"), "{shell}");
    }
}

#[test]
fn the_manual_covers_every_command() {
    let page = run("man").answer();
    assert_eq!(page.matches("\n.TH ").count(), 1);
    for command in COMMANDS {
        assert!(page.contains(&format!(".SH \"QUEENS {}\"", command.to_uppercase())), "{command}");
    }
    let list = run("man list").answer();
    assert!(list.contains(r"\-\-unique") && !list.contains("QUEENS COUNT"));
}
