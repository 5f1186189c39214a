//! The rooms of the user's own page.

use std::net::{TcpListener, TcpStream};
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use super::device::Device;
use super::{body_of, fetch, host_in, nim, open, open_as};
use crate::serve::Server;

#[test]
fn their_listener_opens_by_consent_and_closes_with_the_last_room() {
    let folder = TempDir::new().unwrap();
    // Other tests take free ports of 127.0.0.1 all the time, so one there could be theirs by now.
    let free = TcpListener::bind("127.0.0.77:0").or_else(|_| TcpListener::bind("127.0.0.1:0"));
    let address = free.unwrap().local_addr().unwrap().to_string();
    let start =
        || host_in(folder.path(), &format!("serve --no-open --port 0 --rooms-listen {address}"));
    let is_open = || TcpStream::connect(&address).is_ok();

    let server = start();
    assert_eq!(open_as(&server, 0, nim()), "room_needs_consent");
    assert!(!is_open() && folder.path().read_dir().unwrap().next().is_none());
    let mut opening = nim();
    opening["opens_network"] = true.into();
    let code = open(&server, opening.clone());
    let invitations = body_of(&fetch(&server, &format!("{code}/invitations"), 0));
    assert_eq!(invitations[0]["address"], format!("http://{address}/"));

    let guests = Server { child: None, host: address.clone() };
    assert_eq!(open_as(&guests, 5, opening), "room_not_here");
    assert_eq!(&guests.ask("POST /api", "Host: HERE\r\n", "")[9..12], "404");
    let headers = |server: &Server| {
        let reply = server.ask("HEAD /", "Host: HERE\r\n", "");
        let is_same =
            |line: &&str| !line.starts_with("date") && !line.starts_with("content-length");
        let mut lines = Vec::from_iter(reply.lines().filter(is_same).map(String::from));
        lines.sort();
        lines
    };
    assert_eq!(headers(&guests), headers(&server));

    drop(server);
    let server = start();
    let mut guest = Device::join(&address, &code, 1);
    // A socket that is dropped with news unread is reset, and what it has just sent may be lost.
    let mut opener = Device::join(&server.host, &code, 0);
    opener.send(json!({ "do": "close" }));
    assert_eq!(guest.ending(), "room_closed");
    let is_closed = |_| {
        sleep(Duration::from_millis(50));
        !is_open()
    };
    assert!((0..200).any(is_closed));
    drop(server);
    let _server = start();
    assert!(!is_open());
}
