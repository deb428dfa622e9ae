//! Reads result lines back, and gathers the repeats of each run.

/// The `key=value` pairs of one line.
type Line<'a> = Vec<(&'a str, &'a str)>;

/// Lines that agree in these are repeats of one run.
const SETUP: [&str; 5] = ["part", "scene", "engine", "threads", "flags"];

fn get<'a>(line: &Line<'a>, key: &str) -> &'a str {
    line.iter().find(|(k, _)| *k == key).map_or("", |(_, value)| value)
}

pub fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

fn number(line: &Line, key: &str) -> Option<f64> {
    get(line, key).parse().ok()
}

/// The repeats of one run, fastest first.
pub struct Run<'a>(Vec<Line<'a>>);

impl<'a> Run<'a> {
    pub fn all_in(text: &'a str) -> Vec<Run<'a>> {
        let mut runs: Vec<Run> = Vec::new();
        for line in text.lines().filter(|line| line.starts_with("scene=")) {
            let line: Line = line.split(' ').filter_map(|pair| pair.split_once('=')).collect();
            match runs.iter_mut().find(|run| SETUP.iter().all(|key| run.text(key) == get(&line, key))) {
                Some(run) => run.0.push(line),
                None => runs.push(Run(vec![line])),
            }
        }
        // A skipped run has no time, and goes last.
        let mean = |line: &Line| number(line, "mean_ms").unwrap_or(f64::INFINITY);
        runs.iter_mut().for_each(|run| run.0.sort_by(|a, b| mean(a).total_cmp(&mean(b))));
        runs
    }

    pub fn repeats(&self) -> usize {
        self.0.len()
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> + '_ {
        self.0.iter().flatten().map(|(key, _)| *key)
    }

    /// From the fastest repeat that has it, since not all are judged. Empty if none has.
    pub fn text(&self, key: &str) -> &'a str {
        self.0.iter().map(|line| get(line, key)).find(|value| !value.is_empty()).unwrap_or("")
    }

    /// The best over the repeats: noise only ever adds time.
    pub fn least(&self, key: &str) -> Option<f64> {
        self.0.iter().filter_map(|line| number(line, key)).reduce(f64::min)
    }

    pub fn greatest(&self, key: &str) -> Option<f64> {
        self.0.iter().filter_map(|line| number(line, key)).reduce(f64::max)
    }
}
