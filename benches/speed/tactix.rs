//! `tactix table`, file and all. A peer named in `TACTIX_PEER` gets `ROWS COLUMNS misere`.

use crate::{compared, json, output, parlour, peer, timed};

pub(crate) fn run(rows: usize, columns: usize) {
    let ((table, cache), ours) = timed(|| {
        let cache = tempfile::tempdir().unwrap();
        (
            json(&output(
                parlour(&format!("tactix table {rows}x{columns} --json"))
                    .env("PARLOUR_CACHE", cache.path()),
            )),
            cache,
        )
    });
    println!("{rows}x{columns}: {ours:.2} s");
    if rows * columns == 36 {
        let mut slowest = 0.0f64;
        for line in include_str!("../../crates/tactix/tests/data/6x6.tsv").lines().skip(1) {
            let row: Vec<&str> = line.split('\t').collect();
            let (solution, seconds) = timed(|| {
                json(&output(
                    parlour(&format!("tactix solve {} --json", row[0]))
                        .env("PARLOUR_CACHE", cache.path()),
                ))
            });
            assert_eq!(solution["winning"].as_array().unwrap().len().to_string(), row[2]);
            slowest = slowest.max(seconds);
        }
        println!("the slowest of 100 known positions from the table: {:.0} ms", slowest * 1000.0);
    }
    if let Some(mut peer) = peer("TACTIX_PEER") {
        peer.args([&rows.to_string(), &columns.to_string(), "misere"]);
        let (printed, theirs) = timed(|| output(&mut peer));
        assert!(printed.contains(&table["lost_positions"].to_string()));
        println!("{}", compared("the peer", theirs, ours));
    } else {
        let (lost, plain) = timed(|| plain_count(rows, columns));
        assert_eq!(table["lost_positions"], lost);
        println!("{}", compared("the plain table", plain, ours));
    }
}

/// One bit for every position, in order and 64 at a time, with no symmetry and no threads.
fn plain_count(rows: usize, columns: usize) -> u64 {
    let board = parlour_tactix::Size::new(rows, columns).unwrap().full();
    let masks = board.moves().map(|play| {
        play.cells().map(|(row, column)| 1usize << (row * columns + column)).sum::<usize>()
    });
    let having =
        |low: usize| (0..64).filter(|bit| bit & low == low).map(|bit| 1u64 << bit).sum::<u64>();
    let (within, across): (Vec<_>, Vec<_>) = masks
        .map(|mask| (mask / 64, mask % 64, having(mask % 64)))
        .partition(|&(high, ..)| high == 0);
    let reaching: Vec<u64> = (0..64)
        .map(|bit| within.iter().fold(0, |all, &(_, low, mask)| all | 1 << bit << low & mask))
        .collect();
    let mut lost = vec![0u64; 1 << (rows * columns - 6)];
    for word in 0..lost.len() {
        let open = across.iter().filter(|&&(high, ..)| word & high == high);
        let mut undecided = !open.fold(u64::from(word == 0), |won, &(high, low, mask)| {
            won | lost[word - high] << low & mask
        });
        while undecided != 0 {
            let bit = undecided.trailing_zeros();
            lost[word] |= 1 << bit;
            undecided &= !(1 << bit | reaching[bit as usize]);
        }
    }
    lost.into_iter().map(|word| u64::from(word.count_ones())).sum()
}
