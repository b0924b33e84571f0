//! Text that may be a row of a grid, in any glyphs.

use super::cut::{QUOTES, integer_in, is_among, items};
use super::found::Subject;
use super::run::Run;
use super::squares::chess_square;

#[derive(Default)]
pub struct Row {
    /// A glyph for each cell. A number or letter before the row is a cell too, since only the rows
    /// around it show whether it is a label.
    pub cells: String,
    pub width: usize,
    /// The value of such a first cell, and whether the last cell repeats it.
    pub label: Option<(i64, bool)>,
    /// Whether separators part its cells, so that the next line may hold more of them.
    pub is_spaced: bool,
    pub has_bars: bool,
}

impl Subject {
    /// The glyph that stands for a character's whole family.
    pub fn glyph(self, symbol: char) -> char {
        match (self, symbol) {
            (_, ' ' | '□' | '◻' | '⬜' | '☐') => '.',
            (Self::Position, '♔'..='♟') => {
                b"KQRBNPkqrbnp"[symbol as usize - '♔' as usize].into()
            }
            (Self::Position, _) => symbol,
            (_, 'q' | '♛' | '♕' | '👑' | '👸' | '后' | '皇') => 'Q',
            (_, 'X' | 'O') => symbol.to_ascii_lowercase(),
            (_, '2'..='9') => '1',
            _ => symbol,
        }
    }

    /// Whether these glyphs have fixed meanings. A board may be drawn in others too.
    pub fn knows(self, text: &str) -> bool {
        let own = ["x+01@■●★⬛○o", "x", "KRBNPkqrbnp"][self as usize];
        text.chars().map(|it| self.glyph(it)).all(|it| "._-Q*#…".contains(it) || own.contains(it))
    }
}

impl Row {
    /// The fast path, for nothing but `.` and `Q`.
    pub fn plain(text: &str) -> Option<Self> {
        let is_plain = text.bytes().fold(text.len() > 1, |all, it| all & matches!(it, b'.' | b'Q'));
        is_plain.then(|| Self { cells: text.into(), width: text.len(), ..Self::default() })
    }

    /// A row of a matrix: all 0 and 1, or all 0 but for a label and one queen.
    pub fn of_numbers(run: &Run) -> Option<Self> {
        let (values, label) = (&run.values, Some((run.values[0].into(), false)));
        let is_sparse =
            || values.len() > 3 && values[1..].iter().filter(|&&it| it != 0).count() < 2;
        let is_row = run.least.0 >= 0 && (run.largest.0 <= 1 || run.least.0 == 0 && is_sparse());
        let cells = values.iter().map(|&value| if value == 0 { '.' } else { '1' });
        is_row.then(|| Self {
            cells: cells.collect(),
            width: values.len(),
            label,
            is_spaced: true,
            has_bars: false,
        })
    }

    /// A word such as `0100`.
    pub fn of_bits(word: &str) -> Option<Self> {
        let row = || Self { cells: word.replace('0', "."), width: word.len(), ..Self::default() };
        word.bytes().all(|byte| matches!(byte, b'0' | b'1')).then(row)
    }

    /// A line such as `[ ][Q][ ][ ]`, with brackets around each cell.
    pub fn boxed(line: &str, subject: Subject) -> Option<Self> {
        let boxes = line.trim().strip_suffix([']', ')'])?.split([']', ')']);
        let inside =
            boxes.map(|it| Some(it.split_once(['[', '('])?.1.trim()).filter(|it| is_short(it, 1)));
        let words: Vec<_> = inside.collect::<Option<_>>()?;
        Self::of_words(&words, subject).filter(|row| row.width > 2)
    }

    /// A row whose words are each one cell, or else stretches of cells, with or without labels.
    fn of_words(words: &[&str], subject: Subject) -> Option<Self> {
        let value = label_value(words.first()?).filter(|_| words.len() > 1);
        let label = value.map(|value| (value, words.len() > 2 && words.last() == words.first()));
        let spaced = words.iter().map(|word| cell(word, words.len() > 3, subject));
        let cells = spaced.collect::<Option<String>>().or_else(|| {
            let (left, right) = label.map_or((0, 0), |(_, twice)| (1, usize::from(twice)));
            let inside = &words[left..words.len() - right];
            let is_even = inside.iter().all(|it| it.chars().count() == inside[0].chars().count());
            let cells =
                inside.iter().map(|word| packed(word, subject)).collect::<Option<String>>()?;
            let is_row = is_even || inside.iter().any(|word| word.contains('…'));
            is_row.then(|| "1".repeat(left) + &cells + &"1".repeat(right))
        })?;
        let width = cells.chars().count();
        is_drawn(words, subject).then_some(Self {
            cells,
            width,
            label,
            is_spaced: width == words.len(),
            has_bars: false,
        })
    }

    /// Whether it is a line such as `-----`, which may be drawn between rows or grids.
    pub fn is_rule(&self) -> bool {
        self.width > 2 && "-_*#".chars().any(|glyph| self.cells.chars().all(|it| it == glyph))
    }
}

