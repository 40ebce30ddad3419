//! Solves the contest puzzle `witness`.
//!
//! **Idea.** A path is a solution exactly when it uses every edge between a black and a white
//! square. So it walks along the border, follows those edges where it meets them, and only has to
//! choose where to cross to the opposite border. Here is a panel, and its solution from S to E:
//!
//! ```text
//!      bay               ford
//! .   +   +   o   o   o   +   o   o   .         *****   *************   *************
//!     |###|               |### ### ###          *   *###*           *   *### ### ###*
//! .   +---+   f   f   f   +   f   f   o         *   *****   .   .   *   *   .   .   *
//!                         |### ### ###          *                   *   *### ### ###*
//! S   f   f   f   f   f   +   f   f   E         S   .   *************   *   .   .   E
//!                         |### ### ###                  *               *### ### ###
//! o   f   f   +---+   f   +   f   f   o         *********   *****   .   *   .   .   .
//!             |###|       |### ### ###          *           *###*       *### ### ###
//! .   o   o   +   +   o   +   o   o   .         *************   *********   .   .   .
//!              bay
//! ```
//!
//! - A *wall* (`---` or `|`) is an edge between a black square (`###`) and a white one.
//! - A *chord* is a line of walls from border to border. This panel has three.
//! - A *lane* is a way round the border from S to E. Lane 0 runs clockwise, here over the top, and
//!   lane 1 runs anticlockwise.
//! - A *bay* is a chord with both ends on one lane. A path *serves* it by going through it.
//! - A *ford* is a chord from one lane to the other.
//! - A *field* (`f`) is a connected set of inner vertices that touch no wall. This panel has two.
//! - A *door* (`o`) is a vertex of a lane, other than S and E, from which a path can step into a
//!   field and cross to the other lane. The two ends of a ford count as its doors too.
//!
//! The solution serves the upper bay, crosses the left field, serves the lower bay and takes the
//! ford. It crosses that field backwards, from the last upper door to the first lower one, so that
//! it skips no bay.
//!
//! The solver has three steps. `lanes` traces the chords and sorts them into bays and fords.
//! `passages` lists the fords and fields, where a path can change lane. `sweep` goes through those
//! once, from start to end, and chooses where it does.
//!
//! **Why it is right.** A path visits no vertex twice, so it must enter each chord at one end and
//! follow it to the other. It is free only on the lanes and in the fields. It meets each lane in
//! order, so it must skip no part that holds a bay, and it never needs to cross one field more than
//! twice (`sweep` draws both). The sweep tries every choice that is left: one crossing at each
//! ford, and none, one or two at each field. Its NO is therefore a proof.
//!
//! **Cost.** One pass over the squares, one walk along each chord, and a few walks around the edge
//! of each field: O(rows x columns).

pub mod lanes;
pub mod passages;
pub mod sweep;

use self::lanes::Lanes;
use self::passages::{Passage, Scratch};
use super::Witness;
use crate::grid::{Moves, Pos};
use crate::puzzles::{Outcome, Puzzle, Solution};

/// A line of walls, as its vertices in order.
pub type Chord = Vec<Pos>;

#[derive(Debug)]
pub enum Unsolvable {
    /// Four walls meet at this vertex.
    Cross(Pos),
    /// A closed loop of walls. Its first vertex is repeated at the end.
    Island(Vec<Pos>),
    /// The `whole` chord runs from start to end, so no path can also follow another.
    Shortcut { whole: Chord, missed: Chord },
    /// One bay lies between the ends of another.
    NestedBays { outer: Chord, inner: Chord },
    /// A path that follows all the `others` misses one of these one or two `bays`.
    Stranded { bays: Vec<Chord>, others: Vec<Chord> },
}

impl Unsolvable {
    /// The walls that no path can follow all at once, each as its vertices.
    pub fn walls(self) -> Vec<Vec<Pos>> {
        match self {
            Self::Cross(point) => point.neighbours().map(|end| vec![point, end]).into(),
            Self::Island(wall) => vec![wall],
            Self::Shortcut { whole, missed } => vec![whole, missed],
            Self::NestedBays { outer, inner } => vec![outer, inner],
            Self::Stranded { bays, others } => [bays, others].concat(),
        }
    }
}

pub fn solve(puzzle: &Witness) -> Outcome<Witness> {
    let mut lanes = Lanes::new(puzzle)?;
    let path = match lanes.whole_path.take() {
        Some(path) => path,
        None => path_along_lanes(puzzle, &lanes)?,
    };
    Ok(Solution { moves: Moves::Path(path), lower_bound: None })
}

fn path_along_lanes(puzzle: &Witness, lanes: &Lanes) -> Result<Vec<Pos>, Unsolvable> {
    let passages = &passages::find(puzzle, lanes);
    let mut scratch = Scratch::new(puzzle.size());
    let detour = |passage: &Passage, near| passage.detour_doors(near, &mut scratch);
    // The first sweep never crosses a field twice. That is usually enough, and gives a simpler
    // path.
    let mut routes = sweep::routes(lanes, passages, |_, _| None)
        .or_else(|_| sweep::routes(lanes, passages, detour))
        .map_err(|dead_end| sweep::stranded(lanes, passages, dead_end))?;
    // Each lane may have a route, and we keep the shorter. On a large board that is not worth the
    // time.
    if puzzle.size().long_side() > Witness::CONTEST_SIDE {
        routes.truncate(1);
    }
    let paths = routes.iter().map(|route| route.walk(lanes, passages, &mut scratch));
    Ok(paths.min_by_key(Vec::len).expect("the sweep found a route"))
}
