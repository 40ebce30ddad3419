//! Which rows, or which columns, of a large board to show.

use std::ops::RangeInclusive;

/// The lines to show, with `None` wherever some are left out. There are at most `capacity`, and
/// they include the one or two `focus` lines, in two stretches if those lie far apart.
pub fn choose(all: RangeInclusive<i16>, capacity: usize, focus: &[i16]) -> Vec<Option<i16>> {
    let (first, last) = (*all.start(), *all.end());
    let capacity = usable(capacity);
    if last - first < capacity {
        return all.map(Some).collect();
    }
    let low = focus.iter().copied().min().unwrap_or(first);
    let high = focus.iter().copied().max().unwrap_or(first);
    let around = |low: i16, high: i16, length: i16| {
        // Moving in strides keeps the picture still while the action stays inside it.
        let stride = ((length - (high - low)) / 2).max(1);
        let centre = (low.midpoint(high) + stride / 2) / stride * stride;
        let start =
            (centre - length / 2).clamp(high + 1 - length, low).clamp(first, last + 1 - length);
        start..start + length
    };
    let half = (capacity - 3) / 2;
    let stretches = if high - low < (capacity - 4).max(2) {
        [around(low, high, capacity - 2), 0..0]
    } else {
        [around(low, low, half), around(high, high, half)]
    };
    with_cuts(all, stretches.into_iter().flatten())
}

/// The same, in one stretch that begins as near to `start` as it can.
pub fn starting_at(all: RangeInclusive<i16>, capacity: usize, start: i16) -> Vec<Option<i16>> {
    let (first, last) = (*all.start(), *all.end());
    if last - first < usable(capacity) {
        return all.map(Some).collect();
    }
    let length = usable(capacity) - 2;
    let start = start.clamp(first, last + 1 - length);
    with_cuts(all, start..start + length)
}

fn usable(capacity: usize) -> i16 {
    capacity.clamp(5, i16::MAX as usize) as i16
}

fn with_cuts(all: RangeInclusive<i16>, shown: impl Iterator<Item = i16>) -> Vec<Option<i16>> {
    let (mut next, last) = all.into_inner();
    let mut lines = Vec::new();
    for line in shown {
        lines.extend((line > next).then_some(None));
        lines.extend((line >= next).then_some(Some(line)));
        next = next.max(line + 1);
    }
    lines.extend((next <= last).then_some(None));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_fits_holds_its_focus_and_marks_every_cut() {
        for (last, capacity) in
            (1..40).flat_map(|last| (5..24).map(move |capacity| (last, capacity)))
        {
            for (a, b) in (1..=last).flat_map(|a| (1..=last).map(move |b| (a, b))) {
                let lines = choose(1..=last, capacity, &[a, b]);
                assert!(lines.len() <= capacity, "{lines:?}");
                assert!(lines.contains(&Some(a)) && lines.contains(&Some(b)), "{a} {b} {lines:?}");
                let fenced = [&[Some(0)], lines.as_slice(), &[Some(last + 1)]].concat();
                let skips = |pair: &[_; 2]| matches!(*pair, [Some(x), Some(y)] if y != x + 1);
                assert!(!fenced.array_windows().any(skips), "{lines:?}");
            }
        }
    }
}
