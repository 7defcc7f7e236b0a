//! `archive import`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::failure::{Failure, unless_cut_off};
use super::progress::{counted, progress_bar};
use crate::archive::{self, Checker, ImportNote, Totals};
use crate::notation::Language;
use crate::notation::pgn::{self, FileOptions, PgnFault, PgnReader, PgnWarning};
use crate::store::Connection;

#[derive(clap::Args)]
pub struct Import {
    /// A PGN file, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The language of the piece letters: en, de, nl, fr, es or it
    #[arg(long, default_value_t)]
    language: Language,
    /// The files' encoding, such as windows-1251 [default: UTF-8, else Latin-1]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or(
        "no encoding has this name; some that do are windows-1250, windows-1251, koi8-r and ibm866",
    )
}

impl Import {
    pub fn run(self, db: &Connection) -> Result<(), Failure> {
        let (mut useless_files, mut remarks) = (0, String::new());
        let totals = archive::import(db, |checker| {
            for path in &self.files {
                let problem = match self.read(path, checker, &mut remarks) {
                    Ok(None) => return,
                    Ok(Some(0)) => "no PGN game was found in it".to_owned(),
                    Ok(Some(_)) => continue,
                    Err(error) => error.to_string(),
                };
                eprintln!("{}: {problem}", path.display());
                useless_files += 1;
            }
        })?;
        if totals.annotated > 0 {
            eprintln!("{} got annotations from a duplicate", counted(totals.annotated, "game"));
        }
        unless_cut_off(write!(io::stdout(), "{}{remarks}", summary(totals)))?;
        let left_out = [(totals.refused, "game"), (useless_files, "file")];
        let left_out = left_out.into_iter().filter(|(count, _)| *count > 0);
        let left_out: Vec<String> = left_out.map(|(count, noun)| counted(count, noun)).collect();
        if left_out.is_empty() {
            return Ok(());
        }
        Err(Failure::Failed(format!("{} could not be imported", left_out.join(" and "))))
    }

    fn read(
        &self,
        path: &Path,
        checker: &mut Checker,
        remarks: &mut String,
    ) -> io::Result<Option<usize>> {
        let ((source, length), name) = (open(path)?, path.display());
        let bar = progress_bar(length, name.to_string());
        let options = FileOptions { language: self.language, encoding: self.encoding };
        let mut reader = PgnReader::new(bar.wrap_read(source), options);
        let games = checker
            .read(&mut reader, |report| bar.suspend(|| eprintln!("{name}:{}", told(&report))));
        bar.finish_and_clear();
        if reader.has_read_latin_1() {
            *remarks += &format!(
                "{name} is not UTF-8, and was read as Latin-1; other alphabets need --encoding\n"
            );
        }
        Ok(games)
    }
}

/// What follows the file's name.
fn told(report: &ImportNote) -> String {
    match report {
        ImportNote::Mended(PgnWarning { line, mend }) => format!("{line}: warning: {mend}"),
        ImportNote::Refused(PgnFault { line, cause, quote }) if quote.is_empty() => {
            format!("{line}: {cause}")
        }
        ImportNote::Refused(PgnFault { line, cause, quote }) => {
            format!("{line}: {cause}\n    {quote}")
        }
    }
}

fn summary(Totals { added, duplicates, refused, .. }: Totals) -> String {
    let (added, duplicates) = (counted(added, "game"), counted(duplicates, "duplicate"));
    format!("{added} added, {duplicates} skipped, {refused} refused\n")
}

/// A file with its length, which a pipe gives as 0.
fn open(path: &Path) -> io::Result<(impl Read, u64)> {
    let (mut source, length): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        (Box::new(file), length)
    };
    let mut start = Vec::new();
    source.by_ref().take(8).read_to_end(&mut start)?;
    if let Some((format, command)) = pgn::packing(&start) {
        let file = if length == 0 { "FILE".into() } else { path.display().to_string() };
        let file = if file.contains(' ') { format!("'{file}'") } else { file };
        return Err(io::Error::other(format!(
            "it is compressed with {format}; read it with: {command} {file} | doublepost archive import -"
        )));
    }
    Ok((io::Cursor::new(start).chain(source), length))
}
