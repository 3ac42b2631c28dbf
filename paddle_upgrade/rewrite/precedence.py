"""Decides when an expression needs parentheses."""

import ast
from enum import IntEnum, auto


class _Precedence(IntEnum):
    YIELD = auto()
    NAMED_EXPRESSION = auto()
    CONDITIONAL = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARISON = auto()
    BIT_OR = auto()
    BIT_XOR = auto()
    BIT_AND = auto()
    SHIFT = auto()
    SUM = auto()
    PRODUCT = auto()
    UNARY = auto()
    POWER = auto()
    AWAIT = auto()
    NUMBER = auto()
    """Lower than an atom, since `1.real` does not parse."""
    ATOM = auto()


_NODE_TYPES: dict[_Precedence, tuple[type, ...]] = {
    _Precedence.YIELD: (ast.Yield, ast.YieldFrom),
    _Precedence.NAMED_EXPRESSION: (ast.NamedExpr,),
    _Precedence.CONDITIONAL: (ast.Lambda, ast.IfExp),
    _Precedence.OR: (ast.Or,),
    _Precedence.AND: (ast.And,),
    _Precedence.NOT: (ast.Not,),
    _Precedence.COMPARISON: (ast.Compare,),
    _Precedence.BIT_OR: (ast.BitOr,),
    _Precedence.BIT_XOR: (ast.BitXor,),
    _Precedence.BIT_AND: (ast.BitAnd,),
    _Precedence.SHIFT: (ast.LShift, ast.RShift),
    _Precedence.SUM: (ast.Add, ast.Sub),
    _Precedence.PRODUCT: (ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.MatMult),
    _Precedence.UNARY: (ast.UAdd, ast.USub, ast.Invert),
    _Precedence.POWER: (ast.Pow,),
    _Precedence.AWAIT: (ast.Await,),
}
_PRECEDENCES = {node_type: precedence for precedence, types in _NODE_TYPES.items() for node_type in types}
_OPERAND_PRECEDENCES: dict[type, int] = {
    ast.Starred: _Precedence.BIT_OR,
    ast.comprehension: _Precedence.OR,
    ast.FormattedValue: _Precedence.OR,
    ast.Interpolation: _Precedence.OR,
}


def needs_parentheses(replacement: ast.expr, parent: ast.AST, child: ast.AST) -> bool:
    """Whether `replacement` needs them at the position that `child` has in `parent`."""
    precedence = _get_precedence(replacement)
    return precedence < _Precedence.ATOM and precedence < _get_required_precedence(parent, child)


def _get_precedence(node: ast.expr) -> int:
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        return _Precedence.UNARY if repr(node.value).startswith("-") else _Precedence.NUMBER
    return _PRECEDENCES.get(type(getattr(node, "op", node)), _Precedence.ATOM)


def _get_required_precedence(parent: ast.AST, child: ast.AST) -> int:
    match parent:
        case ast.Call(func=primary) | ast.Attribute(value=primary) | ast.Subscript(value=primary) if child is primary:
            return _Precedence.ATOM
        case ast.BinOp():
            tighter_operand = parent.left if isinstance(parent.op, ast.Pow) else parent.right
            return _get_precedence(parent) + (child is tighter_operand)
        case ast.BoolOp() | ast.Compare() | ast.Await():
            return _get_precedence(parent) + 1
        case ast.UnaryOp():
            return _get_precedence(parent)
        case ast.IfExp() if child is not parent.orelse:
            return _Precedence.OR
        case ast.Dict() if None in parent.keys:
            return _Precedence.BIT_OR if _is_unpacked(parent, child) else _Precedence.CONDITIONAL
    return _OPERAND_PRECEDENCES.get(type(parent), _Precedence.CONDITIONAL)


def _is_unpacked(dictionary: ast.Dict, child: ast.AST) -> bool:
    return any(key is None and value is child for key, value in zip(dictionary.keys, dictionary.values, strict=True))
