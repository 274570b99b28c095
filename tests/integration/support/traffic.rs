//! A client that asks the same questions over and over, and keeps every answer.

use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;
use std::time::Duration;

use super::http::send;
use super::{PATIENCE, Reply, Server};

/// Leaves the machine to the other tests.
const PAUSE_BETWEEN_ROUNDS: Duration = Duration::from_millis(40);

/// Declare it after its server, so that it is dropped first.
pub struct Traffic {
    rounds: Receiver<Vec<Reply>>,
    thread: Option<JoinHandle<()>>,
}

impl Traffic {
    pub fn start(server: &Server, paths: &'static [&'static str]) -> Self {
        let (address, (sender, rounds)) = (server.address.clone(), mpsc::channel());
        let thread = std::thread::spawn(move || {
            while sender.send(paths.iter().map(|path| send(&address, "GET", path, &[])).collect()).is_ok() {
                std::thread::sleep(PAUSE_BETWEEN_ROUNDS);
            }
        });
        Self { rounds, thread: Some(thread) }
    }

    /// The rounds since the last call, each with one reply for each path. The last of them began after this call did.
    #[track_caller]
    pub fn rounds(&self) -> Vec<Vec<Reply>> {
        let mut rounds: Vec<_> = self.rounds.try_iter().collect();
        for _ in 0..2 {
            rounds.push(self.rounds.recv_timeout(PATIENCE).expect("a request got no answer"));
        }
        rounds
    }
}

impl Drop for Traffic {
    fn drop(&mut self) {
        // With nobody to hear it, the thread ends after its round.
        self.rounds = mpsc::channel().1;
        self.thread.take().map(JoinHandle::join);
    }
}
