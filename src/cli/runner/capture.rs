//! Collecting a program's stdout and stderr, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::job::{Ending, Run};

/// How much is kept of each end of stderr.
const STDERR_END: usize = 500_000;
/// A process that escaped being killed may hold the pipes open, so we wait only so many steps.
const GRACE_STEPS: usize = 200;
const GRACE_STEP: Duration = Duration::from_millis(10);

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

pub struct Capture {
    chunks: Receiver<Chunk>,
    max_output: usize,
    stdout: Vec<u8>,
    stderr_start: Vec<u8>,
    stderr_end: VecDeque<u8>,
    left_out: usize,
}

impl Capture {
    /// Gives each pipe a thread. Neither is joined, so a pipe that stays open cannot hang the run.
    pub fn start(child: &mut Child, max_output: usize) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout.take().expect("it is piped"), Chunk::Stdout, sender.clone())?;
        forward(child.stderr.take().expect("it is piped"), Chunk::Stderr, sender)?;
        Ok(Self {
            chunks,
            max_output,
            stdout: Vec::new(),
            stderr_start: Vec::new(),
            stderr_end: VecDeque::new(),
            left_out: 0,
        })
    }

    pub fn is_flooded(&self) -> bool {
        self.stdout.len() > self.max_output
    }

    /// Returns when something is printed, or after `patience`.
    pub fn listen(&mut self, patience: Duration) {
        match self.chunks.recv_timeout(patience) {
            Ok(chunk) => self.keep(chunk),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(patience),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }

    /// Reads what is left in the pipes, and adds all to `run`.
    pub fn finish(mut self, run: &mut Run) {
        for _ in 0..GRACE_STEPS {
            match self.chunks.recv_timeout(GRACE_STEP) {
                Ok(chunk) => self.keep(chunk),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        if self.is_flooded() && run.ending == Ending::Finished {
            run.ending = Ending::Flooded;
        }
        (run.stdout_bytes, run.stdout) = (self.stdout.len(), self.stdout);
        run.stderr = self.stderr_start;
        if self.left_out > 0 {
            run.stderr.extend(format!("\n[{} bytes left out]\n", self.left_out).bytes());
        }
        run.stderr.extend(self.stderr_end);
    }

    fn keep(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Stdout(_) if self.is_flooded() => {}
            Chunk::Stdout(bytes) => self.stdout.extend(bytes),
            Chunk::Stderr(bytes) => {
                let room = STDERR_END - self.stderr_start.len();
                let (start, end) = bytes.split_at(room.min(bytes.len()));
                self.stderr_start.extend(start);
                self.stderr_end.extend(end);
                let excess = self.stderr_end.len().saturating_sub(STDERR_END);
                self.stderr_end.drain(..excess);
                self.left_out += excess;
            }
        }
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    label: fn(Vec<u8>) -> Chunk,
    to: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if to.send(label(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(copy).map(drop)
}
