//! Where each puzzle of a file starts and ends.
//!
//! A puzzle is some statements such as `n = 8`, which may be followed by one object, link, drawing or
//! list that they apply to. It ends there, or where an answer or another side starts.

use super::scan::{self, Scan};
use crate::board::{Base, Puzzle};
use crate::error::{Cause, TextCause};
use crate::format::read::printed::{self, Candidate, Notation, Shape};
use crate::format::read::shapes::{chess_square, is_queen};
use crate::format::read::stated::constraints::{self, VOCABULARY};
use crate::format::read::stated::fields::Field;
use crate::format::read::stated::link::Link;
use crate::format::read::stated::regions::regions;
use crate::format::read::stated::{Game, USUAL_SIZE, columns, keys, pzprjs};
use crate::format::read::text::{
    At, Line, Parsed, excerpt, integer_in, is_among, is_rule, letters, numbers, refuse, words,
};

/// Reads the next puzzle, or all those that are drawn side by side.
pub fn next<'a>(scan: &mut Scan<'_, 'a>) -> Parsed<'a, Vec<Game>> {
    let mut stated = Vec::<Field>::new();
    while let Some(line) = scan.line() {
        // A number alone is a puzzle by itself, unless it announces the side of what follows.
        let lone_size = match &stated[..] {
            [only] if only.is_lone() => Some(only.size()?),
            _ => None,
        };
        let step = match line.object {
            Some(_) if lone_size.is_some() => Step::End,
            Some(object) => return Ok(vec![of_object(object, stated, scan)?]),
            None => match link_or_drawing(line, lone_size, scan)? {
                Some(step) => step,
                None => statements(line, &mut stated, scan)?,
            },
        };
        let constrain = |game: Game| {
            let puzzle = constraints::puzzle(&stated, Some(game.puzzle), line.text, scan.options)?;
            Ok(Game { puzzle, ..game })
        };
        match step {
            Step::GoOn => {}
            Step::End => break,
            Step::Whole(games) => return games.into_iter().map(constrain).collect(),
        }
    }
    let Some(first) = stated.first() else { return Ok(Vec::new()) };
    Ok(vec![constraints::puzzle(&stated, None, first.key, scan.options)?.into()])
}

/// What a line does to the statements before it.
enum Step {
    GoOn,
    /// They are a puzzle by themselves.
    End,
    /// They apply to these puzzles.
    Whole(Vec<Game>),
}

/// Takes a link or a drawing that starts in this line, unless it has another side than a
/// `lone_size` before it.
fn link_or_drawing<'a>(
    line: &Line<'a>,
    lone_size: Option<u32>,
    scan: &mut Scan<'_, 'a>,
) -> Parsed<'a, Option<Step>> {
    let is_other = |size: u32| lone_size.is_some_and(|lone| lone != size);
    let link = pzprjs::read(scan.rest()).or_else(|| Some((Link::of(line.text)?.game(), 1)));
    if let Some((game, length)) = link {
        if game.as_ref().is_ok_and(|game| is_other(game.puzzle.size())) {
            return Ok(Some(Step::End));
        }
        scan.take(length);
        return Ok(Some(Step::Whole(vec![game.at(line.text)?])));
    }
    Ok(match scan.drawing(printed::PUZZLES).filter(|it| is_puzzle(it)) {
        Some(drawing) if drawing.side() > 0 && is_other(drawing.side()) => Some(Step::End),
        Some(_) => Some(Step::Whole(take_drawings(scan)?)),
        None => None,
    })
}

