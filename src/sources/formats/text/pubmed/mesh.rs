//! Medical Subject Headings, as PubMed, Ovid and reference managers write them among keywords.

const QUALIFIERS: &str = "abnormalities|administration & dosage|adverse effects|agonists|analogs & derivatives|analysis|\
    anatomy & histology|antagonists & inhibitors|biosynthesis|blood|blood supply|cerebrospinal fluid|chemical synthesis|\
    chemically induced|chemistry|classification|complications|congenital|contraindications|cytology|deficiency|diagnosis|\
    diagnostic imaging|diagnostic use|diet therapy|drug effects|drug therapy|economics|education|embryology|enzymology|\
    epidemiology|ethics|ethnology|etiology|genetics|growth & development|history|immunology|injuries|innervation|\
    instrumentation|isolation & purification|legislation & jurisprudence|manpower|metabolism|methods|microbiology|\
    mortality|nursing|organization & administration|parasitology|pathogenicity|pathology|pharmacokinetics|pharmacology|\
    physiology|physiopathology|poisoning|prevention & control|psychology|radiation effects|radiography|\
    radionuclide imaging|radiotherapy|rehabilitation|secondary|secretion|standards|statistics & numerical data|\
    supply & distribution|surgery|therapeutic use|therapy|toxicity|transmission|transplantation|trends|ultrasonography|\
    ultrastructure|urine|utilization|veterinary|virology";

/// The heading alone, without the star of a major topic or its qualifiers: `*Kelp/genetics`, `Kelp* / genetics`,
/// Ovid's `Kelp/ge [Genetics]` and Mendeley's `Kelp: genetics`. Other keywords, such as `HIV/AIDS` and `A*`, stay whole.
pub fn heading(term: &str) -> &str {
    let term = term.trim();
    let mut pieces = term.split(['/', ':']);
    let mut end = pieces.next().map_or(0, str::len);
    pieces.take_while(|piece| !is_qualifier(piece.trim())).for_each(|piece| end += 1 + piece.len());
    let heading = term[..end].trim_end();
    let heading = heading.strip_prefix('*').filter(|rest| rest.starts_with(char::is_alphanumeric)).unwrap_or(heading);
    heading.strip_suffix('*').filter(|rest| rest.len() > 3 && rest.ends_with(char::is_lowercase)).unwrap_or(heading)
}

fn is_qualifier(text: &str) -> bool {
    let is_ovids = text.split_once(" [").is_some_and(|(code, name)| code.len() == 2 && name.ends_with(']'));
    is_ovids || text.starts_with('*') || QUALIFIERS.split('|').any(|known| known == text.trim_end_matches('*'))
}

#[cfg(test)]
mod tests {
    use super::heading;

    #[test]
    fn a_heading_is_the_same_however_it_is_marked() {
        let marked = [
            "*Kelp",
            "Kelp*",
            "Kelp/*genetics",
            "Kelp/growth & development/*genetics",
            "*Kelp/ge [Genetics]",
            "Kelp* / genetics",
            "Kelp / genetics*",
            " Kelp: genetics",
        ];
        for term in marked {
            assert_eq!(heading(term), "Kelp", "{term}");
        }
        assert_eq!(heading("*Lyases/Ligases/metabolism"), "Lyases/Ligases");
        for term in
            ["HIV/AIDS", "A*", "RRT*", "*-algebra", "C*-algebra", "tide/wave energy", "kelp: a history", "genetics"]
        {
            assert_eq!(heading(term), term);
        }
    }
}
