//! Runs a program from inside someone else's process.
//!
//! `std::process::Command` cannot close the application's descriptors without `fork`, which is unsafe under MPI.

use std::ffi::{CString, OsStr, c_char, c_int};
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::ptr::null_mut;

/// Runs `program` to its end, with its output in the file `log`. It gets none of the application's descriptors, signal
/// settings or preloaded libraries.
pub fn run(program: &Path, arguments: &[&OsStr], log: &Path) -> io::Result<()> {
    let words = [program.as_os_str()].into_iter().chain(arguments.iter().copied());
    let words = words.map(|word| CString::new(word.as_bytes())).collect::<Result<Vec<_>, _>>()?;
    let variables = std::env::vars_os()
        .filter(|(name, _)| name != "LD_PRELOAD")
        .map(|(name, value)| CString::new([name.as_bytes(), b"=", value.as_bytes()].concat()))
        .collect::<Result<Vec<_>, _>>()?;
    let child = spawn(&words, &variables, &CString::new(log.as_os_str().as_bytes())?)?;

    // If the application reaps the child, or ignores SIGCHLD, this fails once the child has ended.
    // SAFETY: the status may be null.
    while unsafe { libc::waitpid(child, null_mut(), 0) } < 0
        && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
    {}
    Ok(())
}

fn null_terminated(texts: &[CString]) -> Vec<*mut c_char> {
    texts.iter().map(|text| text.as_ptr().cast_mut()).chain([null_mut()]).collect()
}

/// The descriptors after the standard three.
fn open_descriptors() -> io::Result<Vec<c_int>> {
    let numbers =
        std::fs::read_dir("/proc/self/fd")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    Ok(numbers.filter(|&descriptor| descriptor > libc::STDERR_FILENO).collect())
}

fn spawn(words: &[CString], variables: &[CString], log: &CString) -> io::Result<libc::pid_t> {
    let (descriptors, argv, environment) = (open_descriptors()?, null_terminated(words), null_terminated(variables));
    let (mut actions, mut attributes, mut signals) =
        (MaybeUninit::uninit(), MaybeUninit::uninit(), MaybeUninit::uninit());
    let (actions, attributes, signals) = (actions.as_mut_ptr(), attributes.as_mut_ptr(), signals.as_mut_ptr());
    let mut child = 0;
    // SAFETY: each structure is initialised before its use and destroyed after it, and both lists end in a null pointer.
    let error = unsafe {
        libc::posix_spawn_file_actions_init(actions);
        // Closing one that another thread has closed since is no error.
        for descriptor in descriptors {
            libc::posix_spawn_file_actions_addclose(actions, descriptor);
        }
        libc::posix_spawn_file_actions_addopen(actions, libc::STDIN_FILENO, c"/dev/null".as_ptr(), libc::O_RDONLY, 0);
        let create = libc::O_WRONLY | libc::O_CREAT;
        libc::posix_spawn_file_actions_addopen(actions, libc::STDOUT_FILENO, log.as_ptr(), create, 0o600);
        libc::posix_spawn_file_actions_adddup2(actions, libc::STDOUT_FILENO, libc::STDERR_FILENO);

        libc::posix_spawnattr_init(attributes);
        libc::sigemptyset(signals);
        libc::posix_spawnattr_setsigmask(attributes, signals);
        libc::sigfillset(signals);
        libc::posix_spawnattr_setsigdefault(attributes, signals);
        libc::posix_spawnattr_setflags(attributes, (libc::POSIX_SPAWN_SETSIGMASK | libc::POSIX_SPAWN_SETSIGDEF) as _);

        let error = libc::posix_spawn(&mut child, argv[0], actions, attributes, argv.as_ptr(), environment.as_ptr());
        libc::posix_spawnattr_destroy(attributes);
        libc::posix_spawn_file_actions_destroy(actions);
        error
    };
    if error == 0 { Ok(child) } else { Err(io::Error::from_raw_os_error(error)) }
}
