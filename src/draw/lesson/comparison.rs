//! Methods side by side.

use super::{HEADING, MARGIN, counted, heading};
use crate::draw::board::{Anchor, Canvas, Color, Font, Pen};
use crate::explain::{Comparison, Score};

const LEFT: f64 = MARGIN + 110.0;
const BAR: f64 = 320.0;
const ROW: f64 = 32.0;
const COLUMN: f64 = 130.0;

/// Draws a bar for the share of trials that each method solved, with its work beside it.
pub fn comparison(comparison: &Comparison) -> String {
    let mut canvas = Canvas::default();
    let title = format!("Methods compared on {}", counted(comparison.size as usize, "queen"));
    let subtitle =
        "The share of starts that reach a solution, with 95% intervals, and the mean work";
    let least_width = heading(&mut canvas, &title, subtitle);
    let x = |share: f64| LEFT + BAR * share;
    let column = |index: usize| x(1.0) + 70.0 + COLUMN * (index + 1) as f64;
    let bottom = HEADING + ROW * (comparison.scores.len() as f64 + 0.6);
    let (muted, ink) =
        (|at| Font::new(Color::Muted, 13.0, at), |at| Font::new(Color::Ink, 14.0, at));
    for percent in [0, 25, 50, 75, 100] {
        let x = x(f64::from(percent) / 100.0);
        canvas.text((x, HEADING), format_args!("{percent}%"), muted(Anchor::Middle));
        canvas.line([(x, HEADING + 14.0), (x, bottom)], Pen::new(Color::DarkSquare, 1.0));
    }
    for (index, name) in Score::WORK.into_iter().enumerate() {
        canvas.text((column(index), HEADING), name, muted(Anchor::End));
    }
    for (row, score) in (1..).zip(&comparison.scores) {
        let y = HEADING + ROW * f64::from(row);
        canvas.text((MARGIN, y), score.method, ink(Anchor::Start));
        canvas.rect((LEFT, y - 9.0), BAR * score.solved, 18.0, Color::Accent);
        if let Some((low, high)) = score.solved_interval {
            canvas.line([(x(low), y), (x(high), y)], Pen::new(Color::Ink, 1.5));
            for end in [x(low), x(high)] {
                canvas.line([(end, y - 5.0), (end, y + 5.0)], Pen::new(Color::Ink, 1.5));
            }
        }
        canvas.text((x(1.0) + 70.0, y), score.percent(), ink(Anchor::End).bold());
        for (index, figure) in score.work().into_iter().enumerate() {
            canvas.text((column(index), y), figure, ink(Anchor::End));
        }
    }
    let width = least_width.max(column(2) + MARGIN);
    canvas.finish(width, bottom + MARGIN, format_args!("{title}. {subtitle}"))
}
