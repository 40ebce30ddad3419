//! Ctrl-C as a flag, for commands that must tidy up before they stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// While this lives, a request to stop only sets `interrupted`.
#[derive(Default)]
pub struct InterruptGuard {
    pub interrupted: Arc<AtomicBool>,
    is_over: Arc<AtomicBool>,
}

impl InterruptGuard {
    pub fn start() -> Result<Self> {
        let guard = Self::without_hangup()?;
        #[cfg(unix)]
        {
            // If we inherit an ignored SIGCHLD, no child can be waited for. Any handler resets it.
            flag::register(signal_hook::consts::SIGCHLD, Arc::default())?;
            if !is_hangup_ignored() {
                guard.watch(signal_hook::consts::SIGHUP)?;
            }
        }
        Ok(guard)
    }

    /// For work that leaves nothing to tidy. It skips `is_hangup_ignored`, which starts a shell.
    pub fn without_hangup() -> Result<Self> {
        let guard = Self::default();
        for &signal in TERM_SIGNALS {
            guard.watch(signal)?;
        }
        Ok(guard)
    }

    /// Call this between two writes to `NewFiles`, which the error then undoes.
    pub fn ensure_uninterrupted(&self) -> Result<()> {
        ensure!(!self.interrupted.load(Ordering::Relaxed), "interrupted, so nothing was written");
        Ok(())
    }

    fn watch(&self, signal: i32) -> Result<()> {
        flag::register_conditional_default(signal, Arc::clone(&self.is_over))
            .and_then(|_| flag::register(signal, Arc::clone(&self.interrupted)))
            .context("cannot watch for Ctrl-C")?;
        Ok(())
    }
}

impl Drop for InterruptGuard {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::SeqCst);
    }
}

/// `nohup` makes us ignore SIGHUP, and a handler would undo that. No safe call tells whether a
/// signal is ignored, but a child inherits the setting, so we see if one survives the signal.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    probe.is_ok_and(|probe| probe.status.success())
}
