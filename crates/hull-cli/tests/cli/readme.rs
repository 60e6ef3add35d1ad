//! The manual says what the binary does.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::common::{copy_folder, hull, project};

/// The README's fenced blocks in this language.
fn blocks(language: &str) -> Vec<String> {
    let readme = fs::read_to_string(project().join("README.md")).unwrap();
    let fenced = readme.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned())).collect()
}

/// The project's data, where commands may write beside it.
fn scratch_copy() -> TempDir {
    let copy = TempDir::new().unwrap();
    for folder in ["fixtures", "artifacts", "examples"] {
        copy_folder(&project().join(folder), &copy.path().join(folder));
    }
    copy
}

#[test]
fn the_output_shown_is_the_output_given() {
    let sessions = blocks("console");
    assert!(!sessions.is_empty());
    for session in sessions {
        let (command, shown) = session.split_once('\n').unwrap();
        assert_eq!(hull(project(), command.strip_prefix("$ hull ").unwrap()).stdout, shown);
    }
}

#[test]
fn every_command_shown_runs() {
    let (copy, script) = (scratch_copy(), blocks("sh").concat());
    let commands = script.lines().filter_map(|line| {
        line.strip_prefix("hull ").or_else(|| line.strip_prefix("cargo run --release -- "))
    });
    let commands: Vec<_> = commands.collect();
    assert!(commands.len() > 5);
    for command in commands {
        let (run, expected) = match command {
            // There is no compiler here, so only the flags are checked.
            _ if command.contains("--compiler") => (hull(&copy, &format!("{command} --help")), 0),
            _ => (hull(&copy, command), i32::from(command.contains("examples/miscompilation"))),
        };
        assert_eq!(run.code, expected, "hull {command}\n{}{}", run.stdout, run.stderr);
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let pages = fs::read_dir(project().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.chain(["README.md", "RUST_PARITY.md"].map(|name| project().join(name)));
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let leads = target.exists() && (anchor.is_empty() || has_heading(&target, anchor));
            assert!(leads, "{} links to {link}", page.display());
        }
    }
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let slug = |line: &str| {
        let title = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    fs::read_to_string(page).unwrap().lines().any(|line| line.starts_with('#') && slug(line) == anchor)
}
