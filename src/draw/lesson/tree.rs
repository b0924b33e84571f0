//! The recursion tree, with a small board at each node.

use super::{HEADING, MARGIN, counted, heading, lone_square, text_width};
use crate::board::{Base, Puzzle};
use crate::draw::board::{Anchor, Canvas, Color, Font, Pen, Point, drawable};
use crate::error::{Cause, Result};
use crate::explain::{self, ExplainOptions, Node, Tree};
use crate::method::Method;

/// Room for the whole tree of six queens, and for eight up to the first solution.
const MAX_BOARDS: usize = 160;

/// The space between levels, and the space on the left for their names.
const GAP: f64 = 44.0;
const GUTTER: f64 = 72.0;

/// Draws the tree of a search, with its dead ends and solutions marked.
///
/// A tree of more than 160 boards is cut off, and the picture says so.
///
/// ```
/// use queens::{draw, explain::ExplainOptions, format::Base};
///
/// let svg = draw::tree(4, &ExplainOptions::new().with_all(true), Base::Zero)?;
/// assert!(svg.contains("17 boards, 4 dead ends, 2 solutions"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn tree(puzzle: impl Into<Puzzle>, options: &ExplainOptions, base: Base) -> Result<String> {
    if options.method.is_local() {
        return Err(Cause::NoSuchPicture { method: options.method.name(), picture: "tree" }.into());
    }
    let mut trace = explain::trace_with(puzzle, options)?;
    drawable(trace.puzzle().size())?;
    let tree = Tree::grow(&mut trace, MAX_BOARDS);
    let picture = Picture::new(&tree, trace.puzzle(), base);

    let mut canvas = Canvas::default();
    let (title, summary) = (title(trace.puzzle(), options), summary(&tree, options));
    let least_width = heading(&mut canvas, &title, &summary);
    picture.levels(&mut canvas, options.method);
    picture.branches(&mut canvas);
    (0..tree.nodes.len()).for_each(|index| picture.board(&mut canvas, index));
    let bottom = picture.corners.iter().map(|corner| corner.1).fold(0.0, f64::max) + picture.side;
    let legend_width = legend(&mut canvas, bottom + 66.0, options.method);
    let width = picture.width.max(least_width).max(legend_width);
    Ok(canvas.finish(width, bottom + 98.0, format_args!("{title}. {summary}")))
}

fn title(puzzle: &Puzzle, options: &ExplainOptions) -> String {
    let queens = counted(puzzle.size() as usize, "queen");
    match options.method {
        Method::Vegas => format!("A Las Vegas search for {queens}"),
        Method::Forward => format!("Forward checking for {queens}"),
        Method::Mrv => format!("Forward checking for {queens}, the tightest row first"),
        _ => format!("The search tree for {queens}"),
    }
}

fn summary(tree: &Tree, options: &ExplainOptions) -> String {
    let dead_ends = (0..tree.nodes.len()).filter(|&index| tree.is_dead_end(index)).count();
    let solutions = tree.nodes.iter().filter(|node| node.solution.is_some()).count();
    let extent = match options.method {
        _ if tree.cut.is_some() => "The tree is cut off, as it is too large. Its start:".into(),
        Method::Vegas => format!("With seed {}:", options.seed.unwrap_or(0)),
        _ if options.all || solutions == 0 => "The whole tree:".into(),
        _ => "Up to the first solution:".to_string(),
    };
    let counts = [(tree.nodes.len(), "board"), (dead_ends, "dead end"), (solutions, "solution")];
    format!("{extent} {}", counts.map(|(count, noun)| counted(count, noun)).join(", "))
}

struct Picture<'a> {
    tree: &'a Tree,
    puzzle: &'a Puzzle,
    base: Base,
    side: f64,
    width: f64,
    /// The top left corner of each node's board.
    corners: Vec<Point>,
}

