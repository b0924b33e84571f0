//! The `queens` command line: arguments, files, the terminal and the exit code.

mod allocator;
mod args;
mod attack;
mod check;
mod compare;
mod count;
mod exit;
mod explain;
mod form;
mod generate;
mod hint;
mod input;
mod list;
mod manual;
mod merge;
mod output;
#[cfg(target_os = "linux")]
mod pipe;
mod rate;
mod sample;
mod show;
mod signals;
mod solve;
mod terminal;
mod usage;
mod vegas;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

pub use allocator::Allocator;
use exit::Outcome;

const EXAMPLES: &str = "\
Examples:
  queens list 8 --limit 3        the first three solutions for eight queens
  queens count 16                how many solutions there are
  queens solve 30 --queen 0,7    complete a board
  queens check answers.txt       check your own program's output
  queens explain 4               watch the search, step by step
  queens hint level.txt          the next step of a color-region puzzle
  queens help list               everything about one command

A square is ROW,COLUMN, from 0, with row 0 on top.

Exit codes:
  0 answered   1 a proven no   2 bad usage, input or output   3 gave up   130 interrupted";

/// The N-Queens engine: list, count, solve and check, exactly and fast
#[derive(Parser)]
#[command(name = "queens", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    List(list::Args),
    Count(count::Args),
    Merge(merge::Args),
    Sample(sample::Args),
    Solve(solve::Args),
    Hint(hint::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Vegas(vegas::Args),
    Attack(attack::Args),
    Check(check::Args),
    Show(show::Args),
    Explain(explain::Args),
    Compare(compare::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// The whole command line. `-1` is read as a value everywhere, so that its refusal can say why.
fn interface() -> clap::Command {
    let read_negatives = |arg: clap::Arg| {
        let takes_values = arg.get_action().takes_values();
        arg.allow_negative_numbers(takes_values)
    };
    Cli::command().mut_subcommands(|command| command.mut_args(read_negatives))
}

fn run(arguments: Vec<OsString>) -> Outcome {
    let found = output::parse_arguments(interface, &arguments);
    let parsed = found.and_then(|found| Cli::from_arg_matches(&found));
    let command = match parsed {
        Ok(cli) => cli.command,
        Err(error) => return usage::answer(&error),
    };
    signals::watch(output::discard_and_exit);
    match command {
        Command::List(args) => list::run(args),
        Command::Count(args) => count::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Sample(args) => sample::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Vegas(args) => vegas::run(args),
        Command::Attack(args) => attack::run(args),
        Command::Check(args) => check::run(args),
        Command::Show(args) => show::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Completions(args) => manual::completions(&args, interface()),
        Command::Man(args) => manual::man(&args, interface()),
    }
}

/// Runs the program, whose name is the first argument, and gives its exit code.
///
/// It takes over the process's signals, so it is for a process that does nothing else.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    allocator::arm();
    // Ctrl-C may have cut the input short, so whatever else a command concludes is in doubt.
    let outcome = match (run(arguments.into_iter().collect()), signals::check_interrupt()) {
        (Err(failure), _) if failure.exit == exit::Exit::Interrupted => Err(failure),
        (outcome, interrupt) => interrupt.and(outcome),
    };
    let exit = outcome.unwrap_or_else(|failure| {
        if !failure.message.is_empty() {
            terminal::say(&failure.message);
        }
        failure.exit
    });
    signals::die_if_signalled();
    exit as u8
}
