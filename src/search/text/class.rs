//! The classes of terms. `vocabulary/classes.txt` has a section for each.

/// A group of terms that judging treats alike, whatever their roles.
#[derive(Clone, Copy)]
pub enum Class {
    /// It says why a thing is to be changed, and not what kind it is: "delete the *unused* disk".
    Motive,
    /// In a rule it only says which way the rule points: "SSH should be *restricted*".
    Verdict,
    /// In a question it only links a thing to what is said of it: "servers that *run* Linux".
    Link,
    /// A noun that can also open a request for a list: "*query* the users".
    ListingNoun,
    /// A noun that can also open a check: "*audit* the users".
    CheckingNoun,
    /// A job's thing may end in it, and intents need not say it: "bucket *settings*".
    Aspect,
    /// A state that some lists leave out, so only a column shows it: "*merged* pull requests".
    State,
    /// Before a preposition it only ties two things together: "the NSG *attached* to a subnet".
    Tie,
    /// People often name their own things so: "the *web* deployment".
    Name,
    /// After "to" it gives a reason for asking: "to *troubleshoot* the outage".
    Purpose,
    /// It keeps something from being so: "buckets that *block* public access".
    Barrier,
    /// Its object is a person: "*invite* alice".
    Personal,
    /// A noun that is more often a part of a thing than a thing: "Aurora *endpoints*".
    Attribute,
    /// A wide area that labels put before a thing: "AWS *VPC* elastic IP".
    Area,
    /// At the end of a label it makes another kind of the thing before it: "launch template
    /// *version*".
    Variant,
    /// It is what an answer is wanted for: "for the cost *review*".
    Occasion,
    /// It counts for little in a question, but binds a change: "500 *GB*", "on *Monday*".
    Binding,
    /// A noun for settings that have names of their own: "the `log_hostname` *flag*".
    Setting,
    /// It judges the value of the noun after it, which a column of that noun shows: "a *custom*
    /// port".
    Appraisal,
    /// It adds nothing to the setting before it: "TLS *encryption*", "authentication *methods*".
    Vessel,
    /// A flag with this word only says where a command works, or how it reports: `--output`.
    IdleFlag,
    /// A scope that has things of its own, of the same kinds as its parts have.
    Owner,
    /// The main thing of so many services that it shows none of them: "cluster".
    Common,
    /// Things of this kind often have one ordinary word for a name: "the label *wontfix*".
    PlainlyNamed,
    /// A thing's size is given in these: "set it to 10 *VMs*".
    Size,
    /// A unit or a point of time: "in ten *minutes*", "on *Friday*".
    Time,
    /// A write that has one of these takes a time: "keep logs for 30 days" sets a *retention*.
    Period,
    /// Before a change it says that the change is not wanted: "*forbidden*: delete it".
    Disclaimer,
    /// Its name has no slash, so a path after it names something inside it: "*bucket* logs/2026".
    Pathless,
    /// Before a deletion's object it says that only a tie to it, or a copy of it, is meant.
    Reference,
}

impl Class {
    /// The class that a built-in section puts its terms in, if it is of that kind.
    pub fn of_heading(heading: &str) -> Option<Self> {
        Some(match heading {
            "motives" => Self::Motive,
            "verdicts" => Self::Verdict,
            "aspects" => Self::Aspect,
            "states" => Self::State,
            "ties" => Self::Tie,
            "links" => Self::Link,
            "names" => Self::Name,
            "purposes" => Self::Purpose,
            "barriers" => Self::Barrier,
            "personal" => Self::Personal,
            "attributes" => Self::Attribute,
            "areas" => Self::Area,
            "occasions" => Self::Occasion,
            "binding" => Self::Binding,
            "settings" => Self::Setting,
            "appraisals" => Self::Appraisal,
            "vessels" => Self::Vessel,
            "idle-flags" => Self::IdleFlag,
            "owners" => Self::Owner,
            "common" => Self::Common,
            "plainly-named" => Self::PlainlyNamed,
            "times" => Self::Time,
            "periods" => Self::Period,
            "disclaimers" => Self::Disclaimer,
            "pathless" => Self::Pathless,
            "references" => Self::Reference,
            "sizes" => Self::Size,
            "variants" => Self::Variant,
            "listing-nouns" => Self::ListingNoun,
            "checking-nouns" => Self::CheckingNoun,
            _ => return None,
        })
    }

    pub fn bit(self) -> u64 {
        1 << self as u64
    }
}
