//! The review's keys, which match the play screen's.

use kibitz_analysis::{Action, Edit};
use kibitz_rules::Color;
use kibitz_text::spoken;

use crate::platform::voice::announce;
use crate::screens::keys::on_free_key;
use crate::state::review::ReviewState;
use crate::ui::focus;

pub(super) fn listen(review: ReviewState) {
    on_free_key(move |key, on_board, event| {
        let on_graph = focus::is_within(event, "[role=slider]");
        let pieces =
            |side| announce(&review.read(|study| spoken::pieces(study.shown().position(), side)));
        let is_analysing = review.read(|study| study.tools().is_some());
        match key {
            "ArrowLeft" | "," => review.act(Action::Previous),
            "ArrowRight" | "." => review.act(Action::Next),
            "ArrowDown" if on_graph => review.act(Action::Previous),
            "ArrowUp" if on_graph => review.act(Action::Next),
            "ArrowDown" | "ArrowUp" if is_analysing => {
                review.edit(Edit::Sibling { is_below: key == "ArrowDown" })
            }
            "Home" => review.act(Action::GoTo(0)),
            "End" => review.act(Action::GoTo(usize::MAX)),
            "Escape" if review.read(|study| study.offers(Action::Return)) => {
                review.act(Action::Return)
            }
            _ if !on_board => return false,
            "l" => {
                announce(&review.read(|study| spoken::last_move(study.place().0, study.place().1)))
            }
            "w" => pieces(Color::White),
            "b" => pieces(Color::Black),
            "f" => review.act(Action::Flip),
            _ => return false,
        }
        true
    });
}
