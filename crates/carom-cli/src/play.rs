//! Playing a scene, once or for each shot, and streaming its reports to the outputs.

use std::iter;

use carom::Pack;
use carom_scene::{Scene, Start, Starts, Volley};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::failure::Failure;
use crate::in_order::{Outlet, in_order};
use crate::output::Outputs;
use crate::report::{Report, Shot};

/// Text is handed to the outputs in pieces of about this size.
const PIECE_BYTES: usize = 256 << 10;
/// Bodies × steps that make a job long enough for the hand-over between threads not to matter. They also
/// bound the text of the runs that are played beside an earlier one, which has to wait.
const BODY_STEPS_PER_JOB: u64 = 32_768;
/// Even a short table is cut into this many jobs a thread, so that all the threads stay busy to the end.
const JOBS_PER_THREAD: usize = 8;

/// The next text of each report.
type Piece = Vec<Vec<u8>>;

/// A run's place in the table, and its start. Without one it is the scene as it stands.
type Entry = (usize, Option<Start>);

/// What a thread keeps from job to job, for its memory.
struct Desk<'a> {
    volley: Volley<'a>,
    /// By run of the volley. Only the first is in turn, and may be sent on the way.
    pieces: Vec<Piece>,
}

/// What to play, and what to tell of it. The outputs are in the order of the reports.
pub struct Player<'a> {
    pub scene: &'a Scene,
    pub starts: Option<&'a Starts>,
    pub reports: &'a [Box<dyn Report>],
}

impl Player<'_> {
    /// Plays to the end, or until no output has a reader left.
    pub fn play(&self, threads: usize, outputs: &mut Outputs) -> Result<(), Failure> {
        let progress = self.progress_bar();
        let shots = self.starts.map_or(1, Starts::shots);
        let new_desk =
            || Desk { volley: self.scene.volley(), pieces: vec![vec![Vec::new(); self.reports.len()]; Pack::SIZE] };
        let work = |desk: &mut Desk, job: Vec<Entry>, outlet: &Outlet<_>| {
            let played = job.chunks(Pack::SIZE).try_for_each(|runs| self.play_volley(runs, desk, outlet, &progress));
            outlet.send(played.map(|()| take(&mut desk.pieces[0])));
        };
        let write = |pieces: &mut dyn Iterator<Item = Result<Piece, Failure>>| {
            let headings = self.reports.iter().map(|report| report.heading().into_bytes()).collect();
            let endings = self.reports.iter().map(|report| report.ending().into_bytes()).collect();
            for piece in iter::once(Ok(headings)).chain(pieces).chain([Ok(endings)]) {
                outputs.write(&piece?, &progress)?;
                if outputs.are_all_closed() {
                    break;
                }
            }
            Ok(())
        };
        in_order(self.jobs(shots, threads), threads.min(shots), new_desk, work, write).map_err(Failure::Thread)?
    }

    fn jobs(&self, shots: usize, threads: usize) -> impl Iterator<Item = Vec<Entry>> + Send {
        let body_steps = self.scene.bodies().len().max(1) as u64 * (self.scene.timing().steps() + 1);
        let size = ((BODY_STEPS_PER_JOB / body_steps) as usize).min(shots / (JOBS_PER_THREAD * threads)).max(1);
        let size = if size > Pack::SIZE { size - size % Pack::SIZE } else { size };
        let from_table = self.starts.into_iter().flat_map(Starts::iter).map(Some);
        let mut runs = from_table.chain(self.starts.is_none().then_some(None)).enumerate();
        iter::from_fn(move || Some(runs.by_ref().take(size).collect::<Vec<_>>()).filter(|job| !job.is_empty()))
    }

    /// Plays runs side by side. Sends each full piece on the way, and leaves the rest in the desk's first.
    fn play_volley(
        &self,
        entries: &[Entry],
        Desk { volley, pieces }: &mut Desk,
        outlet: &Outlet<Result<Piece, Failure>>,
        progress: &ProgressBar,
    ) -> Result<(), Failure> {
        let send_if_full = |piece: &mut Piece| {
            if piece.iter().any(|text| text.len() >= PIECE_BYTES) {
                outlet.send(Ok(take(piece)));
            }
        };
        let mut shots = Vec::with_capacity(entries.len());
        volley.clear();
        for (index, start) in entries {
            let run = volley.add(start.as_ref()).map_err(|cause| failure(start, 0.0, cause))?;
            self.reports.iter().for_each(|report| report.prepare(run));
            shots.push(Shot::new(*index, start.as_ref().map(|start| start.shot.as_str())));
        }
        loop {
            for ((run, shot), piece) in volley.runs().iter().zip(&mut shots).zip(&mut *pieces) {
                self.reports.iter().zip(piece).for_each(|(report, text)| report.record(run, shot, text));
                shot.earlier_impacts += run.world().impacts().len();
            }
            send_if_full(&mut pieces[0]);
            if volley.runs()[0].is_finished() || outlet.is_abandoned() {
                break;
            }
            volley.step().map_err(|error| match error {
                carom::Error::InWorld { world, cause } => failure(&entries[world].1, volley.runs()[0].time(), *cause),
                cause => failure(&None, volley.runs()[0].time(), cause),
            })?;
            if self.starts.is_none() {
                progress.inc(1);
            }
        }
        let (first, later) = pieces.split_at_mut(1);
        for piece in &mut later[..entries.len() - 1] {
            first[0].iter_mut().zip(piece).for_each(|(text, more)| text.append(more));
            send_if_full(&mut first[0]);
        }
        if self.starts.is_some() {
            progress.inc(entries.len() as u64);
        }
        Ok(())
    }

    /// Counts shots, or the steps of a single run.
    fn progress_bar(&self) -> ProgressBar {
        let (total, unit) = match self.starts {
            Some(starts) => (starts.shots() as u64, "shots"),
            None => (self.scene.timing().steps(), "steps"),
        };
        progress_bar(total, unit)
    }
}

/// Leaves room for as much again.
fn take(piece: &mut Piece) -> Piece {
    piece.iter_mut().map(|text| std::mem::replace(text, Vec::with_capacity(text.len()))).collect()
}

fn failure(start: &Option<Start>, time: f64, cause: carom::Error) -> Failure {
    let what = start.as_ref().map_or("the run".into(), |start| format!("shot {}", start.shot));
    Failure::Engine { context: format!("{what} failed at t = {time} s"), cause }
}

/// It is drawn only if standard error is a terminal.
pub fn progress_bar(total: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} {msg}, {eta} left")
        .expect("the template is valid");
    ProgressBar::new(total).with_style(style).with_message(unit).with_finish(ProgressFinish::AndClear)
}
