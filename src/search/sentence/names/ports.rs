//! The names of numbered ports: "the *Oracle* port 1521", and "port 6379 for *Redis*".

use crate::search::text::{Role, Shape, Token, Word};

/// Marks them as values. The number says which port is meant, and Redis is not what is asked about.
pub fn mark_ports(words: &[Word], tokens: &mut [Token]) {
    let is_number = |token: &Token| token.word(words).parse::<u16>().is_ok();
    let is_name =
        |token: &Token| token.continues_phrase() && !matches!(token.word(words), "tcp" | "udp");
    for port in 1..tokens.len().saturating_sub(1) {
        if !(matches!(tokens[port].word(words), "port" | "ports") && is_number(&tokens[port + 1])) {
            continue;
        }
        let start = tokens[..port].iter().rposition(|it| !it.continues_phrase());
        let start = start
            .filter(|&it| tokens[it].role.is_preposition() || tokens[it].role == Role::Article);
        for token in &mut tokens[start.map_or(port, |it| it + 1)..port] {
            if is_name(token) && !matches!(token.role, Role::Quality | Role::Verb) {
                token.shape = Shape::Value;
            }
        }
        let mut after =
            tokens[port + 1..].iter_mut().skip_while(|it| is_number(it) || it.word(words) == "or");
        if after.next().is_some_and(|it| it.word(words) == "for") {
            let name = after.skip_while(|it| it.role == Role::Article).take_while(|it| is_name(it));
            name.for_each(|token| token.shape = Shape::Value);
        }
    }
}
