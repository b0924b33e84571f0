//! The flags that several commands share. Each is a struct to `#[command(flatten)]`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::format::{Base, Format};
use queens::{Backend, Control, Rules, Turn};

use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::output::Output;
use crate::cli::signals;
use crate::cli::terminal;

#[derive(clap::Args)]
pub struct FormatArg {
    /// How to write boards
    #[arg(short, long, value_name = "F", ignore_case = true, value_parser = Form::among(&Form::boards_and(&[])))]
    pub format: Option<Form>,
}

impl FormatArg {
    /// What the flag or the output's name chooses, or else the usual format for boards of this size.
    pub fn for_size(&self, size: u32) -> Form {
        self.format.unwrap_or(Format::default_for(size).into())
    }
}

#[derive(clap::Args)]
pub struct RulesArg {
    /// What a queen attacks; regions also settles that a grid is one of regions [default: the
    /// puzzle's own, or queens]
    #[arg(long, value_name = "R", ignore_case = true, value_parser = one_of(Rules::ALL, Rules::name))]
    pub rules: Option<Rules>,
}

#[derive(clap::Args)]
pub struct OutputArg {
    /// Write to FILE, which is replaced only by a complete result; an ending such as .json, .csv,
    /// .svg, .png, .pdf or .tex picks the format
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl OutputArg {
    /// Whether the answer goes elsewhere than to standard output.
    pub fn names_file(&self) -> bool {
        self.output.as_ref().is_some_and(|path| path != "-")
    }

    /// Call this before long work, so that a bad path is refused at once.
    pub fn open(&self) -> Outcome<Output> {
        Output::open(self.output.as_deref())
    }

    /// [`open`](Self::open) for a command that can draw.
    pub fn open_as(&self, form: Form) -> Outcome<Output> {
        self.open()?.with_form(form)
    }
}

#[derive(clap::Args)]
pub struct BaseArg {
    /// The number of the first row and column, in what is read and written
    #[arg(long, value_name = "0|1")]
    pub base: Option<Base>,
}

impl BaseArg {
    /// The chosen base, or 0.
    pub fn get(&self) -> Base {
        self.base.unwrap_or_default()
    }
}

#[derive(clap::Args)]
pub struct ControlArgs {
    /// Give up after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,

    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = whole_number(1, Control::MAX_THREADS))]
    pub threads: Option<usize>,
}

impl ControlArgs {
    /// A control with these threads, which Ctrl-C cancels. Its time limit runs from now.
    pub fn start(&self) -> Control {
        self.timeout.into_iter().fold(self.untimed(), Control::with_timeout)
    }

    /// The same without the time limit.
    pub fn untimed(&self) -> Control {
        signals::control().with_threads(self.threads.unwrap_or(0))
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct SeedArg {
    /// Repeat the random choices of this seed [default: a new seed, which is reported]
    #[arg(long, value_name = "S", value_parser = whole_number(0, u64::MAX))]
    pub seed: Option<u64>,
}

impl SeedArg {
    /// Runs `work` with the given seed, or else with a new one, and then says which.
    pub fn with<T>(&self, work: impl FnOnce(u64) -> Outcome<T>) -> Outcome<T> {
        if let Some(seed) = self.seed {
            return work(seed);
        }
        // Half the digits are enough, and easier to copy.
        let seed = new_seed()? >> 32;
        let outcome = work(seed);
        // Do not mention the seed after a refusal or a proven "no", since neither depends on it.
        if !matches!(outcome, Err(Failure { exit: Exit::Refused | Exit::No, .. })) {
            terminal::say(format_args!("repeat this run with --seed {seed}"));
        }
        outcome
    }
}

#[derive(clap::Args)]
pub struct AttemptsArg {
    /// Have a random method give up, with exit code 3, after this many starts [default: 1000 for a
    /// local search]
    #[arg(long, value_name = "A", value_parser = whole_number(1, u64::MAX))]
    pub attempts: Option<u64>,
}

#[derive(clap::Args)]
pub struct SymmetryArg {
    /// Only the solutions that this turn of the board leaves unchanged
    #[arg(long, value_name = "TURN", ignore_case = true, value_parser = one_of(Turn::ALL, Turn::name))]
    pub symmetry: Option<Turn>,
}

#[derive(clap::Args)]
pub struct BackendArg {
    /// The vector instructions to use [default: the best that this CPU has]
    #[arg(long, value_name = "B", ignore_case = true, value_parser = one_of(&Backend::available(), Backend::name))]
    pub backend: Option<Backend>,
}

impl BackendArg {
    pub fn get(&self) -> Backend {
        self.backend.unwrap_or_default()
    }
}

/// Parses the name of one of these choices, and lists them for `--help` and for completion.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &[T],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T> {
    let choices = choices.to_vec();
    PossibleValuesParser::new(choices.iter().copied().map(name_of)).try_map(move |name| {
        let mut choices = choices.iter().copied();
        choices.find(|&choice| name_of(choice).eq_ignore_ascii_case(&name)).ok_or("unknown name")
    })
}

/// Parses a whole number from `least` to `most`, and otherwise says just that.
pub fn whole_number<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Copy + PartialOrd + std::fmt::Display + std::str::FromStr,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("expected a whole number from {least} to {most}"))
    }
}

/// A seed from the system, for a user who gave none.
pub fn new_seed() -> Outcome<u64> {
    getrandom::u64().map_err(|error| {
        Failure::refused(format!("the system gave no random seed ({error}): give --seed"))
    })
}

/// Parses a time limit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..f64::INFINITY).contains(seconds));
    let seconds: f64 = seconds.ok_or("expected a number of seconds, such as 30 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
