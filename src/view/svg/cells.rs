//! Boards on which things stand in cells.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Art;
use super::shapes::{
    CELL, INK, SAMPLE, arrow, badge, centre, outline, path, squares, stroke, tiles,
};
use super::timeline::Timeline;
use crate::grid::{Grid, Pos};
use crate::scene::{Board, Figure, Ground};
use crate::view::Reel;

/// With more moves than this, their numbers would hide the board.
const MAX_NUMBERED: usize = 24;
const BODY: &str = "#2b83d6";

pub fn draw(reel: &Reel, timeline: &Timeline, opening: &Grid<bool>) -> Art {
    let Board { figure, ground, .. } = &reel.scene.board;
    let of = |kind| ground.cells_where(move |cell| cell == kind).collect::<Vec<_>>();
    let (width, height) =
        (i32::from(ground.size().cols) * CELL, i32::from(ground.size().rows) * CELL);
    let floor =
        |colour| format!(r#"<rect width="{width}" height="{height}" rx="2" fill="{colour}"/>"#);
    let (mut body, mut legend, mut definitions) = (String::new(), Vec::new(), String::new());
    if let Figure::Pieces(letter) = figure {
        definitions =
            format!(r#"<path id="piece" d="{}M5.5 15.3h9v2.2h-9z"/>"#, silhouette(*letter));
        // At a few pixels a square, a strong chequer would drown the pieces.
        let dark = if ground.size().rows > 32 { "#ecd8b2" } else { "#d2ab7c" };
        body +=
            &(floor("#f3e3c3") + &squares(of(Ground::DarkFloor), 0, &format!(r#"fill="{dark}""#)));
    } else {
        let (rocks, targets) = (of(Ground::Rock), of(Ground::Target));
        body += &(floor("#fff")
            + &squares(ground.size().cells(), 0, r##"fill="#f1f4f7" stroke="#fff""##));
        body += &(rock(&rocks) + &target(&targets));
        legend.push((figures(*figure, &[SAMPLE]), "body".into()));
        legend.push((target(&[SAMPLE]), "target".into()));
        legend.extend((!rocks.is_empty()).then(|| (rock(&[SAMPLE]), "rock".into())));
    }
    let stays = stays(reel, timeline, opening);
    let mut emptied = BTreeMap::<_, Vec<_>>::new();
    stays.iter().for_each(|(&(_, leaves), cells)| emptied.entry(leaves).or_default().extend(cells));
    for (&frame, cells) in emptied.range(..Timeline::NEVER) {
        body += &timeline.during(frame..Timeline::NEVER, &footprints(*figure, cells));
    }
    for ((arrives, leaves), cells) in
        stays.into_iter().filter(|((arrives, leaves), _)| arrives < leaves)
    {
        body += &timeline.during(arrives..leaves, &figures(*figure, &cells));
    }
    if (1..=MAX_NUMBERED).contains(&reel.moves.len()) && *figure == Figure::Body {
        let number = reel.moves.start + 1;
        legend.push((badge(SAMPLE, number, INK, "#fff"), "lifted".into()));
        legend.push((badge(SAMPLE, number, "#fff", INK), "placed".into()));
    } else if !reel.moves.is_empty() {
        legend.push((footprints(*figure, &[SAMPLE]), "moved away".into()));
    }
    body.extend(timeline.batches().map(|(frame, batch)| trace(reel, timeline, frame, batch)));
    Art { definitions, body, legend, bleed: 0 }
}

/// The occupied cells, by the frames in which they are filled and emptied.
fn stays(
    reel: &Reel,
    timeline: &Timeline,
    opening: &Grid<bool>,
) -> BTreeMap<(usize, usize), Vec<Pos>> {
    let mut filled = opening.map(|occupied| occupied.then_some(0));
    let mut stays = BTreeMap::<_, Vec<_>>::new();
    for (frame, batch) in timeline.batches() {
        for step in batch.map(|index| reel.scene.play.nth(index)) {
            stays
                .entry((filled[step.from].take().unwrap_or(0), frame))
                .or_default()
                .push(step.from);
            filled[step.to].get_or_insert(frame);
        }
    }
    for cell in opening.size().cells() {
        if let Some(frame) = filled[cell] {
            stays.entry((frame, Timeline::NEVER)).or_default().push(cell);
        }
    }
    stays
}

/// What the moves of one frame leave behind: numbers if the reel is short, or else thin lines for
/// captures. A body's arrows would all cross, so each shows only during its own move.
fn trace(reel: &Reel, timeline: &Timeline, frame: usize, batch: Range<usize>) -> String {
    let (play, is_body) = (&reel.scene.play, reel.scene.board.figure == Figure::Body);
    let lasting = |content: String| timeline.during(frame..Timeline::NEVER, &content);
    if reel.moves.len() > MAX_NUMBERED {
        let lines = batch.filter(|_| !is_body).map(|index| play.nth(index));
        let data: String = lines.map(|step| outline([step.from, step.to].map(centre))).collect();
        return lasting(path(&data, &(stroke("#1c5fa8", 2.4) + r#" stroke-opacity=".6""#)));
    }
    let (step, number) = (play.nth(batch.start), batch.end);
    let (arrow, origin) = (arrow(step, centre, INK), badge(step.from, number, INK, "#fff"));
    if !is_body {
        return lasting(arrow + &origin);
    }
    timeline.during(frame..frame + 1, &arrow)
        + &lasting(origin + &badge(step.to, number, "#fff", INK))
}

fn figures(figure: Figure, cells: &[Pos]) -> String {
    match figure {
        Figure::Body => tiles(cells.iter().copied(), 2, 4, BODY),
        _ => pieces(cells, &format!(r##"fill="{INK}" stroke="#fff" stroke-width=".5""##)),
    }
}

fn footprints(figure: Figure, cells: &[Pos]) -> String {
    match figure {
        Figure::Body => tiles(cells.iter().copied(), 4, 4, "#b9d7f3"),
        _ => {
            pieces(cells, r##"fill="#fff" fill-opacity=".55" stroke="#8a6d45" stroke-width=".4""##)
        }
    }
}

fn pieces(cells: &[Pos], style: &str) -> String {
    let piece =
        |(x, y)| format!(r##"<use href="#piece" x="{}" y="{}"/>"##, x - CELL / 2, y - CELL / 2);
    format!(
        "<g {style}>{}</g>\n",
        cells.iter().map(|&cell| piece(centre(cell))).collect::<String>()
    )
}

fn rock(cells: &[Pos]) -> String {
    squares(cells.iter().copied(), 0, r##"fill="#4a5561""##)
        + &squares(cells.iter().copied(), 5, r##"fill="#5d6976""##)
}

fn target(cells: &[Pos]) -> String {
    squares(
        cells.iter().copied(),
        1,
        r##"fill="#fde9c4" stroke="#d98a00" stroke-width=".9" stroke-dasharray="1.5 2.1""##,
    )
}

/// The part of a piece above its base, in a box of one cell.
fn silhouette(letter: char) -> &'static str {
    match letter {
        'K' => {
            "M9.2 2h1.6v1.6h1.6v1.5h-1.6v2c3-2 6.2 0 5 3.2l-2.3 4.2h-7l-2.3-4.2c-1.2-3.2 2-5.2 5-3.2v-2H7.6V3.6h1.6z"
        }
        'Q' => "M2.8 6l3.5 3.5.5-5.7 2.1 4.7L10 2.5l1.1 6 2.1-4.7.5 5.7L17.2 6 14 14.5H6z",
        'R' => "M5 3.5h2.2v1.8h1.7V3.5h2.2v1.8h1.7V3.5H15v4l-1.7 1.3.7 5.7H6l.7-5.7L5 7.5z",
        'B' => {
            "M10 2a1.3 1.3 0 0 1 .8 2.3l1 1L9.8 8.5l.9.6 2-2.8C15 9.5 14 12 12.5 14.5h-5C5.5 11 5 8 9.2 4.3A1.3 1.3 0 0 1 10 2z"
        }
        _ => {
            "M6.5 14.5c0-2.5 2.5-3.5 3-6l-3.5 2-2-1.7L8 4.2l.3-2 1.9 1.6C14.5 4.2 15.5 9 14.5 14.5z"
        }
    }
}
