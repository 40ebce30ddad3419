//! Talking to a person: messages, progress and Ctrl-C.

mod console;
mod interrupt;
mod load;
pub mod player;
pub mod progress;
mod screen;

pub use console::Console;
pub use interrupt::InterruptGuard;
pub use load::{load_with_progress, start_reading};
pub use progress::Spinner;
