//! Forsyth-Edwards Notation, with the X-FEN and Shredder-FEN forms of Chess960's castling rights.

use crate::{Bitboard, Color, Piece, Position, Role, Setup, SetupError, Square, Variant, Wing};

/// The fault in a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenError {
    /// The board has this many ranks instead of eight.
    RankCount(usize),
    /// This rank (1 to 8) does not have eight squares.
    RankLength(u8),
    UnknownPiece(char),
    Turn,
    Castling(char),
    EnPassant,
    Counter,
    ExtraFields,
    Setup(SetupError),
}

impl Position {
    /// Reads a FEN. The fields after the side to move may be left out. It is standard chess
    /// unless [`Variant::of_fen`] says otherwise.
    ///
    /// ```
    /// # use kibitz_rules::Position;
    /// let position = Position::from_fen("4k3/8/8/8/8/8/4P3/4K3 w").unwrap();
    /// assert_eq!(position.fen(), "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    /// ```
    pub fn from_fen(text: &str) -> Result<Position, FenError> {
        Position::from_fen_as(text, Variant::of_fen(text))
    }

    /// Reads a FEN by one variant's rules. In Chess960 it may be X-FEN or Shredder-FEN.
    pub fn from_fen_as(text: &str, variant: Variant) -> Result<Position, FenError> {
        Setup::from_fen(text, variant)?.validate_as(variant).map_err(FenError::Setup)
    }

    /// Writes a FEN, with an en passant square only where the capture is legal.
    /// In Chess960 it is X-FEN, which reads back only with [`Position::from_fen_as`].
    pub fn fen(&self) -> String {
        let outer = |color, wing, rook| {
            self.variant == Variant::Standard || self.outer_rook(color, wing) == Some(rook)
        };
        self.write_fen(|color, wing, rook| match (outer(color, wing, rook), wing) {
            (true, Wing::King) => 'k',
            (true, Wing::Queen) => 'q',
            (false, _) => rook.file_letter(),
        })
    }

    /// Writes a FEN that names each castling right by its rook's file, as in `HAha`.
    pub fn shredder_fen(&self) -> String {
        self.write_fen(|_, _, rook| rook.file_letter())
    }

    /// Writes a FEN that [`Position::from_fen`] reads back whole: in Chess960, Shredder-FEN.
    pub fn portable_fen(&self) -> String {
        match self.variant {
            Variant::Standard => self.fen(),
            Variant::Chess960 => self.shredder_fen(),
        }
    }

    fn write_fen(&self, right: impl Fn(Color, Wing, Square) -> char) -> String {
        let mut text = String::with_capacity(90);
        for rank in (0..8).rev() {
            self.write_rank(rank, &mut text);
            text.push(if rank > 0 { '/' } else { ' ' });
        }
        text.push_str(self.turn.pick("w ", "b "));
        for color in Color::ALL {
            let letter = |wing| Some(right(color, wing, self.castling_rook(color, wing)?));
            let letters = Wing::ALL.into_iter().filter_map(letter);
            text.extend(letters.map(|letter| color.pick(letter.to_ascii_uppercase(), letter)));
        }
        if self.castling.is_empty() {
            text.push('-');
        }
        let en_passant = self.en_passant().map_or("-".into(), |sq| sq.to_string());
        format!("{text} {en_passant} {} {}", self.halfmove_clock, self.move_number)
    }

    fn write_rank(&self, rank: u8, text: &mut String) {
        let mut gap = 0;
        for file in 0..8 {
            let piece = self.piece_at(Square::new(file, rank));
            gap += u8::from(piece.is_none());
            if gap > 0 && (piece.is_some() || file == 7) {
                text.push(char::from(b'0' + gap));
                gap = 0;
            }
            if let Some(Piece { color, role }) = piece {
                text.push(color.pick(role.letter(), role.letter().to_ascii_lowercase()));
            }
        }
    }
}

