//! Where one position ends and the next starts.

use queens::Square;
use queens::format::{PositionReader, ReadOptions};

use super::assert_all;

#[test]
fn no_position_hides_another() {
    let texts = [
        r#"["kQ2/4/4/4", "k3/Q3/4/4"]"#,
        "kQ2/4/4/4\nking = [0,0]\nqueens = [[1,0]]",
        "queens = [[0,1]], king = [0,0]\nOutput: [[0,1]]\nk3/Q3/4/4",
        "KQ.. .... .... .... K... Q... .... ....",
    ];
    assert_all(texts, |text| {
        let positions = PositionReader::new(text.as_bytes(), &ReadOptions::new());
        let found = Vec::from_iter(positions.map(|it| queens::attackers(&it.unwrap())));
        (found != [[Square::new(0, 1)], [Square::new(1, 0)]]).then(|| format!("{found:?}"))
    });
}
