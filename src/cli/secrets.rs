//! Keeps a key or a password that was put in the wrong place out of the error that it causes.

use std::path::Path;

use clap::error::{ContextKind, ContextValue};

/// Words of the command line that may be part of a secret, as `B` is in `--api-key A B`.
pub struct Strays(Vec<String>);

impl Strays {
    pub fn among(words: impl Iterator<Item = String>, command: &clap::Command) -> Self {
        let (mut strays, mut follows_secret, mut is_value) = (Vec::new(), false, false);
        for word in words {
            if word.starts_with("--") {
                let flag = word.split('=').next().unwrap_or_default();
                follows_secret = ["-key", "-password", "-token"].iter().any(|end| flag.ends_with(end));
                is_value = flag == word;
            } else if std::mem::take(&mut is_value) && !word.starts_with('-') {
                // Its flag's own errors do not quote it.
            } else if is_subcommand(command, &word) {
                follows_secret = false;
            } else if (follows_secret || word.contains("password=")) && !word.is_empty() && !Path::new(&word).exists() {
                strays.extend([word.escape_debug().to_string(), word]);
            }
        }
        Self(strays)
    }

    /// `None` if the message quotes none of them.
    pub fn hidden_in(&self, message: &str) -> Option<String> {
        let hidden = self.0.iter().fold(message.to_owned(), |message, stray| without_word(&message, stray));
        let advice = "\"…\" is a word that is not shown, as it may be part of a key or a password. Put a comma between \
                      keys, and quotation marks around a value that has a space. If it is a path, there is no such file.";
        (hidden != message).then(|| format!("{}\n{advice}", hidden.trim_end()))
    }
}

fn is_subcommand(command: &clap::Command, word: &str) -> bool {
    command.get_subcommands().any(|below| below.get_name() == word || is_subcommand(below, word))
}

fn without_word(text: &str, word: &str) -> String {
    let mut pieces = text.split(word);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |before, after| {
        let is_inside_another = before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
        before + if is_inside_another { word } else { "…" } + after
    })
}

/// A URL in the wrong place is quoted only by its scheme.
pub fn without_urls(mut error: clap::Error) -> clap::Error {
    for part in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand] {
        if let Some(ContextValue::String(quoted)) = error.get(part)
            && let Some((scheme, _)) = quoted.split_once("://")
        {
            error.insert(part, ContextValue::String(format!("{scheme}://…")));
        }
    }
    error
}
