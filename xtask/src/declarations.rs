//! The page's types, made from those of the requests and the replies.

use std::collections::BTreeMap;

use parlour_game::table::TableGame;
use parlour_play::EachGame;
use ts_rs::{Config, TS, TypeVisitor};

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

impl EachGame for Declarations {
    fn visit<G: TableGame>(&mut self) {
        TypeVisitor::visit::<G::Board>(self);
    }
}

/// The text of the TypeScript file that declares every request and reply of the page.
pub(crate) fn of_requests() -> String {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    parlour_api::typescript::visit_all(&mut all);
    parlour_rooms::visit_types(&mut all);
    parlour_play::for_each_game(&mut all);
    all.by_name.into_values().collect::<Vec<_>>().join("\n")
}
