//! A heat map of where the queens of all solutions stand.

use super::pictures::Numbered;
use super::{Anchor, Color, Font, Pen, drawable};
use crate::board::{Base, Puzzle};
use crate::count::SquareCounts;
use crate::error::Result;

/// How strong the color of the rarest square is, so that it differs from an unused one.
const FAINTEST: f64 = 0.06;
const LEGEND_WIDTH: f64 = 240.0;
const LEGEND_HEIGHT: f64 = 12.0;
const LEGEND_SHADES: u32 = 24;

/// Draws the counts of a board of side 256 or less: the more solutions, the stronger the color.
///
/// A square that no solution uses is crossed out, and one that all use has a queen. The legend
/// gives the share of the solutions at both ends of the scale, and a square's tooltip its count.
///
/// ```
/// use queens::{draw, format::Base};
///
/// let svg = draw::heat_map(&queens::count_by_square(8)?, Base::Zero)?;
/// assert!(svg.contains("(0,3): 18") && svg.contains("19.57%"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn heat_map(counts: &SquareCounts, base: Base) -> Result<String> {
    let (size, total) = (counts.size(), counts.total());
    drawable(size)?;
    let varies = |count: &u128| (1..total).contains(count);
    let varying = || counts.squares().map(|(_, count)| count).filter(varies);
    let scale = varying().min().zip(varying().max());
    let wash =
        |along: f64| Color::Accent.translucent(FAINTEST + (1.0 - FAINTEST) * along, Color::Paper);
    let caption = match total {
        0 => "no solution".to_owned(),
        1 => "the only solution".to_owned(),
        _ => format!("share of the {total} solutions with a queen there"),
    };
    let mut picture = Numbered::on(&Puzzle::new(size), base, &caption, |squares| {
        squares.clear();
        let unused = counts.squares().filter(|&(_, count)| count == 0);
        squares.crosses(unused.map(|(square, _)| square), Color::Rule);
        for (square, count) in counts.squares().filter(|&(_, count)| count > 0) {
            match scale.filter(|_| varies(&count)) {
                Some((least, most)) => {
                    let along = (count - least) as f64 / (most - least).max(1) as f64;
                    squares.wash(
                        square,
                        &wash(along),
                        &format!("{}: {count}", base.square(square)),
                    );
                }
                None => squares.queen(square, Color::Ink),
            }
        }
    });
    if let Some((least, most)) = scale {
        let (left, top) = (((picture.width - LEGEND_WIDTH) / 2.0).floor(), picture.height - 8.0);
        let (canvas, width) = (&mut picture.canvas, LEGEND_WIDTH / f64::from(LEGEND_SHADES));
        for shade in (0..LEGEND_SHADES).map(f64::from) {
            let along = if least < most { shade / f64::from(LEGEND_SHADES - 1) } else { 0.0 };
            canvas.wash((left + shade * width, top), width, LEGEND_HEIGHT, &wash(along), "");
        }
        canvas.rect((left, top), LEGEND_WIDTH, LEGEND_HEIGHT, Pen::new(Color::Rule, 1.0));
        for (count, x, anchor) in
            [(least, left, Anchor::Start), (most, left + LEGEND_WIDTH, Anchor::End)]
        {
            let share = format!("{:.2}%", 100.0 * count as f64 / total as f64);
            canvas.text((x, top + 25.0), share, Font::new(Color::Muted, 12.0, anchor));
        }
        picture.height += 40.0;
    }
    Ok(picture.finish(&format!("A heat map of a {size} by {size} board: {caption}")))
}
