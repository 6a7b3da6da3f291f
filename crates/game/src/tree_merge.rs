//! Merging two trees of moves. A place is known by the moves that lead to it, whichever line it is in.
//!
//! What either side added is kept. What one side removed goes, unless the other has changed it.

use std::cmp::Ordering;
use std::collections::HashMap;

use crate::{Eval, Millis, MoveLine, Node, Notes, Tree, UciMove};

const START: usize = 0;

/// A number for each place in any of the trees. A place's is higher than that of the one before.
#[derive(Default)]
struct Numbering {
    numbers: HashMap<(usize, UciMove), usize>,
    /// The move into each place after the start.
    moves: Vec<UciMove>,
}

impl Numbering {
    fn after(&mut self, before: usize, step: UciMove) -> usize {
        *self.numbers.entry((before, step)).or_insert_with(|| {
            self.moves.push(step);
            self.moves.len()
        })
    }

    fn move_into(&self, place: usize) -> UciMove {
        self.moves[place - 1]
    }
}

/// What one tree has at a place.
#[derive(Clone, Default, PartialEq)]
struct Content {
    clock: Option<Millis>,
    notes: Notes,
    /// The places one move on, the line's own first.
    next: Vec<usize>,
}

type Contents = HashMap<usize, Content>;

fn contents(tree: &Tree, numbering: &mut Numbering) -> Contents {
    let intro = Content { notes: tree.intro.clone(), ..Content::default() };
    let mut contents = Contents::from([(START, intro)]);
    for line in [&tree.main].into_iter().chain(&tree.unplayed) {
        read(line, START, numbering, &mut contents);
    }
    contents
}

fn read(line: &MoveLine, mut before: usize, numbering: &mut Numbering, contents: &mut Contents) {
    let mut branches = Vec::new();
    for node in line {
        let place = numbering.after(before, node.step);
        if !contents.contains_key(&place) {
            contents.entry(before).or_default().next.push(place);
        }
        let content = contents.entry(place).or_default();
        content.clock = content.clock.or(node.clock);
        content.notes = merge_notes(&Notes::default(), &content.notes, &node.notes);
        branches.extend(node.variations.iter().map(|variation| (variation, before)));
        before = place;
    }
    branches.into_iter().for_each(|(line, before)| read(line, before, numbering, contents));
}

/// The tree whose own moves are `main`, which are those of one of the two.
pub(crate) fn merge(base: Option<&Tree>, ours: &Tree, theirs: &Tree, main: &[UciMove]) -> Tree {
    let mut numbering = Numbering::default();
    let base = base.map(|tree| contents(tree, &mut numbering)).unwrap_or_default();
    let sides = [ours, theirs].map(|tree| (tree, contents(tree, &mut numbering)));
    let mut path = vec![START];
    main.iter().for_each(|&step| path.push(numbering.after(path[path.len() - 1], step)));

    let (mut merged, nothing) = (Contents::new(), Content::default());
    for place in (START..=numbering.moves.len()).rev() {
        let (was, [one, other]) = (base.get(&place), sides.each_ref().map(|it| it.1.get(&place)));
        let is_in_both = one.is_some() && other.is_some();
        let is_added = was.is_none();
        let was = was.unwrap_or(&nothing);
        let (one, other) = (one.unwrap_or(was), other.unwrap_or(was));
        let by_move = |&a: &usize, &b: &usize| {
            numbering.move_into(a).order().cmp(&numbering.move_into(b).order())
        };
        let mut next = merge_lists(&was.next, &one.next, &other.next, by_move);
        // A move that one side removed stays if the other has built on it.
        let rescued = was.next.iter().filter(|it| !next.contains(it)).copied().collect::<Vec<_>>();
        next.extend(rescued);
        next.retain(|place| merged.contains_key(place));
        let notes = merge_notes(&was.notes, &one.notes, &other.notes);
        let is_changed = notes != was.notes || !next.is_empty();
        if is_in_both || is_added || is_changed || path.binary_search(&place).is_ok() {
            let clock = merge_values(&was.clock, &one.clock, &other.clock, Ord::cmp);
            merged.insert(place, Content { clock, notes, next });
        }
    }
    // A side that has it all already keeps the very shape that it was written in.
    let has_main = |tree: &Tree| tree.main.iter().map(|node| node.step).eq(main.iter().copied());
    match sides.iter().rfind(|(tree, contents)| has_main(tree) && *contents == merged) {
        Some((tree, _)) => (*tree).clone(),
        None => Writer { numbering, merged }.tree(&path),
    }
}

struct Writer {
    numbering: Numbering,
    merged: Contents,
}

