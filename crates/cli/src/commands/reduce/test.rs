//! Runs the user's command on a candidate.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use ptxkit::Source;

use crate::input::Input;

pub(super) struct Test {
    command: Vec<OsString>,
    /// Each candidate has the name of the input, in a folder of its own.
    file_name: OsString,
    timeout: Duration,
    interrupted: Arc<AtomicBool>,
    tries: AtomicUsize,
    timeouts: AtomicUsize,
}

impl Test {
    /// Fails unless `source` shows the problem.
    pub(super) fn new(
        command: Vec<OsString>,
        input: &Input,
        source: &Source,
        timeout: Option<Duration>,
    ) -> Result<Test> {
        const FOR_INPUT: Duration = Duration::from_secs(600);
        const SHORTEST: Duration = Duration::from_secs(10);
        let (interrupted, tries, timeouts): (Arc<AtomicBool>, _, _) = Default::default();
        let flag = Arc::clone(&interrupted);
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))
            .context("cannot watch for Ctrl-C")?;
        let file_name =
            input.path().and_then(Path::file_name).unwrap_or("input.ptx".as_ref()).to_owned();
        let test = Test {
            command,
            file_name,
            timeout: timeout.unwrap_or(FOR_INPUT),
            interrupted,
            tries,
            timeouts,
        };

        let (start, name) = (Instant::now(), input.name());
        let advice = "it must exit with 0 where the problem shows";
        match test.run(source)? {
            (Some(status), _) if status.success() => {}
            (Some(status), output) => {
                bail!("the command fails on {name} itself ({status}); {advice}{output}")
            }
            (None, _) if test.is_interrupted() => {
                bail!("interrupted before the command had run on {name}")
            }
            (None, _) => bail!(
                "the command takes more than {:?} on {name} itself; `--timeout` sets that",
                test.timeout
            ),
        }
        Ok(Test { timeout: timeout.unwrap_or((start.elapsed() * 10).max(SHORTEST)), ..test })
    }

    pub(super) fn passes(&self, source: &Source) -> Result<bool> {
        Ok(!self.is_interrupted() && self.run(source)?.0.is_some_and(|status| status.success()))
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// `12 tries, of which 1 ran out of time`
    pub(super) fn tally(&self) -> String {
        let [tries, timeouts] = [&self.tries, &self.timeouts].map(|it| it.load(Ordering::Relaxed));
        let late = (timeouts > 0).then(|| format!(", of which {timeouts} ran out of time"));
        format!("{tries} {}{}", if tries == 1 { "try" } else { "tries" }, late.unwrap_or_default())
    }

    /// How it ended, unless it was stopped, and the last of its messages.
    fn run(&self, source: &Source) -> Result<(Option<ExitStatus>, String)> {
        const POLL: Duration = Duration::from_millis(2);
        const LAST_LINES: usize = 5;
        let folder = tempfile::Builder::new().prefix("ptxkit-reduce-").tempdir()?;
        let (path, log) = (folder.path().join(&self.file_name), folder.path().join(".stderr"));
        fs::write(&path, source.to_bytes()?)?;
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .arg(path)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(&log)?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command
            .spawn()
            .with_context(|| format!("cannot run `{}`", self.command[0].display()))?;
        self.tries.fetch_add(1, Ordering::Relaxed);
        let start = Instant::now();
        while start.elapsed() < self.timeout && !self.is_interrupted() {
            if let Some(status) = child.try_wait()? {
                let messages =
                    String::from_utf8_lossy(&fs::read(log).unwrap_or_default()).into_owned();
                let lines: Vec<_> = messages.lines().collect();
                let last = lines[lines.len().saturating_sub(LAST_LINES)..]
                    .iter()
                    .map(|line| format!("\n  {line}"));
                return Ok((Some(status), last.collect()));
            }
            std::thread::sleep(POLL);
        }
        self.timeouts.fetch_add(usize::from(!self.is_interrupted()), Ordering::Relaxed);
        stop(&mut child)?;
        Ok((None, String::new()))
    }
}

/// With all that it has started, since the command is mostly a script.
fn stop(child: &mut Child) -> std::io::Result<ExitStatus> {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    child.kill()?;
    child.wait()
}
