//! What can go wrong while reading a file, and how it is shown.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// Why a scene could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file, or a value that overrides it, is at fault.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The engine could not start, whatever the file says: the CPU lacks the SIMD level asked for, say.
    #[error(transparent)]
    Engine(#[from] carom::Error),
}

/// A fault in the input. It displays as a compiler's error does: the cause, the file and line, and the line itself.
#[derive(Debug, thiserror::Error)]
pub struct InputError {
    cause: String,
    help: Option<String>,
    place: Option<Box<Place>>,
}

/// Where in a file a fault lies.
#[derive(Debug)]
pub(crate) struct Place {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The line and the bytes to underline in it, unless it is too long to show.
    pub excerpt: Option<(String, Range<usize>)>,
}

impl InputError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), help: None, place: None }
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// What is wrong, in one sentence.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// How to mend it, where there is advice to give.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The line at fault, counted from 1, where there is one.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut report = Group::with_title(Level::ERROR.no_name().primary_title(&self.cause));
        if let Some(Place { file, line, excerpt }) = self.place.as_deref() {
            report = match excerpt {
                Some((text, span)) => report.element(
                    Snippet::source(text)
                        .path(file)
                        .line_start(*line)
                        .annotation(AnnotationKind::Primary.span(span.clone())),
                ),
                None => report.element(Origin::path(file).line(*line)),
            };
        }
        let report = report.elements(self.help.iter().map(|help| Level::HELP.message(help)));
        formatter.write_str(&Renderer::plain().render(&[report]))
    }
}
