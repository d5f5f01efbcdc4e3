//! Encodes the few x86-64 instructions that a generated kernel has. Vector instructions take the VEX form for AVX2, and the
//! EVEX form for AVX-512.

use std::ops::Range;

/// A general register. Only those that a function may change are named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum General {
    Rax = 0,
    Rcx = 1,
    Rdx = 2,
    Rsi = 6,
    Rdi = 7,
    R8 = 8,
    R9 = 9,
    R10 = 10,
    R11 = 11,
}

#[derive(Clone, Copy)]
pub struct Address {
    pub base: General,
    pub offset: i32,
}

/// The operand of a vector instruction that may be in memory.
#[derive(Clone, Copy)]
pub enum Source {
    Register(u8),
    Memory(Address),
    /// One element for all lanes. Only AVX-512 has it.
    Broadcast(Address),
}

/// The lanes that an instruction works on.
#[derive(Clone, Copy)]
pub struct Lanes {
    /// 16, 32 or 64.
    pub bytes: usize,
    /// Only AVX-512 has masks.
    pub mask: Mask,
}

/// The mask register that an instruction keeps to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mask {
    None = 0,
    /// Some of the first lanes.
    First = 1,
    /// As many of the last.
    Last = 2,
}

impl Lanes {
    pub const fn all(bytes: usize) -> Self {
        Self { bytes, mask: Mask::None }
    }
}

#[derive(Clone, Copy)]
pub enum Arithmetic {
    /// `target = first + second`
    Add,
    /// `target = first * second`
    Multiply,
    /// `target += first * second`
    AddProduct,
    /// `target = target * first + second`
    ScaleAndAdd,
}

/// The legacy prefix that an opcode implies.
#[derive(Clone, Copy)]
enum Prefix {
    None = 0,
    X66 = 1,
    XF3 = 2,
    XF2 = 3,
}

#[derive(Clone, Copy)]
enum Map {
    X0F = 1,
    X0F38 = 2,
    X0F3A = 3,
}

#[derive(Clone, Copy)]
struct Opcode {
    prefix: Prefix,
    map: Map,
    /// The W bit.
    wide: bool,
    byte: u8,
    /// The bytes that it reads or writes in memory, unless that is a whole register.
    moves: Option<usize>,
    /// Whether the lanes outside a mask are cleared, and not kept.
    clears: bool,
    /// Whether it has only the VEX form.
    is_older: bool,
}

impl Opcode {
    const fn new(prefix: Prefix, map: Map, wide: bool, byte: u8) -> Self {
        Self { prefix, map, wide, byte, moves: None, clears: false, is_older: false }
    }
}

/// What an instruction with only two operands has in place of the third.
const UNUSED: u8 = 0;

pub struct Assembler {
    pub code: Vec<u8>,
    has_avx512: bool,
    is_double: bool,
}

impl Assembler {
    /// `code` is empty, and has room for all the instructions.
    pub fn new(code: Vec<u8>, has_avx512: bool, is_double: bool) -> Self {
        Self { code, has_avx512, is_double }
    }

    /// The bytes that name a register and an address. A short offset counts in units of `scale`.
    fn register_and_address(&mut self, register: u8, Address { base, offset }: Address, scale: usize) {
        // No base is one of those that need a further byte, or that cannot do without an offset.
        let registers = (register & 7) << 3 | base as u8 & 7;
        let scale = scale as i32;
        match i8::try_from(offset / scale) {
            _ if offset == 0 => self.code.push(registers),
            Ok(short) if offset % scale == 0 => self.code.extend([0x40 | registers, short as u8]),
            _ => {
                self.code.push(0x80 | registers);
                self.code.extend(offset.to_le_bytes());
            }
        }
    }

    fn two_registers(&mut self, first: u8, second: u8) {
        self.code.push(0xc0 | (first & 7) << 3 | second & 7);
    }

