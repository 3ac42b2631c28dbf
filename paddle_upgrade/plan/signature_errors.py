"""Describes why the arguments of a call do not match a signature."""

lazy from difflib import get_close_matches

from paddle_upgrade.plan.argument_binding import CallShape
from paddle_upgrade.rule_loader.package_names import get_display_name
from paddle_upgrade.rule_loader.signature import Signature


def format_mismatch_review(api_name: str, release: str, signature: Signature, shape: CallShape) -> str:
    """The text of a marker that names the offending argument."""
    return f"{get_display_name(api_name)} of Paddle {release} {_describe_mismatch(signature, shape)}."


def _describe_mismatch(signature: Signature, shape: CallShape) -> str:
    positional_count, keywords = shape
    if positional_count > len(signature.positional) and not signature.star:
        return (
            f"takes at most {len(signature.positional)} positional arguments, not {positional_count}; correct the call"
        )
    positional_names = signature.positional[:positional_count]
    for keyword in filter(None, keywords):
        if keyword in signature.by_name and keyword in positional_names:
            return f"gets {keyword} both by position and by keyword; pass it once"
        if keyword in signature.by_name or signature.double_star:
            continue
        if keyword in signature.names:
            return f"takes {keyword} only by position; remove the keyword"
        for suggestion in get_close_matches(keyword, signature.by_name, n=1):
            return f"has no parameter {keyword}; use {suggestion} if that is meant, or remove the argument"
        return f"has no parameter {keyword}; rename or remove the argument"
    passed_names = {*positional_names, *signature.by_name.intersection(keywords)}
    missing_names = [name for name in signature.names if name not in passed_names and name not in signature.defaults]
    if missing_names:
        return f"requires {', '.join(missing_names)}; add the missing argument"
    return "does not accept these arguments; correct the call"
