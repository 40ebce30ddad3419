//! Collecting a program's stdout or stderr, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::cli::workers::lock;

/// How much is kept of the end of a stream that overflows.
pub const END_BYTES: usize = 500_000;
/// How many steps we wait for a pipe to close, since an escaped process may hold it open.
const GRACE_STEPS: usize = 200;
const GRACE_STEP: Duration = Duration::from_millis(10);

pub struct Capture {
    kept: Arc<Mutex<Kept>>,
    /// Nothing is sent on this. It disconnects when the pipe has been read to its end.
    reading: Receiver<()>,
}

#[derive(Default)]
struct Kept {
    start: Vec<u8>,
    left_out: usize,
    end: VecDeque<u8>,
}

impl Capture {
    /// Keeps the first `limit` bytes of `pipe`, and its last `END_BYTES`. The thread that reads it
    /// is never joined, so a pipe that stays open cannot hang the run.
    pub fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> io::Result<Self> {
        let kept = Arc::<Mutex<Kept>>::default();
        let (sender, reading) = mpsc::channel();
        let capture = Self { kept: kept.clone(), reading };
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut kept = lock(&kept);
                let (start, end) = buffer[..length].split_at(length.min(limit - kept.start.len()));
                kept.start.extend(start);
                kept.end.extend(end);
                let excess = kept.end.len().saturating_sub(END_BYTES);
                kept.end.drain(..excess);
                kept.left_out += excess;
            }
            drop(sender);
        })?;
        Ok(capture)
    }

    pub fn is_over_limit(&self) -> bool {
        !lock(&self.kept).end.is_empty()
    }

    /// Waits for what is left in the pipe, and returns all that was kept.
    pub fn finish(self) -> Vec<u8> {
        for _ in 0..GRACE_STEPS {
            if self.reading.recv_timeout(GRACE_STEP) == Err(RecvTimeoutError::Disconnected) {
                break;
            }
        }
        let Kept { mut start, left_out, end } = std::mem::take(&mut *lock(&self.kept));
        if left_out > 0 {
            start.extend(format!("\n[{left_out} bytes left out]\n").bytes());
        }
        start.extend(end);
        start
    }
}
