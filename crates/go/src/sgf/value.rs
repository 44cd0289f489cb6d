//! What the values of SGF properties mean in Go.

use crate::{Coordinates, Move, Point, Size};

/// Two letters: the column, then the row from the top.
pub(crate) fn point_value(point: Point) -> String {
    [point.x, point.y].map(|n| char::from(b'a' + n)).iter().collect()
}

/// The column and row that two letters name, on the board or not. No board here is wide enough
/// for capitals to mean columns past the 26th, so they are read as small letters.
fn letters(value: &str) -> Option<Point> {
    let letters: Vec<char> = value.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    let index = |c: char| c.is_ascii_alphabetic().then(|| c.to_ascii_lowercase() as u8 - b'a');
    let [x, y] = letters[..] else { return None };
    Some(Point::new(index(x)?, index(y)?))
}

pub(crate) fn read_point(value: &str, size: Size) -> Option<Point> {
    let named = || Coordinates::gtp(size).point(value.trim()).ok();
    letters(value).filter(|&point| size.contains(point)).or_else(named)
}

/// A move. Programs write a pass as nothing, as `tt`, or as the point just past the far corner.
pub(super) fn read_move(value: &str, size: Size) -> Option<Move> {
    if let Some(point) = read_point(value, size) {
        return Some(Move::Play(point));
    }
    let past_the_corner = [Point::new(19, 19), Point::new(size.width(), size.height())];
    let is_pass = value.trim().is_empty()
        || value.trim().eq_ignore_ascii_case("pass")
        || letters(value).is_some_and(|point| past_the_corner.contains(&point));
    is_pass.then_some(Move::Pass)
}

/// One entry of a list of points: nothing, a point, or a rectangle such as `aa:cc`.
pub(crate) fn read_points(value: &str, size: Size) -> Option<Vec<Point>> {
    if value.trim().is_empty() {
        return Some(Vec::new());
    }
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (a, b) = (read_point(from, size)?, read_point(to, size)?);
    let row = |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Point::new(x, y));
    Some((a.y.min(b.y)..=a.y.max(b.y)).flat_map(row).collect())
}

/// A komi as a number, or in Japanese words such as `6目半`.
pub(super) fn read_komi(value: &str) -> Option<f64> {
    let value = banmen_sheet::text::fold(value).replace(',', ".").replace('−', "-");
    let komi: f64 = match value.split_once('目') {
        Some((whole, half)) => {
            let whole: u8 = whole.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
            f64::from(whole) + if half.starts_with('半') { 0.5 } else { 0.0 }
        }
        None => value.trim().parse().ok()?,
    };
    (komi.abs() <= banmen_sheet::limits::GO_KOMI).then_some(komi)
}

/// The komi that the Fox server would mean by `written`, if it could have written that. It writes
/// hundredths, of points (650) or of Chinese stones, which are worth two points (375).
pub(super) fn fox_komi(written: f64) -> Option<f64> {
    let points = if written % 50.0 == 0.0 { written / 100.0 } else { written / 50.0 };
    (written >= 50.0 && written % 25.0 == 0.0).then_some(points)
}
