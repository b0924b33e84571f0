//! One start of a local search: where it began, where it ended, and the way between.

use super::{HEADING, MARGIN, counted, heading};
use crate::board::{Puzzle, Square};
use crate::draw::board::{Anchor, Canvas, Color, Font, Pen};
use crate::error::{Cause, Result};
use crate::explain::{self, Event, ExplainOptions, State, Step};

const SIDE: f64 = 304.0;
const GAP: f64 = 40.0;
const TOP: f64 = HEADING + 24.0;
const PLOT: f64 = 360.0;
/// The most points to plot. More would be closer together than pixels.
const MOST_POINTS: usize = 720;
/// On a larger board the numbers cannot be read.
const MOST_NUMBERED_ROWS: u32 = 16;

/// Draws the first start of a local search: its first and last boards, with the moves that it
/// weighed on them, and a plot of the attacking pairs.
///
/// ```
/// use queens::{Method, draw, explain::ExplainOptions};
///
/// let svg = draw::climb(8, &ExplainOptions::new().with_method(Method::Hill))?;
/// assert!(svg.contains("attacking pairs"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn climb(puzzle: impl Into<Puzzle>, options: &ExplainOptions) -> Result<String> {
    let (puzzle, method) = (puzzle.into(), options.method);
    if !method.is_local() {
        return Err(Cause::NoSuchPicture { method: method.name(), picture: "climb" }.into());
    }
    let mut trace =
        explain::trace_with(&puzzle, options)?.take_while(|it| it.event() != Event::Restart);
    let mut first = trace.next().expect("a local search starts");
    let (mut last, mut states) = (first.clone(), vec![measures(first.state())]);
    for step in trace {
        match step.event() {
            Event::Weigh { .. } if step.totals().moves == 0 => first = step.clone(),
            Event::Weigh { .. } | Event::Stuck { .. } | Event::Solution => {}
            _ => states.push(measures(step.state())),
        }
        last = step;
    }

    let mut canvas = Canvas::default();
    let title = format!("{method} on {}", counted(puzzle.size() as usize, "queen"));
    let ending = if last.event() == Event::Solution { "solved" } else { "stuck" };
    let mut summary = format!(
        "With seed {}: {ending} after {}",
        options.seed.unwrap_or(0),
        counted(states.len() - 1, "step")
    );
    if matches!(first.state(), State::Moves { .. }) && puzzle.size() <= MOST_NUMBERED_ROWS {
        summary += ". A number is the attacking pairs after its row's queen moves there.";
    }
    let least_width = heading(&mut canvas, &title, &summary);
    board(&mut canvas, MARGIN, "start", &puzzle, &first);
    board(&mut canvas, MARGIN + SIDE + GAP, ending, &puzzle, &last);
    let left = MARGIN + 2.0 * (SIDE + GAP) + 24.0;
    plot(&mut canvas, left, &states);
    let width = least_width.max(left + PLOT + MARGIN);
    Ok(canvas.finish(width, TOP + SIDE + 24.0 + MARGIN, format_args!("{title}. {summary}")))
}

/// The attacking pairs, and the temperature if there is one.
fn measures(state: &State) -> (u64, Option<u32>) {
    let temperature = match *state {
        State::Anneal { millidegrees, .. } => Some(millidegrees),
        _ => None,
    };
    (state.pairs().unwrap_or(0), temperature)
}

fn board(canvas: &mut Canvas, left: f64, name: &str, puzzle: &Puzzle, step: &Step) {
    let pairs = counted(step.state().pairs().unwrap_or(0) as usize, "attacking pair");
    let font = Font::new(Color::Ink, 15.0, Anchor::Start);
    canvas.text((left, TOP - 16.0), format_args!("{name}: {pairs}"), font);
    let weighed: &[(Square, u64)] = match step.state() {
        State::Moves { after, .. } if puzzle.size() <= MOST_NUMBERED_ROWS => after,
        _ => &[],
    };
    let least = weighed.iter().map(|&(_, pairs)| pairs).min();
    canvas.board((left, TOP), SIDE, puzzle, |squares| {
        let font = Font::new(Color::Ink, 0.4, Anchor::Middle);
        for &(square, pairs) in weighed {
            let is_best = Some(pairs) == least;
            if is_best {
                squares.tint(square, Color::Good);
            }
            squares.text(square, pairs, if is_best { font.bold() } else { font });
        }
        match weighed {
            [] => squares.queens(puzzle, step.queens()),
            // Lines of attack would cross the numbers out.
            _ => step.queens().iter().for_each(|&queen| squares.queen(queen, Color::Ink)),
        }
    });
}

fn plot(canvas: &mut Canvas, left: f64, states: &[(u64, Option<u32>)]) {
    let (bottom, right, steps) = (TOP + SIDE, left + PLOT, states.len() - 1);
    let most = states.iter().map(|&(pairs, _)| pairs).fold(1, u64::max);
    let point = |step: usize, height: f64| {
        (left + PLOT * step as f64 / steps.max(1) as f64, bottom - SIDE * height)
    };
    let drawn = (0..steps).step_by(steps.div_ceil(MOST_POINTS).max(1)).chain([steps]);
    let muted = |anchor| Font::new(Color::Muted, 13.0, anchor);
    canvas.line([(left, TOP), (left, bottom), (right, bottom)], Pen::new(Color::Rule, 1.0));
    canvas.text((left - 8.0, TOP), most, muted(Anchor::End));
    canvas.text((left - 8.0, bottom), 0, muted(Anchor::End));
    canvas.text((right, bottom + 18.0), format_args!("step {steps}"), muted(Anchor::End));
    canvas.text(
        (left, TOP - 16.0),
        "attacking pairs",
        Font::new(Color::Accent, 15.0, Anchor::Start),
    );
    if let Some(hottest) = states[0].1 {
        let heat = |step: usize| Some(point(step, f64::from(states[step].1?) / f64::from(hottest)));
        canvas.line(drawn.clone().filter_map(heat), Pen::new(Color::Bad, 1.5).dashed());
        canvas.text((right, TOP - 16.0), "temperature", Font::new(Color::Bad, 15.0, Anchor::End));
    }
    let pairs = drawn.map(|step| point(step, states[step].0 as f64 / most as f64));
    canvas.line(pairs.clone(), Pen::new(Color::Accent, 2.0));
    pairs.filter(|_| steps < 40).for_each(|point| canvas.circle(point, 3.5, Color::Accent));
}
