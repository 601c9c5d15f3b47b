//! Works out where every placeholder stands, and refuses a template that cannot be served safely.

use std::ops::Range;

use super::encode::Position;
use super::lexer::{self, Token, TokenKind};
use super::param::Param;
use super::statement::{self, Verb};
use super::{json, quoted};

/// One statement whose placeholders are all declared and all stand in safe positions. It holds
/// offsets into the text and the declarations that it was compiled from.
#[derive(Debug, Clone, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Template {
    verb: Verb,
    pub(super) slots: Vec<Slot>,
}

#[derive(Debug, Clone, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Slot {
    pub span: Range<usize>,
    pub param: usize,
    pub position: Position,
}

/// Something wrong with an entry, and the fix.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub place: Place,
    pub message: String,
}

/// The part of an entry that a fault is about.
#[derive(Debug, Clone, PartialEq)]
pub enum Place {
    /// A byte offset into the template.
    Template(usize),
    Param(String),
    Key(String),
}

impl Fault {
    pub fn in_template(offset: usize, message: impl Into<String>) -> Self {
        Self { place: Place::Template(offset), message: message.into() }
    }

    pub fn in_param(param: &Param, predicate: &str) -> Self {
        let message = format!("parameter {} {predicate}", quoted(&param.name));
        Self { place: Place::Param(param.name.clone()), message }
    }

    pub fn in_key(key: &str, message: impl Into<String>) -> Self {
        Self { place: Place::Key(key.to_owned()), message: message.into() }
    }
}

impl Template {
    /// Compiles `text`, adding every fault to `faults`. What comes back beside a fault is good for
    /// further diagnosis only.
    ///
    /// The declarations are brought in line with the template: `list` is set by position, and a
    /// placeholder with no default is `required`.
    pub fn compile(text: &str, params: &mut [Param], faults: &mut Vec<Fault>) -> Option<Self> {
        check_declarations(params, faults);
        let tokens = lexer::tokens(text).map_err(|fault| faults.push(fault)).ok()?;
        faults.extend(statement::single(&tokens).and(statement::balanced(&tokens)).err());
        let (comments, code): (Vec<_>, Vec<_>) =
            tokens.into_iter().partition(|token| token.kind == TokenKind::Comment);
        let code = code.split_inclusive(|token| token.is(";")).next().unwrap_or_default();
        let verb = statement::verb(code).map_err(|fault| faults.push(fault)).ok()?;

        let mut compiler = Compiler { text, params, faults, slots: Vec::new() };
        compiler.place_all(code, verb);
        for comment in &comments {
            compiler.forbid(comment, "stands in a comment; remove it");
        }
        compiler.find_misspelt_placeholders();
        let template = Self { verb, slots: compiler.slots };

        for (index, param) in params.iter_mut().enumerate() {
            let used = template.uses(index);
            param.required |= used && param.default.is_none();
            param.list =
                used && template.positions(index).all(|at| matches!(at, Position::ListItem { .. }));
            if let Some(Err(why)) =
                param.default.as_deref().map(|it| template.accepts(index, param, it))
            {
                faults
                    .push(Fault::in_param(param, &format!("refuses its own default, which {why}")));
            }
        }
        Some(template)
    }

    /// What the statement does, whatever its entry claims.
    pub fn verb(&self) -> Verb {
        self.verb
    }

    pub fn uses(&self, param: usize) -> bool {
        self.positions(param).next().is_some()
    }

    /// Whether the parameter stands where the engine could make it part of a request path.
    pub fn may_reach_a_path(&self, param: usize) -> bool {
        self.positions(param).any(|at| {
            matches!(at, Position::Literal { .. } | Position::ListItem { .. } | Position::Field)
        })
    }

    pub(super) fn positions(&self, param: usize) -> impl Iterator<Item = Position> {
        self.slots.iter().filter(move |slot| slot.param == param).map(|slot| slot.position)
    }
}

fn check_declarations(params: &[Param], faults: &mut Vec<Fault>) {
    for (index, param) in params.iter().enumerate() {
        faults.extend(param.faults().iter().map(|why| Fault::in_param(param, why)));
        if params[..index].iter().any(|earlier| earlier.name == param.name) {
            faults.push(Fault::in_param(param, "is declared twice; remove one"));
        }
    }
}

struct Compiler<'a> {
    text: &'a str,
    params: &'a [Param],
    faults: &'a mut Vec<Fault>,
    slots: Vec<Slot>,
}

