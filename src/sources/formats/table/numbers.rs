//! Numbers as programs and spreadsheets write them. Each error says what is wrong with the text.

/// Beyond this a float no longer holds every whole number.
const LARGEST: f64 = 9e15;
const YEARS: std::ops::RangeInclusive<i64> = 1000..=2200;
const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const AMBIGUOUS: &str = "could be thousands or a decimal; write it without a thousands separator or padding zeros";

type Parsed<T> = Result<T, &'static str>;

/// A count. With `decimal_point`, the source is known to write 1,234.5 and not 1.234,5.
pub fn whole(text: &str, decimal_point: bool) -> Parsed<i64> {
    if let Ok(plain) = text.parse::<u32>() {
        return Ok(plain.into());
    }
    let value = match ambiguous_separator(text) {
        Some(('.', _)) if decimal_point => number(text, '.')?,
        Some((_, "000")) if !decimal_point => return Err(AMBIGUOUS),
        // No count has a fraction, so this mark separates thousands.
        Some((mark, _)) => number(&text.replace(mark, ""), '.')?,
        None => number(text, decimal_mark(text))?,
    };
    if value.fract() != 0.0 {
        return Err("is not a whole number");
    }
    Ok(value as i64)
}

pub fn decimal(text: &str, decimal_point: bool) -> Parsed<f64> {
    match ambiguous_separator(text) {
        Some((',', _)) if decimal_point => Err(AMBIGUOUS),
        _ => number(text, decimal_mark(text)),
    }
}

/// A year, or the year of a date. 0 is how some programs write "unknown".
pub fn year(text: &str, decimal_point: bool) -> Parsed<Option<i32>> {
    let year = whole(text, decimal_point).ok().or_else(|| {
        let mut numbers = text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| digits.len() > 2);
        let only = numbers.next().filter(|digits| digits.len() == 4 && numbers.all(|other| other.starts_with('0')))?;
        only.parse().ok().filter(|_| !text.starts_with('-') && text.parse::<f64>().is_err())
    });
    match year {
        Some(0) => Ok(None),
        Some(year) if YEARS.contains(&year) => Ok(Some(year as i32)),
        _ => Err("is not a year; write one of four digits, from 1000 to 2200"),
    }
}

/// The year of a date or a timestamp, in any order of its parts.
pub fn year_of_date(text: &str) -> Option<i32> {
    first_year_among(text, &[4, 6, 8])
}

/// The first year that starts a number with one of these counts of digits.
pub fn first_year_among(text: &str, lengths: &[usize]) -> Option<i32> {
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| lengths.contains(&digits.len()));
    numbers.filter_map(|digits| digits[..4].parse().ok()).find(|year| YEARS.contains(year)).map(|year| year as i32)
}

/// For a text such as 1,234 or 12.000, which could be thousands or a decimal: its separator and last three digits.
fn ambiguous_separator(text: &str) -> Option<(char, &str)> {
    let mark = text.chars().find(|symbol| ['.', ','].contains(symbol))?;
    let (before, after) = text.split_once(mark)?;
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let leads = (1..=3).contains(&before.len()) && !before.starts_with('0');
    (leads && after.len() == 3 && digits(before) && digits(after)).then_some((mark, after))
}

/// The last mark, unless it repeats, as only a thousands separator can.
fn decimal_mark(text: &str) -> char {
    match text.chars().rfind(|symbol| ['.', ','].contains(symbol)) {
        Some('.') if text.matches('.').count() > 1 => ',',
        Some(',') if text.matches(',').count() == 1 => ',',
        _ => '.',
    }
}

fn number(text: &str, decimal_mark: char) -> Parsed<f64> {
    const NOT_A_NUMBER: &str = "is not a number";
    let (integer, fraction) = text.split_once(decimal_mark).unwrap_or((text, ""));
    let groups: Vec<&str> = integer.split(|symbol| ['.', ','].contains(&symbol) || SPACERS.contains(&symbol)).collect();
    if groups.len() > 1 && (groups[0].len() > 3 || groups[1..].iter().any(|group| group.len() != 3)) {
        return Err(NOT_A_NUMBER);
    }
    let point = if fraction.is_empty() { "" } else { "." };
    match format!("{}{point}{fraction}", groups.concat()).parse::<f64>() {
        Ok(value) if value < 0.0 => Err("is negative"),
        Ok(value) if value < LARGEST => Ok(value.abs()),
        _ => Err(NOT_A_NUMBER),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_in_every_spelling_that_has_one_meaning() {
        for text in ["1234", "1234.0", "1234,00", "1,234", "1 234", "1\u{a0}234,0", "1'234", "1,234.0", "1.234E+03"] {
            assert_eq!((whole(text, true), whole(text, false)), (Ok(1234), Ok(1234)), "{text}");
        }
        assert_eq!(whole("1.234", false), Ok(1234));
        assert_eq!(whole("1.234.567", false), Ok(1_234_567));
        assert_eq!((whole("6.000", true), whole("6,000", true)), (Ok(6), Ok(6000)));
    }

    #[test]
    fn other_counts_are_refused() {
        assert_eq!(whole("6.000", false), Err(AMBIGUOUS));
        for text in ["1.234", "2.5", "-3", "many", "inf", "1 2", "12 cites", "1e99", "."] {
            assert!(whole(text, true).is_err(), "{text}");
        }
    }

    #[test]
    fn decimals_take_either_mark() {
        assert_eq!((decimal("3,014", false), decimal("3.014", false)), (Ok(3.014), Ok(3.014)));
        assert_eq!((decimal("1.234,5", false), decimal("1,234.5", true)), (Ok(1234.5), Ok(1234.5)));
        assert_eq!(decimal("3,014", true), Err(AMBIGUOUS));
    }

    #[test]
    fn a_year_may_come_as_a_float_or_in_a_date() {
        for text in
            ["2019", "2019.0", "2,019", "2019-03-01", "01/03/2019", "1.3.2019", "Mar 2019", "2019-03-01T10:00:00.000Z"]
        {
            assert_eq!(year(text, true), Ok(Some(2019)), "{text}");
        }
        assert_eq!(year("0", true), Ok(None));
        for text in ["19", "43525", "2019-2020", "01/03/19", "2019.5", "-2019"] {
            assert!(year(text, true).is_err(), "{text}");
        }
    }
}
