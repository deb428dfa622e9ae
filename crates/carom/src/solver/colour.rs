//! Colouring contacts so that those of one colour share no dynamic body and can be solved at once.

pub(super) const COLOURS: usize = 64;

/// For the contacts of a body that has used up every colour. They are solved one at a time, first.
pub(super) const OVERFLOW: u8 = 0;

/// The colours that a body's contacts have taken.
#[derive(Clone, Copy, Default)]
pub(super) struct Palette(u64);

impl Palette {
    pub fn is_used(self) -> bool {
        self.0 != 0
    }
}

/// Takes a colour for a contact whose second body is dynamic.
#[inline]
pub(super) fn take(palettes: &mut [Palette], [a, b]: [u32; 2], both_dynamic: bool) -> u8 {
    let (a, b) = (a as usize, b as usize);
    let free = !(1 << OVERFLOW | palettes[b].0 | if both_dynamic { palettes[a].0 } else { 0 });
    // Walls and floors come last in a sweep, so that they have the last word.
    let colour = match free {
        0 => OVERFLOW.into(),
        _ if both_dynamic => free.trailing_zeros(),
        _ => free.ilog2(),
    };
    palettes[b].0 |= 1 << colour;
    if both_dynamic {
        palettes[a].0 |= 1 << colour;
    }
    colour as u8
}
