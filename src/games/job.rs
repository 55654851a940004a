//! Slow, pure work that a game asks to have done away from the event loop.

use super::Dice;
use super::connect_four::solver::{Limit, Solver, Stopped};

/// Decides which queue a job waits in, so that long work never holds up short work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Milliseconds, and a player is waiting.
    Quick,
    /// Up to seconds, and a player is waiting.
    Deep,
    /// No game waits for it.
    Background,
}

type Work<T> = Box<dyn FnOnce(&mut Workspace) -> Result<T, Stopped> + Send + Sync>;

pub struct Job<T> {
    pub effort: Effort,
    work: Work<T>,
}

impl<T: 'static> Job<T> {
    pub fn new(
        effort: Effort,
        work: impl FnOnce(&mut Workspace) -> Result<T, Stopped> + Send + Sync + 'static,
    ) -> Self {
        Self { effort, work: Box::new(work) }
    }

    pub fn map<U: 'static>(self, convert: fn(T) -> U) -> Job<U> {
        Job::new(self.effort, move |workspace| self.run(workspace).map(convert))
    }

    pub fn run(self, workspace: &mut Workspace) -> Result<T, Stopped> {
        (self.work)(workspace)
    }
}

/// What a worker thread lends to the job that it runs.
pub struct Workspace {
    pub dice: Dice,
    pub limit: Limit,
    solver: Option<Solver>,
}

impl Workspace {
    pub fn new(dice: Dice) -> Self {
        Self { dice, limit: Limit::default(), solver: None }
    }

    /// The large solver, made on first use and shared by the jobs that follow.
    pub fn solver(&mut self) -> &mut Solver {
        self.solver.get_or_insert_default()
    }
}
