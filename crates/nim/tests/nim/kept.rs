//! Runs that are saved, cut off, damaged and taken up again, against runs in one go.

use parlour_nim::{Error, KeptRun, UNWATCHED, Values};

fn read(rule: &str, file: &[u8], last_heap: u64) -> Result<KeptRun, Error> {
    let mut run = KeptRun::new(&rule.parse().unwrap())?;
    run.read(file, last_heap, UNWATCHED)?;
    Ok(run)
}

/// One run of a program that keeps its values in this file.
fn go_on(rule: &str, file: &mut Vec<u8>, to: u64) -> Values {
    let mut run = read(rule, file, to).unwrap();
    assert!(run.values_mut().extend_to(to, UNWATCHED).unwrap().is_continue());
    if let Some(place) = run.place_to_save() {
        file.truncate(place as usize);
        run.save(&mut *file).unwrap();
    }
    run.into_values()
}

fn list(values: &Values, to: u64) -> Vec<u64> {
    (0..=to).map(|heap| values.get(heap).unwrap()).collect()
}

fn in_one_go(rule: &str, to: u64) -> Vec<u64> {
    let mut values = Values::of(&rule.parse().unwrap()).unwrap();
    assert!(values.extend_to(to, UNWATCHED).unwrap().is_continue());
    list(&values, to)
}

#[test]
fn every_kind_of_rule_goes_on_where_it_stopped() {
    for (rule, to) in [
        ("0.6", 60_000),
        ("0.007", 30_000),
        ("0.106", 3_000_000),
        ("grundy", 30_000),
        ("kayles", 1000),
        ("take:squares", 30_000),
        ("take:1-300,1000,5000-5400", 30_000),
        ("take:6,15,3000,9003", 90_000),
        ("0.3F", 400),
        ("4!.0[73]", 900),
    ] {
        let mut file = Vec::new();
        for stop in [0, 1, to / 7, to / 7 + 1, to / 2, to / 3] {
            go_on(rule, &mut file, stop);
        }
        let expected = in_one_go(rule, to);
        assert!(list(&go_on(rule, &mut file, to), to) == expected, "{rule}");
        let only_read = read(rule, &file, to).unwrap().into_values();
        assert!(list(&only_read, to) == expected, "{rule}");
    }
}

#[test]
fn a_kept_period_answers_any_heap() {
    let mut file = Vec::new();
    let worked_out = go_on("0.156", &mut file, u64::MAX);
    let only_read = read("0.156", &file, u64::MAX).unwrap().into_values();
    assert_eq!(only_read.period_so_far(u64::MAX), worked_out.period_so_far(u64::MAX));
    assert_eq!(only_read.period_so_far(u64::MAX).period, Some(349));
}

#[test]
fn a_file_cut_anywhere_is_mended() {
    let (mut whole, expected) = (Vec::new(), in_one_go("0.6", 90));
    for to in [20, 50, 80] {
        go_on("0.6", &mut whole, to);
    }
    for length in 0..whole.len() {
        let mut file = whole[..length].to_vec();
        assert_eq!(list(&go_on("0.6", &mut file, 90), 90), expected, "{length}");
        let mended = read("0.6", &file, u64::MAX).unwrap();
        assert_eq!((mended.damaged_from(), mended.into_values().last_known()), (None, Some(90)));
    }
}

#[test]
fn no_changed_bit_is_believed() {
    let mut whole = Vec::new();
    go_on("0.6", &mut whole, 19);
    let second_block = whole.len();
    go_on("0.6", &mut whole, 49);
    let first_block = second_block - 20 - 17;
    for bit in 0..8 * whole.len() {
        let (mut file, place) = (whole.clone(), bit / 8);
        file[place] ^= 1 << (bit % 8);
        let run = read("0.6", &file, u64::MAX).unwrap();
        let sound_heaps = if place < second_block { 0 } else { 20 };
        assert_eq!(run.damaged_from(), Some(sound_heaps), "{bit}");
        let gap_end = if place < first_block { 0 } else { 20 };
        assert_eq!(run.gap_end(), (place < second_block).then_some(gap_end), "{bit}");
        assert_eq!(run.into_values().last_known(), sound_heaps.checked_sub(1), "{bit}");
    }
}

