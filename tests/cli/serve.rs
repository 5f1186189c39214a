use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::command;

pub(crate) struct Server {
    pub(crate) child: Option<Child>,
    host: String,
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
    assert!(reply.contains(r#"{"error":"the request cannot be read"#));
}
