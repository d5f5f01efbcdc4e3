use super::system::FloatControl;
use super::*;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

fn runs_each_task_once(max_threads: usize, tasks: usize) -> bool {
    let runs: Vec<_> = (0..tasks).map(|_| AtomicUsize::new(0)).collect();
    let busy: Vec<_> = (0..max_threads.min(tasks)).map(|_| AtomicBool::new(false)).collect();
    for_each(max_threads, tasks, |worker, index| {
        assert!(!busy[worker].swap(true, Relaxed));
        runs[index].fetch_add(1, Relaxed);
        busy[worker].store(false, Relaxed);
    });
    runs.iter().all(|count| count.load(Relaxed) == 1)
}

/// Runs jobs until a pool thread has called `body`. Other tests may hold the pool for a while.
fn on_a_worker(body: impl Fn() + Sync) {
    let done = AtomicBool::new(false);
    while !done.load(Relaxed) {
        for_each(3, 6, |worker, _| {
            std::thread::sleep(Duration::from_millis(1));
            if worker > 0 {
                done.store(true, Relaxed);
                body();
            }
        });
    }
}

#[test]
fn many_callers_at_once_each_get_all_their_tasks_run() {
    std::thread::scope(|scope| {
        for max_threads in 1..=7 {
            scope.spawn(move || (0..300).for_each(|tasks| assert!(runs_each_task_once(max_threads, tasks))));
        }
    });
}

#[test]
fn a_nested_job_is_serial() {
    on_a_worker(|| {
        assert_eq!(threads().unwrap(), 1);
        for_each(4, 8, |worker, _| assert_eq!(worker, 0));
    });
}

#[test]
fn a_panic_reaches_the_caller_and_the_pool_lives_on() {
    let planted = || std::panic::resume_unwind(Box::new(invar_base::Error::null("planted")));
    let error = invar_base::boundary::catch_panic(|| on_a_worker(planted)).unwrap_err();
    assert_eq!(error.argument_name(), Some("planted"));
    on_a_worker(|| {});
    assert!(runs_each_task_once(3, 100));
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn workers_take_the_callers_rounding_mode() {
    const TOWARD_ZERO: u32 = if cfg!(target_arch = "x86_64") { 3 << 13 } else { 3 << 22 };
    let usual = FloatControl::get();
    for control in [usual, FloatControl(usual.0 | TOWARD_ZERO), usual] {
        control.set();
        on_a_worker(|| assert_eq!(FloatControl::get(), control));
    }
}

#[test]
fn the_child_of_a_fork_gets_workers_of_its_own() {
    // The shared library does this when it is loaded.
    fork::register_handlers();
    on_a_worker(|| {});
    let mut status = -1;
    // SAFETY: the child uses only the pool and the allocator, which both survive a fork, and leaves by `_exit`.
    unsafe {
        let child = libc::fork();
        if child == 0 {
            libc::alarm(20);
            on_a_worker(|| {});
            libc::_exit(i32::from(!runs_each_task_once(3, 100)));
        }
        assert_eq!(libc::waitpid(child, &raw mut status, 0), child);
    }
    assert_eq!(status, 0);
    on_a_worker(|| {});
}
