//! The text of an input file, and errors that point into it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::path::Path;

use crate::error::{InputError, Place};

/// Longer lines are named by number alone: nobody can read them in a terminal.
const MAX_SHOWN_LINE_BYTES: usize = 2000;

/// A file's name and its whole text.
pub(crate) struct Source<'a> {
    pub name: String,
    pub text: Cow<'a, str>,
}

impl<'a> Source<'a> {
    pub fn new(name: &str, text: impl Into<Cow<'a, str>>) -> Self {
        Self { name: name.to_owned(), text: text.into() }
    }

    /// Reads UTF-8, or UTF-16 with a byte-order mark.
    pub fn read(path: &Path, max_bytes: u64) -> Result<Self, InputError> {
        let name = path.display().to_string();
        let bytes =
            read_at_most(path, max_bytes).map_err(|error| InputError::new(format!("cannot read {name}: {error}")))?;
        let source = Self { name, text: encoding_rs::UTF_8.decode(&bytes).0.into_owned().into() };
        match source.text.find([char::REPLACEMENT_CHARACTER, '\0']) {
            Some(at) => Err(source.error(at..at, "this is not UTF-8 text").with_help("save the file as UTF-8 text")),
            None => Ok(source),
        }
    }

    /// An error that points at the bytes `span` of the text, or at as many of them as lie on their first line.
    pub fn error(&self, span: Range<usize>, cause: impl Into<String>) -> InputError {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(span.start));
        let line_start = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let line_end = before.len() + after.find(['\n', '\r']).unwrap_or(after.len());
        let span_end = self.text.floor_char_boundary(span.end).clamp(before.len(), line_end);
        let excerpt = (line_end - line_start <= MAX_SHOWN_LINE_BYTES)
            .then(|| (self.text[line_start..line_end].to_owned(), before.len() - line_start..span_end - line_start));
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        InputError::new(cause).at(Place { file: self.name.clone(), line, excerpt })
    }
}

pub(crate) fn read_at_most(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let check = |size: u64| {
        let cause = || format!("it is larger than the limit of {} MiB", max_bytes >> 20);
        if size > max_bytes { Err(io::Error::new(ErrorKind::FileTooLarge, cause())) } else { Ok(()) }
    };
    let file = File::open(path)?;
    check(file.metadata()?.len())?;
    // A pipe does not know its size beforehand.
    let mut bytes = Vec::new();
    check(file.take(max_bytes + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}
