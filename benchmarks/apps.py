"""Unchanged programs that call cuBLAS, with random weights.

`apps.py NAME [STEPS]` prints a step's milliseconds and the norm of its result. With no name it
lists them. It needs PyTorch, transformers, timm and CuPy.
"""

import statistics
import sys
import time
from collections.abc import Callable
from itertools import pairwise

import torch

Step = Callable[[], torch.Tensor]


def graphed(step: Step) -> Step:
    """As a server runs it: warmed up once, then replayed from a CUDA graph."""
    step()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = step()
    return lambda: (graph.replay(), result)[1]


def trained(model: torch.nn.Module, loss: Step) -> Step:
    def step() -> torch.Tensor:
        model.zero_grad()
        with torch.enable_grad():
            loss().backward()
        return next(p.grad for p in model.parameters() if p.grad is not None)

    return step


def llama(batch: int, length: int) -> Step:
    from transformers import LlamaConfig, LlamaForCausalLM

    torch.set_default_dtype(torch.bfloat16)
    model = LlamaForCausalLM(
        LlamaConfig(
            vocab_size=128256,
            hidden_size=4096,
            intermediate_size=14336,
            num_hidden_layers=8,
            num_attention_heads=32,
            num_key_value_heads=8,
        )
    ).eval()
    ids, mask = torch.randint(1000, (batch, length)), torch.zeros(batch, 1, length, length)
    return graphed(lambda: model(ids, attention_mask=mask, use_cache=False).logits)


def gpt2_training() -> Step:
    from transformers import GPT2Config, GPT2LMHeadModel

    model, ids = GPT2LMHeadModel(GPT2Config()).bfloat16().eval(), torch.randint(50257, (16, 1024))
    return trained(model, lambda: model(ids, labels=ids).loss)


def bert() -> Step:
    from transformers import BertConfig, BertForMaskedLM

    model, ids = BertForMaskedLM(BertConfig()).half().eval(), torch.randint(30522, (128, 173))
    return lambda: model(ids).logits


def vit_and_images(dtype: torch.dtype, batch: int) -> tuple[torch.nn.Module, torch.Tensor]:
    import timm

    return (
        timm.create_model("vit_base_patch16_224").to(dtype).eval(),
        torch.randn(batch, 3, 224, 224, dtype=dtype),
    )


def vit(dtype: torch.dtype, batch: int) -> Step:
    model, images = vit_and_images(dtype, batch)
    return graphed(lambda: model(images))


def field_training() -> Step:
    """A narrow f32 network on many points, as in physics-informed learning."""
    widths = [3, 50, 50, 50, 50, 4]
    model = torch.nn.Sequential(
        *(m for i, o in pairwise(widths) for m in (torch.nn.Linear(i, o), torch.nn.Tanh()))
    )
    points = torch.randn(1_000_000, 3)
    return trained(model, lambda: model(points).square().mean())


def elements() -> Step:
    """Many small f64 products in CuPy, as in spectral elements."""
    import cupy

    d, u = (cupy.from_dlpack(torch.randn(200_000, 12, 12, dtype=torch.float64)) for _ in range(2))
    return lambda: torch.from_dlpack(d @ (d @ u) @ d)


F32_VIT = torch.float32, 8
APPS: dict[str, Callable[[], Step]] = {
    "llama-decode-1": lambda: llama(1, 1),
    "llama-decode-24": lambda: llama(24, 1),
    "llama-prefill-300": lambda: llama(1, 300),
    "gpt2-training": gpt2_training,
    "bert": bert,
    "vit-bf16": lambda: vit(torch.bfloat16, 32),
    "vit-f32": lambda: vit(*F32_VIT),
    "field-training": field_training,
    "elements": elements,
}


def set_up() -> None:
    torch.set_default_device("cuda")
    torch.set_grad_enabled(False)
    torch.manual_seed(0)


def main() -> None:
    if len(sys.argv) < 2:
        print(*APPS, sep="\n")
        return
    set_up()
    step, times = APPS[sys.argv[1]](), []
    for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 40):
        torch.cuda.synchronize()
        start = time.perf_counter()
        result = step()
        torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    print(
        sys.argv[1], f"{statistics.median(times) * 1e3:.3f}", f"{result.double().norm().item():.6g}"
    )


if __name__ == "__main__":
    main()
