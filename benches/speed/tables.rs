//! The results as Markdown tables.

use crate::Row;
use crate::measure::Timing;

pub fn print(rows: &[Row]) {
    println!(
        "| board | side | solve, ms | peak, MB | solve / copy | check, ms | check / solve | rival / solve |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: | --- |");
    for row in
        rows.iter().filter(|row| row.board.is_headline && (row.is_contest_size || row.side >= 1000))
    {
        let Row { board, side, solve, check, copy, .. } = row;
        let rival = |(name, timing): &(String, Option<Timing>)| {
            timing.map_or(format!("{name}: wrong answer"), |timing| {
                format!("{name}: {}", ratio(timing, *solve))
            })
        };
        let rivals: Vec<_> = row.rivals.iter().map(rival).collect();
        println!(
            "| {} | {side} | {} | {:.0} | {} | {} | {} | {} |",
            board.title(),
            milliseconds(*solve),
            solve.peak_bytes / 1e6,
            ratio(*solve, *copy),
            milliseconds(*check),
            ratio(*check, *solve),
            rivals.join(", ")
        );
    }

    println!(
        "\n| board | sides | solve, ms | growth | check, ms | growth | check / solve | bytes a cell |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for [small, large] in rows.array_windows() {
        let cells = (large.side as f64).powi(2);
        let is_tenfold = (cells / (small.side as f64).powi(2)).round() == 10.0;
        if is_tenfold && small.board.title() == large.board.title() {
            println!(
                "| {} | {} to {} | {} | {} | {} | {} | {} | {:.1} |",
                large.board.title(),
                small.side,
                large.side,
                milliseconds(large.solve),
                ratio(large.solve, small.solve),
                milliseconds(large.check),
                ratio(large.check, small.check),
                ratio(large.check, large.solve),
                large.solve.peak_bytes / cells
            );
        }
    }
}

fn milliseconds(timing: Timing) -> String {
    let decimals = if timing.seconds < 0.01 { 2 } else { 0 };
    format!("{:.decimals$}", timing.seconds * 1e3)
}

fn ratio(a: Timing, b: Timing) -> String {
    format!("{:.1}x", a.seconds / b.seconds)
}
