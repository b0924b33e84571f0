//! Hands one answer to the library, whatever the report that it is for.

use queens::format::{Base, ReadOptions};
use queens::grade::{self, Grade, GradeOptions, Grader, Judged};
use queens::{Control, Position, Status};

use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::input::Input;

/// What an answer is judged against.
pub enum Question {
    Boards(GradeOptions),
    Attackers(Position),
}

/// What the flags ask of every answer.
pub struct Check {
    pub reading: ReadOptions,
    pub format: Form,
    /// Whether `--queen` or `--block` names a square and `--base` is not given.
    pub counts_from_zero: bool,
    pub control: Control,
}

impl Check {
    /// Judges a file.
    pub fn judge(&self, question: &Question, input: Input) -> Outcome<grade::Outcome> {
        match question {
            Question::Boards(options) => Ok(self.grade(options, input, |_| Ok(()))?.into()),
            Question::Attackers(position) => {
                let verdict = grade::grade_attackers(input.reader, position, &self.reading);
                Ok(verdict.map_err(|error| Failure::from(error).about(input.name))?.into())
            }
        }
    }

    /// Judges one answer of a batch, which is decoded already.
    pub fn judge_line(&self, question: &Question, answer: &str) -> Outcome<grade::Outcome> {
        self.control.poll()?;
        let (answer, reading) = (answer.as_bytes(), self.reading.clone().with_encoding(None));
        match question {
            Question::Boards(options) => {
                let options = options.clone().with_reading(reading);
                let grade = grade::grade_with(answer, &options, &self.control)?.answered()?;
                self.check_numbering(grade.base)?;
                Ok(grade.into())
            }
            Question::Attackers(position) => {
                Ok(grade::grade_attackers(answer, position, &reading)?.into())
            }
        }
    }

    /// Judges one file, and hands `report` each board that is invalid or a duplicate.
    pub fn grade(
        &self,
        options: &GradeOptions,
        Input { name, reader }: Input,
        mut report: impl FnMut(Judged) -> Outcome<()>,
    ) -> Outcome<Grade> {
        let about = |error| Failure::from(error).about(&name);
        let mut grader = Grader::new(options)?;
        for fault in grader.faults(reader, &self.control) {
            let fault = fault.map_err(about)?;
            self.check_numbering(fault.base).map_err(|failure| failure.about(&name))?;
            report(fault).map_err(|failure| failure.after(Exit::No))?;
        }
        let grade = grader.finish(&self.control).map_err(about)?;
        self.check_numbering(grade.base).map_err(|failure| failure.about(&name))?;
        Ok(grade)
    }

    /// Fails if the boards were read as numbered from 1 while `--queen` and `--block` count from
    /// 0.
    fn check_numbering(&self, base: Base) -> Outcome<()> {
        match self.counts_from_zero && base == Base::One {
            true => Err(Failure::refused(
                "the boards are numbered from 1, but --queen and --block count from 0: \
                 give --base 1, and number them from 1 too",
            )),
            false => Ok(()),
        }
    }
}

pub fn exit_of(status: Status) -> Exit {
    match status {
        Status::Valid => Exit::Answered,
        Status::Unchecked => Exit::GaveUp,
        Status::Invalid => Exit::No,
        Status::Error => Exit::Refused,
    }
}
