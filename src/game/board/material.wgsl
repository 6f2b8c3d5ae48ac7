#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture_sampler: sampler;

// This approximates the sRGB curve to within one step of 255.
fn to_linear(c: vec3<f32>) -> vec3<f32> {
    return c * (0.059577 + c * (0.36142 + c * (0.90021 - c * 0.321207)));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let texel = textureSample(picture, picture_sampler, mesh.uv);
    var colour = vec4(to_linear(texel.rgb), texel.a);
#ifdef VERTEX_COLORS
    colour *= mesh.color;
#endif
    return colour;
}
