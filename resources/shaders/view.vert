// On llvmpipe a fragment shader pays for each uniform at every pixel, but flat inputs are almost free.

uniform Scene given;
flat out Scene scene;

void main()
{
    scene = given;
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
