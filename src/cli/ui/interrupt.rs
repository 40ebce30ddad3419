//! Ctrl-C as a flag, for commands that must tidy up before they stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// Catches Ctrl-C and other requests to stop. While it lives, they only set `interrupted`.
#[derive(Default)]
pub struct InterruptGuard {
    pub interrupted: Arc<AtomicBool>,
    is_dropped: Arc<AtomicBool>,
}

impl InterruptGuard {
    pub fn start() -> Result<Self> {
        let guard = Self::default();
        for &signal in TERM_SIGNALS {
            guard.watch(signal)?;
        }
        #[cfg(unix)]
        {
            // If we inherit an ignored SIGCHLD, no child can be waited for. Any handler resets it.
            flag::register(signal_hook::consts::SIGCHLD, Arc::default())?;
            if hangup_would_kill() {
                guard.watch(signal_hook::consts::SIGHUP)?;
            }
        }
        Ok(guard)
    }

    /// Fails after Ctrl-C. Call it between writes to `NewFiles`, so that the error removes them.
    pub fn ensure_uninterrupted(&self) -> Result<()> {
        ensure!(!self.interrupted.load(Ordering::Relaxed), "interrupted, so nothing was written");
        Ok(())
    }

    fn watch(&self, signal: i32) -> Result<()> {
        flag::register_conditional_default(signal, Arc::clone(&self.is_dropped))
            .and_then(|_| flag::register(signal, Arc::clone(&self.interrupted)))
            .context("cannot watch for Ctrl-C")?;
        Ok(())
    }
}

impl Drop for InterruptGuard {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::SeqCst);
    }
}

/// Whether Linux shows that SIGHUP is not ignored. Under `nohup` it is, and must get no handler.
#[cfg(unix)]
fn hangup_would_kill() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    // SIGHUP is the lowest bit of this mask.
    ignored.is_some_and(|mask| u64::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & 1 == 0))
}
