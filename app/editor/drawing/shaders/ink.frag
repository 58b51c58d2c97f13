#version 440
// Antialiases by distance from the spine, which costs far less than multisampling.

layout(location = 0) in vec3 across;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 fragment;

void main()
{
    fragment = tint * clamp(across.z - length(across.xy) + 0.5, 0.0, 1.0);
}
