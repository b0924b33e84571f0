//! The `queens` command line: arguments, files, the terminal and the exit code.

mod args;
mod attack;
mod check;
mod count;
mod exit;
mod explain;
mod input;
mod list;
mod merge;
mod output;
mod show;
mod solve;
mod terminal;
mod vegas;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "queens", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    List(list::Args),
    Count(count::Args),
    Merge(merge::Args),
    Solve(solve::Args),
    Vegas(vegas::Args),
    Attack(attack::Args),
    Check(check::Args),
    Show(show::Args),
    Explain(explain::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::List(args) => list::run(args),
        Command::Count(args) => count::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Vegas(args) => vegas::run(args),
        Command::Attack(args) => attack::run(args),
        Command::Check(args) => check::run(args),
        Command::Show(args) => show::run(args),
        Command::Explain(args) => explain::run(args),
    };
    let exit = outcome.unwrap_or_else(|failure| {
        if !failure.message.is_empty() {
            eprintln!("queens: {}", failure.message);
        }
        failure.exit
    });
    ExitCode::from(exit as u8)
}
