//! The page's types, made from those of the requests and the replies.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::answering::{Answer, Question, Refusal};
use crate::{Request, deck, dobble, matches, puzzles, rooms, turns, values};

/// What each `op` of the games gives.
#[derive(TS)]
#[allow(dead_code, reason = "only its type is used")]
struct GameReplies {
    r#match: <matches::Request as Question<turns::Context<'static>>>::Reply,
    puzzles: <puzzles::Request as Question<()>>::Reply,
    race: <dobble::Race as Question<()>>::Reply,
    by_hand: <dobble::ByHand as Question<()>>::Reply,
    values: <values::Explore as Question<values::Plotting<'static>>>::Reply,
    plane: <dobble::Plane as Question<()>>::Reply,
}

/// Gathers each type's declaration by its name, and those of all that it is made of.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // A number or a list has no declaration of its own.
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            let name = T::ident(&self.config);
            if let Some(earlier) = self.by_name.insert(name.clone(), declaration.clone()) {
                assert_eq!(earlier, declaration, "two types are both called {name}");
                return;
            }
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

/// The text of the TypeScript file that declares every request, reply and message of the page.
pub fn declarations() -> String {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<Request>();
    all.visit::<Answer<()>>();
    all.visit::<Refusal>();
    all.visit::<GameReplies>();
    all.visit::<deck::DeckReplies>();
    all.visit::<rooms::Opening>();
    all.visit::<rooms::Hello>();
    all.visit::<rooms::Sent>();
    all.visit::<rooms::RoomMessage>();
    all.visit::<rooms::Invitation>();
    let messages = parlour_words::for_page::declarations();
    all.by_name.into_values().chain([messages]).collect::<Vec<_>>().join("\n")
}
