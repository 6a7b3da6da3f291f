use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use kibitz_review::GameReview;
use kibitz_uci::{Answer, Job, Listener};

use crate::{Outcome, read};

/// A UCI program.
pub(crate) struct Engine {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    /// Its closing lines for each search, joined by semicolons.
    replies: HashMap<String, String>,
    cache: Option<File>,
    /// The node budgets of all its jobs so far.
    pub(crate) nodes: u64,
}

impl Engine {
    pub(crate) fn start(program: &str, cache: Option<&str>) -> Outcome<Engine> {
        let open = |path| OpenOptions::new().create(true).append(true).open(path);
        let file = cache
            .map(open)
            .transpose()
            .map_err(|error| format!("cannot open the cache: {error}"))?;
        let rows = cache.map(read).transpose()?.unwrap_or_default();
        let rows = rows.lines().filter_map(|row| row.split_once('\t'));
        let replies = rows.map(|(search, reply)| (search.into(), reply.into())).collect();

        let started = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| format!("cannot start {program}: {error}"))?;
        let mut input = child.stdin.take().ok_or("the engine has no input")?;
        let output = BufReader::new(child.stdout.take().ok_or("the engine has no output")?).lines();
        writeln!(input, "uci")?;
        Ok(Engine { child, input, output, replies, cache: file, nodes: 0 })
    }

    /// Runs every job that the analysis hands out, as the page does.
    pub(crate) fn finish(&mut self, analysis: &mut GameReview) -> Outcome<()> {
        while let Some(job) = analysis.job() {
            self.nodes += job.limits.nodes.unwrap_or(0);
            analysis.hear(&self.answer(&job)?)?;
        }
        Ok(())
    }

    pub(crate) fn answer(&mut self, job: &Job) -> Outcome<Answer> {
        self.answer_with(job, "")
    }

    /// `more` is added to the `go` command.
    pub(crate) fn answer_with(&mut self, job: &Job, more: &str) -> Outcome<Answer> {
        let position = job.history.position();
        let mut listener = Listener::new(*position);
        let answer = self.reply(job, more)?.split(';').find_map(|line| listener.hear(line));
        let usable = answer.filter(|answer| !answer.lines.is_empty());
        Ok(usable.ok_or_else(|| format!("the engine gave no line for {}", position.fen()))?)
    }

    fn reply(&mut self, job: &Job, more: &str) -> Outcome<&str> {
        let search = job.search_commands().join(";") + more;
        if !self.replies.contains_key(&search) {
            writeln!(self.input, "{}{more}", job.commands().join("\n"))?;
            let mut lines: Vec<String> = Vec::new();
            while !lines.last().is_some_and(|line| line.starts_with("bestmove")) {
                lines.push(self.output.next().ok_or("the engine stopped")??);
            }
            lines.retain(|line| {
                line.starts_with("bestmove") || line.contains(" pv ") && !line.contains("bound")
            });
            let reply = lines[lines.len().saturating_sub(2)..].join(";");
            if let Some(cache) = &mut self.cache {
                cache.write_all(format!("{search}\t{reply}\n").as_bytes())?;
            }
            self.replies.insert(search.clone(), reply);
        }
        Ok(&self.replies[&search])
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
