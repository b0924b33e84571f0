//! `queens::ledger`, as a program that spreads a count over its own workers uses it.

use std::sync::{Arc, Mutex};

use queens::ledger::{Ledger, count_piece};
use queens::{Control, ErrorKind};

use super::{Folder, units};

#[test]
fn pieces_may_come_back_in_any_order_and_twice() {
    let (folder, control) = (Folder::new(), Control::new());
    let mut ledger = Ledger::open(folder.path("ledger"), 12).unwrap();
    let mut pieces = Vec::from_iter(ledger.pieces());
    let last = pieces.pop().unwrap();
    for piece in pieces.iter().rev().chain(&pieces) {
        let subtotals = count_piece(12, ledger.scheme(), piece, &control).unwrap();
        ledger.record(piece, &subtotals).unwrap();
    }
    assert_eq!(ledger.units_done(), units(12) - last.len() as u64);
    assert_eq!(ledger.total(&control).unwrap(), None);
    drop(ledger);

    let resumed = Ledger::open(folder.path("ledger"), 12).unwrap();
    assert_eq!(Vec::from_iter(resumed.pieces()), [last]);
    drop(resumed);
    assert_eq!(folder.run("count 12 --checkpoint ledger").answer(), "14200\n");
    assert_eq!(folder.read("ledger").lines().count() as u64, 1 + units(12));
}

#[test]
fn pieces_hold_every_unit_once() {
    for size in [0, 12, 21] {
        let ledger = Ledger::in_memory(size).unwrap();
        assert!(ledger.pieces().flatten().eq(0..units(size)));
    }
    assert_eq!(Ledger::in_memory(32).unwrap().pieces().next(), Some(vec![0]));
}

#[test]
fn a_wrong_piece_is_refused_whole() {
    let (folder, control) = (Folder::new(), Control::new());
    let mut ledger = Ledger::open(folder.path("ledger"), 12).unwrap();
    ledger.record(&[0], &[8]).unwrap();
    let before = folder.read("ledger");
    for (units, subtotals, kind) in [
        (&[1, 2][..], &[8][..], ErrorKind::Input),
        (&[1, units(12)], &[8, 8], ErrorKind::Input),
        (&[1, 0], &[8, 16], ErrorKind::Fault),
        (&[1, 1], &[8, 16], ErrorKind::Fault),
    ] {
        assert_eq!(ledger.record(units, subtotals).unwrap_err().kind(), kind);
        assert_eq!((ledger.units_done(), folder.read("ledger")), (1, before.clone()));
    }
    assert!(count_piece(12, "future-9", &[0], &control).is_err());
    assert!(count_piece(12, ledger.scheme(), &[units(12)], &control).is_err());
}

#[test]
fn a_cancelled_run_goes_on_where_it_stopped() {
    let mut ledger = Ledger::in_memory(12).unwrap();
    let control = Control::new().with_threads(1);
    let stopper = control.clone();
    let control = control.with_progress(move |progress| {
        if progress.done > progress.total / 3 {
            stopper.cancel();
        }
    });
    assert_eq!(ledger.run(&control).unwrap_err().kind(), ErrorKind::Cancelled);
    assert!((1..ledger.units()).contains(&ledger.units_done()));

    let reports = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&reports);
    let control = Control::new().with_progress(move |progress| seen.lock().unwrap().push(progress));
    ledger.run(&control).unwrap();
    let reports = reports.lock().unwrap().clone();
    assert!(reports.is_sorted_by_key(|progress| progress.done));
    assert!(reports.last().is_some_and(|progress| progress.done == progress.total));
    assert_eq!(ledger.total(&control).unwrap().unwrap().count, 14200);
}
