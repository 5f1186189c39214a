//! Rule files, and the links that hold them.

use parlour_api::Api;
use parlour_rules::{Fault, Limits, Rules, Setup};
use serde_json::{Value, json};

/// The first line is an expression, and the rest is the file. The quick loop has to do what the plain way does.
pub(crate) fn file(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (expression, text) = text.split_once('\n').unwrap_or((&text, ""));
    let limits = Limits { steps: 400_000, memory: 16 << 20 };
    let answers = [false, true].map(|is_plain| {
        let rules = Rules::load("", text, Setup { limits, is_plain, ..Setup::default() })?;
        // A failure must leave the machine fit for the next question.
        let _ = rules.eval(expression).map_err(|fault| fault.message());
        rules.eval(expression)
    });
    // The two ways count their steps differently.
    let is_past_limit = |fault: &Fault| {
        ["rule_too_many_steps", "rule_too_much_memory"].contains(&fault.cause.code())
    };
    let faults = || answers.iter().filter_map(|answer| answer.as_ref().err());
    assert!(faults().all(|fault| fault.message().code() == fault.cause.code()));
    assert!(answers[0] == answers[1] || faults().any(is_past_limit), "{answers:?}");
}

/// A link that opens gives a link that opens to the same.
pub(crate) fn link(bytes: &[u8]) {
    let open = |link: &str| -> Value {
        let request = json!({ "op": "rule", "do": "open", "link": link });
        serde_json::from_str(&Api::default().handle(request.to_string().as_bytes())).unwrap()
    };
    let reply = open(&String::from_utf8_lossy(bytes));
    match reply["ok"]["link"].as_str() {
        Some(link) => assert_eq!(open(link), reply),
        None => assert_eq!(reply["code"], "link_refused"),
    }
}
