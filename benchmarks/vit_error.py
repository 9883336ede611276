"""Prints how far the outputs of apps.py's `vit-f32` are from the same model's in f64.

Run it alone, and under `gemm-tune run --f32 f32x3` once that is tuned.
"""

import torch
from apps import F32_VIT, set_up, vit_and_images

# Or else the first layer's tf32 would hide the error of all the others.
torch.backends.cudnn.allow_tf32 = False
set_up()
model, images = vit_and_images(*F32_VIT)
result = model(images)
exact = model.double()(images.double())
errors, size = result - exact, exact.square().mean().sqrt()
print(
    f"errors of {exact.numel()} outputs, over their RMS:",
    f"RMS {errors.square().mean().sqrt() / size:.2e}, largest {errors.abs().max() / size:.2e}",
)
