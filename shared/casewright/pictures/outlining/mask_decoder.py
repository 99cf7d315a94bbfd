"""The quick half of the model: from an embedding and a prompt to a mask."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from casewright.model.shapes import Box, Point
from casewright.pictures.outlining.image_encoder import Embedding
from casewright.pictures.outlining.network import (
    Array,
    WeightGroup,
    attend,
    by_rows,
    feed_forward,
    from_squares,
    gelu,
    in_squares,
    layer_norm,
    linear,
    relu,
)

_HEADS = 8
_TRANSFORMER_LAYERS = 2
_TRANSFORMER_EPSILON = 1e-5
# The tokens that come before the prompt's: whether there is an object, the masks' quality, and four masks.
_QUALITY_TOKEN = 1
_MASK_TOKENS = range(2, 6)
_SMALL_PART_MASK = 2
# A mask is stable if moving its threshold by this much keeps this share of its area.
_STABILITY_STEP = 0.05
_STABLE_SHARE = 0.98
_LARGEST_FED_BACK_LOGIT = 32
_OUTSIDE_LOGIT = -10.0


class PointRole(IntEnum):
    OUTSIDE = 0
    INSIDE = 1
    TOP_LEFT = 2
    BOTTOM_RIGHT = 3


class PromptPoint(NamedTuple):
    """In fractions of the embedded picture."""

    point: Point
    role: PointRole


@dataclass(frozen=True)
class Masks:
    """Logits at a quarter of the picture's side, above zero inside.

    The first is trained for a prompt with one meaning. The others offer a part, a whole and between.
    """

    logits: Array
    qualities: Array

    def for_box(self) -> Array:
        first: Array = self.logits[0]
        tight = np.count_nonzero(first > _STABILITY_STEP)
        loose = np.count_nonzero(first > -_STABILITY_STEP)
        return first if tight >= _STABLE_SHARE * loose else self.likeliest()

    def consensus(self) -> Array:
        """The mean of all but the mask that offers a small part."""
        mean: Array = np.delete(self.logits, _SMALL_PART_MASK, axis=0).mean(axis=0)
        return mean

    def likeliest(self) -> Array:
        best: Array = self.logits[1 + np.argmax(self.qualities[1:])]
        return best

    def smallest(self) -> Array:
        least: Array = min(self.logits[1:], key=lambda mask: np.count_nonzero(mask > 0))
        return least


def decode_masks(
    model: WeightGroup, embedding: Embedding, prompt: Sequence[PromptPoint], last: Array | None, within: Box
) -> Masks:
    """`last` is the mask that is refined. Masks are worked out `within` a box, and are empty beyond it."""
    prompter = model / "prompt_encoder"
    decoder = model / "mask_decoder"
    learned = [(decoder / name)["weight"] for name in ("obj_score_token", "iou_token", "mask_tokens")]
    tokens = np.concatenate([*learned, _prompt_tokens(prompter, prompt, embedding.side)])
    picture = embedding.coarse + _last_mask_features(prompter, last)
    side = len(picture)
    tokens, pixels = _two_way_transformer(
        decoder / "transformer", tokens, picture.reshape(side * side, -1), _grid_positions(prompter, side)
    )
    features = _upscaled(
        decoder,
        pixels.reshape(picture.shape)[_cells(within, side, 1)],
        embedding.middle[_cells(within, side, 2)],
        embedding.fine[_cells(within, side, 4)],
    )
    mixes = [
        feed_forward(decoder / "output_hypernetworks_mlps" / number, tokens[token], relu)
        for number, token in enumerate(_MASK_TOKENS)
    ]
    masks = np.full((4 * side, 4 * side, len(mixes)), _OUTSIDE_LOGIT, np.float32)
    masks[_cells(within, side, 4)] = features @ np.stack(mixes).T
    qualities = feed_forward(decoder / "iou_prediction_head", tokens[_QUALITY_TOKEN], relu)
    return Masks(np.ascontiguousarray(np.moveaxis(masks, -1, 0)), qualities)


def _cells(box: Box, side: int, times: int) -> tuple[slice, slice]:
    """The rows and columns that a box touches in a grid of this side, in a grid that is `times` as fine."""

    def span(start: float, end: float) -> slice:
        return slice(times * max(0, math.floor(start * side)), times * math.ceil(end * side))

    return span(box.y, box.bottom), span(box.x, box.right)


def _encoded_positions(prompter: WeightGroup, fractions: Array) -> Array:
    angles = math.tau * ((2 * fractions - 1) @ (prompter / "shared_embedding")["positional_embedding"])
    return np.concatenate([np.sin(angles), np.cos(angles)], axis=-1)


def _grid_positions(prompter: WeightGroup, side: int) -> Array:
    centres = (np.arange(side, dtype=np.float32) + 0.5) / side
    return _encoded_positions(prompter, np.stack(np.meshgrid(centres, centres), axis=-1).reshape(-1, 2))


def _prompt_tokens(prompter: WeightGroup, prompt: Sequence[PromptPoint], side: int) -> Array:
    pixel_centres = np.array([each.point for each in prompt], np.float32) + np.float32(0.5 / side)
    roles = (prompter / "point_embed")["weight"][[each.role.value for each in prompt]]
    closing = (prompter / "not_a_point_embed")["weight"]
    return np.concatenate([_encoded_positions(prompter, pixel_centres) + roles, closing])


def _last_mask_features(prompter: WeightGroup, last: Array | None) -> Array:
    if last is None:
        return (prompter / "no_mask_embed")["weight"]
    part = prompter / "mask_embed"
    x = np.clip(last, -_LARGEST_FED_BACK_LOGIT, _LARGEST_FED_BACK_LOGIT)[..., None]
    for step in (1, 2):
        patches = np.moveaxis(in_squares(x, 2), -1, 2)
        x = linear(part / f"conv{step}", patches.reshape(*patches.shape[:2], -1))
        x = gelu(layer_norm(part / f"layer_norm{step}", x))
    return linear(part / "conv3", x)


def _two_way_transformer(
    part: WeightGroup, prompt: Array, pixels: Array, positions: Array
) -> tuple[Array, Array]:
    """The tokens read the picture, and the picture reads the tokens."""

    def normed(layer: WeightGroup, x: Array) -> Array:
        return layer_norm(layer, x, _TRANSFORMER_EPSILON)

    tokens = prompt
    for number in range(_TRANSFORMER_LAYERS):
        layer = part / "layers" / number
        if number == 0:
            tokens = _attention(layer / "self_attn", tokens, tokens, tokens)
        else:
            tokens = tokens + _attention(layer / "self_attn", tokens + prompt, tokens + prompt, tokens)
        tokens = normed(layer / "layer_norm1", tokens)
        placed = pixels + positions
        read = _attention(layer / "cross_attn_token_to_image", tokens + prompt, placed, pixels)
        tokens = normed(layer / "layer_norm2", tokens + read)
        tokens = normed(layer / "layer_norm3", tokens + feed_forward(layer / "mlp", tokens, relu))
        read = _attention(layer / "cross_attn_image_to_token", placed, tokens + prompt, tokens)
        pixels = normed(layer / "layer_norm4", pixels + read)
    read = _attention(part / "final_attn_token_to_image", tokens + prompt, pixels + positions, pixels)
    return normed(part / "layer_norm_final_attn", tokens + read), pixels


def _attention(part: WeightGroup, queries: Array, keys: Array, values: Array) -> Array:
    mixed = attend(
        linear(part / "q_proj", queries),
        linear(part / "k_proj", keys),
        linear(part / "v_proj", values),
        _HEADS,
    )
    return linear(part / "o_proj", mixed)


def _upscaled(decoder: WeightGroup, coarse: Array, middle: Array, fine: Array) -> Array:
    middle = _doubled(decoder / "upscale_conv1", coarse) + middle
    middle = by_rows(lambda rows: gelu(layer_norm(decoder / "upscale_layer_norm", rows)), middle)
    return by_rows(gelu, _doubled(decoder / "upscale_conv2", middle) + fine)


def _doubled(part: WeightGroup, x: Array) -> Array:
    """A transposed convolution: each pixel becomes a square of four."""
    kernel = part["weight"].transpose(0, 2, 3, 1)
    squares = x.reshape(-1, x.shape[-1]) @ kernel.reshape(len(kernel), -1)
    return from_squares(squares.reshape(*x.shape[:2], *kernel.shape[1:])) + part["bias"]
