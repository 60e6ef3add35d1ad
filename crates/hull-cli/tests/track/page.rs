//! The pages, as a browser sees them.

use std::fs;
use std::process::Command;

use hull_report::escape;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{copy_folder, hull, project, write};
use crate::{ECHO, echo};

/// Text that would end any element or attribute around it, and then run.
const MARKUP: &str = "\"'></title></script></style>--><img src=x onerror=document.title=1>&lt;\u{202e}\x1b";

/// A fixture that passes, one that fails on Core, and the miscompilation, which alone has backends.
fn suite() -> TempDir {
    let folder = TempDir::new().unwrap();
    copy_folder(&project().join("examples/miscompilation"), &folder.path().join("suite/Fib"));
    echo(&folder, "echo", "one", true);
    echo(&folder, "echo-wrong", "one", false);
    folder
}

fn page_of(folder: &TempDir, arguments: &str) -> String {
    let (run, file) =
        (hull(folder, &format!("{arguments} --html page.html")), folder.path().join("page.html"));
    let page = fs::read_to_string(&file).unwrap_or_else(|_| panic!("no page: {}", run.stderr));
    fs::remove_file(file).unwrap();
    page
}

/// What the body of a JavaScript function returns in `page`. An error in the page's own script fails the test.
fn evaluate(page: &str, body: &str) -> Value {
    let folder = TempDir::new().unwrap();
    let watch = "<head><script>const errors = []; onerror = (message) => errors.push(message);</script>";
    let probe = format!(
        r#"<script>
        const texts = (selector) => all(selector).filter((it) => it.checkVisibility()).map((it) => it.textContent);
        const set = (id, value) => {{ byId(id).value = value; byId(id).dispatchEvent(new Event("input")); }};
        let result; try {{ result = (() => {{ {body} }})(); }} catch (error) {{ errors.push(error.stack); }}
        const bytes = new TextEncoder().encode(JSON.stringify({{ result, errors }}));
        document.documentElement.textContent = `RESULT${{[...bytes]}}RESULT`;
        </script></body>"#
    );
    let file = write(&folder, "page.html", page.replacen("<head>", watch, 1).replacen("</body>", &probe, 1));
    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]);
    chromium.args(["--disable-background-networking", "--disable-component-update", "--dump-dom"]);
    if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
        chromium.arg("--no-sandbox");
    }
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    let output = chromium
        .arg(url::Url::from_file_path(file).unwrap().as_str())
        .output()
        .expect("chromium on the PATH");
    let dom = String::from_utf8_lossy(&output.stdout);
    let bytes =
        dom.split("RESULT").nth(1).unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    let bytes: Vec<u8> = bytes.split(',').map(|byte| byte.parse().expect("the probe ran")).collect();
    let mut answer: Value = serde_json::from_slice(&bytes).unwrap();
    assert_eq!(answer["errors"], json!([]));
    answer["result"].take()
}

#[test]
fn the_page_has_the_trace_whether_or_not_the_terminal_does() {
    let folder = suite();
    let plain = hull(&folder, "scenario suite");
    assert_eq!(hull(&folder, "scenario suite --html page.html").expect(1, "blame").stdout, plain.stdout);
    assert!(!plain.stdout.contains("trace on core"));
    hull(&folder, "scenario suite -v").expect(1, "trace on core");
    let page = page_of(&folder, "scenario suite");
    assert!(page.contains("trace on core") && !page.contains("://") && !page.contains(" src="));
}

