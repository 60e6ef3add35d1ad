//! Directives in both source syntaxes.

use std::fs;
use std::path::Path;

use alloy_primitives::{Address, U256, hex, keccak256};
use hull_parity::{Expectation, ExpectedStatus, Step, StepKind, VECTOR_SENDER, abi, read_directives};

pub(crate) const METHODS: &str = r#"// #[derive(Eq)]
contract Shop {
  stock: word;
  // Other comments may stand between.
  // #[send(0x10, (true, 2))]
  /* #[(1, (false, 0xff)) -> (3, true)] */
  public function put(a: uint256, b: (bool, address)) -> (uint256, bool) { let s = "} // #[x]"; }

  // #[() -> revert(0xAB)]
  // #[() -> revert]
  // #[() -> ()]
  public payable function take() -> () {}
}"#;

pub(crate) const RAW: &str = r#"// #[scenario("till", evm = "osaka")]
// #[deploy(0x01, value = 2) -> success]
// #[raw(0xaa, label = "a \"b\"\n", value = 0x3) -> success(0xbb)]
// #[raw(0x) -> revert]
contract Till {}"#;

fn steps(source: &str) -> Vec<Step> {
    read_directives(source, None).unwrap().scenario.unwrap().steps
}

fn words(words: &[u64]) -> Vec<u8> {
    words.iter().flat_map(|&word| U256::from(word).to_be_bytes::<32>()).collect()
}

fn calldata(signature: &str, arguments: &[u64]) -> Vec<u8> {
    [&keccak256(signature)[..4], &words(arguments)].concat()
}

#[test]
fn method_directives_are_encoded_by_the_signature() {
    let deployer: Address = "0xf39fd6e51aad88f6f4ce6ab8827279cfffb92266".parse().unwrap();
    let (put, take) = ("put(uint256,(bool,address))", calldata("take()", &[]));
    let expect = |status, output: Option<Vec<u8>>| Expectation::new(status, output.map(Into::into));
    let (success, revert) = (ExpectedStatus::Success, ExpectedStatus::Revert);
    let found: Vec<_> =
        steps(METHODS).into_iter().map(|it| (it.kind, it.from, it.data.to_vec(), it.expect)).collect();
    assert_eq!(
        found,
        [
            (StepKind::Deploy, deployer, vec![], expect(success, None)),
            (StepKind::Send, deployer, calldata(put, &[16, 1, 2]), expect(success, None)),
            (
                StepKind::Call,
                Address::ZERO,
                calldata(put, &[1, 0, 255]),
                expect(success, Some(words(&[3, 1])))
            ),
            (StepKind::Call, Address::ZERO, take.clone(), expect(revert, Some(vec![0xab]))),
            (StepKind::Call, Address::ZERO, take.clone(), expect(revert, None)),
            (StepKind::Call, Address::ZERO, take, expect(success, Some(vec![]))),
        ]
    );
}

#[test]
fn the_newer_syntax_and_other_line_ends_give_the_same_steps() {
    let newer = METHODS
        .replace("public function put", "function put")
        .replace(") -> (uint256, bool) {", ") public returns (uint256, bool) {")
        .replace("public payable function take() -> ()", "function take() public payable");
    assert_eq!(steps(&newer), steps(METHODS));
    for source in [METHODS, RAW] {
        assert_eq!(steps(&source.replace('\n', " \r\n\t")), steps(source));
    }
}

#[test]
fn an_alias_takes_its_type_from_the_abi() {
    let source = "contract C {\n// #[(1) -> 2]\npublic function f(a: Amount) -> Amount {} }";
    assert!(read_directives(source, None).unwrap_err().to_string().contains("has type `Amount`"));
    let abi = r#"[{"type": "function", "name": "f", "stateMutability": "view",
      "inputs": [{"name": "a", "type": "uint256"}], "outputs": [{"name": "", "type": "uint256"}]}]"#;
    let read = read_directives(source, Some(&abi::read_abi(abi).unwrap())).unwrap();
    assert_eq!(read.scenario.unwrap().steps[1].data, calldata("f(uint256)", &[1]));
}

