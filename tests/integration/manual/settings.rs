use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use regex_lite::Regex;

use super::page;
use crate::support::{Lotka, succeed};

/// Each flag of the reference's tables, with its variable and the cell that gives its default.
fn documented(reference: &str) -> BTreeMap<String, (String, String)> {
    let flag = Regex::new(r"`--([a-z0-9-]+)`(?: \(`(\w+)`\))?").unwrap();
    let mut flags = BTreeMap::new();
    for row in reference.lines().filter(|line| line.starts_with("| `--")) {
        let cells: Vec<&str> = row.split('|').collect();
        for found in flag.captures_iter(cells[1]) {
            let usual = format!("LOTKA_{}", found[1].to_uppercase().replace('-', "_"));
            let variable = found.get(2).map_or(usual, |variable| variable.as_str().to_owned());
            flags.insert(found[1].to_owned(), (variable, cells[2].trim().replace('`', "")));
        }
    }
    flags
}

#[test]
fn the_reference_has_every_command_flag_variable_and_default_and_no_other() {
    let reference = page("docs/settings.md");
    let documented = documented(&reference);
    let flag =
        Regex::new(r"(?m)^ +--([a-z0-9-]+).*?(?:\[env: (\w+)[^\]]*\](?: \[default: ((?:\[\*\]|[^\]])+)\])?.*)?$")
            .unwrap();
    let mut real = BTreeSet::new();
    for (command, help) in Lotka::new().without_template().commands(&[]) {
        let (first, last) = (command.split(' ').next().unwrap(), command.rsplit(' ').next().unwrap());
        let mut synopses = reference.lines().filter(|line| line.starts_with(&format!("lotka {first} ")));
        assert!(synopses.any(|line| line.split([' ', '|']).any(|word| word == last)), "`lotka {command}` is missing");
        for found in flag.captures_iter(&help) {
            let name = &found[1];
            let (variable, default) = documented.get(name).unwrap_or_else(|| panic!("--{name} is missing"));
            // These say what a command is to do, and are no settings.
            let is_subject = matches!(
                (command.as_str(), name),
                ("authors split", "articles") | ("generate", "format") | (_, "remove" | "none")
            );
            let expected = (!is_subject).then_some(variable.as_str());
            assert_eq!(found.get(2).map(|variable| variable.as_str()), expected, "{command} --{name}");
            assert!(found.get(3).is_none_or(|real| real.as_str() == default), "--{name}'s default is not {default}");
            real.insert(name.to_owned());
        }
    }
    assert_eq!(real, documented.into_keys().collect());
}

#[test]
fn bash_completes_commands_and_flags() {
    let lotka = Lotka::new();
    let script = lotka.must(&["completions", "bash"]).stdout;
    lotka.folder("shell", &[("lotka.bash", script)]);
    let complete = |before: &str, typed: &str| {
        let ask = r#"source "$1"; COMP_WORDS=(lotka $2 "$3"); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                     _lotka lotka "$3" "${COMP_WORDS[COMP_CWORD - 1]}"; echo -n "${COMPREPLY[@]}""#;
        succeed(
            Command::new("bash").args(["-c", ask, "bash"]).arg(lotka.path("shell/lotka.bash")).args([before, typed]),
        )
    };
    assert_eq!(
        [complete("", "ser"), complete("serve", "--api"), complete("graph", "s")],
        ["serve", "--api-key", "sync"]
    );
    for shell in ["zsh", "fish"] {
        assert!(lotka.must(&["completions", shell]).stdout.contains("rate-limit"));
    }
}
