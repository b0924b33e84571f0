use super::*;
use crate::attack::Position;
use crate::board::{Base, Board, Puzzle, Regions, Rules, Square};
use crate::error::{ErrorKind, Result};

/// Each piece of a well-formed picture, as `KIND COLOR ROW,COLUMN`.
fn pieces(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let uses = document.descendants().filter(|node| node.has_tag_name("use"));
    uses.map(|node| {
        let [kind, color, row, column] =
            ["href", "class", "y", "x"].map(|name| node.attribute(name).unwrap());
        assert!(document.descendants().any(|shape| shape.attribute("id") == Some(&kind[1..])));
        format!("{} {} {row},{column}", &kind["#queens-".len()..], &color["f-".len()..])
    })
    .collect()
}

fn sheet(boards: impl IntoIterator<Item = Board>, base: Base) -> Result<String> {
    let mut sheet = Sheet::new(base);
    boards.into_iter().try_for_each(|board| sheet.add_board(board))?;
    sheet.finish()
}

fn rings(svg: &str) -> usize {
    svg.matches(r#"<circle class="s-bad""#).count()
}

#[test]
fn conflicts_and_empty_rows_are_marked_by_shape_too() {
    let svg = board(&Board::new(4, [(0, 0), (1, 2), (3, 3)]).unwrap(), Base::Zero).unwrap();
    assert_eq!(pieces(&svg), ["queen bad 0,0", "queen ink 1,2", "queen bad 3,3"]);
    assert_eq!(rings(&svg), 2);
    assert!(svg.contains(r#"d="M0.5 0.5L3.5 3.5""#) && svg.contains(r#"y="2.12""#), "{svg}");
    assert!(svg.contains(">1 attacking pair, 1 row without a queen<"));

    let svg = board(&Board::from_columns(&[1, 3, 0, 2]).unwrap(), Base::One).unwrap();
    assert!(!svg.contains(r#"class="s-bad""#) && svg.contains(">4<") && !svg.contains(">0<"));
    assert!(svg.is_ascii() && svg.contains("prefers-color-scheme:dark"));
}

#[test]
fn the_queens_that_are_ringed_are_those_that_the_rules_attack() {
    let level = Regions::new(["AABBB", "AACCB", "DDCCB", "DDEEE", "DDEEE"].map(str::chars));
    let ruled = [Rules::Queens, Rules::Toroidal, Rules::Superqueens];
    let ruled = ruled.map(|rules| Puzzle::new(5).with_rules(rules).unwrap());
    for bare in ruled.into_iter().chain([level.unwrap().into()]) {
        for one in Square::all(5) {
            for other in Square::all(5).filter(|&other| other > one) {
                let svg = puzzle(&bare.clone().with_queens([one, other]).unwrap(), Base::Zero);
                let is_ringed = svg.unwrap().contains("<circle");
                assert_eq!(is_ringed, bare.attack(one, other).is_some(), "{one} {other} {bare:?}");
            }
        }
    }
}

#[test]
fn a_puzzle_shows_its_queens_and_every_forbidden_square() {
    let given = Puzzle::new(5).with_queens([(0, 3)]).unwrap().with_blocked([(4, 4)]).unwrap();
    let svg = puzzle(&given.with_sums([2]).unwrap(), Base::Zero).unwrap();
    assert_eq!(pieces(&svg), ["queen ink 0,3"]);
    assert_eq!(svg.matches("l.34 .34").count(), 4);
}

#[test]
fn only_queens_that_reach_the_king_are_marked() {
    let given = Position::new(8, (0, 0), [(0, 1), (0, 4), (3, 3)]).unwrap();
    let svg = position(&given.with_blockers([(1, 1)]).unwrap(), Base::Zero).unwrap();
    let expected = ["queen bad 0,1", "queen ink 0,4", "queen ink 3,3", "king accent 0,0"];
    assert_eq!((pieces(&svg), rings(&svg)), (expected.map(String::from).to_vec(), 1));
}

#[test]
fn sheets_of_any_length_and_size_are_well_formed() {
    for (size, length) in [(4, 0), (0, 1), (0, 2), (1, 3), (8, 92), (256, 2)] {
        let board = Board::from_columns(&Vec::from_iter(0..size)).unwrap();
        let svg = sheet(vec![board; length], Base::Zero).unwrap();
        assert_eq!(pieces(&svg).len(), size as usize * length);
        assert!(!svg.contains("NaN") && !svg.contains("inf"));
    }
}

#[test]
fn an_endless_sheet_and_a_large_board_are_refused() {
    for size in [0, 256, 257] {
        let endless = std::iter::repeat(Board::from_columns(&Vec::from_iter(0..size)).unwrap());
        assert_eq!(sheet(endless, Base::Zero).unwrap_err().kind(), ErrorKind::Limit);
    }
    assert_eq!(puzzle(&Puzzle::new(257), Base::Zero).unwrap_err().kind(), ErrorKind::Limit);
}