    fn vector(&mut self, opcode: Opcode, lanes: Lanes, target: u8, first: u8, second: Source) {
        let last = match second {
            Source::Register(register) => register,
            Source::Memory(address) | Source::Broadcast(address) => address.base as u8,
        };
        let is_broadcast = matches!(second, Source::Broadcast(_));
        // The prefixes hold the upper bits of each register's number, inverted.
        let inverted = |register: u8, bit: u8| !register >> bit & 1;
        let upper_bits = inverted(target, 3) << 7 | inverted(last, 4) << 6 | inverted(last, 3) << 5;
        let first_and_prefix = u8::from(opcode.wide) << 7 | (!first & 15) << 3 | opcode.prefix as u8;
        let length = (lanes.bytes / 32) as u8;
        let mut scale = 1;
        if self.has_avx512 && !opcode.is_older {
            let mask = u8::from(opcode.clears && lanes.mask != Mask::None) << 7 | lanes.mask as u8;
            self.code.extend([
                0x62,
                upper_bits | inverted(target, 4) << 4 | opcode.map as u8,
                first_and_prefix | 1 << 2,
                mask | length << 5 | u8::from(is_broadcast) << 4 | inverted(first, 4) << 3,
            ]);
            let element = if self.is_double { 8 } else { 4 };
            scale = if is_broadcast { element } else { opcode.moves.unwrap_or(lanes.bytes) };
        } else {
            assert!(lanes.mask == Mask::None && !is_broadcast && lanes.bytes <= 32 && target.max(first).max(last) < 16);
            self.code.extend([0xc4, upper_bits | opcode.map as u8, first_and_prefix | length << 2]);
        }
        self.code.push(opcode.byte);
        match second {
            Source::Register(register) => self.two_registers(target, register),
            Source::Memory(address) | Source::Broadcast(address) => self.register_and_address(target, address, scale),
        }
    }

    /// An opcode that has a form for each precision.
    fn packed(&self, byte: u8) -> Opcode {
        Opcode::new(if self.is_double { Prefix::X66 } else { Prefix::None }, Map::X0F, self.is_double, byte)
    }

    pub fn compute(&mut self, arithmetic: Arithmetic, lanes: Lanes, target: u8, first: u8, second: Source) {
        let fused = |byte| Opcode::new(Prefix::X66, Map::X0F38, self.is_double, byte);
        let opcode = match arithmetic {
            Arithmetic::Add => self.packed(0x58),
            Arithmetic::Multiply => Opcode { clears: true, ..self.packed(0x59) },
            Arithmetic::AddProduct => fused(0xb8),
            Arithmetic::ScaleAndAdd => fused(0xa8),
        };
        self.vector(opcode, lanes, target, first, second);
    }

    pub fn clear(&mut self, target: u8) {
        let exclusive_or = Opcode::new(Prefix::X66, Map::X0F, false, 0xef);
        self.vector(exclusive_or, Lanes::all(16), target, target, Source::Register(target));
    }

    pub fn load(&mut self, lanes: Lanes, target: u8, from: Address) {
        self.vector(Opcode { clears: true, ..self.packed(0x10) }, lanes, target, UNUSED, Source::Memory(from));
    }

    pub fn store(&mut self, lanes: Lanes, register: u8, to: Address) {
        self.vector(self.packed(0x11), lanes, register, UNUSED, Source::Memory(to));
    }

    /// Fills `width` bytes of the register with copies of 4 or 8 `bytes`.
    pub fn load_copies(&mut self, bytes: usize, width: usize, target: u8, from: Address) {
        let opcode = match (bytes, width) {
            (4, _) => Opcode::new(Prefix::X66, Map::X0F38, false, 0x18),
            (_, 16) => Opcode::new(Prefix::XF2, Map::X0F, self.has_avx512, 0x12),
            _ => Opcode::new(Prefix::X66, Map::X0F38, self.has_avx512, 0x19),
        };
        self.vector(Opcode { moves: Some(bytes), ..opcode }, Lanes::all(width), target, UNUSED, Source::Memory(from));
    }

    /// Stores the register's first 4 or 8 `bytes`.
    pub fn store_first(&mut self, bytes: usize, register: u8, to: Address) {
        let opcode = Opcode::new(if bytes == 4 { Prefix::XF3 } else { Prefix::XF2 }, Map::X0F, bytes == 8, 0x11);
        self.vector(Opcode { moves: Some(bytes), ..opcode }, Lanes::all(16), register, UNUSED, Source::Memory(to));
    }

