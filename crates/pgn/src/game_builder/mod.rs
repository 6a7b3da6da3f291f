//! One game, built token by token: where it begins and ends, its tags and its result.

mod movetext;
mod tags;

use kibitz_rules::{Ending, Move, Position};

use crate::language::LanguageSearch;
use crate::lexer::{Lexeme, Place};
use crate::numbering::MoveNumbering;
use crate::token::Token;
use crate::tree_builder::TreeBuilder;
use crate::{
    Cause, Flaw, FlawKind, Game, Language, Limit, Reading, Remark, RemarkKind, Score, tag,
};

/// A result that PGN lacks, and that looks like castling.
const DOUBLE_FORFEIT: &str = "0-0";

pub(crate) struct GameBuilder<'a> {
    text: &'a str,
    pub(crate) place: Place,
    /// Whose piece letters are read, if not the English ones.
    language: Option<Language>,
    /// All but the moves, which `tree` holds until the end.
    game: Game,
    tree: TreeBuilder,
    flaw: Option<Flaw>,
    remarks: Vec<Remark>,
    /// The line of the last token.
    line: usize,
    first_tag: Option<&'a str>,
    fen: Option<String>,
    is_chess960: bool,
    /// Whether the `Result` tag is that of a double forfeit.
    both_forfeit: bool,
    /// Where the moves, or what stands in their place, begin.
    moves_from: Option<usize>,
    /// Whether the result has been read.
    closed: bool,
    /// The result that words such as `Black resigns` give.
    verdict: Option<Score>,
    /// The main line as written, playable or not.
    words: Vec<&'a str>,
    /// How many of those words name a square.
    move_like: usize,
    numbering: MoveNumbering,
    /// The number that waits for its move, and the byte at which it stands.
    number: Option<(u32, usize)>,
    has_number_one: bool,
    /// The move that a `;` seems to have hidden, and its line.
    hidden: Option<(Move, usize)>,
    /// How many brackets are open, and the line of the outermost.
    depth: usize,
    opened_on: usize,
    unplayed: Option<movetext::Unplayed>,
}

impl<'a> GameBuilder<'a> {
    pub(crate) fn new(text: &'a str, place: Place, language: Option<Language>) -> Self {
        let start = Position::start();
        GameBuilder {
            text,
            place,
            language,
            game: Game::new(start),
            tree: TreeBuilder::new(start),
            flaw: None,
            remarks: Vec::new(),
            line: place.line(),
            first_tag: None,
            fen: None,
            is_chess960: false,
            both_forfeit: false,
            moves_from: None,
            closed: false,
            verdict: None,
            words: Vec::new(),
            move_like: 0,
            numbering: MoveNumbering::default(),
            number: None,
            has_number_one: false,
            hidden: None,
            depth: 0,
            opened_on: 0,
            unplayed: None,
        }
    }

    pub(crate) fn in_variation(&self) -> bool {
        self.depth > 0
    }

    /// Whether this is only a title or a remark between games.
    pub(crate) fn is_prose(&self) -> bool {
        self.first_tag.is_none() && self.tree.main_plies() == 0 && self.move_like < 2
    }

    fn cause(&self) -> Option<&Cause> {
        match &self.flaw.as_ref()?.kind {
            FlawKind::Text(cause) => Some(cause),
            _ => None,
        }
    }

    /// Whether the token belongs to the next game.
    pub(crate) fn ends_before(&self, Lexeme { token, place }: Lexeme) -> bool {
        let in_moves = self.moves_from.is_some();
        match token {
            Token::Comment(_) | Token::Verdict(_) if self.closed => place.starts_line(),
            _ if self.closed => true,
            Token::Tag(name, _) => in_moves || self.first_tag == Some(name),
            Token::UnclosedTag | Token::LongTag => in_moves,
            Token::Fen(_) => in_moves || self.fen.is_some(),
            Token::Number(1) if place.starts_line() && in_moves => {
                // After an open brace, brackets may be prose and need not pair up.
                self.cause() == Some(&Cause::UnclosedComment)
                    || self.is_prose() && self.flaw.is_some()
                    || self.depth == 0 && self.move_like >= 2 && !self.is_preamble()
            }
            _ => false,
        }
    }

