//! Breaking text into lines.

use unicode_linebreak::linebreaks;

/// `text` in lines no wider than `room`, as `width` measures them. It breaks at spaces, and in
/// Japanese wherever a line may end. A word that is wider than a line is broken anywhere.
pub fn wrap(text: &str, room: f32, width: impl Fn(&str) -> f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        // Flags, paths and figures keep their hyphens and slashes.
        let is_inside_word = |&at: &usize| {
            paragraph[..at].ends_with(|c: char| c.is_ascii_graphic())
                && paragraph[at..].starts_with(|c: char| c.is_ascii())
        };
        let breaks: Vec<usize> =
            linebreaks(paragraph).map(|(at, _)| at).filter(|at| !is_inside_word(at)).collect();
        let mut start = 0;
        for (at, c) in paragraph.char_indices() {
            if c != ' ' && at > start && width(&paragraph[start..at + c.len_utf8()]) > room {
                let last = breaks[..breaks.partition_point(|&it| it <= at)].last().copied();
                let end = last
                    .filter(|&it| it > start && !paragraph[start..it].trim().is_empty())
                    .unwrap_or(at);
                lines.push(paragraph[start..end].trim_end().to_owned());
                start = end;
            }
        }
        lines.push(paragraph[start..].to_owned());
    }
    lines
}

#[cfg(test)]
mod tests {
    fn wrap(text: &str, room: usize) -> Vec<String> {
        super::wrap(text, room as f32, |line| line.chars().count() as f32)
    }

    #[test]
    fn english_breaks_at_spaces_only() {
        assert_eq!(wrap("a perfect-clear drill", 14), ["a", "perfect-clear", "drill"]);
        assert_eq!(wrap("unbreakable", 6), ["unbrea", "kable"]);
    }

    #[test]
    fn japanese_fills_its_lines_and_begins_none_with_a_stop() {
        assert_eq!(wrap("E5 には石があります。次へ", 11), ["E5 には石がありま", "す。次へ"]);
    }
}
