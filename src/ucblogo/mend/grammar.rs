//! Enough of LOGO's grammar to tell code from prose, and a whole instruction from part of one.

use crate::source::logo_lexer::{INFIX, scan};
use std::collections::{HashMap, HashSet};

/// UCBLogo's commands, by the number of inputs they take. Its library counts too.
const COMMANDS: [&str; 4] = [
    "buryall bye clean clearscreen cleartext closeall cs ct erall erns erpls erps fence fill fs \
     fullscreen gc hideturtle home ht nodribble norefresh pause pd pe pendown penerase penpaint \
     penreverse penup poall pons pops pots ppt pu px refresh rerandom showturtle splitscreen ss st \
     stop textscreen ts unburyall window wrap",
    ".maybeoutput back bk bury close dribble er erase erasefile erf ern erpl fd forever forward \
     global goto ignore label left load loadpict local lt op openappend openread openupdate \
     openwrite output po pr print printout right rt save savepict setbackground setbg setcursor \
     setfont seth setheading setlabelheight setmargins setpc setpen setpencolor setpenpattern \
     setpensize setpos setprefix setread setreadpos settextsize setwrite setwritepos setx sety \
     show step tag test throw trace type unbury unstep untrace wait",
    ".setbf .setfirst arc copydef define do.until do.while filled for foreach localmake make name \
     push queue remprop repeat setpalette setscrunch settc settextcolor setxy tone until while",
    ".setitem mdsetitem pprop setitem",
];

/// Its operations, which output a value.
const OPERATIONS: [&str; 4] = [
    "? # background bg button button? buttonp clickpos cursor eof? eofp error false font gensym \
     heading key? keyp labelsize line? linep mousepos pc pen pencolor pendown? pendownp penmode \
     pensize pos rc readchar reader readlist readpos readrawline readword repcount rl rw \
     screenmode scrunch shown? shownp time true turtlemode writepos writer xcor ycor",
    "arctan arity array array? arrayp arraytolist ascii bf bfs bitnot bl butfirst butfirsts \
     butlast char cos count defined? definedp dequeue empty? emptyp exp first firsts int last \
     list? listp listtoarray ln log10 lowercase mdarray minus name? namep not number? numberp \
     palette parse pick plist pop primitive? primitivep procedure? procedurep quoted radarctan \
     radcos radsin random rawascii rcs readchars remdup reverse round runparse runresult shell sin \
     sqrt text thing towards uppercase word? wordp",
    "and ashift before? beforep bitand bitor bitxor combine crossmap difference equal? equalp \
     filter find fput gprop greater? greaterequal? greaterequalp greaterp iseq item less? \
     lessequal? lessequalp lessp list lput lshift map map.se mditem member member? memberp modulo \
     notequal? notequalp or power product quotient reduce remainder remove se sentence substring? \
     substringp sum word",
    "cascade form rseq transfer",
];

/// Those that can be either.
const EITHER: [&str; 4] = [
    "",
    "cond iff iffalse ift iftrue run",
    "apply case catch if invoke",
    "ifelse",
];

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Command,
    Operation,
    Either,
}

/// The words that mean something in one listing.
pub struct Grammar {
    procedures: HashMap<String, (Role, usize)>,
    /// UCBLogo lets a variable be read without its colon.
    variables: HashSet<String>,
}

