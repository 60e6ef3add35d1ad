//! Which commit a driver was built from. None of them says.

use std::path::Path;
use std::process::Command;

use super::driver::{Driver, Workspace};
use super::{PROBE_TIME, ask};
use crate::cache::Cache;
use crate::digest::Digest;
use crate::file::FileError;
use crate::{Failure, Pin, Sources, Stage};

const PROBE: &str = include_str!("../../upstream-pin/probe.solc");

/// The pinned revision whose behaviour the driver shows, unless its checkout contradicts that.
pub(super) fn recognise(driver: &Driver, cache: &Cache) -> Option<&'static Pin> {
    let fingerprint = fingerprint(driver, cache)?;
    let pin = Pin::all().iter().find(|pin| pin.driver_fingerprint == Some(fingerprint))?;
    let checkout = driver.checkout().filter(|checkout| checkout.join(".git").exists());
    checkout.is_none_or(|checkout| !departs_from(&checkout, pin)).then_some(pin)
}

/// Covers the driver's options and its Hull, Yul and Sonatina IR for the probe program.
pub(super) fn fingerprint(driver: &Driver, cache: &Cache) -> Option<Digest> {
    cache.remember(PROBE, &driver.hash, || probe(driver)).ok()
}

fn probe(driver: &Driver) -> Result<Digest, FileError> {
    let sources = Sources::single("probe", "main.solc", PROBE);
    let workspace = Workspace::new(driver, &sources, None, &[], PROBE_TIME)?;
    let run = workspace.run(&["--emit-hull", "--emit-yul=yul", "--emit-sonatina=sonatina"])?;
    if let Some(failure) = run.failure(Stage::Frontend).filter(Failure::is_transient) {
        return Err(FileError::content(&driver.path, failure));
    }
    let options = driver.offers.options.iter().map(|option| option.as_bytes().to_owned());
    let outputs = ["yul", "sonatina"].map(|file| run.written(file).unwrap_or_default());
    Ok(Digest::of_parts(options.chain([run.stdout().to_owned()]).chain(outputs)))
}

/// Whether a checkout is at another commit, or has changed crates, as far as git can say.
fn departs_from(checkout: &Path, pin: &Pin) -> bool {
    let git = |arguments: &[&str]| {
        ask(Command::new("git").arg("--no-optional-locks").arg("-C").arg(checkout).args(arguments))
    };
    git(&["rev-parse", "HEAD"]).is_ok_and(|head| !head.starts_with(&pin.commit))
        || git(&["status", "--porcelain", "--", "crates"]).is_ok_and(|changes| !changes.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::write_atomic;

    #[test]
    fn a_checkout_departs_by_its_commit_or_its_crates() {
        let checkout = tempfile::tempdir().unwrap();
        let git = |arguments: &str| {
            let identity = ["-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"];
            ask(Command::new("git").current_dir(&checkout).args(identity).args(arguments.split(' '))).unwrap()
        };
        git("init");
        git("commit --allow-empty --message start");
        let other = Pin::all()[0].clone();
        let own = Pin { commit: git("rev-parse HEAD").trim().to_owned(), ..other.clone() };
        write_atomic(&checkout.path().join("Cargo.lock"), "").unwrap();
        assert!(departs_from(checkout.path(), &other));
        assert!(!departs_from(checkout.path(), &own));
        write_atomic(&checkout.path().join("crates/yul/fix.rs"), "").unwrap();
        assert!(departs_from(checkout.path(), &own));
    }
}