/// The rows of some text between brackets or line ends, each with the slice that it starts at: one
/// row, or one for each word of `.Q.. ...Q Q... ..Q.` or each string of a list.
pub fn rows(text: &str, subject: Subject, in_list: bool) -> Option<Vec<(&str, Row)>> {
    let mut between = text.split(QUOTES).step_by(2);
    let is_quoted = text.contains(QUOTES) && between.all(|it| items(it).next().is_none());
    let words: Vec<_> = match is_quoted {
        true => text.split(QUOTES).skip(1).step_by(2).collect(),
        false => fields(text).unwrap_or_else(|| items(text).collect()),
    };
    let length = |word: &&str| word.chars().count() + 2 * word.matches('…').count();
    let are_cells = words.iter().all(|word| cell(word, words.len() > 3, subject).is_some());
    let is_pair = words.len() == 2 && words.iter().all(|word| integer_in(word).is_some());
    let is_square = !is_pair && Some(words.len()) == words.iter().map(length).min();
    let is_listed = is_quoted || in_list && integer_in(words.first()?).is_none();
    if are_cells || !is_square && !is_listed {
        let row = Row { has_bars: text.contains('|'), ..Row::of_words(&words, subject)? };
        return Some(vec![(words[0], row)]);
    }
    let row = |word: &str| {
        let row = Row::plain(word).or_else(|| Row::of_bits(word).filter(|row| row.width > 1));
        // The spaces of `" Q  "` are squares, and those of `". Q . ."` are not.
        let parts = || if is_short(word.trim(), 1) { vec![word] } else { items(word).collect() };
        row.or_else(|| Some(Row { is_spaced: false, ..Row::of_words(&parts(), subject)? }))
    };
    words.into_iter().map(|word| Some((word, row(word)?))).collect()
}

/// The rows in a line that has words too: those after a label, or else the longest stretch of
/// cells, if it shows a queen among empty squares.
pub fn rows_among_words(text: &str, subject: Subject) -> Option<Vec<(&str, Row)>> {
    let labelled = text.rsplit_once([':', '=']).and_then(|it| rows(it.1, subject, false));
    labelled.filter(|rows| rows.iter().all(|(_, row)| row.width > 1 || row.cells == "Q")).or_else(
        || {
            let words = Vec::from_iter(items(text));
            let stretches = words.split(|word| !subject.knows(word));
            let row = Row::of_words(stretches.max_by_key(|it| it.concat().len())?, subject)?;
            let empty = row.cells.matches(['.', '_', '-', '*', '#', '0']).count();
            (empty > 2 && row.cells.contains('Q')).then(|| vec![(text, row)])
        },
    )
}

/// The cells of a row of a table, as in `| |Q| | |` or `,Q,,`, where a blank is an empty square.
fn fields(text: &str) -> Option<Vec<&str>> {
    let (text, bars) = (text.trim(), text.matches('|').count());
    let inside = text.strip_prefix('|').unwrap_or(text);
    let inside = inside.strip_suffix('|').filter(|_| !text.starts_with('Q')).unwrap_or(inside);
    let fields = Vec::from_iter(inside.split(['|', ',', ';']).map(str::trim));
    let has_blanks = fields.iter().filter(|field| field.is_empty()).count() > 1
        && !fields.iter().skip(1).any(|field| is_among(field, "_ . - 0"));
    let is_table =
        if bars > 2 { has_blanks || text.starts_with('|') } else { has_blanks && bars == 0 };
    (is_table && !fields.iter().any(|field| field.contains(' '))).then_some(fields)
}

/// The glyph of a word that is one cell: `Q` or `True`, or among `many` others `Q3`, `12` or `###`.
fn cell(word: &str, many: bool, subject: Subject) -> Option<char> {
    let mut glyphs = word.chars().map(|symbol| subject.glyph(symbol));
    match word {
        _ if is_short(word, 1) && word != "…" => glyphs.next().or(Some('.')),
        _ if is_among(word, "false #f none null nil") => Some('.'),
        _ if is_among(word, "true #t") => Some('1'),
        _ if !many || !is_short(word, 3) || word.contains('…') => None,
        _ if glyphs.clone().any(|glyph| glyph == 'Q') && !word.contains(char::is_lowercase) => {
            Some('Q')
        }
        _ if label_value(word).is_some() => Some('1'),
        _ => packed(word, subject)?.chars().next(),
    }
}

/// The glyphs of a word in which each character is a cell, unless it is a number or prose.
fn packed(word: &str, subject: Subject) -> Option<String> {
    let cells = String::from_iter(word.replace('…', "...").chars().map(|it| subject.glyph(it)));
    let commonest = || cells.chars().take(3).map(|glyph| cells.matches(glyph).count()).max();
    let least = if cells.contains(char::is_alphanumeric) { 2 } else { 3 };
    let is_drawn = subject.knows(word) || commonest()? * least > cells.chars().count();
    let is_number = word.parse::<f64>().is_ok() || word.contains(|c| ('2'..='9').contains(&c));
    (is_drawn && !is_number && !word.contains([':', '=', '/'])).then_some(cells)
}

/// Whether words are a drawing, and not `n = 4`, or numbers or chess squares with a stray glyph.
fn is_drawn(words: &[&str], subject: Subject) -> bool {
    let is_statement = matches!(words, [joint, value] | [_, joint, value]
        if integer_in(value).is_some() && !subject.knows(joint))
        || matches!(words, [_, "=" | ":"]);
    let mut numbers = Vec::from_iter(words.iter().filter_map(|word| integer_in(word)));
    numbers.sort_unstable();
    numbers.dedup();
    let is_data = |word: &str| {
        word.parse::<f64>().is_ok()
            || chess_square(word).is_some()
            || is_among(word, " none null nil")
    };
    let is_blank = words.len() > 2 && words[1..].iter().all(|word| word.is_empty());
    numbers.len() < 3 && !is_statement && (is_blank || !words.iter().all(|word| is_data(word)))
}

/// The number of a row, as in `3`, `3)`, `R3` or `c`.
fn label_value(word: &str) -> Option<i64> {
    match word.trim_end_matches(['.', ')']).as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() && letter != b'Q' => Some(letter.into()),
        _ => word.trim_matches(['.', ')', 'R', 'r']).parse::<u16>().ok().map(i64::from),
    }
}

fn is_short(word: &str, most: usize) -> bool {
    word.chars().nth(most).is_none()
}
