//! Other programs' commands in a comment, such as `[%emt 0:00:05]` or `[#]`. They stay in its text,
//! so that they are written back unchanged, but nobody has to read them.

use crate::{Millis, Notes};

/// Kibitz keeps these in fields of their own, so in a comment they are only text.
const OWN: [&str; 4] = ["clk", "eval", "cal", "csl"];

/// The command that `text` starts with, once its `[` is gone, and what follows it.
fn command(text: &str) -> Option<(&str, &str)> {
    let (inside, after) = text.split_once(']')?;
    let name = inside.strip_prefix('%').and_then(|it| it.split(char::is_whitespace).next());
    (inside == "#" || name.is_some_and(|it| !it.is_empty() && !OWN.contains(&it)))
        .then_some((inside, after))
}

fn commands(text: &str) -> impl Iterator<Item = &str> {
    text.split('[').skip(1).filter_map(|piece| Some(command(piece)?.0))
}

/// Each command is replaced by what `put` makes of it and the text up to the next `[`.
fn rewrite(text: &str, put: fn(&str, &str) -> String) -> String {
    let mut pieces = text.split('[');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |out, piece| match command(piece) {
        Some((inside, after)) => out + &put(inside, after),
        None => out + "[" + piece,
    })
}

/// What a comment says to a person.
pub fn readable(comment: &str) -> String {
    rewrite(comment, |_, after| after.trim_start().into())
}

impl Notes {
    /// Replaces what the comment says. Text that would pass for a command gets a space after its `[`.
    pub fn write(&mut self, text: &str) {
        let kept: String = commands(&self.comment).map(|it| format!("[{it}] ")).collect();
        self.comment = kept + &rewrite(text, |inside, after| format!("[ {inside}]{after}"));
    }

    /// How long the move took, by `[%emt h:mm:ss]` or `[%timestamp TENTHS]`.
    pub(crate) fn time_spent(&self) -> Option<Millis> {
        commands(&self.comment).find_map(|command| match command.split_once(' ')? {
            ("%timestamp", tenths) => Some(Millis::from(tenths.trim().parse::<u32>().ok()?) * 100),
            ("%emt", time) => {
                let (whole, _) = time.trim().split_once('.').unwrap_or((time.trim(), ""));
                let add =
                    |sum: u32, field: &str| sum.checked_mul(60)?.checked_add(field.parse().ok()?);
                Some(Millis::from(whole.split(':').try_fold(0, add)?) * 1000)
            }
            _ => None,
        })
    }
}