/// Takes a line of statements, a size or a list, or passes over any other.
fn statements<'a>(
    line: &Line<'a>,
    stated: &mut Vec<Field<'a>>,
    scan: &mut Scan<'_, 'a>,
) -> Parsed<'a, Step> {
    let text = line.text.trim();
    let states_side = |fields: &[Field]| fields.iter().any(|it| it.name == "n");
    let (fields, starts_answer) = match size_line(text) {
        _ if is_remark(text) => {
            scan.take(1);
            return Ok(Step::GoOn);
        }
        Some(_) if !stated.is_empty() => return Ok(Step::End),
        Some(size) => (vec![Field::of_size(size)], false),
        None => scan::fields(line),
    };
    if states_side(&fields) && states_side(stated) {
        return Ok(Step::End);
    } else if text.starts_with("letting ")
        && let Some(unknown) = fields.iter().find(|it| !(VOCABULARY.is_known)(it))
    {
        return refuse(unknown.key, TextCause::UnknownStatement { name: excerpt(unknown.key) });
    }

    let is_named = fields.iter().any(|it| (VOCABULARY.is_known)(it) || keys::is_answer(it));
    let lists = if is_named || starts_answer { Vec::new() } else { scan::lists(line) };
    let mut lists = lists.into_iter().filter(is_data);
    if let Some(list) = lists.next() {
        // A list with empty rows is a puzzle under any label.
        for field in fields.iter().filter(|_| !has_empty_rows(&list)) {
            VOCABULARY.ignore(field)?;
        }
        scan.take(1);
        let puzzle = of_list(list, constraints::size(stated)?, scan.options.base)?;
        return match lists.next() {
            Some(second) => refuse(second.text, TextCause::NotAPuzzle),
            None => Ok(Step::Whole(vec![puzzle.into()])),
        };
    }
    if !is_named && !starts_answer && tells_of_square(text) {
        return refuse(text, TextCause::NothingFound { wanted: "puzzle", text: excerpt(text) });
    }
    stated.extend(scan.take_known(fields, &VOCABULARY)?);
    if starts_answer && stated.iter().any(|it| !it.is_lone()) {
        scan.pass_until(|line| states_side(&scan::fields(line).0));
        return Ok(Step::End);
    } else if scan.follows_object && !starts_answer && is_broken_object(text) {
        return refuse(text, TextCause::NothingFound { wanted: "puzzle", text: excerpt(text) });
    }
    Ok(Step::GoOn)
}

/// Whether a line is a comment, a fence or a rule, which needs no warning.
fn is_remark(text: &str) -> bool {
    ["#", "$", "%", "/", "```", "language "].iter().any(|start| text.starts_with(start))
        || is_rule(text)
}

/// Whether a line places or bans a queen in words, as `Queen at a1` or `Row 0, column 3` does.
fn tells_of_square(text: &str) -> bool {
    let is_piece = |word: &str| is_among(word, "queen queens blocked") || word.contains("皇后");
    let has_name = words(text).any(|word| chess_square(word).is_some());
    let numbers = numbers(text);
    let is_given =
        |is_row| numbers.iter().any(|&it| printed::is_named_row(text, it) == Some(is_row));
    has_name && letters(text).any(is_piece) || is_given(true) && is_given(false)
}

/// Whether a line among JSON Lines has words, but not the colon, number or Chinese of a title.
fn is_broken_object(text: &str) -> bool {
    words(text).next().is_some()
        && !text.contains(|it: char| it == ':' || it.is_ascii_digit() || !it.is_ascii())
}

/// The size that is all of a line, as in `8`, `1e6`, `8 8` or `8x8`.
fn size_line(text: &str) -> Option<&str> {
    let is_number = |word: &str| {
        word.trim_start_matches(['-', '+']).starts_with(|it: char| it.is_ascii_digit())
            && word.bytes().all(|it| it.is_ascii_digit() || b"+-._^eE".contains(&it))
            && word.matches(['-', '.']).count() < 2
    };
    match text.split_once(['x', 'X']).or(text.split_once([' ', ','])) {
        Some((width, height)) => {
            Some(width.trim()).filter(|&it| it == height.trim() && integer_in(it) > Some(3))
        }
        None => Some(text.trim_end_matches('.')).filter(|it| is_number(it)),
    }
}

fn of_object<'a>(
    object: &'a str,
    mut stated: Vec<Field<'a>>,
    scan: &mut Scan<'_, 'a>,
) -> Parsed<'a, Game> {
    let mut members = Field::of_object(object);
    let named = |key: &str| members.iter().find(|it| it.name == key && !it.is_null());
    let name = named("name").or(named("id")).map(Field::string);
    // Without the key `regions`, the one square of labels under any other is the level.
    if members.iter().all(|it| it.name != "regions") {
        // Colors mean something only beside regions.
        members.iter_mut().filter(|it| it.name == "colors").for_each(|it| it.name = "color".into());
        if let [only] = &mut Vec::from_iter(members.iter_mut().filter(|it| holds_level(it)))[..] {
            only.name = "regions".into();
        }
    }
    stated.extend(scan.take_known(members, &VOCABULARY)?);
    Ok(Game { name, ..constraints::puzzle(&stated, None, object, scan.options)?.into() })
}

