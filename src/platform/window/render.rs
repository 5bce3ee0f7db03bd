//! Draws a canvas as quads of one texture: the sprite atlas, with glyphs added below as they occur.

use std::collections::HashMap;

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Vec2, Vec4, vec2};
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::window::screen_size;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{Image, Texture2D};

use crate::ui::atlas::{Atlas, Picture, Sprite, sprite};
use crate::ui::canvas::{Canvas, Draw, Paint};
use crate::ui::font::Glyph;
use crate::ui::geometry::{Point, Rect};
use crate::ui::palette::Contrast;

/// Quads in one draw call.
pub(super) const BATCH: usize = 4_096;
/// Room below the sprites for some 4,800 glyphs, which is more than the fonts hold.
const SIDE: i32 = 1_024;
const SLOT: i32 = Glyph::SIDE + 1;
/// A white block in the last slot, which a tint turns into any colour.
const SOLID: Rect = Rect::new(SIDE - 3, SIDE - 3, 1, 1);

pub(super) struct Renderer {
    material: Material,
    texture: Texture2D,
    /// That of the sprites in the texture.
    contrast: Contrast,
    glyphs: HashMap<Glyph, Point>,
    mesh: Mesh,
}

impl Renderer {
    pub(super) fn new() -> Self {
        let contrast = Contrast::default();
        let mut bytes = sprites(contrast).bytes;
        bytes.resize((4 * SIDE * SIDE) as usize, 0);
        let texture = Texture2D::from_rgba8(SIDE as u16, SIDE as u16, &bytes);
        upload(&texture, Rect::new(SOLID.x - 1, SOLID.y - 1, 3, 3), |_, _| true);
        let mesh =
            Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture.clone()) };
        Self { material: material(), texture, contrast, glyphs: HashMap::new(), mesh }
    }

    pub(super) fn render(&mut self, canvas: &Canvas) {
        let screen = Vec2::from(screen_size());
        if std::mem::replace(&mut self.contrast, canvas.contrast) != canvas.contrast {
            let image = sprites(canvas.contrast);
            self.texture.update_part(&image, 0, 0, image.width.into(), image.height.into());
        }
        gl_use_material(&self.material);
        for batch in canvas.draws.chunks(BATCH) {
            self.mesh.vertices.clear();
            self.mesh.indices.clear();
            batch.iter().for_each(|draw| self.add_quad(draw, screen));
            draw_mesh(&self.mesh);
        }
    }

    fn add_quad(&mut self, &Draw { paint, place, visible, tint }: &Draw, screen: Vec2) {
        let source = match paint {
            Paint::Solid => SOLID,
            Paint::Sprite(_, source) => source,
            Paint::Glyph(glyph) => self.slot_of(glyph),
        };
        let first = self.mesh.vertices.len() as u16;
        self.mesh.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| first + corner));
        for y in [visible.y, visible.bottom()] {
            for x in [visible.x, visible.right()] {
                let u = source.x as f32 + ((x - place.x) * source.w) as f32 / place.w as f32;
                let v = source.y as f32 + ((y - place.y) * source.h) as f32 / place.h as f32;
                // OpenGL counts from -1 to 1, and upward.
                let share = vec2(x as f32, y as f32) / screen;
                let position = ((2.0 * share - 1.0) * vec2(1.0, -1.0)).extend(0.0);
                self.mesh.vertices.push(Vertex {
                    position,
                    uv: vec2(u, v) / SIDE as f32,
                    color: tint.rgba(self.contrast),
                    normal: Vec4::ZERO,
                });
            }
        }
    }

    fn slot_of(&mut self, glyph: Glyph) -> Rect {
        let (index, columns) = (self.glyphs.len() as i32, SIDE / SLOT);
        let corner = self.glyphs.entry(glyph).or_insert_with(|| {
            let corner = Point::new(
                index % columns * SLOT,
                Atlas::shared().picture.height + 1 + index / columns * SLOT,
            );
            let place = Rect::at(corner, Glyph::SIDE, Glyph::SIDE);
            upload(&self.texture, place, |x, y| glyph.has_ink(x, y));
            corner
        });
        Rect::new(corner.x, corner.y, glyph.width.into(), Glyph::SIDE)
    }
}

fn sprites(contrast: Contrast) -> Image {
    let Picture { width, height, pixels } = &Atlas::shared().picture;
    let bytes = pixels.iter().flat_map(|colour| colour.rgba(contrast)).collect();
    Image { bytes, width: *width as u16, height: *height as u16 }
}

fn material() -> Material {
    let (vertex, fragment) = (include_str!("sprite.vert"), include_str!("sprite.frag"));
    let alpha = BlendValue::SourceAlpha;
    let blend = BlendState::new(
        Equation::Add,
        BlendFactor::Value(alpha),
        BlendFactor::OneMinusValue(alpha),
    );
    let pipeline_params = PipelineParams { color_blend: Some(blend), ..Default::default() };
    let parameters = MaterialParams { pipeline_params, ..Default::default() };
    load_material(ShaderSource::Glsl { vertex, fragment }, parameters)
        .expect("the shader is plain OpenGL ES 2")
}

fn upload(texture: &Texture2D, place: Rect, has_ink: impl Fn(i32, i32) -> bool) {
    let pixel = |index: i32| [if has_ink(index % place.w, index / place.w) { 255 } else { 0 }; 4];
    let bytes = (0..place.w * place.h).flat_map(pixel).collect();
    let image = Image { bytes, width: place.w as u16, height: place.h as u16 };
    texture.update_part(&image, place.x, place.y, place.w, place.h);
}

pub(super) fn icon() -> Icon {
    fn enlarged<const BYTES: usize>(sprite: Sprite) -> [u8; BYTES] {
        let (source, side) = (sprite.source(), (BYTES as i32 / 4).isqrt());
        std::array::from_fn(|byte| {
            let (x, y) = (byte as i32 / 4 % side, byte as i32 / 4 / side);
            let at = Point::new(source.x + x * source.w / side, source.y + y * source.h / side);
            Atlas::shared().picture.pixel(at).0[byte % 4]
        })
    }
    Icon {
        small: enlarged(sprite::APP_ICON_SMALL),
        medium: enlarged(sprite::APP_ICON),
        big: enlarged(sprite::APP_ICON),
    }
}