    pub(crate) fn take(&mut self, Lexeme { token, place }: Lexeme<'a>) {
        self.line = place.line();
        let taken = match token {
            Token::Tag(name, value) => self.tag(name, tag::unescape(value)).map_err(Into::into),
            Token::Fen(fen) => self.tag("FEN", fen.into()).map_err(Into::into),
            Token::UnclosedTag | Token::LongTag => {
                self.first_tag.get_or_insert("");
                Err(if token == Token::LongTag {
                    FlawKind::LongTag
                } else {
                    Cause::UnclosedTag.into()
                })
            }
            Token::Escape(line) => {
                if self.moves_from.is_none() || self.is_prose() {
                    self.game.escapes.reserve(line.len() + 1);
                    self.game.escapes.extend([line, "\n"]);
                }
                Ok(())
            }
            Token::Comment(_) | Token::LineComment(_) | Token::Glyph(_) => {
                self.annotate(token);
                Ok(())
            }
            _ => self.movetext(token, place.byte).map_err(Into::into),
        };
        if let Err(kind) = taken {
            self.fail(self.line, kind);
        }
        if std::mem::take(&mut self.tree.trimmed) {
            self.remark(self.line, RemarkKind::Trimmed(Limit::Comment));
        }
    }

    fn fail(&mut self, line: usize, kind: FlawKind) {
        self.flaw.get_or_insert(Flaw { line, kind });
    }

    /// Only the first remark of each kind is kept.
    fn remark(&mut self, line: usize, kind: RemarkKind) {
        if !self.remarks.iter().any(|known| known.kind.is_like(&kind)) {
            self.remarks.push(Remark { line, kind });
        }
    }

    /// The search for other piece letters, if a move could not be read with English ones.
    pub(crate) fn language_search(&mut self) -> Option<LanguageSearch<'a>> {
        let is_due = self.language.is_none() && matches!(self.cause(), Some(Cause::Move(..)));
        let words = std::mem::take(&mut self.words);
        is_due.then(|| LanguageSearch::new(self.game.start, words, self.tree.main_plies()))?
    }

    pub(crate) fn blame_languages(&mut self, first: Language, second: Language) {
        if let Some(flaw) = &mut self.flaw {
            flaw.kind = FlawKind::TwoLanguages(first, second);
        }
    }

    /// Whether to report this as a game. An open comment may have swallowed one, and a lone word
    /// may be a mistyped move.
    pub(crate) fn is_game(&self, is_whole_text: bool) -> bool {
        !self.is_prose()
            || self.cause() == Some(&Cause::UnclosedComment)
            || is_whole_text && (self.flaw.is_some() || self.depth > 0 || self.hidden.is_some())
    }

    pub(crate) fn finish(mut self) -> Reading {
        if self.depth > 0 {
            self.fail(self.opened_on, Cause::UnclosedVariation.into());
        } else {
            self.tree.settle();
        }
        if let Some((_, line)) = self.hidden {
            self.remark(line, RemarkKind::SemicolonHidesMoves);
        }
        if let Some(language) = self.language {
            self.remark(self.place.line(), RemarkKind::Language(language));
        }
        if let Err(kind) = self.agree_on(self.verdict).map_err(Into::into).and(self.check_board()) {
            self.fail(self.line, kind);
        }
        let GameBuilder { mut game, tree, flaw, remarks, place, .. } = self;
        (game.intro, game.moves) = tree.finish();
        // The result belongs to the whole game, not to the part before a flaw.
        game.score = game.score.filter(|_| flaw.is_none());
        Reading { game, flaw, remarks, place }
    }

    /// Takes one more statement of the result.
    fn agree_on(&mut self, score: Option<Score>) -> Result<(), Cause> {
        let earlier = self.game.score;
        self.game.score = score.or(earlier);
        match earlier.is_some() && earlier != self.game.score {
            true => Err(Cause::TwoResults),
            false => Ok(()),
        }
    }

    /// People play on past the other draws, so only mate and stalemate bind the result.
    fn check_board(&self) -> Result<(), FlawKind> {
        let history = self.tree.history();
        let (ending, shown) = match history.ending() {
            Some(mate @ Ending::Checkmate) => (mate, Score::Win(!history.position().turn())),
            Some(stalemate @ Ending::Stalemate) => (stalemate, Score::Draw),
            _ => return Ok(()),
        };
        match self.game.score {
            Some(stated) if stated != shown => {
                Err(FlawKind::ResultContradictsBoard { stated, ending })
            }
            _ => Ok(()),
        }
    }
}