/// The file after each gap has been worked out, and how many heaps that took.
fn mended(rule: &str, mut file: Vec<u8>) -> (Vec<u8>, u64) {
    let mut worked_out = 0;
    loop {
        let mut run = read(rule, &file, u64::MAX).unwrap();
        let Some(end) = run.gap_end() else { return (file, worked_out) };
        worked_out += end - run.damaged_from().unwrap();
        assert!(run.values_mut().extend_to(end, UNWATCHED).unwrap().is_continue());
        assert!(run.can_mend() && run.place_to_save().is_none());
        let mut copy = Vec::new();
        run.mend(file.as_slice(), &mut copy).unwrap();
        file = copy;
    }
}

#[test]
fn only_the_gaps_are_worked_out_again() {
    for (rule, unit) in [("0.6", 1), ("take:6,15,3000,9003", 3)] {
        let (mut whole, mut starts) = (Vec::new(), Vec::new());
        for block in 1..=6 {
            go_on(rule, &mut whole, (100 * block - 1) * unit);
            starts.push(whole.len());
        }
        for bit in 0..8 * starts[4] {
            let mut file = whole.clone();
            file[bit / 8] ^= 1 << (bit % 8);
            let (file, worked_out) = mended(rule, file);
            assert!(file == whole && worked_out <= 100 * unit, "{rule}, bit {bit}");
        }
        // Bytes that are lost across two blocks, and bytes that are too many in a later one.
        let mut file = whole.clone();
        file.splice(starts[3] + 40..starts[3] + 40, [7; 333]);
        file.drain(starts[0] + 50..starts[1] + 50);
        let (file, worked_out) = mended(rule, file);
        assert_eq!(worked_out, 300 * unit);
        let (to, only_read) = (599 * unit, read(rule, &file, u64::MAX).unwrap().into_values());
        assert_eq!(list(&only_read, to), in_one_go(rule, to));
    }
}

#[test]
fn blocks_of_another_rule_are_not_believed() {
    let [mut own, mut other] = [Vec::new(), Vec::new()];
    go_on("0.161", &mut own, 99);
    go_on("0.167", &mut other, 99);
    let header = own.len() - 100 - 17;
    own[header..].copy_from_slice(&other[header..]);
    assert_eq!(read("0.161", &own, 99).unwrap().damaged_from(), Some(0));
}

#[test]
fn other_files_are_refused_with_the_reason() {
    let mut file = Vec::new();
    go_on("officers", &mut file, 99);
    let refusal = |rule, file: &[u8]| read(rule, file, 9).unwrap_err().to_string();
    assert!(read("0.60", &file, 9).is_ok());
    for rule in ["0.7", "0.66", "take:1,5,9000"] {
        assert!(refusal(rule, &file).contains("holds the values of \"0.6\""), "{rule}");
    }
    assert!(refusal("0.6", b"0\n1\n").contains("does not hold values"));
    // A later format's blocks do not have the checksums of this one's.
    file[16] = 2;
    *file.last_mut().unwrap() ^= 1;
    assert!(refusal("0.6", &file).contains("format 2"));
}

#[test]
fn format_1_is_read_and_written() {
    let mut file = Vec::new();
    go_on("0.6", &mut file, 5);
    let header = b"Parlour values\r\n\x01\0\0\0\x03\0\0\x000.6\x8d\x64\xec\x19";
    let block = b"\0\0\0\0\0\0\0\0\x06\0\0\0\x01\0\0\x01\x02\0\x01\xcb\x18\x81\x7e";
    assert_eq!(file, [&header[..], block].concat());
    assert_eq!(list(&read("0.6", &file, 5).unwrap().into_values(), 5), [0, 0, 1, 2, 0, 1]);
}

#[test]
fn memory_is_the_limit_once_it_is_given() {
    let within_memory = |rule: &str, to| {
        let mut values = Values::of(&rule.parse().unwrap()).unwrap();
        values.allow_memory(20_000);
        values.extend_to(to, UNWATCHED).map(drop)
    };
    assert_eq!(within_memory("0.161", 19_999), Ok(()));
    assert_eq!(within_memory("0.161", 20_000), Err(Error::OutOfMemory(20_001)));
    // These values come to need two bytes.
    assert_eq!(within_memory("0.007", 19_999), Err(Error::OutOfMemory(20_000)));
    assert_eq!(within_memory("kayles", u64::MAX), Ok(()));
}
