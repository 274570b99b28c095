//! A number for each text of each field. Texts are only ever added, so blocks that were read earlier stay valid.

use std::sync::Arc;

use string_interner::{DefaultStringInterner, DefaultSymbol, Symbol};

use crate::domain::field::Field;
use crate::domain::words::lower;

#[derive(Clone, Default)]
pub struct Dictionary {
    texts: DefaultStringInterner,
    /// In a field of spellings, the number of each one's folded form.
    folded: Vec<u32>,
    text_bytes: usize,
}

impl Dictionary {
    pub fn len(&self) -> usize {
        self.texts.len()
    }

    pub fn text(&self, number: u32) -> &str {
        DefaultSymbol::try_from_usize(number as usize).and_then(|symbol| self.texts.resolve(symbol)).unwrap_or_default()
    }

    pub fn number(&self, text: &str) -> Option<u32> {
        self.texts.get(text).map(|symbol| symbol.to_usize() as u32)
    }

    /// The number itself, where the field has no folded form.
    pub fn folded(&self, number: u32) -> u32 {
        self.folded.get(number as usize).copied().unwrap_or(number)
    }
}

/// A clone shares each dictionary until a text is added to it.
#[derive(Clone, Default)]
pub struct Dictionaries([Arc<Dictionary>; Field::ALL.len()]);

impl Dictionaries {
    pub fn of(&self, field: Field) -> &Dictionary {
        &self.0[field as usize]
    }

    /// Adds the text if it is new. With a spelling comes its folded form.
    pub(super) fn number(&mut self, field: Field, text: &str) -> (u32, Option<(Field, u32)>) {
        let number = self.of(field).number(text).unwrap_or_else(|| {
            let folded = field.folded().map(|folded| self.number(folded, &lower(text)).0);
            let dictionary = Arc::make_mut(&mut self.0[field as usize]);
            dictionary.folded.extend(folded);
            dictionary.text_bytes += text.len();
            dictionary.texts.get_or_intern(text).to_usize() as u32
        });
        let folded = self.of(field).folded.get(number as usize);
        (number, folded.and_then(|&folded| Some((field.folded()?, folded))))
    }

    pub(super) fn bytes(&self) -> usize {
        const FOR_EACH_TEXT: usize = 20;
        self.0.iter().map(|dictionary| dictionary.text_bytes + FOR_EACH_TEXT * dictionary.len()).sum()
    }
}
