/* A ring of STAGES stages in local memory. Edition 1.1. */

#define NEXT_STAGE(offset, size) ((offset) == (STAGES - 1) * (size) ? 0 : (offset) + (size))
