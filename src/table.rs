//! Tables for a spreadsheet.

/// `rows` as CSV. A cell that a spreadsheet would take for a formula gets a `'` before it.
pub(crate) fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let as_text = |cell: String| {
        let is_formula = cell.starts_with(['\t', '\r'])
            || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{cell}") } else { cell }
    };
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(as_text)).expect("the rows are equally long");
    }
    String::from_utf8(writer.into_inner().expect("memory takes it")).expect("the cells are text")
}
