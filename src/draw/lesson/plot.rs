//! The cost of a Las Vegas search against its stop.

use super::{HEADING, MARGIN, counted, heading, text_width};
use crate::draw::board::{Anchor, Canvas, Color, Font, Pen, Point};
use crate::textbook::vegas::{Cost, Figure, Table};

const LEFT: f64 = MARGIN + 64.0;
const TOP: f64 = HEADING + 16.0;
const BOTTOM: f64 = TOP + 300.0;

/// Plots the expected nodes t against the stop, and marks the best stop.
///
/// Measured figures get bars for their confidence intervals.
///
/// ```
/// use queens::{draw, vegas};
///
/// let svg = draw::vegas_plot(&vegas::table(8)?);
/// assert!(svg.contains("best: 28.20"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn vegas_plot(table: &Table) -> String {
    let slot = (680.0 / table.costs.len().max(1) as f64).floor().max(40.0);
    let right = LEFT + slot * table.costs.len() as f64;
    let x = |index: usize| LEFT + (index as f64 + 0.5) * slot;
    let totals = table.costs.iter().enumerate().filter_map(|(at, cost)| Some((at, cost.t?)));
    let axis = Axis::new(totals.clone().map(|(_, t)| t));

    let mut canvas = Canvas::default();
    let title = format!("Las Vegas search for {}", counted(table.size as usize, "queen"));
    let subtitle = subtitle(table, &axis);
    let width = heading(&mut canvas, &title, &subtitle).max(right + MARGIN);
    for &tick in &axis.ticks {
        let y = axis.y(tick).round() + 0.5;
        canvas.line([(LEFT, y), (right, y)], Pen::new(Color::DarkSquare, 1.0));
        canvas.text((LEFT - 10.0, y), tick, Font::new(Color::Muted, 13.0, Anchor::End));
    }
    canvas.line([(LEFT, BOTTOM + 0.5), (right, BOTTOM + 0.5)], Pen::new(Color::Rule, 1.0));
    for (name, y) in [("stop", BOTTOM + 22.0), ("success", BOTTOM + 46.0)] {
        canvas.text((LEFT - 10.0, y), name, Font::new(Color::Muted, 13.0, Anchor::End));
    }
    let best = table.costs.iter().position(|cost| Some(cost.stop) == table.best);
    for (index, cost) in table.costs.iter().enumerate() {
        column_labels(&mut canvas, x(index), cost, Some(index) == best);
    }

    let curve = totals.clone().map(|(index, t)| (x(index), axis.y(t.value)));
    canvas.line(curve, Pen::new(Color::Accent, 2.5));
    for (index, t) in totals.clone() {
        let (x, y) = (x(index), axis.y(t.value));
        let (low, high) = t.interval.map_or((y, y), |(low, high)| (axis.y(low), axis.y(high)));
        if t.interval.is_some() {
            let pen = Pen::new(Color::Muted, 1.2);
            canvas.line([(x, low), (x, high)], pen);
            // A bar that runs off the axis has no cap there.
            for end in [low, high].into_iter().filter(|&end| TOP < end && end < BOTTOM) {
                canvas.line([(x - 4.0, end), (x + 4.0, end)], pen);
            }
        }
        canvas.circle((x, y), 4.0, Color::Accent);
    }
    if let Some((index, t)) = totals.clone().find(|&(index, _)| Some(index) == best) {
        let bar_top = axis.y(t.interval.map_or(t.value, |(_, high)| high));
        mark_best(&mut canvas, (x(index), axis.y(t.value)), bar_top, t.value);
    }
    if best.is_none() {
        let font = Font::new(Color::Ink, 17.0, Anchor::Middle);
        canvas.text((f64::midpoint(LEFT, right), TOP + 120.0), "No attempt succeeds.", font);
    }
    canvas.finish(width, BOTTOM + 46.0 + MARGIN, format_args!("{title}. {subtitle}"))
}

fn subtitle(table: &Table, axis: &Axis) -> String {
    let source = match table.trials {
        Some(trials) => format!("from {trials} trials each, with 95% intervals"),
        None => "exact".into(),
    };
    let scale = if axis.logarithmic { ", log scale" } else { "" };
    format!("Expected nodes t for each number of random rows: {source}{scale}")
}

fn column_labels(canvas: &mut Canvas, x: f64, cost: &Cost, best: bool) {
    let font = Font::new(if best { Color::Good } else { Color::Ink }, 14.0, Anchor::Middle);
    canvas.text((x, BOTTOM + 22.0), cost.stop, if best { font.bold() } else { font });
    let percent = 100.0 * cost.p.value;
    // Never round to 100% or to 0%: those are shown only when they are exact.
    let percent = match percent {
        _ if percent > 0.0 && percent < 0.05 => "<0.1".into(),
        _ if percent > 0.0 && percent < 9.95 => format!("{percent:.1}"),
        _ if (99.5..100.0).contains(&percent) => ">99".into(),
        _ => format!("{percent:.0}"),
    };
    let font = Font::new(Color::Muted, 11.0, Anchor::Middle);
    canvas.text((x, BOTTOM + 46.0), format_args!("{percent}%"), font);
}

/// The label stands above the valley of the curve, and above the interval's bar.
fn mark_best(canvas: &mut Canvas, (x, y): Point, bar_top: f64, value: f64) {
    canvas.circle((x, y), 9.0, Color::Paper);
    canvas.circle((x, y), 9.0, Pen::new(Color::Good, 2.0));
    canvas.circle((x, y), 4.5, Color::Good);
    let font = Font::new(Color::Good, 14.0, Anchor::Middle).bold();
    let (label, y) = (format!("best: {value:.2}"), (y - 44.0).min(bar_top - 14.0).max(TOP - 14.0));
    let width = text_width(&label, 15.0).ceil();
    canvas.rect((x - width / 2.0, y - 10.0), width, 20.0, Color::Paper);
    canvas.text((x, y), label, font);
}

/// The vertical axis, from its first tick to its last.
struct Axis {
    ticks: Vec<f64>,
    logarithmic: bool,
}

impl Axis {
    fn new(figures: impl Iterator<Item = Figure> + Clone) -> Self {
        let least = figures.clone().map(|t| t.value).fold(f64::MAX, f64::min);
        let reach = |t: Figure| t.interval.map_or(t.value, |(_, high)| high.min(1.5 * t.value));
        let most = figures.map(reach).fold(1.0, f64::max) * 1.05;
        let round = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
        if most > 12.0 * least {
            let first = round.clone().take_while(|&tick| tick <= least).count().saturating_sub(1);
            let last = round.clone().take_while(|&tick| tick < most).count();
            return Self { ticks: round.take(last + 1).skip(first).collect(), logarithmic: true };
        }
        let step = round.clone().find(|step| 7.0 * step >= most).unwrap_or(most);
        let ticks = (0..=(most / step).ceil() as u32).map(|index| f64::from(index) * step);
        Self { ticks: ticks.collect(), logarithmic: false }
    }

    /// Values off the axis stay at its ends.
    fn y(&self, value: f64) -> f64 {
        let scale = |value: f64| if self.logarithmic { value.ln() } else { value };
        let (low, high) = (scale(self.ticks[0]), scale(self.ticks[self.ticks.len() - 1]));
        BOTTOM - (BOTTOM - TOP) * ((scale(value) - low) / (high - low)).clamp(0.0, 1.0)
    }
}
