//! The wording that error messages share.

/// As much of a user's word as is quoted, or compared with known words.
const MAX_CHARS: usize = 60;
/// A longer list of choices would bury the advice.
const MAX_LISTED: usize = 20;

fn clipped(word: &str) -> &str {
    word.char_indices().nth(MAX_CHARS).map_or(word, |(end, _)| &word[..end])
}

/// The word in backticks, cut short if it is long.
pub(crate) fn quoted(word: &str) -> String {
    let shown = clipped(word);
    format!("`{shown}{}`", if shown.len() < word.len() { "…" } else { "" })
}

/// The words in backticks, with commas between them.
pub(crate) fn listed(words: &[&str]) -> String {
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(", ")
}

/// Advice for a `word` that is not among the `known` words of its `kind`: the nearest of them, and the others.
pub(crate) fn suggestion(word: &str, kind: &str, known: &[&str]) -> String {
    let word = clipped(word).to_lowercase();
    let likeness = |other: &str| strsim::jaro_winkler(&word, &clipped(other).to_lowercase());
    match known.iter().min_by(|a, b| likeness(b).total_cmp(&likeness(a))) {
        None => format!("the scene defines no {kind}"),
        Some(nearest) if known.len() == 1 || known.len() > MAX_LISTED => {
            format!("the nearest known {kind} is {}", quoted(nearest))
        }
        Some(nearest) => format!("the nearest known {kind} is {}\nall of them: {}", quoted(nearest), listed(known)),
    }
}
