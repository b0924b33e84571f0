//! Finds the shapes in each line, and follows brackets from one line to the next.

use std::sync::Arc;

use super::cut::{before, first_bracket, is_closer, is_opener, is_separator, items};
use super::found::{Found, Shape, Subject};
use super::json::{Collector, starts_object};
use super::lines::{Piece, Place, excerpt};
use super::options::InputFormat;
use super::row::Row;
use super::run::Run;
use super::segment::Segment;
use super::words::{self, Company, Line};
use super::{decor, limits, plain, sentence};
use crate::error::{Result, TextCause};

#[derive(Default)]
pub struct Scanner {
    subject: Subject,
    /// Whether lists of two numbers are squares, as far as the options say.
    may_be_pairs: bool,
    pub line: Arc<Line>,
    /// The pattern of the latest label before a plain run, and its line.
    label: Vec<u8>,
    labelled: Arc<Line>,
    /// What has been found. The last is held back while the next text `may_go_on` with it.
    found: Vec<Found>,
    may_go_on: bool,
    /// Each open bracket, its place, and whether it has words, so that it may never close: `:(`.
    brackets: Vec<(u8, Place, bool)>,
    /// The latest bracket, if nothing has followed it.
    bare_bracket: Option<u8>,
    object: Option<Collector>,
    shapes: Vec<(Place, Shape)>,
    in_line: bool,
}

impl Scanner {
    pub fn new(subject: Subject, format: Option<InputFormat>) -> Self {
        let may_be_pairs = matches!(format, None | Some(InputFormat::Pairs | InputFormat::Json));
        Self { subject, may_be_pairs, ..Self::default() }
    }

    pub fn take(&mut self, piece: Piece) -> Result<()> {
        let Piece { text, place, ends_line } = piece;
        if std::mem::replace(&mut self.in_line, !ends_line) || self.object.is_some() {
            return self.scan(piece, false);
        }
        if !ends_line || !self.brackets.is_empty() {
            return self.start_line(piece);
        }
        let label = plain::labelled(text);
        let is_known = |it: &(&str, _)| plain::pattern(it.0).eq(self.label.iter().copied());
        let (known, rest) = label.filter(is_known).unwrap_or(("", text));
        match plain::list(rest, place.after(known)) {
            Some((run, place, depth)) if known.is_empty() => {
                self.add_line(place, Shape::Run(run)).depth = depth;
            }
            Some((run, place, depth)) if run.values.len() > 3 => {
                self.line = self.labelled.again(text, &self.line).into();
                self.add(place, Shape::Run(run)).depth = depth;
            }
            _ if text.is_empty() => _ = self.add_line(place, Shape::EmptyLine),
            _ => match Row::plain(text) {
                Some(row) => _ = self.add_line(place, Shape::Row(row)),
                None => return self.start_line(piece).map(|()| self.learn(label)),
            },
        }
        Ok(())
    }

    /// Keeps the label of a line that held just a board, so that the next like it is quick.
    fn learn(&mut self, label: Option<(&str, &str)>) {
        if let [Found { shape: Shape::Run(run), company: Company::Label, .. }] = &self.found[..]
            && let Some((label, rest)) = label.filter(|_| self.subject == Subject::Board)
            && plain::list(rest, Place::START).is_some_and(|it| it.0.values == run.values)
            && !words::has_telling_number(label)
            && self.is_idle()
        {
            (self.label, self.labelled) = (plain::pattern(label).collect(), self.line.clone());
        }
    }

    /// Whether the next piece starts a line, outside all brackets.
    pub fn is_idle(&self) -> bool {
        !self.in_line && self.object.is_none() && self.brackets.is_empty()
    }

    /// Adds a shape that has no words beside it.
    pub fn add_line(&mut self, place: Place, shape: Shape) -> &mut Found {
        if !self.line.excerpt.is_empty() {
            self.line = self.line.bare().into();
        }
        self.add(place, shape)
    }

    /// Hands over what no later text can add to.
    pub fn ready(&mut self) -> impl Iterator<Item = Found> {
        self.found.drain(..self.found.len().saturating_sub(self.may_go_on.into()))
    }

    pub fn finish(&self) -> Result<()> {
        let open = self.object.as_ref().map(|it| it.place).or(self.brackets.last().map(|it| it.1));
        open.map_or(Ok(()), |place| Err(place.error(TextCause::NeverClosed)))
    }

    fn add(&mut self, place: Place, shape: Shape) -> &mut Found {
        let (depth, index) = (self.brackets.len() as u8, self.found.len());
        self.found.push(Found { depth, ..Found::new(shape, place, &self.line) });
        self.may_go_on = false;
        &mut self.found[index]
    }

