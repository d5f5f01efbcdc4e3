//! How much memory the process could still fill. Linux grants mappings beyond that, and kills whoever touches them.

use std::fs::read_to_string;
use std::path::Path;

/// The bytes that are free or reclaimable, within the limits of the process's control groups.
pub fn available_bytes() -> usize {
    [of_machine(), of_control_groups()].into_iter().flatten().min().unwrap_or(usize::MAX)
}

fn of_machine() -> Option<usize> {
    let text = read_to_string("/proc/meminfo").ok()?;
    let kibibytes = |name| {
        let figure = text.lines().find_map(|line| line.strip_prefix(name))?;
        figure.trim().trim_end_matches(" kB").parse::<usize>().ok()
    };
    Some((kibibytes("MemAvailable:")? + kibibytes("SwapFree:")?) << 10)
}

/// The lowest limit on the process's group or on one above it, in either version of the interface.
fn of_control_groups() -> Option<usize> {
    let lowest_limit = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (mount, file) = match controllers {
            "" => ("/sys/fs/cgroup", "memory.max"),
            "memory" => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => return None,
        };
        let limit = |group| read_to_string(Path::new(mount).join(group).join(file)).ok()?.trim().parse().ok();
        Path::new(group).ancestors().filter_map(limit).min()
    };
    read_to_string("/proc/self/cgroup").ok()?.lines().filter_map(lowest_limit).min()
}
