//! Works out what a sentence asks to have done.

use super::text::Shape;
use super::token::{Actions, Role, Term, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Read,
    /// To be told whether a condition holds: "buckets should be encrypted".
    Check,
    /// Any of these actions, asked for by the token at `verb`.
    Change {
        actions: Actions,
        verb: usize,
    },
    /// None is clear. `mentioned` are the actions of words that might be verbs.
    Unstated {
        mentioned: Actions,
    },
}

impl Ask {
    pub fn verb(self) -> Option<usize> {
        match self {
            Self::Change { verb, .. } => Some(verb),
            _ => None,
        }
    }

    /// The term of the verb, or else of a first word that may be one.
    pub fn verb_term(self, tokens: &[Token]) -> Option<Term> {
        // "Deleted" and "deletes" share a term with "delete", but ask for nothing.
        let may_be_verb = |token: &&Token| {
            !token.ends_in_s
                && (token.actions != 0 || matches!(token.role, Role::Other | Role::Everyday))
        };
        self.verb().map(|at| &tokens[at]).or(tokens.first().filter(may_be_verb))?.term
    }

    /// The verb that a change undoes: "block" in "turn off Block Public Access".
    pub fn undone(self, tokens: &[Token], undoing: Actions) -> Option<Term> {
        let at = self.verb().filter(|&at| tokens[at].actions & undoing != 0)?;
        phrase(&tokens[at + 1..]).find(|token| token.role == Role::Verb && token.actions != 0)?.term
    }

    /// Whether a change names its [`object`], or ends on the verb as `az disk delete` does.
    pub fn has_object(self, tokens: &[Token]) -> bool {
        self.verb().is_some_and(|at| at + 1 == tokens.len() || object(&tokens[at + 1..]).is_some())
    }
}

/// Goes by the first verb or question word that stands where a request would.
pub fn ask(tokens: &[Token]) -> Ask {
    let first = |is: fn(Role) -> bool| {
        tokens.iter().position(|token| is(token.role)).unwrap_or(tokens.len())
    };
    let first_noun = first(Role::is_noun);
    let after_product = first(|role| !matches!(role, Role::Provider | Role::Service));
    let after_names =
        first(|role| !(role.is_noun() || matches!(role, Role::Provider | Role::Other)));
    let last_word = tokens.iter().rposition(|token| token.shape != Shape::Value);

    let (mut mentioned, mut is_statement, mut has_speaker) = (0, false, false);
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.shape != Shape::Value) {
        let is_led = match at.checked_sub(1).map(|before| tokens[before].role) {
            Some(Role::Lead) => true,
            // "A query to stop it" asks for that, and "machines to stop" only gives a purpose.
            Some(Role::To) => at <= first_noun,
            // As in `aws ec2 stop-instances` and `az vm stop`.
            _ => {
                at <= after_product
                    || (at <= after_names
                        && (Some(at) == last_word || tokens[0].role == Role::Provider))
            }
        };
        // The verbs of a statement are not requests, but a new clause may be: "it is old, delete it".
        let is_new_clause = token.opens_clause || (is_led && at > 0 && tokens[at - 1].opens_clause);
        let leads = is_new_clause || (is_led && !is_statement);
        match token.role {
            Role::Reading | Role::Asking if leads => return Ask::Read,
            Role::Checking if at == 0 => return Ask::Check,
            Role::Checking => is_statement = !has_speaker,
            Role::Speaker => (has_speaker, is_statement) = (true, false),
            // "Deletes a bucket" is a request only as a whole.
            _ if token.ends_in_s && at > 0 => {}
            _ if leads && is_verb(tokens, at) => {
                return Ask::Change { actions: token.actions, verb: at };
            }
            _ if !token.ends_in_s => mentioned |= token.actions,
            _ => {}
        }
    }
    if is_statement { Ask::Check } else { Ask::Unstated { mentioned } }
}

/// A word that may be a noun is the verb in "tag the bucket", but not in "tag policies". Any verb is a
/// noun in `gh run list`.
fn is_verb(tokens: &[Token], at: usize) -> bool {
    let next = tokens.get(at + 1);
    let has_object = next.is_some_and(|next| {
        let is_object =
            matches!(next.role, Role::Speaker | Role::Provider) || next.shape == Shape::Value;
        next.role == Role::Article || (is_object && !tokens[at].ends_in_s)
    });
    let is_listed = at > 0
        && at + 2 == tokens.len()
        && next.is_some_and(|next| matches!(next.role, Role::Reading | Role::Asking));
    match tokens[at].role {
        Role::Verb => tokens[at].actions != 0 && (has_object || !is_listed),
        // A verb that the vocabulary lacks: "deprecate an image".
        Role::Other | Role::Everyday if tokens[at].actions == 0 => {
            at == 0
                && next.is_some_and(|next| next.role == Role::Article)
                && !tokens.iter().any(|token| token.role == Role::Speaker)
        }
        _ => tokens[at].actions != 0 && has_object,
    }
}

/// The last cloud word of the phrase that follows a verb: "snapshot" in "delete an RDS snapshot".
/// There is none in "remove alice from a group".
pub fn object(after_verb: &[Token]) -> Option<&Token> {
    phrase(after_verb).filter(|token| token.role.is_noun() || token.role == Role::Quality).last()
}

fn phrase(after_verb: &[Token]) -> impl Iterator<Item = &Token> {
    let is_article = |token: &&Token| matches!(token.role, Role::Article | Role::Speaker);
    after_verb.iter().skip_while(is_article).take_while(|token| token.continues_phrase())
}
