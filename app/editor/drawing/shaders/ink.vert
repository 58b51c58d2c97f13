#version 440
// Spreads each vertex from its anchor by the pen's radius at this zoom. See InkVertex in mesh.h.

layout(location = 0) in vec2 anchor;
layout(location = 1) in vec4 offsets;
layout(location = 2) in vec4 size;
layout(location = 3) in vec3 edge;
layout(location = 4) in vec4 colour;

// The place across the ink and the ink's radius, in device pixels.
layout(location = 0) out vec3 across;
layout(location = 1) out vec4 tint;

layout(std140, binding = 0) uniform Uniforms {
    mat4 matrix;
    float opacity;
    float pxPerM;
    float devicePixelRatio;
};

out gl_PerVertex { vec4 gl_Position; };

void main()
{
    float penPx = max(size.x * pxPerM, size.y);
    float radiusPx = penPx * size.z + size.w;
    // Half a device pixel more holds the soft edge.
    float reachPx = radiusPx + 0.5 / devicePixelRatio;
    across = vec3(edge.xy * reachPx, radiusPx) * devicePixelRatio;

    float arrived = clamp((pxPerM - edge.z) / (0.08 * edge.z + 1e-9), 0.0, 1.0);
    tint = colour * opacity * arrived;
    // What has not arrived collapses to nothing, and costs no pixels.
    vec2 awayPx = (offsets.xy * penPx + offsets.zw * reachPx) * sign(arrived);
    gl_Position = matrix * vec4(anchor + awayPx / pxPerM, 0.0, 1.0);
}
