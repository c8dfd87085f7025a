//! What clap says by itself, in Spanish. It has no way to be translated, so its help is mended
//! once written, and its complaints are written anew from their facts.

use crate::backstage::Lang;
use crate::words::message::{Message, message};
use crate::words::{language, output};
use clap::error::{ContextKind, Error, ErrorKind};
use std::error::Error as _;

/// clap's own words in a help page. Of two that begin alike, the longer is first.
#[rustfmt::skip]
static PHRASES: [Message; 17] = [
    Message::new("Uso:", "Usage:"),
    Message::new("Órdenes:", "Commands:"),
    Message::new("Argumentos:", "Arguments:"),
    Message::new("Opciones:", "Options:"),
    Message::new("[OPCIONES]", "[OPTIONS]"),
    Message::new("[ORDEN]...  ", "[COMMAND]...  "),
    Message::new("[ORDEN]", "[COMMAND]"),
    Message::new("por defecto: ", "default: "),
    Message::new("valores: ", "possible values: "),
    Message::new("Valores:", "Possible values:"),
    Message::new("Muestra esta ayuda (y con '--help', más)", "Print help (see more with '--help')"),
    Message::new("Muestra esta ayuda (y con '-h', un resumen)", "Print help (see a summary with '-h')"),
    Message::new("Muestra la ayuda de esa orden", "Print help for the subcommand(s)"),
    Message::new("Muestra esta ayuda", "Print help"),
    Message::new("Muestra la versión", "Print version"),
    Message::new("Muestra esta ayuda, o la de una orden", "Print this message or the help of the given subcommand(s)"),
    Message::new("Para saber más, prueba con", "For more information, try"),
];

/// Puts clap's own words into the language of reports. The text must hold none of the user's.
pub fn phrases(text: &str) -> String {
    let lang = language::for_reports();
    PHRASES.iter().fold(text.into(), |text, phrase| {
        text.replace(phrase.get(Lang::En), phrase.get(lang))
    })
}

/// Prints the help, the version or the complaint, and ends the program.
pub fn exit(error: Error) -> ! {
    let is_english = language::for_reports() == Lang::En;
    if (is_english && !error.use_stderr()) || error.kind() == ErrorKind::DisplayVersion {
        error.exit()
    }
    if error.kind() == ErrorKind::DisplayHelp {
        // Printed by clap, which knows whether this terminal takes colour.
        let help = phrases(error.render().ansi().to_string().trim_end());
        let _ = clap::Command::new("").override_help(help).print_help();
    } else {
        let text = match is_english {
            true => error.to_string(),
            false => complaint(&error).unwrap_or_else(|| phrases(&error.to_string())),
        };
        let text = text.trim_end();
        output::tell(&message!("{text}", "{text}"));
    }
    std::process::exit(crate::words::console::keep_open(error.exit_code() as u8).into())
}

/// `None` for a complaint of our own, which is in Spanish already.
fn complaint(error: &Error) -> Option<String> {
    let fact = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let [flag, value] = [ContextKind::InvalidArg, ContextKind::InvalidValue].map(fact);
    let mut text = match (error.kind(), value) {
        (ErrorKind::InvalidUtf8, _) => "algún argumento tiene caracteres que no son UTF-8".into(),
        (ErrorKind::InvalidSubcommand, _) => format!(
            "no existe la orden '{}'",
            fact(ContextKind::InvalidSubcommand)?
        ),
        (ErrorKind::UnknownArgument, _) => format!("no se esperaba el argumento '{}'", flag?),
        (ErrorKind::MissingRequiredArgument, _) => format!("falta por indicar: {}", flag?),
        (ErrorKind::ArgumentConflict, _) => match (flag?, fact(ContextKind::PriorArg)) {
            (flag, Some(other)) if other != flag => {
                format!("'{flag}' no se puede usar con '{other}'")
            }
            (flag, _) => format!("'{flag}' no se puede repetir"),
        },
        (ErrorKind::TooManyValues, Some(value)) => {
            format!("sobra el valor '{value}' en '{}'", flag?)
        }
        (_, Some(value)) => format!("'{value}' no vale para '{}'", flag?),
        (_, None) => format!("falta un valor para '{}'", flag?),
    };
    text.extend(error.source().map(|cause| format!(": {cause}")));
    text.extend(fact(ContextKind::ValidValue).map(|values| format!("\n  [valores: {values}]")));
    let similar = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    text.extend(
        similar
            .into_iter()
            .filter_map(fact)
            .map(|meant| format!("\n\n  pista: ¿querías decir '{meant}'?")),
    );
    text.extend(fact(ContextKind::Usage).map(|usage| format!("\n\n{}", phrases(&usage))));
    Some(format!(
        "error: {text}\n\nPara saber más, prueba con '--help'."
    ))
}
