//! Changing the collection over HTTP.

mod changes;
mod guards;
mod jobs;
mod switching;
mod uploads;

use serde_json::Value;

use crate::api::Pending;
use crate::statistics::web_of_science;
use crate::support::{Lotka, Reply, Server, eventually};

const FORM: (&str, &str) = ("content-type", "multipart/form-data; boundary=wrack");
const UPLOADS: &str = "/v1/workbench/uploads";

/// A server, and the token in the link that it printed.
struct Bench {
    server: Server,
    bearer: String,
}

fn form(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut body = Vec::new();
    for (name, content) in files {
        body.extend(
            format!("--wrack\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n").bytes(),
        );
        body.extend([content.as_ref(), b"\r\n"].concat());
    }
    [&body[..], b"--wrack--\r\n"].concat()
}

/// Three articles: two by Venn, and one by Marsk.
fn export() -> String {
    web_of_science(&[
        "AU Venn, O\nTI Kelp in winter\nDE kelp forest\nC1 [Venn, O] Harbour Inst, Bergen, Norway.\nPY 2020",
        "AU Venn, O\nTI Kelp in summer\nDE kelp forests\nC1 [Venn, O] Harbour Inst, Bergen, Norway.\nPY 2021",
        "AU Marsk, O\nTI Dunes adrift\nDE sand\nC1 [Marsk, O] Fjord Univ, Bergen, Norway.\nPY 2022",
    ])
}

fn ris(title: &str) -> String {
    format!("TY  - JOUR\nAU  - Holt, Ida\nTI  - {title}\nPY  - 2019\nER  - \n")
}

fn job_folders(lotka: &Lotka) -> usize {
    let names = lotka.path("data").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().starts_with("lotka-job-")).count()
}

impl Bench {
    #[track_caller]
    fn start(lotka: &Lotka, flags: &[&str]) -> Self {
        let server = lotka.serve(flags);
        let link = format!("http://{}/#/workbench?token=", server.address);
        eventually("the welcome is whole", || server.output().contains("Swagger UI"));
        let token = server.output().split_once(&link).unwrap().1.lines().next().unwrap().to_owned();
        Self { server, bearer: format!("Bearer {token}") }
    }

    fn token(&self) -> (&str, &str) {
        ("authorization", &self.bearer)
    }

    fn send(&self, method: &str, route: &str) -> Reply {
        self.server.send(method, &format!("/v1/workbench/{route}"), &[self.token()])
    }

    fn post(&self, route: &str, body: &Value) -> Reply {
        self.server.post(&format!("/v1/workbench/{route}"), &[self.token()], body.to_string().as_bytes())
    }

    fn upload(&self, query: &str, files: &[(&str, impl AsRef<[u8]>)]) -> Reply {
        self.server.post(&format!("{UPLOADS}?{query}"), &[self.token(), FORM], &form(files))
    }

    /// A request of which only the head has been sent.
    fn begin(&self, path: &str, length: &str) -> Pending {
        let head =
            format!("Host: localhost\r\nConnection: close\r\nAuthorization: {}\r\n{}: {}", self.bearer, FORM.0, FORM.1);
        Pending::begin(&self.server, &format!("POST {path} HTTP/1.1\r\n{head}\r\n{length}\r\n\r\n"))
    }

    #[track_caller]
    fn job(&self, id: &str) -> Value {
        let reply = self.send("GET", &format!("jobs/{id}"));
        assert_eq!(reply.status, 200, "{}", reply.text());
        reply.json()
    }

    #[track_caller]
    fn ended(&self, id: &str, state: &str) -> Value {
        eventually("the job ends", || self.job(id)["ended_at"].is_string());
        let job = self.job(id);
        assert_eq!(job["state"], state, "{job}");
        job
    }

    /// The job's report.
    #[track_caller]
    fn done(&self, reply: Reply) -> Value {
        self.ended(&accepted(reply), "done")["report"].clone()
    }

    /// The job's error.
    #[track_caller]
    fn failed(&self, reply: Reply) -> String {
        self.ended(&accepted(reply), "failed")["error"].as_str().unwrap().to_owned()
    }

    fn articles(&self) -> Value {
        self.server.get("/v1/stats/overview")["articles"].clone()
    }
}

/// The job's id.
#[track_caller]
fn accepted(reply: Reply) -> String {
    assert_eq!(reply.status, 202, "{}", reply.text());
    reply.json()["id"].as_str().unwrap().to_owned()
}
