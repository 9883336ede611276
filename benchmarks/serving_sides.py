"""How each library runs a served model's layer. Every side has random weights of its own."""

import copy
import functools
from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, NamedTuple

import torch
from race import Step
from torch import Tensor

import gemmtune

DEVICE = "cuda"
BLOCK = 128
SCALE_ROWS = 4  # a column of block scales holds a multiple of these
BF16, E4M3 = torch.bfloat16, torch.float8_e4m3fn
E2M1 = (0, 0.5, 1, 1.5, 2, 3, 4, 6)
ELEMENTS = {"bf16": BF16, "e4m3": E4M3}
KNOWN_WORDS = {
    "dtype": tuple(ELEMENTS),
    "scaling": ("", "row", "block"),
    "epilogue": ("", "none", "swiglu"),
}


class Layer(NamedTuple):
    """A suite's row without its m."""

    group: str
    dtype: str
    scaling: str
    weights: str
    group_size: int
    experts: int
    epilogue: str
    invariant: int
    n: int
    k: int

    @property
    def is_known(self) -> bool:
        has_groups = self.weights in ("int4", "mxfp4") and self.group_size > 0
        return (has_groups or not self.weights) and all(
            getattr(self, name) in words for name, words in KNOWN_WORDS.items()
        )

    @property
    def lead(self) -> tuple[int, ...]:
        """The axis that the weights begin with, if any."""
        return (self.experts,) if self.experts else ()

    @property
    def element(self) -> torch.dtype:
        return ELEMENTS[self.dtype]


