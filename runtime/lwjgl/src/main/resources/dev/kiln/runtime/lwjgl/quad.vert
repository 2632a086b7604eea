#version 330 core
// Lays one instance on the screen, in pixels with y down. The rasteriser's Quad does the same arithmetic.
// An instance's own coordinates are s across and t along its facing, both from -0.5 to 0.5.

layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float angle;
layout(location = 3) in float skewX;
layout(location = 4) in float skewY;
layout(location = 5) in int look;

uniform samplerBuffer looks; // Laid out by LookTable.
uniform vec3 view;           // Its centre, and pixels to a world unit.
uniform vec2 screen;
uniform vec4 pictureSizes;   // Of the picture, then of the one that it fades into.

out vec2 st;
flat out vec4 slotA, slotB, slotC;
flat out vec4 part;     // left, top, right, bottom
flat out vec4 shape;    // cross, backScale, frontScale, fade
flat out vec4 halo;     // Its light, and then the opacity of the whole.
flat out vec4 spans;    // What one pixel spans of s and t, then the halo's half axes.
flat out vec2 levels;   // The mipmap level of each picture.
flat out int flags;

const float TINY = 1e-6;

vec4 row(int number) {
    return texelFetch(looks, look * 8 + number);
}

// Half a level sharper than OpenGL's own choice, which blurs small bullets.
float level(vec2 texelsToAPixel) {
    return max(log2(max(max(texelsToAPixel.x, texelsToAPixel.y), TINY)) - 0.5, 0.0);
}

void main() {
    slotA = row(0);
    slotB = row(1);
    slotC = row(2);
    part = row(3);
    shape = row(4);
    halo = row(5);
    vec4 size = row(6); // width, length, forward, haloReach
    flags = int(row(7).x);

    float turn = radians(angle - 360.0 * round(angle / 360.0));
    vec2 facing = vec2(-sin(turn), cos(turn));
    vec2 across = facing.yx * size.x * view.z;
    vec2 along = vec2(facing.x, -facing.y) * size.y * view.z;
    vec2 skew = vec2(skewX, -skewY);
    vec2 skewDirection = skew / max(length(skew), TINY);
    across += skew * dot(across, skewDirection);
    along += skew * dot(along, skewDirection);
    vec2 centre = (vec2(x, y) + facing * size.z - view.xy) * vec2(view.z, -view.z);

    float area = abs(across.x * along.y - across.y * along.x);
    vec2 pixel = vec2(length(along), length(across)) / area;
    float widest = max(max(shape.y, shape.z), TINY);
    vec2 haloAxes = vec2(widest, 1.0) / 2.0 + size.w / abs(size.xy);
    spans = vec4(pixel, haloAxes);
    vec2 shown = pixel / vec2(widest, 1.0) * abs(part.zw - part.xy);
    levels = vec2(level(shown * pictureSizes.xy), level(shown * pictureSizes.zw));

    st = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (haloAxes + pixel / 2.0);
    vec2 corner = centre + across * st.x + along * st.y;
    gl_Position = area > TINY ? vec4(corner * vec2(2.0, -2.0) / screen, 0.0, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
}
