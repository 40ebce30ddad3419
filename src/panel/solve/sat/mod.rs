//! **Idea.** State the rules as clauses, leaving out what is awkward to state. Pass each model's
//! line through the checker, and if it fails, add clauses against its fault (`refine`).
//!
//! **Why it is right.** Every solution satisfies every clause, if each variable is given the
//! meaning that its name says. So when no model is left, no solution is.
//!
//! **Cost.** A few clauses for each pair of a cell and a star, piece or eraser, and then a search
//! that is exponential at worst.

mod encoding;
mod formula;
mod labels;
mod line;
mod pieces;
mod refine;
mod sides;
mod symbols;

use self::encoding::Encoding;
use super::found::Found;
use crate::budget::GaveUp;
use crate::panel::rules::{Cover, Judge};
use crate::panel_data::{Kind, Spot};

pub struct Sat<'a> {
    judge: &'a Judge<'a>,
    encoding: Option<Encoding<'a>>,
}

impl<'a> Sat<'a> {
    pub fn new(judge: &'a Judge<'a>) -> Self {
        Self { judge, encoding: None }
    }

    /// After giving up, it can be called again to go on.
    pub fn search(&mut self, found: &mut Found) -> Result<(), GaveUp> {
        let encoding = match &mut self.encoding {
            Some(encoding) => encoding,
            none => none.insert(encode(self.judge)?),
        };
        while found.wants_more() {
            if encoding.formula.solve()? {
                examine_model(encoding, found)?;
            } else {
                found.count.is_exact = true;
            }
        }
        Ok(())
    }
}

fn encode<'a>(judge: &'a Judge<'a>) -> Result<Encoding<'a>, GaveUp> {
    let mut encoding = Encoding::new(judge);
    let items = encoding.items.clone();
    let kind = |item: Spot| judge.panel.symbol(item).map(|symbol| &symbol.kind);
    let select = |test: fn(&Kind) -> bool| -> Vec<Spot> {
        items.iter().copied().filter(|&item| kind(item).is_some_and(test)).collect()
    };
    let erasers = select(|kind| *kind == Kind::Eraser);
    encoding.label_regions(&select(|kind| {
        matches!(kind, Kind::Star | Kind::Eraser | Kind::Piece(_))
    }))?;
    let victims: Vec<Spot> =
        items.iter().copied().filter(|&item| kind(item) != Some(&Kind::Eraser)).collect();
    encoding.erasers(&erasers, &victims)?;
    encoding.squares(&select(|kind| *kind == Kind::Square), &erasers)?;
    let (symbols, mut pieces) = (select(|_| true), Vec::new());
    for &item in &items {
        match kind(item) {
            None => encoding.dot(item),
            Some(&Kind::Triangles(count)) => encoding.triangles(item, count),
            Some(Kind::Star) => encoding.star(item, &symbols),
            Some(Kind::Piece(piece)) => pieces.push((item, piece)),
            Some(Kind::Square | Kind::Eraser) => {}
        }
        encoding.formula.charge()?;
    }
    if pieces.iter().any(|&(spot, _)| !judge.is_waived(spot)) {
        encoding.pieces(&pieces)?;
    }
    encoding.formula.charge()?;
    Ok(encoding)
}

/// Counts the model's line if it is a solution, and rules the model out either way.
fn examine_model(encoding: &mut Encoding, found: &mut Found) -> Result<(), GaveUp> {
    let judge = encoding.judge;
    let mut loops = encoding.line.read(&encoding.formula);
    let line = loops.remove(0);
    if judge.accepts(&line)? {
        found.add(&line);
        encoding.forbid_line(&line);
    } else if loops.is_empty() {
        let cover = Cover::of(judge.panel, &line);
        for region in cover.regions(judge.panel, &judge.holes) {
            if !judge.accepts_region(&region, &cover)? {
                encoding.forbid_region(&region, &cover);
            }
        }
    }
    for spots in &loops {
        encoding.forbid_loop(spots);
    }
    Ok(())
}
