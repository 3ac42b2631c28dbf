"""Operations on dotted names, such as those of modules and rules."""


def is_within(name: str, prefix: str) -> bool:
    return name == prefix or name.startswith(prefix + ".")
