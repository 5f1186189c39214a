//! Pictures that scanners, phones and web pages write in their own ways print as the plain one does.

use parlour_press::Photos;

use super::pictures::{BLUE, GREEN, RED, face, flag, shown};
use super::*;

/// A TIFF with one strip, and with these tags besides its size.
fn tiff((width, height): (u32, u32), tags: &[(u16, &[u32])], strip: &[u8]) -> Vec<u8> {
    let own: [(u16, &[u32]); 5] = [
        (256, &[width]),
        (257, &[height]),
        (273, &[8]),
        (278, &[height]),
        (279, &[strip.len() as u32]),
    ];
    let mut tags = [&own, tags].concat();
    tags.sort();
    let (mut data, mut directory) = (strip.to_vec(), (tags.len() as u16).to_le_bytes().to_vec());
    for (tag, values) in tags {
        let value = if let [only] = values { *only } else { 8 + data.len() as u32 };
        directory.extend([tag, 4].map(u16::to_le_bytes).as_flattened());
        directory.extend([values.len() as u32, value].map(u32::to_le_bytes).as_flattened());
        data.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    }
    [b"II*\0", &(8 + data.len() as u32).to_le_bytes()[..], &data, &directory, &[0; 4]].concat()
}

fn on_white() -> RgbaImage {
    flag([255; 4])
}

/// The share of a card's pixels that are plainly another colour than for the plain picture.
fn difference(bytes: &[u8], plain: RgbaImage) -> f32 {
    let [ours, plain] =
        [bytes, &encoded(plain, ImageFormat::Png)].map(|bytes| shown(bytes, Photos::Rounded));
    let differs =
        |(a, b): &(&Rgb<u8>, &Rgb<u8>)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 40);
    ours.pixels().zip(plain.pixels()).filter(differs).count() as f32 / plain.pixels().count() as f32
}

#[test]
fn a_tiff_with_a_palette() {
    let colours = [[255; 3], RED, GREEN, BLUE];
    let index =
        |pixel: &Rgba<u8>| colours.iter().position(|colour| *colour == pixel.0[..3]).unwrap() as u8;
    let indexes: Vec<u8> = on_white().pixels().map(index).collect();
    for bits in [2, 4, 8] {
        let packed = indexes
            .chunks(8 / bits)
            .map(|some| some.iter().fold(0, |byte, &one| byte << bits | u32::from(one)) as u8);
        let palette = (0..3).flat_map(|part| {
            (0..1 << bits).map(move |index| 257 * u32::from(colours[index % 4][part]))
        });
        let tags = [(258, &[bits as u32][..]), (262, &[3]), (320, &palette.collect::<Vec<_>>())];
        assert_eq!(
            difference(&tiff((300, 400), &tags, &packed.collect::<Vec<_>>()), on_white()),
            0.0,
            "{bits}"
        );
    }
}

#[test]
fn a_tiff_in_y_cb_cr() {
    let picture = on_white();
    let sample = |x: u32, y: u32, [red, green, blue, offset]: [f32; 4]| {
        let [r, g, b, _] = picture.get_pixel(x, y).0.map(f32::from);
        (red * r + green * g + blue * b + offset).round() as u8
    };
    for (across, down) in [(1, 1), (2, 1), (2, 2)] {
        let mut strip = Vec::new();
        for (x, y) in
            (0..400).step_by(down).flat_map(|y| (0..300).step_by(across).map(move |x| (x, y)))
        {
            let block = (0..(across * down) as u32)
                .map(|at| (x + at % across as u32, y + at / across as u32));
            strip.extend(block.map(|(x, y)| sample(x, y, [0.299, 0.587, 0.114, 0.0])));
            strip.extend([
                sample(x, y, [-0.169, -0.331, 0.5, 128.0]),
                sample(x, y, [0.5, -0.419, -0.081, 128.0]),
            ]);
        }
        let tags =
            [(258, &[8, 8, 8][..]), (262, &[6]), (277, &[3]), (530, &[across as u32, down as u32])];
        assert!(
            difference(&tiff((300, 400), &tags, &strip), on_white()) < 0.002,
            "{across} by {down}"
        );
    }
}

