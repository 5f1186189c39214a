//! The stack of functions that are running, and what a `yield` or a `return` does for each.

use parlour_words::msg;

use super::frame::{Frame, Role};
use super::heap::{Object, View};
use super::{Machine, Result};
use crate::code::{Address, Instruction, Program, REGISTERS};
use crate::word::{ObjectId, Word};

impl Machine {
    #[inline]
    pub(super) fn frame(&self) -> Frame {
        *self.frames.last().expect("an instruction runs in a frame")
    }

    #[inline]
    pub(super) fn frame_mut(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("an instruction runs in a frame")
    }

    /// The end of the stack's part that is in use.
    #[inline]
    pub(super) fn top(&self) -> usize {
        self.frames.last().map_or(0, |frame| frame.end as usize)
    }

    /// Makes sure that any register of a frame at `base` is on the stack.
    #[inline]
    pub(super) fn reserve_frame(&mut self, base: usize) -> Result<()> {
        if self.stack.len() < base + REGISTERS {
            let length = base + 16 * REGISTERS;
            u32::try_from(length).map_err(|_| self.out_of_memory())?;
            self.stack.resize(length, Word::UNBOUND);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn push_frame(&mut self, next: Address, base: usize, size: usize, role: Role) {
        self.frames.push(Frame { next, base: base as u32, end: (base + size) as u32, role });
        self.base = base;
    }

    #[inline]
    pub(super) fn pop_frame(&mut self) -> Frame {
        let frame = self.frames.pop().expect("an instruction runs in a frame");
        self.base = self.frames.last().map_or(0, |below| below.base as usize);
        frame
    }

    /// Lets a generator go on, unless it has ended.
    pub(super) fn resume(&mut self, id: ObjectId, role: Role) -> Result<()> {
        let base = self.top();
        self.reserve_frame(base)?;
        let generator = self.heap.generator_mut(id);
        let (next, size) = (generator.next, generator.registers.len());
        if generator.is_running {
            return Err(msg!(rule_generator_running));
        } else if size > 0 {
            generator.is_running = true;
            self.stack[base..][..size].copy_from_slice(&generator.registers);
            self.push_frame(next, base, size, role);
        }
        Ok(())
    }

    /// Adds the items of anything that has them to a list. A generator has only been started when this returns.
    pub(super) fn extend(&mut self, list: Word, more: Word) -> Result<()> {
        if let (View::Generator(generator), Some(list)) = (self.heap.view(more), list.as_object()) {
            return self.resume(generator, Role::Collecting { generator, list });
        }
        let items = self.copy_items(more)?;
        self.heap.bytes += size_of_val(&items[..]);
        self.heap.list_mut(list).expect("only lists are extended").extend_from_slice(&items);
        Ok(())
    }

    pub(super) fn append(&mut self, list: Word, item: Word) {
        self.heap.bytes += size_of::<Word>();
        self.heap.list_mut(list).expect("only lists are appended to").push(item);
    }

    pub(super) fn yield_item(&mut self, program: &Program, item: Word) -> Result<()> {
        match self.frame().role {
            Role::Solving { question } => self.weigh_yielded(program, question, item)?,
            Role::Collecting { list, .. } => self.append(Word::object(list), item),
            Role::Resumed { generator: id } => {
                if self.heap.generator_mut(id).part != Word::NONE {
                    // An option is checked while the line that yields it is still known.
                    self.points_and_position(item)?;
                }
                let frame = self.pop_frame();
                let generator = self.heap.generator_mut(id);
                generator
                    .registers
                    .copy_from_slice(&self.stack[frame.base as usize..frame.end as usize]);
                (generator.next, generator.is_running) = (frame.next, false);
                let Instruction::NextItem { to, body, .. } = program.code[self.frame().last_run()]
                else {
                    unreachable!("only a loop resumes a generator for one item")
                };
                self.set(to, item);
                self.frame_mut().next = body;
            }
            Role::Called { .. } | Role::Entry => {
                unreachable!("a function that yields is a generator")
            }
        }
        Ok(())
    }

    pub(super) fn return_value(&mut self, value: Word) -> Result<()> {
        match self.frame().role {
            Role::Called { to } => {
                self.pop_frame();
                self.set(to, value);
            }
            Role::Entry => {
                self.pop_frame();
                self.returned = value;
            }
            Role::Resumed { .. } | Role::Collecting { .. } => self.abandon_frame(),
            Role::Solving { question } => self.conclude(question)?,
        }
        Ok(())
    }

    /// Takes the last frame off, so that its generator has ended or its part is unsolved.
    pub(super) fn abandon_frame(&mut self) {
        let frame = self.pop_frame();
        match frame.role {
            Role::Resumed { generator } | Role::Collecting { generator, .. } => {
                let generator = self.heap.generator_mut(generator);
                (generator.registers, generator.is_running) = (Vec::new(), false);
            }
            Role::Solving { question } => self.forget_part(frame, question),
            Role::Called { .. } | Role::Entry => {}
        }
    }

    /// The position whose options were being listed, in words.
    pub(super) fn position_under_way(&mut self) -> Option<String> {
        let (index, position) =
            self.frames.iter().enumerate().rev().find_map(|(index, frame)| match frame.role {
                Role::Solving { .. } => Some((index, None)),
                Role::Resumed { generator } | Role::Collecting { generator, .. } => {
                    match self.heap.object(Word::object(generator))? {
                        Object::Generator(running) if running.part != Word::NONE => {
                            Some((index, Some(running.part)))
                        }
                        _ => None,
                    }
                }
                _ => None,
            })?;
        Some(match position {
            Some(position) => self.describe(position),
            None => self.describe_part(&self.part_of(self.frames[index])),
        })
    }
}
