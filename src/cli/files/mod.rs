//! Puzzles and answers as files.

mod answers;
mod folder;
mod load;
mod open;
mod test_set;

pub use answers::{check_files, ensure_one_answer, missing_answer, read_answer, read_if_present};
pub use folder::{ensure_plain, list_puzzles, puzzles_below, with_ending};
pub use load::{BadPuzzle, Loaded, fail_verdict, hint, load};
pub use open::{STDIN, create, create_folder, is_folder, is_stdin, is_taken, name, read_with};
pub use test_set::write_test_set;
