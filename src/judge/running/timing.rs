//! Telling a slow program from a busy machine.
//!
//! What counts is processor time. The clock on the wall only stops a program that uses none.

use std::time::{Duration, Instant};

use super::process::{Ending, HAS_LIVE_USAGE, Limits, ProcessResult};

/// Calls `attempt` with more and more time on the clock, until its result says something.
pub(super) fn timed<E>(
    limits: Limits,
    attempt: impl FnMut(Limits) -> Result<ProcessResult, E>,
) -> Result<ProcessResult, E> {
    // Where processor time is known only afterwards, the clock has to stand in for it.
    let first = if HAS_LIVE_USAGE {
        limits.wall
    } else {
        limits.cpu.mul_f64(1.25)
    };
    timed_from(first, limits, attempt)
}

fn timed_from<E>(
    mut wall: Duration,
    limits: Limits,
    mut attempt: impl FnMut(Limits) -> Result<ProcessResult, E>,
) -> Result<ProcessResult, E> {
    let mut cpu_before = Duration::ZERO;
    loop {
        let run = attempt(Limits { wall, ..limits })?;
        if run.ending != Ending::OutOfTime || run.cpu >= limits.cpu {
            return Ok(run);
        }
        // Given longer, a program that is kept waiting for a processor does more. A sleeper does not.
        let is_working = run.cpu > cpu_before.mul_f64(1.3) && run.cpu * 50 > wall;
        if is_working {
            wall *= 2;
        } else if wall < limits.wall {
            wall = limits.wall;
        } else {
            return Ok(run);
        }
        cpu_before = run.cpu;
    }
}

/// Whether a run that ended was over `limit` by sleeping, with `share` of a processor to be had.
pub(super) fn slept_past_limit(
    run: &ProcessResult,
    limit: Duration,
    share: impl FnOnce() -> f64,
) -> bool {
    // The share is a rough measure, so the program's own work is allowed for several times over.
    run.wall > limit && run.wall.mul_f64(share()) > limit + run.cpu * 4
}

/// Measures how much of a processor a busy thread gets at present, from 0 to 1.
pub(super) fn processor_share() -> f64 {
    const INTERRUPTION: Duration = Duration::from_micros(200);
    let began = Instant::now();
    let mut last = began;
    let mut ran = Duration::ZERO;
    while last - began < Duration::from_millis(300) {
        let now = Instant::now();
        if now - last < INTERRUPTION {
            ran += now - last;
        }
        last = now;
    }
    ran.div_duration_f64(last - began)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: Limits = Limits {
        cpu: Duration::from_secs(2),
        wall: Duration::from_secs(10),
    };

    fn finished(ending: Ending, cpu: f64, wall: f64) -> ProcessResult {
        ProcessResult {
            ending,
            cpu: Duration::from_secs_f64(cpu),
            wall: Duration::from_secs_f64(wall),
            stdout: String::new(),
            stderr: String::new(),
        }
    }

    /// Returns the last run of a program that does `work` and then ends or sleeps, and the total time.
    fn simulate(first: f64, share: f64, work: f64, ends: bool) -> (ProcessResult, f64) {
        let mut total = 0.0;
        let run = timed_from(Duration::from_secs_f64(first), LIMITS, |limits| {
            let wall = limits.wall.as_secs_f64();
            total += wall;
            Ok::<_, ()>(if ends && wall * share >= work {
                finished(Ending::Exited(Default::default()), work, work / share)
            } else {
                finished(Ending::OutOfTime, work.min(wall * share), wall)
            })
        });
        (run.unwrap(), total)
    }

    #[test]
    fn a_program_within_its_limit_gets_to_finish_on_a_busy_machine() {
        for first in [2.5, 10.0] {
            for share in [1.0, 0.5, 0.1, 0.025] {
                let (run, _) = simulate(first, share, 1.9, true);
                assert!(matches!(run.ending, Ending::Exited(_)), "{share}");
                assert!(!slept_past_limit(&run, LIMITS.cpu, || (share * 3.0).min(1.0)));
            }
        }
    }

    #[test]
    fn an_endless_program_is_stopped_once_it_has_had_its_time() {
        assert_eq!(simulate(2.5, 1.0, f64::MAX, false).1, 2.5);
        assert!(simulate(2.5, 0.2, f64::MAX, false).0.cpu >= LIMITS.cpu);
    }

    #[test]
    fn a_sleeping_program_is_stopped_by_the_clock() {
        for work in [0.0, 0.1, 1.0] {
            let (run, total) = simulate(2.5, 1.0, work, false);
            assert!(run.wall >= LIMITS.wall && total < 20.0, "{work}: {total}");
        }
    }

    #[test]
    fn a_long_run_that_did_nothing_is_late_only_if_the_machine_was_free() {
        let run = finished(Ending::Exited(Default::default()), 0.01, 3.0);
        assert!(slept_past_limit(&run, LIMITS.cpu, || 0.95));
        assert!(!slept_past_limit(&run, LIMITS.cpu, || 0.3));
    }
}
