//! Every catalogue that the page may need.

use parlour_catalogue::page::Catalogues;

pub(crate) fn all() -> Catalogues {
    let mut english = parlour_api::messages::ENGLISH.all_files();
    english.extend(parlour_rooms::messages::ENGLISH.all_files());
    english.sort_unstable();
    english.dedup();
    Catalogues::new(&english, parlour_texts::LANGUAGES)
}