#[test]
#[ignore = "needs Chromium"]
fn filters_choose_rows_cards_and_bars() {
    let script = r##"
        const state = () => ["#matrix tbody th", ".fixture h2 bdi", "#charts b", ".chip"].map((it) => texts(it).join()).join("|");
        const press = (verdict) => document.querySelector(`.chip[value=${verdict}]`).click();
        const actions = [
            () => {}, () => set("search", " fIB"), () => set("search", "echo"), () => press("fail"),
            () => set("search", ""), () => set("path", "sonatina-o0"), () => press("skipped"), () => set("search", "z"),
        ];
        return [actions.map((act) => (act(), state())), texts("#matrix thead th, #shown, #nothing")];"##;
    let states = [
        "Fib,echo-wrong,echo|Fib,echo-wrong|Fib|fail 2,pass 1",
        "Fib|Fib|Fib|fail 1,pass 0",
        "echo-wrong,echo|echo-wrong||fail 1,pass 1",
        "echo-wrong|echo-wrong||fail 1,pass 1",
        "Fib,echo-wrong|Fib,echo-wrong|Fib|fail 2,pass 1",
        "Fib|Fib|Fib|fail 1,skipped 2",
        "Fib,echo-wrong,echo|Fib,echo-wrong|Fib|fail 1,skipped 2",
        "|||fail 0,skipped 0",
    ];
    let last = ["0 of 3 shown", "Fixture", "sonatina-o0", "Nothing to show."];
    assert_eq!(evaluate(&page_of(&suite(), "scenario suite"), script), json!([states, last]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_failure_shows_its_words_blame_and_source_and_a_chart_its_figures() {
    let script = r##"
        set("search", "Fib");
        const widths = all("#charts .bar").map((bar) => bar.offsetWidth / bar.parentElement.offsetWidth);
        return [[".differs > *", ".ruling", "mark", "#charts .number", "#means .number"].map(texts), widths];"##;
    let folder = suite();
    let seen = evaluate(&page_of(&folder, "scenario suite"), script);
    assert_eq!(seen[0][0], json!(["output[0]", "0x37", "0x200"]));
    assert_eq!((&seen[0][1], &seen[0][2]), (&json!(["Blame Sonatina at O0"]), &json!(["return(0, 32)"])));

    assert_eq!(seen[0][3], seen[0][4], "the mean of one fixture is its own figure");

    let report = hull(&folder, "scenario suite --filter Fib --json").json();
    for (index, measure) in ["codeSize", "gas"].into_iter().enumerate() {
        let values = ["sonatina-o2", "yul"]
            .map(|path| report["fixtures"][0]["paths"][path][measure].as_f64().unwrap());
        for (value, at) in values.into_iter().zip([index, index + 2]) {
            assert_eq!(seen[0][3][at].as_str().unwrap().replace(',', ""), value.to_string());
            assert!(
                (seen[1][at].as_f64().unwrap() - value / values[0].max(values[1])).abs() < 0.02,
                "{seen}"
            );
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn names_labels_and_source_stay_text() {
    let (folder, name) = (TempDir::new().unwrap(), MARKUP.replace('/', ""));
    echo(&folder, &name, MARKUP, true);
    write(&folder, "old.json", hull(&folder, "scenario suite --json").stdout);
    echo(&folder, &name, MARKUP, false);
    write(&folder, &format!("suite/{name}/main.hull"), format!("// {MARKUP}\n{ECHO}"));
    write(&folder, "new.json", hull(&folder, "scenario suite --json -v").stdout);
    let script = format!(
        r##"all("details").forEach((it) => it.open = true);
        colourOpenListings();
        set("search", "<IMG");
        const holds = (selector, text) => texts(selector).some((it) => it.includes(text));
        const foreign = all("img, [onerror], [src]").length + performance.getEntriesByType("resource").length;
        const [name, markup] = JSON.parse(decodeURIComponent(`{}`));
        return [foreign, holds("#matrix th", name), holds("h3, .comment", markup), holds("#diff", name)];"##,
        json!([escape(&name), escape(MARKUP)])
            .to_string()
            .bytes()
            .map(|it| format!("%{it:02x}"))
            .collect::<String>()
    );
    for (arguments, has_diff) in [
        ("scenario suite --baseline old.json", true),
        ("diff old.json new.json", true),
        ("coverage suite", false),
    ] {
        assert_eq!(
            evaluate(&page_of(&folder, arguments), &script),
            json!([0, true, true, has_diff]),
            "{arguments}"
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn coverage_marks_the_lines_that_did_not_run() {
    let folder = TempDir::new().unwrap();
    echo(&folder, "echo", "one", true);
    let branches = "\r\nif 0 {\r\n\tsstore(0, 1)\r\n}\r\nreturn(0, 1)";
    write(&folder, "suite/echo/main.hull", ECHO.replace(" return(0, 1)", branches));
    let script = r##"
        const link = document.querySelector(".misses a");
        const lines = (state) => texts(`.source > .${state} .code`).map((it) => it.trim());
        return [lines("fail").at(-1), lines("pass").at(-1), byId(link.hash.slice(1)).lastChild.textContent];"##;
    assert_eq!(
        evaluate(&page_of(&folder, "coverage suite"), script),
        json!(["sstore(0, 1)", "return(0, 1) } } }", "if 0 {"])
    );
}
