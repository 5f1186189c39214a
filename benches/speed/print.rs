//! `dobble print` on the pictures in the folder `PICTURES`, or else on the built-in ones. The peer is another
//! build of Parlour, named in `PARLOUR_PEER`.

use std::fs;
use std::process::Command;

use crate::{compared, cost, peer};

/// The runs of the two programs take turns, so that a busy spell of the machine slows both.
const RUNS: usize = 7;

pub(crate) fn run() {
    let (mut ours, mut theirs, mut bytes) = (f64::INFINITY, f64::INFINITY, 0);
    for _ in 0..RUNS {
        let (seconds, size) = printed(Command::new(env!("CARGO_BIN_EXE_parlour")));
        (ours, bytes) = (ours.min(seconds), size);
        if let Some(peer) = peer("PARLOUR_PEER") {
            theirs = theirs.min(printed(peer).0);
        }
    }
    let beside =
        if theirs.is_finite() { compared("the peer", theirs, ours) } else { "no peer".into() };
    println!("{bytes} bytes in {ours:.2} s of the processor's time, {beside}");
}

/// The processor's seconds over all threads, and the size of the PDF.
fn printed(mut program: Command) -> (f64, u64) {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("deck.pdf");
    program
        .args(["dobble", "print", "--seed", "1", "-o"])
        .arg(&pdf)
        .args(std::env::var_os("PICTURES"));
    (cost(&mut program).0, fs::metadata(pdf).unwrap().len())
}