impl<'a> Picture<'a> {
    /// Spaces the leaves evenly, and centers each parent over its children.
    fn new(tree: &'a Tree, puzzle: &'a Puzzle, base: Base) -> Self {
        let size = puzzle.size().max(1);
        let mut leaves = tree.nodes.iter().filter(|node| node.children.is_empty()).count() as f64;
        // The branch that is cut off hangs to the right of its siblings.
        let stub = f64::from(tree.cut.is_some_and(|cut| !tree.nodes[cut].children.is_empty()));
        let cell = if leaves > 12.0 { (64 / size).max(8) } else { (88 / size).clamp(11, 44) };
        let side = f64::from(size * cell).min(256.0);
        // A small tree spreads out to the shape of a slide.
        let slot = (1240.0 / leaves).min(2.4 * side).max(side.max(64.0) + 16.0).floor();
        let width = 2.0 * MARGIN + GUTTER + (leaves + stub) * slot;

        let mut corners = vec![(0.0, 0.0); tree.nodes.len()];
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            let x = if let (Some(&first), Some(&last)) =
                (node.children.first(), node.children.last())
            {
                let middle = f64::midpoint(corners[first].0, corners[last].0);
                // If a child is nearly in the middle, put the parent right above it, to avoid a
                // small kink in the branch.
                let mut children = node.children.iter().map(|&child| corners[child].0);
                children.find(|x| (x - middle).abs() < 24.0).unwrap_or(middle)
            } else {
                leaves -= 1.0;
                MARGIN + GUTTER + leaves * slot + (slot - side) / 2.0
            };
            let depth = (tree.ancestry(index).count() - 1) as f64;
            corners[index] = (x.floor(), HEADING + depth * (side + GAP));
        }
        Self { tree, puzzle, base, side, width, corners }
    }

    /// Names the row that each level fills. Those of `mrv` vary, so its queens are numbered.
    fn levels(&self, canvas: &mut Canvas, method: Method) {
        let (mut named, mut depth) = (f64::MIN, 0);
        for (node, &(_, y)) in self.tree.nodes.iter().zip(&self.corners) {
            if y > named {
                let row = node.queen.map(|queen| match method {
                    Method::Mrv => format!("queen {depth}"),
                    _ => format!("row {}", self.base.square(queen).row),
                });
                let font = Font::new(Color::Muted, 15.0, Anchor::Start);
                canvas.text((MARGIN, y + self.side / 2.0), row.unwrap_or("start".into()), font);
                (named, depth) = (y, depth + 1);
            }
        }
    }

    fn branches(&self, canvas: &mut Canvas) {
        let nodes = &self.tree.nodes;
        let solutions = (0..nodes.len()).filter(|&index| nodes[index].solution.is_some());
        let on_solution_path =
            Vec::from_iter(solutions.flat_map(|index| self.tree.ancestry(index)));
        // The paths to solutions go on top.
        let mut order = Vec::from_iter(0..nodes.len());
        order.sort_by_key(|index| on_solution_path.contains(index));
        for index in order {
            let Node { parent: Some(parent), random, .. } = nodes[index] else { continue };
            let pen = match on_solution_path.contains(&index) {
                true => Pen::new(Color::Good, 2.5),
                false => Pen::new(Color::Rule, 1.5),
            };
            let (x, y) = self.corners[index];
            let pen = if random { pen.dashed() } else { pen };
            self.branch(canvas, parent, (x + self.side / 2.0, y), pen);
        }
        if let Some(cut) = self.tree.cut {
            let (x, y) = self.corners[cut];
            let x = match nodes[cut].children.is_empty() {
                true => x + self.side / 2.0,
                false => self.width - MARGIN - self.side / 2.0,
            };
            let y = y + self.side + GAP;
            self.branch(canvas, cut, (x, y - 14.0), Pen::new(Color::Accent, 1.5).dashed());
            canvas.text((x, y), "cut off", Font::new(Color::Accent, 14.0, Anchor::Middle).bold());
        }
    }

    fn branch(&self, canvas: &mut Canvas, parent: usize, (x, y): Point, pen: Pen) {
        let (left, top) = self.corners[parent];
        let (from_x, from_y) = (left + self.side / 2.0, top + self.side);
        let bend = f64::midpoint(from_y, y);
        let radius = ((x - from_x).abs() / 2.0).min(12.0);
        let turn = radius.copysign(x - from_x);
        let (above, below, start, end) = (bend - radius, bend + radius, from_x + turn, x - turn);
        let path = format!(
            "M{from_x} {from_y}V{above}Q{from_x} {bend} {start} {bend}H{end}Q{x} {bend} {x} {below}V{y}"
        );
        canvas.path(&path, pen);
    }

    fn board(&self, canvas: &mut Canvas, index: usize) {
        let (node, side, (x, y)) = (&self.tree.nodes[index], self.side, self.corners[index]);
        canvas.board((x, y), side, self.puzzle, |squares| {
            node.rejected.iter().for_each(|&square| squares.tint(square, Color::Bad));
            squares.puzzle(self.puzzle);
            squares.crosses(node.rejected.iter().copied(), Color::Bad);
            for above in self.tree.ancestry(index) {
                let Some(queen) = self.tree.nodes[above].queen else { continue };
                squares.queen(queen, if above == index { Color::Accent } else { Color::Ink });
            }
        });
        let (label, color) = match node.solution {
            Some(number) => (format!("solution {number}"), Color::Good),
            None if self.tree.is_dead_end(index) => ("dead end".into(), Color::Bad),
            None => return,
        };
        let width = if node.solution.is_some() { 3.0 } else { 1.5 };
        canvas.rect((x - 1.0, y - 1.0), side + 2.0, side + 2.0, Pen::new(color, width));
        let font = Font::new(color, if side > 80.0 { 15.0 } else { 12.0 }, Anchor::Middle).bold();
        canvas.text((x + side / 2.0, y + side + 16.0), label, font);
    }
}

/// Draws the legend, and returns the width that the picture needs for it.
fn legend(canvas: &mut Canvas, y: f64, method: Method) -> f64 {
    let mut x = MARGIN;
    let mut entry = |canvas: &mut Canvas, text: &str| {
        canvas.text((x + 30.0, y), text, Font::new(Color::Muted, 14.0, Anchor::Start));
        let left = x;
        x += 50.0 + text_width(text, 14.0).floor();
        left
    };
    let left = entry(canvas, "the latest queen");
    lone_square(canvas, (left + 11.0, y), 22.0, |tile, square| tile.queen(square, Color::Accent));
    let looks_ahead = matches!(method, Method::Forward | Method::Mrv);
    let left =
        entry(canvas, if looks_ahead { "struck out" } else { "rejected for the next queen" });
    lone_square(canvas, (left + 11.0, y), 22.0, |tile, square| {
        tile.tint(square, Color::Bad);
        tile.crosses([square], Color::Bad);
    });
    let left = entry(canvas, "leads to a solution");
    canvas.line([(left, y), (left + 22.0, y)], Pen::new(Color::Good, 2.5));
    if method == Method::Vegas {
        let left = entry(canvas, "chosen at random");
        canvas.line([(left, y), (left + 22.0, y)], Pen::new(Color::Rule, 1.5).dashed());
    }
    x
}