impl Writer {
    fn tree(&self, path: &[usize]) -> Tree {
        let main = path.windows(2).map(|pair| self.node(pair[0], pair[1])).collect();
        let mut tree = Tree { intro: self.merged[&START].notes.clone(), main, ..Tree::default() };
        tree.add_sequel(self.onward(path[path.len() - 1]).collect());
        tree
    }

    /// A move, with all the others from the same place as its variations.
    fn node(&self, before: usize, place: usize) -> Node {
        let others = self.merged[&before].next.iter().filter(|&&other| other != place);
        let line =
            |&first: &usize| [self.lone(first)].into_iter().chain(self.onward(first)).collect();
        Node { variations: others.map(line).collect(), ..self.lone(place) }
    }

    fn lone(&self, place: usize) -> Node {
        let Content { clock, notes, .. } = &self.merged[&place];
        Node { clock: *clock, notes: notes.clone(), ..Node::bare(self.numbering.move_into(place)) }
    }

    fn onward(&self, mut place: usize) -> impl Iterator<Item = Node> {
        std::iter::from_fn(move || {
            let next = *self.merged[&place].next.first()?;
            Some(self.node(std::mem::replace(&mut place, next), next))
        })
    }
}

fn merge_notes(base: &Notes, one: &Notes, other: &Notes) -> Notes {
    let shape = |it: &crate::Shape| (it.from.index(), it.to.index(), it.pen as u8);
    let eval = |notes: &Notes| (notes.eval, notes.eval_depth);
    let rank = |&(eval, depth): &(Option<Eval>, Option<u16>)| (depth, eval);
    let (eval, eval_depth) =
        merge_values(&eval(base), &eval(one), &eval(other), |a, b| rank(a).cmp(&rank(b)));
    Notes {
        preface: merge_texts(&base.preface, &one.preface, &other.preface),
        comment: merge_texts(&base.comment, &one.comment, &other.comment),
        postscript: merge_texts(&base.postscript, &one.postscript, &other.postscript),
        glyphs: merge_lists(&base.glyphs, &one.glyphs, &other.glyphs, Ord::cmp),
        shapes: merge_lists(&base.shapes, &one.shapes, &other.shapes, |a, b| {
            shape(a).cmp(&shape(b))
        }),
        eval,
        eval_depth,
    }
}

fn merge_values<T: Clone + PartialEq>(
    base: &T,
    one: &T,
    other: &T,
    order: impl Fn(&T, &T) -> Ordering,
) -> T {
    let is_first = other == base || one != base && order(one, other).is_gt();
    if is_first { one } else { other }.clone()
}

/// The longer list gives the order. `order` only settles which that is when they are as long.
fn merge_lists<T: Clone + PartialEq>(
    base: &[T],
    one: &[T],
    other: &[T],
    order: impl Fn(&T, &T) -> Ordering,
) -> Vec<T> {
    if one == base || other == base {
        return if one == base { other } else { one }.to_vec();
    }
    let first_difference = || one.iter().zip(other).map(|(a, b)| order(a, b)).find(|it| it.is_ne());
    let (longer, shorter) = match other
        .len()
        .cmp(&one.len())
        .then_with(|| first_difference().unwrap_or(Ordering::Equal))
    {
        Ordering::Greater => (other, one),
        _ => (one, other),
    };
    let is_kept = |item: &&T| !base.contains(item) || one.contains(item) && other.contains(item);
    longer
        .iter()
        .chain(shorter.iter().filter(|it| !longer.contains(it)))
        .filter(is_kept)
        .cloned()
        .collect()
}

/// Line by line. A line that another holds whole is an earlier state of it, and is not repeated.
fn merge_texts(base: &str, one: &str, other: &str) -> String {
    if one == base || other == base || one == other {
        return if one == base { other } else { one }.into();
    }
    let [base, one, other] = [base, one, other].map(|text| text.lines().collect::<Vec<_>>());
    let lines = merge_lists(&base, &one, &other, Ord::cmp);
    // PGN changes the brackets and spaces in a comment.
    let gist = |line: &&str| line.replace(|c: char| c.is_whitespace() || "{}()".contains(c), "");
    let gists: Vec<String> = lines.iter().map(gist).collect();
    let is_held = |index: usize| {
        let holds = |by: usize| {
            gists[by].contains(&gists[index])
                && (gists[by].len(), lines[by]) > (gists[index].len(), lines[index])
        };
        !gists[index].is_empty() && (0..lines.len()).any(holds)
    };
    (0..lines.len())
        .filter(|&index| !is_held(index))
        .map(|index| lines[index])
        .collect::<Vec<_>>()
        .join("\n")
}
