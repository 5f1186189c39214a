//! What holds over a bad connection, and over the death of the server.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread::{scope, sleep, spawn};
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::TempDir;

use super::device::Device;
use super::{HOST, dobble, fetch, host_in, nim, open, open_as};

#[test]
fn every_acknowledged_move_survives_a_kill() {
    let folder = TempDir::new().unwrap();
    let code = open(&host_in(folder.path(), HOST), nim());
    for step in 0..12 {
        // A server that is dropped gets SIGKILL.
        let server = host_in(folder.path(), HOST);
        let mut devices = [0, 1].map(|member| Device::join(&server.host, &code, member));
        if step == 0 {
            devices[0].act(json!({ "do": "start" }));
        }
        let mover = &mut devices[step % 2];
        let heap = &mover.view["own"]["table"]["view"]["board"]["state"]["heaps"][0];
        assert_eq!(*heap, (40 - step).to_string());
        mover.act(json!({ "do": "play", "move": "1 1", "step": step }));
    }
}

#[test]
fn a_deck_survives_a_kill_and_goes_with_its_room() {
    let folder = TempDir::new().unwrap();
    let code =
        open(&host_in(folder.path(), HOST), dobble(json!({ "kind": "class", "matches": 5 })));
    let server = host_in(folder.path(), HOST);
    assert!(fetch(&server, &format!("{code}/deck"), 0).contains("<svg"));
    let mut devices = [0, 1].map(|member| Device::join(&server.host, &code, member));
    devices[0].send(json!({ "do": "close" }));
    assert_eq!(devices[1].ending(), "room_closed");
    let files = folder.path().join("hosted-rooms").read_dir().unwrap();
    assert_eq!(Vec::from_iter(files.map(|file| file.unwrap().file_name())), ["lock"]);
}

/// The address of a way to a host, on which everything takes this long in each direction.
fn slow_way_to(host: &str, delay: Duration) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, server) = (listener.local_addr().unwrap(), TcpStream::connect(host).unwrap());
    let carry = move |mut from: TcpStream, mut to: TcpStream| {
        let (sender, packets) = mpsc::channel::<(Instant, Vec<u8>)>();
        to.set_nodelay(true).unwrap();
        spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = from.read(&mut bytes) {
                let _ = sender.send((Instant::now() + delay, bytes[..count].to_vec()));
            }
        });
        spawn(move || {
            for (due, bytes) in packets {
                sleep(due.saturating_duration_since(Instant::now()));
                let _ = to.write_all(&bytes);
            }
        });
    };
    spawn(move || {
        let (device, _) = listener.accept().unwrap();
        carry(device.try_clone().unwrap(), server.try_clone().unwrap());
        carry(server, device);
    });
    address.to_string()
}

/// The quick eye's calls arrive 120 ms after the other's. A busy machine can stall a thread for
/// longer than the server vouches for, so not every one of the eleven cards is asked for.
#[test]
fn the_quicker_eye_wins_over_the_slower_connection() {
    let folder = TempDir::new().unwrap();
    let server = host_in(folder.path(), HOST);
    let code = open(&server, dobble(json!({ "kind": "race", "variant": "tower" })));
    let mut far = Device::join(&slow_way_to(&server.host, Duration::from_millis(100)), &code, 1);
    let mut near = Device::join(&server.host, &code, 0);
    near.send(json!({ "do": "start" }));
    scope(|scope| {
        for (device, eye) in [(&mut near, 280), (&mut far, 200)] {
            scope.spawn(move || {
                for seen in 0..11 {
                    let call = device.right_call(seen, eye);
                    sleep(Duration::from_millis(eye));
                    device.send(call);
                }
                device.until(|view| view["room"]["is_over"] == true);
            });
        }
    });
    assert!(near.view["scores"]["counts"][1].as_u64().unwrap() > 8, "{}", near.view["scores"]);
}

#[test]
fn a_silent_device_holds_up_nobody_and_finds_its_seat_again() {
    let folder = TempDir::new().unwrap();
    let server = host_in(folder.path(), HOST);
    let code = open(&server, dobble(json!({ "kind": "race", "variant": "tower" })));
    let mut half_a_request = TcpStream::connect(&server.host).unwrap();
    half_a_request.write_all(b"GET / HT").unwrap();
    let _asleep = Device::join(&server.host, &code, 1);
    let mut awake = Device::join(&server.host, &code, 0);
    awake.act(json!({ "do": "start" }));
    for seen in 0..5 {
        let call = awake.right_call(seen, 0);
        awake.act(call);
    }
    awake.until(|view| view["room"]["members"][1]["is_connected"] == false);
    half_a_request.read_to_end(&mut Vec::new()).unwrap();

    let woken = Device::join(&server.host, &code, 1);
    assert_eq!(
        (&woken.view["own"]["member"], &woken.view["scores"]["counts"]),
        (&json!(1), &json!([6, 1]))
    );
}

#[test]
fn a_damaged_room_stops_neither_the_start_nor_another_room() {
    let folder = TempDir::new().unwrap();
    let server = host_in(folder.path(), HOST);
    let [damaged, sound] = [0, 1].map(|opener| open_as(&server, opener, nim()));
    drop(server);
    std::fs::write(folder.path().join(format!("hosted-rooms/{damaged}.room")), [0xff; 99]).unwrap();
    let server = host_in(folder.path(), HOST);
    assert_eq!(Device::join(&server.host, &sound, 1).view["own"]["member"], 0);
    assert!(fetch(&server, &format!("{damaged}/invitations"), 0).contains("room_unknown"));
}

/// A limit on the size of a file stands in for a disk that is nearly full.
#[cfg(unix)]
#[test]
fn a_deck_that_the_disk_cannot_take_costs_only_its_own_room() {
    let folder = TempDir::new().unwrap();
    let mut limited = std::process::Command::new("sh");
    let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {HOST}");
    limited.args(["-c", &script, env!("CARGO_BIN_EXE_parlour")]).env("PARLOUR_DATA", folder.path());
    let server = crate::serve::Server::of(limited);
    let code = open(&server, nim());
    let class = dobble(json!({ "kind": "class", "matches": 5 }));
    assert_eq!(open_as(&server, 5, class), "room_not_stored");
    let mut devices = [0, 1].map(|member| Device::join(&server.host, &code, member));
    devices[0].act(json!({ "do": "start" }));
    devices[0].act(json!({ "do": "play", "move": "1 1", "step": 0 }));
    devices[0].send(json!({ "do": "close" }));
    assert_eq!(devices[1].ending(), "room_closed");
    let files = folder.path().join("hosted-rooms").read_dir().unwrap();
    assert_eq!(Vec::from_iter(files.map(|file| file.unwrap().file_name())), ["lock"]);
}
