//! Files that are text and yet no list: a saved web page, or a shortcut to the real thing.

use crate::Error;
use crate::error::OtherFormat;

/// Refuses text that is a saved web page, a shortcut or XML, and says which it is.
pub(super) fn refuse(text: &str) -> Result<(), Error> {
    let head: String = text.trim_start().chars().take(4000).collect::<String>().to_lowercase();
    let has = |words: &str| head.contains(words);
    let is_markup = head.starts_with('<');
    let is_shortcut = head.starts_with('[')
        && (has("[internetshortcut]") || has("[desktop entry]"))
        || is_markup && has("<plist") && has("<key>url</key>")
        || head.starts_with('{') && (has("\"doc_id\"") || has("\"resource_id\""))
        || is_lone_address(text.trim());
    // A list may well name tags, as `<html>` and `<body>`, but then it does not close them.
    let closes = |tag: &str| text.contains(tag) || text.contains(&tag.to_uppercase());
    let is_web_page = is_markup && has("<!doctype html") && closes("</")
        || is_markup
            && ["</html>", "</head>", "</table>", "</ul>", "</ol>"].into_iter().any(closes)
        || has("mime-version:") && has("multipart/related");
    if is_shortcut {
        Err(Error::NotText(OtherFormat::Shortcut))
    } else if is_web_page {
        Err(Error::NotText(OtherFormat::WebPage))
    } else if head.starts_with("<?xml") {
        Err(Error::NotText(OtherFormat::Xml))
    } else {
        Ok(())
    }
}

/// Whether the text is one address and nothing else. A link that is dragged into the page arrives
/// as its address.
fn is_lone_address(text: &str) -> bool {
    ["http://", "https://", "file://"].iter().any(|scheme| text.starts_with(scheme))
        && !text.contains(char::is_whitespace)
}
