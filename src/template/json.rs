//! Finds where placeholders stand in a literal that is a JSON array or object.

use serde::de::IgnoredAny;

use super::encode::Position;

/// The position of each placeholder, given the decoded text around them: one more piece than there
/// are placeholders. `None` when the literal is not JSON.
pub fn positions(pieces: &[String], in_string: Position) -> Result<Option<Vec<Position>>, String> {
    if !pieces[0].trim_start().starts_with(['{', '[']) {
        return Ok(None);
    }
    // The stand-ins make the text parse only if any value would: `x` cannot finish an escape, and
    // `null` cannot join a number.
    let mut sample = pieces[0].clone();
    let mut positions = Vec::new();
    for piece in &pieces[1..] {
        let (position, stand_in) = match open_string(&sample) {
            Some(text) if looks_like_json(&text.replace('\\', "")) => (Position::NestedJson, "x"),
            Some(_) => (in_string, "x"),
            None => (Position::JsonValue, "null"),
        };
        positions.push(position);
        sample.extend([stand_in, piece]);
    }
    match serde_json::from_str::<IgnoredAny>(&sample) {
        Ok(_) => Ok(Some(positions)),
        Err(error) if looks_like_json(&sample) => Err(format!(
            "this literal starts as JSON but does not parse ({error}), so values cannot be encoded \
             for it; correct the JSON, and keep it in one literal"
        )),
        Err(_) => Ok(None),
    }
}

/// Tells `{"a"` and `[{"a"` from text such as `[prod] api` or `{ $.event = "x" }`.
fn looks_like_json(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.trim_start_matches(|c: char| matches!(c, '{' | '[') || c.is_whitespace());
    inside.len() < text.len() && inside.starts_with('"')
}

/// The content so far of the JSON string that `json` ends inside.
fn open_string(json: &str) -> Option<&str> {
    let mut start = None;
    let mut bytes = json.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => start = start.xor(Some(at + 1)),
            b'\\' => drop(bytes.next()),
            _ => {}
        }
    }
    start.map(|start| &json[start..])
}
