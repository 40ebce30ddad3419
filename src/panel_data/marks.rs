//! What a vertex or an edge carries.

/// Any combination may occur, on a vertex as well as on an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub start: bool,
    pub exit: bool,
    pub dot: Option<Dot>,
    pub gap: Option<Gap>,
}

/// Which line must pass over a dot. Without symmetry all three mean the one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    Either,
    Drawn,
    Twin,
}

/// Both kinds stop the line, and neither parts two regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Broken,
    /// On the rim, a missing edge opens a hole.
    Missing,
}
