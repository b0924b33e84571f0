//! Pictures on the pages of a PDF.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref};
use resvg::tiny_skia::{PathSegment, Point};
use resvg::usvg::{FillRule, Group, Node, Paint, Path, Tree};

use super::lettering::shapes;
use super::picture::Picture;
use crate::board::Rgb;
use crate::draw::board::{Anchor, Canvas, Color, Font};
use crate::error::Result;

/// A4, in points. The margins keep everything within a page of US Letter too.
const PAGE: (f32, f32) = (595.0, 842.0);
const MARGIN: (f32, f32) = (40.0, 64.0);
/// The room inside the margins.
const ROOM: (f32, f32) = (PAGE.0 - 2.0 * MARGIN.0, PAGE.1 - 2.0 * MARGIN.1);
/// The points that a pixel takes, unless a picture must shrink to fit.
const PIXEL: f32 = 0.75;

/// Converts a picture of this module to PDF, in the light colors on white A4 pages. It needs the
/// `cli` feature.
///
/// The boards of a sheet, and hints, fill as many pages as they need. Any other picture takes one.
///
/// ```
/// use queens::{Puzzle, draw, format::Base};
///
/// let pdf = draw::to_pdf(&draw::puzzle(&Puzzle::new(8), Base::Zero)?)?;
/// assert!(pdf.starts_with(b"%PDF-"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn to_pdf(svg: &str) -> Result<Vec<u8>> {
    let mut pages = Pages::default();
    pages.add("", svg, None)?;
    Ok(pages.finish())
}

/// The compressed drawing commands of each page.
#[derive(Default)]
pub(in crate::draw) struct Pages(Vec<Vec<u8>>);

impl Pages {
    /// Adds a picture on new pages, each under this heading. `across` is the number of its parts,
    /// such as boards, in each row. By default that is as many as fit at their own size.
    pub(in crate::draw) fn add(
        &mut self,
        heading: &str,
        svg: &str,
        across: Option<usize>,
    ) -> Result<()> {
        let tree = shapes(&Picture::parse(svg)?)?;
        let parts = parts(&tree).into_iter();
        let parts =
            Vec::from_iter(parts.filter_map(|it| Some((it, it.abs_stroke_bounding_box()?))));
        let boxes = || parts.iter().map(|(_, bounds)| bounds);
        let width = boxes().map(|it| it.width()).fold(1.0, f32::max);
        let height = boxes().map(|it| it.height()).fold(1.0, f32::max);
        let gap = if parts.len() > 1 { 0.08 * width } else { 0.0 };
        let fitting = ((ROOM.0 / PIXEL + gap) / (width + gap)).round() as usize;
        let columns = across.unwrap_or(fitting).min(parts.len()).max(1);
        let row_width = columns as f32 * (width + gap) - gap;
        let scale = (ROOM.0 / row_width).min(ROOM.1 / height).min(1.0);
        // One more row is worth a little shrinking.
        let rows = ((ROOM.1 / scale + gap) / (height + gap)).round() as usize;
        let rows = rows.min(parts.len().div_ceil(columns)).max(1);
        let scale = scale.min(ROOM.1 / (rows as f32 * (height + gap) - gap));
        for parts in parts.chunks(rows * columns) {
            let mut page = Content::new();
            // A picture's y points down.
            page.transform([1.0, 0.0, 0.0, -1.0, 0.0, PAGE.1]);
            page.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
            if !heading.is_empty() {
                paint(&mut page, shapes(&Picture::parse(&self.header(heading))?)?.root());
            }
            for (index, (part, own)) in parts.iter().enumerate() {
                let left = (index % columns) as f32 * (width + gap) + (width - own.width()) / 2.0;
                let x = PAGE.0 / 2.0 + scale * (left - row_width / 2.0 - own.left());
                let y = MARGIN.1 + scale * ((index / columns) as f32 * (height + gap) - own.top());
                paint(page.save_state().transform([scale, 0.0, 0.0, scale, x, y]), part);
                page.restore_state();
            }
            self.0.push(compress_to_vec_zlib(&page.finish(), 6));
        }
        Ok(())
    }

