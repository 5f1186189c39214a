//! From text to Python's syntax tree.

use parlour_words::{msg, size_of_bytes};
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{CmpOp, Expr, Stmt};
use ruff_python_parser::{Mode, ParseError, lexer};
use ruff_text_size::{TextRange, TextSize};

use super::refusal::{Refusal, Result};
use crate::limits::{MOST_OPEN_TOKENS, MOST_SOURCE_BYTES};

/// The statements of a file, without those that run only when Python runs it as a program.
pub(super) fn statements(text: &str) -> Result<Vec<Stmt>> {
    check_size(text)?;
    let module = ruff_python_parser::parse_module(text).map_err(refusal)?.into_syntax();
    Ok(module.body.into_iter().filter(|statement| !is_main_block(statement)).collect())
}

pub(super) fn expression(text: &str) -> Result<Expr> {
    check_size(text)?;
    Ok(*ruff_python_parser::parse_expression(text).map_err(refusal)?.into_syntax().body)
}

fn refusal(error: ParseError) -> Refusal {
    Refusal::new(error.location, msg!(rule_syntax, reason = error.error.to_string()))
}

fn is_main_block(statement: &Stmt) -> bool {
    let Stmt::If(block) = statement else { return false };
    let Expr::Compare(test) = &*block.test else { return false };
    block.elif_else_clauses.is_empty()
        && matches!(&*test.left, Expr::Name(name) if name.id == "__name__")
        && *test.ops == [CmpOp::Eq]
        && matches!(&test.comparators[0], Expr::StringLiteral(text) if text.value == *"__main__")
}

/// Parsing, compiling and dropping a tree all recurse as deep as it is, so that is bounded before there is one.
fn check_size(text: &str) -> Result<()> {
    if text.len() > MOST_SOURCE_BYTES {
        let limit = size_of_bytes(MOST_SOURCE_BYTES as u64);
        return Err(Refusal::new(TextRange::default(), msg!(rule_too_long, limit)));
    } else if !nests_too_deep(text) {
        return Ok(());
    }
    // The lexer does not say where it is, so the place is the end of the shortest start that is too deep.
    let (mut fine, mut too_deep) = (0, text.len());
    while too_deep - fine > 1 {
        let middle = fine.midpoint(too_deep);
        if nests_too_deep(&text[..text.floor_char_boundary(middle)]) {
            too_deep = middle;
        } else {
            fine = middle;
        }
    }
    let place = TextRange::empty(TextSize::new(fine as u32));
    Err(Refusal::new(place, msg!(rule_too_deep, limit = MOST_OPEN_TOKENS)))
}

/// Each level of a tree needs a token of its own: an indent, a bracket, or an operator or keyword since the last comma
/// within its brackets.
fn nests_too_deep(text: &str) -> bool {
    let mut lexer = lexer::lex(text, Mode::Module);
    // The tokens that stand open within each bracket, the outermost first.
    let mut open = vec![0];
    let (mut indents, mut lasting) = (0usize, 0);
    loop {
        let innermost = open.len() - 1;
        match lexer.next_token() {
            TokenKind::EndOfFile => return false,
            TokenKind::Name
            | TokenKind::Int
            | TokenKind::Comment
            | TokenKind::NonLogicalNewline => {}
            TokenKind::Indent => indents += 1,
            TokenKind::Dedent => indents = indents.saturating_sub(1),
            TokenKind::Newline | TokenKind::Semi if innermost == 0 => (open[0], lasting) = (0, 0),
            TokenKind::Comma => open[innermost] = 0,
            // These nest past commas.
            TokenKind::Lambda | TokenKind::For | TokenKind::Yield => lasting += 1,
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => {
                open[innermost] += 1;
                open.push(0);
            }
            TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace if innermost > 0 => {
                open.pop();
            }
            _ => open[innermost] += 1,
        }
        // A bracket or a block takes several times the stack that an operator does.
        let levels = 3 * (indents + lasting + open.len());
        if levels + open.iter().sum::<usize>() > MOST_OPEN_TOKENS {
            return true;
        }
    }
}
