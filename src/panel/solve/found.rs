//! The solutions that one thread has found, and the list that both threads add to.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};

use crate::budget::GaveUp;
use crate::panel::rules::LineChecker;
use crate::panel_data::{Panel, Spot};

/// The most guesses that are remembered. The search gives up after that.
const MAX_GUESSES: usize = 1_000_000;
/// How many solutions are kept. To show that one is not unique can need it, its twin and a third.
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
    /// Returns the verdict of `--unique`, or gives up if the search ended too early to tell.
    pub fn in_words(&self) -> Result<&'static str, GaveUp> {
        match (self.found, self.is_exact) {
            (0, true) => Ok("no solution"),
            (1, true) => Ok("exactly one solution"),
            (2.., _) => Ok("more than one solution"),
            (_, false) => Err(GaveUp),
        }
    }

    /// Recounts up to two solutions, treating a line and its twin as one.
    pub fn without_twin(&self, panel: &Panel) -> Self {
        let is_new = |line: &&Vec<Spot>| !panel.are_twins(&self.lines[0], line);
        let lines: Vec<_> = self.lines.iter().filter(is_new).take(2).cloned().collect();
        Self { found: lines.len() as u64, is_exact: self.is_exact && lines.len() < 2, lines }
    }
}

/// The order in which a method finds its solutions.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Sorted,
    Unsorted,
}

/// A running count, and how many solutions are wanted.
pub struct Found<'a, 'b> {
    pub count: Count,
    limit: u64,
    listing: Option<&'a Listing<'b>>,
    /// The hash of each guess so far.
    guesses: HashSet<u64>,
}

impl<'a, 'b> Found<'a, 'b> {
    pub fn new(limit: u64, listing: Option<&'a Listing<'b>>) -> Self {
        Self { count: Count::default(), limit, listing, guesses: HashSet::new() }
    }

    /// Adds a solution, which the caller must not have added before.
    pub fn add(&mut self, line: &[Spot], order: Order) -> Result<(), GaveUp> {
        self.count.found += 1;
        if self.count.lines.len() < KEPT_LINES {
            self.count.lines.push(line.to_vec());
        }
        self.listing.map_or(Ok(()), |listing| listing.offer_in(order, line))
    }

    /// Checks a line that has not been guessed before, and adds it if it is a solution.
    pub fn guess(&mut self, checker: &LineChecker, line: &[Spot]) -> Result<(), GaveUp> {
        if self.guesses.len() == MAX_GUESSES {
            return Err(GaveUp);
        }
        if self.guesses.insert(self.guesses.hasher().hash_one(line)) && checker.accepts(line)? {
            self.add(line, Order::Unsorted)?;
        }
        Ok(())
    }

    /// Whether more is asked than "is there one?" or "is there just one?".
    pub fn is_counting(&self) -> bool {
        self.limit > KEPT_LINES as u64
    }

    pub fn wants_more(&self) -> bool {
        self.count.found < self.limit && !self.count.is_exact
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

    /// Passes on a line if it is new, and gives up once the listener has had enough.
    pub fn offer(&self, line: &[Spot]) -> Result<(), GaveUp> {
        self.offer_in(Order::Unsorted, line)
    }

    fn offer_in(&self, order: Order, line: &[Spot]) -> Result<(), GaveUp> {
        let mut listed = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_new = line > &listed.last_in_order[..] && !listed.out_of_order.contains(line);
        if order == Order::Sorted {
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
