//! Reading one move, however a person or a program wrote it.

use crate::{Bitboard, History, Move, Refusal, Role, Square, Variant, Wing};

/// Why a written move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveTextError {
    /// The text does not have the form of a move.
    Unreadable,
    /// The letter is not an English piece letter.
    UnknownPiece(char),
    /// The move starts from a square with nothing on it.
    EmptySquare(Square),
    /// The mover has no such piece that moves that way.
    NoPiece { role: Role, to: Square },
    /// Each of the pieces on `from` could make the move.
    Ambiguous { role: Role, to: Square, from: Bitboard },
    /// The move is legal, but does not say what the pawn becomes.
    NeedsPromotion { from: Square, to: Square },
    /// It names a promotion that this move cannot make.
    BadPromotion,
    /// It is clear which move is meant, and the rules refuse it.
    Refused { from: Square, to: Square, refusal: Refusal },
}

impl History {
    /// Reads a move in the last position: SAN, long algebraic or two squares,
    /// in either case, with letters or figurines. Marks for captures, checks
    /// and good moves are not verified.
    ///
    /// ```
    /// # use kibitz_rules::{History, Position};
    /// let game = History::new(Position::start());
    /// for text in ["Nf3", "nf3", "♘f3!", "Ng1-f3", "g1 f3"] {
    ///     assert_eq!(game.read_move(text).unwrap().to_string(), "g1f3");
    /// }
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, MoveTextError> {
        let mut buffer = [0; 8];
        let letters = essentials(text, &mut buffer).ok_or(MoveTextError::Unreadable)?;
        if letters.iter().all(|letter| b"0oO".contains(letter)) {
            return match letters.len() {
                2 => self.castle(Wing::King),
                3 => self.castle(Wing::Queen),
                _ => Err(MoveTextError::Unreadable),
            };
        }
        let (piece, pawn) = (MovePattern::with_piece(letters), MovePattern::without_piece(letters));
        let upper = letters[0].is_ascii_uppercase();
        match (piece, pawn) {
            // Only `b` is both a piece and a file. Its case says which to prefer.
            (Some(bishop), Some(pawn)) if upper => {
                self.resolve(bishop).or_else(|error| self.resolve(pawn).or(Err(error)))
            }
            (Some(bishop), Some(pawn)) if pawn.role.is_some() && !self.pawn_aims(pawn) => {
                self.resolve(bishop)
            }
            (_, Some(written)) | (Some(written), _) => self.resolve(written),
            (None, None) if upper && MovePattern::squares(None, &letters[1..]).is_some() => {
                Err(MoveTextError::UnknownPiece(letters[0].into()))
            }
            (None, None) => Err(MoveTextError::Unreadable),
        }
    }

    /// Whether a pawn stands ready for this capture, even if it is pinned.
    fn pawn_aims(&self, written: MovePattern) -> bool {
        let position = self.position();
        let pawns = position.pieces(position.turn(), Role::Pawn) & written.from;
        pawns.into_iter().any(|from| nearness(self.explain(from, written.to)) >= KING_SAFETY)
    }

    fn castle(&self, wing: Wing) -> Result<Move, MoveTextError> {
        let position = self.position();
        let us = position.turn();
        position.castling_move(wing).ok_or_else(|| MoveTextError::Refused {
            from: position.king(us),
            to: match position.variant() {
                Variant::Standard => wing.king_to(us),
                Variant::Chess960 => position.castling_rook(us, wing).unwrap_or(wing.king_to(us)),
            },
            refusal: self.check_castling(us, wing).err().unwrap_or(Refusal::CastleNoRight),
        })
    }

    fn resolve(&self, written: MovePattern) -> Result<Move, MoveTextError> {
        let position = self.position();
        let MovePattern { to, promotion, .. } = written;
        let pieces = match written.role {
            Some(role) => position.pieces(position.turn(), role) & written.from,
            None => written.from,
        };
        let exact = written.from.first().filter(|_| !written.from.several());
        if let Some(wing) = exact.and_then(|from| position.castling_attempt(from, to))
            && pieces.any()
            && promotion.is_none()
        {
            return self.castle(wing);
        }
        let moves = position.legal_moves();
        let mut fitting = moves.iter().copied().filter(|mv| mv.to() == to && pieces.has(mv.from()));
        let movers: Bitboard = fitting.clone().map(Move::from).collect();
        let role = written.role.unwrap_or(Role::Pawn);
        let Some(from) = movers.first() else { return Err(self.fault(role, pieces, to)) };
        if movers.several() {
            return Err(MoveTextError::Ambiguous { role, to, from: movers });
        }
        fitting.find(|mv| mv.promotion() == promotion).ok_or(match promotion {
            Some(_) => MoveTextError::BadPromotion,
            None => MoveTextError::NeedsPromotion { from, to },
        })
    }