    /// Takes the start of a line, which decides what kind of line it is.
    fn start_line(&mut self, piece: Piece) -> Result<()> {
        let (text, is_board) = (piece.text.trim(), self.subject == Subject::Board);
        let (start, is_outside) =
            (piece.place.after(before(piece.text, text)), self.brackets.is_empty());
        let data = decor::without_comment(text, self.subject);
        // An object's keys and strings are not the line's words.
        let object = data.match_indices('{').find(|brace| starts_object(&data[brace.0..]));
        let head = &data[..object.map_or(data.len(), |brace| brace.0)];
        self.line = self.line.next(head, text).into();
        if let Some(shape) = decor::whole_line(text, self.subject) {
            if let Some(shape) = shape.filter(|_| is_outside) {
                self.add(start, shape);
            }
        } else if is_board && self.line.company != Company::Alone && words::tells_of_crash(head) {
            return Err(start.error(TextCause::Crash { text: self.line.excerpt.clone() }));
        } else if let Some(row) = Row::boxed(head, self.subject).filter(|_| is_outside) {
            self.add(start, Shape::Row(row));
        } else {
            let text = if piece.ends_line { data } else { piece.text.trim_start() };
            self.scan(Piece { text, place: start, ..piece }, is_outside)?;
            if piece.ends_line && !self.may_go_on && self.object.is_none() {
                self.settle_line(head, start);
            }
        }
        Ok(())
    }

    /// Reads a piece of text, a segment and a bracket at a time.
    fn scan(&mut self, piece: Piece, starts_line: bool) -> Result<()> {
        let Piece { mut text, mut place, ends_line } = piece;
        loop {
            if let Some(object) = &mut self.object {
                let Some(length) = object.take(text, ends_line)? else { return Ok(()) };
                (place, text) = (place.after(&text[..length]), &text[length..]);
                self.close_object();
            }
            let (segment, rest) = text.split_at(first_bracket(text));
            let is_line = starts_line && ends_line && segment.len() == piece.text.len();
            if is_line || !segment.bytes().all(is_separator) {
                let is_cut = rest.is_empty() && (!ends_line || self.may_go_on);
                self.segment(segment, place, is_cut || !self.brackets.is_empty(), is_line, rest)?;
            }
            (place, text) = (place.after(segment), rest);
            match rest.bytes().next() {
                None => break,
                Some(b'{') if starts_object(rest) => self.object = Some(Collector::new(place)),
                Some(bracket) => {
                    let is_in_list = self.may_be_pairs
                        && self.bare_bracket == Some(b']')
                        && !self.brackets.is_empty();
                    let pairs = (is_in_list && !self.line.is_column_first)
                        .then(|| plain::pairs(rest, place));
                    if let Some((set, length)) = pairs.flatten() {
                        self.add(set.place(0), Shape::Squares(set)).depth += 1;
                        (place.column, text) = (place.column + length as u64, &rest[length..]);
                        continue;
                    }
                    self.bracket(bracket, place)?;
                    (place.column, text) = (place.column + 1, &rest[1..]);
                }
            }
        }
        if ends_line {
            let is_stray = |&(opener, start, has_words): &(u8, Place, bool)| {
                has_words && (start.line == place.line || opener == b'(')
            };
            let stray = self.brackets.iter().position(is_stray);
            self.brackets.truncate(stray.unwrap_or(usize::MAX));
            self.may_go_on &= !self.brackets.is_empty();
        }
        Ok(())
    }

    fn segment(
        &mut self,
        text: &str,
        place: Place,
        is_open: bool,
        is_line: bool,
        rest: &str,
    ) -> Result<()> {
        let (subject, mut shapes) = (self.subject, std::mem::take(&mut self.shapes));
        let is_clean =
            Segment { text, place, subject, is_open, is_line, shapes: &mut shapes }.read()?;
        // The word of `array([1, 3])` is no prose.
        let is_wrapper = rest.starts_with('(') && shapes.is_empty() && items(text).count() < 2;
        let is_among_lists = self.brackets.len() > 1 || self.bare_bracket.is_some_and(is_closer);
        if !is_clean
            && !is_wrapper
            && let Some(bracket) = self.brackets.last_mut()
        {
            if is_among_lists && subject != Subject::Board {
                let word = text.trim_start_matches([',', ' ']);
                return Err(place
                    .after(before(text, word))
                    .error(TextCause::NotWhole { word: excerpt(word) }));
            }
            bracket.2 = true;
        }
        self.bare_bracket.take_if(|_| !is_wrapper);
        for (index, (place, shape)) in shapes.drain(..).enumerate() {
            let last = self.found.last_mut().filter(|_| self.may_go_on);
            let Some(shape) = join(last, shape, place, index == 0)? else { continue };
            self.add(place, shape);
            self.may_go_on = true;
            // The numbers of `--- 1 ---` and `{0: 1, 1: 3}` are not alone.
            let last = self
                .found
                .last_mut()
                .filter(|it| !is_clean && (it.is_alone() || it.depth > 0) && it.length() < 3);
            last.into_iter().for_each(|last| (last.company, last.depth) = (Company::Words, 0));
        }
        self.shapes = shapes;
        Ok(())
    }

