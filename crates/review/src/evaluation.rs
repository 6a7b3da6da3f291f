use kibitz_rules::Color;
use kibitz_uci::Score;

/// Beyond this many centipawns, winning chances no longer change.
const DECISIVE: i32 = 1000;
/// From this many, a side wins nine games in ten.
const DECIDED: i32 = 600;
/// The measure of winning chances is made for Stockfish's centipawns. Ours are fitted to those by
/// one factor up to `BEND` and another beyond it; docs/review.md says how they were chosen.
const BEND: i32 = 400;
const STRETCH_PERCENT: [i32; 2] = [120, 80];

/// Who stands better in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// From White's side.
    Centipawns(i16),
    /// A forced mate in at most that many moves. With none to go, it is on the board.
    Mate { winner: Color, moves: u8 },
}

impl Evaluation {
    pub(crate) fn from_score(score: Score, mover: Color) -> Evaluation {
        match score {
            Score::Centipawns(cp) => {
                let near = cp.clamp(-BEND, BEND);
                let far = cp.clamp(-20_000, 20_000) - near;
                let cp = ((near * STRETCH_PERCENT[0] + far * STRETCH_PERCENT[1]) / 100) as i16;
                Evaluation::Centipawns(mover.pick(cp, -cp))
            }
            Score::Mate(moves) => Evaluation::Mate {
                winner: if moves > 0 { mover } else { !mover },
                moves: moves.unsigned_abs().min(255) as u8,
            },
        }
    }

    /// One side's winning chances, from 0 to 100, by Lichess's published measure.
    pub fn chances(self, color: Color) -> f32 {
        let cp = self.centipawns(color).clamp(-DECISIVE, DECISIVE);
        100.0 / (1.0 + (-0.003_682_08 * cp as f32).exp())
    }

    /// The moves to mate, where that count is known to be the shortest.
    pub fn exact_mate(self) -> Option<u8> {
        match self {
            Evaluation::Mate { moves, .. } if moves <= crate::mate::SEARCHED + 1 => Some(moves),
            _ => None,
        }
    }

    /// Whether one side is so far ahead that winning chances no longer tell good moves from bad.
    pub fn is_decided(self) -> bool {
        self.centipawns(Color::White).abs() >= DECIDED
    }

    /// From one side's view, with a mate above any material.
    pub(crate) fn centipawns(self, color: Color) -> i32 {
        let white = match self {
            Evaluation::Centipawns(cp) => i32::from(cp),
            Evaluation::Mate { winner, .. } => winner.pick(32_000, -32_000),
        };
        color.pick(white, -white)
    }

    /// In how many moves that side mates, if it does.
    pub(crate) fn mate_by(self, color: Color) -> Option<u8> {
        match self {
            Evaluation::Mate { winner, moves } if winner == color => Some(moves),
            _ => None,
        }
    }
}
