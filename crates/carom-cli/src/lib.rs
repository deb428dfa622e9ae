//! The `carom` command, as a library for the programs that install it.

mod args;
mod failure;
mod in_order;
mod load;
mod output;
mod play;
mod report;
mod run;
mod shots;
mod view;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Parser;

use args::{Cli, Command};

/// Does what the command line says, the program's name first, and returns the exit status.
///
/// It sizes Rayon's global pool and takes over the signals that end a process, so call it once, as a program's whole work.
pub fn main(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    // If the stream is closed, the exit status is all that is left to tell.
    let command = match Cli::try_parse_from(args) {
        Ok(cli) => cli.command,
        Err(usage) => {
            let _ = usage.print();
            return usage.exit_code() as u8;
        }
    };
    let outcome = match command {
        Command::Run(args) => run::run(&args),
        Command::View(args) => view::run(&args),
        Command::Predict(args) => shots::predict::run(&args),
        Command::Aim(args) => shots::aim::run(&args),
        Command::Fit(args) => shots::fit::run(&args),
    };
    outcome.map_or_else(
        |failure| {
            let _ = writeln!(io::stderr(), "error: {failure}");
            failure.exit_status()
        },
        |()| 0,
    )
}
