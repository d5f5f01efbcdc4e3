//! The order in which a plan solves its rows.
//!
//! A row's level is one more than the highest among the rows that it needs, so the rows of one level are independent.
//!
//! Threads share the levels that outweigh the wait for each other. To save waits, a row that only its neighbours hold back,
//! like the later unknowns of a mesh node, joins their level, in a chain for one thread.

use crate::cpu::apply::sliced::{Builder, Columns, ROW_COST};
use crate::cpu::check::Checked;
use crate::cpu::shares::threads_for;
use crate::cpu::sources::SourcedRows;
use invar_base::{Result, try_filled, try_vec};
use invar_host::shares::{boundary, lengths_to_starts};

/// One thread counts levels within windows of rows of about this cost, so that x and y are read nearly in order.
const WINDOW: usize = 1 << 16;
/// What it costs, in entries, for threads to wait for each other.
const STAGE_COST: usize = 2000;
const LONGEST_CHAIN: usize = 6;
/// Threads must promise to be this much faster than one.
const LEAST_GAIN: f64 = 1.5;

pub struct Sharing {
    /// The threads that the plan was made for.
    pub parts: usize,
    /// The slot of each row.
    pub slots: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Level {
    /// Where its rows end among those of all levels.
    end: usize,
    cost: usize,
}

/// The rows by level, and in each level by number.
struct Levels {
    rows: Vec<u32>,
    levels: Vec<Level>,
    /// The place of each row in its chain.
    links: Vec<u8>,
}

impl Levels {
    /// Every level of a window is above those of the windows before it.
    fn new(strict: &Checked, lower: bool, window: usize, longest_chain: usize) -> Result<Self> {
        let len = strict.rows;
        let mut level_of = try_filled(0u32, len)?;
        let mut levels = try_vec::<Level>(len)?;
        let mut links = try_filled(0u8, len)?;
        let mut floor = 0;
        let mut spent = 0;
        // The rows of the chain that the last row is in, and their level.
        let mut chain = 0;
        let mut chain_level = 0;
        for row in (0..len).map(|step| if lower { step } else { len - 1 - step }) {
            let mut level = floor;
            let mut follows = false;
            let mut cost = ROW_COST;
            for needed in strict.columns_of(row).map(|column| column as usize) {
                if needed.abs_diff(row) <= chain {
                    follows = true;
                } else {
                    level = level.max(level_of[needed] as usize + 1);
                }
                cost += 1;
            }
            let joins_chain = follows && level <= chain_level && chain < longest_chain;
            chain = if joins_chain { chain + 1 } else { 1 };
            if joins_chain {
                level = chain_level;
            } else if follows {
                level = level.max(chain_level + 1);
            }
            links[row] = chain as u8 - 1;
            chain_level = level;
            if level == levels.len() {
                levels.push(Level::default());
            }
            level_of[row] = level as u32;
            // Each end holds its level's length, then its start, and its end only once the rows are placed.
            levels[level].end += 1;
            levels[level].cost += cost;
            spent += cost;
            if spent >= window {
                floor = levels.len();
                spent = 0;
            }
        }
        lengths_to_starts(levels.iter_mut().map(|level| &mut level.end));
        let mut rows = try_filled(0, len)?;
        for (row, &level) in (0..).zip(&level_of) {
            rows[levels[level as usize].end] = row;
            levels[level as usize].end += 1;
        }
        Ok(Self { rows, levels, links })
    }

    /// Gives the builder whole chains of one level: the first row of each, then the second, and so on.
    ///
    /// # Safety
    /// The builder's matrix has these rows, which ascend and have not been given before.
    unsafe fn append(&self, builder: &mut Builder, rows: &[u32]) -> Result<()> {
        let mut group = try_vec(rows.len())?;
        for link in 0..=rows.iter().map(|&row| self.links[row as usize]).max().unwrap_or(0) {
            group.clear();
            group.extend(rows.iter().filter(|&&row| self.links[row as usize] == link));
            // SAFETY: the rows are the builder's matrix's, and each link's ascend.
            unsafe { builder.group(group.iter().copied())? };
        }
        Ok(())
    }

