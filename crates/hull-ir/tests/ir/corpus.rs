//! Gates on real compiler output, in the folder that `HULL_CORPUS` names.

use std::fs;
use std::path::{Path, PathBuf};

use hull_ir::{Checked, CodeImages, Error, ErrorKind};

use crate::assert_round_trips;

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn corpus() -> PathBuf {
    std::env::var_os("HULL_CORPUS").expect("HULL_CORPUS names the corpus folder").into()
}

fn import(path: &Path) -> Result<Checked, Error> {
    hull_ir::import(&path.display().to_string(), &fs::read(path).unwrap())
}

#[test]
#[ignore = "needs the corpus"]
fn every_program_imports_prints_back_and_links() {
    let (mut programs, mut linked, mut vouched, mut lossy) = (0, 0, 0, Vec::new());
    for folder in entries(&corpus()).iter().flat_map(|suite| entries(suite)) {
        let (json_file, text_file) = (folder.join("hull.json"), folder.join("main.hull"));
        let json = json_file.exists().then(|| import(&json_file).unwrap_or_else(|error| panic!("{error}")));
        let text = match text_file.exists().then(|| import(&text_file)) {
            Some(Err(error)) if error.kind == ErrorKind::StatementsLost => {
                lossy.push(folder.file_name().unwrap().to_owned());
                None
            }
            other => other.map(|text| text.unwrap_or_else(|error| panic!("{error}"))),
        };
        if let Some(json) = &json {
            assert!(
                json.to_json().as_bytes() == fs::read(&json_file).unwrap(),
                "{json_file:?} prints differently"
            );
        }
        if let Some(text) = &text {
            let is_rust = text.from_lossy_text;
            assert!(!is_rust || text.to_text().as_bytes() == fs::read(&text_file).unwrap(), "{text_file:?}");
            assert!(json.as_ref().is_none_or(|json| json.to_text() == text.to_text()), "{folder:?}");
            if let Ok(yul) = fs::read(folder.join("main.yul")) {
                text.check_against_yul("main.hull", &yul)
                    .unwrap_or_else(|error| panic!("{folder:?}: {error}"));
                vouched += usize::from(text.may_have_lost_statements());
            }
        }
        for program in json.iter().chain(&text) {
            assert_round_trips(program);
            programs += 1;
            for backend in ["yul", "sonatina-o0", "sonatina-o2"] {
                let Ok(bytes) = fs::read(folder.join(format!("images.{backend}.json"))) else { continue };
                let images = CodeImages::read(backend, &bytes).and_then(|it| it.validate(backend, program));
                images.unwrap_or_else(|error| panic!("{folder:?}: {error}"));
                linked += 1;
            }
        }
    }
    println!("{programs} programs, {linked} sets of images, {vouched} checked against Yul");
    assert!(programs > 300 && linked > 500 && vouched > 10);
    assert_eq!(lossy, ["for-step-storage"]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_checker_suite_is_judged_as_its_names_say() {
    let files = entries(&corpus().join("checker"));
    assert_eq!(files.len(), 12);
    for file in files {
        let is_ill_typed = file.file_name().unwrap().to_string_lossy().contains("-err-");
        let verdict = import(&file).err();
        assert_eq!(
            verdict.as_ref().map(|it| it.kind),
            is_ill_typed.then_some(ErrorKind::Invalid),
            "{verdict:?}"
        );
    }
}

/// That compiler's grammar cannot put a dropped statement in a header by itself, so this is its real Yul
/// against its real text with the rest of the header taken out.
#[test]
#[ignore = "needs the corpus"]
fn real_yul_shows_a_loss_behind_a_lone_header() {
    let folder = corpus().join("findings/for-step-storage");
    let text = fs::read_to_string(folder.join("main.hull")).unwrap();
    let emptied = |line: &str| match line.rsplit_once("; {") {
        Some((header, _)) if line.ends_with(" {} }) {") => format!("{header}; {{}}) {{\n"),
        _ => format!("{line}\n"),
    };
    let program = crate::accepted(&text.lines().map(emptied).collect::<String>());
    let error =
        program.check_against_yul("main.hull", &fs::read(folder.join("main.yul")).unwrap()).unwrap_err();
    assert!(error.to_string().contains("the emitted Yul has statements in a loop's header"), "{error}");
}
