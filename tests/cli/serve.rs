use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use wait4::Wait4;

use crate::command;

pub(crate) struct Server {
    pub(crate) child: Option<Child>,
    pub(crate) host: String,
}

impl Server {
    pub(crate) fn start(arguments: &str) -> Self {
        Self::of(command(arguments))
    }

    pub(crate) fn of(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            child: Some(child),
            host: address.strip_prefix("http://").unwrap().strip_suffix('/').unwrap().into(),
        }
    }

    pub(crate) fn ask(&self, line: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(
            stream,
            "{line} HTTP/1.1\r\n{}Connection: close\r\n\r\n{body}",
            headers.replace("HERE", &self.host)
        )
        .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    /// Sends a request, and leaves it to the caller to wait for the reply or to drop it.
    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let (host, length) = (&self.host, request.len());
        write!(
            stream,
            "POST /api HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{request}"
        )
        .unwrap();
        stream
    }

    pub(crate) fn post(&self, request: &str) -> Value {
        let headers = format!("Host: HERE\r\nContent-Length: {}\r\n", request.len());
        let reply = self.ask("POST /api", &headers, request);
        serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }
}

#[test]
fn it_serves_only_its_own_page_to_its_own_page() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let server =
        Server::start(&format!("serve --no-open --port {}", taken.local_addr().unwrap().port()));
    assert!(
        server.host.starts_with("127.0.0.1:")
            && server.host != taken.local_addr().unwrap().to_string()
    );
    let page = server.ask("GET /", "Host: HERE\r\n", "");
    assert!(
        page.contains("content-security-policy: default-src 'none'")
            && page.contains("<title>Parlour")
    );
    let cases = [
        ("GET /", "Host: example.com\r\n", "403"),
        ("POST /api", "Host: HERE\r\nOrigin: http://example.com\r\n", "403"),
        ("POST /api", "Host: HERE\r\nOrigin: null\r\n", "403"),
        ("POST /api", "Host: HERE\r\nOrigin: http://127.0.0.1:1\r\n", "403"),
        ("GET /../Cargo.toml", "Host: HERE\r\n", "404"),
        ("GET /js/../../eslint.config.js", "Host: HERE\r\n", "404"),
        ("GET /", "", "400"),
        ("GET /", "Host: HERE\r\nHost: HERE\r\n", "400"),
        ("GET http://example.com/", "Host: HERE\r\n", "403"),
        ("GET /api", "Host: HERE\r\n", "405"),
        ("POST /api", "Host: HERE\r\nContent-Length: 268435457\r\n", "413"),
    ];
    for (line, headers, status) in cases {
        assert_eq!(&server.ask(line, headers, "")[9..12], status, "{line} {headers}");
    }
    assert!(server.ask("PUT /", "Host: HERE\r\n", "").contains("allow: GET, HEAD\r\n"));
    let head = server.ask("HEAD /", "Host: HERE\r\n", "");
    assert!(head.contains("content-length: ") && head.ends_with("\r\n\r\n"));
    let reply =
        server.ask("POST /api", "Host: HERE\r\nOrigin: http://HERE\r\nContent-Length: 1\r\n", "{");
    assert!(reply.contains(r#""code":"request_unreadable""#));
}

/// A search that would take seconds, and then be refused.
const HEAVY: &str = r#"{"op":"match","game":"nim","want":{"help":"coach"},
    "from":{"settings":{"heaps":"300 200 100","rule":"dawson","misere":"on"},"seed":1}}"#;

#[test]
fn a_light_request_overtakes_heavy_ones_and_those_stop_when_they_are_dropped() {
    let mut server = Server::start("serve --no-open --port 0");
    let heavy: Vec<TcpStream> = (0..31).map(|_| server.send(HEAVY)).collect();
    let light = server.post(r#"{"op":"match","game":"nim","from":{"settings":{"heaps":"3 2"},"seed":1},"want":{"help":"hint"}}"#);
    assert_eq!(light["ok"]["help"]["play"]["move"], "1 1");
    for stream in heavy {
        stream.set_nonblocking(true).unwrap();
        assert!(stream.peek(&mut [0]).is_err(), "a heavy request was answered first");
    }
    // Work that went on would fill this time on every core.
    std::thread::sleep(Duration::from_secs(5));
    let mut child = server.child.take().unwrap();
    child.kill().unwrap();
    let used = child.wait4().unwrap().rusage;
    assert!(used.utime + used.stime < Duration::from_secs(4), "{used:?}");
}

#[test]
fn heavy_requests_that_had_to_wait_are_answered_in_full() {
    let server = Server::start("serve --no-open --port 0");
    let request = r#"{"op":"values","rule":"0.007","to":40000}"#;
    let replies: Vec<Value> = std::thread::scope(|scope| {
        let asked: Vec<_> = (0..7).map(|_| scope.spawn(|| server.post(request))).collect();
        asked.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert!(replies[0]["ok"]["to"].is_u64() && replies.iter().all(|reply| *reply == replies[0]));
}
