//! A recording and the viewer, as one HTML file.

use std::io::{self, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use serde::Serialize;
use serde_json::ser::Formatter;

use crate::Recording;

/// Built from `web/` by `npm run build:viewer`.
const VIEWER: &str = include_str!("../assets/viewer.js");

/// The policy lets the page load nothing.
const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
"#;

impl Recording {
    /// A page that plays it. It needs no other file and no network.
    pub fn page(&self) -> String {
        let title = html_escape::encode_text(&self.title);
        let mut page = format!("{HEAD}<title>{title} · Carom</title>\n<body>\n").into_bytes();
        page.extend(br#"<script type="application/json" id="recording">"#);
        let mut json = serde_json::Serializer::with_formatter(&mut page, WithinScript);
        self.serialize(&mut json).expect("a recording has no maps, and memory takes any write");
        page.extend(["</script>\n<script>", VIEWER, "</script>\n"].into_iter().flat_map(str::bytes));
        String::from_utf8(page).expect("JSON is UTF-8")
    }
}

/// JSON that no name can break out of a `<script>` with, and with its tables in Base64.
struct WithinScript;

impl Formatter for WithinScript {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        out.write_all(text.replace('<', "\\u003c").as_bytes())
    }

    fn write_byte_array<W: ?Sized + Write>(&mut self, out: &mut W, bytes: &[u8]) -> io::Result<()> {
        out.write_all(b"\"")?;
        let mut encoder = EncoderWriter::new(out, &STANDARD);
        encoder.write_all(bytes)?;
        encoder.finish()?.write_all(b"\"")
    }
}