    /// Explains the move of whichever piece came nearest to making it.
    fn fault(&self, role: Role, pieces: Bitboard, to: Square) -> MoveTextError {
        let refused = |from: Square| {
            // `Kh1` is no way to write castling, though the board takes it as one.
            (from, self.explain(from, to).unwrap_or(Refusal::OwnPiece { piece: to }))
        };
        let likeliest = (pieces.into_iter().map(refused))
            .max_by_key(|&(from, refusal)| (nearness(Some(refusal)), 8 - from.distance(to)));
        match likeliest {
            Some((from, _)) if self.position().piece_at(from).is_none() => {
                MoveTextError::EmptySquare(from)
            }
            Some((from, refusal)) if refusal != Refusal::WrongShape || !pieces.several() => {
                MoveTextError::Refused { from, to, refusal }
            }
            _ => MoveTextError::NoPiece { role, to },
        }
    }
}

const KING_SAFETY: u8 = 2;

/// How near a move came to being legal.
fn nearness(refusal: Option<Refusal>) -> u8 {
    match refusal {
        Some(Refusal::WrongShape) => 0,
        None
        | Some(Refusal::KingIntoCheck { .. } | Refusal::StillInCheck { .. })
        | Some(Refusal::Pinned { .. } | Refusal::EnPassantExposesKing { .. }) => KING_SAFETY,
        Some(_) => 1,
    }
}

/// The letters and digits that say which move is meant, with figurines as letters.
fn essentials<'a>(text: &str, buffer: &'a mut [u8; 8]) -> Option<&'a [u8]> {
    let mut len = 0;
    for symbol in text.chars() {
        let letter = match symbol {
            'x' | 'X' if len > 0 => continue,
            '♔'..='♟' => b"KQRBNP"[(symbol as usize - '♔' as usize) % 6],
            _ if symbol.is_ascii_alphanumeric() => symbol as u8,
            '‐'..='―' | '\u{fe0e}' | '\u{fe0f}' => continue,
            _ if symbol.is_whitespace()
                || "-−:×=/().+#†‡!?‼⁇⁈⁉±∓⩲⩱∞".chars().any(|mark| mark == symbol) =>
            {
                continue;
            }
            _ => return None,
        };
        *buffer.get_mut(len)? = letter;
        len += 1;
    }
    Some(buffer[..len].strip_suffix(b"ep").unwrap_or(&buffer[..len]))
}

/// What the text says about a move.
#[derive(Clone, Copy)]
struct MovePattern {
    /// `None` for two bare squares, which fit any piece.
    role: Option<Role>,
    /// The squares it may start from.
    from: Bitboard,
    to: Square,
    promotion: Option<Role>,
}

impl MovePattern {
    fn with_piece(letters: &[u8]) -> Option<MovePattern> {
        MovePattern::squares(Some(Role::from_letter(letters[0].into())?), &letters[1..])
    }

    fn without_piece(letters: &[u8]) -> Option<MovePattern> {
        let written = MovePattern::squares(None, letters)?;
        let file = Bitboard::file(written.to.file());
        // Other languages use A, C, D, F, G and H for pieces: `Dxe5` is a German queen's move.
        let foreign = matches!(letters[0], b'A'..=b'D' | b'F'..=b'H')
            && letters.iter().any(u8::is_ascii_lowercase);
        match written.from.len() {
            1 => Some(written),
            64 => Some(MovePattern { role: Some(Role::Pawn), from: file, ..written }),
            _ if foreign || written.from == file || letters[0].is_ascii_digit() => None,
            _ => Some(MovePattern { role: Some(Role::Pawn), ..written }),
        }
    }

    /// Reads `[file][rank]square[promotion]`.
    fn squares(role: Option<Role>, letters: &[u8]) -> Option<MovePattern> {
        let (letters, promotion) = match letters {
            [rest @ .., last] if last.is_ascii_alphabetic() => {
                (rest, Some(Role::from_letter((*last).into())?))
            }
            _ => (letters, None),
        };
        let file =
            |letter: u8| Some(letter.to_ascii_lowercase().wrapping_sub(b'a')).filter(|&n| n < 8);
        let rank = |digit: u8| Some(digit.wrapping_sub(b'1')).filter(|&n| n < 8);
        let (origin, &[to_file, to_rank]) = letters.split_last_chunk()?;
        let from = match *origin {
            [] => Bitboard::FULL,
            [hint] => file(hint).map(Bitboard::file).or(rank(hint).map(Bitboard::rank))?,
            [letter, digit] => Bitboard::of(Square::new(file(letter)?, rank(digit)?)),
            _ => return None,
        };
        Some(MovePattern { role, from, to: Square::new(file(to_file)?, rank(to_rank)?), promotion })
    }
}
