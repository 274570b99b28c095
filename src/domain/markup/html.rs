//! HTML, JATS and MathML. Only known tags are taken for tags, since in titles `<` is as often "less than".

const INLINE: &str = "a abbr alternatives b big bold cite code em email ext-link font formula i image img inf \
    inline-formula inline-graphic it italic math mfrac mi mn mo monospace mrow msub msubsup msup mtext named-content \
    overline ovl roman sc scp small span strong styled-content sub subscript sup superscript tex tex-math tt u \
    underline uri xref";
/// These part words.
const BLOCKS: &str = "abstract abstracttext blockquote br break disp-formula div h1 h2 h3 h4 h5 h6 hr label li list \
    list-item ol p para sec section simple-para table td th title tr ul";

/// Drops tags and decodes entities.
pub fn from_html(text: &str) -> String {
    let mut text = text.to_owned();
    // Publishers often escape their markup a second time.
    for _ in 0..2 {
        if text.contains('<') {
            text = without_tags(&text);
        }
        if !text.contains('&') {
            return text;
        }
        text = html_escape::decode_html_entities(&text).into_owned();
    }
    text
}

fn without_tags(mut rest: &str) -> String {
    let mut plain = String::with_capacity(rest.len());
    // Spares a search to the end of the text for each opening that is never closed.
    let [after_cdata, after_comments] =
        ["]]>", "-->"].map(|end| rest.rfind(end).map_or(usize::MAX, |at| rest.len() - at));
    while let Some((before, after)) = rest.split_once('<') {
        let opened = |mark: &str, tail: usize| after.strip_prefix(mark).filter(|inside| inside.len() >= tail);
        plain.push_str(before);
        rest = if let Some((inner, after)) = opened("![CDATA[", after_cdata).and_then(|data| data.split_once("]]>")) {
            plain.push_str(inner);
            after
        } else if let Some((_, after)) = opened("!--", after_comments).and_then(|comment| comment.split_once("-->")) {
            after
        } else if let Some((name, next)) = tag(after) {
            if is_among(BLOCKS, name) && !plain.is_empty() && !plain.ends_with(' ') {
                plain.push(' ');
            }
            // An annotation repeats its formula in TeX.
            let is_repeat = name == "annotation" && !after.starts_with('/');
            if is_repeat { &next[next.find('<').unwrap_or(0)..] } else { next }
        } else {
            plain.push('<');
            after
        };
    }
    plain.push_str(rest);
    plain.truncate(plain.trim_end().len());
    plain
}

/// The name of the tag that starts here, after its `<`, and the text after it.
fn tag(text: &str) -> Option<(&str, &str)> {
    let end = text.find(['<', '>'])?;
    let after = text[end..].strip_prefix('>')?;
    let inside = text[..end].trim_start_matches('/').trim_end_matches('/').trim_end();
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    let is_word = |word: &str| {
        word.len() > 1 && word.starts_with(char::is_alphabetic) && word.chars().all(|c| c.is_alphanumeric() || c == '-')
    };
    let (is_known, name) = match name.split_once(':') {
        Some((prefix, name)) => (is_word(prefix) && (is_word(name) || name == "p"), name),
        None => (is_among(INLINE, name) || is_among(BLOCKS, name), name),
    };
    // In `a<b and c>d`, nothing is assigned to.
    let first = attributes.split_once('=').map(|(attribute, _)| attribute.trim());
    let has_only_attributes = attributes.is_empty() || first.is_some_and(|name| name.len() > 1 && !name.contains(' '));
    (is_known && has_only_attributes).then_some((name, after))
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_go_and_entities_are_decoded() {
        let cases = [
            ("<scp>K</scp>elp &amp; CO<SUB>2</SUB> in <i class=\"x\">Tern</i>", "Kelp & CO2 in Tern"),
            ("<jats:title>Aim</jats:title><jats:p>One.</jats:p><jats:p>Two<br/>three</jats:p>", "Aim One. Two three"),
            ("&lt;i&gt;Tern&lt;/i&gt; &amp;amp; caf&#233;", "Tern & café"),
            ("<mml:math><mml:mi>x</mml:mi><mml:annotation encoding=\"t\">$x$</mml:annotation></mml:math>", "x"),
            ("a<!-- note --> <![CDATA[b]]> p &lt; 0.05", "a b p < 0.05"),
        ];
        for (marked, plain) in cases {
            assert_eq!(from_html(marked), plain);
        }
    }

    #[test]
    fn signs_that_are_not_markup_stay() {
        for text in
            ["a<b and c>d", "0<x<1, y>2", "R&D at K&T; more", "<110> and <k> wires", "p < .05 <", "1<p and q=2>r"]
        {
            assert_eq!(from_html(text), text);
        }
    }
}
