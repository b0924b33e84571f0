//! How a local search has fared in its latest attempts.

use std::collections::VecDeque;

use queens::explain::{Event, State, Step};
use serde_json::{Value, json};

/// Earlier attempts are dropped to keep within so many points, and a longer attempt is thinned.
const MOST_POINTS: usize = 240;

#[derive(Clone, Default)]
pub(super) struct Course {
    attempts: VecDeque<Vec<Point>>,
    points: usize,
}

/// The board after a start or a move.
#[derive(Clone)]
struct Point {
    moves: u64,
    pairs: u64,
    millidegrees: Option<u32>,
}

impl Course {
    pub(super) fn follow(&mut self, step: &Step) {
        match step.event() {
            Event::Start => self.attempts.push_back(Vec::new()),
            Event::Move { .. } | Event::Decline { .. } | Event::Breed => {}
            _ => return,
        }
        let (Some(attempt), Some(pairs)) = (self.attempts.back_mut(), step.state().pairs()) else {
            return;
        };
        let millidegrees = match step.state() {
            State::Anneal { millidegrees, .. } => Some(*millidegrees),
            _ => None,
        };
        attempt.push(Point { moves: step.totals().moves, pairs, millidegrees });
        self.points += 1;
        while self.points > MOST_POINTS && self.attempts.len() > 1 {
            self.points -= self.attempts.pop_front().map_or(0, |dropped| dropped.len());
        }
    }

    pub(super) fn to_json(&self) -> Value {
        let point = |&Point { moves, pairs, millidegrees }: &Point| {
            let temperature = millidegrees.map(|it| f64::from(it) / 1000.0);
            json!({ "moves": moves, "pairs": pairs, "temperature": temperature })
        };
        let thinned = |attempt: &Vec<Point>| {
            let Some((last, earlier)) = attempt.split_last() else { return json!([]) };
            let stride = attempt.len().div_ceil(MOST_POINTS);
            earlier.iter().step_by(stride).chain([last]).map(point).collect()
        };
        self.attempts.iter().map(thinned).collect()
    }
}
