//! **Idea.** A *wall* is an edge between a black and a white square, and a path is a solution
//! exactly when it uses every wall. Walls that a path can follow form *chords* from border to
//! border. Start and end cut the border into two *lanes*. A chord with both ends on one
//! lane is a *bay*, and one that joins the lanes is a *ford* (`lanes`). A solution walks one lane,
//! through its bays, and changes lane at each ford and perhaps across the open *fields* between
//! the chords (`passages`). One sweep from start to end decides where (`sweep`).
//!
//! **Why it is right.** A path that does not cross itself meets each lane in order, so what it
//! skips of a lane is lost, and must hold no bay. Three crossings of one field can be cut down to
//! one, so the sweep tries every choice that matters: none, one or two for each field, and one for
//! each ford. Its NO is therefore a proof. `docs/witness.md` has the argument in full.
//!
//! **Cost.** One pass over the squares, one walk along each chord, and a few walks around the rim
//! of each field: O(rows x columns).

mod lanes;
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
    /// One chord runs from start to end, so no path can also follow another.
    Shortcut {
        whole: Chord,
        missed: Chord,
    },
    NestedBays {
        outer: Chord,
        inner: Chord,
    },
    /// A path that follows all the `others` misses one of these bays (there are 1 or 2).
    Stranded {
        bays: Vec<Chord>,
        others: Vec<Chord>,
    },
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
    let (lanes, passages) = survey(puzzle)?;
    let path = lanes.whole_path().map_or_else(|| route(puzzle, &lanes, &passages), Ok)?;
    Ok(Solution { moves: Moves::Path(path), lower_bound: None })
}

/// The lanes, and the passages between them.
pub fn survey(puzzle: &Witness) -> Result<(Lanes, Vec<Passage>), Unsolvable> {
    let lanes = Lanes::new(puzzle)?;
    let passages = passages::find(puzzle, &lanes);
    Ok((lanes, passages))
}

fn route(puzzle: &Witness, lanes: &Lanes, passages: &[Passage]) -> Result<Vec<Pos>, Unsolvable> {
    let mut scratch = Scratch::new(puzzle.size());
    let detour = |passage: &Passage, near| passage.detour_doors(near, &mut scratch);
    // Most panels need no detour, and then their paths are plainer without one.
    let routes =
        sweep::plan(lanes, passages, |_, _| None).or_else(|_| sweep::plan(lanes, passages, detour));
    let mut routes = routes.map_err(|dead_end| sweep::stranded(lanes, passages, dead_end))?;
    if puzzle.size().long_side() > Witness::CONTEST_SIDE {
        // Nobody reads a path this long, so it is not worth building two.
        routes.truncate(1);
    }
    let paths = routes.iter().map(|route| route.walk(lanes, passages, &mut scratch));
    Ok(paths.min_by_key(Vec::len).expect("a plan has a route"))
}
