//! A small SVG writer. Coordinates are pixels from the top left, and all text is escaped.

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

/// Which part of a text lies at its x.
#[derive(Clone, Copy, Debug)]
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
}

impl Font {
    pub(crate) const fn new(color: Color, size: f64, anchor: Anchor) -> Self {
        Self { color, size, anchor, bold: false }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

/// A picture being drawn, back to front. Its size is given last, when it is known.
#[derive(Debug, Default)]
pub(crate) struct Canvas {
    body: String,
}

impl Canvas {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// A filled rectangle, from its top left corner.
    pub(crate) fn rect(&mut self, (x, y): Point, width: f64, height: f64, color: Color) {
        let [x, y, width, height] = [x, y, width, height].map(Number);
        self.element(format_args!(
            r#"<rect class="f-{color}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        ));
    }

    /// A rectangle in the accent color at a strength from 0 to 1, with a tooltip unless it is empty.
    pub(super) fn shade(
        &mut self,
        (x, y): Point,
        width: f64,
        height: f64,
        strength: f64,
        tip: &str,
    ) {
        let [x, y, width, height, opacity] = [x, y, width, height, strength].map(Number);
        let tip =
            if tip.is_empty() { String::new() } else { format!("<title>{}</title>", Escaped(tip)) };
        self.element(format_args!(
            r#"<rect class="f-{}" opacity="{opacity}" x="{x}" y="{y}" width="{width}" height="{height}">{tip}</rect>"#,
            Color::Accent
        ));
    }

    /// The outline of a rectangle, from its top left corner.
    pub(crate) fn frame(&mut self, (x, y): Point, width: f64, height: f64, pen: Pen) {
        let [x, y, width, height] = [x, y, width, height].map(Number);
        self.element(format_args!(
            r#"<rect {pen} x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        ));
    }

    /// A filled circle.
    pub(crate) fn dot(&mut self, (x, y): Point, radius: f64, color: Color) {
        let [x, y, radius] = [x, y, radius].map(Number);
        self.element(format_args!(r#"<circle class="f-{color}" cx="{x}" cy="{y}" r="{radius}"/>"#));
    }

    /// The outline of a circle.
    pub(crate) fn ring(&mut self, (x, y): Point, radius: f64, pen: Pen) {
        let [x, y, radius] = [x, y, radius].map(Number);
        self.element(format_args!(r#"<circle {pen} cx="{x}" cy="{y}" r="{radius}"/>"#));
    }

    /// Straight lines from each point to the next.
    pub(crate) fn line(&mut self, points: impl IntoIterator<Item = Point>, pen: Pen) {
        let points: Vec<_> =
            points.into_iter().map(|(x, y)| format!("{} {}", Number(x), Number(y))).collect();
        if !points.is_empty() {
            self.path(format_args!("M{}", points.join("L")), pen);
        }
    }

    /// Any line, in SVG's path syntax.
    pub(crate) fn path(&mut self, path: impl Display, pen: Pen) {
        self.element(format_args!(r#"<path {pen} d="{}"/>"#, Escaped(path)));
    }

    /// One line of text, centered vertically on the point.
    pub(crate) fn text(&mut self, (x, y): Point, text: impl Display, font: Font) {
        let (x, y) = (Number(x), Number(y + 0.35 * font.size));
        self.element(format_args!(r#"<text {font} x="{x}" y="{y}">{}</text>"#, Escaped(text)));
    }

    /// The whole document. The title is what a screen reader says.
    pub(crate) fn finish(self, width: f64, height: f64, title: impl Display) -> String {
        let (width, height, title) = (width.ceil(), height.ceil(), Escaped(title));
        let (style, pieces, body) = (theme::style(), theme::PIECES, self.body);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"queens\" role=\"img\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"system-ui,sans-serif\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\">\n\
             <title>{title}</title>\n<style>\n{style}\n</style>\n<defs>\n{pieces}\n</defs>\n\
             <rect class=\"f-paper\" width=\"{width}\" height=\"{height}\" rx=\"8\"/>\n\
             {body}</svg>\n"
        )
    }

    pub(super) fn element(&mut self, markup: fmt::Arguments<'_>) {
        writeln!(self.body, "{markup}").expect("a string takes any text");
    }
}

impl Display for Pen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"class="s-{}" fill="none" stroke-width="{}""#, self.color, Number(self.width))?;
        if self.dashed {
            write!(f, r#" stroke-dasharray="{}""#, Number(3.0 * self.width))?;
        }
        Ok(())
    }
}

impl Display for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let anchor = ["start", "middle", "end"][self.anchor as usize];
        let weight = if self.bold { r#" font-weight="600""# } else { "" };
        let (color, size) = (self.color, Number(self.size));
        write!(f, r#"class="f-{color}" font-size="{size}" text-anchor="{anchor}"{weight}"#)
    }
}

/// A coordinate with no more digits than the eye can use.
pub(super) struct Number(pub(super) f64);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 1000.0).round() / 1000.0)
    }
}

/// Text that stays text in an element or an attribute.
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
        let mut canvas = Canvas::new();
        canvas.text((0.0, 0.0), hostile, Font::new(Color::Ink, 12.0, Anchor::Start));
        let svg = canvas.finish(10.0, 10.0, hostile);
        let document = roxmltree::Document::parse(&svg).unwrap();
        for tag in ["text", "title"] {
            let node = document.descendants().find(|node| node.has_tag_name(tag)).unwrap();
            assert_eq!(node.text(), Some("</text><script>\"& 皇后"));
        }
    }
}
