//! The memory that a call's work uses, and who owns it once the call has returned.

use super::pool::LastUse;
use super::{Block, Lane};
use invar_base::{Addr, Result};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// The pool takes each block back at once, with the fence after which it is free.
    Pool,
    /// The graph that the stream is being captured into keeps the blocks for as long as it lives. It may run at any later
    /// time, and beside any other work.
    Graph,
}

pub(super) struct Temporaries {
    pub owner: Owner,
    blocks: Vec<Block>,
    /// The lane's lasting blocks that the call uses, of which a graph needs a share.
    lasting: Vec<Arc<Block>>,
}

impl Temporaries {
    pub fn new(owner: Owner) -> Self {
        Self { owner, blocks: Vec::new(), lasting: Vec::new() }
    }

    pub fn keep(&mut self, block: Block) -> Addr {
        let addr = block.addr();
        self.blocks.push(block);
        addr
    }

    pub fn share(&mut self, lasting: &Arc<Block>) {
        if self.owner == Owner::Graph {
            self.lasting.push(Arc::clone(lasting));
        }
    }

    pub fn count(&self) -> usize {
        self.blocks.len()
    }

    /// Gives all but the first `kept` to their owner. The work that has been issued on `lane` may use them.
    #[inline]
    pub fn hand_over(&mut self, lane: &Lane, kept: usize) -> Result<()> {
        match self.owner {
            Owner::Pool if self.blocks.len() <= kept => Ok(()),
            Owner::Pool => self.hand_to_pool(lane, kept),
            Owner::Graph => self.hand_to_graph(lane, kept),
        }
    }

    fn hand_to_pool(&mut self, lane: &Lane, kept: usize) -> Result<()> {
        let fence = lane.fence_or_wait();
        let blocks = self.blocks.drain(kept..);
        let last_use = LastUse { lane: lane.id, fence: fence? };
        blocks.for_each(|mut block| block.set_last_use(last_use.clone()));
        Ok(())
    }

    #[cold]
    fn hand_to_graph(&mut self, lane: &Lane, kept: usize) -> Result<()> {
        let mut blocks = std::mem::take(&mut self.lasting);
        blocks.extend(self.blocks.drain(kept..).map(Arc::new));
        if blocks.is_empty() { Ok(()) } else { lane.stream.give_to_graph(Box::new(blocks)) }
    }
}