    /// A picture of the next page with nothing but its heading and number.
    fn header(&self, heading: &str) -> String {
        let (mut canvas, (width, height)) = (Canvas::default(), (PAGE.0.into(), PAGE.1.into()));
        let font = Font::new(Color::Muted, 9.0, Anchor::Middle);
        canvas.text((width / 2.0, f64::from(MARGIN.1) - 22.0), heading, font);
        canvas.text((width / 2.0, f64::from(PAGE.1 - MARGIN.1) + 22.0), self.0.len() + 1, font);
        canvas.finish(width, height, heading)
    }

    pub(in crate::draw) fn finish(self) -> Vec<u8> {
        let (catalog, all_pages) = (Ref::new(1), Ref::new(2));
        // Each page is an object, and its content the next.
        let pages = (3..).step_by(2).map(Ref::new).take(self.0.len());
        let mut pdf = Pdf::new();
        pdf.catalog(catalog).pages(all_pages);
        pdf.pages(all_pages).kids(pages.clone()).count(self.0.len() as i32);
        for (id, content) in pages.zip(&self.0) {
            let mut page = pdf.page(id);
            page.parent(all_pages).media_box(Rect::new(0.0, 0.0, PAGE.0, PAGE.1));
            page.contents(id.next()).resources();
            page.finish();
            pdf.stream(id.next(), content).filter(Filter::FlateDecode);
        }
        pdf.finish()
    }
}

/// The parts that a page may break between, or else the whole picture.
fn parts(tree: &Tree) -> Vec<&Group> {
    let parts = Vec::from_iter(tree.root().children().iter().filter_map(|node| match node {
        Node::Group(group) if group.id().starts_with("queens-part") => Some(&**group),
        _ => None,
    }));
    if parts.is_empty() { vec![tree.root()] } else { parts }
}

fn paint(page: &mut Content, group: &Group) {
    for node in group.children() {
        match node {
            Node::Group(group) => paint(page, group),
            Node::Path(path) => paint_path(page, path),
            _ => {}
        }
    }
}

/// The canvas either fills a path or strokes it, in one color.
fn paint_path(page: &mut Content, path: &Path) {
    let to = path.abs_transform();
    page.save_state().transform([to.sx, to.ky, to.kx, to.sy, to.tx, to.ty]);
    if let Some(stroke) = path.stroke() {
        let [red, green, blue] = channels(stroke.paint());
        page.set_stroke_rgb(red, green, blue).set_line_width(stroke.width().get());
        page.set_dash_pattern(stroke.dasharray().into_iter().flatten().copied(), 0.0);
        trace(page, path).stroke();
    } else if let Some(fill) = path.fill() {
        let [red, green, blue] = channels(fill.paint());
        trace(page.set_fill_rgb(red, green, blue), path);
        match fill.rule() {
            FillRule::EvenOdd => page.fill_even_odd(),
            FillRule::NonZero => page.fill_nonzero(),
        };
    }
    page.restore_state();
}

/// Red, green and blue from 0 to 1. The picture's background is left white, to save ink.
fn channels(paint: &Paint) -> [f32; 3] {
    let Paint::Color(color) = paint else { return [0.0; 3] };
    let color = Rgb([color.red, color.green, color.blue]);
    if color == Color::Paper.light() { [1.0; 3] } else { color.0.map(|it| f32::from(it) / 255.0) }
}

fn trace<'a>(page: &'a mut Content, path: &Path) -> &'a mut Content {
    let mut last = Point::zero();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => page.move_to(to.x, to.y),
            PathSegment::LineTo(to) => page.line_to(to.x, to.y),
            PathSegment::CubicTo(a, b, to) => page.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::QuadTo(control, to) => {
                // PDF has only cubic curves.
                let near =
                    |end: Point| ((end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0);
                let (a, b) = (near(last), near(to));
                page.cubic_to(a.0, a.1, b.0, b.1, to.x, to.y)
            }
            PathSegment::Close => page.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(.., to) = segment
        {
            last = to;
        }
    }
    page
}
