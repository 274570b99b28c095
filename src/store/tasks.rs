//! Work on other threads and tasks.
//!
//! tokio's machinery is compiled anew for each closure and future that it is given, which for the lists of all routes
//! came to hundreds of copies. These give it one type of each, for the price of a box.

use std::any::Any;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::task::JoinHandle;

type Outcome = Box<dyn Any + Send>;

/// Blocks this thread, whose other tasks go to another.
pub fn in_place<T>(work: impl FnOnce() -> T) -> T {
    fn run(work: &mut dyn FnMut()) {
        tokio::task::block_in_place(work)
    }
    let (mut work, mut outcome) = (Some(work), None);
    run(&mut || outcome = work.take().map(|work| work()));
    outcome.expect("the work has run")
}

/// Starts at once, on a thread that may block, and goes on if the answer is given up.
pub fn on_thread<T: Send + 'static, W: FnOnce() -> T + Send + 'static>(work: W) -> impl Future<Output = T> + use<T, W> {
    let work: Box<dyn FnOnce() -> Outcome + Send> = Box::new(|| Box::new(work()));
    joined(tokio::task::spawn_blocking(work)).map(unboxed)
}

/// Likewise, in a task of its own.
pub fn in_task<T: Send + 'static, W: Future<Output = T> + Send + 'static>(
    work: W,
) -> impl Future<Output = T> + use<T, W> {
    let work: BoxFuture<'static, Outcome> = work.map(|outcome| Box::new(outcome) as Outcome).boxed();
    joined(tokio::spawn(work)).map(unboxed)
}

fn unboxed<T: 'static>(outcome: Outcome) -> T {
    *outcome.downcast().expect("it is the work's own")
}

async fn joined(task: JoinHandle<Outcome>) -> Outcome {
    match task.await.map_err(|error| error.try_into_panic()) {
        Ok(outcome) => outcome,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and drops this task next.
        Err(Err(_)) => std::future::pending().await,
    }
}
