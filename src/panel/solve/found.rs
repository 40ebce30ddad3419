//! The solutions that one thread has found, and the list that both threads add to.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};

use crate::budget::GaveUp;
use crate::panel::rules::LineChecker;
use crate::panel_data::{Panel, Spot};

/// The most guesses that are remembered. The search gives up after that.
const MAX_GUESSES: usize = 1_000_000;
/// How many lines it can take to show that a solution is not unique: it, its twin and one more.
const KEPT_LINES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub found: u64,
    /// The search has shown that there are no more.
    pub is_exact: bool,
    /// The first `KEPT_LINES` solutions.
    pub lines: Vec<Vec<Spot>>,
}

impl Count {
    /// The verdict of `--unique`. A count that ran out of time before its second solution has none.
    pub fn in_words(&self) -> Result<&'static str, GaveUp> {
        match (self.found, self.is_exact) {
            (0, true) => Ok("no solution"),
            (1, true) => Ok("exactly one solution"),
            (2.., _) => Ok("more than one solution"),
            (_, false) => Err(GaveUp),
        }
    }

    /// The same count up to two, where a line and its twin are one solution.
    pub fn without_twin(&self, panel: &Panel) -> Self {
        let is_new = |line: &&Vec<Spot>| !panel.are_twins(&self.lines[0], line);
        let lines: Vec<_> = self.lines.iter().filter(is_new).take(2).cloned().collect();
        Self { found: lines.len() as u64, is_exact: self.is_exact && lines.len() < 2, lines }
    }
}

/// A running count, and how many solutions are wanted.
pub struct Found<'a, 'b> {
    pub count: Count,
    most: u64,
    listing: Option<&'a Listing<'b>>,
    /// The hash of each guess so far.
    guesses: HashSet<u64>,
}

impl<'a, 'b> Found<'a, 'b> {
    pub fn new(most: u64, listing: Option<&'a Listing<'b>>) -> Self {
        Self { count: Count::default(), most, listing, guesses: HashSet::new() }
    }

    /// Adds a solution, which the caller must not have added before. `is_in_order` says that it has
    /// added every solution that sorts before this one.
    pub fn add(&mut self, line: &[Spot], is_in_order: bool) -> Result<(), GaveUp> {
        self.count.found += 1;
        if self.count.lines.len() < KEPT_LINES {
            self.count.lines.push(line.to_vec());
        }
        self.listing.map_or(Ok(()), |listing| listing.offer(line, is_in_order))
    }

    /// Adds a line if it is new, and a solution.
    pub fn guess(&mut self, checker: &LineChecker, line: &[Spot]) -> Result<(), GaveUp> {
        if self.guesses.len() == MAX_GUESSES {
            return Err(GaveUp);
        }
        if self.guesses.insert(self.guesses.hasher().hash_one(line)) && checker.accepts(line)? {
            self.add(line, false)?;
        }
        Ok(())
    }

    /// Whether more is asked than "is there one?" or "is there just one?".
    pub fn is_counting(&self) -> bool {
        self.most > KEPT_LINES as u64
    }

    pub fn wants_more(&self) -> bool {
        self.count.found < self.most && !self.count.is_exact
    }
}

/// Passes on each solution once, as soon as either thread finds it. Exhaustive search finds
/// millions, but in sorted order, so only the last of its lines need be remembered.
pub struct Listing<'a>(Mutex<Listed<'a>>);

/// Takes a solution, and returns whether it wants more.
type Listener<'a> = dyn FnMut(&[Spot]) -> bool + Send + 'a;

struct Listed<'a> {
    listener: &'a mut Listener<'a>,
    has_enough: bool,
    last_in_order: Vec<Spot>,
    out_of_order: HashSet<Vec<Spot>>,
}

impl<'a> Listing<'a> {
    pub fn new(listener: &'a mut Listener<'a>) -> Self {
        let last_in_order = Vec::new();
        let out_of_order = HashSet::new();
        Self(Mutex::new(Listed { listener, has_enough: false, last_in_order, out_of_order }))
    }

    /// Passes on a line if it is new, and gives up once the listener has had enough. `is_in_order`
    /// is as for [`Found::add`].
    pub fn offer(&self, line: &[Spot], is_in_order: bool) -> Result<(), GaveUp> {
        let mut listed = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_new = line > &listed.last_in_order[..] && !listed.out_of_order.contains(line);
        if is_in_order {
            line.clone_into(&mut listed.last_in_order);
        } else if is_new {
            listed.out_of_order.insert(line.to_vec());
        }
        if is_new && !listed.has_enough {
            listed.has_enough = !(listed.listener)(line);
        }
        if listed.has_enough { Err(GaveUp) } else { Ok(()) }
    }
}
