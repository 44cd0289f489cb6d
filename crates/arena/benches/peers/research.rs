//! Lists of solutions, covers and set-ups, beside solution-finder and strict-minimal.

use std::fs;

use serde_json::Value;

use crate::{Result, compare, timed};

/// Rows from the top, and the pattern. All of each board's rows are to be cleared.
const BOARDS: [(&str, &str); 8] = [
    ("XXXXX____X XXXXXX___X XXXXXXX__X XXXXXX___X", "*p4"),
    ("XXX_____XX XXX____XXX XXX___XXXX XXX____XXX", "I,*p4"),
    ("XXXXXXX___ XXXXXXX___ XXXXXXX___ XXXXXXX___", "*p4"),
    ("XXXXXX____ XXXXXX____ XXXXXX____ XXXXXX____", "*p5"),
    ("XX_______X XXX____XXX XXXX__XXXX XXXX___XXX", "*p5"),
    ("XXXXXX____ XXXX______ XXXXXXX___ XXXXXXX___", "*p5"),
    ("XXX______X XXXX_____X XXXX_____X", "T,*p4"),
    ("X_______XX XX______XX XXX____XXX XXXX___XXX", "[TI]!,[LJSZO]p4"),
];
const BUILDS: [&str; 2] = ["v115@vhERQJKpBUmBvsBTtB", "v115@vhF2OJzkBifB0sB9tBXjB"];
/// In a field of solution-finder's, `.` is a cell that may be filled.
const AREAS: [(&str, &str); 3] = [
    ("****______ ****______ ****______", "*p3"),
    ("....._____ .**.._____ .***._____", "[TLJSZ]!"),
    ("***_____** ***____*** ***___**** ***____***", "[^I]!"),
];

pub(crate) fn compare_all(banmen: &str, finder: &str, minimal: &str) -> Result<()> {
    // The peers leave their reports in the working folder.
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    let ours = |arguments: &[&str], key: &str| -> Result<(Value, f64)> {
        let (printed, seconds) =
            timed(banmen, &[arguments, &["--threads=1", "--format=json"]].concat(), "")?;
        Ok((printed.parse::<Value>()?[key].take(), seconds))
    };
    for (rows, pattern) in BOARDS {
        write_field(rows)?;
        let path = [
            "path",
            "-fp",
            "field.txt",
            "-p",
            pattern,
            "-th",
            "1",
            "-f",
            "csv",
            "-o",
            "./path.csv",
            "-k",
        ];
        let (count, seconds) = ours(&["solve", "field.txt", "-p", pattern, "--list=all"], "count")?;
        let (_, theirs) = timed(finder, &[&path[..], &["solution"]].concat(), "")?;
        let is_same = count == fs::read_to_string("path.csv")?.lines().count() - 1;
        report(&format!("all {count} of {rows}"), is_same, seconds, theirs);

        let (count, seconds) =
            ours(&["solve", "field.txt", "-p", pattern, "--list=fewest"], "count")?;
        let (_, listing) = timed(finder, &[&path[..], &["pattern"]].concat(), "")?;
        let (printed, covering) = timed(minimal, &["path.csv"], "")?;
        let is_same = printed.contains(&format!("learn {count} solutions"));
        report(&format!("fewest {count}"), is_same, seconds, listing + covering);
    }
    for build in BUILDS {
        let (any, seconds) = ours(&["cover", build, "-p", "*p7", "--mirror"], "any")?;
        let (printed, theirs) =
            timed(finder, &["cover", "-t", build, "-p", "*p7", "-m", "yes"], "")?;
        report(
            &format!("cover {any} of {build}"),
            printed.contains(&format!("[{any}/5040]")),
            seconds,
            theirs,
        );
    }
    for (rows, pattern) in AREAS {
        fs::write("field.txt", rows.replace(' ', "\n"))?;
        let (count, seconds) = ours(&["setup", "field.txt", "-p", pattern], "count")?;
        let setup = ["setup", "-fp", "field.txt", "-p", pattern, "-c", "yes"];
        let (printed, theirs) = timed(finder, &setup, "")?;
        let is_same = printed.contains(&format!("Found solutions = {count}\n"));
        report(&format!("setup {count} of {rows}"), is_same, seconds, theirs);
    }
    Ok(())
}

fn write_field(rows: &str) -> Result<()> {
    Ok(fs::write(
        "field.txt",
        format!("{}\n{}\n", rows.split(' ').count(), rows.replace(' ', "\n")),
    )?)
}

fn report(work: &str, is_same: bool, ours: f64, theirs: f64) {
    compare(
        &format!("{work}{}", if is_same { "" } else { ", BUT THE PEER DIFFERS" }),
        ours,
        theirs,
    );
}