#[test]
fn raw_directives_keep_their_bytes_value_and_label() {
    let [deploy, first, second] = &steps(RAW)[..] else { panic!("not three steps") };
    assert_eq!(
        (deploy.kind, hex::encode(&deploy.data), deploy.value),
        (StepKind::Deploy, "01".into(), U256::from(2))
    );
    assert_eq!(
        (first.from, first.value, first.label.as_deref()),
        (VECTOR_SENDER, U256::from(3), Some("a \"b\"\n"))
    );
    assert_eq!(first.expect, Expectation::new(ExpectedStatus::Success, Some([0xbb].into())));
    assert_eq!(
        (second.kind, &second.expect),
        (StepKind::Send, &Expectation::new(ExpectedStatus::Failure, None))
    );
}

#[test]
fn a_directive_that_does_not_run_is_warned_of() {
    for (source, warning) in [
        ("// #[raw(0x) -> revert]\n\ncontract C {}", "line 1: this directive does not run: a blank line"),
        (
            "// #[raw(0x) -> revert]\r\n \r\ncontract C {}",
            "line 1: this directive does not run: a blank line",
        ),
        (
            "contract C {\n  x: word; // #[() -> 1]\n  public function f() {} }",
            "line 2: this directive does not run: code",
        ),
        ("contract C {\n\n  // #[() -> 1]\n}", "line 3: this directive does not run: no declaration"),
    ] {
        let read = read_directives(source, None).unwrap();
        assert!(read.scenario.is_none() && read.warnings[0].starts_with(warning), "{read:?}");
    }
}

#[test]
fn a_wrong_directive_is_refused_with_its_place() {
    let deep = format!("send{}", "(".repeat(100_000));
    for (source, from, to, cause) in [
        (
            METHODS,
            "send(0x10, ",
            "send(",
            "line 5, column 6: `put(uint256,(bool,address))`: the arguments are",
        ),
        (METHODS, "(true, 2)", "(1, 2)", "takes `true` or `false`"),
        (METHODS, "0xff", &format!("0x1{}", "0".repeat(40)), "below 2^160"),
        (METHODS, "(3, true)", "3", "the results are (uint256,bool), but the directive gives 1"),
        (METHODS, "(3, true)", "(3, true,)", "line 6, column 39: expected a number"),
        (METHODS, "0xAB", "0xA", "an even number of hex digits"),
        (METHODS, "-> revert]", "-> revert] and more", "the end of the comment"),
        (METHODS, "public payable", "payable", "`take` is not public"),
        (METHODS, "send", &deep, "nest deeper than the limit"),
        (METHODS, "#[derive(Eq)]", "#[raw(0x) -> revert]", "cannot mix"),
        (METHODS, "]\n", "]\r", "a lone carriage return"),
        (RAW, "2) -> success", "2) -> revert", "no `raw` can follow"),
        (RAW, "raw(0x) -> revert", "deploy(0x) -> success", "`deploy` comes once"),
        (RAW, "raw(0x) -> revert", "raw(0x) -> success", "the bytes returned"),
        (RAW, "value = 2", "value = 2, value = 3", "an option not yet given"),
        (RAW, "contract Till", "function till()", "must stand on a contract"),
        (RAW, "Till {}", "Till {}\n// #[raw(0x) -> revert]\ncontract B {}", "all be for one contract"),
    ] {
        let error = read_directives(&source.replacen(from, to, 1), None).unwrap_err().to_string();
        assert!(error.starts_with("line ") && error.contains(cause), "{to:.80}: {error}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn real_sources_in_the_newer_syntax_give_a_step_for_each_directive() {
    let corpus = std::env::var_os("HULL_CORPUS").expect("HULL_CORPUS names the corpus folder");
    let files: Vec<_> = fs::read_dir(Path::new(&corpus).join("directives")).unwrap().collect();
    assert_eq!(files.len(), 6);
    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let read = read_directives(&text, None).unwrap();
        let others = ["// #[scenario", "// #[deploy"].map(|start| text.matches(start).count());
        let calls = text.matches("// #[").count() - others.iter().sum::<usize>();
        assert_eq!((read.scenario.unwrap().steps.len(), read.warnings), (1 + calls, vec![]), "{text}");
    }
}
