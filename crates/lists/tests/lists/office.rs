//! Workbooks and documents give what a person sees in them.

use std::io::{Cursor, Write};

use parlour_lists::{CardList, Reading, WordList};
use rust_xlsxwriter::{Format, Formula, Workbook};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn docx(body: &str) -> Vec<u8> {
    zipped(&[("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"))])
}

fn open_document(styles: &str, kind: &str, body: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content>{styles}<office:{kind}>{body}</office:{kind}></office:document-content>"
    );
    zipped(&[("mimetype", "application/vnd.oasis.opendocument"), ("content.xml", &content)])
}

/// The words, and all the notes.
fn read(bytes: &[u8], pairs: bool) -> (Vec<String>, String) {
    let list = WordList::read("file", bytes, &Reading::default(), pairs, |_| None).unwrap();
    (
        list.entries.into_iter().flat_map(|entry| entry.words).collect(),
        parlour_words::joined(&list.notes, "\n"),
    )
}

#[test]
fn numbers_are_as_they_are_formatted() {
    let cells = [
        (0.5, "0%", "50%"),
        (0.75, "# ?/?", "3/4"),
        (1.5, "0.00 \"€\"", "1.50 €"),
        (7.0, "000", "007"),
        (1234.5, "#,##0.00", "1,234.50"),
        (0.1 + 0.2, "General", "0.3"),
        (3.5 / 24.0, "h:mm", "3:30"),
        (0.5001, "h:mm:ss", "12:00:09"),
        (1.25, "[h]:mm", "30:00"),
        (46_381.0, "dd.mm.yyyy", "25.12.2026"),
        (46_381.75, "d/m/yy h:mm", "25/12/26 18:00"),
    ];
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, (number, format, _)) in (0..).zip(cells) {
        sheet
            .write_number_with_format(row, 0, number, &Format::new().set_num_format(format))
            .unwrap();
    }
    assert_eq!(
        read(&workbook.save_to_buffer().unwrap(), false),
        (cells.map(|cell| cell.2.into()).into(), String::new())
    );

    let mut workbook = Workbook::new();
    let local = Format::new().set_num_format_index(14);
    workbook.add_worksheet().write_number_with_format(0, 0, 46_381, &local).unwrap();
    let (words, notes) = read(&workbook.save_to_buffer().unwrap(), false);
    assert!(words == ["2026-12-25"] && notes.contains("no fixed spelling"), "{words:?} {notes}");
}

#[test]
fn what_is_hidden_or_unused_does_no_harm() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row_with_format(0, 0, ["Geheim", "Tier", "Sinn"], &Format::new().set_bold())
        .unwrap();
    let rows =
        [["p", "cat", "Katze"], ["q", "dog", "Hund"], ["r", "cow", "Kuh"], ["s", "pig", "Sau"]];
    sheet.write_row_matrix(1, 0, rows).unwrap();
    sheet.set_column_hidden(0).unwrap().set_row_hidden(2).unwrap();
    sheet.write_formula(1, 5, Formula::new("=NA()").set_result("#N/A")).unwrap();
    workbook.add_worksheet().set_hidden(true).write(0, 0, "answers").unwrap();
    let (words, notes) = read(&workbook.save_to_buffer().unwrap(), true);
    assert_eq!(words, ["cat", "Katze", "cow", "Kuh", "pig", "Sau"]);
    assert!(notes.contains("1 hidden row") && notes.contains("1 hidden column"), "{notes}");
    assert!(notes.contains("Hidden sheets"), "{notes}");
}

#[test]
fn a_formula_with_no_stored_value_is_named() {
    for stand_in in ["", "0"] {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet().set_formula_result_default(stand_in);
        sheet.write_column(0, 0, ["cat", "dog"]).unwrap();
        sheet.write_formula(2, 0, "=UPPER(A1)").unwrap().write_formula(3, 27, "=A2").unwrap();
        let (words, notes) = read(&workbook.save_to_buffer().unwrap(), false);
        assert_eq!(words, ["cat", "dog"]);
        assert!(notes.contains("A3 and AB4") && notes.contains("save it from there"), "{notes}");
    }
}

