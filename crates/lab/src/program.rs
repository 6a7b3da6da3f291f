//! An outside UCI program on pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use kibitz_uci::{Answer, Job, Listener};

pub(crate) struct Program {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    line: String,
    /// The nodes of the last search.
    pub(crate) nodes: u64,
    counted_nodes: u64,
    counted_moves: u64,
}

impl Program {
    /// `name` is a program, or `worker:` and what `browser.js` should open in Chromium.
    pub(crate) fn start(name: &str) -> Result<Program> {
        let worker = name.strip_prefix("worker:");
        let mut command = Command::new(if worker.is_some() { "node" } else { name });
        if let Some(worker) = worker {
            command.args([concat!(env!("CARGO_MANIFEST_DIR"), "/browser.js"), worker]);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot start {name}"))?;
        let input = child.stdin.take().context("no pipe to the program")?;
        let output = BufReader::new(child.stdout.take().context("no pipe from the program")?);
        let mut program = Program {
            child,
            input,
            output,
            line: String::new(),
            nodes: 0,
            counted_nodes: 0,
            counted_moves: 0,
        };
        program.request("uci", "uciok")?;
        Ok(program)
    }

    pub(crate) fn send(&mut self, lines: &str) -> Result<()> {
        Ok(self.input.write_all(format!("{lines}\n").as_bytes())?)
    }

    /// Sends lines, waits for a reply that begins with `prefix`, and gives the rest of it.
    pub(crate) fn request(&mut self, lines: &str, prefix: &str) -> Result<String> {
        self.send(lines)?;
        loop {
            if let Some(rest) = self.read()?.strip_prefix(prefix) {
                return Ok(rest.to_owned());
            }
        }
    }

    pub(crate) fn new_game(&mut self) -> Result<()> {
        self.request("ucinewgame\nisready", "readyok").map(drop)
    }

    pub(crate) fn ask(&mut self, job: &Job) -> Result<Answer> {
        self.send(&job.search_commands().join("\n"))?;
        let mut listener = Listener::new(*job.history.position());
        loop {
            let line = self.read()?;
            if let Some(answer) = listener.hear(line) {
                return Ok(answer);
            }
            let nodes = line.split(' ').skip_while(|&word| word != "nodes").nth(1);
            self.nodes = nodes.and_then(|word| word.parse().ok()).unwrap_or(self.nodes);
        }
    }

    /// Adds the last search to the average.
    pub(crate) fn count_move(&mut self) {
        self.counted_nodes += self.nodes;
        self.counted_moves += 1;
    }

    pub(crate) fn average_nodes(&self) -> u64 {
        self.counted_nodes / self.counted_moves.max(1)
    }

    fn read(&mut self) -> Result<&str> {
        self.line.clear();
        ensure!(self.output.read_line(&mut self.line)? > 0, "the program stopped");
        Ok(self.line.trim_end())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already, and then there is nothing to do.
        let _ = self.send("quit");
        let _ = self.child.wait();
    }
}
