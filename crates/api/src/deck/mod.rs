//! The deck maker and the checker. Each task is one step of the press's road.

mod changed;
mod collections;
mod context;
mod editing;
mod for_room;
mod letters;
mod library;
mod lists;
mod reading;
mod writing;

use changed::ChangedCards;
use collections::{AddCollection, Collect, SearchCollection};
pub(crate) use context::Context;
use editing::{Describe, Draw, EditDeck, Frame, LayOut};
use for_room::ForRoom;
use letters::{AddLetters, Captions, LackingLetters};
use library::{DescribeLibrary, MakeLink, ReadLink, Search};
use lists::{ReadList, TakeList};
use parlour_press::document::{FileId, Files};
use parlour_press::{Watch, Workshop};
use reading::{BuiltIn, Check, Import, Order};
use serde::Deserialize;
use writing::{
    CutFile, Export, Preview, PreviewBack, PrintChart, PrintLessonPlan, PrintWorksheet, Save,
    TestSheet,
};

use crate::answering::{Question, Result};

/// A task of the deck maker. Pictures and fonts are sent only after a refusal has named them.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DeckRequest"))]
pub(crate) struct Request {
    task: Task,
    /// The files that an earlier reply said were missing.
    #[serde(default)]
    files: Files,
    /// The missing files that the page does not have either. The task then goes on without them.
    #[serde(default)]
    lost: Vec<FileId>,
    /// A file from `add_letters`, for the words that are printed besides those on the cards.
    #[cfg_attr(feature = "typescript", ts(optional))]
    letters: Option<FileId>,
    /// The language of the rules, and of the built-in symbols' names.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) lang: Option<String>,
}

/// Defines the tasks, how each is answered, and for the page what each gives.
macro_rules! tasks {
    ($($name:ident: $question:ident,)+) => {
        #[derive(Deserialize)]
        #[serde(tag = "do")]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DeckTask"))]
        #[allow(non_camel_case_types, reason = "each is named as in JSON, which the replies share")]
        enum Task {
            $($name($question),)+
        }

        impl Task {
            fn reply(self, context: &Context<'_>) -> Result<String> {
                match self {
                    $(Self::$name(question) => question.reply(context),)+
                }
            }
        }

        /// What each task of the deck maker gives.
        #[cfg(feature = "typescript")]
        #[derive(ts_rs::TS)]
        #[allow(dead_code, reason = "only its type is used")]
        pub(crate) struct DeckReplies {
            $($name: <$question as Question<Context<'static>>>::Reply,)+
        }
    };
}

tasks! {
    built_in: BuiltIn,
    library: DescribeLibrary,
    search: Search,
    add_collection: AddCollection,
    collect: Collect,
    search_collection: SearchCollection,
    order: Order,
    import: Import,
    read_list: ReadList,
    take_list: TakeList,
    edit: EditDeck,
    overview: Describe,
    lay_out: LayOut,
    draw: Draw,
    frame: Frame,
    lacking_letters: LackingLetters,
    add_letters: AddLetters,
    captions: Captions,
    preview: Preview,
    preview_back: PreviewBack,
    export: Export,
    changed_cards: ChangedCards,
    save: Save,
    cut_file: CutFile,
    test_sheet: TestSheet,
    link: MakeLink,
    read_link: ReadLink,
    for_room: ForRoom,
    check: Check,
    worksheet: PrintWorksheet,
    chart: PrintChart,
    lesson_plan: PrintLessonPlan,
}

impl Request {
    pub(crate) fn reply(self, workshop: &Workshop, watch: Watch<'_>) -> Result<String> {
        workshop.remember(&self.files);
        let context = Context { workshop, watch, sent: self.files, lost: self.lost };
        let files = context.files(self.letters)?;
        match self.letters.and_then(|file| files.get(file)) {
            Some(file) => {
                self.task.reply(&Context { workshop: &workshop.with_letters(file), ..context })
            }
            None => self.task.reply(&context),
        }
    }
}
