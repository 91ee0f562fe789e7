//! A TrueType font whose every character is a filled square.

fn words(values: &[i32]) -> Vec<u8> {
    values
        .iter()
        .flat_map(|&it| (it as u16).to_be_bytes())
        .collect()
}

fn longs(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|it| it.to_be_bytes()).collect()
}

/// At a size of 10, a character is 8 pixels square and takes 10.
pub fn squares(characters: &str) -> Vec<u8> {
    let mut codes: Vec<_> = characters.chars().map(u32::from).collect();
    codes.sort_unstable();
    codes.dedup();
    let count = codes.len() as u32;
    // One subtable of format 12, which leads every character to glyph 1.
    let mut cmap = words(&[0, 1, 3, 10, 0, 12, 12, 0]);
    cmap.extend(longs(&[16 + 12 * count, 0, count]));
    cmap.extend(codes.iter().flat_map(|&code| longs(&[code, code, 1])));
    // The bounds, one contour of four points on the curve, and their steps in x and in y.
    let glyf = [
        words(&[1, 0, 0, 800, 800, 3, 0]),
        vec![1; 4],
        words(&[0, 0, 800, 0, 0, 800, 0, -800]),
    ]
    .concat();
    let head = [
        words(&[1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000]),
        vec![0; 34],
    ]
    .concat();
    let hhea = [words(&[1, 0, 900, -100]), vec![0; 26], words(&[2])].concat();
    let loca = words(&[0, 0, glyf.len() as i32 / 2]);
    let tables = [
        (b"cmap", cmap),
        (b"glyf", glyf),
        (b"head", head),
        (b"hhea", hhea),
        (b"hmtx", words(&[1000, 0, 1000, 0])),
        (b"loca", loca),
        (b"maxp", words(&[0, 0x5000, 2])),
    ];
    let (mut font, mut body) = (
        words(&[1, 0, tables.len() as i32, 0, 0, 0]),
        Vec::<u8>::new(),
    );
    for (tag, table) in &tables {
        let offset = 12 + 16 * tables.len() + body.len();
        font.extend(*tag);
        font.extend(longs(&[0, offset as u32, table.len() as u32]));
        body.extend(table);
    }
    [font, body].concat()
}
