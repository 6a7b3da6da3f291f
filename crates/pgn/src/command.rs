//! The `[%…]` commands of a comment that [`Annotations`] has fields for.

use kibitz_rules::Square;

use crate::{Annotations, Brush, Circle, PgnArrow, PgnEval};

const BRUSHES: [(char, Brush); 4] =
    [('G', Brush::Green), ('R', Brush::Red), ('Y', Brush::Yellow), ('B', Brush::Blue)];

pub(crate) enum CommentCommand {
    Clock(u64),
    Eval(PgnEval, Option<u16>),
    Arrows(Vec<PgnArrow>),
    Circles(Vec<Circle>),
}

impl CommentCommand {
    /// Reads what follows a `[`, and gives the text after the command too.
    pub(crate) fn read(text: &str) -> Option<(CommentCommand, &str)> {
        let (inside, after) = text.strip_prefix('%')?.split_once(']')?;
        let (name, value) = inside.split_at(inside.find(|c: char| !c.is_ascii_alphabetic())?);
        let mut items = value.split(',').map(str::trim);
        let command = match name {
            "clk" => CommentCommand::Clock(read_clock(value.trim())?),
            "eval" => {
                let (score, depth) =
                    (items.next()?, items.next().map(str::parse).transpose().ok()?);
                // ChessBase gives whole centipawns, and always a depth.
                let centipawns = depth.and(score.parse().ok()).map(PgnEval::Centipawns);
                CommentCommand::Eval(centipawns.or_else(|| read_eval(score))?, depth)
            }
            "cal" => CommentCommand::Arrows(items.map(read_arrow).collect::<Option<_>>()?),
            "csl" => CommentCommand::Circles(items.map(read_circle).collect::<Option<_>>()?),
            _ => return None,
        };
        Some((command, after))
    }

    pub(crate) fn apply(self, notes: &mut Annotations) {
        match self {
            CommentCommand::Clock(millis) => notes.clock = Some(millis),
            CommentCommand::Eval(eval, depth) => {
                (notes.eval, notes.eval_depth) = (Some(eval), depth)
            }
            CommentCommand::Arrows(arrows) => notes.arrows.extend(arrows),
            CommentCommand::Circles(circles) => notes.circles.extend(circles),
        }
    }
}

/// The milliseconds in `h:mm:ss.f`.
fn read_clock(time: &str) -> Option<u64> {
    let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
    let mut seconds: u32 = 0;
    for field in whole.split(':') {
        seconds = seconds.checked_mul(60)?.checked_add(field.parse().ok()?)?;
    }
    let fraction = fraction.bytes().take_while(u8::is_ascii_digit);
    let millis: u64 = fraction.zip([100, 10, 1]).map(|(d, unit)| u64::from(d - b'0') * unit).sum();
    Some(u64::from(seconds) * 1000 + millis)
}

fn read_eval(text: &str) -> Option<PgnEval> {
    if let Some(moves) = text.strip_prefix('#') {
        return moves.parse().ok().map(PgnEval::Mate);
    }
    let (pawns, fraction) = text.split_once('.').unwrap_or((text, ""));
    let is_number = !text.is_empty() && fraction.bytes().all(|byte| byte.is_ascii_digit());
    format!("{pawns}{fraction:0<2.2}").parse().ok().filter(|_| is_number).map(PgnEval::Centipawns)
}

fn read_brush(item: &str) -> Option<(Brush, &str)> {
    BRUSHES.iter().find_map(|&(letter, brush)| Some((brush, item.strip_prefix(letter)?)))
}

fn read_arrow(item: &str) -> Option<PgnArrow> {
    let (brush, squares) = read_brush(item)?;
    let (from, to) = squares.split_at_checked(2)?;
    Some(PgnArrow { from: from.parse().ok()?, to: to.parse().ok()?, brush })
}

fn read_circle(item: &str) -> Option<Circle> {
    let (brush, square) = read_brush(item)?;
    Some(Circle { square: square.parse().ok()?, brush })
}

/// The commands for these annotations, each after a space.
pub(crate) fn write(notes: &Annotations) -> String {
    let circles = notes.circles.iter().map(|it| write_drawing(it.brush, &[it.square]));
    let arrows = notes.arrows.iter().map(|it| write_drawing(it.brush, &[it.from, it.to]));
    let values = [
        ("eval", notes.eval.map(|eval| write_eval(eval, notes.eval_depth)).unwrap_or_default()),
        ("clk", notes.clock.map(write_clock).unwrap_or_default()),
        ("csl", circles.collect::<Vec<_>>().join(",")),
        ("cal", arrows.collect::<Vec<_>>().join(",")),
    ];
    let present = values.into_iter().filter(|(_, value)| !value.is_empty());
    present.map(|(name, value)| format!(" [%{name} {value}]")).collect()
}

fn write_drawing(brush: Brush, squares: &[Square]) -> String {
    let letter = BRUSHES.iter().filter(|(_, known)| *known == brush).map(|(letter, _)| *letter);
    letter.chain(squares.iter().flat_map(|it| [it.file_letter(), it.rank_digit()])).collect()
}

fn write_eval(eval: PgnEval, depth: Option<u16>) -> String {
    let depth = depth.map(|depth| format!(",{depth}")).unwrap_or_default();
    match eval {
        PgnEval::Mate(moves) => format!("#{moves}{depth}"),
        PgnEval::Centipawns(score) => {
            let (sign, size) = (if score < 0 { "-" } else { "" }, score.unsigned_abs());
            format!("{sign}{}.{:02}{depth}", size / 100, size % 100)
        }
    }
}

fn write_clock(millis: u64) -> String {
    let seconds = millis / 1000;
    let fraction = format!(".{:03}", millis % 1000);
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
