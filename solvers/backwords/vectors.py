"""Vector instructions for kernels, which work on thirty-two bytes at a time.

Numba has no vector type, so these few instructions are written in LLVM's own terms. They name no
processor: LLVM turns them into AVX2, SSE or NEON, whichever the machine has. Nothing is bounds
checked, and offsets count bytes from the start of a contiguous array.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

WIDTH = 32
HALF = WIDTH // 2
_CACHE_LINE = 64

_BYTE = ir.IntType(8)
_BYTES = ir.VectorType(_BYTE, WIDTH)
_vector = type("Vector", (types.Type,), {})("Vector")
register_model(type(_vector))(lambda manager, kind: models.PrimitiveModel(manager, kind, _BYTES))

Instruction = Callable[..., Any]


def aligned(size: int) -> NDArray[np.uint8]:
    """Return zeros, placed so that no vector in them straddles two cache lines."""
    room = np.zeros(size + _CACHE_LINE, np.uint8)
    return room[-room.ctypes.data % _CACHE_LINE :][:size]


def _instruction(result: Any) -> Callable[[Instruction], Instruction]:
    """Turn `emit(builder, *values)` into a function for kernels. Arrays arrive as addresses."""

    def define(emit: Instruction) -> Instruction:
        def generate(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            values = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(
                    signature.args[0], cgutils.unpack_tuple(builder, packed[0]), strict=True
                )
            ]
            return emit(builder, *values) or context.get_dummy_value()

        def declare(_: Any, *kinds: Any) -> Any:
            return result(types.StarArgTuple.from_types(kinds)), generate

        defined: Instruction = intrinsic(declare)
        return defined

    return define


def _address(builder: Any, array: Any, offset: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(array, [offset]), kind.as_pointer())


def _shuffle(builder: Any, first: Any, second: Any, order: Iterable[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(ir.IntType(32), WIDTH)(list(order)))


@_instruction(types.int64)
def byte(builder: Any, array: Any, offset: Any) -> Any:
    """Read one byte, without the test for a negative offset that plain indexing makes."""
    return builder.zext(builder.load(builder.gep(array, [offset])), ir.IntType(64))


@_instruction(_vector)
def load(builder: Any, array: Any, offset: Any) -> Any:
    return builder.load(_address(builder, array, offset, _BYTES), align=1)


@_instruction(_vector)
def load_halves(builder: Any, array: Any, *offsets: Any) -> Any:
    half = ir.VectorType(_BYTE, HALF)
    low, high = (builder.load(_address(builder, array, at, half), align=1) for at in offsets)
    return _shuffle(builder, low, high, range(WIDTH))


@_instruction(types.none)
def store(builder: Any, array: Any, offset: Any, vector: Any) -> None:
    builder.store(vector, _address(builder, array, offset, _BYTES), align=1)


@_instruction(_vector)
def repeated(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_BYTES(None), builder.trunc(number, _BYTE), _BYTE(0))
    return _shuffle(builder, first, first, [0] * WIDTH)


@_instruction(_vector)
def counting(builder: Any) -> Any:
    """Return the vector 0, 1, 2, ..."""
    return _BYTES(list(range(WIDTH)))


@_instruction(_vector)
def backwards(builder: Any, vector: Any) -> Any:
    return _shuffle(builder, vector, vector, reversed(range(WIDTH)))


@_instruction(_vector)
def where_less(builder: Any, left: Any, right: Any, then: Any, otherwise: Any) -> Any:
    return builder.select(builder.icmp_signed("<", left, right), then, otherwise)


@_instruction(_vector)
def either(builder: Any, first: Any, second: Any) -> Any:
    return builder.or_(first, second)


@_instruction(_vector)
def without(builder: Any, bits: Any, unwanted: Any) -> Any:
    return builder.and_(bits, builder.not_(unwanted))


@_instruction(_vector)
def minus(builder: Any, first: Any, second: Any) -> Any:
    return builder.sub(first, second)


@_instruction(types.int64)
def count_bits(builder: Any, vector: Any) -> Any:
    whole = builder.bitcast(vector, ir.IntType(8 * WIDTH))
    return builder.trunc(builder.ctpop(whole), ir.IntType(64))


@_instruction(types.int64)
def one_apart(builder: Any, first: Any, second: Any) -> Any:
    """Return a bit for each pair of bytes that differ by one."""
    difference = builder.sub(first, second)
    up, down = (builder.icmp_signed("==", difference, _BYTES([step] * WIDTH)) for step in (1, -1))
    return builder.zext(builder.bitcast(builder.or_(up, down), ir.IntType(WIDTH)), ir.IntType(64))


@_instruction(types.int64)
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, ir.IntType(1)(1))


@_instruction(types.boolean)
def claim(builder: Any, array: Any) -> Any:
    """Set an array's first byte atomically, and say whether it was clear. Only one thread wins."""
    return builder.icmp_unsigned(
        "==", builder.atomic_rmw("xchg", array, _BYTE(1), "monotonic"), _BYTE(0)
    )


def bit_shuffle(targets: Sequence[int]) -> Instruction:
    """Make an instruction that moves bit i of each half to bit `targets[i]` of that half.

    Processors shuffle bytes, not bits. So it takes three rounds of swaps within the bytes (their
    nibbles, pairs and bits), and then moves the bytes whole. Not every order can be reached so.
    """
    bound_for = [*targets, *(target + 8 * HALF for target in targets)]
    swaps = {}
    for distance in (4, 2, 1):
        low = [bit for bit in range(8 * WIDTH) if not bit & distance and bound_for[bit] & distance]
        for bit in low:
            bound_for[bit], bound_for[bit + distance] = bound_for[bit + distance], bound_for[bit]
        swaps[distance] = sum(1 << bit for bit in low).to_bytes(WIDTH, "little")
    sources = sorted(range(WIDTH), key=lambda byte: bound_for[8 * byte])
    if [bound_for[8 * byte + bit] for byte in sources for bit in range(8)] != sorted(bound_for):
        raise ValueError("this order of bits splits a byte")

    def emit(builder: Any, vector: Any) -> Any:
        wide = ir.VectorType(ir.IntType(16), HALF)  # AVX2 cannot shift single bytes.
        bits = builder.bitcast(vector, wide)
        for distance, low in swaps.items():
            shift, mask = wide([distance] * HALF), builder.bitcast(_BYTES(list(low)), wide)
            differ = builder.and_(builder.xor(bits, builder.lshr(bits, shift)), mask)
            bits = builder.xor(bits, builder.or_(differ, builder.shl(differ, shift)))
        vector = builder.bitcast(bits, _BYTES)
        return _shuffle(builder, vector, vector, sources)

    return _instruction(_vector)(emit)
