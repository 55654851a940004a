//! Slow, pure work that a game asks to have done away from the event loop.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::Dice;

/// Decides which queue a job waits in, so that long work never holds up short work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Milliseconds, and a player is waiting.
    Quick,
    /// Up to seconds, and a player is waiting.
    Deep,
    /// Work that no game is waiting for.
    Background,
}

/// The work ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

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
    /// Set once nobody wants the finding any more.
    pub cancelled: Arc<AtomicBool>,
    tool: Option<Box<dyn Any>>,
}

impl Workspace {
    pub fn new(dice: Dice) -> Self {
        Self { dice, cancelled: Arc::default(), tool: None }
    }

    /// Something costly, such as a solver's table, that is made once and kept for the next job.
    pub fn tool<T: Any + Default>(&mut self) -> &mut T {
        self.tool.take_if(|tool| !tool.is::<T>());
        let tool = self.tool.get_or_insert_with(|| Box::new(T::default()));
        tool.downcast_mut().expect("a tool of any other type has just been dropped")
    }
}
