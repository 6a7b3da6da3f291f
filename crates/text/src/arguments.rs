//! The types that a message may ask for, and the variables that each one gives it.

pub(crate) use kibitz_game::{Day, Termination};
pub(crate) use kibitz_review::Placed;
use kibitz_rules::Position;
pub(crate) use kibitz_rules::{Color, Role, Square};

use crate::language::host;

pub enum Value {
    Text(String),
    Number(f64),
}

pub trait Argument {
    fn value(&self) -> Value;

    /// A further variable, such as `square` for `$by-square`.
    fn part(&self, _name: &str) -> Option<Value> {
        None
    }
}

pub trait Number: Argument {}

macro_rules! texts {
    ($($type:ty),+ => |$it:ident| $text:expr) => {
        $(impl Argument for $type {
            fn value(&self) -> Value {
                let $it = *self;
                Value::Text($text.into())
            }
        })+
    };
}

texts!(&str => |it| it);
texts!(Color, Role => |it| it.name());
texts!(Termination => |it| it.into_str());
texts!(Square => |it| it.to_string());
texts!(bool => |it| if it { "yes" } else { "no" });
texts!(&[String] => |it| (host().list)(it));
texts!(Day => |it| (host().date)(it));

macro_rules! numbers {
    ($($type:ty),+) => {
        $(impl Number for $type {}

        impl Argument for $type {
            fn value(&self) -> Value {
                Value::Number(*self as f64)
            }
        })+
    };
}

numbers!(u8, u16, u32, u64, usize, i32, f64);

impl Argument for Placed {
    fn value(&self) -> Value {
        self.role.value()
    }

    fn part(&self, name: &str) -> Option<Value> {
        (name == "square").then(|| self.square.value())
    }
}

/// The piece that a move, a hint or a refusal has pointed at.
pub(crate) fn placed(position: &Position, square: Square) -> Placed {
    Placed { role: position.role_at(square).unwrap_or(Role::Pawn), square }
}
