# A kernel starts sooner where its operands are in the cache. The manifest takes cached_saving off
# its launch's time. Edition 1.1.
constants:
  cached_ns: 830
costs:
  cached_saving: cached * cached_ns / 1000