impl Compiler<'_> {
    fn place_all(&mut self, code: &[Token<'_>], verb: Verb) {
        let evaluated_from = statement::evaluated_from(code, verb);
        let fields_end = statement::fields_end(code, verb).min(evaluated_from);
        for (index, token) in code.iter().enumerate() {
            match token.kind {
                TokenKind::Placeholder => self.bare(token.span()),
                TokenKind::QuotedName => {
                    self.forbid(token, "stands in a \"quoted name\"; use '...' for a value");
                }
                TokenKind::Literal => {
                    let opener = match &code[..index] {
                        [.., word, open] if open.is("(") => word.text.to_ascii_lowercase(),
                        _ => String::new(),
                    };
                    let evaluated = token.start >= evaluated_from;
                    let closed = code.get(index + 1).is_some_and(|next| next.is(")"));
                    let whole = match opener.as_str() {
                        "in" if closed => Position::ListItem { evaluated },
                        name if name != "string" && token.start < fields_end => Position::Field,
                        _ => Position::Literal { evaluated },
                    };
                    let json = if evaluated && opener.starts_with("json_") {
                        Position::EvaluatedJson
                    } else {
                        Position::JsonString
                    };
                    self.literal(token, whole, Position::Literal { evaluated }, json);
                }
                TokenKind::Word | TokenKind::Symbol | TokenKind::Comment => {}
            }
        }
    }

    fn bare(&mut self, span: Range<usize>) {
        let before = self.text[..span.start].bytes().next_back();
        let after = self.text[span.end..].bytes().next();
        let joins = |byte: u8| lexer::is_word_byte(byte) || b".@:${}".contains(&byte);
        if after == Some(b'\'') {
            self.refuse(&span, "touches the literal after it; put a space between them");
        } else if before.is_some_and(joins) || after.is_some_and(joins) {
            self.place(span, Position::InName);
        } else if before == Some(b'-') {
            self.place(span, Position::AfterMinus);
        } else {
            self.place(span, Position::Bare);
        }
    }

    /// A placeholder's position is `whole` if it fills the literal, `json` in a JSON string, and
    /// otherwise `part`.
    fn literal(&mut self, token: &Token<'_>, whole: Position, part: Position, json: Position) {
        let spans: Vec<_> = placeholders_in(token).collect();
        let content = token.start + 1..token.span().end - 1;
        let prefix = self.text[..token.start].rsplit(|c: char| !c.is_ascii_alphanumeric()).next();
        if spans.is_empty() {
            return;
        }
        if matches!(prefix, Some("x" | "X" | "b" | "B")) {
            return self.forbid(token, "stands in a hex or bit literal; use a plain '...'");
        }
        if spans[0] == content {
            return self.place(content, whole);
        }
        let starts = [content.start].into_iter().chain(spans.iter().map(|span| span.end));
        let ends = spans.iter().map(|span| span.start).chain([content.end]);
        let pieces: Option<Vec<_>> =
            starts.zip(ends).map(|(start, end)| lexer::unescape(&self.text[start..end])).collect();
        let Some(pieces) = pieces else {
            return self
                .forbid(token, "is in a literal where a `\\` escapes a placeholder; write `\\\\`");
        };
        match json::positions(&pieces, json) {
            Ok(positions) => {
                let plain = || vec![part; spans.len()];
                for (position, span) in positions.unwrap_or_else(plain).into_iter().zip(&spans) {
                    self.place(span.clone(), position);
                }
            }
            Err(why) => self.faults.push(Fault::in_template(token.start, why)),
        }
    }

    fn place(&mut self, span: Range<usize>, position: Position) {
        let name = self.text[span.clone()].trim_matches(['{', '}']);
        let Some(param) = self.params.iter().position(|param| param.name == name) else {
            return self
                .refuse(&span, "is not declared; add it under `params`, or correct its name");
        };
        match position.rejects(&self.params[param].kind) {
            Some(why) => self.refuse(&span, why),
            None => self.slots.push(Slot { span, param, position }),
        }
    }

    fn forbid(&mut self, token: &Token<'_>, why: &str) {
        for span in placeholders_in(token) {
            self.refuse(&span, why);
        }
    }

    fn refuse(&mut self, span: &Range<usize>, why: &str) {
        let message = format!("placeholder {} {why}", &self.text[span.clone()]);
        self.faults.push(Fault::in_template(span.start, message));
    }

    /// `{{ name }}` and `{{my-name}}` are text to StackQL, so they would reach the cloud as they are.
    fn find_misspelt_placeholders(&mut self) {
        let in_name = |c: char| c.is_alphanumeric() || " _-.".contains(c);
        for (start, _) in self.text.match_indices("{{") {
            let rest = &self.text[start..];
            let after = rest[2..].trim_start_matches(in_name);
            if after.starts_with('}') && lexer::placeholder_len(rest).is_none() {
                let why = "this is no placeholder; write {{name}} with only letters, digits and `_`, \
                           or `{\\{` for braces that are text";
                self.faults.push(Fault::in_template(start, why));
            }
        }
    }
}

fn placeholders_in(token: &Token<'_>) -> impl Iterator<Item = Range<usize>> {
    lexer::placeholders(token.text).map(|span| token.start + span.start..token.start + span.end)
}
