use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use moxcms::{
    ColorProfile, DataColorSpace, LutDataType, LutStore, LutType, LutWarehouse, Matrix3d,
    ProfileClass,
};
use parlour_press::{Fonts, Millimetres, Picture};

#[track_caller]
fn assert_colour(file: &[u8], expected: [u8; 3]) {
    let picture = Picture::read(file, Millimetres(50.0), &Fonts::default()).unwrap();
    let found = image::load_from_memory(picture.as_bytes()).unwrap().into_rgb8().get_pixel(0, 0).0;
    assert!(found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 3), "{found:?}");
}

fn png(pixel: &[u8], kind: ExtendedColorType, profile: Vec<u8>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(profile).unwrap();
    encoder.write_image(pixel, 1, 1, kind).unwrap();
    bytes
}

#[test]
fn an_rgb_profile_is_applied_and_a_broken_one_is_not() {
    // sRGB's purest red, as Display P3 has it.
    let red = [234, 51, 35];
    let profile = ColorProfile::new_display_p3().encode().unwrap();
    assert_colour(&png(&red, ExtendedColorType::Rgb8, profile), [255, 0, 0]);
    assert_colour(&png(&red, ExtendedColorType::Rgb8, b"broken".into()), red);
}

#[test]
fn half_of_the_light_is_188_by_a_grey_profile_or_by_gamma() {
    let profile = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    assert_colour(&png(&[128], ExtendedColorType::L8, profile), [188; 3]);
    for (gamma, expected) in [(1.0, 188), (0.45455, 128)] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        encoder.set_source_gamma(png::ScaledFloat::new(gamma));
        encoder.write_header().unwrap().write_image_data(&[128]).unwrap();
        assert_colour(&bytes, [expected; 3]);
    }
}

/// Of a press whose cyan prints as a grey of lightness 50, and whose other inks do not show.
fn odd_press() -> Vec<u8> {
    let corners = (0..16).flat_map(|inks| [if inks < 8 { 0xffff } else { 0x8000 }, 0x8080, 0x8080]);
    let straight = |channels: usize| LutStore::Store16([0, 0xffff].repeat(channels));
    let mut profile = ColorProfile::default();
    (profile.color_space, profile.pcs) = (DataColorSpace::Cmyk, DataColorSpace::Lab);
    profile.profile_class = ProfileClass::OutputDevice;
    profile.lut_a_to_b_perceptual = Some(LutWarehouse::Lut(LutDataType {
        num_input_channels: 4,
        num_output_channels: 3,
        num_clut_grid_points: 2,
        matrix: Matrix3d::IDENTITY,
        num_input_table_entries: 2,
        num_output_table_entries: 2,
        input_table: straight(4),
        clut_table: LutStore::Store16(corners.collect()),
        output_table: straight(3),
        lut_type: LutType::Lut16,
    }));
    profile.encode().unwrap()
}

#[test]
fn a_cmyk_jpeg_gets_the_colours_of_its_press() {
    for kind in [jpeg_encoder::ColorType::Cmyk, jpeg_encoder::ColorType::CmykAsYcck] {
        for (profile, expected) in [(Some(odd_press()), [119; 3]), (None, [0, 255, 255])] {
            let mut bytes = Vec::new();
            let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 100);
            profile.iter().for_each(|profile| encoder.add_icc_profile(profile).unwrap());
            encoder.encode(&[255, 0, 0, 0].repeat(64), 8, 8, kind).unwrap();
            assert_colour(&bytes, expected);
        }
    }
}
