//! Boards that a program prints twice, as a list and again as its grid.

use rustc_hash::{FxHashMap, FxHashSet};

use super::outcome::{Found, Outcome};
use crate::board::{Board, Symmetry};
use crate::error::TextCause;
use crate::format::read::text::Page;

/// The most forms that a board is printed in.
const MOST_FORMS: usize = 4;
/// A second form may exchange rows and columns, or have its rows upside down.
const VIEWS: [Symmetry; 5] = [
    Symmetry::Identity,
    Symmetry::Transpose,
    Symmetry::Flip,
    Symmetry::QuarterTurn,
    Symmetry::ThreeQuarterTurn,
];

/// A board as one statement prints it, and its index among all that a page holds.
struct Form<'f> {
    index: usize,
    statement: usize,
    is_numbered: bool,
    board: Option<&'f Board>,
}

/// Two forms of one board, by their indices, and whether they fail to show the same queens.
struct Twin {
    first: usize,
    again: usize,
    differs: bool,
}

/// Makes one board of its several forms. It is faulty if they differ.
pub fn join(found: &mut [Found], page: &Page) {
    for find in [in_turns, exact_copies] {
        let forms = Vec::from_iter(found.iter().enumerate().filter_map(|(index, it)| {
            let Outcome::Board { ref entry, statement, is_numbered } = it.outcome else {
                return None;
            };
            Some(Form { index, statement, is_numbered, board: entry.board.as_ref().ok() })
        }));
        if forms.iter().all(|form| form.statement == forms[0].statement) {
            return;
        }
        for Twin { first, again, differs } in find(&forms) {
            let (start, line) =
                (found[first].lines.start, page.place(found[again].lines.start).line);
            found[again].outcome = Outcome::Twin(start);
            if let Outcome::Board { entry, .. } = &mut found[first].outcome
                && differs
                && entry.board.is_ok()
            {
                entry.board = Err(page.place(start).mark(TextCause::FormsDiffer { line }));
            }
        }
    }
}

/// Statements that take turns print the same boards, if at least half of those agree.
fn in_turns(forms: &[Form]) -> Vec<Twin> {
    let is_new = |&at: &usize| forms[..at].iter().all(|it| it.statement != forms[at].statement);
    let turns = (0..forms.len()).take(MOST_FORMS + 1).take_while(is_new).count();
    let take_turns = forms.iter().zip(&forms[turns..]).all(|it| it.0.statement == it.1.statement);
    let mut twins = Vec::new();
    for turn in (1..turns).filter(|_| take_turns && turns <= MOST_FORMS) {
        let pairs = forms.chunks(turns).filter_map(|round| Some((&round[0], round.get(turn)?)));
        let in_view = |&view: &Symmetry| {
            Vec::from_iter(pairs.clone().map(|(first, again)| Twin {
                first: first.index,
                again: again.index,
                differs: !first.board.zip(again.board).is_some_and(|it| is_view(it.0, it.1, view)),
            }))
        };
        // Two solutions may well be each other's images, and those of side 4 always are. So a lone
        // pair is one board in two views only if it is larger, and is a list and a drawing.
        let is_mixed = forms[0].is_numbered != forms[turn].is_numbered;
        let may_be_turned =
            pairs.clone().count() > 1 || is_mixed && forms[0].board.is_some_and(|it| it.size() > 4);
        let differing = |twins: &Vec<Twin>| twins.iter().filter(|twin| twin.differs).count();
        let views = if may_be_turned { &VIEWS[..] } else { &VIEWS[..1] };
        let best = views.iter().map(in_view).min_by_key(differing);
        twins.extend(best.filter(|it| 2 * differing(it) <= it.len()).unwrap_or_default());
    }
    twins
}

/// A board that two statements print counts once. One that a single statement repeats counts again.
fn exact_copies<'f>(forms: &[Form<'f>]) -> Vec<Twin> {
    let (mut firsts, mut printed) = (FxHashMap::default(), FxHashSet::default());
    let twin = |form: &Form<'f>| {
        let first = *firsts.entry(form.board?).or_insert(form.index);
        let is_copy = printed.insert((form.statement, form.board)) && first != form.index;
        is_copy.then_some(Twin { first, again: form.index, differs: false })
    };
    forms.iter().filter_map(twin).collect()
}

fn is_view(one: &Board, other: &Board, view: Symmetry) -> bool {
    let has_image = |&queen| other.queens().binary_search(&view.apply(queen, one.size())).is_ok();
    (one.size(), one.queens().len()) == (other.size(), other.queens().len())
        && one.queens().iter().all(has_image)
}
