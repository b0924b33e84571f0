//! The colors and the pieces. A picture has the light colors, and a browser may swap in the dark.

use std::fmt;

use super::region_color;

/// A color by its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Color {
    /// The background, which every picture brings along so that any page can hold it.
    Paper,
    /// Text and pieces.
    Ink,
    /// Labels and other things of second rank.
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
    /// The region of this number, in either theme.
    Region(u32),
}

/// Each color's class name, and its value in the light and the dark theme.
const PALETTE: [(Color, &str, [&str; 2]); 9] = [
    (Color::Paper, "paper", ["#fffdf8", "#16191f"]),
    (Color::Ink, "ink", ["#1f2430", "#f4efe4"]),
    (Color::Muted, "muted", ["#666b76", "#a3aab8"]),
    (Color::Rule, "rule", ["#b5ab98", "#5b6578"]),
    (Color::LightSquare, "light", ["#f5eddc", "#3b4455"]),
    (Color::DarkSquare, "dark", ["#d9c7a3", "#29303d"]),
    (Color::Accent, "accent", ["#1d5fb8", "#82b8ff"]),
    (Color::Good, "good", ["#1c7547", "#6fd6a0"]),
    (Color::Bad, "bad", ["#bf2a22", "#ff8f80"]),
];

/// The attributes that `fill` or `stroke` a shape.
pub(super) struct Paint {
    pub(super) property: &'static str,
    pub(super) color: Color,
    /// Whether it has a class, by which the dark theme finds it.
    pub(super) is_themed: bool,
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let property = self.property;
        if let Color::Region(region) = self.color {
            let [red, green, blue] = region_color(region);
            return write!(f, r##"{property}="#{red:02x}{green:02x}{blue:02x}""##);
        }
        for (_, name, [light, _]) in PALETTE.iter().filter(|row| row.0 == self.color) {
            if self.is_themed {
                write!(f, r#"class="{}-{name}" "#, &property[..1])?;
            }
            write!(f, r#"{property}="{light}""#)?;
        }
        Ok(())
    }
}

/// The dark theme, in which classes `f-NAME` fill and `s-NAME` stroke.
///
/// A picture pasted into a page shares that page's styles, so every rule stays under `.queens`.
pub(super) fn style() -> String {
    let rules = PALETTE.map(|(_, name, [_, dark])| {
        format!(".queens .f-{name}{{fill:{dark}}}.queens .s-{name}{{stroke:{dark}}}")
    });
    format!("@media (prefers-color-scheme:dark){{{}}}", rules.concat())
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
