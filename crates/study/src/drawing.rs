//! What the review puts on the board.

use kibitz_review::{Grade, Motif, Outcome, Reason, Tactic};
use kibitz_rules::{Bitboard, Move};
use kibitz_table::{Mark, Scene, Tone};

use crate::{Attempt, Mode, Study};

impl Study {
    pub fn scene(&self) -> Scene {
        let (history, plies) = self.place();
        let mut scene = Scene::after(history, plies);
        scene.bottom = self.bottom;
        if let Some((_, motif)) = self.sideline().and_then(|it| it.motif).filter(|it| it.0 == plies)
        {
            draw_motif(&mut scene, motif);
        }
        match &self.mode {
            Mode::Summary | Mode::Showing(_) => {}
            Mode::Game => {
                if let Some(grade) = self.grade() {
                    draw_grade(&mut scene, history.moves()[plies - 1], grade);
                }
            }
            Mode::Trying(attempt) => draw_attempt(&mut scene, attempt),
            Mode::Exploring(_, finding) => {
                if let Some(best) = finding.as_ref().and_then(|finding| finding.best()) {
                    scene.move_arrow(best, Tone::Advice);
                }
            }
        }
        // A refused move draws its own reason, which must not be mixed up with the review's.
        if self.objection().is_some() {
            scene = Scene::after(history, plies);
            scene.bottom = self.bottom;
        }
        self.hand.draw(&history.positions()[plies], &mut scene, true);
        if matches!(&self.mode, Mode::Trying(it) if it.tried().is_some() && !it.is_solved()) {
            scene.movable = Bitboard::EMPTY;
        }
        scene
    }
}

fn draw_grade(scene: &mut Scene, played: Move, grade: &Grade) {
    scene.badge = Some((played.landing(), grade.verdict.code()));
    if let Some(better) = grade.better {
        scene.move_arrow(better, Tone::Advice);
    }
    match &grade.reason {
        Some(Reason::Allows(tactic)) => {
            scene.move_arrow(tactic.line[0], Tone::Danger);
            draw_if_at_hand(scene, tactic);
        }
        Some(Reason::Misses(tactic)) => draw_if_at_hand(scene, tactic),
        _ => {}
    }
}

/// A trick that comes later in the line has other squares, so it waits for "Show me".
fn draw_if_at_hand(scene: &mut Scene, tactic: &Tactic) {
    if tactic.key == 0 {
        draw_motif(scene, tactic.motif);
    }
}

fn draw_motif(scene: &mut Scene, motif: Motif) {
    scene.mark_all(Mark::Reason, motif.squares());
    for (from, to) in motif.attacks() {
        scene.arrow(from, to, Tone::Danger);
    }
}

fn draw_attempt(scene: &mut Scene, attempt: &Attempt) {
    let best = attempt.retry.best();
    match (attempt.tried(), attempt.outcome()) {
        (None, _) if attempt.hints() == 1 => scene.mark(Mark::Hint, best.from()),
        (None, _) if attempt.hints() > 1 => scene.move_arrow(best, Tone::Advice),
        (Some(tried), Some(Outcome::Best)) => scene.badge = Some((tried.landing(), "best")),
        (Some(tried), Some(Outcome::Good)) => scene.badge = Some((tried.landing(), "good")),
        (_, Some(Outcome::Wrong { refutation, .. })) if attempt.line.played().len() == 1 => {
            if let Some(&reply) = refutation.first() {
                scene.move_arrow(reply, Tone::Danger);
            }
        }
        _ => {}
    }
}