    /// Gives `target` the 4-byte lanes of `source` that have a bit in `chosen`. Both are among the first 16 registers, and
    /// `width` is at most 32 bytes.
    pub fn blend(&mut self, width: usize, target: u8, source: u8, chosen: u8) {
        let opcode = Opcode { is_older: true, ..Opcode::new(Prefix::X66, Map::X0F3A, false, 0x0c) };
        self.vector(opcode, Lanes::all(width), target, target, Source::Register(source));
        self.code.push(chosen);
    }

    /// Moves the first `count` lanes of a register of `width` bytes to its end. Only AVX-512 has it.
    pub fn rotate(&mut self, width: usize, register: u8, count: u8) {
        let opcode = Opcode::new(Prefix::X66, Map::X0F3A, self.is_double, 0x03);
        self.vector(opcode, Lanes::all(width), register, register, Source::Register(register));
        self.code.push(count);
    }

    /// Makes the mask select these lanes. It changes `Rax`.
    pub fn set_mask(&mut self, mask: Mask, lanes: Range<usize>) {
        self.code.push(0xb8);
        self.code.extend(((1u32 << lanes.end) - (1 << lanes.start)).to_le_bytes());
        self.code.extend([0xc5, 0xf8, 0x92]);
        self.two_registers(mask as u8, General::Rax as u8);
    }

    /// The start of an instruction on 64-bit integers.
    fn integer(&mut self, opcode: &[u8], first: u8, second: General) {
        self.code.push(0x48 | (first >> 3) << 2 | second as u8 >> 3);
        self.code.extend(opcode);
    }

    fn integer_in_memory(&mut self, opcode: u8, target: General, address: Address) {
        self.integer(&[opcode], target as u8, address.base);
        self.register_and_address(target as u8, address, 1);
    }

    /// `first` is a register, or else a part of the opcode.
    fn integer_in_registers(&mut self, opcode: &[u8], first: u8, second: General) {
        self.integer(opcode, first, second);
        self.two_registers(first, second as u8);
    }

    pub fn load_integer(&mut self, target: General, from: Address) {
        self.integer_in_memory(0x8b, target, from);
    }

    pub fn take_address(&mut self, target: General, address: Address) {
        self.integer_in_memory(0x8d, target, address);
    }

    pub fn add(&mut self, target: General, other: General) {
        self.integer_in_registers(&[0x03], target as u8, other);
    }

    pub fn multiply(&mut self, target: General, source: General, factor: i32) {
        self.integer_in_registers(&[0x69], target as u8, source);
        self.code.extend(factor.to_le_bytes());
    }

    /// Copies `source` to `target` if the unsigned number in `tested` is at most `limit`.
    pub fn copy_if_at_most(&mut self, target: General, source: General, tested: General, limit: i32) {
        self.integer_in_registers(&[0x81], 7, tested);
        self.code.extend(limit.to_le_bytes());
        self.integer_in_registers(&[0x0f, 0x46], target as u8, source);
    }

    pub fn prefetch(&mut self, address: Address) {
        self.code.extend([0x40 | address.base as u8 >> 3, 0x0f, 0x18]);
        self.register_and_address(1, address, 1);
    }

    /// Marks the place where an indirect call may land.
    pub fn begin_function(&mut self) {
        self.code.extend([0xf3, 0x0f, 0x1e, 0xfa]);
    }

    /// Clears the vector registers' upper lanes, which would slow down the caller, and returns.
    pub fn end_function(&mut self) {
        self.code.extend([0xc5, 0xf8, 0x77, 0xc3]);
    }

    /// Pads the code to the start of a cache line, and returns that place.
    pub fn begin_loop(&mut self) -> usize {
        const NO_OPERATION: u8 = 0x90;
        self.code.resize(self.code.len().next_multiple_of(64), NO_OPERATION);
        self.code.len()
    }

    /// Subtracts 1 from the counter, and goes back to `start` unless that leaves 0.
    pub fn end_loop(&mut self, counter: General, start: usize) {
        self.integer_in_registers(&[0xff], 1, counter);
        self.code.extend([0x0f, 0x85]);
        let next = self.code.len() + size_of::<i32>();
        self.code.extend((start as i32 - next as i32).to_le_bytes());
    }
}
