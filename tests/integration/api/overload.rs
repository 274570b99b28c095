use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::{Pending, Roadblock, problem};
use crate::support::{Lotka, eventually, paper};

#[test]
fn questions_past_the_most_that_may_wait_are_shed_at_once() {
    const MAY_WAIT: usize = 512;
    let lotka = Lotka::new();
    // Nothing here is shed for having waited too long.
    let server = lotka.serve_papers(&[paper("a", "VennO")], &["--timeout", "1h"]);
    let cached = server.get("/v1/authors/VennO");
    let before = server.get("/v1/cache")["misses"].as_u64().unwrap();
    let roadblock = Roadblock::set(&lotka);
    let waiting: Vec<_> =
        (1..=MAY_WAIT + 20).map(|n| Pending::send(&server, &format!("/v1/authors?limit={n}"))).collect();
    let answered = || server.get("/v1/cache")["misses"].as_u64().unwrap() - before;
    eventually("those past the limit are answered", || answered() >= 20);
    assert_eq!(answered(), 20, "{}", server.output());

    problem(&server.request("/v1/authors?limit=1000"), 503, "overloaded");
    assert_eq!(server.get("/v1/authors/VennO"), cached);
    assert_eq!(server.get("/readyz")["ready"], true);
    drop(roadblock);
    let served = waiting.into_iter().map(Pending::answer).filter(|answer| answer.starts_with("HTTP/1.1 200"));
    assert_eq!(served.count(), MAY_WAIT);
}

#[test]
fn ten_times_the_load_is_shed_in_bounded_memory_and_the_server_recovers() {
    const MOST_REQUESTS: u32 = 600;
    let lotka = Lotka::new();
    lotka.must(&["generate", "--articles", "20000", "--out", "tables"]);
    let server = lotka.serve(&["tables", "--timeout", "6s"]);
    let calm = lotka.serve(&["--timeout", "5m"]);
    // Each is costly, in figures or in layout, and none is in the cache.
    let asked = AtomicUsize::new(0);
    let question = || match asked.fetch_add(1, Relaxed) {
        n if n % 2 == 0 => format!("/v1/top-authors?percent=1&by=c_score&from_year=1990&to_year={}", 2100 + n),
        n => format!("/v1/categories/cs/network?analyze=true&max_nodes=300&to_year={}", 2100 + n),
    };

    let cores = thread::available_parallelism().unwrap().get() as u32;
    let began = Instant::now();
    (0..4).for_each(|_| drop(calm.get(&question())));
    let tenfold_pace = began.elapsed() / 4 / cores / 10;

    let (before, mut peak) = (server.resident_megabytes(), 0);
    let statuses: Vec<u16> = thread::scope(|scope| {
        let began = Instant::now();
        let mut clients = Vec::new();
        for sent in (0..MOST_REQUESTS).take_while(|_| began.elapsed() < Duration::from_secs(8)) {
            thread::sleep((tenfold_pace * sent).saturating_sub(began.elapsed()));
            clients.push(scope.spawn(|| server.request(&question()).status));
        }
        eventually("all are answered", || {
            peak = peak.max(server.resident_megabytes());
            clients.iter().all(|client| client.is_finished())
        });
        clients.into_iter().map(|client| client.join().unwrap()).collect()
    });
    let [served, shed, late] = [200, 503, 504].map(|status| statuses.iter().filter(|&&one| one == status).count());
    println!("{served} served, {shed} shed, {late} late; memory went from {before} MB to {peak} MB");
    assert!(served > 0 && shed > late && served + shed + late == statuses.len());
    // Room for the connections, and for the question that each core works on.
    assert!(peak < before + 300 + 20 * u64::from(cores));
    eventually("costly questions are served", || [(); 2].map(|()| server.request(&question()).status) == [200; 2]);
}
