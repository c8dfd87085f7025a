//! The two languages of the interface.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    /// Español
    Es,
    /// English
    En,
}

/// The original's labels, and what stands in their place in English.
const LABELS: [(&str, &str); 6] = [
    ("Videojuego Tetris", "Tetris video game"),
    (
        "teclas o p para mover y tecla q para rotar",
        "Press o or p to move, and q to turn",
    ),
    (
        "Elige 1 juego facil o 2 juego dificil",
        "Press 1 for easy or 2 for hard",
    ),
    ("Puntos", "Points"),
    ("FIN DE LA PARTIDA", "GAME OVER"),
    ("Pulsa una tecla para empezar", "Press a key to start"),
];

impl Lang {
    pub fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    /// Spanish for the languages of Spain and where no language is set; otherwise English.
    fn of_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_', '.']).next().unwrap_or_default();
        match language.to_lowercase().as_str() {
            "" | "c" | "posix" | "es" | "ca" | "gl" | "eu" | "ast" => Self::Es,
            _ => Self::En,
        }
    }

    /// The Spanish or the English of a pair. Keeping both at each use means none can be missing.
    pub fn pick<T>(self, es: T, en: T) -> T {
        match self {
            Self::Es => es,
            Self::En => en,
        }
    }

    /// A label of the LOGO game as it is shown. The game itself always writes Spanish.
    pub fn label(self, text: &str) -> &str {
        let pair = LABELS.iter().find(|(es, _)| *es == text);
        pair.map_or(text, |(es, en)| self.pick(es, en))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_chooses_the_language() {
        for locale in ["es-MX", "es_ES.UTF-8", "ca-ES", "C", "C.UTF-8", ""] {
            assert_eq!(Lang::of_locale(locale), Lang::Es, "{locale}");
        }
        for locale in ["en-GB", "pl-PL", "et"] {
            assert_eq!(Lang::of_locale(locale), Lang::En, "{locale}");
        }
    }
}