#[test]
fn an_error_among_a_decks_symbols_is_refused() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_matrix(0, 0, [["a", "b"], ["a", "c"], ["b", "c"]]).unwrap();
    sheet.write_formula(1, 1, Formula::new("=NA()").set_result("#N/A")).unwrap();
    let error =
        CardList::read(&workbook.save_to_buffer().unwrap(), &Reading::default()).unwrap_err();
    assert!(error.to_string().starts_with("Line 2"), "{error}");
}

#[test]
fn an_ods_workbook() {
    let cell = |text: &str| {
        format!("<table:table-cell office:value='9'><text:p>{text}</text:p></table:table-cell>")
    };
    let row = |attributes: &str, cells: [&str; 3]| {
        let empty = "<table:table-cell table:number-columns-repeated='16000'/>";
        format!(
            "<table:table-row {attributes}>{}{empty}</table:table-row>",
            cells.map(cell).concat()
        )
    };
    let comment =
        "half</text:p><office:annotation><text:p>ask</text:p></office:annotation><text:p>";
    let rows = [
        row("", ["x", "50%", comment]),
        row("table:visibility='collapse'", ["y", "no", "nein"]),
        row("", ["z", "R&amp;D", "a<text:s/><text:span>lab</text:span>"]),
        "<table:table-row table:number-rows-repeated='1048000'><table:table-cell/></table:table-row>".into(),
    ];
    let styles = "<style:style style:name='off'><style:table-properties table:display='false'/></style:style>";
    let hidden = format!("<table:table table:style-name='off'>{}</table:table>", rows[0].repeat(9));
    let columns = "<table:table-column table:visibility='collapse'/>";
    let body =
        format!("{hidden}<table:table table:name='Words'>{columns}{}</table:table>", rows.concat());
    let (words, notes) = read(&open_document(styles, "spreadsheet", &body), true);
    assert_eq!(words, ["50%", "half", "R&D", "a lab"]);
    assert!(notes.contains("Hidden sheets"), "{notes}");

    let endless = format!(
        "<table:table>{}</table:table>",
        row("table:number-rows-repeated='99999999999'", ["a"; 3])
    );
    let error =
        WordList::words("a", &open_document("", "spreadsheet", &endless), &Reading::default());
    assert!(error.unwrap_err().to_string().contains("limit"));
}

#[test]
fn the_list_or_the_table_of_a_document() {
    let paragraph = |style: &str, runs: &str| format!("<w:p><w:pPr>{style}</w:pPr>{runs}</w:p>");
    let run = |text: &str| format!("<w:r><w:t>{text}</w:t></w:r>");
    let heading = paragraph("<w:pStyle w:val='Heading1'/>", &run("Pets"));
    let intro = paragraph("", &run("Learn these by Friday."));
    let revised = format!(
        "{}<w:del><w:r><w:delText>x</w:delText></w:r></w:del>{}",
        run("guinea"),
        run(" pig")
    );
    let hidden = format!("{}<w:r><w:rPr><w:vanish/></w:rPr><w:t>!</w:t></w:r>", run("dog"));
    let items = [run("cat"), revised, hidden, run("fish")];
    let list = items.clone().map(|runs| paragraph("<w:numPr/>", &runs)).concat();
    let (words, notes) = read(&docx(&format!("{heading}{intro}{list}")), false);
    assert_eq!(words, ["cat", "guinea pig", "dog", "fish"]);
    assert!(notes.contains("Learn these by Friday"), "{notes}");

    let cell = |runs: &String| format!("<w:tc>{}</w:tc>", paragraph("", runs));
    let rows = items
        .chunks(2)
        .map(|row| format!("<w:tr>{}</w:tr>", row.iter().map(cell).collect::<String>()));
    let table = format!("{heading}<w:tbl>{}</w:tbl>{intro}", rows.collect::<String>());
    assert_eq!(read(&docx(&table), true).0, words);

    let items = ["cat", "guinea<text:s/>pig", "dog", "fish"];
    let list = items
        .map(|word| format!("<text:list-item><text:p>{word}</text:p></text:list-item>"))
        .concat();
    assert_eq!(
        read(&open_document("", "text", &format!("<text:h>Pets</text:h>{list}")), false).0,
        words
    );
}
