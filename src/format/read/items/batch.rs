//! A stream of puzzles or of positions, read a page at a time.

use std::collections::{HashSet, VecDeque};
use std::io::Read;

use super::scan::Scan;
use crate::error::{Error, Result, TextCause};
use crate::format::read::account::{Account, LineKind};
use crate::format::read::options::ReadOptions;
use crate::format::read::stated::keys;
use crate::format::read::text::{Input, PAGE, Page, Parsed};

/// No more keys than this are warned of.
const MOST_WARNINGS: usize = 100;

/// Reads the next item, or several that are drawn side by side. There are none at the end.
pub type Grammar<T> = for<'s, 'a> fn(&mut Scan<'s, 'a>) -> Parsed<'a, Vec<T>>;

pub struct Batch<R, T> {
    pub input: Input<R>,
    pub items: Items<T>,
    pub has_ended: bool,
}

/// What the pages so far have held.
pub struct Items<T> {
    grammar: Grammar<T>,
    /// What an item is called.
    noun: &'static str,
    pub options: ReadOptions,
    /// An error waits behind the items before it.
    ready: VecDeque<Result<T>>,
    /// The line on which each of the first two items starts.
    pub first_lines: Vec<u64>,
    /// Whether the latest item was an object in braces.
    follows_object: bool,
    account: Account,
    /// The keys that have been warned of.
    ignored: HashSet<String>,
    pub warnings: Vec<Error>,
}

impl<R: Read, T> Batch<R, T> {
    pub fn new(input: R, options: &ReadOptions, grammar: Grammar<T>, noun: &'static str) -> Self {
        let items = Items {
            grammar,
            noun,
            options: options.clone(),
            ready: VecDeque::new(),
            first_lines: Vec::new(),
            follows_object: false,
            account: Account::default(),
            ignored: HashSet::new(),
            warnings: Vec::new(),
        };
        Self { input: Input::new(input, options), items, has_ended: false }
    }

    pub fn next(&mut self) -> Option<Result<T>> {
        while self.items.ready.is_empty() && !self.has_ended {
            let has_more = self.input.read_page(1..=PAGE, |page| self.items.read(page));
            self.has_ended = !matches!(has_more, Ok(true));
            self.items.ready.extend(has_more.err().map(Err));
        }
        self.items.ready.pop_front()
    }
}

impl<T> Items<T> {
    /// Reads the whole items of a page, and says how many lines they take.
    fn read(&mut self, page: &Page) -> Result<usize> {
        let (mut scan, mut end) = (Scan::new(&page.lines, &self.options, self.follows_object), 0);
        while end < page.lines.len() {
            let items = (self.grammar)(&mut scan);
            // An object is whole as soon as its line ends. Any other item may go on.
            let is_object = page.lines[end..scan.at].last().is_some_and(|it| it.object.is_some());
            let is_followed = scan.at < page.lines.len() && scan.at <= page.settled();
            if !(page.is_last || is_object || is_followed) {
                break;
            }
            let items = items.map_err(|flaw| page.locate(flaw))?;
            let start = (end..scan.at).find(|&index| scan.is_taken[index]).unwrap_or(end);
            let room = 2 - self.first_lines.len();
            self.first_lines.extend(items.iter().take(room).map(|_| page.place(start).line));
            self.ready.extend(items.into_iter().map(Ok));
            for index in end..scan.at {
                let kind = if scan.is_taken[index] { LineKind::Board } else { LineKind::Nothing };
                self.account.note(page, index, kind, None, false);
            }
            for key in scan.ignored.drain(..) {
                if self.ignored.len() < MOST_WARNINGS && self.ignored.insert(key.into()) {
                    let (line, key) = (page.place_of(key).line, keys::name(key));
                    self.warnings.push(TextCause::IgnoredKey { line, key }.into());
                }
            }
            (scan.follows_object, self.follows_object) = (is_object, is_object);
            end = scan.at;
        }
        if page.is_last && self.first_lines.is_empty() {
            return Err(self.account.nothing(self.noun));
        } else if page.is_last {
            self.warnings.extend(self.account.warnings());
        }
        Ok(end)
    }
}
