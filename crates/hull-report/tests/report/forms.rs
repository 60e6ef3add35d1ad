//! JUnit and Markdown, read back with parsers that had no part in writing them.

use hull_report::{Review, escape, escape_lines};
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::{diff, fixture, report, review};

const AWKWARD: [&str; 9] = [
    "<img src=x onerror=alert(1)>&amp;]]>\"'",
    "a|b\\|c\\",
    "`",
    "``a` b```",
    " [x](http://example.com) **b** @name #1 :tada: ",
    "a\n\n# b\r\n| c |",
    "\0\x1b[31m\u{202e}\u{ffff}\u{2028}",
    "</details><!--",
    "é漢😀",
];

#[test]
fn markdown_keeps_names_and_causes_as_text() {
    for text in AWKWARD {
        let mut new = fixture(text, "fail", "yul=fail");
        new["reason"] = text.replace('\n', "\t").into();
        let markdown = diff(&[fixture(text, "pass", "yul=pass")], &[new]).to_markdown();
        let (mut code, mut cells) = (Vec::new(), 0);
        for event in Parser::new_ext(&markdown, Options::all()) {
            match event {
                Event::Code(text) => code.push(text.into_string()),
                Event::Start(Tag::TableCell) => cells += 1,
                Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Link { .. }) => {
                    panic!("{markdown}")
                }
                _ => {}
            }
        }
        assert_eq!((code, cells), (vec![escape(text), escape(&text.replace('\n', "\t"))], 10), "{markdown}");
    }
}

#[test]
fn markdown_fits_a_comment_and_counts_what_it_leaves_out() {
    let side = |verdict| (0..3000).map(|n| fixture(&format!("f{n}"), verdict, "")).collect::<Vec<_>>();
    let markdown = diff(&side("pass"), &side("fail")).to_markdown();
    assert!(markdown.len() < 65_536);
    assert!(markdown.contains(&format!("Rows left out: {}.", 3000 - markdown.matches("**fail**").count())));
}

/// Each case as `suite/name:problem`, having checked every count.
fn cases(review: &Review) -> Vec<String> {
    let xml = review.to_junit(|_| String::new());
    let document = roxmltree::Document::parse(&xml).unwrap();
    for group in document.descendants().filter(|node| node.tag_name().name().starts_with("testsuite")) {
        for (total, tag) in
            [("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")]
        {
            let count = group.descendants().filter(|node| node.has_tag_name(tag)).count();
            assert_eq!(group.attribute(total), Some(&count.to_string()[..]));
        }
    }
    let describe = |case: roxmltree::Node| {
        let problem = case.first_element_child().map_or("", |problem| problem.tag_name().name());
        format!("{}/{}:{problem}", case.attribute("classname").unwrap(), case.attribute("name").unwrap())
    };
    document.descendants().filter(|node| node.has_tag_name("testcase")).map(describe).collect()
}

#[test]
fn junit_passes_only_a_pass() {
    let fixtures = [
        fixture("a", "fail", "core=pass sonatina-o0=fail sonatina-o2=inconclusive yul=skipped"),
        fixture("b", "error", "core=skipped"),
    ];
    let expected =
        "a/core: a/sonatina-o0:failure a/sonatina-o2:skipped a/yul:skipped b/core:skipped b/fixture:error";
    assert_eq!(cases(&Review { report: report(&fixtures), ..Review::default() }).join(" "), expected);
}

#[test]
fn junit_with_a_baseline_fails_what_is_worse() {
    let old =
        [fixture("a", "fail", "core=pass sonatina-o0=fail yul=pass"), fixture("gone", "pass", "core=pass")];
    let new = [fixture("a", "fail", "sonatina-o0=fail yul=skipped"), fixture("new", "fail", "yul=fail")];
    let expected = "a/sonatina-o0:skipped a/yul:failure a/core:failure new/yul:failure gone/fixture:failure";
    assert_eq!(cases(&review(&old, &new)).join(" "), expected);
}

#[test]
fn junit_keeps_names_and_messages_as_text() {
    for text in AWKWARD {
        let review = Review { report: report(&[fixture(text, "fail", "yul=fail")]), ..Review::default() };
        let xml = review.to_junit(|fixture| format!("({})", fixture.name));
        let document = roxmltree::Document::parse(&xml).unwrap();
        let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
        assert_eq!(failure.text().unwrap(), format!("({})", escape_lines(text)));
        assert_eq!(failure.parent().unwrap().attribute("classname").unwrap(), escape(text));
    }
}
