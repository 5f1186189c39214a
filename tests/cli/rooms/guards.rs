//! Who gets in, and the limits that the manual states.

use serde_json::json;
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;

use super::device::Device;
use super::{HOST, body_of, dobble, fetch, host_in, key, nim, open, open_as};
use crate::{run, run_in};

#[test]
fn a_host_serves_rooms_and_nothing_else() {
    let folder = TempDir::new().unwrap();
    let server = host_in(folder.path(), &format!("{HOST} --origin https://games.school.example"));
    let page = server.ask("GET /", "Host: HERE\r\n", "");
    assert!(
        page.contains("content-security-policy: default-src 'none'")
            && page.contains("rooms-main.js")
    );
    let cases = [
        ("POST /api", "Host: HERE\r\n", "404"),
        ("GET /../Cargo.toml", "Host: HERE\r\n", "404"),
        ("GET /", "", "400"),
        ("GET /", "Host: example.com\r\n", "403"),
        ("GET /", "Host: 192.168.1.7.example.com\r\n", "403"),
        ("GET /rooms", "Host: HERE\r\nOrigin: http://example.com\r\n", "403"),
        ("GET /rooms", "Host: HERE\r\nOrigin: null\r\n", "403"),
        ("GET /rooms", "Host: 192.168.1.7:5758\r\nOrigin: http://192.168.1.7:5758\r\n", "200"),
        ("GET /rooms", "Host: laptop.local\r\n", "200"),
        (
            "GET /rooms",
            "Host: games.school.example\r\nOrigin: https://games.school.example\r\n",
            "200",
        ),
        ("POST /rooms/K", "Host: HERE\r\nContent-Length: 262145\r\n", "413"),
        ("DELETE /rooms/K", "Host: HERE\r\n", "405"),
    ];
    for (line, headers, status) in cases {
        assert_eq!(&server.ask(line, headers, "")[9..12], status, "{line} {headers}");
    }
    let mut with_photos = dobble(json!({ "kind": "class", "matches": 5 }));
    with_photos["deck"] = json!({ "ready": "{}" });
    assert_eq!(open_as(&server, 0, with_photos), "room_only_linked_decks");

    let code = open(&server, nim());
    let invitations = body_of(&fetch(&server, &format!("{code}/invitations"), 0));
    assert_eq!(invitations[0]["link"], format!("https://games.school.example/#/room?code={code}"));
    run(&format!("{HOST} --origin school")).refuses(&["--origin", "is not an address"]);
}

#[test]
fn a_deck_from_a_link_goes_only_to_the_devices_in_its_room() {
    let folder = TempDir::new().unwrap();
    let server = host_in(folder.path(), HOST);
    let link = run_in(
        folder.path(),
        "dobble print --theme fruit --per-card 3 --words-in fr --link -o a.pdf",
    );
    let mut opening = dobble(json!({ "kind": "class", "matches": 5 }));
    opening["deck"] = json!({ "link": link.ok().lines().next() });
    let code = open(&server, opening);
    let path = format!("{code}/deck");
    assert_eq!(&fetch(&server, &path, 1)[9..12], "403");
    assert_eq!(&server.ask(&format!("GET /rooms/{path}"), "Host: HERE\r\n", "")[9..12], "403");

    let mut devices = [0, 1].map(|member| Device::join(&server.host, &code, member));
    let deck = fetch(&server, &path, 1);
    assert!(deck.contains("cache-control: no-store") && deck.contains("pomme"));
    assert_eq!(&fetch(&server, &format!("{code}/report"), 1)[9..12], "403");
    devices[0].send(json!({ "do": "remove", "member": 1 }));
    assert_eq!(devices[1].ending(), "room_removed");
    assert_eq!(&fetch(&server, &path, 1)[9..12], "403");
}

#[test]
fn a_class_behind_one_address_gets_in_but_codes_cannot_be_tried() {
    let folder = TempDir::new().unwrap();
    let server = host_in(folder.path(), &format!("{HOST} --origin https://games.school.example"));
    let code = open(&server, nim());
    for pupil in 1..=60 {
        assert_eq!(Device::join(&server.host, "KBBBBBBB", pupil).ending(), "room_unknown");
        assert!(Device::join(&server.host, &code, pupil).view["own"].is_object());
    }
    let answer = |code: &str, member| {
        body_of(&fetch(&server, &format!("{code}/deck"), member))["code"].clone()
    };
    let tries = (0..200).take_while(|_| answer("KBBBBBBB", 99) == "room_unknown").count();
    assert!((1..100).contains(&tries), "{tries}");
    // One more try is allowed every two seconds, which may fall between these.
    assert!((0..3).any(|_| answer("KBBBBBBB", 99) == answer(&code, 99)));
    assert!(
        Device::join(&server.host, &code, 7).view["own"].is_object(),
        "a member still gets back in"
    );

    let elsewhere =
        format!("Host: HERE\r\nX-Real-IP: 203.0.113.9\r\nAuthorization: Bearer {}\r\n", key(99));
    assert_eq!(
        body_of(&server.ask("GET /rooms/KBBBBBBB/deck", &elsewhere, ""))["code"],
        "room_unknown"
    );
}

#[test]
fn a_device_that_sends_too_much_is_cut_off_alone() {
    let folder = TempDir::new().unwrap();
    let server = host_in(folder.path(), HOST);
    let code = open(&server, nim());
    let mut opener = Device::join(&server.host, &code, 0);
    let mut hasty = Device::join(&server.host, &code, 1);
    (0..200).for_each(|_| hasty.send(json!({ "do": "decline" })));
    assert_eq!(hasty.ending(), "room_too_fast");
    let padded =
        json!({ "number": 900, "game": 0, "act": { "do": "decline" }, "more": "x".repeat(1024) });
    for text in [padded.to_string(), "{".into()] {
        let mut device = Device::join(&server.host, &code, 1);
        device.socket.send(Message::text(text)).unwrap();
        assert_eq!(device.ending(), "room_bad_message");
    }
    opener.act(json!({ "do": "start" }));
    let _second_tab = Device::join(&server.host, &code, 0);
    assert_eq!(opener.ending(), "room_other_tab");
}

#[test]
fn rooms_are_limited_for_each_address_and_in_all() {
    let folder = TempDir::new().unwrap();
    let server = host_in(folder.path(), &format!("{HOST} --origin https://games.school.example"));
    assert_eq!(
        open(&server, nim()),
        open(&server, nim()),
        "an opening that is sent twice counts once"
    );
    let open_from = |address: usize, opener: usize| {
        let mut opening = nim();
        (opening["key"], opening["name"]) = (key(opener).into(), "Opener".into());
        let body = opening.to_string();
        let headers = format!(
            "Host: HERE\r\nX-Real-IP: 203.0.113.{address}\r\nContent-Length: {}\r\n",
            body.len()
        );
        body_of(&server.ask("POST /rooms/K", &headers, &body))["code"].as_str().unwrap().to_owned()
    };
    assert!((1..200).all(|room| open_from(room / 60, room).len() == 8));
    assert_eq!([open_from(1, 200), open_from(9, 200)], ["room_too_many_opened", "room_no_space"]);
}
