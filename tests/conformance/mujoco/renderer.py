"""Writes a frame from mujoco.Renderer to standard output, after checking depth and segmentation."""

import os
import sys
from importlib.resources import files

import mujoco
from OpenGL import GL

model = mujoco.MjModel.from_xml_path(str(files("gymnasium") / "envs/mujoco/assets/ant.xml"))
data = mujoco.MjData(model)
mujoco.mj_step(model, data, 10)
with mujoco.Renderer(model, 256, 256) as renderer:
    assert GL.glGetString(GL.GL_RENDERER).decode().startswith(os.environ["GL_LAYOUT_LIBRARY"])
    renderer.update_scene(data, "track")
    image = renderer.render()

    renderer.enable_depth_rendering()
    depths = renderer.render()
    renderer.enable_segmentation_rendering()
    is_torso = renderer.render()[..., 0] == model.geom("torso_geom").id
    # The camera is 3.0 to 3.1 m from the center of the torso, a sphere of radius 0.25 m.
    assert is_torso.sum() > 500 and 2.7 < depths[is_torso].min() < depths[is_torso].max() < 3.1
    assert mujoco.mjr_getError() == 0
sys.stdout.buffer.write(image.tobytes())
