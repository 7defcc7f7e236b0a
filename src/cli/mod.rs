//! The command line.

mod archive;
mod aside;
mod backup;
mod balance;
mod blockers;
mod demo;
mod doctor;
mod failure;
mod finding;
mod global;
mod import;
mod init;
mod log;
mod login;
mod order;
mod progress;
mod round_trip;
mod rules;
mod run;
mod sample_club;
mod season;
mod site;
mod solve;
mod status;
mod think;
mod trace;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use failure::Failure;
use global::Global;

#[derive(Parser)]
#[command(version, about)]
struct Call {
    #[command(flatten)]
    global: Global,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play a sample game through the daemon, in a temporary folder
    Demo {
        /// Serve the web site of a sample club instead
        #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "127.0.0.1:8080")]
        serve: Option<SocketAddr>,
    },
    /// Write a configuration
    Init(init::Init),
    /// Sign in to the mail account with OAuth
    Login(login::LoginOptions),
    /// Check the configuration, the database and the mail servers
    Doctor(doctor::Doctor),
    /// Read mail and answer it, until stopped
    Run(run::Run),
    /// Hand in one mail as a player; print and queue the answers
    Submit(run::Submit),
    /// Say how the club is doing; exit with 1 if it needs attention
    Status(status::Status),
    /// Say what became of one person's mails of the last 30 days
    Trace {
        /// Their address, or their handle
        #[arg(value_name = "ADDRESS|HANDLE")]
        person: String,
    },
    /// Copy the database, also while the daemon runs
    Backup {
        /// Where to write the copy; only an earlier backup is replaced
        file: PathBuf,
    },
    /// Put a backup in the database's place; stop the daemon first
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
    },
    /// List, show or retry mail that could not be handled
    #[command(subcommand)]
    Aside(aside::AsideCommand),
    #[command(flatten)]
    Order(order::OperatorCommand),
    /// Run a secretary's line as the operator; print the answer and queue the mail
    Manage(season::Manage),
    /// Print the table of an event
    Standings(season::StandingsCommand),
    #[command(flatten)]
    Rules(rules::RulesCommand),
    /// Search, import and export games
    #[command(subcommand)]
    Archive(archive::ArchiveCommand),
    /// Write the club's web pages into a folder, for any web space
    Site {
        /// Only files that an earlier `site` wrote there are replaced or removed
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// Runs the program on the process's arguments.
pub fn run_command_line() -> ExitCode {
    let Call { global, command } = Call::parse();
    let outcome = match command {
        Command::Demo { serve } => serve.map_or_else(demo::play, sample_club::serve),
        Command::Init(command) => command.run(&global),
        Command::Login(command) => command.run(&global),
        Command::Doctor(command) => command.run(&global),
        Command::Run(command) => command.run(&global),
        Command::Submit(command) => command.run(&global),
        Command::Status(command) => command.run(&global),
        Command::Trace { person } => trace::print(&global, &person),
        Command::Backup { file } => backup::back_up(&global, &file),
        Command::Restore { file } => backup::restore(&global, &file),
        Command::Aside(command) => command.run(&global),
        Command::Order(command) => command.run(&global),
        Command::Manage(command) => command.run(&global),
        Command::Standings(command) => command.run(&global),
        Command::Site { folder } => site::export(&global, &folder),
        Command::Completions { shell } => print_completions(shell),
        Command::Rules(command) => command.run(),
        Command::Archive(command) => command.run(&global),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    if !matches!(failure, Failure::Unheard) {
        eprintln!("doublepost: {failure}");
    }
    ExitCode::from(if matches!(failure, Failure::WrongCall(_)) { 2 } else { 1 })
}

fn print_completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // Into a buffer, since `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Call::command(), "doublepost", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
