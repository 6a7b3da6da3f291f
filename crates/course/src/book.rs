//! The shape of `assets/learn.json`. Its words are messages, which are found by these ids.

use kibitz_exercise::{PlayOut, Problem, Task};
use kibitz_game::replay;
use kibitz_rules::Position;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    pub emblem: String,
    pub pages: Vec<BookPage>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BookPage {
    pub id: String,
    /// The id of the chapter that this page begins.
    pub chapter: Option<String>,
    pub emblem: String,
    #[serde(default)]
    pub boards: Vec<Diagram>,
    #[serde(default)]
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    pub id: String,
    pub kind: Option<PassageKind>,
    /// The notice and ending codes for which this is the rule, separated by spaces.
    #[serde(default)]
    explains: String,
    /// The id of a page to link to.
    pub see: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PassageKind {
    Numbered,
    Question,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Diagram {
    pub id: String,
    fen: String,
    moves: String,
    /// Without one, the reader follows the line's arrows.
    pub goal: Option<PlayOut>,
    /// Where other moves than the line's would do what is asked.
    pub problem: Option<Problem>,
    line: String,
    /// What the line's last move is: a notice or ending code, `capture` or `move`.
    pub shows: String,
}

impl Book {
    pub fn page(&self, id: &str) -> Option<&BookPage> {
        self.pages.iter().find(|page| page.id == id)
    }

    /// The page with the rule for a notice or an ending.
    pub fn page_about(&self, code: &str) -> Option<&BookPage> {
        self.pages.iter().find(|page| page.passages.iter().any(|it| it.explains(code)))
    }

    /// The pages before and after one.
    pub fn neighbours(&self, id: &str) -> [Option<&BookPage>; 2] {
        let at = self.pages.iter().position(|page| page.id == id);
        [-1, 1].map(|step| self.pages.get(at?.checked_add_signed(step)?))
    }

    pub fn chapters(&self) -> impl Iterator<Item = (&str, &[BookPage])> {
        let runs = self.pages.chunk_by(|_, next| next.chapter.is_none());
        runs.map(|pages| (pages[0].chapter.as_deref().unwrap_or(""), pages))
    }
}

impl Passage {
    pub fn explains(&self, code: &str) -> bool {
        self.explains.split_whitespace().any(|listed| listed == code)
    }
}

impl Diagram {
    /// There is none if its position or one of its moves is illegal.
    pub fn to_task(&self) -> Option<Task> {
        let start = match self.fen.as_str() {
            "" => Position::start(),
            fen => Position::from_fen(fen).ok()?,
        };
        let history = replay(start, &self.moves).ok()?;
        let line =
            self.line.split_whitespace().map(|uci| uci.parse().ok()).collect::<Option<_>>()?;
        Some(match (self.goal, self.problem) {
            (Some(goal), _) => Task::play_out(goal, history, line),
            (_, Some(problem)) => Task::problem(problem, *history.position())?.suggesting(line),
            _ => Task::arrows(history, line),
        })
    }
}
