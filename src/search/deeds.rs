//! Works out from an entry's own words which changes it makes.

use rkyv::{Archive, Serialize};

use super::action::{ask, object};
use super::lexicon::{ArchivedLexicon, NO_TERM};
use super::token::{Actions, Role, Term, Token};
use crate::catalog::Entry;

/// One way of asking for the change that an entry makes.
#[derive(Archive, Serialize, Clone, Copy)]
pub struct Deed {
    /// The very verb that the entry uses, known to the vocabulary or not.
    pub verb: Term,
    /// What other verbs may ask for.
    pub actions: Actions,
    /// What it is done to, or [`NO_TERM`].
    pub object: Term,
}

/// A deed for each of the title and the intent phrases that asks for a change.
pub fn deeds(
    entry: &Entry,
    lexicon: &ArchivedLexicon,
    mut read: impl FnMut(&str) -> Vec<Token>,
) -> Vec<Deed> {
    let is_write = entry.verb().is_mutation();
    let mut deed = |name: &String| deed_in(&read(name), is_write);
    let title = deed(&entry.title);
    let mut deeds: Vec<Deed> = entry.intent_keywords.iter().filter_map(deed).collect();
    let mut main = title.unwrap_or(Deed { verb: NO_TERM, actions: 0, object: NO_TERM });
    if is_write {
        let own = own_actions(entry, main.actions, read);
        let each = |set| lexicon.each_action(set).map(|bit| &lexicon.actions[bit as usize]);
        let served = each(own).fold(own, |all, action| all | action.also_serves.to_native());
        // "Set rotation" serves "disable" too, unless its phrases only ever say "enable".
        let said = deeds.iter().fold(own, |all, deed| all | (deed.actions & served));
        let opposite = each(said).fold(0, |all, action| all | action.opposite.to_native());
        main.actions = said | (served & !opposite);
        // One statement does one thing: "take a user out of a group" takes no snapshot and creates no user.
        for deed in &mut deeds {
            deed.actions =
                if deed.actions & own != 0 { main.actions } else { deed.actions & main.actions };
        }
    } else {
        main.actions |= described_actions(&read(&entry.description));
    }
    deeds.push(main);
    let with_looser = |deed: Deed| {
        lexicon
            .looser_than(deed.object)
            .chain([deed.object])
            .map(move |object| Deed { object, ..deed })
    };
    deeds.into_iter().flat_map(with_looser).collect()
}

fn deed_in(name: &[Token], is_write: bool) -> Option<Deed> {
    // The names of a write start with a verb, even one that looks like a noun.
    let starts_with_verb =
        |first: &Token| is_write && (first.actions != 0 || first.role.is_plain());
    let at = ask(name).verb().or(name.first().is_some_and(starts_with_verb).then_some(0))?;
    let object = object(&name[at + 1..]).and_then(|object| object.term);
    Some(Deed {
        verb: name[at].term?,
        actions: name[at].actions,
        object: object.unwrap_or(NO_TERM),
    })
}

/// What a write's title and id agree on, or else what either says, or else what its statement does.
fn own_actions(
    entry: &Entry,
    in_title: Actions,
    mut read: impl FnMut(&str) -> Vec<Token>,
) -> Actions {
    let mut last_verb = |text: Option<&str>| {
        let tokens = read(text.unwrap_or_default());
        tokens.iter().rfind(|token| token.role == Role::Verb).map_or(0, |verb| verb.actions)
    };
    let in_id = last_verb(entry.id.rsplit('/').next());
    let in_statement = last_verb(entry.template.split_whitespace().next());
    let choices = [in_title & in_id, in_title | in_id, in_statement];
    let own = choices.into_iter().find(|&actions| actions != 0).unwrap_or(0);
    // "Remove a user from a group" deletes no user, and "add a user to a group" creates none.
    let is_relation = [" from ", " to "].iter().any(|word| entry.title.contains(word));
    let related = own & !(last_verb(Some("create")) | last_verb(Some("delete")));
    if is_relation && related != 0 { related } else { own }
}

/// The changes that a read says it also covers: "Lists groups, and creates or deletes one."
fn described_actions(description: &[Token]) -> Actions {
    let is_led = |at: usize| at == 0 || description[at - 1].role == Role::Lead;
    let verbs = description
        .iter()
        .enumerate()
        .filter(|&(at, token)| token.role == Role::Verb && token.ends_in_s && is_led(at));
    verbs.fold(0, |all, (_, verb)| all | verb.actions)
}
