//! The model that a SAT solver prints: the variables from 1 up, each negative if it is false.
//!
//! Variable r * n + c + 1 is a queen on (r, c), as `write_dimacs` has it. The lines may start with
//! `v`, and the closing 0 may be missing. If the side is known, further variables are left out.

use crate::format::read::shapes::Grid;
use crate::format::read::text::{Line, words};

/// The board of the model that starts in the first line, and how many lines it takes.
pub fn model(lines: &[Line], size: Option<u32>) -> Option<(Grid, usize)> {
    let (mut true_ones, mut variables, mut length) = (Vec::new(), 0_u32, 0);
    for line in lines {
        let Some(literals) = literals(line.text, variables + 1) else { break };
        true_ones.extend(literals.iter().filter_map(|&it| u32::try_from(it - 1).ok()));
        (variables, length) = (variables + literals.len() as u32, length + 1);
        if words(line.text).any(|word| word == "0") {
            break;
        }
    }
    let side = variables.isqrt();
    let size = size.filter(|&size| size <= side).or((side * side == variables).then_some(side))?;
    let mut grid = Grid { size, ..Grid::default() };
    for square in true_ones.iter().filter(|&&it| it < size * size) {
        grid.put(square / size, square % size, 'Q');
    }
    // Numbers that are all positive just count.
    (size > 1 && true_ones.len() < variables as usize).then_some((grid, length))
}

/// The literals of a line before any 0, if it has words and they count on from the `first` variable.
fn literals(line: &str, first: u32) -> Option<Vec<i32>> {
    words(line).next()?;
    let words = words(line).skip_while(|word| *word == "v").take_while(|word| *word != "0");
    let literal = |(word, variable): (&str, u32)| {
        word.parse::<i32>().ok().filter(|literal| literal.unsigned_abs() == variable)
    };
    words.zip(first..).map(literal).collect()
}

#[cfg(test)]
#[test]
fn the_true_variables_are_the_queens() {
    use crate::format::read::text::Page;
    let read = |text, size| {
        model(&Page::inside(text), size).map(|(grid, lines)| (grid.select(|_| true), lines))
    };
    let queens = vec![(0, 1).into(), (1, 0).into()];
    assert_eq!(read("v -1 2\nv 3 -4\nv 0\nc done", None), Some((queens.clone(), 3)));
    assert_eq!(read("-1 2 3 -4 5 0", Some(2)), Some((queens, 1)));
    assert_eq!(read("-1 2 3 -4 0\n0 2 4 1 3", None).map(|model| model.1), Some(1));
    assert_eq!(read("-1 2\n,,,\n3 -4", None), None);
    assert_eq!(read("1 2 3 4", None), None);
}
