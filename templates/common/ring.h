/* What the main loops on a ring of STAGES stages in local memory share. Edition 1.2. */

#define NEXT_STAGE(offset, size) ((offset) == (STAGES - 1) * (size) ? 0 : (offset) + (size))

/* The order of a pass over products, such that each shares an operand with the one before. */
#define TO_AND_FRO(pass, at, length) ((pass) % 2 ? (length)-1 - (at) : (at))
