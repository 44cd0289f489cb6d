//! `banmen console`: a game played line by line.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use banmen_app::{Kind, Prompt};
use banmen_sheet::text::lines;
use banmen_sheet::write::comment;
use banmen_sheet::{Charset, Decoder, limits};
use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;

use crate::host::{Launch, LaunchFlags, entropy};
use crate::speech::tr;
use crate::{output, speech};

/// It makes each typed line a comment, so that a copied session is a sheet like the output alone.
const PROMPT: &str = "#> ";

/// Reads commands line by line, from a person or a pipe, and prints the game as a sheet
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen console --board-size 9 --log game.txt
  printf 'boardSize 9\\nplay E5\\nscore\\n' | banmen console

Every sheet setting is also a flag; --help lists them.")]
pub(crate) struct Args {
    /// A sheet, a Go record or a fumen to play on from; `-` is the same as none
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: LaunchFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let file = self.file.as_deref().filter(|&file| file != Path::new("-"));
        let Launch { settings, opened, host } = self.flags.launch(None, file, Vec::new(), false)?;
        let is_person = io::stdin().is_terminal();
        let (is_heard, charset) = (host.is_heard(), host.encoding.charset);
        let mut prompt = Prompt::new(settings, is_person.then(entropy), Box::new(host));
        opened.into_iter().for_each(|opened| prompt.open(opened));
        let goes_on = |prompt: &Prompt| !prompt.has_quit() && is_heard();
        if is_person {
            converse(&mut prompt, goes_on)?
        } else {
            read_pipe(&mut prompt, charset, goes_on)?
        }
        if is_heard() && !prompt.finish() && !is_person {
            bail!(tr!("some-lines-failed"));
        }
        Ok(())
    }
}

fn converse(prompt: &mut Prompt, goes_on: impl Fn(&Prompt) -> bool) -> Result<()> {
    let config = rustyline::Config::builder()
        .auto_add_history(true)
        .completion_type(rustyline::CompletionType::List)
        .behavior(rustyline::Behavior::PreferTerm)
        .build();
    let mut editor = rustyline::Editor::with_history(config, MemHistory::new())?;
    output::tell(comment(&tr!("prompt-welcome")));
    while goes_on(prompt) {
        editor.set_helper(Some(Words(prompt.kind())));
        match editor.readline(PROMPT) {
            Ok(text) if text.is_empty() => prompt.line(""),
            Ok(text) => lines(&text).for_each(|line| prompt.line(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => prompt.line("quit"),
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

/// Each line is answered before the next is read, so that a program can hold a dialogue. Only
/// UTF-16, which cannot be split at a byte, is read whole.
fn read_pipe(
    prompt: &mut Prompt,
    charset: Option<Charset>,
    goes_on: impl Fn(&Prompt) -> bool,
) -> Result<()> {
    let (mut input, mut decoder) = (io::stdin().lock(), Decoder::SHEET.overruled(charset));
    let has_byte_lines = decoder.has_byte_lines(input.fill_buf()?);
    while goes_on(prompt) {
        let (mut bytes, mut input) =
            (Vec::new(), input.by_ref().take(limits::FILE_BYTES as u64 + 1));
        if has_byte_lines {
            input.read_until(b'\n', &mut bytes)?
        } else {
            input.read_to_end(&mut bytes)?
        };
        if bytes.is_empty() {
            break;
        }
        let decoded = decoder.decode(&bytes).context("standard input")?;
        if let Some(note) = decoded.note() {
            output::tell(comment(&format!("standard input: {}", note.text(speech::language()))));
            decoder = decoder.overruled(decoded.guess);
        }
        lines(&decoded.text).for_each(|line| prompt.line(line));
    }
    Ok(())
}

/// Completes from the table of words, and file names after `save` and `load`.
struct Words(Option<Kind>);

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        if line.starts_with("save ") || line.starts_with("load ") {
            let (start, files) = FilenameCompleter::new().complete_path(line, at)?;
            return Ok((start, files.into_iter().map(|file| file.replacement).collect()));
        }
        let (start, words) = Prompt::complete(self.0, &line[..at]);
        Ok((start, words.into_iter().map(|word| format!("{word} ")).collect()))
    }
}

impl rustyline::hint::Hinter for Words {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Words {}
impl rustyline::validate::Validator for Words {}
impl rustyline::Helper for Words {}
