//! The one way to put SQL together: `{slot}` takes a fragment of our own, and `$name` a bound value.
//!
//! Text can enter only as `&'static str`, so nothing that a user sends ever does.

use super::definitions::DEFINITIONS;

#[derive(Debug, Clone)]
pub struct Template(String);

impl Template {
    /// Slots that name a shared definition are filled at once.
    pub fn new(sql: &'static str) -> Self {
        Self(with_definitions(sql))
    }

    /// Panics if there is no such slot. The fragment may have slots of its own.
    #[track_caller]
    pub fn fill(self, slot: &'static str, fragment: impl Into<Self>) -> Self {
        let marked = format!("{{{slot}}}");
        assert!(self.0.contains(&marked), "there is no slot {marked} in: {}", self.0);
        Self(self.0.replace(&marked, &fragment.into().0))
    }

    pub fn append(mut self, fragment: impl Into<Self>) -> Self {
        self.0.push_str(&fragment.into().0);
        self
    }

    pub fn join(fragments: impl IntoIterator<Item = impl Into<Self>>, joint: &'static str) -> Self {
        Self(fragments.into_iter().map(|fragment| fragment.into().0).collect::<Vec<_>>().join(joint))
    }

    /// The fragment once for each name, which stands in it for `{name}`, with commas between.
    pub fn each(fragment: &'static str, names: impl IntoIterator<Item = &'static str>) -> Self {
        Self::join(names.into_iter().map(|name| Self::new(fragment).fill("name", name)), ", ")
    }

    /// Each ends at a semicolon that ends a line.
    pub fn statements(&self) -> impl Iterator<Item = Self> {
        self.0.split(";\n").filter(|sql| !sql.trim().is_empty()).map(|sql| Self(sql.to_owned()))
    }

    /// The SQL to send. `number` gives each `$name` its place among the values, counting from 1.
    /// Panics if a slot is not filled or a name has no value.
    pub fn finish(&self, mut number: impl FnMut(&str) -> Option<usize>) -> String {
        if let Some(slot) = slots(&self.0).next() {
            panic!("the slot {{{slot}}} is not filled in: {}", self.0);
        }
        let mut pieces = self.0.split('$');
        let mut sql = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = split_name(piece);
            sql += &format!("${}{rest}", number(name).unwrap_or_else(|| panic!("${name} has no value in: {}", self.0)));
        }
        sql
    }
}

impl From<&'static str> for Template {
    fn from(sql: &'static str) -> Self {
        Self::new(sql)
    }
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_').unwrap_or(text.len()))
}

fn slots(sql: &str) -> impl Iterator<Item = &str> {
    let names = sql.split('{').skip(1).map(split_name);
    names.filter(|(name, rest)| name.starts_with(char::is_alphabetic) && rest.starts_with('}')).map(|(name, _)| name)
}

fn with_definitions(sql: &str) -> String {
    let named = DEFINITIONS.iter().filter(|(name, _)| slots(sql).any(|slot| slot == *name));
    named.fold(sql.to_owned(), |sql, (name, text)| sql.replace(&format!("{{{name}}}"), &with_definitions(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finished(template: &Template) -> String {
        template.finish(|name| ["limit", "id", "id_key"].iter().position(|bound| *bound == name).map(|at| at + 1))
    }

    #[test]
    fn names_become_numbers_wherever_they_were_added() {
        let template = Template::new("$id, $id_key, {order}, $id, '{}', '{1}'").fill("order", "$limit");
        assert_eq!(finished(&template), "$2, $3, $1, $2, '{}', '{1}'");
    }

    #[test]
    #[should_panic(expected = "there is no slot {odrer}")]
    fn an_unknown_slot_is_refused() {
        Template::new("{order}").fill("odrer", "id");
    }

    #[test]
    #[should_panic(expected = "the slot {order} is not filled")]
    fn an_unfilled_slot_is_refused() {
        finished(&Template::new("{list}").fill("list", "{order}"));
    }

    #[test]
    #[should_panic(expected = "$offset has no value")]
    fn a_name_with_no_value_is_refused() {
        finished(&Template::new("$offset"));
    }
}
