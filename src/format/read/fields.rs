//! What puzzles and positions share: named values, as statements or in a JSON object.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read};

use super::account::Account;
use super::argument;
use super::cut::is_among;
use super::decode::CHUNK;
use super::find::Finder;
use super::found::{Found, Shape, Subject};
use super::json::{self, Member};
use super::lines::{Place, excerpt};
use super::regions;
use super::squares::{Notation, Squares};
use crate::error::{Error, Result, TextCause};

/// The value of a field, which is `None` for JSON's `null`.
pub struct Value {
    pub name: String,
    pub place: Place,
    pub found: Option<Found>,
}

/// What a text holds, with one look ahead, and the warnings about what it held in vain.
pub struct Source<R> {
    finder: Finder<BufReader<R>>,
    subject: Subject,
    peeked: Option<Found>,
    pub account: Account,
    ignored_keys: HashSet<String>,
    pub warnings: Vec<Error>,
    /// The `name` of the latest JSON object, or else its `id`.
    pub name: Option<String>,
}

impl<R: Read> Source<R> {
    /// Reads `input`, which starts at `place`.
    pub fn at(input: R, place: Place, subject: Subject) -> Self {
        let finder = Finder::new(BufReader::with_capacity(CHUNK, input), place, subject, None);
        let (account, ignored_keys, warnings) = Default::default();
        Self { finder, subject, peeked: None, account, ignored_keys, warnings, name: None }
    }

    /// Looks for regions too, and if it `is_told` to, even in what could be another puzzle.
    pub fn with_regions(mut self, is_told: bool) -> Self {
        self.finder.regions = Some(is_told);
        self
    }

    pub fn peek(&mut self) -> Result<Option<&Found>> {
        self.peeked = self.next()?;
        Ok(self.peeked.as_ref())
    }

    pub fn next(&mut self) -> Result<Option<Found>> {
        let found = self.peeked.take().map_or_else(|| self.finder.next(), |found| Ok(Some(found)));
        self.warnings.append(&mut self.finder.warnings);
        found
    }

    pub fn put_back(&mut self, found: Found) {
        self.peeked = Some(found);
    }

    pub fn pass_over(&mut self, found: &Found) -> Result<()> {
        self.peek()?;
        self.account.pass_over(found, self.peeked.as_ref());
        Ok(())
    }

    /// The value after a name.
    pub fn value(&mut self, name: String, place: Place) -> Result<Value> {
        let found =
            self.next()?.filter(|found| !matches!(found.shape, Shape::Name(_) | Shape::Words));
        let found =
            found.ok_or_else(|| place.error(TextCause::BadValue { name: excerpt(&name) }))?;
        self.account.read(&found);
        Ok(Value { name, place, found: Some(found) })
    }

    /// The values of an object's `known` keys. Each other key gets a warning, once.
    pub fn values(&mut self, mut text: String, place: Place, known: &str) -> Result<Vec<Value>> {
        // The statements of a loose object cannot hold names or labels.
        if ["'regions'", "'rules'"].iter().any(|key| text.contains(key)) && !text.contains('"') {
            text = text.replace('\'', "\"");
        }
        let Some(members) = json::members(&text, place) else {
            return self.loose_values(&text, place, known);
        };
        self.name = ["name", "id"].into_iter().find_map(|key| {
            let member = members.iter().find(|member| member.key.eq_ignore_ascii_case(key))?;
            let value = &text[member.value.clone()];
            serde_json::from_str(value).unwrap_or_else(|_| Some(value.to_owned()))
        });
        let mut values = Vec::new();
        for Member { key: name, key_place, value, place } in members {
            if self.knows(&name, key_place, known) {
                let text = &text[value];
                let whole = |shape| Some(Found::new(shape, place, &Default::default()));
                let found = match &*name {
                    _ if text == "null" => None,
                    "regions" => whole(Shape::Regions(regions::of_json(text, place)?.into())),
                    "rules" => {
                        let rules = text.trim_matches('"').parse();
                        whole(Shape::Rules(rules.map_err(|error| place.mark(error))?))
                    }
                    _ => only(Finder::new(text.as_bytes(), place, self.subject, None))?,
                };
                if found.is_none() && text != "null" {
                    return Err(place.error(TextCause::BadValue { name }));
                }
                values.push(Value { name, place: key_place, found });
            }
        }
        Ok(values)
    }