#[test]
fn a_fax() {
    // Each row is runs of white, black and white, in the codes of ITU-T T.4: 2, 3, 7 and then 2, 7, 3.
    let rows = || (0..12).map(|y| if y < 8 { "0111 10 1111" } else { "0111 00011 1000" });
    let is_black = |x: u32, y: u32| (2..if y < 8 { 5 } else { 9 }).contains(&x);
    let plain = RgbaImage::from_fn(12, 12, |x, y| {
        Rgba(if is_black(x, y) { [0, 0, 0, 255] } else { [255; 4] })
    });
    let bytes = |bits: &str| -> Vec<u8> {
        let bits = bits.replace(' ', "");
        let byte = |eight: &[u8]| {
            u8::from_str_radix(&format!("{:0<8}", str::from_utf8(eight).unwrap()), 2).unwrap()
        };
        bits.as_bytes().chunks(8).map(byte).collect()
    };
    let aligned: Vec<u8> = rows().flat_map(bytes).collect();
    let with_line_ends = bytes(&rows().map(|row| format!("000000000001{row}")).collect::<String>());
    let reversed: Vec<u8> = with_line_ends.iter().map(|byte| byte.reverse_bits()).collect();
    for (compression, fill_order, strip) in
        [(2, 1, &aligned), (3, 1, &with_line_ends), (3, 2, &reversed)]
    {
        let tags = [(258, &[1][..]), (259, &[compression]), (262, &[0]), (266, &[fill_order])];
        assert_eq!(
            difference(&tiff((12, 12), &tags, strip), plain.clone()),
            0.0,
            "{compression} {fill_order}"
        );
    }
}

/// The encoder writes no HDR, so the file's statement of its colours is changed to BT.2020 with HLG.
#[cfg(feature = "heic")]
#[test]
fn an_hdr_heic() {
    let mut bytes =
        heifer::encode_rgba8(300, 400, &on_white(), &heifer::EncodeOptions::default()).unwrap();
    let statement = bytes.windows(4).position(|name| name == b"nclx").unwrap();
    bytes[statement + 4..][..4].copy_from_slice(&[0, 9, 0, 18]);
    let card = shown(&bytes, Photos::Rounded);
    for channel in 0..3 {
        let is_of_it = |pixel: &&Rgb<u8>| {
            (0..3).all(|other| other == channel || pixel[channel] / 2 > pixel[other].max(20))
        };
        assert!(card.pixels().filter(is_of_it).count() > 2000, "{channel}");
    }
    assert!(
        card.pixels().filter(|pixel| raster::is_ink(pixel)).count() < card.pixels().count() / 5
    );
}

#[test]
fn a_painted_checkerboard_is_cut_out() {
    let on_board = |square: f32, [dark, light]: [u8; 2]| {
        let mut picture = flag([0; 4]);
        for (x, y, pixel) in picture.enumerate_pixels_mut().filter(|(.., pixel)| pixel[3] == 0) {
            let level =
                if ((x as f32 / square) as u32 + (y as f32 / square) as u32).is_multiple_of(2) {
                    dark
                } else {
                    light
                };
            *pixel = Rgba([level, level, level, 255]);
        }
        DynamicImage::from(picture).into_rgb8()
    };
    for (square, greys, format) in [
        (8.0, [204, 255], ImageFormat::Png),
        (12.5, [190, 235], ImageFormat::Jpeg),
        (20.0, [60, 100], ImageFormat::Png),
    ] {
        let difference = difference(&encoded(on_board(square, greys), format), on_white());
        assert!(difference < 0.03, "{square}: {difference}");
    }
    assert!(difference(&encoded(on_board(20.0, [0, 255]), ImageFormat::Png), on_white()) > 0.1);
}

#[test]
fn an_svg_that_would_not_print_as_it_looks_is_skipped_with_the_reason() {
    let blurs = "<rect width='9' height='9' filter='url(#f)'/>".repeat(2000);
    for (inside, reason) in [
        (
            "<foreignObject><p xmlns='http://www.w3.org/1999/xhtml'>3 + 4</p></foreignObject>",
            "foreignObject",
        ),
        ("<flowRoot><flowPara>cat</flowPara></flowRoot>", "flowRoot"),
        ("<use href='sprite.svg#cat'/>", "links to another file"),
        ("<rect width='5' height='5' fill='url(paints.svg#a)'/>", "links to another file"),
        ("<rect width='5' height='5' style='clip-path: circle(40%)'/>", "circle(40%)"),
        ("<style>rect:nth-child(2) { fill: red }</style>", "nth-child"),
        ("<g id='a' fill='var(--a)'><use href='#a'/></g>", "within each other"),
        (&format!("<filter id='f'><feGaussianBlur stdDeviation='1'/></filter>{blurs}"), "too long"),
    ] {
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='9' height='4'/>{inside}</svg>"
        );
        let refusal = face(svg.as_bytes(), Photos::Rounded).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
