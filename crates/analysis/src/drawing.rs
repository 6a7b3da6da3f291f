//! What a study puts on the board.

use kibitz_board::{Mark, Scene, Tone};
use kibitz_exercise::Progress;
use kibitz_review::{Claim, Grade, Motif, Reason, ReasonKind};
use kibitz_rules::{Bitboard, Move};

use crate::{AnalysisTools, Mode, Panel, Retry, Sideline, Study, Threat, TreePath};

impl Study {
    pub fn scene(&self) -> Scene {
        if let Some(retry) = self.unsolved().filter(|it| it.line.played().len() <= 1) {
            let mut scene = retry.exercise.scene();
            scene.bottom = retry.bottom;
            return scene;
        }
        let shown = self.shown();
        let mut scene = Scene::after(&shown, shown.plies());
        scene.bottom = self.bottom();
        // A refused move draws its own reason, which must not be mixed up with the review's.
        if self.objection().is_none() {
            self.draw_mode(&mut scene);
        }
        self.hand.draw(&shown, &mut scene, true);
        let is_fixed = match &self.mode {
            Mode::Trying(retry) => !retry.exercise.is_solved(),
            Mode::Analysing(tools) => matches!(tools.panel, Panel::Pen(_)),
            _ => false,
        };
        if is_fixed {
            scene.movable = Bitboard::EMPTY;
        }
        scene
    }

    fn draw_mode(&self, scene: &mut Scene) {
        let played = self.cursor.checked_sub(1).map(|ply| self.game().history().moves()[ply]);
        match &self.mode {
            Mode::Summary => {}
            Mode::Game => {
                let notes = TreePath::in_main(self.cursor).notes(self.game().tree());
                scene.shapes = notes.map(|notes| notes.shapes.clone()).unwrap_or_default();
                if let Some((played, grade)) = played.zip(self.grade()) {
                    draw_grade(scene, played, grade);
                }
            }
            Mode::Showing(line, _) if line.played().is_empty() => {
                let better = self.grade().and_then(|grade| grade.better);
                played.inspect(|&played| scene.move_arrow(played, Tone::Plain));
                better.inspect(|&better| scene.move_arrow(better, Tone::Advice));
            }
            Mode::Showing(line, _) => draw_proof(scene, line),
            Mode::Trying(retry) => draw_retry(scene, retry),
            Mode::Exploring(_, finding) => {
                if let Some(best) = finding.as_ref().and_then(|finding| finding.best()) {
                    scene.move_arrow(best, Tone::Advice);
                }
            }
            Mode::Analysing(tools) => {
                scene.shapes = self.editor.notes().shapes.clone();
                draw_tools(scene, tools);
            }
        }
    }
}

/// The better move is not drawn here: it belongs to the position before.
fn draw_grade(scene: &mut Scene, played: Move, grade: &Grade) {
    if grade.deserves_a_badge() {
        scene.badge = Some((played.landing(), grade.verdict.code()));
    }
    let Some(reason) = grade.reason.as_ref().filter(|it| it.way == ReasonKind::Allows) else {
        return;
    };
    if let Some(reply) = reason.punishment() {
        scene.move_arrow(reply, Tone::Danger);
    }
    // A trick that comes later in the line has other squares, so it waits for "Show me".
    if reason.climax() <= 2 {
        draw_point(scene, reason);
    }
}

fn draw_proof(scene: &mut Scene, line: &Sideline) {
    let Some(reason) = &line.reason else { return };
    // Once a piece is taken, there is nothing left of it to mark.
    let is_gone = matches!(&reason.point, Claim::Win(win) if matches!(win.motif, Motif::Capture { .. } | Motif::Combination { .. }));
    if line.played().len() == reason.climax() && !is_gone {
        draw_point(scene, reason);
    }
}

fn draw_point(scene: &mut Scene, reason: &Reason) {
    scene.mark_all(Mark::Reason, reason.squares());
    for (from, to) in reason.attacks() {
        scene.arrow(from, to, Tone::Danger);
    }
}

fn draw_retry(scene: &mut Scene, retry: &Retry) {
    match (retry.tried(), retry.exercise.progress()) {
        (Some(tried), Progress::Solved { is_best, .. }) => {
            scene.badge = Some((tried.landing(), if *is_best { "best" } else { "good" }));
        }
        _ => draw_proof(scene, &retry.line),
    }
}

fn draw_tools(scene: &mut Scene, tools: &AnalysisTools) {
    if let Some(Threat::Move(threat)) =
        tools.engine_lines.threat().filter(|_| !tools.panel.is_scoresheet())
    {
        scene.move_arrow(threat, Tone::Danger);
    }
}