fn holds_level(field: &Field) -> bool {
    if (VOCABULARY.is_known)(field) || keys::is_answer(field) {
        return false;
    }
    let level = regions(field.value).and_then(Result::ok);
    level.is_some_and(|it| it.size() > 3 && !it.labels().iter().any(|label| label == "."))
}

/// Whether a drawing is meant as a puzzle. A lone `#` is a comment, and `1000` a size.
fn is_puzzle(drawing: &Candidate) -> bool {
    match &drawing.shape {
        Shape::Grid(grid) => {
            grid.size > 1 || matches!(words(drawing.text).next(), Some("." | "Q" | "x"))
        }
        Shape::Broken(flaw) => {
            matches!(flaw.error.cause(), Cause::Text(TextCause::SizesOrRegions))
                || size_line(drawing.text.trim()).is_none_or(|size| size.starts_with('0'))
        }
        _ => true,
    }
}

/// Takes the drawings that start in the line at hand, and the 0 that may end the file after them.
fn take_drawings<'a>(scan: &mut Scan<'_, 'a>) -> Parsed<'a, Vec<Game>> {
    let lines = scan.rest();
    let drawings = scan.take_drawings();
    let mut rest = scan.rest().iter().filter(|line| !line.is_blank());
    if rest.next().is_some_and(|line| line.text.trim() == "0") && rest.next().is_none() {
        scan.take(scan.rest().len());
    }
    drawings.into_iter().map(|drawing| Ok(of_drawing(drawing, lines)?.into())).collect()
}

/// The puzzle of a drawing that starts in the first of some lines.
fn of_drawing<'a>(drawing: Candidate<'a>, lines: &[Line<'a>]) -> Parsed<'a, Puzzle> {
    let grid = match drawing.shape {
        Shape::Level(regions) => return Ok(regions.into()),
        Shape::Grid(grid) => grid,
        Shape::Broken(flaw) => return Err(flaw),
        _ => return refuse(drawing.text, TextCause::NotAPuzzle),
    };
    let is_blocked = |glyph: char| "*#xX".contains(glyph);
    match grid.glyphs.keys().copied().find(|&it| !is_queen(it) && !is_blocked(it)) {
        // A 1 in a matrix may be a queen or a blocked square.
        Some('0' | '1') => refuse(drawing.text, TextCause::NotAPuzzle),
        Some(glyph) => {
            let own = &lines[..drawing.lines.len()];
            let at = own.iter().find_map(|line| line.text.matches(glyph).next());
            refuse(at.unwrap_or(drawing.text), TextCause::UnknownGlyph { glyph, subject: "puzzle" })
        }
        None => {
            let puzzle = Puzzle::new(grid.size).with_queens(grid.select(is_queen));
            puzzle.and_then(|it| it.with_blocked(grid.select(is_blocked))).at(drawing.text)
        }
    }
}

/// Whether a list in a line is a puzzle, or looks so much like data that it must be refused.
fn is_data(list: &Candidate) -> bool {
    match (&list.shape, list.values().len()) {
        (Shape::Columns(_), 2) => list.is_bare || list.bracket.is_some(),
        (Shape::Columns(_), 3) => list.is_bare,
        (Shape::Columns(run), 4..) => {
            list.is_bare || list.bracket.is_some() || run.values.iter().any(|&it| it <= 0)
        }
        (Shape::Squares(_), _) => list.notation != Notation::Sentences,
        _ => false,
    }
}

/// Whether a list is one of columns with empty rows, which is a puzzle under any label.
fn has_empty_rows(list: &Candidate) -> bool {
    matches!(&list.shape, Shape::Columns(run) if run.values.len() > 2 && columns::has_empty_rows(run))
}

/// The puzzle of a list of columns with empty rows, or of chess names, on a board of a stated side.
fn of_list(list: Candidate, size: Option<u32>, base: Option<Base>) -> Parsed<Puzzle> {
    let is_columns = has_empty_rows(&list);
    let (size, queens) = match list.shape {
        Shape::Columns(run) if is_columns => {
            let size = size.unwrap_or(columns::side(&run));
            (size, columns::queens(run, size, base)?)
        }
        Shape::Squares(mut set) if set.is_chess => {
            let size = size.unwrap_or(USUAL_SIZE);
            (size, set.settle(size, Base::Zero, false)?)
        }
        _ => return refuse(list.text, TextCause::NotAPuzzle),
    };
    Puzzle::new(size).with_queens(queens).at(list.text)
}