impl Grammar {
    /// `own` is each of the listing's procedures with its number of inputs, and `words` is every
    /// word of the page in order.
    pub fn new<'a>(own: impl Iterator<Item = (&'a str, usize)>, words: &[&str]) -> Self {
        let mut procedures: HashMap<_, _> = own
            .map(|(name, inputs)| (name.to_lowercase(), (Role::Either, inputs)))
            .collect();
        for (kind, table) in [
            (Role::Command, COMMANDS),
            (Role::Operation, OPERATIONS),
            (Role::Either, EITHER),
        ] {
            for (inputs, names) in table.iter().enumerate() {
                procedures.extend(
                    names
                        .split_whitespace()
                        .map(|name| (name.into(), (kind, inputs))),
                );
            }
        }
        let marked = words
            .iter()
            .filter_map(|word| word.strip_prefix(['"', ':']));
        let counters = words
            .windows(3)
            .filter(|three| three[0].eq_ignore_ascii_case("for") && three[1] == "[");
        let variables = marked
            .chain(counters.map(|three| three[2]))
            .map(str::to_lowercase)
            .collect();
        Self {
            procedures,
            variables,
        }
    }

    fn procedure(&self, word: &str) -> Option<(Role, usize)> {
        self.procedures.get(&word.to_lowercase()).copied()
    }

    fn is_known(&self, word: &str) -> bool {
        let is_known = |part: &str| {
            let is_number = part.parse::<f64>().is_ok() && !part.ends_with('.');
            part.is_empty()
                || is_number
                || self.procedure(part).is_some()
                || self.variables.contains(&part.to_lowercase())
        };
        is_code_mark(word)
            || "](){}".contains(word)
            || word
                .split(INFIX)
                .all(|part| is_code_mark(part) || is_known(part))
    }

    /// Whether two words are really the halves of one. If each means something alone, they are
    /// only when the page is known to have cut a word there.
    pub fn are_halves(&self, left: &str, right: &str, was_cut: bool) -> bool {
        let whole = format!("{left}{right}");
        let means_something = |word: &str| self.is_known(word.trim_start_matches(['"', ':']));
        let touch =
            left.ends_with(char::is_alphanumeric) && right.starts_with(char::is_alphanumeric);
        touch
            && means_something(&whole)
            && (was_cut || !means_something(left) || !means_something(right))
    }

    /// The words outside square brackets that mean nothing here. Inside them any word is data.
    pub fn unknown_words<'a>(&self, code: &'a str) -> Vec<&'a str> {
        let mut depth = 0;
        let mut words = scan(code).words;
        words.retain(|&word| {
            depth += i32::from(matches!(word, "[" | "{"))
                - i32::from(matches!(word, "]" | "}") && depth > 0);
            depth == 0 && !self.is_known(word)
        });
        words
    }

    /// Whether the first word can begin an instruction.
    pub fn begins_instruction(&self, code: &str) -> bool {
        self.first_kind(code)
            .is_some_and(|kind| kind != Role::Operation)
    }

    /// Whether the first word can only begin an instruction, and so cannot be an input.
    pub fn begins_command(&self, code: &str) -> bool {
        self.first_kind(code) == Some(Role::Command)
    }

    fn first_kind(&self, code: &str) -> Option<Role> {
        let first = scan(code).words.into_iter().find(|&word| word != "(")?;
        self.procedure(first).map(|(kind, _)| kind)
    }

    /// Whether the first word is a value or an operator, which only the line above can use.
    pub fn begins_in_the_middle(&self, code: &str) -> bool {
        scan(code)
            .words
            .first()
            .is_some_and(|first| self.is_known(first))
            && !self.begins_instruction(code)
    }

    /// Whether it reads as an instruction, or as the beginning of one.
    pub fn is_code(&self, code: &str) -> bool {
        let unknown = self.unknown_words(code).len();
        self.begins_instruction(code) && (unknown == 0 || (unknown == 1 && has_code_marks(code)))
    }

    /// How many more inputs the code needs, counting outside its brackets.
    pub fn missing_inputs(&self, code: &str) -> usize {
        let (mut missing, mut depth, mut after_value) = (0_usize, 0, false);
        for word in scan(code).words {
            let outside = depth == 0;
            depth += i32::from("[({".contains(word)) - i32::from("])}".contains(word));
            if !outside {
                continue;
            }
            let quoted = word.starts_with('"');
            let is_negative = word.starts_with('-') && word.len() > 1;
            // A word that begins with an operator extends the value before it.
            if !(after_value && word.starts_with(INFIX) && !is_negative) {
                missing = missing.saturating_sub(1);
            }
            let wanted = match word.rsplit(INFIX).next() {
                _ if quoted => 0,
                Some("") | None => 1,
                Some(last) => self.procedure(last).map_or(0, |(_, inputs)| inputs),
            };
            missing += wanted;
            after_value = wanted == 0;
        }
        missing
    }
}

fn is_code_mark(word: &str) -> bool {
    word.starts_with(['"', ':', '[', '|'])
}

/// Whether it has a quote, a colon or a bracket where LOGO puts them.
pub fn has_code_marks(code: &str) -> bool {
    scan(code).words.into_iter().any(is_code_mark)
}