impl Variant {
    /// Chess960 if a castling right is named by its file, or if it is one of that game's starts
    /// with rights that standard chess cannot have.
    pub fn of_fen(text: &str) -> Variant {
        let by_file = |letter: char| matches!(letter, 'a'..='h' | 'A'..='H');
        let chess960 = text
            .split_whitespace()
            .nth(2)
            .is_some_and(|rights| rights.chars().any(by_file) && rights.parse::<Square>().is_err());
        let is_shuffled = || {
            let [standard, shuffled] = Variant::ALL.map(|it| Position::from_fen_as(text, it).ok());
            let rights = |it: Option<Position>| it.map(|it| it.castling_rooks());
            rights(standard) != rights(shuffled)
                && shuffled.is_some_and(|it| it.chess960_number().is_some())
        };
        if chess960 || is_shuffled() { Variant::Chess960 } else { Variant::Standard }
    }
}

impl Setup {
    /// Reads a FEN without asking whether its position is possible.
    pub fn from_fen(text: &str, variant: Variant) -> Result<Setup, FenError> {
        let mut fields = text.split_whitespace();
        let mut setup = Setup {
            board: read_board(fields.next().unwrap_or(""))?,
            turn: match fields.next() {
                Some("w" | "W") => Color::White,
                Some("b" | "B") => Color::Black,
                _ => return Err(FenError::Turn),
            },
            ..Setup::start()
        };
        let rights = fields.next().unwrap_or("-").chars().filter(|&letter| letter != '-');
        let rooks = rights.filter_map(|letter| read_right(letter, &setup, variant).transpose());
        setup.castling_rooks = rooks.collect::<Result<Bitboard, _>>()?;
        setup.en_passant = read_en_passant(fields.next().unwrap_or("-"))?;
        setup.halfmove_clock = read_counter(fields.next())?;
        setup.move_number = read_counter(fields.next())?;
        match fields.next() {
            Some(_) => Err(FenError::ExtraFields),
            None => Ok(setup),
        }
    }

    /// Writes a FEN with the rights that the pieces bear out. In Chess960 it is Shredder-FEN.
    pub fn fen(&self, variant: Variant) -> String {
        let en_passant = self.validate_as(variant).ok().and_then(|position| position.en_passant());
        Setup { en_passant, ..self.clone() }.build(variant).portable_fen()
    }
}

fn read_board(text: &str) -> Result<[Option<Piece>; 64], FenError> {
    let ranks = text.split_terminator('/');
    let count = ranks.clone().count();
    if count != 8 {
        return Err(FenError::RankCount(count));
    }
    let mut board = [None; 64];
    for (rank, row) in (0..8).rev().zip(ranks) {
        let mut file = 0;
        for letter in row.chars() {
            if file >= 8 {
                return Err(FenError::RankLength(rank + 1));
            } else if let '1'..='9' = letter {
                file += letter as u8 - b'0';
                continue;
            }
            let role = Role::from_letter(letter).ok_or(FenError::UnknownPiece(letter))?;
            let color = Color::ALL[usize::from(letter.is_ascii_lowercase())];
            board[Square::new(file, rank).index()] = Some(role.of(color));
            file += 1;
        }
        if file != 8 {
            return Err(FenError::RankLength(rank + 1));
        }
    }
    Ok(board)
}

/// The square of the rook that a letter names, if there is such a rook.
fn read_right(letter: char, setup: &Setup, variant: Variant) -> Result<Option<Square>, FenError> {
    let color = Color::ALL[usize::from(letter.is_ascii_lowercase())];
    match letter.to_ascii_lowercase() {
        'k' => Ok(setup.home_rooks(color, Wing::King).next()),
        'q' => Ok(setup.home_rooks(color, Wing::Queen).next()),
        file @ 'a'..='h' if variant == Variant::Chess960 => {
            Ok(Some(Square::new(file as u8 - b'a', color.rank(0))))
        }
        _ => Err(FenError::Castling(letter)),
    }
}

fn read_en_passant(text: &str) -> Result<Option<Square>, FenError> {
    match text.parse::<Square>() {
        Ok(square) if matches!(square.rank(), 2 | 5) => Ok(Some(square)),
        _ if text == "-" => Ok(None),
        _ => Err(FenError::EnPassant),
    }
}

fn read_counter(field: Option<&str>) -> Result<u16, FenError> {
    field.map_or(Ok(0), |text| text.parse().map_err(|_| FenError::Counter))
}