    fn iter(&self) -> impl Iterator<Item = (&[u32], usize)> {
        let starts = [0].into_iter().chain(self.levels.iter().map(|level| level.end));
        starts.zip(&self.levels).map(|(start, &Level { end, cost })| (&self.rows[start..end], cost))
    }

    /// The time that `parts` threads would take, in entries.
    fn shared_cost(&self, parts: usize) -> usize {
        let level = |&Level { cost, .. }| cost.min(cost / parts + STAGE_COST);
        self.levels.iter().map(level).sum::<usize>() + ROW_COST * self.rows.len() / parts + 4 * STAGE_COST
    }
}

/// Puts the rows of a strict triangle in the order in which they are solved, for several threads if that pays.
pub fn schedule(rows: SourcedRows<'_>, lower: bool) -> Result<(Builder<'_>, Option<Sharing>)> {
    let strict = rows.pattern;
    let cost = strict.len + ROW_COST * strict.rows;
    let parts = threads_for(cost)?;
    if parts > 1 {
        let whole = Levels::new(strict, lower, usize::MAX, LONGEST_CHAIN)?;
        if LEAST_GAIN * whole.shared_cost(parts) as f64 <= cost as f64 {
            // SAFETY: these are the matrix's levels.
            return unsafe { schedule_shared(rows, lower, &whole, parts) };
        }
    }
    let mut builder = Builder::new(rows, Columns::Shared)?;
    for (rows, _) in Levels::new(strict, lower, WINDOW, 1)?.iter() {
        // SAFETY: each row is in one level, and each level's rows ascend.
        unsafe { builder.group(rows.iter().copied()) }?;
    }
    builder.end_chunk().map(|()| (builder, None))
}

/// A stage is one level that the parts share, or a series of levels for the first part alone.
///
/// # Safety
/// The levels are the matrix's.
unsafe fn schedule_shared<'a>(
    source: SourcedRows<'a>,
    lower: bool,
    whole: &Levels,
    parts: usize,
) -> Result<(Builder<'a>, Option<Sharing>)> {
    let strict = source.pattern;
    let mut builder = Builder::new(source, Columns::Apart)?;
    let is_shared = |cost: usize| cost / parts + STAGE_COST < cost;
    let mut levels = whole.iter().peekable();
    // SAFETY: each row is in one level, and is given to the builder once.
    unsafe {
        while let Some((mut rows, cost)) = levels.next() {
            if !is_shared(cost) {
                whole.append(&mut builder, rows)?;
                if levels.peek().is_none_or(|&(_, next_cost)| is_shared(next_cost)) {
                    (0..parts).try_for_each(|_| builder.end_chunk())?;
                }
                continue;
            }
            let mut spent = 0;
            for part in 1..=parts {
                let mut taken = 0;
                // A chain runs towards higher rows in a lower triangle, and towards lower ones in an upper.
                let later_of_neighbours = |cut: usize| rows[if lower { cut } else { cut - 1 }] as usize;
                let splits_chain =
                    |cut: usize| 0 < cut && cut < rows.len() && whole.links[later_of_neighbours(cut)] != 0;
                while spent < boundary(cost, part, parts) || splits_chain(taken) {
                    spent += strict.row(rows[taken] as usize).count() + ROW_COST;
                    taken += 1;
                }
                whole.append(&mut builder, &rows[..taken])?;
                builder.end_chunk()?;
                rows = &rows[taken..];
            }
        }
    }
    let mut slots = try_filled(0, strict.rows)?;
    (0..).zip(&builder.rows).for_each(|(slot, &row)| slots[row as usize] = slot);
    Ok((builder, Some(Sharing { parts, slots })))
}
