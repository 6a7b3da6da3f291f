//! The export form of the PGN standard.

use kibitz_rules::{Color, Position, Variant};

use crate::token::is_line_end;
use crate::{Annotations, Game, PgnNode, Score, command, comment, tag};

/// The tags that every game has, before `Result`, with the values for "unknown".
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];
const LINE_WIDTH: usize = 79;

impl Game {
    /// The game as PGN. It ends with a blank line, so that games can simply be joined.
    ///
    /// Reading it gives the same game, except that comments lose their outer spaces, braces that
    /// cannot stand in one become round brackets, and text that would pass for a command such as
    /// `[%clk 0:01:00]` gets a space after its `[`.
    pub fn export(&self) -> String {
        let result = self.score.map_or("*", Score::as_str);
        let mut out = escape_lines(&self.escapes);
        for (name, unknown) in ROSTER {
            tag::write(&mut out, name, self.tag(name).unwrap_or(unknown));
        }
        tag::write(&mut out, "Result", result);
        let is_chess960 = self.start.variant() == Variant::Chess960;
        if is_chess960 {
            tag::write(&mut out, "Variant", "Chess960");
        }
        if self.start != Position::start() {
            tag::write(&mut out, "SetUp", "1");
            tag::write(&mut out, "FEN", &self.start.fen());
        }
        for (name, value) in &self.tags {
            let name = &name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "");
            let written = ROSTER.iter().map(|(known, _)| known).chain(&["Result", "SetUp", "FEN"]);
            let mut written = written.chain(is_chess960.then_some(&"Variant"));
            if !written.any(|known| known.eq_ignore_ascii_case(name)) {
                tag::write(&mut out, name, value);
            }
        }
        out.push('\n');
        let mut movetext = Movetext { out, width: 0 };
        movetext.annotations(&self.intro);
        movetext.line(self.start, &self.moves, false);
        movetext.word(result);
        movetext.out + "\n\n"
    }
}

/// Each line of `text` behind a `%`, where every PGN reader is to pass over it.
pub fn escape_lines(text: &str) -> String {
    text.split_terminator(is_line_end).flat_map(|line| ["%", line, "\n"]).collect()
}

/// Moves, wrapped between words.
struct Movetext {
    out: String,
    width: usize,
}

impl Movetext {
    fn word(&mut self, word: &str) {
        if self.width > 0 {
            let fits = self.width + 1 + word.find('\n').unwrap_or(word.len()) <= LINE_WIDTH;
            self.out.push(if fits { ' ' } else { '\n' });
            self.width = if fits { self.width + 1 } else { 0 };
        }
        self.out.push_str(word);
        self.width = word.rsplit_once('\n').map_or(self.width + word.len(), |(_, last)| last.len());
    }

    fn line(&mut self, mut position: Position, line: &[PgnNode], is_variation: bool) {
        let mut interrupted = true;
        for (index, node) in line.iter().enumerate() {
            let number = position.move_number();
            let number = format!("{number}{}", position.turn().pick(".", "..."));
            let (before, san) = (comment::escape(&node.before), position.san(node.mv));
            if before.is_empty() {
                let is_numbered = interrupted || position.turn() == Color::White;
                self.word(&if is_numbered { format!("{number} {san}") } else { san });
            } else if is_variation && index == 0 {
                self.comment("", &before);
                self.word(&format!("{number} {san}"));
            } else {
                // Before the number, it would belong to the move before.
                self.word(&number);
                self.comment("", &before);
                self.word(&san);
            }
            interrupted = self.annotations(&node.after);
            for alternative in node.alternatives.iter().filter(|line| !line.is_empty()) {
                self.word("(");
                self.line(position, alternative, true);
                self.word(")");
                interrupted = true;
            }
            let postscript = comment::escape(&comment::disarm_commands(&node.postscript));
            if !postscript.is_empty() {
                self.comment("", &postscript);
                interrupted = true;
            }
            position = position.play(node.mv);
        }
    }

    /// Says whether it wrote a comment.
    fn annotations(&mut self, notes: &Annotations) -> bool {
        notes.glyphs.iter().for_each(|glyph| self.word(&format!("${glyph}")));
        let commands = command::write(notes);
        let text = comment::escape(&comment::disarm_commands(&notes.comment));
        let has_comment = !commands.is_empty() || !text.is_empty();
        if has_comment {
            self.comment(&commands, &text);
        }
        has_comment
    }

    /// The commands never start a line, where a reader could take them for tags.
    fn comment(&mut self, commands: &str, text: &str) {
        match text {
            "" => self.word(&format!("{{{commands} }}")),
            _ => self.word(&format!("{{ {text}{commands} }}")),
        }
    }
}