def round_up(size: int, unit: int) -> int:
    return -(-size // unit) * unit


def blocks(size: int) -> int:
    return round_up(size, BLOCK) // BLOCK


def normal(*shape: int, dtype: torch.dtype = BF16) -> Tensor:
    return torch.randn(shape, device=DEVICE, dtype=BF16).to(dtype)


def near_one(*shape: int) -> Tensor:
    return torch.rand(shape, device=DEVICE) + 0.5


def random_bytes(*shape: int, low: int = 0, high: int = 256) -> Tensor:
    return torch.randint(low, high, shape, device=DEVICE, dtype=torch.uint8)


def input_scales(layer: Layer, m: int) -> Tensor | None:
    """Those of blocks lie column by column, as PyTorch and DeepGEMM need them."""
    if layer.scaling == "block":
        return near_one(blocks(layer.k), round_up(m, SCALE_ROWS)).t()[:m]
    return near_one(m, 1) if layer.scaling else None


def weight_scales(layer: Layer) -> Tensor | None:
    if layer.scaling == "block":
        return near_one(*layer.lead, blocks(layer.n), blocks(layer.k))
    return near_one(*layer.lead, layer.n, 1) if layer.scaling else None


def ends_of(counts: Tensor | None) -> Tensor | None:
    return None if counts is None else counts.cumsum(0).int()


def gate(product: Tensor) -> Tensor:
    first, second = product.chunk(2, -1)
    return torch.nn.functional.silu(first) * second


@functools.cache
def gate_in_one_kernel() -> Any:
    torch._dynamo.config.recompile_limit = 1000
    return torch.compile(gate, dynamic=False, fullgraph=True)


class Side(ABC):
    """One library with one layer's weights."""

    fuses_swiglu = False

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.copies = [self.make_weights()]

    @staticmethod
    @abstractmethod
    def runs(layer: Layer) -> bool: ...

    def make_weights(self) -> Any:
        layer = self.layer
        return normal(*layer.lead, layer.n, layer.k, dtype=layer.element), weight_scales(layer)

    def inputs(self, m: int, counts: Tensor | None) -> tuple[Tensor, Tensor | None, Tensor | None]:
        layer = self.layer
        return normal(m, layer.k, dtype=layer.element), input_scales(layer, m), ends_of(counts)

    @abstractmethod
    def product(self, weights: Any, m: int, counts: Tensor | None) -> Step:
        """Makes inputs of m rows. `counts` says how many each expert has."""

    def steps(self, m: int, counts: Tensor | None, number: int) -> list[Step]:
        """So many, which share no weights and no inputs."""
        self.copies += [copy.deepcopy(self.copies[0]) for _ in range(number - len(self.copies))]
        products = [self.product(weights, m, counts) for weights in self.copies[:number]]
        if self.layer.epilogue != "swiglu" or self.fuses_swiglu:
            return products
        return [functools.partial(lambda p: gate_in_one_kernel()(p()), p) for p in products]


class Ours(Side):
    fuses_swiglu = True

    @staticmethod
    def runs(layer: Layer) -> bool:
        return True

    def make_weights(self) -> Any:
        """Keeps what a checkpoint would hold, for `plain_weight`."""
        layer = self.layer
        if not layer.weights:
            self.stored = super().make_weights()
            return self.stored
        values = random_bytes(*layer.lead, layer.n, layer.k // 2)
        groups = (*layer.lead, layer.n, layer.k // layer.group_size)
        if layer.weights == "mxfp4":
            self.stored = values, random_bytes(*groups, low=123, high=127)
            return gemmtune.pack_mxfp4(*self.stored), None
        self.stored = values, (near_one(*groups) / 4).to(BF16)
        return gemmtune.pack_compressed_tensors(values.view(torch.int32), self.stored[1]), None

    def linear(self, weights: Any, x: Tensor, scales: Tensor | None, ends: Tensor | None) -> Tensor:
        is_gated = self.fuses_swiglu and self.layer.epilogue == "swiglu"
        return gemmtune.linear(
            x,
            weights[0],
            x_scale=scales,
            weight_scale=weights[1],
            offsets=ends,
            activation="swiglu" if is_gated else None,
            invariant=bool(self.layer.invariant),
        )

    def product(self, weights: Any, m: int, counts: Tensor | None) -> Step:
        return functools.partial(self.linear, weights, *self.inputs(m, counts))

    def plain_weight(self, expert: int) -> Tensor:
        """In float32, as the format's description gives it."""
        layer = self.layer
        values, scales = (x[expert] if layer.experts and x is not None else x for x in self.stored)
        if not layer.weights:
            return scaled(values, scales, BLOCK if layer.scaling == "block" else 1)
        codes = torch.stack([values & 15, values >> 4], -1).flatten(-2).int()
        if layer.weights == "int4":
            return (codes - 8) * scales.float().repeat_interleave(layer.group_size, 1)
        meanings = torch.tensor([*E2M1, *(-size for size in E2M1)], device=DEVICE)
        return meanings[codes] * torch.exp2(scales - 127.0).repeat_interleave(layer.group_size, 1)


def scaled(values: Tensor, scales: Tensor | None, rows_a_scale: int = 1) -> Tensor:
    """In float32. A row has one scale, or one for each block."""
    if scales is None:
        return values.float()
    scales = scales.repeat_interleave(rows_a_scale, 0)[: len(values)]
    if scales.shape[1] > 1:
        scales = scales.repeat_interleave(BLOCK, 1)[:, : values.shape[1]]
    return values.float() * scales


class Unfused(Ours):
    """Our product, and swiglu as a pass of its own."""

    fuses_swiglu = False

    @staticmethod
    def runs(layer: Layer) -> bool:
        return layer.epilogue == "swiglu"


class PyTorch(Side):
    @staticmethod
    def runs(layer: Layer) -> bool:
        if layer.experts:
            return not layer.scaling and not layer.weights
        return layer.weights != "mxfp4"

    def make_weights(self) -> Any:
        layer = self.layer
        if not layer.weights:
            return super().make_weights()
        packed = torch._convert_weight_to_int4pack(random_bytes(layer.n, layer.k // 2), 8)
        return packed, normal(layer.k // layer.group_size, layer.n, 2)

    def product(self, weights: Any, m: int, counts: Tensor | None) -> Step:
        layer, (weight, scales) = self.layer, weights
        m = round_up(m, SCALE_ROWS) if layer.scaling == "block" else m
        x, x_scales, ends = self.inputs(m, counts)
        if layer.weights:
            return lambda: torch._weight_int4pack_mm(x, weight, layer.group_size, scales)
        if layer.experts:
            return lambda: torch._grouped_mm(x, weight.mT, offs=ends)
        if layer.scaling:
            return lambda: torch._scaled_mm(x, weight.t(), x_scales, scales.t(), out_dtype=BF16)
        return lambda: torch.nn.functional.linear(x, weight)


class DeepGemm(Side):
    @staticmethod
    def runs(layer: Layer) -> bool:
        return layer.scaling == "block" or (bool(layer.experts) and PyTorch.runs(layer))

    def product(self, weights: Any, m: int, counts: Tensor | None) -> Step:
        layer, library = self.layer, import_module("deep_gemm")
        owners = None
        if counts is not None:
            # It needs each expert's rows padded to a block. Padding them is not timed.
            rows = [[e] * c + [-1] * (-c % BLOCK) for e, c in enumerate(counts.tolist())]
            owners = torch.tensor([e for own in rows for e in own], device=DEVICE).int()
            m = len(owners)
        x, x_scales, _ = self.inputs(m, None)

        def step() -> Tensor:
            result = torch.empty(m, layer.n, device=DEVICE, dtype=BF16)
            if owners is None:
                library.fp8_gemm_nt((x, x_scales), weights, result, compiled_dims="nk")
            elif layer.scaling:
                library.m_grouped_fp8_gemm_nt_contiguous((x, x_scales), weights, result, owners)
            else:
                library.m_grouped_bf16_gemm_nt_contiguous(x, weights[0], result, owners)
            return result

        return step


class Humming(Side):
    @staticmethod
    def runs(layer: Layer) -> bool:
        return bool(layer.scaling or layer.weights)

    def make_weights(self) -> Any:
        layer = self.layer
        fp8, groups = {"dtype": "float8e4m3"}, {"group_size": layer.group_size or BLOCK}
        formats: dict[str, tuple[object, object]] = {
            "int4": ({"dtype": "int4", **groups}, None),
            "mxfp4": ({"dtype": "float4e2m1", "scale_dtype": "float8e8m0", **groups}, None),
            "row": ({**fp8}, {**fp8}),
            "block": (
                {**fp8, **groups, "group_size_n": BLOCK, "scale_dtype": "float32"},
                {**fp8, **groups},
            ),
        }
        with torch.device(DEVICE):
            made = import_module("humming.layer").HummingLayer(
                layer.n,
                layer.k,
                *formats[layer.weights or layer.scaling],
                pad_n_to_multiple=256 if layer.n % BLOCK else 1,
                pad_k_to_multiple=BLOCK,
                num_experts=layer.experts or None,
                torch_dtype=BF16,
            )
        made.load_from_unquantized(normal(*layer.lead, layer.n, layer.k))
        made.transform()
        return made

    def product(self, weights: Any, m: int, counts: Tensor | None) -> Step:
        kind = "dense" if counts is None else "grouped_contiguous"
        x, scales, _ = self.inputs(m, None)
        # Its own choice for this m. Left to itself, it would also compile those for every other.
        table = import_module("humming.tune").get_heuristics_config(
            weights.humming_config, gemm_type=kind
        )
        options: dict[str, object] = {"tuning_config": [e for e in table if e[0] < m <= e[1]]}
        if scales is not None:
            options["input_scale"] = near_one(*scales.shape)
        if counts is not None:
            options["expert_layout"] = torch.cat([counts.new_zeros(1), counts.cumsum(0)])
            options |= {"compute_config": {"gemm_type": kind}, "valid_shape_m": m}
        return functools.partial(weights, x, **options)


SIDES: dict[str, type[Side]] = {
    "gemmtune": Ours,
    "pytorch": PyTorch,
    "deepgemm": DeepGemm,
    "humming": Humming,
    "unfused": Unfused,
}
