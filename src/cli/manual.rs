//! `queens completions` and `queens man`, both made from the definitions of the commands.

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::args::OutputArg;
use crate::cli::exit::{Exit, Failure, Outcome};

/// Write the script that makes a shell complete commands and flags
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens completions bash -o ~/.local/share/bash-completion/completions/queens
  queens completions zsh -o ~/.zfunc/_queens
  queens completions fish -o ~/.config/fish/completions/queens.fish")]
pub struct CompletionsArgs {
    /// The shell that will read the script
    shell: Shell,
    #[command(flatten)]
    output: OutputArg,
}

/// Write the manual page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens man | man -l -
  queens man -o ~/.local/share/man/man1/queens.1
  queens man list -o ~/.local/share/man/man1/queens-list.1")]
pub struct ManArgs {
    /// The command to describe [default: the program and all its commands]
    command: Option<String>,
    #[command(flatten)]
    output: OutputArg,
}

pub fn completions(args: &CompletionsArgs, mut interface: Command) -> Outcome {
    // The generator panics on a failed write, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut interface, "queens", &mut script);
    args.output.open()?.answer(script)?;
    Ok(Exit::Answered)
}

pub fn man(args: &ManArgs, interface: Command) -> Outcome {
    let mut interface = interface.disable_help_subcommand(true);
    interface.build();
    let commands: Vec<&Command> = match &args.command {
        None => std::iter::once(&interface).chain(interface.get_subcommands()).collect(),
        Some(name) => vec![interface.find_subcommand(name).ok_or_else(|| {
            Failure::refused(format!("unknown command {name:?}: `queens --help` lists them"))
        })?],
    };
    let mut page = Vec::new();
    let source = concat!("queens ", env!("CARGO_PKG_VERSION"));
    Man::new(commands[0].clone()).source(source).render_title(&mut page)?;
    Man::new(commands[0].clone()).render_name_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for (index, command) in commands.into_iter().enumerate() {
        let sections = sections(command)?;
        page += &match index {
            0 => sections,
            _ => format!(
                ".SH \"QUEENS {}\"\n{}",
                command.get_name().to_uppercase(),
                sections.replace(".SH ", ".SS ")
            ),
        };
    }
    args.output.open()?.answer(page)?;
    Ok(Exit::Answered)
}

/// The synopsis, description, options and examples of one command, as roff.
fn sections(command: &Command) -> Outcome<String> {
    let (man, mut roff) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    let mut roff = String::from_utf8_lossy(&roff).into_owned();
    if let Some(examples) = command.get_after_help() {
        // Examples are laid out in columns, which roff must not refill.
        roff += ".SH EXAMPLES\n.nf\n";
        for line in examples.to_string().lines().filter(|&line| line != "Examples:") {
            let line = line.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
            roff += &format!("\\&{line}\n");
        }
        roff += ".fi\n";
    }
    Ok(roff)
}
