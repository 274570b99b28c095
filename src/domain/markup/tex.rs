//! TeX, as BibTeX files and arXiv have it.

use unicode_normalization::char::compose;

use super::tex_symbols as symbols;

/// Deeper arguments are read as plain groups, so that no input can exhaust the stack.
const MAX_DEPTH: usize = 16;

/// Resolves accents, escapes and braces. Mathematics becomes a line of text: `$\alpha^{n+1}$` is `α^(n+1)`.
pub fn from_tex(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    Scanner { rest: text, in_math: false, depth: 0 }.write(&mut plain);
    plain
}

struct Scanner<'a> {
    rest: &'a str,
    in_math: bool,
    depth: usize,
}

impl<'a> Scanner<'a> {
    fn write(mut self, out: &mut String) {
        while let Some(at) = first_special(self.rest.as_bytes()) {
            out.push_str(self.take(at));
            match self.take(1) {
                "\\" => self.command(out),
                "{" | "}" => {}
                "$" if self.in_math || self.opens_math() => {
                    self.in_math = !self.in_math;
                    self.skip("$");
                }
                // After a space or a slash, it means "about" or is part of a URL.
                "~" if !out.is_empty() && !out.ends_with([' ', '\n', '/', '(']) => out.push(' '),
                mark @ ("^" | "_") if self.in_math && self.rest.starts_with('{') => {
                    out.push_str(mark);
                    out.push_str(&bracketed(self.argument()));
                }
                "-" if self.skip("-->") || self.skip("->") => out.push('→'),
                "-" if !self.in_math && self.skip("--") => out.push('—'),
                "-" if !self.in_math && self.skip("-") => out.push('–'),
                mark @ ("`" | "'") if !self.in_math && self.skip(mark) => out.push('"'),
                mark => out.push_str(mark),
            }
        }
        out.push_str(self.rest);
    }

    /// In `from $5 to $10`, neither sign does.
    fn opens_math(&self) -> bool {
        self.rest.split_once('$').is_some_and(|(inside, after)| {
            let is_price = |text: &str| text.trim_start().starts_with(|first: char| first.is_ascii_digit());
            !(is_price(inside) && is_price(after) && inside.contains(' ') && !inside.contains(['\\', '^', '_']))
        })
    }

    fn command(&mut self, out: &mut String) {
        let name = self.command_name();
        let is_word = name.starts_with(|first: char| first.is_ascii_alphabetic());
        if let Some(mark) = symbols::accent(name) {
            let base = self.argument().replace('ı', "i").replace('ȷ', "j");
            match base.chars().last() {
                Some(last) => {
                    out.push_str(&base[..base.len() - last.len_utf8()]);
                    match compose(last, mark) {
                        Some(composed) => out.push(composed),
                        None => out.extend([last, mark]),
                    }
                }
                None if is_word => {}
                None => out.push_str(name),
            }
        } else if let Some(letter) = symbols::letter(name) {
            out.push_str(letter);
            self.skip(" ");
        } else if let Some(symbol) = symbols::symbol(name) {
            out.push_str(symbol);
            if name == "sqrt" {
                out.push_str(&bracketed(self.argument()));
            }
        } else if symbols::is_style(name) {
            self.skip(" ");
        } else {
            match name {
                "frac" | "tfrac" | "dfrac" => {
                    let (above, below) = (bracketed(self.argument()), bracketed(self.argument()));
                    out.extend([&above, "/", &below]);
                }
                "(" | "[" | ")" | "]" => self.in_math = matches!(name, "(" | "["),
                "\\" | "," | ";" | ":" => out.push(' '),
                "-" | "/" | "!" | "@" => {}
                // Of an unknown command, the argument says more than the name. `\log` has only its name.
                _ if is_word && self.rest.starts_with('{') && !self.rest.starts_with("{}") => {}
                _ if is_word && self.in_math && out.ends_with(char::is_alphanumeric) => out.extend([" ", name]),
                _ => out.push_str(name),
            }
        }
    }

    fn command_name(&mut self) -> &'a str {
        let letters = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        self.take(if letters > 0 { letters } else { self.rest.chars().next().map_or(0, char::len_utf8) })
    }

    /// The next group, command or character, as plain text.
    fn argument(&mut self) -> String {
        let mut plain = String::new();
        if self.depth == MAX_DEPTH {
            return plain;
        }
        self.rest = self.rest.trim_start();
        self.depth += 1;
        if self.skip("{") {
            let mut open = 1;
            let end = self.rest.bytes().position(|byte| {
                open += i32::from(byte == b'{') - i32::from(byte == b'}');
                open == 0
            });
            let inside = self.take(end.unwrap_or(self.rest.len()));
            self.skip("}");
            Scanner { rest: inside, ..*self }.write(&mut plain);
        } else if self.skip("\\") {
            self.command(&mut plain);
        } else if !self.rest.starts_with(['}', '$']) {
            plain.push_str(self.take(self.rest.chars().next().map_or(0, char::len_utf8)));
        }
        self.depth -= 1;
        plain
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    fn skip(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }
}

/// Most of an abstract is plain, and a block with no early exit is tested in a few vector instructions.
fn first_special(bytes: &[u8]) -> Option<usize> {
    let is_special = |byte: &u8| b"\\{}$~^_-`'".iter().fold(false, |found, special| found | (byte == special));
    let is_plain = |block: &&[u8; 16]| !block.iter().fold(false, |found, byte| found | is_special(byte));
    let plain = bytes.as_chunks().0.iter().take_while(is_plain).count() * 16;
    Some(plain + bytes[plain..].iter().position(is_special)?)
}

fn bracketed(term: String) -> String {
    let is_compound = term.trim_matches(['+', '-', ' ']).contains(['+', '-', '/', '=', ',', ' ']);
    if is_compound { format!("({term})") } else { term }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_escapes_and_braces_become_text() {
        let cases = [
            (r#"M{\"u}rren, \'{E}lo\"\i se \v Sar\c{c}a \H{o} \'{\i}"#, "Mürren, Éloïse Šarça ő í"),
            ("K --> 2 e in $H^{p,q}$", "K → 2 e in H^(p,q)"),
            (r"Bj\o rk {\L}\k{a}ka Stra\ss{}e", "Bjørk Łąka Straße"),
            (r"{K}elp \& {{Tern}}: 5\% of a\_b {[}sic] \{x\}", "Kelp & Tern: 5% of a_b [sic] {x}"),
            (r"\emph{Tern} and {\it kelp}~beds, 1--2, ``so'' \LaTeX{}", "Tern and kelp beds, 1–2, \"so\" LaTeX"),
            (
                r"$\alpha^{n+1}_{2} \leq \frac{1}{2}$ in $O(n\log n)$, $\mathbb{R}^3$",
                "α^(n+1)_2 ≤ 1/2 in O(n log n), R^3",
            ),
        ];
        for (marked, plain) in cases {
            assert_eq!(from_tex(marked), plain);
        }
    }

    #[test]
    fn text_without_tex_stays() {
        for text in ["from $5 to $10", "US$ 5", "about ~5% of O'Kelp's well-known a_b", "é"] {
            assert_eq!(from_tex(text), text);
        }
    }

    #[test]
    fn broken_tex_gives_what_can_be_read() {
        assert_eq!(from_tex(r"a}\'{e"), "aé");
        assert_eq!(from_tex("a\\"), "a");
        assert!(from_tex(&(r"\frac{".repeat(50_000) + "x")).contains('x'));
    }
}
