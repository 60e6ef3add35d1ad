//! A review as JUnit XML: a suite for each fixture, and a case for each of its paths.

use std::collections::BTreeMap;
use std::io;

use hull_parity::{FixtureReport, PathKind, Verdict};
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::{ElementWriter, Writer};

use crate::diff::cause;
use crate::text::{escape, escape_lines};
use crate::{Inventory, Review, Transition};

/// The name of the case that stands for a fixture as a whole.
const WHOLE: &str = "fixture";

struct Suite {
    name: String,
    cases: Vec<Case>,
}

struct Case {
    name: String,
    /// What CI is to make of it.
    verdict: Verdict,
    message: String,
    details: String,
}

impl Review {
    /// The JUnit report, with `details` of its fixture as the text of each failure.
    ///
    /// An inconclusive path is `skipped`, since it is no pass. So that the file fails exactly when the run
    /// does, a failure that the baseline lists is `skipped` too, and whatever is worse than there is a `failure`.
    ///
    /// ```
    /// let report = hull_parity::Report::from_json(
    ///     r#"{"schema": "hull.report.v1", "fixtures": [
    ///         {"name": "a<b", "verdict": "pass", "paths": {"core": {"verdict": "pass"}}}]}"#,
    /// )?;
    /// let xml = hull_report::Review { report, ..Default::default() }.to_junit(|_| String::new());
    /// assert!(xml.contains(r#"<testcase classname="a&lt;b" name="core"/>"#));
    /// # Ok::<(), String>(())
    /// ```
    pub fn to_junit(&self, details: impl Fn(&FixtureReport) -> String) -> String {
        let mut worse: BTreeMap<&str, Vec<&Transition>> = BTreeMap::new();
        for transition in self.diff.iter().flat_map(|diff| &diff.transitions).filter(|it| it.worse) {
            worse.entry(&transition.fixture).or_default().push(transition);
        }
        let mut suites = Vec::new();
        for fixture in &self.report.fixtures {
            let mut suite = Suite::of_fixture(fixture, &details);
            if self.diff.is_some() {
                suite.hold_to_baseline(&worse.remove(fixture.name.as_str()).unwrap_or_default());
            }
            suites.push(suite);
        }
        for (vanished, transitions) in worse {
            let mut suite = Suite { name: vanished.to_owned(), cases: Vec::new() };
            suite.hold_to_baseline(&transitions);
            suites.push(suite);
        }
        suites.extend(self.inventory.as_ref().map(Suite::of_inventory));
        let mut writer = Writer::new_with_indent(Vec::new(), ' ', 2);
        write(&mut writer, &suites).expect("a vector takes any write");
        String::from_utf8(writer.into_inner()).expect("only text was written") + "\n"
    }
}

impl Suite {
    fn of_fixture(fixture: &FixtureReport, details: impl Fn(&FixtureReport) -> String) -> Self {
        let case = |path: Option<PathKind>, verdict: Verdict| Case {
            name: path.map_or(WHOLE, PathKind::name).to_owned(),
            verdict,
            message: cause(fixture, path).map_or(verdict.to_string(), |cause| format!("{verdict}: {cause}")),
            details: if verdict > Verdict::Pass { details(fixture) } else { String::new() },
        };
        let mut cases: Vec<_> =
            fixture.paths.iter().map(|(&path, it)| case(Some(path), it.verdict)).collect();
        if cases.iter().all(|case| case.verdict != fixture.verdict) {
            cases.push(case(None, fixture.verdict));
        }
        Self { name: fixture.name.clone(), cases }
    }

    fn of_inventory(inventory: &Inventory) -> Self {
        let mut case = Case::new("complete", inventory.verdict(), inventory.summary());
        case.details = inventory.shortfalls.iter().map(|shortfall| format!("{shortfall}\n")).collect();
        Self { name: format!("inventory {}", inventory.revision), cases: vec![case] }
    }

    fn hold_to_baseline(&mut self, worse: &[&Transition]) {
        if worse.iter().any(|transition| transition.paths.is_empty() && transition.before.is_none()) {
            return;
        }
        let mut regressions: BTreeMap<&str, &Transition> = BTreeMap::new();
        for transition in worse {
            let paths = transition.paths.iter().map(|path| path.name());
            regressions.extend(
                paths.chain(transition.paths.is_empty().then_some(WHOLE)).map(|it| (it, *transition)),
            );
        }
        for case in &mut self.cases {
            if let Some(transition) = regressions.remove(case.name.as_str()) {
                case.verdict = case.verdict.max(Verdict::Fail);
                case.message = format!("was {}, now {}", transition.words()[0], case.message);
            } else if case.verdict == Verdict::Fail {
                case.verdict = Verdict::Skipped;
                case.message = format!("as in the baseline, {}", case.message);
            }
        }
        self.cases.extend(regressions.into_iter().map(|(name, transition)| {
            let [before, after] = transition.words();
            Case::new(name, Verdict::Fail, format!("was {before}, now {after}"))
        }));
    }
}

impl Case {
    fn new(name: &str, verdict: Verdict, message: String) -> Self {
        Self { name: name.to_owned(), verdict, message, details: String::new() }
    }

    /// The element that says how it did not pass.
    fn tag(&self) -> Option<&'static str> {
        match self.verdict {
            Verdict::Pass => None,
            Verdict::Skipped | Verdict::Inconclusive => Some("skipped"),
            Verdict::Fail => Some("failure"),
            Verdict::Error => Some("error"),
        }
    }

    fn write(&self, writer: &mut Writer<Vec<u8>>, suite: &str) -> io::Result<()> {
        let element =
            writer.create_element("testcase").with_attributes([("classname", suite), ("name", &self.name)]);
        let Some(tag) = self.tag() else { return element.write_empty().map(drop) };
        element.write_inner_content(|writer| {
            let problem =
                writer.create_element(tag).with_attribute(("message", escape(&self.message).as_str()));
            problem.write_text_content(BytesText::new(&escape_lines(self.details.trim()))).map(drop)
        })?;
        Ok(())
    }
}

fn write(writer: &mut Writer<Vec<u8>>, suites: &[Suite]) -> io::Result<()> {
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let all = suites.iter().flat_map(|suite| &suite.cases);
    counted_element(writer, "testsuites", "hull", all).write_inner_content(|writer| {
        suites.iter().try_for_each(|suite| {
            let name = escape(&suite.name);
            counted_element(writer, "testsuite", &name, suite.cases.iter())
                .write_inner_content(|writer| {
                    suite.cases.iter().try_for_each(|case| case.write(writer, &name))
                })
                .map(drop)
        })
    })?;
    Ok(())
}

fn counted_element<'w, 'c>(
    writer: &'w mut Writer<Vec<u8>>,
    tag: &'static str,
    name: &str,
    cases: impl Iterator<Item = &'c Case> + Clone,
) -> ElementWriter<'w, Vec<u8>> {
    let count = |tag| cases.clone().filter(|case| case.tag() == Some(tag)).count().to_string();
    writer.create_element(tag).with_attributes([
        ("name", name),
        ("tests", &cases.clone().count().to_string()),
        ("failures", &count("failure")),
        ("errors", &count("error")),
        ("skipped", &count("skipped")),
    ])
}