    fn bracket(&mut self, bracket: u8, place: Place) -> Result<()> {
        let (before, is_alone) =
            (self.bare_bracket.replace(bracket), self.line.company == Company::Alone);
        let ends_list = std::mem::take(&mut self.may_go_on);
        let last = self.found.last_mut().filter(|_| ends_list && is_closer(bracket));
        let ends_strings = last.is_some_and(|last| {
            last.last_line = place.line;
            matches!(&last.shape, Shape::Row(row) if !row.is_spaced)
        });
        if ends_strings || before.is_some_and(|before| is_opener(before) == is_opener(bracket)) {
            self.add(place, Shape::Break);
        }
        match self.brackets.last().copied() {
            _ if is_opener(bracket) => self.brackets.push((bracket, place, false)),
            Some((opener, start, has_words))
                if has_words || !is_alone || bracket.abs_diff(opener) < 3 =>
            {
                if before.is_some_and(is_opener) && (is_alone || opener == b'[') {
                    self.add(start, Shape::Empty);
                }
                self.brackets.pop();
            }
            // `1)` numbers a list.
            None if !is_alone || bracket == b')' || self.found.is_empty() => {}
            _ => return Err(place.error(TextCause::WrongCloser { found: bracket.into() })),
        }
        limits::NESTING.hold(self.brackets.len(), place)
    }

    fn close_object(&mut self) {
        let Some(Collector { text, place, .. }) = self.object.take() else { return };
        // `{"row": 0, "column": 1}` is one square of several.
        let is_small = self.subject == Subject::Board && text.len() < 100 && !text.contains('[');
        let is_square = is_small && (2..4).contains(&text.matches([':', '=']).count());
        let flat = if is_square { text.replace('\n', " ") } else { String::new() };
        self.bare_bracket = None;
        let square = sentence::read(&flat, place).pop();
        if square.is_some() {
            self.line = self.line.next(&flat, &flat).into();
        }
        self.add(place, square.unwrap_or(Shape::Object(text)));
    }

    /// Looks at the shapes of a whole line. Beside a list, a lone number only numbers it. A line
    /// without one may be a sentence, or else is just words.
    fn settle_line(&mut self, text: &str, place: Place) {
        let is_break = |found: &Found| matches!(found.shape, Shape::Break);
        let is_pair =
            |it: &&Found| matches!(it.shape, Shape::Run(_)) && it.length() == 2 && it.depth < 2;
        if self.subject == Subject::Board {
            let label = plain::labelled(text).filter(|_| self.line.company == Company::Label);
            let label_end = label.map_or(0, |(label, _)| place.after(label).column);
            let is_slight = |it: &Found| {
                is_slight(it, text)
                    || matches!(it.shape, Shape::Number(_)) && it.place.column < label_end
            };
            if !self.found.iter().all(|found| is_slight(found) || is_break(found)) {
                self.found.retain(|found| !is_slight(found));
            } else if self.line.company != Company::Alone && words::stated_total(text).is_some() {
                self.found.clear();
            } else if let shapes = sentence::read(text, place)
                && !shapes.is_empty()
            {
                self.found =
                    shapes.into_iter().map(|it| Found::new(it, place, &self.line)).collect();
            }
            // `(0,1) (1,3) (2,0) (3,2)` is a whole board.
            if self.brackets.is_empty() && self.found.iter().filter(is_pair).count() > 1 {
                self.add(place, Shape::Break);
            }
        }
        if self.subject != Subject::Board && words::is_answer(text) {
            // `Output` may stand above its value.
            self.add(place, Shape::Name("output".into()));
        } else if self.found.iter().all(is_break) && text.contains(|c| !"[](){},; ".contains(c)) {
            self.add(place, Shape::Words);
        }
    }
}

/// Goes on with the `last` shape, or gives back one that is no part of it. Only the first shape of
/// a segment can go on with a run or a row.
fn join(
    last: Option<&mut Found>,
    shape: Shape,
    place: Place,
    is_first: bool,
) -> Result<Option<Shape>> {
    let Some(last) = last else { return Ok(Some(shape)) };
    match (&mut last.shape, shape) {
        (Shape::Run(run), Shape::Run(rest)) if is_first => run.append(rest),
        (Shape::Squares(names), Shape::Squares(rest)) => names.append(rest),
        (Shape::Row(row), Shape::Row(rest)) if is_first && row.is_spaced && rest.is_spaced => {
            (row.width, row.label) = (row.width + rest.width, None);
            row.cells += &rest.cells;
        }
        (_, other) => return Ok(Some(other)),
    }
    last.last_line = place.line;
    limits::BOARD_SIZE.hold(last.length(), last.place).map(|()| None)
}

/// Whether something is too little to be a board beside another.
fn is_slight(found: &Found, line: &str) -> bool {
    let (length, is_bare) = (found.length(), found.depth == 0);
    match &found.shape {
        Shape::Number(word) => {
            length < 4 || Run::of_digits(word, found.place).is_none_or(|it| !it.fits())
        }
        Shape::Run(_) => {
            length < 2 && (found.depth < 2 || !found.is_alone() || line.contains('='))
                || length < 3 && is_bare && found.is_amid_words()
        }
        Shape::Squares(_) => length < 2 && is_bare,
        Shape::Empty => is_bare || found.is_amid_words(),
        _ => false,
    }
}
