//! The limits of the manual, each tried from just past it.

use std::fs::{self, File};

use tempfile::TempDir;

use crate::{feed, run, run_in};

#[test]
fn those_of_the_games() {
    let cases = [
        ("nim solve 18446744073709551616".into(), "too large"),
        ("nim solve 1 --moves 1000001".into(), "1000000"),
        (format!("nim solve 1 --rule 0.{}", "7".repeat(65)), "limit of 64 digits"),
        ("nim solve 33554432 --rule take:1,99999999".into(), "use heaps up to 33554431"),
        ("nim values --rule take:1,9999999999 --to 1073741824".into(), "below 1073741824"),
        ("tactix solve 5x13".into(), "64 cells"),
        ("tactix solve oooooo/oooooo/oooooo/oooooo/oooooo/o.....".into(), "31 coins"),
        ("tactix table 1x43".into(), "limit of 42 cells"),
        ("dobble deck --per-card 201".into(), "from 2 to 200"),
    ];
    for (arguments, limit) in cases {
        run(&arguments).refuses(&[limit]);
    }
    feed("nim play", "1000001\n").says(&["from 1 to 1000000"]);
    feed("dobble check -", "a,b\n".repeat(40_001)).refuses(&["limit of 40000"]);
    feed("dobble check -", ",".repeat(10_000_001) + "a").refuses(&["limit of 10000000 cells"]);
    let faulty = feed(
        "dobble check -",
        (0..449).map(|card| format!("a{card}x,b{card}x\n")).collect::<String>(),
    );
    assert!(faulty.status == 1 && faulty.out.contains("Over 100000 pairs"));
}

#[test]
fn those_of_printing() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    let words = |count: usize| (0..count).map(|word| format!("w{word}\n")).collect::<String>();
    fs::write(path("many.txt"), words(5001)).unwrap();
    fs::write(path("more.txt"), words(50_001)).unwrap();
    fs::write(path("long.txt"), "x".repeat(121)).unwrap();
    fs::write(path("big.svg"), format!("<svg width='1'>{}", " ".repeat(16 << 20))).unwrap();
    File::create(path("big.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    File::create(path("big.png")).unwrap().set_len((256 << 20) + 1).unwrap();
    fs::create_dir(path("crowd")).unwrap();
    (0..5001).for_each(|file| fs::write(path(&format!("crowd/{file}.png")), "").unwrap());
    let cases = [
        ("many.txt", "more than 5000"),
        ("more.txt", "limit of 50000 words"),
        ("long.txt", "limit of 120 letters"),
        ("big.svg", "limit of 16 MiB"),
        ("big.txt", "limit of 64 MiB"),
        ("big.png", "limit of 256 MiB"),
        ("crowd", "limit of 5000 files"),
        ("--per-card 33 --size 190mm", "room for 32 symbols"),
        ("--size 601mm --paper card", "20mm to 600mm"),
        ("--bleed 21mm", "0mm to 20mm"),
    ];
    for (arguments, limit) in cases {
        run_in(folder.path(), &format!("dobble print {arguments} -o deck.pdf")).refuses(&[limit]);
    }
}
