//! A king among queens, to and from the fields of `fastqueens.Position`.

use pyo3::prelude::*;
use queens::format::{self, Base, ReadOptions};
use queens::{Position, draw};

use crate::convert::{Any, Pair, optional, pair, square, squares, whole};
use crate::error::{OrRaise, message};
use crate::source::Source;

/// Queens, king, size and blockers.
type Fields = (Vec<Pair>, Pair, u32, Vec<Pair>);

fn extract(position: &Any<'_>) -> PyResult<Position> {
    let size = whole("size", &position.getattr("size")?)?;
    let king = square("king", &position.getattr("king")?, Base::Zero)?;
    let queens = squares("queens", &position.getattr("queens")?, Base::Zero)?;
    let blockers = squares("blockers", &position.getattr("blockers")?, Base::Zero)?;
    position.py().detach(|| Position::new(size, king, queens)?.with_blockers(blockers)).or_raise()
}

#[pyfunction]
pub fn attackers(#[pyo3(from_py_with = extract)] position: Position) -> Vec<Pair> {
    queens::attackers(&position).iter().map(pair).collect()
}

#[pyfunction]
pub fn read_position(
    file: Any<'_>,
    king: &Any<'_>,
    size: &Any<'_>,
) -> PyResult<(Fields, Vec<String>)> {
    let king = (!king.is_none()).then(|| square("king", king, Base::Zero)).transpose()?;
    let options = ReadOptions::new().with_king(king).with_size(optional("size", size)?);
    let (py, source) = (file.py(), Source::new(file));
    let (position, warnings) =
        py.detach(|| format::read_position_with_warnings(source, &options)).or_raise()?;
    let [queens, blockers] =
        [position.queens(), position.blockers()].map(|squares| squares.iter().map(pair).collect());
    let fields = (queens, pair(&position.king()), position.size(), blockers);
    Ok((fields, warnings.iter().map(message).collect()))
}

/// A picture, or `None` if the position is too large for one.
#[pyfunction]
pub fn position_svg(#[pyo3(from_py_with = extract)] position: Position) -> Option<String> {
    draw::position(&position, Base::Zero).ok()
}
