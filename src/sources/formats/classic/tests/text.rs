//! The same tables in the forms of delimited text that spreadsheets save.

use super::*;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}

#[test]
fn delimited_text_gives_the_same_records_however_it_was_saved() {
    type Save = fn(&str) -> Vec<u8>;
    let forms: [(&str, Save); 14] = [
        ("semicolons and decimal commas", |text| {
            text.replace(',', ";").replace("1.5", "1,5").replace("0.25", "0,25").replace("1200", "1.200").into()
        }),
        ("tabs", |text| text.replace(',', "\t").into()),
        ("bars", |text| text.replace(',', "|").into()),
        ("a byte-order mark and CRLF", |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into()),
        ("CR, and none at the end", |text| text.trim_end().replace('\n', "\r").into()),
        ("UTF-16LE", |text| utf16(&text.replace(',', "\t").replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16BE", |text| utf16(text, u16::to_be_bytes)),
        ("a header in capitals and spaces", |text| {
            let (header, rows) = text.split_once('\n').unwrap();
            format!("{}\n{rows}", header.to_uppercase().replace('_', " ")).into()
        }),
        ("a title above the header", |text| format!("sep=,\nCoastal research, 2010\n,,\n\n{text}").into()),
        ("empty rows", |text| text.replace('\n', "\n\n,,\n").into()),
        ("every cell quoted", |text| each_line(text, |line| format!("\"{}\"", line.replace(',', "\",\"")))),
        ("empty columns and padding", |text| each_line(text, |line| format!(",{},,", line.replace(',', " , ")))),
        ("floats", |text| text.replace("2009", "2009.0").replace("1200", "1.2E+03").replace(",1\n", ",1.0\n").into()),
        ("dates and thousands", |text| text.replace("2009", "01/03/2009").replace("1200", "\"1,200\"").into()),
    ];
    for (case, save) in forms {
        for (name, text) in CLEAN {
            assert_same((name, &save(text)), &[(name, text)], case);
        }
    }
}
