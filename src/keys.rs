//! Input with a deadline: single keys from a terminal, or lines from a pipe.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::terminal;

use crate::input::{Lines, is_quit};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Typed {
    Text(String),
    /// The time ran out.
    Nothing,
    /// The player quit, or the input ended.
    End,
}

pub(crate) enum Keys {
    Terminal,
    Pipe(Receiver<String>),
}

impl Keys {
    pub(crate) fn new() -> Self {
        if io::stdin().is_terminal() {
            return Self::Terminal;
        }
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut input = Lines::stdin();
            while let Ok(Some(line)) = input.next() {
                let line = line.unwrap_or_default();
                if !line.trim().is_empty() && sender.send(line.trim().into()).is_err() {
                    break;
                }
            }
        });
        Self::Pipe(lines)
    }

    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal)
    }

    pub(crate) fn next(&mut self, wait: Duration) -> io::Result<Typed> {
        let typed = match self {
            Self::Pipe(lines) => match lines.recv_timeout(wait) {
                Ok(line) => Typed::Text(line),
                Err(RecvTimeoutError::Timeout) => Typed::Nothing,
                Err(RecvTimeoutError::Disconnected) => Typed::End,
            },
            // Raw only while waiting, so that output and an abrupt end find the terminal as usual.
            Self::Terminal => {
                terminal::enable_raw_mode()?;
                let typed = next_key(Instant::now() + wait);
                terminal::disable_raw_mode()?;
                typed?
            }
        };
        Ok(if matches!(&typed, Typed::Text(text) if is_quit(text)) { Typed::End } else { typed })
    }
}

fn next_key(deadline: Instant) -> io::Result<Typed> {
    while event::poll(deadline.saturating_duration_since(Instant::now()))? {
        let Event::Key(key) = event::read()? else { continue };
        return Ok(match key.code {
            _ if !key.is_press() => continue,
            KeyCode::Esc => Typed::End,
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => Typed::End,
            code => Typed::Text(code.to_string()),
        });
    }
    Ok(Typed::Nothing)
}
