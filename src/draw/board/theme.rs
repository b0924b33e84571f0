//! The colors and the pieces. A picture has the light colors, and a browser may swap in the dark.

use std::fmt::{self, Display};

use crate::board::Rgb;

/// A color by its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Color {
    /// The background, which every picture brings along so that any page can hold it.
    Paper,
    /// Text and pieces.
    Ink,
    /// Labels and other secondary things.
    Muted,
    /// Frames, axes and grid lines.
    Rule,
    LightSquare,
    DarkSquare,
    /// What the eye should find first.
    Accent,
    /// Solutions.
    Good,
    /// Attacks and dead ends.
    Bad,
    /// A region's own color, in either theme.
    Region(Rgb),
}

/// Each color's class name, and its value in the light and the dark theme.
const PALETTE: [(Color, &str, [u32; 2]); 9] = [
    (Color::Paper, "paper", [0xfffdf8, 0x16191f]),
    (Color::Ink, "ink", [0x1f2430, 0xf4efe4]),
    (Color::Muted, "muted", [0x666b76, 0xa3aab8]),
    (Color::Rule, "rule", [0xb5ab98, 0x5b6578]),
    (Color::LightSquare, "light", [0xf5eddc, 0x3b4455]),
    (Color::DarkSquare, "dark", [0xd9c7a3, 0x29303d]),
    (Color::Accent, "accent", [0x1d5fb8, 0x82b8ff]),
    (Color::Good, "good", [0x1c7547, 0x6fd6a0]),
    (Color::Bad, "bad", [0xbf2a22, 0xff8f80]),
];

impl Color {
    /// Its value in the light theme.
    pub(in crate::draw) fn light(self) -> Rgb {
        match self {
            Self::Region(color) => color,
            _ => Rgb::from_hex(self.row().expect("every role has a row").2[0]),
        }
    }

    /// The attributes that `fill` or `stroke` a shape in this color. If it `is_themed` they include
    /// a class, by which the dark theme finds it.
    pub(super) fn attributes(self, property: &'static str, is_themed: bool) -> impl Display {
        fmt::from_fn(move |f| {
            if let Some((_, name, _)) = self.row().filter(|_| is_themed) {
                write!(f, r#"class="{}-{name}" "#, &property[..1])?;
            }
            write!(f, r#"{property}="{}""#, self.light())
        })
    }

    /// The attributes that fill a shape with this color at a `strength` from 0 to 1. For the light
    /// theme it is blended here with the `ground` under the shape. For the dark theme the browser
    /// blends it, by `fill-opacity`.
    pub(super) fn translucent(self, strength: f64, ground: Self) -> String {
        let name = self.row().map_or("", |row| row.1);
        let mixed = ground.light().mix(self.light(), strength);
        format!(r#"class="f-{name} wash" style="--strength:{strength:.3}" fill="{mixed}""#)
    }

    fn row(self) -> Option<&'static (Self, &'static str, [u32; 2])> {
        PALETTE.iter().find(|row| row.0 == self)
    }
}

/// The role of a light color, such as "ink" for `0x1f2430`.
#[cfg(feature = "cli")]
pub(crate) fn role_of(light: u32) -> Option<&'static str> {
    PALETTE.iter().find(|(_, _, values)| values[0] == light).map(|&(_, name, _)| name)
}

/// What only browsers need: a second choice of font, and the dark theme, in which classes `f-NAME`
/// fill and `s-NAME` stroke.
///
/// A picture pasted into a page shares that page's styles, so every rule stays under `.queens`.
pub(super) fn style() -> String {
    let rules = PALETTE.map(|(_, name, [_, dark])| {
        format!(".queens .f-{name}{{fill:#{dark:06x}}}.queens .s-{name}{{stroke:#{dark:06x}}}")
    });
    format!(
        ".queens text{{font-family:\"DejaVu Sans\",sans-serif}}\n\
         @media (prefers-color-scheme:dark){{{}.queens .wash{{fill-opacity:var(--strength)}}}}",
        rules.concat()
    )
}

/// The pieces, each within a unit square. They are paths, so they need no chess font.
pub(super) const PIECES: &str = concat!(
    r#"<path id="queens-queen" transform="scale(.01)" d=""#,
    // The crown, its five pearls, and the foot.
    "M29 71L16 35L34 53L32 26L44 50L50 22L56 50L68 26L66 53L84 35L71 71Z",
    "M11 34a5 5 0 0 1 10 0a5 5 0 0 1-10 0M27 25a5 5 0 0 1 10 0a5 5 0 0 1-10 0",
    "M45 21a5 5 0 0 1 10 0a5 5 0 0 1-10 0M63 25a5 5 0 0 1 10 0a5 5 0 0 1-10 0",
    "M79 34a5 5 0 0 1 10 0a5 5 0 0 1-10 0",
    "M29 75h42a4.5 4.5 0 0 1 0 9h-42a4.5 4.5 0 0 1 0-9Z",
    "\"/>\n",
    r#"<path id="queens-king" transform="scale(.01)" d=""#,
    // The cross, the crown with its two hollows, and the foot.
    "M46 11h8v8h8v7h-8v20h-8v-20h-8v-7h8Z",
    "M50 42C60 29 85 32 84 50C83 60 73 63 71 71H29C27 63 17 60 16 50C15 32 40 29 50 42Z",
    "M55 62C62 62 73 56 73 49C73 40 55 42 55 62ZM45 62C45 42 27 40 27 49C27 56 38 62 45 62Z",
    "M29 75h42a4.5 4.5 0 0 1 0 9h-42a4.5 4.5 0 0 1 0-9Z",
    "\"/>",
);
