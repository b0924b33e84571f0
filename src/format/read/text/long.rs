//! The fast paths through a long list that has nothing but plain numbers. Each gives up on any other
//! text, which the general path then reads.

/// The length of some whole pairs, as in `,[1,3],[2,0]`, that start these bytes. It is 0 if anything
/// else is among them.
pub fn pairs_length(bytes: &[u8]) -> usize {
    let Some(chunk) = bytes.first_chunk::<1025>() else { return 0 };
    let Some(last) = chunk[..1024].iter().rposition(|&byte| byte == b']') else { return 0 };
    // Without an early exit, the loop is vectorized.
    let (mut is_plain, mut depth) = (true, 0_i8);
    for (&byte, &next) in chunk[..=last].iter().zip(&chunk[1..]) {
        let (opens, closes) = (byte == b'[', byte == b']');
        let is_inside = byte.is_ascii_digit() | (byte == b',') | (byte == b' ');
        is_plain &= is_inside | opens | closes & (next != b']');
        depth = depth.wrapping_add(i8::from(opens) - i8::from(closes));
    }
    if is_plain && depth == 0 { last + 1 } else { 0 }
}

/// The numbers of a text that has these `joints` between them in turn, each perhaps with a space.
pub fn numbers<const PERIOD: usize>(
    mut text: &[u8],
    joints: [&[u8]; PERIOD],
) -> Option<Vec<[i32; PERIOD]>> {
    let mut groups = Vec::new();
    loop {
        let mut group = [0; PERIOD];
        for (index, joint) in joints.into_iter().enumerate() {
            let (value, length) = number(text)?;
            (group[index], text) = (value, &text[length..]);
            if text.is_empty() {
                groups.push(group);
                return (index + 1 == PERIOD).then_some(groups);
            }
            for mark in joint {
                text = text.split_first().filter(|(first, _)| *first == mark)?.1;
                text = if *mark == b',' { text.strip_prefix(b" ").unwrap_or(text) } else { text };
            }
        }
        groups.push(group);
    }
}

/// The value and the length of a number of up to nine digits. The first eight are read at once.
#[inline]
fn number(text: &[u8]) -> Option<(i32, usize)> {
    let word = text
        .first_chunk()
        .copied()
        .unwrap_or_else(|| std::array::from_fn(|index| text.get(index).copied().unwrap_or(0)));
    let digits = u64::from_le_bytes(word) ^ 0x3030_3030_3030_3030;
    // A byte is a digit if it is now below 10, so that adding 118 leaves its high bit clear.
    let others = (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    let length = others.trailing_zeros() / 8;
    // Neighbors are joined into numbers of two digits, then of four, then of eight.
    let mut value = digits.checked_shl(64 - 8 * length)?;
    value = (value.wrapping_mul(10) + (value >> 8)) & 0x00FF_00FF_00FF_00FF;
    value = (value.wrapping_mul(100) + (value >> 16)) & 0x0000_FFFF_0000_FFFF;
    value = (value.wrapping_mul(10_000) + (value >> 32)) & 0xFFFF_FFFF;
    match text.get(length as usize) {
        Some(&ninth @ b'0'..=b'9') => Some((10 * value as i32 + i32::from(ninth - b'0'), 9)),
        _ => Some((value as i32, length as usize)),
    }
}

#[cfg(test)]
#[test]
fn numbers_of_every_length_agree_with_the_general_path() {
    let values = Vec::from_iter((0..18).map(|place| 987_654_321 / 10_i32.pow(place % 10)));
    let pairs = Vec::from_iter(values.chunks(2).map(|it| format!("{}, {}", it[0], it[1])));
    let text = pairs.join("],[");
    let general = Vec::from_iter(super::numbers(&text).iter().map(|it| it.value));
    assert_eq!(numbers(text.as_bytes(), [b",", b"],["]).map(Vec::into_flattened), Some(general));
    for text in ["1,2,", "1,,2", "1,-2", "1234567890,1", "1.5,2", "1,٢"] {
        assert_eq!(numbers(text.as_bytes(), [b","]), None, "{text}");
    }
}
