//! Reads SQL as StackQL's lexer does. It shares no code with the product, whose output it judges.

#[derive(Debug, PartialEq)]
pub enum Token {
    Text(String),
    Word(String),
    Symbol(char),
}

pub fn lex(sql: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut chars = sql.chars().peekable();
    let in_word = |c: &char| c.is_alphanumeric() || *c == '_';
    while let Some(c) = chars.next() {
        match c {
            '\'' => {
                let mut text = String::new();
                loop {
                    text.push(match chars.next().expect("the literal ends") {
                        '\\' => {
                            let c = chars.next().expect("the escape ends");
                            "0bnrtZ".find(c).map_or(c, |at| b"\0\x08\n\r\t\x1a"[at].into())
                        }
                        '\'' if chars.next_if_eq(&'\'').is_none() => break,
                        c => c,
                    });
                }
                tokens.push(Token::Text(text));
            }
            '"' => tokens.push(Token::Word(chars.by_ref().take_while(|&c| c != '"').collect())),
            '#' | '-' | '/' if c == '#' || chars.peek() == Some(&c) => {
                chars.find(|&c| c == '\n');
            }
            '/' if chars.next_if_eq(&'*').is_some() => {
                while chars.next().expect("the comment ends") != '*'
                    || chars.next_if_eq(&'/').is_none()
                {}
            }
            _ if in_word(&c) => {
                let rest = std::iter::from_fn(|| chars.next_if(in_word));
                tokens.push(Token::Word([c].into_iter().chain(rest).collect()));
            }
            _ if c.is_whitespace() => {}
            _ => tokens.push(Token::Symbol(c)),
        }
    }
    tokens
}

/// The tokens, with every literal emptied.
pub fn shape(sql: &str) -> Vec<Token> {
    let blank = |token| match token {
        Token::Text(_) => Token::Text(String::new()),
        other => other,
    };
    lex(sql).into_iter().map(blank).collect()
}
