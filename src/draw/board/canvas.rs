//! A small SVG writer. Coordinates are pixels from the top left, and all text is escaped.
//!
//! It uses only the SVG that every converter supports: styles are attributes, and nothing is
//! inherited but the font. The strictest is ImageMagick, which outlines every shape unless told
//! not to, supports neither font lists nor opacity, and draws a `rect` of 1 by 1 as a point.

use std::fmt::{self, Display, Write};

use super::theme::{self, Color};

/// x and y.
pub(crate) type Point = (f64, f64);

/// How a line is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    color: Color,
    width: f64,
    dashed: bool,
}

impl Pen {
    pub(crate) const fn new(color: Color, width: f64) -> Self {
        Self { color, width, dashed: false }
    }

    pub(crate) const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

/// How a shape is painted: a [`Color`] fills it, and a [`Pen`] outlines it.
pub(crate) trait Paint {
    /// Its attributes. Unless it `is_themed`, it keeps its light color in the dark theme.
    fn paint(self, is_themed: bool) -> impl Display;
}

impl Paint for Color {
    fn paint(self, is_themed: bool) -> impl Display {
        self.attributes("fill", is_themed)
    }
}

impl Paint for Pen {
    fn paint(self, is_themed: bool) -> impl Display {
        let color = self.color.attributes("stroke", is_themed);
        let (width, dash) = (Number(self.width), Number(3.0 * self.width));
        let dashes = self.dashed.then(|| format!(r#" stroke-dasharray="{dash} {dash}""#));
        let dashes = dashes.unwrap_or_default();
        format!(
            r#"{color} fill="none" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"{dashes}"#
        )
    }
}

/// Which part of a text lies at its x.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// How a text is set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    color: Color,
    size: f64,
    anchor: Anchor,
    bold: bool,
    /// The letter that stands in for a region's label in a format that cannot show it.
    pub(super) stand_in: Option<char>,
}

impl Font {
    pub(crate) const fn new(color: Color, size: f64, anchor: Anchor) -> Self {
        Self { color, size, anchor, bold: false, stand_in: None }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

/// A picture being drawn, back to front. Its size is given last, when it is known.
#[derive(Debug, Default)]
pub(crate) struct Canvas {
    body: String,
    /// Whether what is drawn now ignores the dark theme. Marks on regions must, since the regions'
    /// colors are the same in both themes.
    pub(super) stays_light: bool,
}

impl Canvas {
    /// A rectangle, from its top left corner.
    pub(crate) fn rect(&mut self, (x, y): Point, width: f64, height: f64, style: impl Paint) {
        let [x, y, width, height] = [x, y, width, height].map(Number);
        let paint = style.paint(!self.stays_light);
        self.element(format_args!(
            r#"<rect {paint} x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        ));
    }

    /// A rectangle in a [translucent](Color::translucent) color, with `tip` as its tooltip unless
    /// that is empty.
    pub(super) fn wash(&mut self, (x, y): Point, width: f64, height: f64, wash: &str, tip: &str) {
        let [x, y, width, height] = [x, y, width, height].map(Number);
        let tip =
            if tip.is_empty() { String::new() } else { format!("<title>{}</title>", Escaped(tip)) };
        self.element(format_args!(
            r#"<path {wash} d="M{x} {y}h{width}v{height}H{x}Z">{tip}</path>"#
        ));
    }

    /// Fills a path, by the even-odd rule.
    pub(super) fn area(&mut self, path: impl Display, color: Color) {
        let fill = color.paint(!self.stays_light);
        self.element(format_args!(r#"<path {fill} fill-rule="evenodd" d="{path}"/>"#));
    }

    pub(crate) fn circle(&mut self, (x, y): Point, radius: f64, style: impl Paint) {
        let [x, y, radius] = [x, y, radius].map(Number);
        let paint = style.paint(!self.stays_light);
        self.element(format_args!(r#"<circle {paint} cx="{x}" cy="{y}" r="{radius}"/>"#));
    }

    /// Straight lines from each point to the next.
    pub(crate) fn line(&mut self, points: impl IntoIterator<Item = Point>, pen: Pen) {
        let points: Vec<_> =
            points.into_iter().map(|(x, y)| format!("{} {}", Number(x), Number(y))).collect();
        if !points.is_empty() {
            self.path(&format!("M{}", points.join("L")), pen);
        }
    }

    /// Any line, in SVG's path syntax. An empty one is left out.
    pub(crate) fn path(&mut self, path: &str, pen: Pen) {
        if !path.is_empty() {
            self.element(format_args!(r#"<path {} d="{path}"/>"#, pen.paint(!self.stays_light)));
        }
    }

    /// One line of text, centered vertically on the point.
    pub(crate) fn text(&mut self, (x, y): Point, text: impl Display, font: Font) {
        let [x, y, size] = [x, y + 0.35 * font.size, font.size].map(Number);
        let fill = font.color.paint(!self.stays_light);
        let anchor: &str = font.anchor.into();
        let weight = if font.bold { r#" font-weight="bold""# } else { "" };
        let text = Escaped(text);
        let letter = font.stand_in.map(|it| format!(r#" data-letter="{}""#, Escaped(it)));
        let letter = letter.unwrap_or_default();
        self.element(format_args!(
            r#"<text {fill} font-size="{size}" text-anchor="{anchor}"{weight}{letter} x="{x}" y="{y}">{text}</text>"#
        ));
    }

    /// Text whose font size is measured in squares, and so is below 1. Converters round or refuse
    /// such a size, so the text is set 50 times as large and scaled down.
    pub(super) fn small_text(&mut self, (x, y): Point, text: impl Display, font: Font) {
        self.group((x, y), 0.02, |it| {
            it.text((0.0, 0.0), text, Font { size: 50.0 * font.size, ..font })
        });
    }

    /// Whatever `draw` adds, with its origin at `corner` and its lengths times `scale`.
    pub(super) fn group(&mut self, corner: Point, scale: f64, draw: impl FnOnce(&mut Self)) {
        let [x, y, scale] = [corner.0, corner.1, scale].map(Number);
        self.element(format_args!(r#"<g transform="translate({x} {y}) scale({scale})">"#));
        draw(self);
        self.element(format_args!("</g>"));
    }

    /// Whatever `draw` adds, as a part that stays whole when the picture is broken into pages.
    pub(super) fn part(&mut self, number: usize, draw: impl FnOnce(&mut Self)) {
        self.element(format_args!(r#"<g id="queens-part-{number}">"#));
        draw(self);
        self.element(format_args!("</g>"));
    }

    /// Another picture, with its top left at `corner`.
    pub(crate) fn insert(&mut self, corner: Point, picture: Self) {
        self.group(corner, 1.0, |it| it.body += &picture.body);
    }

    /// The whole document. The title is what a screen reader says.
    pub(crate) fn finish(self, width: f64, height: f64, title: impl Display) -> String {
        let (width, height, title) = (width.ceil(), height.ceil(), Escaped(title));
        let (style, pieces, paper) = (theme::style(), theme::PIECES, Color::Paper.paint(true));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             class=\"queens\" role=\"img\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans\" stroke=\"none\">\n\
             <title>{title}</title>\n<style>\n{style}\n</style>\n<defs>\n{pieces}\n</defs>\n\
             <rect {paper} width=\"{width}\" height=\"{height}\" rx=\"8\"/>\n{}</svg>\n",
            self.body
        )
    }

    pub(super) fn element(&mut self, markup: fmt::Arguments<'_>) {
        writeln!(self.body, "{markup}").expect("a string takes any text");
    }
}

/// A number that displays with at most three decimals.
pub(crate) struct Number(pub(crate) f64);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 1000.0).round() / 1000.0)
    }
}

/// Displays text with XML escapes, for use in an element or an attribute.
struct Escaped<T>(T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|character| match character {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            // XML has no way to write most of these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let hostile = "</text><script>\"&\u{1}皇后";
        let mut canvas = Canvas::default();
        canvas.text((0.0, 0.0), hostile, Font::new(Color::Ink, 12.0, Anchor::Start));
        let svg = canvas.finish(10.0, 10.0, hostile);
        let document = roxmltree::Document::parse(&svg).unwrap();
        for tag in ["text", "title"] {
            let node = document.descendants().find(|node| node.has_tag_name(tag)).unwrap();
            assert_eq!(node.text(), Some("</text><script>\"& 皇后"));
        }
    }
}
