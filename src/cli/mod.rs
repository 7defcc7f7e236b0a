//! The command line.

mod archive;
mod aside;
mod backup;
mod demo;
mod doctor;
mod init;
mod log;
mod order;
mod rules;
mod run;
mod status;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::config::{self, Config};
use crate::office::Office;
use crate::store::{self, Connection};

const USUAL_FILE: &str = "doublepost.toml";

#[derive(Parser)]
#[command(version, about)]
struct Call {
    #[command(flatten)]
    global: Global,
    #[command(subcommand)]
    command: Command,
}

/// The options of every subcommand.
#[derive(clap::Args)]
pub struct Global {
    /// The configuration file [default: ./doublepost.toml]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Global {
    /// The named file, else the usual one, else the embedded default.
    pub fn config(&self) -> Result<Config, Failure> {
        let file = self.config_file();
        if self.config.is_some() || file.symlink_metadata().is_ok() {
            return Ok(Config::load(file)?);
        }
        eprintln!(
            "doublepost: there is no ./{USUAL_FILE}, so the club lives in ./doublepost-data/"
        );
        Ok(Config::parse(config::EMBEDDED_DEFAULT, file)?)
    }

    fn config_file(&self) -> &Path {
        self.config.as_deref().unwrap_or(Path::new(USUAL_FILE))
    }

    /// Opens the configured database, creating it if it is missing.
    pub fn create_database(&self) -> Result<Connection, Failure> {
        Ok(store::open(&self.config()?.database)?)
    }

    /// Opens the configured database, which must exist.
    pub fn open_database(&self) -> Result<Connection, Failure> {
        Ok(store::open(&self.existing_club()?.database)?)
    }

    fn open_office(&self) -> Result<Office, Failure> {
        let config = self.existing_club()?;
        Ok(Office::open(&config.database, config.office)?)
    }

    /// For what makes no sense in an empty club, where a wrong path would look like lost games.
    fn existing_club(&self) -> Result<Config, Failure> {
        let config = self.config()?;
        if config.database.exists() {
            return Ok(config);
        }
        Err(Failure::Failed(format!(
            "there is no database at {} yet: `run`, `submit` or `archive import` creates it",
            config.database.display()
        )))
    }
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play a sample game through the daemon, in a temporary folder
    Demo,
    /// Write a configuration to fill in
    Init(init::Init),
    /// Check the configuration, the database and the mail servers
    Doctor(doctor::Doctor),
    /// Read mail and answer it, until stopped
    Run(run::Run),
    /// Hand in one mail as a player; print and queue the answers
    Submit(run::Submit),
    /// Say how the club is doing; exit with 1 if it needs attention
    Status(status::Status),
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
    Aside(aside::Command),
    #[command(flatten)]
    Order(order::Command),
    #[command(flatten)]
    Rules(rules::Command),
    /// Search, import and export games
    #[command(subcommand)]
    Archive(archive::Command),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// Why a subcommand failed, in words for the operator.
pub enum Failure {
    /// Exit status 1.
    Failed(String),
    /// Exit status 2.
    WrongCall(String),
    /// Exit status 1 and no words: the output's reader has left, as `head` does.
    Unheard,
}

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        match (&error as &dyn std::error::Error).downcast_ref().map(io::Error::kind) {
            Some(io::ErrorKind::BrokenPipe) => Failure::Unheard,
            _ => Failure::Failed(error.to_string()),
        }
    }
}

/// Where printing is all that a command does, a reader like `head` that stops early is no failure.
fn unless_cut_off(written: io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Runs the program on the process's arguments.
pub fn run_command_line() -> ExitCode {
    let Call { global, command } = Call::parse();
    let outcome = match command {
        Command::Demo => demo::play(),
        Command::Init(command) => command.run(&global),
        Command::Doctor(command) => command.run(&global),
        Command::Run(command) => command.run(&global),
        Command::Submit(command) => command.run(&global),
        Command::Status(command) => command.run(&global),
        Command::Backup { file } => backup::back_up(&global, &file),
        Command::Restore { file } => backup::restore(&global, &file),
        Command::Aside(command) => command.run(&global),
        Command::Order(command) => command.run(&global),
        Command::Completions { shell } => print_completions(shell),
        Command::Rules(command) => command.run(&global),
        Command::Archive(command) => command.run(&global),
    };
    let (status, cause) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Unheard) => return ExitCode::FAILURE,
        Err(Failure::Failed(cause)) => (1, cause),
        Err(Failure::WrongCall(cause)) => (2, cause),
    };
    eprintln!("doublepost: {cause}");
    ExitCode::from(status)
}

fn print_completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // Into a buffer, since `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Call::command(), "doublepost", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
