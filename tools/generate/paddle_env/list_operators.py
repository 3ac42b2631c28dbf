"""Writes the operator registry of the installed Paddle to rules/sources/operators/VERSION.txt."""

from pathlib import Path

import paddle

SOURCES = Path(__file__).resolve().parents[3] / "rules" / "sources" / "operators"


def main() -> None:
    package = paddle.fluid if paddle.__version__.startswith("1.") else paddle.base
    names = sorted({proto.type for proto in package.framework.get_all_op_protos()})
    (SOURCES / f"{paddle.__version__}.txt").write_text("".join(name + "\n" for name in names), encoding="utf-8")


if __name__ == "__main__":
    main()
