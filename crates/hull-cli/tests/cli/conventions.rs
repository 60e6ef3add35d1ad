//! What any command line is expected to do.

use std::process::Stdio;

use crate::common::{Run, command, hull, project};

const REPORT: [&str; 2] = ["scenario", "examples/miscompilation"];

#[test]
fn the_version_names_the_pinned_revisions() {
    hull(".", "--version").expect(0, "a9b70c2").expect(0, "2a745e12");
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish"] {
        hull(".", &format!("completions {shell}")).expect(0, "scenario").expect(0, "fail-fast");
    }
}

#[test]
fn a_pipe_gets_no_colour_or_progress_unless_asked() {
    let coloured = |settings: &[(&str, &str)], options: &[&str]| {
        let run = Run::of(command(project(), &REPORT).args(options).envs(settings.iter().copied()));
        assert_eq!(run.stderr, "");
        run.stdout.contains('\x1b')
    };
    assert!(!coloured(&[], &[]));
    assert!(coloured(&[], &["--color", "always"]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")], &[]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], &[]));
}

#[test]
fn a_closed_pipe_ends_the_output_quietly_and_keeps_the_exit_code() {
    for (arguments, code) in [
        ("scenario examples/miscompilation", 1),
        ("scenario fixtures/token --json", 0),
        ("import artifacts/token/main.hull --emit json", 0),
        ("run examples/miscompilation --data 0x0a", 0),
        ("verify artifacts", 0),
        ("completions bash", 0),
        ("--help", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(
            command(project(), &arguments.split(' ').collect::<Vec<_>>()).stdout(Stdio::from(writer)),
        );
        assert_eq!((run.code, run.stderr.as_str()), (code, ""), "{arguments}");
    }
}
