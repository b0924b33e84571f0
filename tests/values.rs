//! What a Rust caller does with solutions and errors.

use std::error::Error as _;
use std::io;

use queens::error::{Cause, LedgerCause, Task};
use queens::format::Format;
use queens::ledger::Merge;
use queens::{Board, Control, Error, ErrorKind, ListOptions, Result, Solution};

#[test]
fn a_solution_converts_from_columns_boards_and_text() -> Result<()> {
    for solution in (1..=8).flat_map(|size| queens::solutions(size).unwrap()) {
        assert_eq!(Solution::try_from(solution.as_ref())?, solution);
        assert_eq!(Solution::try_from(solution.clone().into_columns())?, solution);
        assert_eq!(Solution::try_from(Board::from(&solution))?, solution);
        assert_eq!(solution.to_string().parse::<Solution>()?, solution);
    }
    for text in ["2 4 1 3", "[1,3,0,2]", ".Q..\n...Q\nQ...\n..Q.", "1Q2/3Q/Q3/2Q1"] {
        assert_eq!(text.parse::<Solution>()?.as_ref(), [1, 3, 0, 2], "{text}");
    }
    Ok(())
}

#[test]
fn what_is_not_one_solution_is_refused_with_its_cause() {
    let cause = |text: &str| text.parse::<Solution>().unwrap_err().cause().clone();
    assert!(matches!(cause("0 2 1 3"), Cause::Attacked { row: 2, column: 1, .. }));
    assert!(matches!(cause("Q..\n...\n.Q."), Cause::QueensInRow { row: 1, queens: 0, .. }));
    assert!(matches!(cause("Q.Q\n...\n.Q."), Cause::QueensInRow { row: 0, queens: 2, .. }));
    assert!(matches!(cause("1 3 0 2\n2 0 3 1"), Cause::SecondBoard { line: 2, .. }));
    assert!(matches!(cause(""), Cause::Text(_)));
}

#[test]
fn a_list_that_is_cut_short_ends_with_one_error() -> Result<()> {
    assert_eq!(queens::solutions(8)?.count(), 92);

    let control = Control::new();
    let mut results = queens::solutions_with(16, &ListOptions::new(), &control)?;
    results.next().unwrap()?;
    control.cancel();
    assert_eq!(results.find_map(Result::err).unwrap().kind(), ErrorKind::Cancelled);
    assert!(results.next().is_none());
    Ok(())
}

#[test]
fn a_cause_has_its_facts_as_fields_and_as_plain_data() {
    let error = queens::vegas::table(17).unwrap_err();
    let cause = error.cause();
    assert!(matches!(cause, Cause::SideLimit { task: Task::VegasTable, size: 17, limit: 16, .. }));
    assert_eq!((error.kind(), cause.name()), (ErrorKind::Limit, "side_limit"));
    let facts = serde_json::to_string(cause).unwrap();
    assert_eq!(facts, r#"{"task":"vegas_table","size":17,"limit":16}"#);
}

#[test]
fn a_front_spells_the_advice() {
    let error = Format::Chess.check_size(300).unwrap_err();
    let start = "the chess format holds boards up to size 256, not 300: use";
    assert_eq!(error.to_string(), format!("{start} --format json"));
    assert_eq!(error.message(|advice| advice.name().into()), format!("{start} format"));
}

#[test]
fn an_error_keeps_its_file_and_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("one.ledger");
    let merge = || -> Error { Merge::read([&path], &Control::new()).unwrap_err() };

    let error = merge();
    let source = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!((source.kind(), error.file()), (io::ErrorKind::NotFound, Some(&*path)));
    assert_eq!(error.to_string(), error.io_error().unwrap().to_string());

    std::fs::write(&path, "a shopping list\n").unwrap();
    let error = merge();
    assert!(matches!(error.cause(), Cause::Ledger(LedgerCause::NotALedger { .. })));
    assert_eq!(error.to_string(), format!("{}: not a queens ledger", path.display()));
    assert!(error.source().is_none());
}
