//! `parlour manual`.

use std::path::Path;

use clap::Command;
use clap_mangen::Man;

use crate::output::{Drafts, Kind, OutputFolder};
use crate::refusal::Result;

pub(super) fn write(program: Command, folder: &Path) -> Result<()> {
    let folder = OutputFolder::new(folder, Kind::ManualPage)?;
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let (mut drafts, mut commands) = (Drafts::default(), vec![&program]);
    while let Some(command) = commands.pop() {
        commands.extend(command.get_subcommands());
        let (page, mut text) = (Man::new(command.clone()), Vec::new());
        page.render(&mut text)?;
        drafts.add_in(&folder, &page.get_filename(), &text)?;
    }
    drafts.finish()
}
