//! Import against `serde_json` reading the same file into a `Value`, and the cost of the whole way to the machine
//! at 10 and 100 times the size.
//!
//! `cargo bench -p hull-machine --bench import -- FILE…` measures the Hull files given, or else those in `artifacts/`.
//! Both sides run on mimalloc, as `hull` does, and neither is timed while it frees its result.

use std::alloc::{GlobalAlloc, Layout};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};
use std::time::{Duration, Instant};

use hull_machine::Executable;
use mimalloc::MiMalloc;
use serde::Deserialize;
use serde_json::Value;

struct Counting;

static COUNTING: AtomicBool = AtomicBool::new(false);
static LIVE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

fn count(bytes: isize) {
    if COUNTING.load(Relaxed) {
        PEAK.fetch_max(LIVE.fetch_add(bytes, Relaxed) + bytes, Relaxed);
    }
}

// SAFETY: every request goes unchanged to mimalloc, which upholds the contract.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's obligations are the same.
        unsafe { MiMalloc.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller's obligations are the same.
        unsafe { MiMalloc.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[derive(Clone, Copy)]
struct Cost {
    time: Duration,
    peak_bytes: isize,
}

fn time<T>(job: &impl Fn() -> T) -> Duration {
    let start = Instant::now();
    let result = black_box(job());
    let elapsed = start.elapsed();
    drop(result);
    elapsed
}

fn peak_bytes<T>(job: &impl Fn() -> T) -> isize {
    LIVE.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    COUNTING.store(true, Relaxed);
    drop(job());
    COUNTING.store(false, Relaxed);
    PEAK.load(Relaxed)
}

/// The best time of each job over interleaved rounds, and its peak of live heap bytes.
fn compare<A, B>(rounds: usize, first: impl Fn() -> A, second: impl Fn() -> B) -> [Cost; 2] {
    let mut best = [Duration::MAX; 2];
    for _ in 0..rounds {
        best = [best[0].min(time(&first)), best[1].min(time(&second))];
    }
    [
        Cost { time: best[0], peak_bytes: peak_bytes(&first) },
        Cost { time: best[1], peak_bytes: peak_bytes(&second) },
    ]
}

fn import(file: &str) -> hull_ir::Checked {
    hull_ir::import("bench", file.as_bytes()).expect("the file is well-typed Hull")
}

/// Imports, checks, lowers, optimises and encodes.
fn executable(file: &str) -> Executable {
    Executable::new(&hull_core::optimize(hull_core::lower(&import(file), hull_core::Probes::None)))
}

fn value(file: &str) -> Value {
    let mut input = serde_json::Deserializer::from_str(file);
    input.disable_recursion_limit();
    Value::deserialize(&mut input).expect("the file is JSON")
}

/// The least that a decoder on simd-json could take. The copy that it overwrites is not timed.
fn simd_tape(file: &str) -> Duration {
    let mut bytes = file.as_bytes().to_vec();
    let start = Instant::now();
    let _tape = black_box(simd_json::to_tape(&mut bytes).expect("the file is JSON"));
    start.elapsed()
}

/// The program with `times` copies of each outermost object, or of each function if it has no object.
fn repeated(file: &str, times: usize) -> hull_ir::Checked {
    let mut program = import(file).into_program();
    let (functions, objects) = (program.functions.clone(), program.objects.clone());
    for copy in 1..times {
        let mut renamed = |name| program.names.intern(&format!("{}{copy}", &program.names[name]));
        for object in &objects {
            // Code names its own object, so a copy keeps its name inside a new one.
            let (name, inners) = (renamed(object.name), vec![object.clone()]);
            program.objects.push(hull_ir::Object { name, code: Default::default(), inners, span: None });
        }
        program
            .functions
            .extend(functions.iter().map(|it| hull_ir::Function { name: renamed(it.name), ..it.clone() }));
    }
    hull_ir::check(program).expect("copies are well typed")
}

fn find_programs(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.ends_with("hull.json") || path.ends_with("main.hull") {
            found.push(path);
        } else {
            find_programs(&path, found);
        }
    }
}

fn main() {
    let mut paths: Vec<_> =
        std::env::args().skip(1).filter(|it| !it.starts_with("--")).map(PathBuf::from).collect();
    if paths.is_empty() {
        find_programs(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../artifacts"), &mut paths);
    }
    let read = |path| import(&std::fs::read_to_string(path).expect("the file is readable")).to_json();
    let files: Vec<String> = paths.iter().map(read).collect();
    let largest = files.iter().max_by_key(|file| file.len()).expect("there is a file to measure");

    let costs: Vec<_> = files.iter().map(|file| compare(15, || import(file), || value(file))).collect();
    let total = |side: usize| costs.iter().map(|it| it[side].time).sum::<Duration>();
    let peak = |side: usize| costs.iter().map(|it| it[side].peak_bytes).max().unwrap_or(0) as f64 / 1e6;
    let megabytes = files.iter().map(String::len).sum::<usize>() as f64 / 1e6;
    println!("{} files, {megabytes:.1} MB of JSON", files.len());
    println!("  to a checked tree  {:>9.2?}  peak {:6.2} MB", total(0), peak(0));
    println!("  to a Value         {:>9.2?}  peak {:6.2} MB", total(1), peak(1));
    println!(
        "  {:.2}x as fast, in {:.2} of the memory",
        total(1).div_duration_f64(total(0)),
        peak(0) / peak(1)
    );

    if serde_json::to_string(&value("1.50")).is_ok_and(|number| number != "1.5") {
        println!("  That flatters us: another crate has slowed serde_json's `Value`. Add `-p hull-machine`.");
    }
    let tape: Duration = files.iter().filter_map(|file| (0..15).map(|_| simd_tape(file)).min()).sum();
    println!("  to simd-json's tape, with no tree or check, {tape:.2?}");

    println!("the largest file, repeated, to machine code: ns and bytes of peak heap per byte read");
    for times in [1, 10, 100] {
        let program = repeated(largest, times);
        let forms = [("JSON", program.to_json()), ("text", program.to_text())];
        let costs = compare(5, || executable(&forms[0].1), || executable(&forms[1].1));
        for ((form, file), Cost { time, peak_bytes }) in forms.iter().zip(costs) {
            let bytes = file.len() as f64;
            let (ns, heap) = (time.as_nanos() as f64 / bytes, peak_bytes as f64 / bytes);
            println!("  {times:>3}x {form}  {:7.2} MB  {time:>9.2?}  {ns:5.2} ns  {heap:5.2} B", bytes / 1e6);
        }
    }
}
