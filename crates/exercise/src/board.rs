//! The two kinds of board that an exercise is played on.

use kibitz_board::{Gesture, Hand, Scene};
use kibitz_game::UciMove;
use kibitz_rules::{Color, History};

use crate::KinglessBoard;
use crate::goal::free_capture;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExerciseBoard {
    Chess(History),
    Kingless(KinglessBoard),
}

impl ExerciseBoard {
    pub(crate) fn history(&self) -> Option<&History> {
        if let Self::Chess(history) = self { Some(history) } else { None }
    }

    pub(crate) fn turn(&self) -> Color {
        match self {
            Self::Chess(history) => history.position().turn(),
            Self::Kingless(board) => board.turn,
        }
    }

    /// There is none if the move is illegal.
    pub(crate) fn after(&self, mv: UciMove) -> Option<Self> {
        Some(match self {
            Self::Chess(history) => {
                let mut after = history.clone();
                after.push(mv.legal_in(history.position())?);
                Self::Chess(after)
            }
            Self::Kingless(board) if board.moves().contains(&mv) => Self::Kingless(board.after(mv)),
            Self::Kingless(_) => return None,
        })
    }

    /// The same with the other side to move. Nobody may pass in check.
    pub(crate) fn after_pass(&self) -> Option<Self> {
        Some(match self {
            Self::Chess(history) => Self::Chess(History::new(history.position().pass()?)),
            Self::Kingless(board) => Self::Kingless(board.with_turn(!board.turn)),
        })
    }

    /// A capture by which Black would win something.
    pub(crate) fn threat(&self) -> Option<UciMove> {
        match self {
            Self::Chess(history) => free_capture(history.position()).map(UciMove::from),
            Self::Kingless(board) => board.with_turn(Color::Black).capture(),
        }
    }

    pub(crate) fn follow(&self, hand: &mut Hand, gesture: Gesture) -> Option<UciMove> {
        match self {
            Self::Chess(history) => hand.follow(history, gesture).map(UciMove::from),
            Self::Kingless(board) => hand.follow(board, gesture),
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        match self {
            Self::Chess(history) => Scene::after(history, history.plies()),
            Self::Kingless(board) => board.scene(),
        }
    }

    pub(crate) fn draw_hand(&self, hand: &Hand, scene: &mut Scene) {
        match self {
            Self::Chess(history) => hand.draw(history, scene, true),
            Self::Kingless(board) => hand.draw(board, scene, true),
        }
    }
}
