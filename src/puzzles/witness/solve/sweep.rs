//! Chooses where to change lane, in one pass over the passages.
//!
//! In these diagrams the start is on the left, `=` is a part of a lane that the path walks, with
//! its bays, and a row of dots is a part that it skips.
//!
//! **A skipped part is lost.** Once the path has reached `d`, its own line separates `x` from the
//! end. So `a` and `d` must lie in one gap, with no bay between them.
//!
//! ```text
//! ====a . . x . . d====
//!     |           |
//! . . b===========c . .
//! ```
//!
//! **Three crossings of one field are never needed.** The field is connected, so one crossing can
//! run backwards from `e` to `b`, and that skips no more than the three did.
//!
//! ```text
//! ====a . . d=====e . .          ====a=====d=====e . .
//!     |     |     |                              |
//!     |     |     |       ->         +-----------+
//!     |     |     |                  |
//! . . b=====c . . f====          . . b=====c=====f====
//! ```
//!
//! **That leaves three choices,** of which a ford allows only the second. Each is shown with the
//! doors (`o`) that serve the most bays.
//!
//! ```text
//!        walk past            cross once           cross twice (a detour)
//! near   ==o===o===o===o==    ==o===o===o===o .    ==o===o . o===o==    two doors of one gap
//!                                           |            |   |
//!                               +-----------+        +---+   +---+
//!                               |                    |           |
//! far    . o . o . o . o .    . o===o===o===o==    . o===o===o===o .
//! ```
//!
//! A *route* is a path in outline: a lane to start on, and a choice at each passage. Passages
//! cannot cross each other, so they come in the same order along both lanes.
//!
//! A route has served every bay behind it on its own lane. So for each lane, the sweep keeps one
//! number: the most bays of the *other* lane that a route on this one can have served. The route
//! can cross only if the first far door lies in the gap of that number, since a later gap means a
//! skipped bay. No door ahead lies in an earlier gap, so serving more is never worse. The answer is
//! YES if a route ends with all bays of the other lane served.

use super::Unsolvable;
use super::lanes::Lanes;
use super::passages::{Door, Passage, Scratch};
use crate::grid::Pos;

/// How a route came to be on its lane after a passage.
#[derive(Clone, Copy)]
enum Choice {
    WalkPast,
    CrossOnce,
    /// It went out through one door, and came back through another.
    CrossTwice([Door; 2]),
}

/// For each lane, the bays served on the other one. `None` if no route can be on that lane.
type Served = [Option<usize>; 2];

/// Where the last routes failed.
pub struct DeadEnd {
    /// The index of the passage, a ford, that no route could take. `None` if they failed at the
    /// end.
    ford: Option<usize>,
    served: Served,
}

/// A solution in outline: the lane that it starts on, and its choice at each passage.
pub struct Route {
    first_lane: usize,
    choices: Vec<Choice>,
}

/// Finds the routes that serve every bay: one for each lane that a path can finish on.
/// `detour` gives the doors by which a path can leave a lane, cross a passage and come back.
pub fn routes(
    lanes: &Lanes,
    passages: &[Passage],
    mut detour: impl FnMut(&Passage, usize) -> Option<[Door; 2]>,
) -> Result<Vec<Route>, DeadEnd> {
    let mut served: Served = [Some(0); 2];
    let mut history = Vec::with_capacity(passages.len());
    for (index, passage) in passages.iter().enumerate() {
        let mut next = if passage.is_ford { [None; 2] } else { served };
        let mut choices = [Choice::WalkPast; 2];
        let mut offer = |lane: usize, bays, choice| {
            if next[lane].is_none_or(|best| bays > best) {
                next[lane] = Some(bays);
                choices[lane] = choice;
            }
        };
        for (near, far) in [(0, 1), (1, 0)] {
            let [first_far, last_far] = passage.span(far);
            if served[near] != Some(first_far.gap) {
                continue;
            }
            offer(far, passage.span(near)[1].gap, Choice::CrossOnce);
            if first_far.gap < last_far.gap
                && let Some(doors) = detour(passage, near)
            {
                offer(near, last_far.gap, Choice::CrossTwice(doors));
            }
        }
        if next == [None; 2] {
            return Err(DeadEnd { ford: Some(index), served });
        }
        served = next;
        history.push(choices);
    }
    let is_complete = |&lane: &usize| served[lane] == Some(lanes.lanes[1 - lane].bays.len());
    let routes: Vec<_> =
        (0..2).filter(is_complete).map(|lane| trace_back(lane, &history)).collect();
    if routes.is_empty() { Err(DeadEnd { ford: None, served }) } else { Ok(routes) }
}

/// Recovers the route that finishes on `lane`, from each lane's best choice at each passage.
fn trace_back(mut lane: usize, history: &[[Choice; 2]]) -> Route {
    let mut choices = Vec::with_capacity(history.len());
    for choice in history.iter().rev() {
        choices.push(choice[lane]);
        if let Choice::CrossOnce = choice[lane] {
            lane = 1 - lane;
        }
    }
    choices.reverse();
    Route { first_lane: lane, choices }
}

/// Gathers the evidence for NO. Each route that got as far as the dead end has a first bay of the
/// other lane that it missed. Any other chord before the dead end may have kept it from crossing.
pub fn stranded(
    lanes: &Lanes,
    passages: &[Passage],
    DeadEnd { ford, served }: DeadEnd,
) -> Unsolvable {
    let reached = ford.map_or(passages, |ford| &passages[..=ford]);
    let fords = reached.iter().filter(|passage| passage.is_ford).count();
    let mut others = lanes.fords[..fords].to_vec();
    let mut bays = Vec::new();
    for (index, lane) in lanes.lanes.iter().enumerate() {
        let count = ford.map_or(lane.bays.len(), |ford| passages[ford].span(index)[0].gap);
        for (number, bay) in lane.bays[..count].iter().enumerate() {
            let list = if served[1 - index] == Some(number) { &mut bays } else { &mut others };
            list.push(bay.chord.clone());
        }
    }
    Unsolvable::Stranded { bays, others }
}

impl Route {
    /// Lists the vertices of the path.
    pub fn walk(&self, lanes: &Lanes, passages: &[Passage], scratch: &mut Scratch) -> Vec<Pos> {
        let stop_of = |lane, door| lanes.stop(lane, door).expect("a door lies on its lane");
        let mut lane = self.first_lane;
        let mut stop = 0;
        let bays = lanes.lanes.iter().flat_map(|lane| &lane.bays);
        let mut path = Vec::with_capacity(2 * bays.map(|bay| bay.chord.len()).sum::<usize>());
        path.push(lanes.lanes[lane].vertices[0]);
        for (passage, choice) in passages.iter().zip(&self.choices) {
            let crossings = match choice {
                Choice::WalkPast => Vec::new(),
                Choice::CrossOnce => vec![passage.crossing(lane, scratch)],
                Choice::CrossTwice(doors) => passage.detour(lane, *doors, scratch).into(),
            };
            for crossing in crossings {
                lanes.lanes[lane].walk(stop, stop_of(lane, crossing[0]), &mut path);
                path.extend(&crossing[1..]);
                lane = 1 - lane;
                stop = stop_of(lane, crossing[crossing.len() - 1]);
            }
        }
        lanes.lanes[lane].walk(stop, lanes.lanes[lane].vertices.len() - 1, &mut path);
        path
    }
}
