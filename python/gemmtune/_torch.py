"""PyTorch's tensors, and the custom ops gemmtune::product and gemmtune::layer."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from . import _layer
from ._arrays import Array, Arrays
from ._library import ACTIVATED
from ._pack import dtype_name
from ._product import AUTOCAST_DTYPES, multiply, new_result


class PyTorch(Arrays):
    def dtype(self, x: torch.Tensor) -> str:
        return dtype_name(x.dtype)

    def strides(self, x: torch.Tensor) -> Sequence[int] | None:
        return None if x.is_conj() or x.is_neg() else tuple(x.stride())

    def address(self, x: torch.Tensor) -> int:
        return int(x.data_ptr())

    def gpu(self, x: torch.Tensor) -> int | None:
        return int(x.device.index or 0) if x.is_cuda else None

    def stream(self, gpu: int) -> int:
        return int(torch.cuda.current_stream(gpu).cuda_stream)

    def empty(self, like: torch.Tensor, shape: Sequence[int], dtype: str) -> torch.Tensor:
        return like.new_empty(shape, dtype=getattr(torch, dtype))

    def dense(self, x: torch.Tensor) -> torch.Tensor:
        return x.clone(memory_format=torch.contiguous_format)

    def broadcast(self, x: torch.Tensor, shape: Sequence[int]) -> torch.Tensor:
        return x.expand(shape)

    def download(self, x: torch.Tensor) -> Array:
        x = x.detach().cpu()
        return (x.view(torch.int16) if x.dtype == torch.bfloat16 else x).numpy()

    def upload(self, like: torch.Tensor, host: Array) -> torch.Tensor:
        return torch.from_numpy(host).to(like.device)

    def autocast(self, x: torch.Tensor | None) -> torch.Tensor | None:
        """As autocast treats the inputs of PyTorch's own products."""
        if x is None or self.dtype(x) not in AUTOCAST_DTYPES:
            return x
        device = x.device.type
        is_cast = device != "meta" and torch.is_autocast_enabled(device)
        return x.to(torch.get_autocast_dtype(device)) if is_cast else x

    def call(self, function: Callable[..., Array], *arguments: Any) -> torch.Tensor:
        return (product if function is multiply else torch.ops.gemmtune.layer)(*arguments)


arrays = PyTorch()


def activation_of(epilogue: str) -> str:
    """Its name in torch.nn.functional, or nothing."""
    return next((name for name, fused in ACTIVATED.items() if fused == epilogue), "")


def remember(ctx: Any, inputs: tuple[Any, ...], output: torch.Tensor) -> None:
    a, b, _, epilogue, ctx.f32 = inputs
    if activation_of(epilogue):
        raise RuntimeError("a fused activation has no gradient; call gemmtune.linear")
    ctx.save_for_backward(a, b)


def differentiate(ctx: Any, gradient: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
    a, b = (x.to(gradient.dtype) for x in ctx.saved_tensors)
    needs_a, needs_b, needs_bias = (*ctx.needs_input_grad, False)[:3]

    def like(x: torch.Tensor, left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
        """Laid out as x is, so that a weight's gradient needs no copy."""
        if x.stride(-1) != 1 and x.stride(-2) == 1:
            return product(right.mT, left.mT, None, "none", ctx.f32).mT
        return product(left, right, None, "none", ctx.f32)

    return (
        like(a, gradient, b.mH) if needs_a else None,
        like(b, a.mH, gradient) if needs_b else None,
        gradient.flatten(0, -2).sum(0) if needs_bias else None,
        None,
        None,
    )


NAME = "gemmtune::product"
torch.library.define(NAME, "(Tensor a, Tensor b, Tensor? bias, str epilogue, str f32) -> Tensor")
torch.library.impl(NAME, ("cpu", "cuda"), lambda *given: multiply(arrays, *given))
torch.library.register_fake(NAME, lambda a, b, bias, *_: new_result(arrays, a, b, bias))
torch.library.register_autograd(NAME, differentiate, setup_context=remember)


def product(
    a: torch.Tensor, b: torch.Tensor, bias: torch.Tensor | None, epilogue: str, f32: str
) -> torch.Tensor:
    # An activation's gradient needs its input, which a fused kernel never writes.
    learns = a.requires_grad or b.requires_grad or (bias is not None and bias.requires_grad)
    if activation_of(epilogue) and learns and torch.is_grad_enabled():
        activate = getattr(torch.nn.functional, activation_of(epilogue))
        form = {"approximate": "tanh"} if activation_of(epilogue) == "gelu" else {}
        return activate(torch.ops.gemmtune.product(a, b, bias, "bias", f32), **form)
    return torch.ops.gemmtune.product(a, b, bias, epilogue, f32)


def refuse_gradient(ctx: Any, gradient: torch.Tensor) -> None:
    raise RuntimeError(
        "gemmtune.linear has no gradient with scales, packed weights, experts, swiglu, "
        "out_dtype or invariant"
    )


LAYER = "gemmtune::layer"
KINDS = {Array: "Tensor", Array | None: "Tensor?", str: "str", bool: "bool", int: "SymInt"}
FIELDS = (f"{KINDS[kind]} {name}" for name, kind in _layer.Layer.__annotations__.items())
torch.library.define(LAYER, f"({', '.join(FIELDS)}) -> Tensor")
torch.library.impl(LAYER, ("cpu", "cuda"), lambda *given: _layer.apply(arrays, *given))
torch.library.register_fake(LAYER, lambda *given: _layer.Layer(*given).new_result(arrays))
torch.library.register_autograd(LAYER, refuse_gradient)
