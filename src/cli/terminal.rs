//! Results go to stdout; logs and progress go to stderr.

use std::io::{IsTerminal, Write};
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tokio::signal::unix::{SignalKind, signal};
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A bare level is for Lotka's own messages; the libraries' errors still show.
pub fn log_filter(text: &str) -> Result<Targets, String> {
    match text.parse::<LevelFilter>() {
        Ok(level) => Ok(Targets::new().with_default(level.min(Level::ERROR.into())).with_target("lotka", level)),
        Err(_) if text.contains('=') => text.parse().map_err(|error| format!("{error}")),
        Err(error) => Err(error.to_string()),
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn start_logging(filter: Targets, format: LogFormat) {
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(|| AboveBars);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    // Not `with_filter`, which drops the next line whenever a library asks whether it may log and is refused.
    tracing_subscriber::registry().with(lines).with(filter).init();
}

struct AboveBars;

impl Write for AboveBars {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        BARS.suspend(|| std::io::stderr().write(bytes))
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Shown on a terminal only, and cleared when dropped. `middle` is an indicatif template.
pub fn progress_bar(middle: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{spinner}} {{elapsed:>3}} {middle} {{wide_msg}}"));
    let bar = ProgressBar::no_length().with_style(style.expect("our templates are valid"));
    let bar = BARS.add(bar.with_finish(ProgressFinish::AndClear));
    bar.enable_steady_tick(Duration::from_millis(120));
    bar
}

/// Unlike `println!`, this does not panic when stdout is a pipe that was closed.
pub fn say(text: impl std::fmt::Display) {
    writeln!(std::io::stdout(), "{text}").ok();
}

/// Ends at the next Ctrl-C or SIGTERM after this call.
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// As SIGTERM would. That is sent again and again, since one between two steps of starting would go unheard.
pub fn stop_when_stdin_closes() -> Result<()> {
    // From here on the signal no longer ends the process at once.
    drop(stop_signal()?);
    std::thread::spawn(|| {
        std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).ok();
        while kill(Pid::this(), Signal::SIGTERM).is_ok() {
            std::thread::sleep(Duration::from_secs(1));
        }
    });
    Ok(())
}

/// Turns Ctrl-C and SIGTERM into an error, so that the embedded server is still stopped on the way out.
pub async fn unless_stopped<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let stop = stop_signal()?;
    tokio::select! {
        outcome = work => outcome,
        () = stop => bail!("interrupted"),
    }
}
