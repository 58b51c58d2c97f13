#version 440

// Shading and haze are worked out for each vertex, which keeps a software rasteriser quick.

layout(location = 0) in vec3 tint;

layout(location = 0) out vec4 fragment;

void main()
{
    fragment = vec4(tint, 1.0);
}
