use std::ops::{Index, IndexMut, Not};

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Color {
    White,
    Black,
}

impl Color {
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// In lower case, as links and attributes have it.
    pub fn name(self) -> &'static str {
        self.pick("white", "black")
    }

    pub fn from_name(name: &str) -> Option<Color> {
        Color::ALL.into_iter().find(|it| it.name() == name)
    }

    /// Picks the value that belongs to this side.
    #[inline]
    pub fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }

    /// The board's rank that is `rank` (0 to 7) as this side counts from its own edge.
    #[inline]
    pub const fn rank(self, rank: u8) -> u8 {
        rank ^ (self as u8 * 7)
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        self.pick(Color::Black, Color::White)
    }
}

/// One value for each side, White's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ByColor<T>(pub [T; 2]);

impl<T> ByColor<T> {
    pub fn from_fn(value: impl FnMut(Color) -> T) -> Self {
        ByColor(Color::ALL.map(value))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}
