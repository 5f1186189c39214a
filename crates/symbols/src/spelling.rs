//! The ways that one word is written in a list: its case, accents, article and plural.

use unicode_normalization::UnicodeNormalization;

/// A language, its articles, and the endings of its plurals, each with what the singular has there.
const GRAMMARS: &[(&str, &str, &str)] = &[
    ("bg", "", "и> и>а и>я ове> а>о"),
    ("ca", "el la els les l un una", "s> es>a ns>"),
    ("cs", "", "y> y>a i> e> a>o"),
    ("da", "en et", "er> r> e>"),
    ("de", "der die das den dem ein eine einen", "n> en> e> er> s> se> nen>"),
    ("el", "ο η το οι τα", "ες>α οι>ος α>ο ια>ι"),
    ("en", "a an the some", "s> es> ies>y ves>f ves>fe"),
    ("es", "el la los las un una unos unas", "s> es> ces>z"),
    ("fi", "", "t>"),
    ("fr", "le la les l un une des du de d", "s> x> aux>al"),
    ("hr", "", "i> e>a ovi>"),
    ("hu", "a az egy", "k> ok> ek> ak>"),
    ("it", "il lo la i gli le l un uno una", "i>o i>e e>a he>a hi>o"),
    ("ko", "", "들>"),
    ("nl", "de het een", "s> en>"),
    ("no", "en ei et", "er> r>"),
    ("pl", "", "y> y>a i> i>a e> a>o"),
    ("pt", "o a os as um uma", "s> es> oes>ao aes>ao ais>al ns>m"),
    ("ro", "un o", "i> e> e>a uri>"),
    ("ru", "", "ы> ы>а и> и>а и>я и>ь а>о"),
    ("sk", "", "y> y>a i> e> a>o"),
    ("sl", "", "i> e>a"),
    ("sv", "en ett", "ar> er> or>a n>"),
    ("tr", "bir", "ler> lar>"),
    ("uk", "", "и> и>а і> і>я і>а і>ь і>е а>о я>е ки>ок ці>ець оти>іт оги>іг они>ін"),
];

/// The languages in which a noun stands before the words that describe it.
const NOUN_FIRST: [&str; 11] = ["ar", "ca", "es", "fa", "fr", "he", "id", "it", "pt", "ro", "vi"];

/// A text in small letters, with single spaces between its words, and without what a dictionary puts
/// after a comma or in brackets.
pub(crate) fn plain(text: &str) -> String {
    let text = text.split([',', '(', '[']).next().unwrap_or_default();
    let small: String = text.nfkc().flat_map(char::to_lowercase).collect();
    let is_between = |letter: char| letter.is_whitespace() || "-‑_'’ʼ`´.!?".contains(letter);
    small.split(is_between).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A text as `plain` gives it, and without accents. The vowel signs of Indian scripts are no accents,
/// and stay.
pub(crate) fn folded(text: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    let bare: String = plain(text).nfd().filter(|letter| !is_accent(letter)).nfc().collect();
    bare.replace('ß', "ss")
        .replace('œ', "oe")
        .replace('æ', "ae")
        .replace('ø', "o")
        .replace('ł', "l")
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spelling {
    articles: &'static str,
    plurals: &'static str,
    is_noun_first: bool,
    /// Whether ä, ö and ü may be typed as ae, oe and ue.
    has_umlauts: bool,
    /// Whether a word with a plural's ending is nearly always a plural. In German it is not: "Reise"
    /// is no plural of "Reis".
    pub(crate) has_plain_plurals: bool,
}

impl Spelling {
    pub(crate) fn of(code: &str) -> Self {
        let (_, articles, plurals) =
            GRAMMARS.iter().copied().find(|grammar| grammar.0 == code).unwrap_or_default();
        Self {
            articles,
            plurals,
            is_noun_first: NOUN_FIRST.contains(&code),
            has_umlauts: code == "de",
            has_plain_plurals: ["ca", "en", "es", "fr", "ko", "pt", "uk"].contains(&code),
        }
    }

    /// The [`plain`] word without its articles.
    pub(crate) fn bare(&self, text: &str) -> String {
        let plain = plain(text);
        let mut rest = plain.as_str();
        while let Some((first, others)) = rest.split_once(' ')
            && self.articles.split(' ').any(|article| article == first)
        {
            rest = others;
        }
        rest.into()
    }

    /// The [`folded`] word without its articles, and then each that it could be the plural of.
    pub(crate) fn forms(&self, text: &str) -> Vec<String> {
        let mut forms = vec![folded(&self.bare(text))];
        if self.has_umlauts {
            forms.push(forms[0].replace("ae", "a").replace("oe", "o").replace("ue", "u"));
            forms.dedup();
        }
        for form in forms.clone() {
            for (plural, singular) in
                self.plurals.split(' ').filter_map(|rule| rule.split_once('>'))
            {
                let changed = |word: &str| match word.strip_suffix(plural) {
                    Some(stem) if !stem.is_empty() => format!("{stem}{singular}"),
                    _ => word.into(),
                };
                let words: Vec<&str> = form.split(' ').collect();
                let noun = if self.is_noun_first { 0 } else { words.len() - 1 };
                let of_noun = words.iter().enumerate().map(|(place, word)| {
                    if place == noun { changed(word) } else { (*word).into() }
                });
                forms.push(of_noun.collect::<Vec<String>>().join(" "));
                forms.push(words.iter().map(|word| changed(word)).collect::<Vec<_>>().join(" "));
            }
        }
        let mut seen = std::collections::HashSet::new();
        forms.retain(|form| seen.insert(form.clone()));
        forms
    }

    /// The word of a name that says what kind of thing it is: "apple" in "red apple".
    pub(crate) fn noun_of<'a>(&self, name: &'a str) -> &'a str {
        let mut words = name.split(' ');
        if self.is_noun_first { words.next() } else { words.next_back() }.unwrap_or(name)
    }
}
