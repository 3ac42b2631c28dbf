# The classes that Python 3.10 has in collections.abc only.

- old: collections.AsyncGenerator
  moved: collections.abc.AsyncGenerator
- old: collections.AsyncIterable
  moved: collections.abc.AsyncIterable
- old: collections.AsyncIterator
  moved: collections.abc.AsyncIterator
- old: collections.Awaitable
  moved: collections.abc.Awaitable
- old: collections.Callable
  moved: collections.abc.Callable
- old: collections.Collection
  moved: collections.abc.Collection
- old: collections.Container
  moved: collections.abc.Container
- old: collections.Coroutine
  moved: collections.abc.Coroutine
- old: collections.Generator
  moved: collections.abc.Generator
- old: collections.Hashable
  moved: collections.abc.Hashable
- old: collections.ItemsView
  moved: collections.abc.ItemsView
- old: collections.Iterable
  moved: collections.abc.Iterable
- old: collections.Iterator
  moved: collections.abc.Iterator
- old: collections.KeysView
  moved: collections.abc.KeysView
- old: collections.Mapping
  moved: collections.abc.Mapping
- old: collections.MappingView
  moved: collections.abc.MappingView
- old: collections.MutableMapping
  moved: collections.abc.MutableMapping
- old: collections.MutableSequence
  moved: collections.abc.MutableSequence
- old: collections.MutableSet
  moved: collections.abc.MutableSet
- old: collections.Reversible
  moved: collections.abc.Reversible
- old: collections.Sequence
  moved: collections.abc.Sequence
- old: collections.Set
  moved: collections.abc.Set
- old: collections.Sized
  moved: collections.abc.Sized
- old: collections.ValuesView
  moved: collections.abc.ValuesView
