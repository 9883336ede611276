# What weights.h can decode. Edition 1.1.
constraints:
  - "!mxfp4 || dtype == bf16"
