//! What each step of the checker and the solver charges to its `Meter`, roughly in nanoseconds.
//!
//! Each figure was fitted to the step's time on real panels, to within a factor of about two. They
//! decide which thread wins a race, when a quota runs out and how often the clock is read.

/// The checker, for each spot that it floods or judges.
pub const CHECKED_SPOT: u64 = 20;
/// The choice of what to erase, for each item of the region at each branch.
pub const ERASURE_ITEM: u64 = 20;
/// The tiler, for each place that it first tries for a piece.
pub const TRIED_PLACEMENT: u64 = 20;
/// The tiler, at each branch, for each placement that is still possible and for each cell.
pub const LIVE_PLACEMENT: u64 = 40;
pub const TILED_CELL: u64 = 10;

/// Exhaustive search, for each move.
pub const MOVE: u64 = 30;
/// Annealing, for each change to the line, and for each spot when it draws a whole new line.
pub const CHANGE: u64 = 500;
pub const REDRAWN_SPOT: u64 = 40;
/// For each node of the graph of regions that a flood passes.
pub const FLOODED_NODE: u64 = 16;
/// Routing, for each spot in each round.
pub const ROUTED_SPOT: u64 = 80;

/// SAT, for each batch of clauses and for each clause in it.
pub const BATCH: u64 = 1_000;
pub const CLAUSE: u64 = 200;
/// SAT, for each decision.
pub const DECISION: u64 = 400;
/// SAT, for each conflict, plus an amount for each variable, since a larger formula is slower.
pub const CONFLICT: u64 = 20_000;
pub const CONFLICT_PER_VARIABLE: u64 = 10;
