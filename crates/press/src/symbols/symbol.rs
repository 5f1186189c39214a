//! One of the things that cards share.

use crate::{Error, Face};

/// A name with one face, or with several that match each other. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Symbol {
    name: String,
    faces: Vec<Face>,
    /// The names of its pictures, where its own name does not say what they are.
    pub(crate) pictured: Vec<String>,
}

impl Symbol {
    /// A symbol that always looks the same.
    pub fn new(name: impl Into<String>, face: Face) -> Self {
        Self { name: name.into(), faces: vec![face], pictured: Vec::new() }
    }

    pub(crate) fn with_faces(name: String, faces: Vec<Face>) -> Self {
        Self { name, faces, pictured: Vec::new() }
    }

    pub(crate) fn in_black(&self) -> Result<Self, Error> {
        let faces = self.faces.iter().map(Face::in_black).collect::<Result<_, _>>()?;
        Ok(Self { faces, ..self.clone() })
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name as people read it.
    #[doc(hidden)]
    pub fn caption(&self) -> String {
        if !self.pictured.is_empty() {
            return format!("{} / {}", self.name, self.pictured.join(" / "));
        }
        if self.faces[0].is_words() { self.name.clone() } else { words_of_file(&self.name) }
    }

    /// Its faces, of which there is at least one.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }
}

/// A picture's name, from its file's name, in which _ stands for a space.
pub(crate) fn words_of_file(stem: &str) -> String {
    stem.replace('_', " ")
}
