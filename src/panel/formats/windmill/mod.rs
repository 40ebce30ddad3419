//! The codes and links of The Windmill: a protocol buffer in base64, then `_0`.

mod message;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;

use super::source::Source;
use crate::panel_data::Panel;
use crate::text::{ParseError, quote};

const HOST: &str = "windmill.thefifthmatt.com";
const SUFFIX: &str = "_0";
/// Room for the largest panel with a symbol in every cell.
const MAX_CODE_BYTES: usize = 1 << 20;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Whether a command-line argument is meant as a code or a link, and not as a file's name.
pub fn is_code_or_link(argument: &str) -> bool {
    let text = unwrapped(argument);
    // A code that is cut short has lost its suffix. Its `S` opens the first entity.
    is_link(&text) || begins_like_code(&text) && (text.ends_with(SUFFIX) || &text[3..4] == "S")
}

pub fn recognises(source: &Source) -> bool {
    let text = unwrapped(&source.lines().collect::<String>());
    let is_one_word = !source.body().contains(char::is_whitespace);
    // A link above a contest puzzle is its title.
    let is_bare_link = is_link(&text) && !source.lines().any(|line| line.contains(' '));
    is_bare_link
        || text.contains(&format!("{HOST}/build/"))
        || text.ends_with(SUFFIX)
        || (is_one_word && begins_like_code(&text))
}

pub fn read(source: &Source) -> Result<Panel, ParseError> {
    let text = unwrapped(&source.lines().collect::<String>());
    let error = |cause| source.error(source.body(), cause);
    let code = if text.contains('/') { code_in_link(&text).map_err(error)? } else { &text };
    let code = percent_decode_str(code).decode_utf8_lossy();
    if let Some(stray) = code.chars().find(|&c| !is_code_character(c)) {
        let place = source.body().rmatches(stray).next().unwrap_or(source.body());
        let stray = quote(stray.to_string().as_bytes());
        return Err(source.error(place, format!("a Windmill code cannot have {stray} in it")));
    }
    let Some(code) = code.strip_suffix(SUFFIX) else {
        let cause = format!("a Windmill code ends in {SUFFIX}; is this one cut short?");
        return Err(source.error_after(source.body(), cause));
    };
    if code.len() > MAX_CODE_BYTES {
        return Err(error("the Windmill code is over 1 MB, more than any panel needs".into()));
    }
    let bytes = BASE64.decode(code).map_err(|_| error(message::DAMAGED.into()))?;
    message::read(&bytes).map_err(error)
}

/// Without the line breaks and the brackets that mail and chat put into a long word.
fn unwrapped(text: &str) -> String {
    text.trim().trim_matches(['<', '>', '"', '\'', '`']).split_whitespace().collect()
}

fn is_link(text: &str) -> bool {
    ["http://", "https://", HOST].iter().any(|start| text.starts_with(start))
}

/// Every code begins with the field that gives the width.
fn begins_like_code(text: &str) -> bool {
    matches!(text.as_bytes(), [b'C', b'A'..=b'P', _, _, _, _, ..])
        && text.chars().all(|c| is_code_character(c) || c == '%')
}

fn is_code_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_=".contains(c)
}

fn code_in_link(link: &str) -> Result<&str, String> {
    let address = link.split(['?', '#']).next().unwrap_or(link);
    if let Some((_, code)) = address.split_once("/build/") {
        Ok(code.trim_end_matches('/'))
    } else if address.contains(HOST) {
        Err("a short Windmill address is only a key on the site's server, and nothing is \
             downloaded; give the long link, which has /build/ in it"
            .into())
    } else {
        Err("this link holds no panel, and nothing is downloaded; give a Windmill link with \
             /build/ in it, or save the panel as text or JSON"
            .into())
    }
}