    /// The same for an object that is not JSON, such as Python prints: it is read as statements.
    fn loose_values(&mut self, text: &str, place: Place, known: &str) -> Result<Vec<Value>> {
        let mut inner =
            Source::at(&text.as_bytes()[1..text.len() - 1], place.after("{"), self.subject);
        let (mut values, mut is_ignored) = (Vec::new(), false);
        while let Some(found) = inner.next()? {
            if let Shape::Name(name) = found.shape {
                is_ignored = !self.knows(&name, found.place, known);
                values.extend((!is_ignored).then(|| inner.value(name, found.place)).transpose()?);
            } else if !is_ignored {
                return Err(self.unreadable(&found));
            }
        }
        Ok(values)
    }

    fn knows(&mut self, key: &str, place: Place, known: &str) -> bool {
        let is_puzzle = self.subject == Subject::Puzzle;
        let is_known = known.split(' ').any(|it| it == key) || !is_puzzle && is_among(key, known);
        let needs_warning =
            !is_known && !is_among(key, "name id difficulty") && self.ignored_keys.len() < 100;
        if needs_warning && self.ignored_keys.insert(excerpt(key)) {
            let meant = near_miss(&key.trim().to_lowercase()).filter(|_| is_puzzle);
            self.warnings
                .push(TextCause::IgnoredKey { line: place.line, key: excerpt(key), meant }.into());
        }
        is_known
    }

    pub fn unreadable(&self, found: &Found) -> Error {
        let (wanted, text) = (self.subject.name(), found.line.excerpt.clone());
        found.place.error(TextCause::NothingFound { wanted, text })
    }
}

/// What a text holds, if it is just one thing.
fn only(mut finder: Finder<impl BufRead>) -> Result<Option<Found>> {
    let first = finder.next()?.filter(|found| !matches!(found.shape, Shape::Words));
    Ok(if finder.next()?.is_none() { first } else { None })
}

impl Value {
    pub fn misshapen(&self) -> Error {
        let place = self.found.as_ref().map_or(self.place, |found| found.place);
        place.error(TextCause::BadValue { name: self.name.clone() })
    }

    pub fn given_twice(&self) -> Error {
        self.place.error(TextCause::GivenTwice { name: self.name.clone() })
    }

    pub fn size(&self) -> Result<u32> {
        match &self.found {
            Some(Found { shape: Shape::Number(word), place, .. }) => argument::size(word, *place),
            _ => Err(self.misshapen()),
        }
    }

    /// A list of squares, or with `is_one` a single square.
    pub fn squares(self, is_one: bool) -> Result<Squares> {
        let error = self.misshapen();
        match self.found {
            Some(Found { shape: Shape::Squares(set), .. }) if !is_one || set.list.len() == 1 => {
                Ok(set)
            }
            Some(Found { shape: Shape::Run(run), place, depth, .. }) if is_one || depth > 1 => {
                Ok(Squares::of(Notation::Pairs, [Ok(run.square(place)?)], place))
            }
            None | Some(Found { shape: Shape::Empty, depth: ..2, .. }) if !is_one => {
                Ok(Squares::of(Notation::Pairs, [], self.place))
            }
            _ => Err(error),
        }
    }
}

/// The key of a puzzle that an unknown one was probably meant to be.
fn near_miss(key: &str) -> Option<&'static str> {
    match key {
        "n" | "size" => Some("n"),
        "init" | "fixed" => Some("queens"),
        "block" | "blockers" | "forbidden" | "obstacles" => Some("blocked"),
        "diags" | "diagonals" | "differences" => Some("diffs"),
        _ => "queens blocked blocks sums diffs rules regions"
            .split(' ')
            .find(|known| strsim::osa_distance(&excerpt(key), known) < 2),
    }
}
