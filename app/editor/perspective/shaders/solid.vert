#version 440

// Projects a vertex that is given relative to the eye, and fades it into the haze. See SolidVertex in solids.h.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;

layout(location = 0) out vec3 tint;

layout(std140, binding = 0) uniform Uniforms {
    mat4 matrix;
    // The haze's colour, and one over the distance at which it hides everything.
    vec4 haze;
};

out gl_PerVertex { vec4 gl_Position; };

const float nearM = 0.15;

void main()
{
    vec4 clip = matrix * vec4(position, 1.0);
    float coat = floor(colour.a * 255.0 + 0.5);
    bool isSky = coat == 255.0;
    bool isInFront = coat == 254.0;

    // This depth has no far limit, and lies between 0 and w in every graphics API. Each coat counts as a
    // thousandth nearer than the one before it.
    float nearness = isSky ? 0.2 : 1.0 + (coat - 16.0) * 0.001;
    clip.z = isInFront ? 0.001 * (clip.w - nearM) : clip.w - nearM * nearness;
    gl_Position = clip;

    float hidden = isSky || isInFront ? 0.0 : smoothstep(0.2, 1.0, length(position) * haze.w);
    tint = mix(colour.rgb, haze.rgb, hidden);
}
