//! What TeX's commands stand for.

/// The combining mark of an accent.
pub fn accent(command: &str) -> Option<char> {
    Some(match command {
        "`" | "grave" => '\u{300}',
        "'" | "acute" => '\u{301}',
        "^" | "hat" | "widehat" => '\u{302}',
        "~" | "tilde" | "widetilde" => '\u{303}',
        "=" | "bar" | "overline" => '\u{304}',
        "u" | "breve" => '\u{306}',
        "." | "dot" => '\u{307}',
        "\"" | "ddot" => '\u{308}',
        "r" => '\u{30a}',
        "H" => '\u{30b}',
        "v" | "check" => '\u{30c}',
        "d" => '\u{323}',
        "c" => '\u{327}',
        "k" => '\u{328}',
        "b" => '\u{331}',
        _ => return None,
    })
}

/// A letter of a European alphabet, which belongs to the word around it.
#[rustfmt::skip]
pub fn letter(command: &str) -> Option<&'static str> {
    Some(match command {
        "aa" => "å", "AA" => "Å", "ae" => "æ", "AE" => "Æ", "oe" => "œ", "OE" => "Œ", "o" => "ø", "O" => "Ø",
        "l" => "ł", "L" => "Ł", "ss" => "ß", "i" => "ı", "j" => "ȷ", "dj" => "đ", "DJ" => "Đ", "dh" => "ð",
        "DH" => "Ð", "th" => "þ", "TH" => "Þ", "ng" => "ŋ", "NG" => "Ŋ",
        _ => return None,
    })
}

/// The `text` of `\textalpha` or `\textendash` is optional, and so is the `var` of `\varphi`.
#[rustfmt::skip]
pub fn symbol(command: &str) -> Option<&'static str> {
    Some(match command.trim_start_matches("text").trim_start_matches("var") {
        "alpha" => "α", "beta" => "β", "gamma" => "γ", "delta" => "δ", "epsilon" => "ε", "zeta" => "ζ", "eta" => "η",
        "theta" => "θ", "iota" => "ι", "kappa" => "κ", "lambda" => "λ", "mu" => "μ", "nu" => "ν", "xi" => "ξ",
        "pi" => "π", "rho" => "ρ", "sigma" => "σ", "tau" => "τ", "upsilon" => "υ", "phi" => "φ", "chi" => "χ",
        "psi" => "ψ", "omega" => "ω", "Gamma" => "Γ", "Delta" => "Δ", "Theta" => "Θ", "Lambda" => "Λ", "Xi" => "Ξ",
        "Pi" => "Π", "Sigma" => "Σ", "Upsilon" => "Υ", "Phi" => "Φ", "Psi" => "Ψ", "Omega" => "Ω",
        "times" => "×", "pm" => "±", "mp" => "∓", "cdot" => "·", "le" | "leq" | "leqslant" => "≤",
        "ge" | "geq" | "geqslant" => "≥", "ne" | "neq" => "≠", "sim" | "asciitilde" => "~", "approx" => "≈",
        "simeq" => "≃", "lesssim" => "≲", "gtrsim" => "≳", "ll" => "≪", "gg" => "≫", "equiv" => "≡", "propto" => "∝",
        "to" | "rightarrow" | "longrightarrow" => "→", "leftarrow" => "←", "leftrightarrow" => "↔", "infty" => "∞",
        "in" => "∈", "subset" => "⊂", "subseteq" => "⊆", "cup" => "∪", "cap" => "∩", "otimes" => "⊗", "oplus" => "⊕",
        "odot" => "⊙", "partial" => "∂", "nabla" => "∇", "sqrt" => "√", "sum" => "∑", "prod" => "∏", "int" => "∫",
        "ell" => "ℓ", "hbar" => "ħ", "prime" => "′", "circ" => "∘", "degree" => "°", "ast" | "star" => "*",
        "langle" => "⟨", "rangle" => "⟩", "perp" => "⊥", "dagger" | "dag" => "†", "dots" | "ldots" | "cdots" => "…",
        "endash" => "–", "emdash" => "—", "less" | "lt" => "<", "greater" | "gt" => ">", "bar" | "mid" => "|",
        "quotesingle" | "quoteright" | "quoteleft" => "'", "quotedbl" | "quotedblleft" | "quotedblright" => "\"",
        "backslash" => "\\", "underscore" => "_", "asciicircum" => "^", "braceleft" => "{", "braceright" => "}",
        "copyright" => "©", "registered" => "®", "trademark" => "™", "pounds" | "sterling" => "£", "euro" => "€",
        "dollar" => "$", "S" | "section" => "§", "quad" | "qquad" | "par" | "newline" => " ", "over" | "slash" => "/",
        _ => return None,
    })
}

/// A command that only changes how what follows looks.
pub fn is_style(command: &str) -> bool {
    command.starts_with("math")
        || command.starts_with("text")
        || matches!(
            command,
            "rm" | "it" | "bf" | "em" | "sc" | "sf" | "sl" | "tt" | "cal" | "bm" | "Bbb" | "frak" | "boldmath"
        )
        || matches!(command, "left" | "right" | "big" | "Big" | "bigl" | "bigr" | "displaystyle" | "small" | "large")
        || matches!(command, "relax" | "protect" | "itshape" | "bfseries" | "scshape" | "upshape" | "xspace")
}
